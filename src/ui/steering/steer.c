#include "ui/steering/steer.h"

#include <stdlib.h>

#include "base/language.h"
#include "flow/cursor.h"

enum { WHEEL_ROWS = 3 };

static void scroll_by(Scene *scene, const Frame *frame, int rows) {
    scene->view.scroll = clamp_int(frame->scroll + rows, 0, frame->most_scroll);
    scene->view.scrolled_away = true;
}

/* How far a request moves through `count` things, of which `page` are in view. */
static int travel_of(Request request, int page, int count) {
    const int travels[REQUEST_COUNT] = {
        [REQUEST_UP] = -1,     [REQUEST_DOWN] = 1,        [REQUEST_HOME] = -count,
        [REQUEST_END] = count, [REQUEST_PAGE_UP] = -page, [REQUEST_PAGE_DOWN] = page,

    };
    return travels[request];
}

/* Single steps go round the ends. */
static void select_by(Scene *scene, size_t count, int travel, bool wraps) {
    size_t *selected =
        scene->kind == SCENE_BOARD ? &scene->board.question.selected : &scene->list.selected;
    const int next = *selected == NO_INDEX ? max_int(travel, 0) : (int)*selected + travel;
    *selected =
        (size_t)(wraps ? (next + (int)count) % (int)count : clamp_int(next, 0, (int)count - 1));
    if (scene->kind != SCENE_BOARD && scene_selected(scene)->kind == ITEM_HEADING) {
        const bool backward = travel < 0 && (wraps || *selected > 0);
        *selected = (*selected + (backward ? count - 1 : 1)) % count;
    }
    scene->view.scrolled_away = false;
    scene->view.caret_from_end = 0;
    scene->view.has_caret = false;
}

static void steer_items(App *app, const Frame *frame, Request request, int key) {
    Scene *scene = app_scene(app);
    const int count = (int)scene->list.count;
    request = request == REQUEST_READ_ON ? REQUEST_DOWN : request;
    text_clear(&scene->refusal);
    if (scene_can_step(scene) &&
        (request == REQUEST_LEFT || request == REQUEST_RIGHT || key == ' ')) {
        scene->view.has_caret = false;
        dispatch(app,
                 &(Action){.request = REQUEST_CYCLE, .step = request == REQUEST_LEFT ? -1 : 1});
    } else if (request == REQUEST_CONFIRM) {
        dispatch_request(app, REQUEST_PICK);
    } else if (scene->kind == SCENE_GALLERY &&
               (request == REQUEST_LEFT || request == REQUEST_RIGHT)) {
        select_by(scene, scene->list.count, request == REQUEST_LEFT ? -1 : 1, true);
    } else if (scene->kind == SCENE_EDITOR &&
               (request == REQUEST_PAGE_UP || request == REQUEST_PAGE_DOWN)) {
        scroll_by(scene, frame, travel_of(request, frame->page, 0)); /* the board */
    } else if (frame->columns > 1) {
        select_by(scene, scene->list.count, travel_of(request, 1, count) * frame->columns, false);
    } else if (travel_of(request, 1, count) != 0) {
        select_by(scene, scene->list.count, travel_of(request, frame->page, count),
                  request == REQUEST_UP || request == REQUEST_DOWN);
    }
}

static void steer_choices(App *app, Request request) {
    Scene *scene = app_scene(app);
    text_clear(&scene->refusal);
    if (request == REQUEST_CONFIRM && scene->board.question.selected == NO_INDEX) {
        text_add(&scene->refusal, _("Choose one first."));
    } else if (request == REQUEST_CONFIRM) {
        dispatch_request(app,
                         scene_question(scene)->choices[scene->board.question.selected].request);
    } else if (request == REQUEST_LEFT || request == REQUEST_UP) {
        select_by(scene, scene_question(scene)->choice_count, -1, true);
    } else if (request == REQUEST_RIGHT || request == REQUEST_DOWN || request == REQUEST_READ_ON) {
        select_by(scene, scene_question(scene)->choice_count, 1, true);
    }
}

