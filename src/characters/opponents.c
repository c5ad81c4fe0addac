#include "characters/opponents.h"

#include <strings.h>

#include "base/fields.h"
#include "base/language.h"
#include "characters/stars.h"

/* The contest that this character, and only it, is played in; or NULL. */
static const Contest *find_hosted(const char *id) {
    const Contest *contest = NULL;
    for (size_t i = 0; (contest = contest_at(i)) != NULL; i++) {
        if (contest->host != NULL && strcasecmp(id, contest->host()->id) == 0) {
            break;
        }
    }
    return contest;
}

bool opponents_choose(Seating *seating, const char *name, Error *error) {
    int level = 0;
    if (fields_choose(name, level_names, LEVEL_COUNT, &level, error)) {
        seating->opponent = (Level)level;
        return true;
    }
    const Contest *hosted = find_hosted(name);
    const Rival *rival = hosted != NULL    ? rival_of(&(Seating){.character = hosted->host()})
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
    const Contest *contest = seating->contest;
    const Contest *hosted = seating->character != NULL ? find_hosted(seating->character->id) : NULL;
    if (contest != NULL &&
        (seating->character == NULL || (contest->host != NULL && hosted != contest) ||
         seating->rounds > 0 || seating->clock_seconds > 0)) {
        return error_set(error, "%s", _(contest->refusal));
    }
    if (hosted != NULL) {
        return hosted == contest || error_set(error, "%s", _(hosted->hosts_only_this));
    }
    return rival_of(seating) == NULL || rival_plays(rival_of(seating), rules, error);
}

void opponents_seat_if_suited(Seating *seating, const Character *character, const Rules *rules) {
    const Rival *rival = rival_of(&(Seating){.character = character});
    if (rival != NULL && find_hosted(character->id) == NULL && rival_plays(rival, rules, NULL)) {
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
