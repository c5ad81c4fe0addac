/* A game is one constant, made in its folder under games/. Other code asks it to do things, and
 * never asks which game it is. docs/contributing.md says how to add one. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "state/controls.h"

/* Who sits in the second seat. */
typedef enum { LEVEL_HUMAN, LEVEL_EASY, LEVEL_MEDIUM, LEVEL_PERFECT, LEVEL_COUNT } Level;

/* A game, and the variant of it that is played. */
typedef struct {
    const struct Game *game;
    const void *options; /* which only that game can read; NULL for its usual ones */
} Rules;

/* Each part is declared by the layer that calls it. */
typedef struct Game {
    const char *name;
    BoardStyle style;
    Level usual_opponent;
    const struct GameRules *rules;   /* state/position.h */
    const struct Notation *notation; /* state/notation.h */
    const struct Strategy *strategy; /* ai/strategy.h */
    const struct Dealing *dealing;   /* ai/dealer.h */
    const struct Coach *coach;       /* coach/coach.h */
    const struct Words *words;       /* coach/coach.h */

    /* The rest may be left out. */
    const struct HeapRule *heap_rule; /* games/heap_game.h */
    const struct RuleOption *options; /* state/rule_option.h */
    size_t option_count;
    const char *command; /* of another game, if an option turns that into this */
    /* Stored `solved:` lines are keyed by these, in the games that have them. */
    uint64_t id;
    uint64_t (*hash)(const Rules *rules);
    BoardStyle (*style_for)(const Rules *rules); /* in place of `style` */
    bool starts_unmarked; /* one move can lose on the spot, so the cursor suggests none */
    bool has_lamps;       /* which show the XOR to each seat that wants them */
} Game;

/* The word that names it on the command line, and in a file's rules. */
static inline const char *game_command(const Game *game) {
    return game->command != NULL ? game->command : game->name;
}

static inline BoardStyle rules_style(const Rules *rules) {
    return rules->game->style_for != NULL ? rules->game->style_for(rules) : rules->game->style;
}