static void play_mark(App *app) {
    Scene *scene = app_scene(app);
    if (board_is_unmarked(&scene->board)) {
        text_set(&scene->refusal, _("Mark a move first, and then press Enter."));
        return;
    }
    scene->view.typed[0] = '\0'; /* so that after a refusal the next digit starts afresh */
    dispatch(app, &(Action){.request = REQUEST_MOVE, .move = scene->board.question.cursor});
}

static void steer_number(App *app, Request request, int key) {
    Scene *scene = app_scene(app);
    text_clear(&scene->refusal);
    if (request != REQUEST_CONFIRM || (key == ' ' && scene->board.question.wants_groups)) {
        steer_type(&scene->view, request, key);
    } else if (scene->view.typed[0] == '\0') {
        text_add(&scene->refusal, _("Type a number first."));
    } else {
        dispatch(app, &(Action){.request = REQUEST_ANSWER,
                                .number = strtoull(scene->view.typed, NULL, 10)});
    }
}

static void steer_notebook(App *app, const Frame *frame, Request request, int key) {
    Scene *scene = app_scene(app);
    const int cell = (int)scene->board.notebook->cell;
    if (request == REQUEST_CONFIRM) {
        dispatch_request(app, REQUEST_TRY_SIZE);
    } else if (request == REQUEST_DIGIT) {
        dispatch(app, &(Action){.request = REQUEST_ANSWER, .number = (uint64_t)(key - '0')});
    } else if (request == REQUEST_RUB_OUT) {
        dispatch(app, &(Action){.request = REQUEST_NOTE,
                                .text = PARAGRAPH(digits((uint64_t)cell), "blank")});
    } else if (request == REQUEST_LEFT || request == REQUEST_RIGHT || request == REQUEST_HOME ||
               request == REQUEST_END) {
        const int step = (request == REQUEST_RIGHT) - (request == REQUEST_LEFT) +
                         travel_of(request, 0, NOTEBOOK_SIZES);
        dispatch(app, &(Action){.request = REQUEST_GO_TO,
                                .index = (size_t)clamp_int(cell + step, 1, NOTEBOOK_SIZES)});
    } else {
        scroll_by(scene, frame, travel_of(request, frame->page, 0));
    }
}

/* Typing "4 8 12 " marks those three, since a space is as good as Enter. */
static void steer_sizes(App *app, const Frame *frame, Request request, int key) {
    Scene *scene = app_scene(app);
    const int count = (int)scene->board.analysis.board->piles[0];
    int size = (int)scene->board.sizes.selected;
    if (request == REQUEST_DIGIT || request == REQUEST_RUB_OUT) {
        steer_type(&scene->view, request, key);
        if (strtoull(scene->view.typed, NULL, 10) >
            (uint64_t)count) { /* the next number has begun */
            scene->view.typed[0] = '\0';
            steer_type(&scene->view, request, key);
        }
        size = scene->view.typed[0] != '\0' ? (int)strtol(scene->view.typed, NULL, 10) : size;
    } else {
        scene->view.typed[0] = '\0';
        size += (request == REQUEST_RIGHT) - (request == REQUEST_LEFT) +
                travel_of(request, 1, count) * frame->columns;
    }
    scene->view.scrolled_away = false;
    size = clamp_int(size, 1, count);
    dispatch(app, &(Action){.request = request == REQUEST_CONFIRM ? REQUEST_CELL : REQUEST_GO_TO,
                            .index = (size_t)size});
}

