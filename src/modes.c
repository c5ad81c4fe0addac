/* The rows of modes.def, as the lists that the layers below ask for. */
#include "app/mode.h"

#define TOOL MODE
#define MODE(folder) extern const Mode folder##_mode;
#include "modes.def"
#undef MODE

#define MODE(folder) &folder##_mode,
static const Mode *const modes[] = {
#include "modes.def"
};

const Mode *mode_at(size_t index) {
    return index < COUNT_OF(modes) ? modes[index] : NULL;
}

const Verb *verb_at(size_t index) {
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        for (const Verb *const *verb = modes[i]->verbs; verb != NULL && *verb != NULL; verb++) {
            if (index-- == 0) {
                return *verb;
            }
        }
    }
    return NULL;
}

const Contest *contest_at(size_t index) {
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        for (const Contest *const *at = modes[i]->contests; at != NULL && *at != NULL; at++) {
            if (index-- == 0) {
                return *at;
            }
        }
    }
    return NULL;
}

const ProgressPart *progress_part_at(size_t index) {
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        if (modes[i]->progress != NULL && index-- == 0) {
            return modes[i]->progress;
        }
    }
    return NULL;
}
