from morphind.analyzer.analyzer cimport Analyzer

cdef Analyzer _analyzer

cdef Analyzer _default()
