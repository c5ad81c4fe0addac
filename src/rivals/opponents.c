#include "rivals/opponents.h"

#include <strings.h>

#include "base/fields.h"
#include "base/language.h"
#include "rivals/stars.h"

bool opponents_choose(Seating *seating, const char *name, Error *error) {
    int level = 0;
    if (fields_choose(name, level_names, LEVEL_COUNT, &level, error)) {
        seating->opponent = (Level)level;
        return true;
    }
    const bool is_sphinx = strcasecmp(name, rival_sphinx()->character.id) == 0;
    const Rival *rival = is_sphinx         ? rival_sphinx()
                         : is_digit(*name) ? NULL
                                           : rival_find(name, NULL);
    if (rival == NULL) {
        return error != NULL && error_set(error, _("%1$s, or a rival such as %2$s"), *error,
                                          rival_at(0)->character.id);
    }
    rival_seat(seating, rival);
    return true;
}

bool opponents_check_rules(const Seating *seating, const Rules *rules, Error *error) {
    if (seating->day != 0) {
        return (rival_of(seating) == rival_sphinx() && seating->contest == CONTEST_NONE &&
                seating->rounds == 0 && seating->clock_seconds == 0) ||
               error_set(error, _("a daily game is one game against the Sphinx, with no clock"));
    }
    if (seating->character != NULL && rival_of(seating) == rival_sphinx()) {
        return error_set(error, _("the Sphinx plays only the daily game; run 'nimsum daily'"));
    }
    return rival_of(seating) == NULL || rival_plays(rival_of(seating), rules, error);
}

void opponents_seat_if_suited(Seating *seating, const Character *character, const Rules *rules) {
    const Rival *rival = rival_of(&(Seating){.character = character});
    if (rival != NULL && rival != rival_sphinx() && rival_plays(rival, rules, NULL)) {
        rival_seat(seating, rival);
        rival_settle_names(seating);
    }
}

void opponents_seat_next(Seating *seating, const Rules *rules, const StringSet *stars) {
    if (seating->opponent != LEVEL_PERFECT) {
        seating->opponent = seating->opponent == LEVEL_EASY ? LEVEL_MEDIUM : LEVEL_PERFECT;
        return;
    }
    const Rival *next = stars_step_through_beaten(stars, rules, rival_of(seating), 1);
    if (seating_has_usual_name(seating, SEAT_TWO)) {
        *seating->names[SEAT_TWO] = '\0'; /* a resumed record spells it out */
    }
    seating->character = NULL;
    seating->opponent = LEVEL_EASY;
    if (next != NULL) {
        rival_seat(seating, next);
    }
    rival_settle_names(seating);
}
