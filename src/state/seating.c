#include "state/seating.h"

#include <string.h>
#include <strings.h>

#include "base/fields.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/number.h"

const char *const level_names[LEVEL_COUNT] = {NC_("level", "human"), NC_("level", "easy"),
                                              NC_("level", "medium"), NC_("level", "perfect")};
const char *const lamp_names[LAMPS_COUNT] = {"all", "board", "none"};

const char *seating_opponent(const Seating *seating) {
    return seating->character != NULL ? seating->character->id : level_names[seating->opponent];
}

const char *seating_usual_name(const Seating *seating, Seat seat) {
    static const char *const hot_seat[SEAT_COUNT] = {
        /* TRANSLATORS: Two friends who have given no names. Any two short ones will do. */
        NC_("name", "Radha"), NC_("name", "Bob")};
    static const char *const solo[SEAT_COUNT] = {
        /* TRANSLATORS: The name of someone who plays the computer, and the computer's. */
        NC_("name", "You"), NC_("name", "Computer")};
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
        return error_set(error, _("%1$s is too long; the limit is %2$d bytes"), quoted(name),
                         NAME_MAX_BYTES);
    }
    name = squeezed(name);
    memcpy(seating->names[seat], name, strlen(name) + 1);
    return true;
}

static bool refuse_shared_name(const Seating *seating, Error *error) {
    return error_set(error, _("both players are called %s; use different names"),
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

static bool read_count(const char *text, uint64_t most, uint64_t *count) {
    return number_read(text, most, count, NULL) && *count > 0;
}

bool seating_set_rounds(Seating *seating, const char *text, Error *error) {
    return read_count(text, MOST_ROUNDS, &seating->rounds) ||
           error_set(error, _("%1$s is not a whole number of rounds from 1 to %2$d"), quoted(text),
                     MOST_ROUNDS);
}

bool seating_set_clock(Seating *seating, const char *text, Error *error) {
    return read_count(text, MOST_CLOCK_SECONDS, &seating->clock_seconds) ||
           error_set(error, _("%1$s is not a whole number of seconds from 1 to %2$d"), quoted(text),
                     MOST_CLOCK_SECONDS);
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
           error_set(error, _("%s names more than two seats"), quoted(text));
}
