/* What the steering keys do, for the key bar and the help page. A board's are with its style. */
#include "base/language.h"
#include "ui/boards/styles.h"
#include "ui/steering/steer.h"

static const Keymap number_keys = {
    .guides = {
        {{REQUEST_DIGIT, REQUEST_RUB_OUT}, NULL, N_("type the number")},
        {{REQUEST_CONFIRM}, NC_("key bar", "answer"), N_("give that answer")},
    }};
static const Keymap choice_keys = {
    .guides = {
        {{REQUEST_LEFT, REQUEST_RIGHT}, NC_("key bar", "choose"), N_("choose a button")},
        {{REQUEST_CONFIRM}, NC_("key bar", "select"), N_("press it")},
    }};
static const Keymap note_keys = {
    .guides = {
        {{REQUEST_LEFT, REQUEST_RIGHT}, NC_("key bar", "size"), N_("choose a size")},
        {{REQUEST_DIGIT}, NULL, N_("write down its worth")},
        {{REQUEST_RUB_OUT}, NULL, N_("rub out the note")},
        {{REQUEST_UP, REQUEST_DOWN}, NULL, N_("scroll its moves")},
        {{REQUEST_CONFIRM}, NC_("key bar", "try it"), N_("practise on that size")},
    }};

static const Keymap size_keys = {
    .guides = {
        {{REQUEST_LEFT, REQUEST_UP, REQUEST_DOWN, REQUEST_RIGHT},
         NC_("key bar", "size"),
         N_("choose a size")},
        {{REQUEST_DIGIT, REQUEST_RUB_OUT}, NULL, N_("type a size")},
        {{REQUEST_CONFIRM}, NC_("key bar", "mark"), N_("mark it, or unmark it")},
    }};

static const Keymap list_keys = {
    .guides = {
        {{REQUEST_UP, REQUEST_DOWN}, NC_("key bar", "choose"), N_("choose an entry")},
        {{REQUEST_CONFIRM}, NC_("key bar", "open"), N_("open it")},
    }};
static const Keymap gallery_keys = {
    .guides = {
        {{REQUEST_LEFT, REQUEST_UP, REQUEST_DOWN, REQUEST_RIGHT},
         NC_("key bar", "choose"),
         N_("choose a rival")},
        {{REQUEST_CONFIRM}, NC_("key bar", "challenge"), N_("play the best of three")},
    }};

static const Keymap form_keys = {
    .guides = {
        {{REQUEST_UP, REQUEST_DOWN}, NC_("key bar", "field"), N_("choose a field")},
        {{REQUEST_LEFT, REQUEST_RIGHT}, NC_("key bar", "change"), N_("change it")},
        {{REQUEST_CONFIRM}, NC_("key bar", "select"), N_("accept the form")},
    }};
static const Keymap help_keys = {.guides = {
                                     {{REQUEST_UP, REQUEST_DOWN}, NC_("key bar", "choose"), ""},
                                     {{REQUEST_CONFIRM}, NC_("key bar", "run"), ""},
                                 }};
static const Keymap no_keys;

const Keymap *keymap_of(const Scene *scene) {
    static const Keymap *const by_kind[] = {
        [SCENE_MENU] = &list_keys, [SCENE_LIST] = &list_keys,   [SCENE_GALLERY] = &gallery_keys,
        [SCENE_FORM] = &form_keys, [SCENE_EDITOR] = &form_keys, [SCENE_HELP] = &help_keys};
    static const Keymap *const by_question[] = {[ASK_NOTHING] = &no_keys,

                                                [ASK_NUMBER] = &number_keys,
                                                [ASK_CHOICE] = &choice_keys,
                                                [ASK_NOTE] = &note_keys,
                                                [ASK_SIZES] = &size_keys};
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
