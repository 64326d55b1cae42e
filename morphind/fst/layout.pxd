cdef enum:
    EPSILON = 0
    SWITCH = 1
    END = 0x801F
    ROOT = 1
    COUNT_BITS = 10
    NEXT_BITS = 19
    LATER_BITS = 13
    LONGEST = 200
    CUTS = 32
