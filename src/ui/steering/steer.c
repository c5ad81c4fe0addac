#include "ui/steering/steer.h"

#include <stdlib.h>
#include <string.h>

#include "app/board.h"
#include "base/language.h"
#include "base/utf8.h"
#include "state/notation.h"
#include "ui/boards/styles.h"
#include "ui/presenter.h"

/* The keys that steer, and what they do on each screen. */

static const int steer_keys[STEER_COUNT][COMMAND_KEYS] = {
    [STEER_UP] = {PRESS_UP, 'k'},
    [STEER_DOWN] = {PRESS_DOWN, 'j'},
    [STEER_LEFT] = {PRESS_LEFT},
    [STEER_RIGHT] = {PRESS_RIGHT},
    [STEER_MORE] = {'+'},
    [STEER_FEWER] = {'-'},
    [STEER_ALL] = {'a'},
    [STEER_SPLIT] = {'/'},
    [STEER_HOME] = {PRESS_HOME},
    [STEER_END] = {PRESS_END},
    [STEER_PAGE_UP] = {PRESS_PAGE_UP},
    [STEER_PAGE_DOWN] = {PRESS_PAGE_DOWN},
    [STEER_CONFIRM] = {PRESS_ENTER, ' '},
    [STEER_DIGIT] = {'0'}, /* stands for all ten */
    [STEER_RUB_OUT] = {PRESS_BACKSPACE},
    [STEER_READ_ON] = {PRESS_TAB},
};

int steer_key_of(Steer steer, size_t rank) {
    return steer_keys[steer][rank];
}

Steer steer_of_key(int key) {
    for (Steer steer = 0; steer < STEER_COUNT; steer++) {
        if (command_has_key(&(Command){.keys = {steer_keys[steer][0], steer_keys[steer][1]}},
                            is_digit(key) ? '0' : key)) {
            return steer;
        }
    }
    return STEER_NONE;
}

static const Keymap number_keys = {
    .guides = {
        {{STEER_DIGIT, STEER_RUB_OUT}, NULL, N_("type the number")},
        {{STEER_CONFIRM}, NC_("key bar", "answer"), N_("give that answer")},
    }};
static const Keymap choice_keys = {
    .guides = {
        {{STEER_LEFT, STEER_RIGHT}, NC_("key bar", "choose"), N_("choose a button")},
        {{STEER_CONFIRM}, NC_("key bar", "select"), N_("press it")},
    }};

static const Keymap list_keys = {
    .guides = {
        {{STEER_UP, STEER_DOWN}, NC_("key bar", "choose"), N_("choose an entry")},
        {{STEER_CONFIRM}, NC_("key bar", "open"), N_("open it")},
    }};

static const Keymap form_keys = {
    .guides = {
        {{STEER_UP, STEER_DOWN}, NC_("key bar", "field"), N_("choose a field")},
        {{STEER_LEFT, STEER_RIGHT}, NC_("key bar", "change"), N_("change it")},
        {{STEER_CONFIRM}, NC_("key bar", "select"), N_("accept the form")},
    }};
static const Keymap help_keys = {.guides = {
                                     {{STEER_UP, STEER_DOWN}, NC_("key bar", "choose"), ""},
                                     {{STEER_CONFIRM}, NC_("key bar", "run"), ""},
                                 }};
static const Keymap no_keys;

const Keymap *keymap_of(const Scene *scene) {
    static const Keymap *const by_kind[] = {[SCENE_MENU] = &list_keys,
                                            [SCENE_LIST] = &list_keys,
                                            [SCENE_FORM] = &form_keys,
                                            [SCENE_EDITOR] = &form_keys,
                                            [SCENE_HELP] = &help_keys};
    static const Keymap *const by_question[] = {[ASK_NOTHING] = &no_keys,
                                                [ASK_WATCH] = &no_keys,
                                                [ASK_NUMBER] = &number_keys,
                                                [ASK_CHOICE] = &choice_keys};
    if (scene_asks_own(scene)) {
        return scene->presenter->keys != NULL ? scene->presenter->keys : &no_keys;
    }
    if (scene->kind != SCENE_BOARD) {
        return by_kind[scene->kind];
    }
    return board_is_turn(&scene->board) ? &rules_look(match_rules(scene->board.match))->keys
                                        : by_question[scene->board.question.ask];
}

