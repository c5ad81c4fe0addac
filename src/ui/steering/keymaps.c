#include "ui/steering/keymaps.h"

#include "app/board.h"
#include "base/language.h"
#include "state/notation.h"
#include "ui/presenter.h"

static const int keys[STEER_COUNT][COMMAND_KEYS] = {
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
    return keys[steer][rank];
}

Steer steer_of_key(int key) {
    for (Steer steer = 0; steer < STEER_COUNT; steer++) {
        if (command_has_key(&(Command){.keys = {keys[steer][0], keys[steer][1]}},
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

bool keymap_guides(const Keymap *keymap, Steer steer) {
    for (const Guide *guide = keymap->guides; guide->help != NULL; guide++) {
        for (size_t i = 0; i < GUIDE_STEERS && guide->steers[i] != STEER_NONE; i++) {
            if (guide->steers[i] == steer) {
                return true;
            }
        }
    }
    return false;
}
