#include "app/unmasked.h"

#include <stdlib.h>

#include "ai/analysis.h"
#include "app/board.h"
#include "base/memory.h"
#include "games/disguise.h"

static size_t list_places(size_t *places, const Position *board, Lining lining, size_t kept) {
    size_t count = 0;
    for (size_t i = 0; i < board->count; i++) {
        if (lining != LINES_UNLESS_EMPTY || board->piles[i] > 0 || i == kept) {
            places[count++] = i;
        }
    }
    if (count == 0) {
        places[count++] = 0;
    }
    return count;
}

static size_t find_line(const size_t *places, size_t count, size_t place) {
    size_t line = 0;
    while (line < count && places[line] != place) {
        line++;
    }
    return line < count ? line : NO_INDEX;
}

/* The two parts of a split pile stay one heap. */
static void try_move(Unmasked *view, Position *nim, const Analysis *analysis, Move tried,
                     bool cuts) {
    const Position *board = analysis->board;
    const bool legal = position_allows(board, tried);
    view->changed = NO_INDEX;
    view->cut = (Move){.place = find_line(view->places, nim->count, tried.place)};
    if (!legal && !cuts) {
        return;
    }
    const Edit edit = position_edit(board, legal ? tried : hint_move(analysis));
    const Change *change = analysis_change_of_worth(board, &edit);
    view->changed = find_line(view->places, nim->count, change->place);
    view->worths[0] = analysis_worth_at(board, change->place);
    view->worths[1] = analysis_worth_after(board, change);
    if (legal && view->worths[1] < view->worths[0]) {
        view->cut = position_move_for(
            nim, (Cut){view->changed, .count = view->worths[0] - view->worths[1]});
    } else if (legal) {
        nim->piles[view->changed] = view->worths[1]; /* no move of Nim does that */
    }
}

void unmasked_init(Unmasked *view, const BoardScene *scene, Lining lining, Move tried) {
    const Analysis *analysis = &scene->analysis;
    const size_t focus = board_focus(scene);
    const Position *board = analysis->board;
    Position nim;
    *view = (Unmasked){.places = memory_new(board->count, sizeof(size_t)),
                       .counts = memory_new(board->count, sizeof(bool))};
    disguise_remove(&nim, board);
    nim.count = list_places(view->places, board, lining, focus);
    for (size_t line = 0; line < nim.count; line++) {
        nim.piles[line] = analysis_worth_at(board, view->places[line]);
        view->counts[line] = coach_speaks_of(board, view->places[line]);
    }
    try_move(view, &nim, analysis, tried, scene->emphasis.cuts);
    if (view->cut.place == NO_INDEX) {
        view->cut.place = find_line(view->places, nim.count, focus);
    }
    match_init(&view->match, &(Seating){.first = match_turn(scene->match)}, &nim);
    view->analysis = analyse(match_position(&view->match));
    if (view->analysis.verdict.won && analysis->verdict.won) {
        /* Of several heaps with the highest bit, the one that the words speak of. */
        view->analysis.move.place = find_line(view->places, nim.count, analysis->move.place);
    }
    position_finish(&nim);
}

void unmasked_finish(Unmasked *view) {
    match_finish(&view->match);
    free(view->places);
    free(view->counts);
}