bool keymap_applies(const Scene *scene, const Guide *guide) {
    const Steer first = guide->steers[0];
    return !(first == STEER_UP || first == STEER_HOME || first == STEER_PAGE_UP) ||
           !board_is_turn(&scene->board) || !notation_is_lone(scene->board.analysis.board);
}

static bool is_guided(const Scene *scene, Steer steer) {
    for (const Guide *guide = keymap_of(scene)->guides; guide->help != NULL; guide++) {
        for (size_t i = 0; i < GUIDE_STEERS && guide->steers[i] != STEER_NONE; i++) {
            if (guide->steers[i] == steer) {
                return true;
            }
        }
    }
    return false;
}

/* Editing a text field. The caret is counted from the end, where it usually is. */

enum { FIELD_MAX_BYTES = PASTE_MAX_BYTES };

static const Text *field_of(const Scene *scene) {
    return &scene_selected(scene)->value;
}

static size_t caret_of(const Scene *scene) {
    return field_of(scene)->length - min_size(scene->view.caret_from_end, field_of(scene)->length);
}

static void replace(App *app, size_t from, size_t to, const char *insertion) {
    Scene *scene = app_scene(app);
    const char *text = text_str(field_of(scene));
    const char *edited = phrase("%s%s%s", phrase_of(text, from), insertion, text + to);
    if (strlen(edited) <= FIELD_MAX_BYTES) {
        scene->view.caret_from_end = field_of(scene)->length - to;
        scene->view.scrolled_away = false;
        scene->view.has_caret = true;
        dispatch(app, &(Action){.command = &command_edit, .text = edited});
    } else {
        app_notify(app, phrase(_("That is too long: a field holds %d bytes."), FIELD_MAX_BYTES));
    }
}

/* Line ends and other control characters become spaces. So does the '#' of a comment on a board,
 * which on one line would hide all that follows it. */
static void add_as_one_line(Text *out, const char *text, bool board) {
    while (*text != '\0') {
        const Rune rune = utf8_decode(text);
        const bool blank = utf8_is_control(rune.code) || (board && rune.code == '#');
        text_add_bytes(out, blank ? " " : text, blank ? 1 : rune.size);
        text += rune.size;
    }
}

/* Titles and comments end with their lines, so pasted lines are read before they are joined. */
static bool add_as_board(Text *out, const char *text) {
    NumberList board = {0};
    const bool read = notation_parse_board(&board, text, NULL);
    for (size_t i = 0; read && i < board.count; i++) {
        text_addf(out, "%s ", digits(board.values[i]));
    }
    list_finish(&board);
    return read;
}

static void insert_text(App *app, const char *text) {
    const Scene *scene = app_scene(app);
    const bool board_lines = scene_selected(scene)->takes_board && strpbrk(text, "\r\n") != NULL &&
                             strlen(text) <= PASTE_MAX_BYTES;
    Text clean = {0};
    if (!board_lines || !add_as_board(&clean, text)) {
        add_as_one_line(&clean, text, board_lines);
    }
    /* A space is the start of something more. */
    const bool is_whole = !scene->view.has_caret && *text != ' ';
    replace(app, is_whole ? 0 : caret_of(scene), caret_of(scene), phrase_take(&clean));
}

bool steer_is_text(const Scene *scene, int key) {
    if (!scene_is_typing(scene)) {
        return false;
    }
    const Item *item = scene_selected(scene);
    const Command *command = item->takes_figures ? scene_find_command(scene, key) : NULL;
    if (command != NULL && command->takes == TAKES_PLACE) {
        return !item->takes_board;
    }
    return command == NULL && !(item->has_examples && (key == PRESS_LEFT || key == PRESS_RIGHT));
}

/* Selects the field that holds the board, and grows or shrinks the number at its caret. */
static void resize_number(App *app, const Command *command) {
    Scene *scene = app_scene(app);
    while (!scene_selected(scene)->takes_board) {
        scene->list.selected = (scene->list.selected + 1) % scene->list.count;
    }
    const char *text = text_str(field_of(scene));
    size_t place = 0;
    for (size_t at = 0; at <= caret_of(scene); at++) {
        place += is_digit(text[at]) && (at == 0 || !is_digit(text[at - 1])) ? 1 : 0;
    }
    scene->view.has_caret = true;
    dispatch(app, &(Action){.command = command, .text = digits(max_u64(place, 1))});
}

