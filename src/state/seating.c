#include "state/seating.h"

#include <string.h>
#include <strings.h>

#include "base/fields.h"
#include "base/letters.h"
#include "base/number.h"

const char *const level_names[LEVEL_COUNT] = {"human", "easy", "medium", "perfect"};
const char *const lamp_names[LAMPS_COUNT] = {"all", "board", "none"};

const char *seating_opponent(const Seating *seating) {
    return seating->character != NULL ? seating->character->id : level_names[seating->opponent];
}

const char *seating_usual_name(const Seating *seating, Seat seat) {
    static const char *const hot_seat[SEAT_COUNT] = {"Radha", "Bob"};
    static const char *const solo[SEAT_COUNT] = {"You", "Computer"};
    if (seat == SEAT_TWO && seating->character != NULL) {
        return seating->character->name;
    }
    return seating->opponent == LEVEL_HUMAN ? hot_seat[seat] : solo[seat];
}

const char *seating_name(const Seating *seating, Seat seat) {
    const char *name = seating->names[seat];
    return *name != '\0' ? name : seating_usual_name(seating, seat);
}

bool seating_has_usual_name(const Seating *seating, Seat seat) {
    return strcmp(seating_name(seating, seat), seating_usual_name(seating, seat)) == 0;
}

bool seating_set_name(Seating *seating, Seat seat, const char *name, Error *error) {
    if (!error_unless_printable(name, error)) {
        return false;
    }
    if (strlen(name) > NAME_MAX_BYTES) {
        return error_set(error, "%s is too long; the limit is %d bytes", quoted(name),
                         NAME_MAX_BYTES);
    }
    name = squeezed(name);
    memcpy(seating->names[seat], name, strlen(name) + 1);
    return true;
}

static bool refuse_shared_name(const Seating *seating, Error *error) {
    return error_set(error, "both players are called %s; use different names",
                     quoted(seating_name(seating, SEAT_TWO)));
}

bool seating_check_names(const Seating *seating, Error *error) {
    return !letters_match(seating_name(seating, SEAT_ONE), seating_name(seating, SEAT_TWO)) ||
           refuse_shared_name(seating, error);
}

bool seating_check_stored_names(const Seating *seating, Error *error) {
    return strcasecmp(seating_name(seating, SEAT_ONE), seating_name(seating, SEAT_TWO)) != 0 ||
           refuse_shared_name(seating, error);
}

static bool read_count(const char *text, int most, const char *unit, uint64_t *count,
                       Error *error) {
    return (number_read(text, (uint64_t)most, count, NULL) && *count > 0) ||
           error_set(error, "%s is not a whole number of %s from 1 to %d", quoted(text), unit,
                     most);
}

bool seating_set_rounds(Seating *seating, const char *text, Error *error) {
    return read_count(text, MOST_ROUNDS, "rounds", &seating->rounds, error);
}

bool seating_set_clock(Seating *seating, const char *text, Error *error) {
    return read_count(text, MOST_CLOCK_SECONDS, "seconds", &seating->clock_seconds, error);
}

bool seating_set_lamps(Seating *seating, const char *text, Error *error) {
    const char *rest = text;
    int choice = 0;
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        const Bytes word = text_next_word(&rest);
        if ((seat == SEAT_ONE || word.size > 0) &&
            !fields_choose(phrase_of(word.at, word.size), lamp_names, LAMPS_COUNT, &choice,
                           error)) {
            return false;
        }
        seating->lamps[seat] = (Lamps)choice;
    }
    return text_next_word(&rest).size == 0 ||
           error_set(error, "%s names more than two seats", quoted(text));
}
