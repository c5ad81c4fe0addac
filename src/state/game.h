/* A game is one constant value, made in its folder under games/. Each part is declared by the layer
 * that calls it, and every field of every part must be filled. */
#pragma once

#include "base/util.h"

/* Who sits in the second seat. */
typedef enum { LEVEL_HUMAN, LEVEL_EASY, LEVEL_MEDIUM, LEVEL_PERFECT } Level;
enum { LEVEL_COUNT = 4 };

/* The pictures that ui/boards/ can draw. */
typedef enum { BOARD_HEAPS, BOARD_SLATE } BoardStyle;

typedef struct {
    uint64_t id;      /* goes into hashes, and so into seeds and files: never change one */
    const char *name; /* on the command line and in files */
    BoardStyle style;
    Level usual_opponent;
    bool has_variants;               /* misère and take limits apply */
    const struct GameRules *rules;   /* state/position.h */
    const struct Notation *notation; /* state/notation.h */
    const struct Strategy *strategy; /* ai/strategy.h */
    const struct Words *words;       /* coach/words.h */
} Game;

/* A game, and the variant of it that is played. */
typedef struct {
    const Game *game;
    bool misere;
    uint64_t max_take; /* 0 for no limit */
} Rules;
