#include "games/nim/reason.h"

#include <stdlib.h>

#include "ai/analysis.h"
#include "ai/pairs.h"
#include "games/nim/nim.h"

/* Notes the heaps worth at least `least`, but for those that `twins` cancels. */
static void find_heaps(Reason *reason, uint64_t least, const size_t *twins) {
    const Position *board = reason->analysis->board;
    reason->heap_count = 0;
    for (size_t i = 0; i < board->count; i++) {
        if (twins != NULL && twins[i] != NO_INDEX) {
            if (i < twins[i] && reason->twin_pairs++ == 0) {
                reason->twins[0] = i;
                reason->twins[1] = twins[i];
            }
        } else if (board->piles[i] > 0 && analysis_worth_at(board, i) >= least &&
                   reason->heap_count++ < COUNT_OF(reason->heaps)) {
            reason->heaps[reason->heap_count - 1] = i;
        }
    }
}

static ReasonKind choose_kind(Reason *reason) {
    const Position *board = reason->analysis->board;
    const Tally *tally = &reason->analysis->tally;
    if (reason->fixed && reason->round > 0) {
        for (size_t i = 0; i < board->count; i++) {
            reason->count += board->piles[i];
        }
        return REASON_FIXED;
    }
    if (tally->filled == 1 && !reason->fixed) {
        find_heaps(reason, 0, NULL);
        return reason->round > 0 ? REASON_ROUNDS : REASON_ONE_HEAP;
    }
    if (reason->misere && tally->big == 1) {
        find_heaps(reason, 2, NULL);
        return REASON_ENDGAME;
    }
    find_heaps(reason, 1, NULL);
    reason->count = reason->heap_count;
    if (tally->big == 0 && (reason->count > 1 || reason->misere || reason->fixed)) {
        return REASON_SINGLES;
    }
    if (reason->heap_count <= 2) {
        return reason->heap_count == 2 ? REASON_TWO_HEAPS : REASON_LEFTOVER;
    }
    size_t *twins = pairs_find_twins(board);
    find_heaps(reason, 1, twins);
    free(twins);
    return reason->heap_count <= 2 ? REASON_TWINS : REASON_GROUPS;
}

Reason simplest_reason(const Analysis *analysis) {
    const Position *board = analysis->board;
    Reason reason = {
        .analysis = analysis,
        .won = analysis->verdict.won,
        .misere = board->rules.misere,
        .fixed = nim_most_take(&board->rules, position_largest(board)) == 1,
        .round = nim_round(board),
    };
    reason.kind = choose_kind(&reason);
    return reason;
}

/* The highest set bit would lead into a pair of twins, if they had it too. */
Move nim_lead(const Analysis *won) {
    const Reason reason = simplest_reason(won);
    if (reason.kind != REASON_TWINS) {
        return won->move;
    }
    const uint64_t first = analysis_worth_at(won->board, reason.heaps[0]);
    const uint64_t second =
        reason.heap_count == 2 ? analysis_worth_at(won->board, reason.heaps[1]) : 0;
    return first > second ? (Move){.place = reason.heaps[0], .amount = first - second}
                          : (Move){.place = reason.heaps[1], .amount = second - first};
}

Emphasis nim_picture(const Analysis *analysis, Vocabulary vocabulary) {
    static const Picture pictures[REASON_GROUPS] = {
        [REASON_FIXED] = PICTURE_COUNT,
        [REASON_SINGLES] = PICTURE_PAIRS,
        [REASON_TWO_HEAPS] = PICTURE_DIFFERENCE,
    };
    if (analysis->tally.filled == 0) {
        return (Emphasis){0};
    }
    const Reason reason = simplest_reason(analysis);
    Emphasis emphasis = {.rounds = reason.round > 0 && !reason.fixed,
                         .twins = reason.kind == REASON_TWINS};
    if (reason.kind != REASON_GROUPS) {
        const bool compares = reason.kind == REASON_TWINS && reason.heap_count == 2;
        emphasis.picture = compares ? PICTURE_DIFFERENCE : pictures[reason.kind];
    } else if (vocabulary != VOCABULARY_PLAIN) {
        emphasis.picture = PICTURE_GROUPS;
        emphasis.table = vocabulary == VOCABULARY_BINARY ? TABLE_FULL : TABLE_GROUPS;
    }
    return emphasis;
}

const char *nim_lesson(const Analysis *analysis) {
    const Reason reason = simplest_reason(analysis);
    if (reason.misere && (analysis->tally.big <= 1 || reason.kind == REASON_TWO_HEAPS)) {
        return "misere";
    }
    if (reason.round > 0) {
        return analysis->tally.filled == 1 ? "backward" : "remainders";
    }
    return reason.kind == REASON_GROUPS ? "groups" : "copy";
}
