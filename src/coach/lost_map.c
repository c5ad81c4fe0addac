#include "coach/lost_map.h"

#include <string.h>

enum { TEXT_SPAN = 16, LONG_BOARD = 100, MAPPED_ON_LONG_BOARD = 8 };

static bool is_worth_mapping(const Position *board, size_t place) {
    const Strategy *strategy = board->rules.game->strategy;
    return strategy->ignores == NULL || !strategy->ignores(place);
}

size_t map_third_place(const Position *board, Axes axes) {
    size_t place = 0;
    while (place < board->count &&
           (place == axes.across || place == axes.down || !is_worth_mapping(board, place))) {
        place++;
    }
    return place;
}

Axes map_usual_axes(const Position *board) {
    const size_t across = map_third_place(board, (Axes){NO_INDEX, NO_INDEX});
    const size_t down = map_third_place(board, (Axes){across, NO_INDEX});
    return (Axes){across < board->count ? across : 0, down < board->count ? down : NO_INDEX};
}

/* Where no tally settles a board, each cell costs more the further along its piles stand. */
static size_t places_to_map(const Position *board) {
    const bool is_slow =
        board->rules.game->strategy->board_wins != NULL && board->count > LONG_BOARD;
    return is_slow ? MAPPED_ON_LONG_BOARD : board->count;
}

Axes map_next_axes(const Position *board, Axes axes) {
    size_t next = (axes.down + 1) % places_to_map(board);
    while (next != axes.across && !is_worth_mapping(board, next)) {
        next = (next + 1) % board->count;
    }
    return (Axes){axes.down, next};
}

MapCell map_cell(const Analysis *analysis, Axes axes, uint64_t across, uint64_t down) {
    const size_t places[] = {axes.across, axes.down};
    const uint64_t piles[] = {across, down};
    const size_t count = axes.down == NO_INDEX ? 1 : 2;
    if (!analysis_admits(&analysis->board->rules, piles, count, NULL)) {
        return CELL_UNKNOWN;
    }
    return analysis_wins_with(analysis, places, piles, count) ? CELL_WON : CELL_LOST;
}

uint64_t map_first_size(uint64_t size, int span) {
    return size - size % (uint64_t)span;
}

void map_add_text(Text *out, const Analysis *analysis, Axes axes) {
    static const char *const marks[] = {[CELL_WON] = ".", [CELL_LOST] = "#", [CELL_UNKNOWN] = "?"};
    const uint64_t *piles = analysis->board->piles;
    const bool is_strip = axes.down == NO_INDEX;
    const uint64_t left = map_first_size(piles[axes.across], TEXT_SPAN);
    const uint64_t top = is_strip ? 0 : map_first_size(piles[axes.down], TEXT_SPAN);
    const int width = (int)strlen(digits(max_u64(left, top) + TEXT_SPAN - 1)) + 1;
    text_addf(out, "%*s", width, "");
    for (uint64_t across = left; across < left + TEXT_SPAN; across++) {
        text_addf(out, "%*s", width, digits(across));
    }
    for (uint64_t down = top; down < top + (is_strip ? 1 : TEXT_SPAN); down++) {
        text_addf(out, "\n%*s", width, is_strip ? "" : digits(down));
        for (uint64_t across = left; across < left + TEXT_SPAN; across++) {
            text_addf(out, "%*s", width, marks[map_cell(analysis, axes, across, down)]);
        }
    }
    text_add(out, "\n");
}
