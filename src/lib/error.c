/* Descriptions of errors and faults. */
#include "hanoi.h"

const char *hanoi_error_text(enum hanoi_error error) {
    switch (error) {
    case HANOI_OK:
        return "no error";
    case HANOI_INVALID:
        return "invalid puzzle: disk count, peg count, rule or peg out of range";
    case HANOI_NEEDS_THREE_PEGS:
        return "the adjacent and cyclic rules are supported on 3 pegs only";
    case HANOI_NEEDS_TOWERS:
        return "more than 3 pegs are supported only from tower to tower";
    case HANOI_NO_MEMORY:
        return "out of memory";
    }
    return "unknown error";
}

const char *hanoi_fault_text(enum hanoi_fault fault) {
    switch (fault) {
    case HANOI_LEGAL:
        return "the move is legal";
    case HANOI_NO_SUCH_PEG:
        return "no such peg";
    case HANOI_NO_SUCH_DISK:
        return "no such disk";
    case HANOI_SAME_PEG:
        return "it moves from a peg to the same peg";
    case HANOI_EMPTY_PEG:
        return "the source peg is empty";
    case HANOI_NOT_ON_TOP:
        return "the disk is not on top of the source peg";
    case HANOI_AGAINST_RULE:
        return "the rule forbids the move";
    case HANOI_ON_SMALLER:
        return "the destination peg has a smaller disk";
    }
    return "unknown fault";
}
