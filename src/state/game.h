/* A game is one constant, made in its folder under games/. Other code asks it to do things, and
 * never asks which game it is. docs/contributing.md says how to add one. */
#pragma once

#include "base/error.h"

/* How a board is drawn and steered. The screen has the pictures, and the game has the words. */

/* The rows of the table in ui/boards/styles.c. */
typedef enum {
    BOARD_HEAPS,  /* plain heaps, which a hint may arrange in groups */
    BOARD_STONES, /* heaps, numbered with the amounts that may be taken */
    BOARD_SPLITS, /* heaps that can be split */
    BOARD_SLATE,
    BOARD_PINS,
    BOARD_STAIRCASE,
    BOARD_SLATE_ROW,
    BOARD_COINS,  /* on a strip of squares */
    BOARD_HEADS,  /* in a row of coins */
    BOARD_QUEEN,  /* whose column and row are the two piles */
    BOARD_RATION, /* one heap, and how much of it may be taken */
    BOARD_STYLE_COUNT,
} BoardStyle;

/* What the keys that move about mean, on any screen. */
typedef enum {
    STEER_NONE,
    STEER_UP,
    STEER_DOWN,
    STEER_LEFT,
    STEER_RIGHT,
    STEER_MORE,
    STEER_FEWER,
    STEER_ALL,
    STEER_SPLIT,
    STEER_HOME,
    STEER_END,
    STEER_PAGE_UP,
    STEER_PAGE_DOWN,
    STEER_CONFIRM,
    STEER_DIGIT,
    STEER_RUB_OUT,
    STEER_READ_ON,
    STEER_COUNT,
} Steer;

enum { GUIDE_STEERS = 4, MOST_GUIDES = 9 };

typedef struct {
    Steer steers[GUIDE_STEERS];
    const char *label; /* in the key bar; NULL to leave it out. Both are in English. */
    const char *help;
} Guide;

/* What the steering keys do on one kind of screen. */
typedef struct {
    Guide guides[MOST_GUIDES + 1]; /* until one that has no help */
} Keymap;

typedef struct {
    BoardStyle style;
    Keymap keys;
    const char *caption; /* that explains the numbers or marks under the stones, if it has any */
} Look;

/* Who sits in the second seat. */
typedef enum { LEVEL_HUMAN, LEVEL_EASY, LEVEL_MEDIUM, LEVEL_PERFECT, LEVEL_COUNT } Level;

/* A game, and the variant of it that is played. */
typedef struct {
    const struct Game *game;
    const void *options; /* which only that game can read; NULL for its usual ones */
    bool misere;         /* whoever cannot move wins */

    /* Where the user gave another form of the same rules, which files and keys keep. */
    const struct Game *given_game;
    const void *given_options;
    const struct Coach *coach; /* in place of the game's, where a contest has its own words */
} Rules;

/* One of a game's options, which the command line, Free play and records all read. Values pass as
 * text: NULL for an option that is not given, and "" for a switch that is on. */
typedef struct RuleOption {
    const char *name;  /* in a record's rules, and after "--" */
    const char *value; /* what stands for its value in --help; NULL for a switch */
    const char *help;
    const char *list_example;             /* if its value is a list of numbers */
    const char *(*suggest)(size_t index); /* its named values, if any; NULL after the last */
    bool (*read)(const char *value, Rules *rules, Error *error);
    const char *(*write)(const Rules *rules);
    /* Its keys in `solve --json`, unless it is a switch or a number. Other games pass NULL. */
    const char *(*json)(const Rules *rules);
    /* Why it does not go with these rules, or NULL. It is asked of games that lack it too. */
    const char *(*why_not)(const Rules *rules);

    struct {
        const char *key; /* in the stored file */
        const char *label;
        const char *states[2];                /* of a switch: off and on */
        const char *about[2];                 /* each state, or what an empty field means */
        const char *(*example)(size_t index); /* for the arrow keys; NULL after the last */
        const char *word;                     /* a short name for line mode, or NULL */
    } field; /* in Free play; left out if the option only chooses its game */
} RuleOption;

enum { MOST_GAME_OPTIONS = 3 };

/* Each part is declared by the layer that calls it. */
typedef struct Game {
    const char *name;
    Level usual_opponent;
    const struct GameRules *rules;   /* state/position.h */
    const struct Notation *notation; /* state/notation.h */
    const Look *look;
    const struct Strategy *strategy; /* ai/analysis.h */
    const struct Dealing *dealing;   /* ai/dealer.h */
    const struct Coach *coach;       /* coach/coach.h */
    const struct Words *words;       /* coach/coach.h */

    /* The rest may be left out. */
    /* The largest board, in a game whose verdict needs the whole of one; 0 for no limit. */
    size_t most_piles;
    uint64_t largest_pile;
    size_t usual_piles; /* where a board is so many numbers, so that contests give no count */
    const struct LampWords *lamps;    /* coach/lamps.h */
    const struct HeapRule *heap_rule; /* games/heap_game.h */
    const RuleOption *options[MOST_GAME_OPTIONS + 1];
    /* The same rules in a form that has better hints, as a file would hold it; or NULL. */
    const char *(*plainer)(const Rules *rules);
    const char *command; /* of another game, if an option turns that into this */
    /* Stored `solved:` lines are keyed by these, in the games that have them. */
    uint64_t id;
    uint64_t (*hash)(const Rules *rules);
    const Look *(*look_for)(const Rules *rules); /* in place of `look` */
    bool starts_unmarked; /* one move can lose on the spot, so the cursor suggests none */
} Game;

/* The word that names it on the command line, and in a file's rules. */
static inline const char *game_command(const Game *game) {
    return game->command != NULL ? game->command : game->name;
}

static inline const Look *rules_look(const Rules *rules) {
    return rules->game->look_for != NULL ? rules->game->look_for(rules) : rules->game->look;
}

static inline Rules rules_as_given(const Rules *rules) {
    return rules->given_game != NULL
               ? (Rules){rules->given_game, rules->given_options, .misere = rules->misere}
               : *rules;
}

static inline Rules rules_as_played(const Rules *rules) {
    return (Rules){rules->game, rules->options, .misere = rules->misere};
}

/* However each was given. */
static inline bool rules_equal(const Rules *a, const Rules *b) {
    return a->game == b->game && a->options == b->options && a->misere == b->misere;
}

/* NULL if the game has none of that name. */
const RuleOption *option_find(const Game *game, const char *name);

bool option_suggests(const RuleOption *option, const char *word);

/* This, rule_text_of and rule_flags_of go by the rules as they were given. NULL too if the game
 * lacks it. A list has `gap` between its numbers. */
const char *option_value(const Rules *rules, const char *name, const char *gap);

/* For an option's `read`: gives the rules a copy of these options that lasts for good. */
void options_keep(Rules *rules, const void *options, size_t size);

/* As files hold them: "nim, misere, max-take 3". games/registry.h reads them back. */
const char *rule_text_of(const Rules *rules);

/* The same for a shell: "--misere --max-take 3". */
const char *rule_flags_of(const Rules *rules);
