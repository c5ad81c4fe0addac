/* Every game. The menu, the form, the options, help and the records learn of them here. */
#pragma once

#include "base/error.h"
#include "state/game.h"

#define GAME(folder) extern const Game folder##_game;
#include "games/registry.def"
#undef GAME

extern const Game *const registry_games[];
extern const size_t registry_count;

/* Letter case does not matter. NULL if there is none. */
const Game *registry_find(const char *name);

const char *const *registry_names(void);

/* Rules as files hold them: "nim, misere, max-take 3". */
bool registry_parse_rules(const char *string, Rules *rules, Error *error);
const char *registry_rules_text(const Rules *rules);

bool registry_parse_max_take(const char *string, uint64_t *max_take, Error *error);
