/* Editing a text field. The caret is counted from the end, where it usually is. */
#include <string.h>

#include "app/app.h"
#include "app/dispatch.h"
#include "base/language.h"
#include "base/utf8.h"
#include "state/notation.h"
#include "ui/steering/steer.h"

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

void steer_insert(App *app, const char *text) {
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

void steer_resize(App *app, const Command *command) {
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

bool steer_edit(App *app, int key) {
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
        steer_insert(app, typed);
    } else {
        return false;
    }
    scene->view.has_caret = true;
    return true;
}
