#include "coach/picture.h"

#include <stdlib.h>

#include "ai/analysis.h"
#include "ai/pairs.h"
#include "base/language.h"
#include "base/memory.h"
#include "coach/sentences.h"
#include "coach/table.h"

/* In the misère endgame, where pairing off would mislead. */
static bool wants_lone_stone(const Analysis *analysis) {
    return analysis->board->rules.misere && analysis->tally.big <= 1;
}

HeapFigure figure_split(const Figure *figure, uint64_t pile) {
    return (HeapFigure){
        .rounds = figure->round > 0 ? pile / figure->round : 0,
        .rest = figure->round > 0 ? pile % figure->round : pile,
    };
}

static void split_heaps(Figure *figure, const Position *now, const Position *after, bool twinned) {
    size_t *twins = twinned ? pairs_find_twins(after) : NULL;
    for (size_t i = 0; i < after->count; i++) {
        HeapFigure *heap = &figure->heaps[i];
        *heap = figure_split(figure, after->piles[i]);
        heap->taken = now->piles[i] - after->piles[i];
        heap->counted = figure->stones;
        heap->twin = twins != NULL ? twins[i] : NO_INDEX;
        figure->stones += after->piles[i];
    }
    free(twins);
}

static uint64_t groups_in_play(const Figure *figure, size_t place) {
    const HeapFigure *heap = &figure->heaps[place];
    const bool too_big = figure->picture == PICTURE_PAIRS && heap->rest > 1;
    return heap->twin != NO_INDEX || heap->covered || too_big ? 0 : heap->rest;
}

/* Each group joins the next of its size. Of an odd number, the one in heap `favoured` is left
 * alone if no join would have to cross it, and otherwise the last. */
static void pair_off(Figure *figure, size_t count, size_t favoured) {
    for (size_t i = 0; i < count; i++) {
        figure->lone ^= groups_in_play(figure, i);
    }
    uint64_t unplaced = figure->lone;
    uint64_t open = 0;
    for (size_t i = 0; i < count; i++) {
        HeapFigure *heap = &figure->heaps[i];
        const uint64_t groups = groups_in_play(figure, i);
        heap->lone = i == favoured ? groups & unplaced & ~open : 0;
        unplaced &= ~heap->lone;
        heap->paired = groups & ~heap->lone;
        open ^= heap->paired;
        heap->open = open;
    }
    for (size_t i = count; i-- > 0 && unplaced != 0;) {
        HeapFigure *heap = &figure->heaps[i];
        const uint64_t last = heap->paired & unplaced;
        heap->open &= ~unplaced;
        heap->paired &= ~last;
        heap->lone |= last;
        unplaced &= ~last;
    }
}

/* The heaps are chosen before the move, so that one which it empties is still compared. */
static void compare(Figure *figure, const Position *now, bool twinned) {
    size_t *twins = pairs_find_twins(now);
    size_t found = 0;
    for (int pass = 0; pass < 2 && found < 2; pass++) {
        found = 0;
        for (size_t i = 0; i < now->count && found < 2; i++) {
            const bool cancelled = twinned && pass == 0 && twins[i] != NO_INDEX;
            if (analysis_worth_at(now, i) > 0 && !cancelled) {
                figure->compared[found++] = i;
            }
        }
    }
    free(twins);
    if (found < 2) {
        figure->compared[0] = figure->compared[1] = NO_INDEX;
        return;
    }
    HeapFigure *upper = &figure->heaps[figure->compared[0]];
    HeapFigure *lower = &figure->heaps[figure->compared[1]];
    const uint64_t shared = min_u64(upper->rest, lower->rest);
    upper->excess = upper->rest - shared;
    lower->excess = lower->rest - shared;
}

