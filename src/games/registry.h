/* Every game. Free play, the options, help and the records learn of them here. */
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

enum { MOST_RULE_OPTIONS = 8 };

/* The options of all games, each name once. NULL past the last. */
const RuleOption *registry_option(size_t index);

/* The first game of the same command that has all these options, a bit for each; or NULL. */
const Game *registry_find_with(const Game *named, unsigned options);

/* For rules whose options have all been read. It refuses those that clash, and puts the rest in
 * their plainest form, so that one game has one name and one set of hints. */
bool rules_settle(Rules *rules, Error *error);

/* Reads what rule_text_of writes. */
bool rule_text_parse(const char *string, Rules *rules, Error *error);