/* Edits the selected text field. False for a key that is not about text. */
static bool edit_text(App *app, int key) {
    Scene *scene = app_scene(app);
    const char *text = text_str(field_of(scene));
    const size_t length = field_of(scene)->length;
    const size_t caret = caret_of(scene);
    const size_t before = utf8_previous(text, caret);
    const size_t after = caret < length ? caret + utf8_decode(text + caret).size : caret;
    char typed[UTF8_MAX_BYTES + 1] = {0};
    if (key == PRESS_LEFT || key == PRESS_RIGHT) {
        scene->view.caret_from_end = length - (key == PRESS_LEFT ? before : after);
    } else if (key == PRESS_HOME || key == PRESS_END) {
        scene->view.caret_from_end = key == PRESS_HOME ? length : 0;
    } else if (key == PRESS_BACKSPACE || key == PRESS_CLEAR_LINE) {
        replace(app, key == PRESS_BACKSPACE ? before : 0, caret, "");
    } else if (key == PRESS_DELETE) {
        replace(app, caret, after, "");
    } else if (key < PRESS_UP) {
        utf8_encode((uint32_t)key, typed);
        insert_text(app, typed);
    } else {
        return false;
    }
    scene->view.has_caret = true;
    return true;
}

/* Keys as movements of the cursor. What they mean depends on how the board is drawn. */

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

/* Moves the mark on a board, or types its amount. */
static void steer_mark(Scene *scene, const Frame *frame, Steer steer, int key) {
    const StyleRow *style = style_of(&scene->board);
    steer = style->interpret != NULL ? style->interpret(steer) : steer;
    const bool is_arrow =
        steer == STEER_LEFT || steer == STEER_RIGHT || steer == STEER_UP || steer == STEER_DOWN;
    if (steer == STEER_DIGIT || steer == STEER_RUB_OUT) {
        steer_type(&scene->view, steer, key);
        cursor_follow_typed(scene, style->numbered);
    } else if (style->step != NULL && is_arrow) {
        board_put_cursor(scene, style->step(frame, board_mark(&scene->board), steer));
    } else if (steer == STEER_MORE || steer == STEER_FEWER) {
        cursor_nudge(scene, steer == STEER_MORE ? NUDGE_MORE : NUDGE_FEWER);
    } else if (steer == STEER_SPLIT) {
        if (is_guided(scene, steer)) {
            cursor_toggle_split(scene);
        }
    } else if (steer == STEER_ALL) {
        cursor_nudge(scene, NUDGE_MOST);
    } else if (steer != STEER_NONE && steer != STEER_READ_ON) {
        cursor_travel(scene, places_of(&scene->board, frame, steer));
    }
}

/* Keys on lists, forms, buttons and the help page. */

enum { WHEEL_ROWS = 3 };

void steer_scroll(Scene *scene, const Frame *frame, int rows) {
    scene->view.scroll = clamp_int(frame->scroll + rows, 0, frame->most_scroll);
    scene->view.scrolled_away = true;
}

int steer_travel(Steer steer, int page, int count) {
    const int travels[STEER_COUNT] = {
        [STEER_UP] = -1,     [STEER_DOWN] = 1,        [STEER_HOME] = -count,
        [STEER_END] = count, [STEER_PAGE_UP] = -page, [STEER_PAGE_DOWN] = page,
    };
    return travels[steer];
}

/* Moves the selection among a list's entries or a board's buttons, and never onto a heading. */
static void select_by(Scene *scene, int travel, bool wraps) {
    const bool is_list = scene->kind != SCENE_BOARD;
    const size_t count = is_list ? scene->list.count : scene->board.question.choice_count;
    size_t *selected = is_list ? &scene->list.selected : &scene->board.question.selected;
    const int next = *selected == NO_INDEX ? max_int(travel, 0) : (int)*selected + travel;
    *selected =
        (size_t)(wraps ? (next + (int)count) % (int)count : clamp_int(next, 0, (int)count - 1));
    if (is_list && scene_selected(scene)->kind == ITEM_HEADING) {
        const bool backward = travel < 0 && (wraps || *selected > 0);
        *selected = (*selected + (backward ? count - 1 : 1)) % count;
    }
    scene->view.scrolled_away = false;
    scene->view.caret_from_end = 0;
    scene->view.has_caret = false;
}

