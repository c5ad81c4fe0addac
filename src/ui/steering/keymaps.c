/* What the steering keys do, for the key bar and the help page. A board's are with its style. */
#include "ui/boards/styles.h"
#include "ui/steering/steer.h"

static const Keymap number_keys = {.guides = {
                                       {{REQUEST_DIGIT, REQUEST_RUB_OUT}, NULL, "type the number"},
                                       {{REQUEST_CONFIRM}, "answer", "give that answer"},
                                   }};
static const Keymap choice_keys = {.guides = {
                                       {{REQUEST_LEFT, REQUEST_RIGHT}, "choose", "choose a button"},
                                       {{REQUEST_CONFIRM}, "select", "press it"},
                                   }};
static const Keymap map_keys = {
    .guides = {
        {{REQUEST_LEFT, REQUEST_UP, REQUEST_DOWN, REQUEST_RIGHT}, "choose", "choose a cell"},
        {{REQUEST_CONFIRM}, "board", "see that board"},
    }};
static const Keymap note_keys = {.guides = {
                                     {{REQUEST_LEFT, REQUEST_RIGHT}, "size", "choose a size"},
                                     {{REQUEST_DIGIT}, NULL, "write down its worth"},
                                     {{REQUEST_RUB_OUT}, NULL, "rub out the note"},
                                     {{REQUEST_UP, REQUEST_DOWN}, NULL, "scroll its moves"},
                                     {{REQUEST_CONFIRM}, "try it", "practise on that size"},
                                 }};

static const Keymap size_keys = {
    .guides = {
        {{REQUEST_LEFT, REQUEST_UP, REQUEST_DOWN, REQUEST_RIGHT}, "size", "choose a size"},
        {{REQUEST_DIGIT, REQUEST_RUB_OUT}, NULL, "type a size"},
        {{REQUEST_CONFIRM}, "mark", "mark it, or unmark it"},
    }};

static const Keymap list_keys = {.guides = {
                                     {{REQUEST_UP, REQUEST_DOWN}, "choose", "choose an entry"},
                                     {{REQUEST_CONFIRM}, "open", "open it"},
                                 }};
static const Keymap gallery_keys = {
    .guides = {
        {{REQUEST_LEFT, REQUEST_UP, REQUEST_DOWN, REQUEST_RIGHT}, "choose", "choose a rival"},
        {{REQUEST_CONFIRM}, "challenge", "play the best of three"},
    }};

static const Keymap form_keys = {.guides = {
                                     {{REQUEST_UP, REQUEST_DOWN}, "field", "choose a field"},
                                     {{REQUEST_LEFT, REQUEST_RIGHT}, "change", "change it"},
                                     {{REQUEST_CONFIRM}, "select", "accept the form"},
                                 }};
static const Keymap page_keys = {.guides = {
                                     {{REQUEST_UP, REQUEST_DOWN}, "scroll", "scroll the page"},
                                 }};
static const Keymap help_keys = {.guides = {
                                     {{REQUEST_UP, REQUEST_DOWN}, "choose", ""},
                                     {{REQUEST_CONFIRM}, "run", ""},
                                 }};
static const Keymap no_keys;

const Keymap *keymap_of(const Scene *scene) {
    static const Keymap *const by_kind[] = {
        [SCENE_MENU] = &list_keys, [SCENE_LIST] = &list_keys, [SCENE_GALLERY] = &gallery_keys,
        [SCENE_FORM] = &form_keys, [SCENE_PAGE] = &page_keys, [SCENE_HELP] = &help_keys};
    static const Keymap *const by_question[] = {
        [ASK_NOTHING] = &no_keys,

        [ASK_NUMBER] = &number_keys, [ASK_CHOICE] = &choice_keys, [ASK_CELL] = &map_keys,
        [ASK_NOTE] = &note_keys,     [ASK_SIZES] = &size_keys};
    if (scene->kind != SCENE_BOARD) {
        return by_kind[scene->kind];
    }
    return board_is_turn(&scene->board) ? style_of(&scene->board)->keymap
                                        : by_question[scene->board.question.ask];
}

bool keymap_guides(const Keymap *keymap, Request request) {
    for (const Guide *guide = keymap->guides; guide->help != NULL; guide++) {
        for (size_t i = 0; i < GUIDE_REQUESTS && guide->requests[i] != REQUEST_NONE; i++) {
            if (guide->requests[i] == request) {
                return true;
            }
        }
    }
    return false;
}