static void choose_picture(Figure *figure, const Analysis *analysis, Emphasis emphasis,
                           TableMode table) {
    const Position *board = analysis->board;
    const bool grouped = table != TABLE_CLOSED;
    const bool rounds = emphasis.rounds || (grouped && table_round(board) > 0);
    const bool told = emphasis.picture == PICTURE_GROUPS || table == TABLE_FULL;
    const bool bundles_suffice = rounds && !told && table == TABLE_GROUPS;
    figure->is_told = told;
    figure->picture = grouped && !bundles_suffice ? PICTURE_GROUPS : emphasis.picture;
    figure->round = rounds ? table_round(board) : 0;
    figure->pairs_off = figure->picture == PICTURE_PAIRS ||
                        (figure->picture == PICTURE_GROUPS && told && !wants_lone_stone(analysis));
}

/* The picture has a heap for each place, so it cannot try out a move that changes those. */
static bool only_shrinks(Edit edit) {
    return edit.count == 1 && edit.changes[0].parts == 1 &&
           edit.changes[0].after[0] <= edit.changes[0].before;
}

void figure_init(Figure *figure, const Analysis *analysis, Emphasis emphasis, TableMode table,
                 Move tried) {
    const Position *now = analysis->board;
    *figure = (Figure){
        .column = emphasis.column,
        .tries_move = position_allows(now, tried) && only_shrinks(position_edit(now, tried)),
        .compared = {NO_INDEX, NO_INDEX},
        .heaps = memory_new(now->count, sizeof(HeapFigure)),
    };
    choose_picture(figure, analysis, emphasis, table);
    Position after;
    position_copy(&after, now);
    if (figure->tries_move) {
        position_play(&after, tried);
    }
    split_heaps(figure, now, &after, emphasis.twins);
    position_finish(&after);
    if (emphasis.covers && emphasis.covered < now->count && !figure->tries_move) {
        figure->covers = figure->heaps[emphasis.covered].covered = true;
    }
    if (figure->picture == PICTURE_DIFFERENCE) {
        compare(figure, now, emphasis.twins);
    }
    if (figure->pairs_off) {
        pair_off(figure, now->count, analysis->move.place);
    }
    if (figure->pairs_off && figure->tries_move && figure->picture == PICTURE_GROUPS) {
        figure->gained = analysis->tally.sum & ~figure->lone;
        figure->lost = figure->lone & ~analysis->tally.sum;
    }
}

void figure_finish(Figure *figure) {
    free(figure->heaps);
    *figure = (Figure){0};
}

bool figure_stands_out(const HeapFigure *heap, uint64_t stone) {
    /* A stone's group is the highest bit in which its index differs from the heap's size. */
    return stone < heap->rest && (has_bit(heap->lone, highest_bit(stone ^ heap->rest)) ||
                                  stone >= heap->rest - heap->excess);
}

bool figure_is_arranged(const Figure *figure) {
    return figure->picture != PICTURE_STONES || figure->round > 0;
}

static const char *caption_of_groups(const Figure *figure, const Analysis *analysis) {
    if (!figure->pairs_off) {
        return figure->is_told && wants_lone_stone(analysis) ? table_caption(analysis) : "";
    }
    const size_t lone = count_bits(figure->lone);
    if (figure->covers) {
        return lone > 0 ? _("which groups need partners?") : _("these groups all have partners");
    }
    if (lone == 0) {
        return figure->tries_move ? _("then every group has a partner")
                                  : _("every group has a partner");
    }
    return phrase(
        figure->tries_move
            ? ngettext("then one group has no partner", "then %s groups have no partner", lone)
            : ngettext("one group has no partner", "%s groups have no partner", lone),
        say_count(lone));
}

const char *figure_caption(const Figure *figure, const Analysis *analysis) {
    const size_t *compared = figure->compared;
    switch (figure->picture) {
    case PICTURE_COUNT:
        return phrase(ngettext("%s move to go", "%s moves to go", figure->stones),
                      digits(figure->stones));
    case PICTURE_DIFFERENCE:
        return compared[0] != NO_INDEX &&
                       figure->heaps[compared[0]].rest == figure->heaps[compared[1]].rest
                   ? C_("two heaps", "equal")
                   : "";
    case PICTURE_TRAPS:
        return _("the numbered sizes are traps");
    case PICTURE_GROUPS:
        return caption_of_groups(figure, analysis);
    default:
        return "";
    }
}

size_t *figure_find_mirrors(const Position *board) {
    return pairs_find_same_sizes(board);
}
