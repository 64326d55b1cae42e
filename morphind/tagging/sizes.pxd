cdef enum:
    TAGS = 17
    WINDOW = 5
    COLUMNS = 85
    OWN = 34
    TRANSITIONS = 289
    LABELS = 256
    FEATURES = 64
