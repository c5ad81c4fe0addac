/* What the steering keys do, for the key bar and the help page. A board's are with its style. */
#include "ui/boards/styles.h"
#include "ui/steering/steer.h"

static const Guide number_guides[] = {
    {{REQUEST_DIGIT, REQUEST_RUB_OUT}, NULL, "type the number"},
    {{REQUEST_CONFIRM}, "answer", "give that answer"},
    {{REQUEST_NONE}, NULL, NULL},
};

static const Guide choice_guides[] = {
    {{REQUEST_LEFT, REQUEST_RIGHT}, "choose", "choose a button"},
    {{REQUEST_CONFIRM}, "select", "press it"},
    {{REQUEST_NONE}, NULL, NULL},
};

static const Guide map_guides[] = {
    {{REQUEST_LEFT, REQUEST_UP, REQUEST_DOWN, REQUEST_RIGHT}, "choose", "choose a cell"},
    {{REQUEST_CONFIRM}, "board", "see that board"},
    {{REQUEST_NONE}, NULL, NULL},
};

static const Guide list_guides[] = {
    {{REQUEST_UP, REQUEST_DOWN}, "choose", "choose an entry"},
    {{REQUEST_CONFIRM}, "open", "open it"},
    {{REQUEST_NONE}, NULL, NULL},
};

static const Guide form_guides[] = {
    {{REQUEST_UP, REQUEST_DOWN}, "field", "choose a field"},
    {{REQUEST_LEFT, REQUEST_RIGHT}, "change", "change it"},
    {{REQUEST_CONFIRM}, "select", "accept the form"},
    {{REQUEST_NONE}, NULL, NULL},
};

static const Guide page_guides[] = {
    {{REQUEST_UP, REQUEST_DOWN}, "scroll", "scroll the page"},
    {{REQUEST_NONE}, NULL, NULL},
};

static const Guide help_guides[] = {
    {{REQUEST_UP, REQUEST_DOWN}, "choose", ""},
    {{REQUEST_CONFIRM}, "run", ""},
    {{REQUEST_NONE}, NULL, NULL},
};

Keymap keymap_of(const Scene *scene) {
    static const Guide no_guides[1];
    static const Guide *const by_kind[] = {
        [SCENE_BOARD] = no_guides,  [SCENE_MENU] = list_guides, [SCENE_LIST] = list_guides,
        [SCENE_FORM] = form_guides, [SCENE_PAGE] = page_guides, [SCENE_HELP] = help_guides};
    switch (scene_question(scene)->ask) {
    case ASK_MOVE:
    case ASK_WAIT:
        return style_of(&scene->board)->keymap;
    case ASK_NUMBER:
        return (Keymap){.guides = number_guides};
    case ASK_CELL:
        return (Keymap){.guides = map_guides};
    case ASK_CHOICE:
        return (Keymap){.guides = choice_guides};
    default:
        return (Keymap){.guides = by_kind[scene->kind]};
    }
}

bool keymap_guides(Keymap keymap, Request request) {
    for (const Guide *guide = keymap.guides; guide->help != NULL; guide++) {
        for (size_t i = 0; i < GUIDE_REQUESTS && guide->requests[i] != REQUEST_NONE; i++) {
            if (guide->requests[i] == request) {
                return true;
            }
        }
    }
    return false;
}
