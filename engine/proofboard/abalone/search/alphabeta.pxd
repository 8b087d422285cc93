cimport cython

from proofboard.abalone.rules cimport movegen
from proofboard.abalone.search cimport siege
from proofboard.abalone.search.evaluation cimport Evaluator
from proofboard.abalone.rules.movegen cimport Cells
from proofboard.abalone.search.ordering cimport History
from proofboard.abalone.search.pruning cimport Pruner, Pruning
from proofboard.core.search cimport scores, table
from proofboard.core.search.table cimport Key, Table

cdef int MAX_PLY, TABLE_DEPTH, REPETITION_PLIES, ASPIRATION_DEPTH, INFINITE_WINDOW
cdef Key OWN_MIXER
cdef int NULL_MOVE, REDUCED, ZERO_WINDOW, FULL_WINDOW

cpdef Key key_of(Cells own, Cells foe, Key own_score, Key foe_score) noexcept

cdef class Search

@cython.final
cdef class Node(Pruner):
    cdef Node parent, child
    cdef Key key
    cdef int ply, best_move, move, search_kind
    cdef bint must_re_search
    cdef int[96] pv  # MAX_PLY
    cdef int pv_length, reduction
    cdef bint enter(self, Search search) noexcept

@cython.final
cdef class Search:
    cdef readonly long long nodes
    cdef readonly int score
    cdef Evaluator evaluator
    cdef Table table
    cdef Node root, node
    cdef bint is_selective, tracks_gains, is_siege
    cdef int siege_weight, root_ground
    cdef int noise, first_window, window
    cdef Key seed
    cdef set excluded
    cdef Key[32 + 96] keys  # REPETITION_PLIES + MAX_PLY
    cpdef void exclude(self, set excluded, int first, int expected)
    cpdef void begin(self, int depth)
    cpdef bint advance(self, long long node_limit)
    cdef void set_aspiration_window(self, Node root, int score) noexcept
    cdef bint widen_on_fail(self, Node root) noexcept
    @cython.locals(value=int, roll=int)
    cdef int evaluate(self, Node node) noexcept
    cdef int ground(self, Node node) noexcept
    cdef void make_move(self, Node node) noexcept
    @cython.locals(is_zero_window=bint, needed=int, may_prune=bint)
    cdef bint try_cutoff(self, Node node) noexcept
    @cython.locals(move=int, gain=int)
    cdef void update_gain(self, Node node) noexcept
    @cython.locals(now=int, earlier=int)
    cdef bint is_repetition(self, Node node) noexcept
    cdef void open(self, Node node, int table_move) noexcept
    cdef bint pick_move(self, Node node) noexcept
    cdef bint is_excluded(self, int move) noexcept
    cdef void back_up(self, Node node, int score) noexcept
    cdef void update_pv(self, Node node, Node child) noexcept
    cdef void close(self, Node node) noexcept
