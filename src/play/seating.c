#include "play/seating.h"

#include <string.h>
#include <strings.h>

Seating seating_default(Game game) {
    static const Level opponents[GAME_COUNT] = {
        [GAME_NIM] = LEVEL_PERFECT,
        [GAME_CHALKBOARD] = LEVEL_HUMAN,
    };
    return (Seating){.rules = {.game = game}, .opponent = opponents[game]};
}

const char *seating_usual_name(Level opponent, Seat seat) {
    static const char *const hot_seat[SEAT_COUNT] = {"Radha", "Bob"};
    static const char *const solo[SEAT_COUNT] = {"You", "Computer"};
    return opponent == LEVEL_HUMAN ? hot_seat[seat] : solo[seat];
}

const char *seating_name(const Seating *seating, Seat seat) {
    const char *name = seating->names[seat];
    return *name != '\0' ? name : seating_usual_name(seating->opponent, seat);
}

bool seating_set_name(Seating *seating, Seat seat, const char *name, Text *error) {
    if (!text_check_printable(name, error)) {
        return false;
    }
    if (strlen(name) > NAME_MAX_BYTES) {
        return text_fail(error, "%s is too long; the limit is %d bytes", quoted(name),
                         NAME_MAX_BYTES);
    }
    Text squeezed = {0};
    text_add_squeezed(&squeezed, name);
    memcpy(seating->names[seat], text_str(&squeezed), squeezed.length + 1);
    text_finish(&squeezed);
    return true;
}

bool seating_check_names(const Seating *seating, Text *error) {
    const char *name = seating_name(seating, SEAT_TWO);
    return strcasecmp(seating_name(seating, SEAT_ONE), name) != 0 ||
           text_fail(error, "both players are called %s; use different names", quoted(name));
}
