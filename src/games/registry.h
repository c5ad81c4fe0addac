/* Every game. The menu, the form, the options, help and the records learn of them here. */
#pragma once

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
