#include "play/terms.h"

#include <string.h>
#include <strings.h>

Terms terms_default(Game game) {
    static const Level opponents[GAME_COUNT] = {
        [GAME_NIM] = LEVEL_PERFECT,
        [GAME_CHALKBOARD] = LEVEL_HUMAN,
    };
    return (Terms){.rules = {.game = game}, .opponent = opponents[game]};
}

const char *terms_usual_name(Level opponent, Seat seat) {
    static const char *const hot_seat[SEAT_COUNT] = {"Radha", "Bob"};
    static const char *const solo[SEAT_COUNT] = {"You", "Computer"};
    return opponent == LEVEL_HUMAN ? hot_seat[seat] : solo[seat];
}

const char *terms_name(const Terms *terms, Seat seat) {
    const char *name = terms->names[seat];
    return *name != '\0' ? name : terms_usual_name(terms->opponent, seat);
}

bool terms_set_name(Terms *terms, Seat seat, const char *name, Text *error) {
    if (!text_check_printable(name, error)) {
        return false;
    }
    if (strlen(name) > NAME_MAX_BYTES) {
        return text_fail(error, "%s is too long; the limit is %d bytes", quoted(name).s,
                         NAME_MAX_BYTES);
    }
    Text squeezed = {0};
    text_add_squeezed(&squeezed, name);
    memcpy(terms->names[seat], text_str(&squeezed), squeezed.length + 1);
    text_finish(&squeezed);
    return true;
}

bool terms_check_names(const Terms *terms, Text *error) {
    const char *name = terms_name(terms, SEAT_TWO);
    return strcasecmp(terms_name(terms, SEAT_ONE), name) != 0 ||
           text_fail(error, "both players are called %s; use different names", quoted(name).s);
}
