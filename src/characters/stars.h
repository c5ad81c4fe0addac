/* The three stars of each rival. A player's are a set of names, such as "hare unaided". */
#pragma once

#include "characters/rival.h"

typedef enum { STAR_WON, STAR_UNAIDED, STAR_SWINDLE, STAR_COUNT } Star;

const char *stars_name(const Rival *rival, Star star);
bool stars_has(const StringSet *stars, const Rival *rival, Star star);

/* These two have a bit for each star. */
unsigned stars_held(const StringSet *stars, const Rival *rival);
unsigned stars_earned(const Match *decided);

/* The first that has not been beaten, going round from the one at `from`; or NULL. */
const Rival *stars_next_rival(const StringSet *stars, size_t from);

/* Of those with these rules that have been beaten: the one after `from`, or with a step of -1 the
 * one before. NULL stands beyond either end. */
const Rival *stars_step_through_beaten(const StringSet *stars, const Rules *rules,
                                       const Rival *from, int step);

/* The last rival that needs this lesson's idea, if it has been beaten with no help; or NULL. */
const Rival *stars_proof_of(const StringSet *stars, const char *lesson);

/* "3 of 39"; and a rival's, as "★★☆" or for line mode as "2 of 3 stars". */
const char *stars_say_total(const StringSet *stars);
const char *stars_say_row(unsigned held, bool in_words);

/* What it takes to earn one. */
const char *stars_say_aim(const Rival *rival, Star star);
