#include "flow/cursor.h"

#include <stdlib.h>

void cursor_put(Scene *scene, Move move) {
    scene->board.question.cursor = move;
    scene->board.question.aimed = true;
    scene->view.typed[0] = '\0';
    scene->view.scrolled_away = false;
}

/* In Explore it may rest where there is no move, since an empty heap can be grown. */
Move cursor_at(const BoardScene *board, size_t place, int step) {
    const Position *position = board->analysis.board;
    const size_t lowest = position->rules.game->rules->first_place;
    const size_t within = min_size(place > lowest ? place : lowest, position->count - 1);
    return board->stage == STAGE_EXPLORE && !position->vacant[within]
               ? position_nudge(position, (Move){.place = within}, NUDGE_LEAST)
               : position_nearest(position, place, step);
}

Move cursor_idle(const BoardScene *board, size_t place) {
    const bool unmarked =
        board->analysis.board->rules.game->starts_unmarked && board->stage != STAGE_EXPLORE;
    return unmarked ? NO_MOVE : cursor_at(board, place, 1);
}

static size_t place_of_cursor(const BoardScene *board) {
    return move_exists(board->question.cursor) ? board->question.cursor.place : board->last_place;
}

void cursor_travel(Scene *scene, int places) {
    const int from = (int)place_of_cursor(&scene->board);
    const Move move =
        cursor_at(&scene->board, (size_t)max_int(from + places, 0), places < 0 ? -1 : 1);
    const Move cursor = scene->board.question.cursor;
    cursor_put(scene, move.place != cursor.place ? move : cursor);
}

void cursor_nudge(Scene *scene, Nudge nudge) {
    const Move cursor = scene->board.question.cursor;
    if (move_exists(cursor)) {
        cursor_put(scene, position_nudge(scene->board.analysis.board, cursor, nudge));
    }
}

void cursor_follow_typed(Scene *scene, Numbered numbered) {
    Move *cursor = &scene->board.question.cursor;
    scene->board.question.aimed = scene->view.typed[0] != '\0';
    scene->view.scrolled_away = false;
    if (scene->view.typed[0] == '\0') {
        *cursor = cursor_idle(&scene->board, place_of_cursor(&scene->board));
        return;
    }
    const uint64_t number = strtoull(scene->view.typed, NULL, 10);
    *cursor = numbered(scene->board.analysis.board, cursor->place, number);
    position_aim(scene->board.analysis.board, cursor);
}

Move cursor_take_or_split(const Position *board, size_t place, uint64_t take, uint64_t left) {
    const Move taking = move_taking(place, take);
    const Move bare = {place, 0, left};
    if (left == 0 || place >= board->count || position_allows(board, taking)) {
        return taking;
    }
    const Move split =
        position_allows(board, bare) ? bare : position_nudge(board, bare, NUDGE_MORE);
    if (split.first == left) {
        return split;
    }
    return position_least_at(board, place).first > 0 ? bare : taking;
}
