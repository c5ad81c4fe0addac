/* The table of commands and options, which the parser, --help and the completions all read. */
#pragma once

#include "games/registry.h"
#include "state/position.h"

typedef enum {
    VERB_PLAY, /* goes by the name of any game */
    VERB_RIVALS,
    VERB_DAILY,
    VERB_RESUME,
    VERB_REVIEW,
    VERB_LEARN,
    VERB_PRACTICE,
    VERB_EXPLORE,
    VERB_SOLVE,
    VERB_JUDGE,
    VERB_TABLE,
    VERB_HAND_IN,
    VERB_REPORT,
    VERB_WORKSHEET,
    VERB_MENU, /* no command was given */
} Verb;

typedef enum {
    OPTION_OPPONENT =
        MOST_RULE_OPTIONS, /* before it come the games' own, as the registry has them */
    OPTION_SECOND,
    OPTION_NAMES,
    OPTION_ROUNDS,
    OPTION_CLOCK,
    OPTION_LAMPS,
    OPTION_SWINDLE,
    OPTION_SEED,
    OPTION_PLAYER,
    OPTION_PLAIN,
    OPTION_ASCII,
    OPTION_NO_COLOR,
    OPTION_NO_ANIMATION,
    OPTION_JSON,
    OPTION_CSV,
    OPTION_UPTO,
    OPTION_FILE,
    OPTION_CASES,
    OPTION_UNTIL_END,
    OPTION_EACH,
    OPTION_ANSWERS,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} Option;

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
size_t usage_command_count(void);
VerbSpec usage_command(size_t index);

/* Whether a game's name follows the verb. */
bool usage_names_game(Verb verb);

/* VERB_MENU if the word is none. */
Verb usage_find_verb(const char *word);

extern const VerbSpec verb_specs[VERB_MENU + 1];

/* With no name where there is no such option. */
OptionSpec usage_option(Option option);

/* The option of "--seed" or "--seed=7", or -1. */
int usage_find_option(const char *argument);
bool usage_allows(Option option, Verb verb);
bool usage_suits_game(Option option, const Game *game);

const char *usage_text(void);
