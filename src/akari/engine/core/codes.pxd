cdef enum:
    FREE = 0
    DOT = 1
    LIT = 2
    BULB = 3
    WALL = 4

cdef enum:
    TIGHT_CLUE = 1
    FINISHED_CLUE = 2
    LONE_CELL = 3
    ONLY_SOURCE = 4
    KNIGHTS_MOVE = 5
    CLUE_CORNER = 6
    CROSS_FILL = 7
    CROSS_SHARE = 8
    FAR_CORNER = 9
    RESERVED_CLUE = 10
    STARVED_CLUE = 11
    STARVED_CELL = 12
    DIAGONAL_PAIR = 13
    SIDE_BY_SIDE = 14
    IN_LINE = 15
    ALONG_EDGE = 16
    LINKED_PAIR = 17
    POINTING = 18
    SHARED_CELL = 19
    PINCER = 20
    STAIRCASE = 21
    CELL_CASES = 22
    RELAY = 23
    SHORT_BULB = 24
    SHORT_DOT = 25
    COUNTING = 26
    CLUE_CASES = 27
    LONG_BULB = 28
    LONG_DOT = 29
    INVARIANT = 30
    NESTED = 31

cdef enum:
    START = 0
    CONCLUSION = 1
    KIND = 2
    PREMISE = 3
    GROUP = 4
    MEMBER = 5
    SUPPOSED = 6

cdef enum:
    BASIC = 0
    CORNERS = 1
    FILL = 2
    SHARE = 6
    REFUTE = 10
    WAYS = 16

cdef enum:
    SHORT_CHAIN = 3
    FEW = 4
    SEARCHED_CHAIN = 6
    CHAIN_WORK = 20000
