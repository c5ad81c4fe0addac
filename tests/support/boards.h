/* Positions and matches written as text. */
#pragma once

#include "ai/opponent.h"
#include "base/random.h"
#include "games/registry.h"
#include "state/match.h"

Rules rules_from(const char *text);
Rules rules_of_nim(bool misere, uint64_t limit);

/* Each game in the registry, with its usual rules and with an example of each option. */
typedef struct {
    Rules rules[200];
    size_t count;
} RulesList;

RulesList rules_to_test(void);

/* board_from("nim, misere", "1 3 5") */
Position board_from(const char *rules, const char *numbers);
Position board_at_random(const char *rules, Random *random, size_t count, uint64_t least,
                         uint64_t largest);
Match match_on(const Position *position, Level opponent);

/* Whether the game takes these numbers for a board. */
bool rules_take(const Rules *rules, const char *numbers);

/* Those numbers if it does, and otherwise a board that the game deals itself. */
const char *numbers_for(const Rules *rules, const char *wanted);
