#include "ui/steering/cursor.h"

#include <stdlib.h>

#include "app/board.h"
#include "base/language.h"

enum { MOST_TAKEN_IN_SPLIT = 32 }; /* as in the longest octal code */

static bool is_split(const Position *board, Move move) {
    if (!position_allows(board, move)) {
        return false;
    }
    const Edit edit = position_edit(board, move);
    return edit.after_count > edit.before_count;
}

static size_t place_of_cursor(const BoardScene *board) {
    return move_exists(board->question.cursor) ? board->question.cursor.place : board->last_place;
}

void cursor_travel(Scene *scene, int places) {
    const int from = (int)place_of_cursor(&scene->board);
    const Move move = position_nearest(scene->board.analysis.board,
                                       (size_t)max_int(from + places, 0), places < 0 ? -1 : 1);
    const Move cursor = scene->board.question.cursor;
    board_put_cursor(scene, move.place != cursor.place ? move : cursor);
}

void cursor_nudge(Scene *scene, Nudge nudge) {
    const Move cursor = scene->board.question.cursor;
    const Position *board = scene->board.analysis.board;
    if (move_exists(cursor)) {
        board_put_cursor(scene, position_nudge(board, cursor, nudge));
    } else if (!board->rules.game->starts_unmarked) { /* but this task does */
        board_put_cursor(scene, position_nudge(board, position_nearest(board, 0, 1),
                                               nudge == NUDGE_MOST ? NUDGE_MOST : NUDGE_LEAST));
    }
}

void cursor_follow_typed(Scene *scene, Numbered numbered) {
    Move *cursor = &scene->board.question.cursor;
    scene->board.question.aimed = scene->view.typed[0] != '\0';
    scene->view.scrolled_away = false;
    if (scene->view.typed[0] == '\0') {
        *cursor = board_idle_cursor(&scene->board, place_of_cursor(&scene->board));
        return;
    }
    const uint64_t number = strtoull(scene->view.typed, NULL, 10);
    *cursor = numbered(scene->board.analysis.board, cursor->place, number);
    position_aim(scene->board.analysis.board, cursor);
}

Move cursor_split_after(const Position *board, size_t place, uint64_t left) {
    for (Move split = {place, 0, left}; left > 0 && split.amount <= MOST_TAKEN_IN_SPLIT;
         split.amount++) {
        if (is_split(board, split)) {
            return split;
        }
    }
    return NO_MOVE;
}

Move cursor_take_or_split(const Position *board, size_t place, uint64_t take, uint64_t left) {
    const Move taking = move_taking(place, take);
    if (left == 0 || place >= board->count || position_allows(board, taking)) {
        return taking;
    }
    const Move split = cursor_split_after(board, place, left);
    if (move_exists(split)) {
        return split;
    }
    return position_least_at(board, place).first > 0 ? (Move){place, 0, left} : taking;
}

Move cursor_on_stone(const BoardScene *scene, size_t place, uint64_t stone, uint64_t take) {
    const Position *board = scene->analysis.board;
    const Move mark = scene->question.cursor;
    const Move further = {place, stone + 1 - mark.first, mark.first};
    if (scene->question.aimed && mark.place == place && stone >= mark.first &&
        is_split(board, further)) {
        return further;
    }
    const Move usual = cursor_take_or_split(board, place, take, stone + 1);
    if (position_allows(board, usual) && (usual.first == 0 || usual.amount == 0)) {
        return usual; /* it takes no stone but the one that was meant */
    }
    const Move from_here = cursor_split_after(board, place, stone);
    return move_exists(from_here) && from_here.amount > 0 ? from_here : usual;
}

void cursor_toggle_split(Scene *scene) {
    const Position *board = scene->board.analysis.board;
    const Move mark = scene->board.question.cursor;
    Move other = mark.first > 0 ? move_taking(mark.place, mark.first)
                                : cursor_split_after(board, mark.place, mark.amount);
    if (!position_allows(board, other)) {
        other = mark.first > 0 ? position_least_at(board, mark.place)
                               : cursor_split_after(board, mark.place, 1);
    }
    if (move_exists(other) && (other.first > 0) != (mark.first > 0)) {
        board_put_cursor(scene, other);
    } else {
        text_set(&scene->refusal,
                 mark.first > 0
                     ? _("Every move on that heap is a split. The arrow keys move the cut.")
                     : _("The rule does not let you split that heap."));
    }
}