static void steer_board(App *app, const Frame *frame, Request request, int key) {
    Scene *scene = app_scene(app);
    const bool pages = request == REQUEST_PAGE_UP || request == REQUEST_PAGE_DOWN;
    if (scene_question(scene)->ask == ASK_MOVE && request == REQUEST_CONFIRM) {
        play_mark(app);
    } else if (scene_question(scene)->ask == ASK_MOVE) {
        text_clear(&scene->refusal);
        steer_mark(scene, frame, request, key);
    } else if (scene_question(scene)->ask == ASK_NOTE) {
        steer_notebook(app, frame, request, key);
    } else if (scene_question(scene)->ask == ASK_SIZES) {
        steer_sizes(app, frame, request, key);
    } else if (pages) {
        scroll_by(scene, frame, travel_of(request, frame->page, 0));
    } else if (scene_question(scene)->ask == ASK_CHOICE) {
        steer_choices(app, request);
    } else if (scene_question(scene)->ask == ASK_NUMBER) {
        steer_number(app, request, key);
    } else if (request == REQUEST_CONFIRM && scene_accepts(scene, REQUEST_NEXT)) {
        dispatch_request(app, REQUEST_NEXT);
    }
}

bool steer_moves_on(const Scene *scene, int key) {
    if (scene_is_typing(scene)) {
        return key == PRESS_ENTER;
    }
    const Request command = scene_find_command(scene, key);
    const bool has_buttons = scene->kind != SCENE_BOARD || scene_question(scene)->ask == ASK_CHOICE;
    return (has_buttons && scene_has_choice(scene, command)) || command == REQUEST_NEW ||
           (has_buttons && command_steering(key) == REQUEST_CONFIRM);
}

/* Returns the key of the selected command, or 0. One that is scrolled out of sight is not run. */
static int leave_page(App *app, const Frame *frame) {
    int key = 0;
    for (size_t i = 0; i < frame->hit_count; i++) {
        const Hit *hit = &frame->hits[i];
        key = hit->kind == HIT_HELP_KEY && hit->index == app_scene(app)->list.selected ? hit->key
                                                                                       : key;
    }
    dispatch_request(app, REQUEST_BACK);
    return key;
}

/* Scrolls until the next command is within reach, so that no text is jumped over. */
static void step_through_page(Scene *scene, const Frame *frame, int step) {
    const HelpStop stop = step < 0 ? frame->previous : frame->next;
    const bool in_reach =
        step < 0 ? stop.row >= frame->scroll - 1 : stop.row <= frame->scroll + frame->page;
    if (stop.index != 0 && in_reach) {
        scene->list.selected = stop.index;
        scene->view.scrolled_away = false;
        return;
    }
    if (stop.index == 0 && step < 0) {
        scene->list.selected = 0;
    }
    scroll_by(scene, frame, step);
}

static void steer_page(Scene *scene, const Frame *frame, Request request) {
    if (request == REQUEST_UP || request == REQUEST_LEFT) {
        step_through_page(scene, frame, -1);
    } else if (request == REQUEST_DOWN || request == REQUEST_RIGHT) {
        step_through_page(scene, frame, 1);
    } else {
        scroll_by(scene, frame, travel_of(request, frame->page, frame->most_scroll));
    }
}

/* Whether a character has no use on this screen, as most have on a foreign keyboard layout. */
static bool is_idle(const Scene *scene, int key) {
    const Request request = command_steering(key);
    const bool separates = scene_question(scene)->wants_groups && (key == '+' || key == ',');
    return key >= ' ' && key < PRESS_UP && !separates && !scene_is_typing(scene) &&
           scene_find_command(scene, key) == REQUEST_NONE && request != REQUEST_UP &&
           request != REQUEST_DOWN && request != REQUEST_CONFIRM &&
           !keymap_guides(keymap_of(scene), request);
}

