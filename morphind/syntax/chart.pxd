cimport cython
from libc.stdint cimport uint32_t

from morphind.syntax.collins cimport Events, Phrase, new_phrase

ctypedef Py_ssize_t index

cdef double _COLLINS, _BONUS, _BEAM, _IMPOSSIBLE
cdef uint32_t LEFT, NOTHING, RIGHT


@cython.final
cdef class Item:
    cdef readonly double score
    cdef readonly index end
    cdef index start
    cdef double odds
    cdef str name
    cdef Phrase phrase
    cdef Item head
    cdef object left, right


@cython.final
cdef class Modifiers:
    cdef double score
    cdef uint32_t label
    cdef Item child
    cdef Modifiers inner


@cython.locals(item=Item)
cdef Item _item(str name, Phrase phrase, index start, index end, double score)

@cython.locals(found=Modifiers)
cdef Modifiers _modifiers(double score, uint32_t label, Item child, Modifiers inner)

cdef list _outside_in(Modifiers modifiers)


@cython.final
cdef class Chart:
    cdef object model
    cdef Events events
    cdef index size, stride
    cdef int[::1] verbs
    cdef double[::1] inside, best
    cdef list items
    cdef dict labels

    @cython.locals(top=double, score=double)
    cdef add_word(self, index place, unit, list scores)

    @cython.locals(rank=index, likely=index, odds=double, found=list, is_needed=bint)
    cdef add_labels(self, list spans)

    @cython.locals(stride=index, start=index, end=index, width=index, cut=index, odds=double)
    cdef find_bounds(self)

    @cython.locals(found=list, item=Item)
    cpdef tree(self)

    cdef inline double around(self, Item item, index start, index end) except? -1

    @cython.locals(least=double, found=list, items=list, item=Item)
    cdef list children(self, index start, index end)

    @cython.locals(
        parent=uint32_t, heads=list, found=list, head=Item, item=Item, other=Item, score=double,
        left=Modifiers, right=Modifiers,
    )
    cdef list phrases(
        self, list children, list backwards, index start, index end, double odds, index label
    )

    @cython.locals(
        origin=index, near=index, far=index, paths=list, inners=list, reached=list, child=Item,
        inner=Modifiers, best=Modifiers, verb=bint, chance=double,
    )
    cdef Modifiers side(self, uint32_t parent, Item head, uint32_t side, list children, index edge)


@cython.locals(other=Modifiers)
cdef _reach(list reached, double score, Item child, Modifiers inner)

@cython.locals(n=index, other=Item)
cdef _keep_best(list found, Item item)
