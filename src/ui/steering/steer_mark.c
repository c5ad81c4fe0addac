/* Keys as movements of the cursor. What they mean depends on how the board is drawn. */
#include <string.h>

#include "ui/boards/styles.h"
#include "ui/steering/steer.h"

void steer_type(Viewport *view, Request request, int key) {
    const size_t length = strlen(view->typed);
    if (request == REQUEST_RUB_OUT && length > 0) {
        view->typed[length - 1] = '\0';
    } else if (request == REQUEST_DIGIT && length + 1 < sizeof view->typed) {
        view->typed[length] = (char)key;
        view->typed[length + 1] = '\0';
    }
}

static int places_of(const BoardScene *board, const Frame *frame, Request request) {
    const int count = (int)board->analysis.board->count;
    const int row = frame->columns;
    /* Up from the top row, or down from the bottom one, must not slide along it. */
    const int at = (int)board_focus(board) / row;
    const int places[REQUEST_COUNT] = {
        [REQUEST_UP] = at == 0 ? 0 : -row,
        [REQUEST_DOWN] = at == (count - 1) / row ? 0 : row,
        [REQUEST_LEFT] = -1,
        [REQUEST_RIGHT] = 1,
        [REQUEST_HOME] = -count,
        [REQUEST_END] = count,
        [REQUEST_PAGE_UP] = -row * frame->page,
        [REQUEST_PAGE_DOWN] = row * frame->page,
    };
    /* The first arrow marks the number that is nearest to the last move. */
    const bool begins =
        !move_exists(board_mark(board)) && request != REQUEST_HOME && request != REQUEST_END;
    return begins ? 0 : places[request];
}

void steer_mark(Scene *scene, const Frame *frame, Request request, int key) {
    const StyleRow *style = style_of(&scene->board);
    request = style->interpret(request);
    if (request == REQUEST_DIGIT || request == REQUEST_RUB_OUT) {
        steer_type(&scene->view, request, key);
        cursor_follow_typed(scene, style->numbered);
    } else if (style->step != NULL && (request == REQUEST_LEFT || request == REQUEST_RIGHT)) {
        cursor_put(scene, style->step(scene->board.analysis.board, board_mark(&scene->board),
                                      request == REQUEST_LEFT ? -1 : 1));
    } else if (request == REQUEST_MORE || request == REQUEST_FEWER) {
        cursor_nudge(scene, request == REQUEST_MORE ? NUDGE_MORE : NUDGE_FEWER);
    } else if (request == REQUEST_SPLIT) {
        if (keymap_guides(style->keymap, request)) {
            cursor_toggle_split(scene);
        }
    } else if (request == REQUEST_ALL) {
        cursor_nudge(scene, NUDGE_MOST);
    } else if (request != REQUEST_NONE && request != REQUEST_READ_ON) {
        cursor_travel(scene, places_of(&scene->board, frame, request));
    }
}