static void steer_items(App *app, const Frame *frame, Steer steer, int key) {
    Scene *scene = app_scene(app);
    const int count = (int)scene->list.count;
    steer = steer == STEER_READ_ON ? STEER_DOWN : steer;
    text_clear(&scene->refusal);
    if (scene_can_step(scene) && (steer == STEER_LEFT || steer == STEER_RIGHT || key == ' ')) {
        scene->view.has_caret = false;
        dispatch(app, &(Action){.command = &command_cycle, .step = steer == STEER_LEFT ? -1 : 1});
    } else if (steer == STEER_CONFIRM) {
        dispatch_command(app, &command_pick);
    } else if (scene->kind == SCENE_GALLERY && (steer == STEER_LEFT || steer == STEER_RIGHT)) {
        select_by(scene, steer == STEER_LEFT ? -1 : 1, true);
    } else if (scene->kind == SCENE_EDITOR &&
               (steer == STEER_PAGE_UP || steer == STEER_PAGE_DOWN)) {
        steer_scroll(scene, frame, steer_travel(steer, frame->page, 0)); /* the board */
    } else if (frame->columns > 1) {
        select_by(scene, steer_travel(steer, 1, count) * frame->columns, false);
    } else if (steer_travel(steer, 1, count) != 0) {
        select_by(scene, steer_travel(steer, frame->page, count),
                  steer == STEER_UP || steer == STEER_DOWN);
    }
}

static void steer_choices(App *app, Steer steer) {
    Scene *scene = app_scene(app);
    text_clear(&scene->refusal);
    if (steer == STEER_CONFIRM && scene->board.question.selected == NO_INDEX) {
        text_add(&scene->refusal, _("Choose one first."));
    } else if (steer == STEER_CONFIRM) {
        dispatch_command(app,
                         scene_question(scene)->choices[scene->board.question.selected].command);
    } else if (steer == STEER_LEFT || steer == STEER_UP) {
        select_by(scene, -1, true);
    } else if (steer == STEER_RIGHT || steer == STEER_DOWN || steer == STEER_READ_ON) {
        select_by(scene, 1, true);
    }
}

static void play_mark(App *app) {
    Scene *scene = app_scene(app);
    if (board_is_unmarked(&scene->board)) {
        text_set(&scene->refusal, _("Mark a move first, and then press Enter."));
        return;
    }
    scene->view.typed[0] = '\0'; /* so that after a refusal the next digit starts afresh */
    dispatch(app, &(Action){.command = &command_move, .move = scene->board.question.cursor});
}

static void steer_number(App *app, Steer steer, int key) {
    Scene *scene = app_scene(app);
    text_clear(&scene->refusal);
    if (steer != STEER_CONFIRM || (key == ' ' && scene->board.question.wants_groups)) {
        steer_type(&scene->view, steer, key);
    } else if (scene->view.typed[0] == '\0') {
        text_add(&scene->refusal, _("Type a number first."));
    } else {
        dispatch(app, &(Action){.command = &command_answer,
                                .number = strtoull(scene->view.typed, NULL, 10)});
    }
}

static void steer_board(App *app, const Frame *frame, Steer steer, int key) {
    Scene *scene = app_scene(app);
    const bool pages = steer == STEER_PAGE_UP || steer == STEER_PAGE_DOWN;
    if (scene_question(scene)->ask == ASK_MOVE && steer == STEER_CONFIRM) {
        play_mark(app);
    } else if (scene_question(scene)->ask == ASK_MOVE) {
        text_clear(&scene->refusal);
        steer_mark(scene, frame, steer, key);
    } else if (scene_asks_own(scene)) {
        scene->presenter->steer(app, frame, steer, key);
    } else if (pages) {
        steer_scroll(scene, frame, steer_travel(steer, frame->page, 0));
    } else if (scene_question(scene)->ask == ASK_CHOICE) {
        steer_choices(app, steer);
    } else if (scene_question(scene)->ask == ASK_NUMBER) {
        steer_number(app, steer, key);
    }
}

bool steer_moves_on(const Scene *scene, int key) {
    if (scene_is_typing(scene)) {
        return key == PRESS_ENTER;
    }
    const Command *command = scene_find_command(scene, key);
    const bool has_buttons = scene->kind != SCENE_BOARD || scene_question(scene)->ask == ASK_CHOICE;
    return (has_buttons && scene_has_choice(scene, command)) ||
           (command != NULL && command->begins_anew) ||
           (has_buttons && steer_of_key(key) == STEER_CONFIRM);
}

/* Returns the key of the selected command, or 0. One that is scrolled out of sight is not run. */
static int leave_page(App *app, const Frame *frame) {
    int key = 0;
    for (size_t i = 0; i < frame->hit_count; i++) {
        const Hit *hit = &frame->hits[i];
        key = hit->kind == HIT_HELP_KEY && hit->index == app_scene(app)->list.selected ? hit->key
                                                                                       : key;
    }
    dispatch_command(app, &command_back);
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
    steer_scroll(scene, frame, step);
}

