/* The verbs and options of the command line, which the parser, --help and the completions all read.
 * A mode or a tool declares its own. */
#pragma once

#include "ai/dealer.h"
#include "cli/output.h"
#include "state/game.h"

typedef struct Options Options;
struct App;

/* For a completion: a word for each index, or "" to pass that over, and NULL after the last. */
typedef const char *(*Suggest)(size_t index);

typedef struct {
    const char *name;
    const char *value; /* what stands for it in --help; NULL for a flag */
    const char *help;
    /* The rest may be left out. */
    bool (*read)(Options *options, const char *value, Error *error);
    Suggest suggest;
    bool (*suits)(const Game *game);
    bool is_for_a_script;   /* so the output stays in English */
    const RuleOption *rule; /* that it stands for */
} Option;

/* Whether a verb takes a game, and with that the games' options. */
typedef enum { GAME_NOT_TAKEN, GAME_IS_VERB, GAME_FOLLOWS, GAME_MAY_FOLLOW } GameNaming;

enum { MOST_VERB_OPTIONS = 8, MOST_OPTIONS = 48 };

typedef struct {
    const char *name;
    const char *operands;
    size_t most_operands;
    const char *help;
    /* One of these two. The second opens an activity, for the screen or line mode to show. */
    Status (*run)(const Options *options);
    Status (*open)(struct App *app, const Options *options, Error *error);
    /* The rest may be left out. */
    GameNaming game;
    const Option *options[MOST_VERB_OPTIONS]; /* besides those that every verb takes */
    Suggest suggest;                          /* its first operand */
    const char *no_numbers;                   /* why it refuses a board */
    const char *about;                        /* a paragraph of --help */
    bool is_for_a_browser;
} Verb;

/* What the command line asks for. */
struct Options {
    const Verb *verb;
    /* By the index of usage_option: NULL if not given, and "" for a flag. */
    const char *values[MOST_OPTIONS];
    const char **operands; /* what follows the verb and its game */
    size_t operand_count;
    bool names_rules; /* by a game or by one of its options */
    GameSettings settings;
    Player player;
};

/* Those of all the modes and tools; NULL past the last. */
const Verb *verb_at(size_t index);

/* Where none is given. It has nothing to run or open, and so leads to the menu. */
extern const Verb no_verb;

extern const Option option_seed;
extern const Option option_player;
extern const Option option_plain;
extern const Option option_ascii;
extern const Option option_no_color;
extern const Option option_no_animation;
extern const Option option_json;
extern const Option option_help;
extern const Option option_version;

/* Every option once, the games' own first; NULL past the last. */
const Option *usage_option(size_t index);

/* The index of "--seed" or "--seed=7", or NO_INDEX. */
size_t usage_find_option(const char *argument);

bool usage_allows(const Option *option, const Verb *verb);

/* &no_verb if the word is none. */
const Verb *usage_find_verb(const char *word);

/* The verbs as --help lists them: the games, and then the others. */
size_t usage_command_count(void);
Verb usage_command(size_t index);

const char *usage_text(void);

const char *options_value(const Options *options, const Option *option);

static inline bool options_has(const Options *options, const Option *option) {
    return options_value(options, option) != NULL;
}

/* `nimsum --complete WORD...`: what the last word may become, as "WORD<tab>MEANING" lines, and the
 * line ":files" if it may be a file. The three shells' scripts only pass this on, so they cannot
 * drift. */
Status complete_words(char *const *words, size_t count);
