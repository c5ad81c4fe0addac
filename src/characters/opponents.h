/* Who may sit in seat two: a person, a level of the computer, or a rival. */
#pragma once

#include "base/lookup.h"
#include "state/match.h"

/* By the name that seating_opponent gives, in any case. */
bool opponents_choose(Seating *seating, const char *name, Error *error);

/* Fails for a rival under rules that are not its own, or seats that do not suit the contest. */
bool opponents_check_rules(const Seating *seating, const Rules *rules, Error *error);

/* Goes round the levels, and then the rivals with these rules that have been beaten. */
void opponents_seat_next(Seating *seating, const Rules *rules, const StringSet *stars);

/* Seats that rival, unless it is NULL or these are not its rules. */
void opponents_seat_if_suited(Seating *seating, const Character *character, const Rules *rules);
