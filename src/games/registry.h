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
const Game *registry_find(const char *command);

const char *const *registry_names(void);

/* The names that are commands too. */
typedef struct {
    const char *const *names;
    size_t count;
} Commands;

Commands registry_commands(void);

/* Rules as files hold them: "nim, misere, max-take 3", or "nim, take 1 3 4". */
bool registry_parse_rules(const char *string, Rules *rules, Error *error);
const char *registry_rules_text(const Rules *rules);

bool registry_parse_max_take(const char *string, uint64_t *max_take, Error *error);

/* Makes Nim's rules those of the game with this take set. */
bool registry_parse_takes(const char *string, Rules *rules, Error *error);
