#include "ui/steering/cursor.h"

#include <stdlib.h>

#include "app/board.h"
#include "base/language.h"

enum { MOST_TAKEN_IN_SPLIT = 32 }; /* as in the longest octal code */

static Move move_for(const Position *board, size_t place, uint64_t count, uint64_t kept) {
    return position_move_for(board, (Cut){place, count, kept});
}

/* At its own place. It takes nothing unless it is legal. */
static Cut cut_of(const Position *board, Move move) {
    const Edit edit = position_edit_if_legal(board, move);
    return edit_cut(&edit, move.place);
}

static bool is_split(const Position *board, Move move) {
    const Edit edit = position_edit_if_legal(board, move);
    const Change *own = edit_at(&edit, move.place);
    return own != NULL && own->parts == 2;
}

static bool changes_same_piles(const Edit *one, const Edit *other) {
    bool same = one->count == other->count;
    for (size_t i = 0; same && i < one->count; i++) {
        same = one->changes[i].place == other->changes[i].place;
    }
    return same;
}

/* Several moves may make the same cut. A new amount stays with the piles that the mark changes. */
static Move like_mark(const Position *board, Move move, Move mark) {
    const Edit marked = position_edit_if_legal(board, mark);
    MoveList moves = {0};
    if (marked.count > 1 && mark.place == move.place &&
        board->rules.game->rules->list_moves != NULL) {
        position_list_moves(board, move.place, &moves);
    }
    const uint64_t count = cut_of(board, move).count;
    for (size_t i = moves.count; i-- > 0;) {
        const Edit edit = position_edit(board, moves.items[i]);
        const bool fits = count > 0 && edit_cut(&edit, mark.place).count == count;
        move = fits && changes_same_piles(&edit, &marked) ? moves.items[i] : move;
    }
    free(moves.items);
    return move;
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
    const Position *board = scene->board.analysis.board;
    *cursor = like_mark(board, numbered(board, *cursor, number), *cursor);
    position_aim(board, cursor);
}

Move cursor_split_after(const Position *board, size_t place, uint64_t left) {
    const bool splits = left > 0 && rules_look(&board->rules)->style == BOARD_SPLITS;
    for (uint64_t count = 0; splits && count <= MOST_TAKEN_IN_SPLIT; count++) {
        if (is_split(board, move_for(board, place, count, left))) {
            return move_for(board, place, count, left);
        }
    }
    return NO_MOVE;
}

Move cursor_take_or_split(const Position *board, size_t place, uint64_t stones) {
    const Move taking = move_for(board, place, stones, 0);
    if (stones == 0 || place >= board->count || position_allows(board, taking)) {
        return taking;
    }
    const Move split = cursor_split_after(board, place, stones);
    if (move_exists(split)) {
        return split;
    }
    return is_split(board, position_least_at(board, place)) ? move_for(board, place, 0, stones)
                                                            : taking;
}

Move cursor_on_stone(const BoardScene *scene, size_t place, uint64_t stone) {
    const Position *board = scene->analysis.board;
    const Move mark = scene->question.cursor;
    const Cut marked = mark.place == place ? cut_of(board, mark) : (Cut){0};
    if (marked.kept == 0 && marked.count == stone + 1) {
        return mark;
    }
    if (scene->question.aimed && marked.kept > 0 && stone >= marked.kept) {
        const Move further = move_for(board, place, stone + 1 - marked.kept, marked.kept);
        if (is_split(board, further)) {
            return further;
        }
    }
    const Move usual = cursor_take_or_split(board, place, stone + 1);
    const Cut cut = cut_of(board, usual);
    if (position_allows(board, usual) && (cut.kept == 0 || cut.count == 0)) {
        return like_mark(board, usual, mark); /* it takes no stone but the one that was meant */
    }
    const Move from_here = cursor_split_after(board, place, stone);
    return cut_of(board, from_here).count > 0 ? from_here : usual;
}

void cursor_toggle_split(Scene *scene) {
    const Position *board = scene->board.analysis.board;
    const Move mark = scene->board.question.cursor;
    const Cut cut = cut_of(board, mark);
    const bool splits = is_split(board, mark);
    Move other = splits ? move_for(board, mark.place, cut.kept, 0)
                        : cursor_split_after(board, mark.place, cut.count);
    if (!position_allows(board, other)) {
        other = splits ? position_least_at(board, mark.place)
                       : cursor_split_after(board, mark.place, 1);
    }
    if (move_exists(other) && is_split(board, other) != splits) {
        board_put_cursor(scene, other);
    } else {
        text_set(&scene->refusal,
                 splits ? _("Every move on that heap is a split. The arrow keys move the cut.")
                        : _("The rule does not let you split that heap."));
    }
}
