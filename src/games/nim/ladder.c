#include "games/nim/ladder.h"

#include <stdlib.h>

#include "ai/pairs.h"

/* Notes the heaps worth at least `least`, but for those that `twins` cancels. */
static void find_heaps(Ladder *ladder, uint64_t least, const size_t *twins) {
    const Position *board = ladder->analysis->board;
    ladder->heap_count = 0;
    for (size_t i = 0; i < board->count; i++) {
        if (twins != NULL && twins[i] != NO_INDEX) {
            if (i < twins[i] && ladder->twin_pairs++ == 0) {
                ladder->twins[0] = i;
                ladder->twins[1] = twins[i];
            }
        } else if (board->piles[i] > 0 && analysis_worth_at(board, i) >= least &&
                   ladder->heap_count++ < COUNT_OF(ladder->heaps)) {
            ladder->heaps[ladder->heap_count - 1] = i;
        }
    }
}

static Rung climb(Ladder *ladder) {
    const Position *board = ladder->analysis->board;
    const Tally *tally = &ladder->analysis->tally;
    if (ladder->fixed && ladder->round > 0) {
        for (size_t i = 0; i < board->count; i++) {
            ladder->count += board->piles[i];
        }
        return RUNG_FIXED;
    }
    if (tally->filled == 1 && !ladder->fixed) {
        find_heaps(ladder, 0, NULL);
        return ladder->round > 0 ? RUNG_ROUNDS : RUNG_ONE_HEAP;
    }
    if (ladder->misere && tally->big == 1) {
        find_heaps(ladder, 2, NULL);
        return RUNG_ENDGAME;
    }
    find_heaps(ladder, 1, NULL);
    ladder->count = ladder->heap_count;
    if (tally->big == 0 && (ladder->count > 1 || ladder->misere || ladder->fixed)) {
        return RUNG_SINGLES;
    }
    if (ladder->heap_count <= 2) {
        return ladder->heap_count == 2 ? RUNG_TWO_HEAPS : RUNG_LEFTOVER;
    }
    size_t *twins = pairs_find_twins(board);
    find_heaps(ladder, 1, twins);
    free(twins);
    return ladder->heap_count <= 2 ? RUNG_TWINS : RUNG_GROUPS;
}

Ladder ladder_of(const Analysis *analysis) {
    const Position *board = analysis->board;
    Ladder ladder = {
        .analysis = analysis,
        .won = analysis->verdict.won,
        .misere = board->rules.misere,
        .fixed = nim_most_take(&board->rules, position_largest(board)) == 1,
        .round = table_has_remainders(board) ? board->rules.max_take + 1 : 0,
    };
    ladder.rung = climb(&ladder);
    return ladder;
}

/* The highest set bit would lead into a pair of twins, if they had it too. */
Move nim_lead(const Analysis *won) {
    const Ladder ladder = ladder_of(won);
    if (ladder.rung != RUNG_TWINS) {
        return won->move;
    }
    const uint64_t first = analysis_worth_at(won->board, ladder.heaps[0]);
    const uint64_t second =
        ladder.heap_count == 2 ? analysis_worth_at(won->board, ladder.heaps[1]) : 0;
    return first > second ? (Move){.place = ladder.heaps[0], .amount = first - second}
                          : (Move){.place = ladder.heaps[1], .amount = second - first};
}

Emphasis nim_picture(const Analysis *analysis, Vocabulary vocabulary) {
    static const Picture pictures[RUNG_GROUPS] = {
        [RUNG_FIXED] = PICTURE_COUNT,
        [RUNG_SINGLES] = PICTURE_PAIRS,
        [RUNG_TWO_HEAPS] = PICTURE_DIFFERENCE,
    };
    if (analysis->tally.filled == 0) {
        return (Emphasis){0};
    }
    const Ladder ladder = ladder_of(analysis);
    Emphasis emphasis = {.rounds = ladder.round > 0 && !ladder.fixed,
                         .twins = ladder.rung == RUNG_TWINS};
    if (ladder.rung != RUNG_GROUPS) {
        const bool compares = ladder.rung == RUNG_TWINS && ladder.heap_count == 2;
        emphasis.picture = compares ? PICTURE_DIFFERENCE : pictures[ladder.rung];
    } else if (vocabulary != VOCABULARY_PLAIN) {
        emphasis.picture = PICTURE_GROUPS;
        emphasis.table = TABLE_FULL;
    }
    return emphasis;
}

const char *nim_lesson(const Analysis *analysis) {
    const Ladder ladder = ladder_of(analysis);
    if (ladder.misere && (analysis->tally.big <= 1 || ladder.rung == RUNG_TWO_HEAPS)) {
        return "misere";
    }
    if (ladder.round > 0) {
        return analysis->tally.filled == 1 ? "backward" : "remainders";
    }
    return ladder.rung == RUNG_GROUPS ? "groups" : "copy";
}