static void obey_key(App *app, const Frame *frame, int key) {
    Scene *scene = app_scene(app);
    const Request command = scene_find_command(scene, key);
    const Request request = command_steering(key);
    if (command == REQUEST_BACK && scene->view.typed[0] != '\0') { /* Esc first drops the digits */
        scene->view.typed[1] = '\0';
        steer_board(app, frame, REQUEST_RUB_OUT, key);
    } else if (command == REQUEST_GROW || command == REQUEST_SHRINK) {
        steer_resize(app, command);
    } else if (command != REQUEST_NONE) {
        dispatch_request(app, command);
    } else if (request == REQUEST_READ_ON && frame->note_pages > 1) {
        scene->view.note_page = (scene->view.note_page + 1) % frame->note_pages;
    } else if (scene->kind == SCENE_BOARD) {
        steer_board(app, frame, request, key);
    } else if (scene->kind == SCENE_HELP) {
        steer_page(scene, frame, request);
    } else if (scene->list.count > 0) {
        steer_items(app, frame, request, key);
    }
}

static void steer_key(App *app, const Frame *frame, int key) {
    const Scene *scene = app_scene(app);
    if (scene->kind == SCENE_HELP && command_steering(key) == REQUEST_CONFIRM) {
        key = leave_page(app, frame);
    } else if (steer_is_text(scene, key) && steer_edit(app, key)) {
        return;
    }
    if (key != 0) {
        obey_key(app, frame, key);
    }
}

static void click_move(App *app, const Frame *frame, Move move) {
    Scene *scene = app_scene(app);
    if (scene_question(scene)->ask != ASK_MOVE || !move_exists(move)) {
        return;
    }
    if (move_equals(move, scene->board.question.cursor) && !frame->hides_mark) {
        play_mark(app);
        return;
    }
    text_clear(&scene->refusal);
    cursor_put(scene, move);
}

static void click_item(App *app, const Hit *hit) {
    Scene *scene = app_scene(app);
    select_by(scene, scene->list.count, (int)hit->index - (int)scene->list.selected, false);
    if (hit->kind == HIT_CYCLE) {
        dispatch(app, &(Action){.request = REQUEST_CYCLE, .step = hit->step});
    } else if (scene->list.items[hit->index].kind == ITEM_ENTRY) {
        dispatch_request(app, REQUEST_PICK);
    }
}

static void steer_click(App *app, const Frame *frame, const Hit *hit) {
    switch (hit->kind) {
    case HIT_KEY:
        steer_key(app, frame, hit->key);
        break;
    case HIT_HELP_KEY:
        dispatch_request(app, REQUEST_BACK);
        obey_key(app, frame, hit->key);
        break;
    case HIT_MOVE:
        click_move(app, frame, hit->move);
        break;
    case HIT_CELL:
        dispatch(app, &(Action){.request = REQUEST_CELL, .index = hit->index});
        break;
    case HIT_GO_TO:
        dispatch(app, &(Action){.request = REQUEST_GO_TO, .index = hit->index});
        break;
    default:
        click_item(app, hit);
    }
}

/* A terminal that does not announce pastes sends them as keys. Their words give them away. */
static bool is_pasted(const Scene *scene, const Event *event) {
    return event->in_gibberish && scene->kind == SCENE_BOARD &&
           command_steering(event->key) == REQUEST_CONFIRM;
}

void steer_event(App *app, const Frame *frame, const Event *event) {
    Scene *scene = app_scene(app);
    const Hit *hit = event->kind == EVENT_CLICK ? frame_find(frame, event->x, event->y) : NULL;
    const bool pressed = event->kind == EVENT_KEY && !event->in_gibberish;
    scene->view.scroll = frame->scroll;
    scene->view.idle_key = pressed && is_idle(scene, event->key) ? event->key : 0;
    if (event->kind == EVENT_KEY && !is_pasted(scene, event)) {
        steer_key(app, frame, event->key);
    } else if (hit != NULL) {
        steer_click(app, frame, hit);
    } else if (event->kind == EVENT_WHEEL) {
        scroll_by(scene, frame, event->step * min_int(WHEEL_ROWS, frame->page));
    } else if (event->kind == EVENT_PASTE && scene_is_typing(scene)) {
        steer_insert(app, event->text);
    }
}
