#include "app/lighting.h"

#include "ai/analysis.h"
#include "app/board.h"
#include "coach/lamps.h"
#include "coach/table.h"

static Lamps more_of(Lamps a, Lamps b) {
    return a == LAMPS_ALL || b == LAMPS_NONE ? a : b;
}

static void choose_lamps(Lighting *lighting, const BoardScene *scene) {
    const Seating *seating = &scene->match->seating;
    lighting->shown = lighting->room = lighting->tabled ? LAMPS_NONE : board_lamps(scene);
    if (!lighting->tabled && scene->stage == STAGE_PLAY && seating->opponent == LEVEL_HUMAN &&
        match_has_lamps(scene->match)) {
        lighting->room =
            more_of(lighting->shown, more_of(seating->lamps[SEAT_ONE], seating->lamps[SEAT_TWO]));
    }
    if (lighting->columns > MOST_LAMPS) {
        lighting->shown = lighting->shown == LAMPS_ALL ? LAMPS_BOARD : lighting->shown;
        lighting->room = lighting->room == LAMPS_ALL ? LAMPS_BOARD : lighting->room;
    }
}

void lighting_init(Lighting *lighting, const BoardScene *scene) {
    const History *history = &scene->match->history;
    const Turn *last = history->played > 0 ? &history->turns[history->played - 1] : NULL;
    const bool went_out = scene->stage == STAGE_RESULT && match_has_lamps(scene->match) &&
                          last != NULL && position_is_over(&history->now);
    *lighting = (Lighting){
        .fatal = went_out ? last->move : NO_MOVE,
        .mark = board_mark(scene),
        .columns = table_columns(&history->start),
        .flipped = last != NULL ? lamps_flipped(&last->edit) : 0,
        .tabled = !went_out && table_has_digits(board_table(scene)),
        .tells_fatal = went_out || scene->emphasis.outcomes,
    };
    position_copy(&lighting->board, &history->now);
    if (went_out) {
        position_unplay(&lighting->board, &last->edit);
    }
    lighting->analysis = went_out ? analyse(&lighting->board) : scene->analysis;
    lighting->is_open = !position_is_over(&lighting->board);
    choose_lamps(lighting, scene);
}

void lighting_finish(Lighting *lighting) {
    position_finish(&lighting->board);
}

bool lighting_covers(const Position *board, Move move, size_t place) {
    const Edit edit = position_edit_if_legal(board, move);
    return edit.count > 0 ? edit_at(&edit, place) != NULL : move.place == place;
}
