/* Moving the mark over heaps and over the slate. */
#include <string.h>

#include "base/number.h"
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

uint64_t steer_typed_number(const Viewport *view) {
    uint64_t number = 0;
    return number_parse(view->typed, strlen(view->typed), UINT64_MAX, &number) == NUMBER_OK ? number
                                                                                            : 0;
}

/* Goes `travel` places, then on to the nearest playable one, and turns back at the edge. */
static void move_mark(Scene *scene, int travel) {
    const Position *position = match_position(scene->match);
    const int from = scene->mark.place == NO_INDEX ? 0 : (int)scene->mark.place;
    const Move nearest =
        position_nearest(position, (size_t)max_int(from + travel, 0), travel < 0 ? -1 : 1);
    if (nearest.place != scene->mark.place || travel == 0) {
        scene->mark = nearest;
    }
}

static bool steer_places(Scene *scene, const Frame *frame, Request request) {
    const int count = (int)match_position(scene->match)->count;
    const int row = frame->columns;
    const int travels[REQUEST_READ_ON + 1] = {
        [REQUEST_UP] = -row,
        [REQUEST_DOWN] = row,
        [REQUEST_HOME] = -count,
        [REQUEST_END] = count,
        [REQUEST_PAGE_UP] = -row * frame->page,
        [REQUEST_PAGE_DOWN] = row * frame->page,
    };
    /* Up from the top row, or down from the bottom one, must not slide along it. */
    const int at = scene->mark.place == NO_INDEX ? -1 : (int)scene->mark.place / row;
    const bool at_edge =
        (request == REQUEST_UP && at == 0) || (request == REQUEST_DOWN && at == (count - 1) / row);
    if (travels[request] != 0 && !at_edge) {
        move_mark(scene, travels[request]);
    }
    return travels[request] != 0;
}

static void steer_move(Scene *scene, Request request) {
    const Position *position = match_position(scene->match);
    const bool sideways = request == REQUEST_LEFT || request == REQUEST_RIGHT;
    const bool types = request == REQUEST_DIGIT || request == REQUEST_RUB_OUT;
    if (types && scene->view.typed[0] != '\0') {
        scene->mark.amount = steer_typed_number(&scene->view);
        position_aim(position, &scene->mark);
    } else if (types || (sideways && scene_steering(scene) == STEER_SLATE)) {
        move_mark(scene, types ? 0 : request == REQUEST_LEFT ? -1 : 1);
    } else if (move_exists(scene->mark) && request != REQUEST_READ_ON) {
        const bool more = request == REQUEST_RIGHT || request == REQUEST_MORE;
        scene->mark = position_nudge(position, scene->mark,
                                     request == REQUEST_ALL ? NUDGE_MOST
                                     : more                 ? NUDGE_MORE
                                                            : NUDGE_FEWER);
    }
}

void steer_mark(Scene *scene, const Frame *frame, Request request, int key) {
    if (request == REQUEST_NONE) {
        return;
    }
    if (request == REQUEST_DIGIT || request == REQUEST_RUB_OUT) {
        steer_type(&scene->view, request, key);
    } else {
        scene->view.typed[0] = '\0';
    }
    scene->view.scrolled_away = false;
    if (!steer_places(scene, frame, request)) {
        steer_move(scene, request);
    }
}
