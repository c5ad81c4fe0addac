/* A game is one constant value, made in its folder under games/. Each part is declared by the layer
 * that calls it, and tests/games names any field that is missing. */
#pragma once

#include "state/takes.h"

/* Who sits in the second seat. */
typedef enum { LEVEL_HUMAN, LEVEL_EASY, LEVEL_MEDIUM, LEVEL_PERFECT, LEVEL_COUNT } Level;

/* The pictures that ui/boards/ can draw. */
typedef enum { BOARD_HEAPS, BOARD_SLATE, BOARD_PINS, BOARD_STAIRCASE } BoardStyle;

typedef struct Game {
    uint64_t id;      /* goes into hashes, and so into seeds and files: never change one */
    const char *name; /* in files, and mostly on the command line */
    BoardStyle style;
    Level usual_opponent;
    bool has_variants;           /* misère and take limits apply */
    const TakeSet *usual_takes;  /* if its rules need a set; it is then chosen by giving Nim one */
    const struct Game *plays_as; /* Nim, if it is Nim in disguise */
    bool places_matter;          /* the same piles in another order are another position */
    const struct GameRules *rules;   /* state/position.h */
    const struct Notation *notation; /* state/notation.h */
    const struct Strategy *strategy; /* ai/strategy.h */
    const struct Words *words;       /* coach/words.h */
} Game;

/* A game, and the variant of it that is played. */
typedef struct {
    const Game *game;
    bool misere;
    uint64_t max_take;    /* 0 for no limit */
    const TakeSet *takes; /* NULL unless the game needs one */
} Rules;

static inline Rules game_usual_rules(const Game *game) {
    return (Rules){.game = game, .takes = game->usual_takes};
}

/* The word that names it on the command line, and in a file's rules. */
static inline const char *game_command(const Game *game) {
    return (game->usual_takes != NULL ? game->plays_as : game)->name;
}