static void steer_page(Scene *scene, const Frame *frame, Steer steer) {
    if (steer == STEER_UP || steer == STEER_LEFT) {
        step_through_page(scene, frame, -1);
    } else if (steer == STEER_DOWN || steer == STEER_RIGHT) {
        step_through_page(scene, frame, 1);
    } else {
        steer_scroll(scene, frame, steer_travel(steer, frame->page, frame->most_scroll));
    }
}

/* Whether a character has no use on this screen, as most have on a foreign keyboard layout. */
static bool is_idle(const Scene *scene, int key) {
    const Steer steer = steer_of_key(key);
    const bool separates = scene_question(scene)->wants_groups && (key == '+' || key == ',');
    return key >= ' ' && key < PRESS_UP && !separates && !scene_is_typing(scene) &&
           scene_find_command(scene, key) == NULL && steer != STEER_UP && steer != STEER_DOWN &&
           steer != STEER_CONFIRM && !is_guided(scene, steer);
}

/* Where Enter only goes on, it goes through the words first. */
static bool reads_on(const Scene *scene, const Frame *frame, Steer steer) {
    const Question *question = scene_question(scene);
    const bool only_goes_on =
        steer == STEER_CONFIRM && question->only_paces && question->choice_count == 1;
    return only_goes_on ? scene->view.note_page + 1 < frame->note_pages
                        : steer == STEER_READ_ON && frame->note_pages > 1;
}

static void obey_key(App *app, const Frame *frame, int key) {
    Scene *scene = app_scene(app);
    const Command *command = scene_find_command(scene, key);
    const Steer steer = steer_of_key(key);
    if (command == &command_back && scene->view.typed[0] != '\0') { /* Esc first drops the digits */
        scene->view.typed[1] = '\0';
        steer_board(app, frame, STEER_RUB_OUT, key);
    } else if (command != NULL && command->takes == TAKES_PLACE) {
        resize_number(app, command);
    } else if (command != NULL) {
        dispatch_command(app, command);
    } else if (reads_on(scene, frame, steer)) {
        scene->view.note_page = (scene->view.note_page + 1) % frame->note_pages;
    } else if (scene->kind == SCENE_BOARD) {
        steer_board(app, frame, steer, key);
    } else if (scene->kind == SCENE_HELP) {
        steer_page(scene, frame, steer);
    } else if (scene->list.count > 0) {
        steer_items(app, frame, steer, key);
    }
}

static void steer_key(App *app, const Frame *frame, int key) {
    const Scene *scene = app_scene(app);
    if (scene->kind == SCENE_HELP && steer_of_key(key) == STEER_CONFIRM) {
        key = leave_page(app, frame);
    } else if (steer_is_text(scene, key) && edit_text(app, key)) {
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
    board_put_cursor(scene, move);
}

static void click_item(App *app, const Hit *hit) {
    Scene *scene = app_scene(app);
    select_by(scene, (int)hit->index - (int)scene->list.selected, false);
    if (hit->kind == HIT_CYCLE) {
        dispatch(app, &(Action){.command = &command_cycle, .step = hit->step});
    } else if (scene->list.items[hit->index].kind == ITEM_ENTRY) {
        dispatch_command(app, &command_pick);
    }
}

static void steer_click(App *app, const Frame *frame, const Hit *hit) {
    switch (hit->kind) {
    case HIT_KEY:
        steer_key(app, frame, hit->key);
        break;
    case HIT_HELP_KEY:
        dispatch_command(app, &command_back);
        obey_key(app, frame, hit->key);
        break;
    case HIT_MOVE:
        click_move(app, frame, hit->move);
        break;
    case HIT_COMMAND:
        dispatch(app, &(Action){.command = hit->command, .index = hit->index});
        break;
    default:
        click_item(app, hit);
    }
}

/* A terminal that does not announce pastes sends them as keys. Their words give them away. */
static bool is_pasted(const Scene *scene, const Event *event) {
    return event->in_gibberish && scene->kind == SCENE_BOARD &&
           steer_of_key(event->key) == STEER_CONFIRM;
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
        steer_scroll(scene, frame, event->step * min_int(WHEEL_ROWS, frame->page));
    } else if (event->kind == EVENT_PASTE && scene_is_typing(scene)) {
        insert_text(app, event->text);
    }
}
