/* The command line. */
#pragma once

#include "ai/dealer.h"

typedef enum {
    VERB_PLAY, /* goes by the name of any game */
    VERB_RESUME,
    VERB_REVIEW,
    VERB_LEARN,
    VERB_PRACTICE,
    VERB_EXPLORE,
    VERB_SOLVE,
    VERB_JUDGE,
    VERB_TABLE,
    VERB_MENU, /* no command was given */
} Verb;

typedef enum {
    OPTION_MISERE,
    OPTION_MAX_TAKE,
    OPTION_TAKE,
    OPTION_OPPONENT,
    OPTION_SECOND,
    OPTION_NAMES,
    OPTION_ROUNDS,
    OPTION_CLOCK,
    OPTION_SEED,
    OPTION_PLAYER,
    OPTION_PLAIN,
    OPTION_ASCII,
    OPTION_NO_COLOR,
    OPTION_NO_ANIMATION,
    OPTION_JSON,
    OPTION_UPTO,
    OPTION_FILE,
    OPTION_CASES,
    OPTION_UNTIL_END,
    OPTION_ANSWERS,
    OPTION_HELP,
    OPTION_VERSION,
} Option;
enum { OPTION_COUNT = OPTION_VERSION + 1 };

typedef struct {
    const char *name;
    const char *operands;
    size_t most_operands;
    const char *help;
} VerbSpec;

typedef struct {
    const char *name;
    const char *value; /* NULL for a flag */
    unsigned verbs;    /* a bit for each that takes it */
    const char *help;
} OptionSpec;

/* The commands as --help lists them: the games, then the other verbs. */
size_t options_command_count(void);
VerbSpec options_command(size_t index);

/* Whether a game's name follows the verb. */
bool options_names_game(Verb verb);

/* VERB_MENU if the word is none. */
Verb options_find_verb(const char *word);

extern const OptionSpec option_specs[OPTION_COUNT];

/* The option of "--seed" or "--seed=7", or -1. */
int options_find(const char *argument);
bool options_go_together(Option option, Verb verb, const Game *game);

typedef struct {
    Verb verb;
    const char *values[OPTION_COUNT]; /* NULL if not given; "" for a flag */
    const char **operands;            /* what follows the command and its game */
    size_t operand_count;
    GameSettings settings;
    uint64_t upto;
    const char *answers[2]; /* when the first player wins, and when not */
} Options;

/* The options must be finished whether or not this succeeds. */
bool options_parse(Options *options, int argc, char *const *argv, Error *error);
void options_finish(Options *options);

static inline bool options_has(const Options *options, Option option) {
    return options->values[option] != NULL;
}

/* The operands as one list, for the reader. Refuses a comment that would hide later ones. */
bool options_join_operands(const char **list, const Options *options, Error *error);

const char *options_usage(void);
