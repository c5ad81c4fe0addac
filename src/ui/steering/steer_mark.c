/* Keys as movements of the cursor. What they mean depends on how the board is drawn. */
#include <string.h>

#include "app/board.h"
#include "ui/boards/styles.h"
#include "ui/steering/keymaps.h"
#include "ui/steering/steer.h"

void steer_type(Viewport *view, Steer steer, int key) {
    const size_t length = strlen(view->typed);
    if (steer == STEER_RUB_OUT && length > 0) {
        view->typed[length - 1] = '\0';
    } else if (steer == STEER_DIGIT && length + 1 < sizeof view->typed) {
        view->typed[length] = (char)key;
        view->typed[length + 1] = '\0';
    }
}

static int places_of(const BoardScene *board, const Frame *frame, Steer steer) {
    const int count = (int)board->analysis.board->count;
    const int row = frame->columns;
    /* Up from the top row, or down from the bottom one, must not slide along it. */
    const int at = (int)board_focus(board) / row;
    const int places[STEER_COUNT] = {
        [STEER_UP] = at == 0 ? 0 : -row,
        [STEER_DOWN] = at == (count - 1) / row ? 0 : row,
        [STEER_LEFT] = -1,
        [STEER_RIGHT] = 1,
        [STEER_HOME] = -count,
        [STEER_END] = count,
        [STEER_PAGE_UP] = -row * frame->page,
        [STEER_PAGE_DOWN] = row * frame->page,
    };
    /* The first arrow marks the number that is nearest to the last move. */
    const bool begins =
        !move_exists(board_mark(board)) && steer != STEER_HOME && steer != STEER_END;
    return begins ? 0 : places[steer];
}

void steer_mark(Scene *scene, const Frame *frame, Steer steer, int key) {
    const StyleRow *style = style_of(&scene->board);
    steer = style->interpret(steer);
    if (steer == STEER_DIGIT || steer == STEER_RUB_OUT) {
        steer_type(&scene->view, steer, key);
        cursor_follow_typed(scene, style->numbered);
    } else if (style->step != NULL && (steer == STEER_LEFT || steer == STEER_RIGHT)) {
        board_put_cursor(scene, style->step(scene->board.analysis.board, board_mark(&scene->board),
                                            steer == STEER_LEFT ? -1 : 1));
    } else if (steer == STEER_MORE || steer == STEER_FEWER) {
        cursor_nudge(scene, steer == STEER_MORE ? NUDGE_MORE : NUDGE_FEWER);
    } else if (steer == STEER_SPLIT) {
        if (keymap_guides(keymap_of(scene), steer)) {
            cursor_toggle_split(scene);
        }
    } else if (steer == STEER_ALL) {
        cursor_nudge(scene, NUDGE_MOST);
    } else if (steer != STEER_NONE && steer != STEER_READ_ON) {
        cursor_travel(scene, places_of(&scene->board, frame, steer));
    }
}
