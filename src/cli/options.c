#include "cli/options.h"

#include <stdlib.h>
#include <string.h>

#include "base/fields.h"
#include "base/memory.h"
#include "base/number.h"
#include "play/notation.h"
#include "state/game.h"

#define FOR(verb) (1U << (verb))
#define FOR_GAMES (FOR(VERB_NIM) | FOR(VERB_CHALKBOARD))
#define FOR_RULES (FOR_GAMES | FOR(VERB_SOLVE) | FOR(VERB_JUDGE))
#define FOR_ALL (FOR(VERB_MENU + 1) - 1)

const VerbSpec verb_specs[VERB_MENU + 1] = {
    [VERB_NIM] = {"nim", "[HEAP...]", SIZE_MAX, "play Nim against the computer"},
    [VERB_CHALKBOARD] = {"chalkboard", "[NUMBER...]", SIZE_MAX,
                         "play the chalkboard game, hot-seat"},
    [VERB_RESUME] = {"resume", "[FILE]", 1, "continue the latest unfinished game"},
    [VERB_REVIEW] = {"review", "[FILE]", 1, "go through the latest game"},
    [VERB_LEARN] = {"learn", "[LESSON]", 1, "take the lessons"},
    [VERB_PRACTICE] = {"practice", "", 0, "do drills"},
    [VERB_SOLVE] = {"solve", "nim|chalkboard [NUMBER...]", SIZE_MAX, "say who wins, how and why"},
    [VERB_JUDGE] = {"judge", "nim|chalkboard [FILE]", 1, "answer contest input"},
    [VERB_MENU] = {"", "", 0, "open the menu"},
};

const OptionSpec option_specs[OPTION_COUNT] = {
    [OPTION_MISERE] = {"--misere", NULL, FOR_RULES, "Nim: whoever takes the last stone loses"},
    [OPTION_MAX_TAKE] = {"--max-take", "K", FOR_RULES, "Nim: take at most K stones a move"},
    [OPTION_OPPONENT] = {"--opponent", "WHO", FOR_GAMES, "human, easy, medium or perfect"},
    [OPTION_SECOND] = {"--second", NULL, FOR_GAMES, "let the other seat start"},
    [OPTION_NAMES] = {"--names", "A,B", FOR_GAMES, "name the two seats"},
    [OPTION_SEED] = {"--seed", "N", FOR_ALL, "get the same boards and computer moves again"},
    [OPTION_PLAIN] = {"--plain", NULL, FOR_ALL, "line mode: no cursor movement or escape codes"},
    [OPTION_ASCII] = {"--ascii", NULL, FOR_ALL, "draw with ASCII only"},
    [OPTION_NO_COLOR] = {"--no-color", NULL, FOR_ALL, "draw without colour"},
    [OPTION_NO_ANIMATION] = {"--no-animation", NULL, FOR_ALL,
                             "do not pause on the computer's move"},
    [OPTION_JSON] = {"--json", NULL, FOR(VERB_SOLVE), "solve: print one JSON object"},
    [OPTION_FILE] = {"--file", "FILE", FOR(VERB_SOLVE), "solve: read the numbers from FILE"},
    [OPTION_CASES] = {"--cases", NULL, FOR(VERB_JUDGE), "judge: the number of cases comes first"},
    [OPTION_UNTIL_END] = {"--until-end", NULL, FOR(VERB_JUDGE),
                          "judge: read cases until the end or a count of 0"},
    [OPTION_ANSWERS] = {"--answers", "WIN,LOSE", FOR(VERB_JUDGE), "judge: the two words to print"},
    [OPTION_HELP] = {"--help", NULL, FOR_ALL, "show this help"},
    [OPTION_VERSION] = {"--version", NULL, FOR_ALL, "show the version"},
};

int options_find(const char *argument) {
    const size_t size = strcspn(argument, "=");
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (strlen(option_specs[i].name) == size &&
            strncmp(argument, option_specs[i].name, size) == 0) {
            return i;
        }
    }
    return -1;
}

bool options_go_together(Option option, Verb verb, Game game) {
    const unsigned verbs = option_specs[option].verbs;
    return (verbs & FOR(verb)) != 0 && (verbs != FOR_RULES || game_rules(game)->has_variants);
}

/* "-3" is a number, if a bad one, and "-" is standard input. */
static bool is_option(const char *argument) {
    return argument[0] == '-' && argument[1] != '\0' && argument[1] != '.' &&
           !is_digit(argument[1]);
}

/* Not getopt_long: that accepts abbreviations, which a later option could make ambiguous. */
static bool take_option(Options *options, char *const *argv, int *at, Text *error) {
    const char *argument =
        strcmp(argv[*at], "-h") == 0 ? option_specs[OPTION_HELP].name : argv[*at];
    const size_t size = strcspn(argument, "=");
    const int i = options_find(argument);
    if (i < 0) {
        return text_fail(error, "unknown option %s; see 'nimsum --help'", quoted(argument));
    }
    const bool joined = argument[size] == '=';
    if (option_specs[i].value == NULL) {
        options->values[i] = "";
        return !joined || text_fail(error, "%s takes no value", option_specs[i].name);
    }
    options->values[i] = joined ? argument + size + 1 : argv[++*at];
    return options->values[i] != NULL ||
           text_fail(error, "%s needs a value: %s %s", option_specs[i].name, option_specs[i].name,
                     option_specs[i].value);
}

static bool split_arguments(Options *options, int argc, char *const *argv, Text *error) {
    bool options_ended = false;
    for (int at = 1; at < argc; at++) {
        if (options_ended || !is_option(argv[at])) {
            options->operands[options->operand_count++] = argv[at];
        } else if (strcmp(argv[at], "--") == 0) {
            options_ended = true;
        } else if (!take_option(options, argv, &at, error)) {
            return false;
        }
    }
    return true;
}

static const char *shift_operand(Options *options) {
    const char *first = options->operands[0];
    options->operand_count--;
    memmove(options->operands, options->operands + 1, options->operand_count * sizeof first);
    return first;
}

static bool read_verb(Options *options, Text *error) {
    const char *names[VERB_MENU];
    for (size_t i = 0; i < VERB_MENU; i++) {
        names[i] = verb_specs[i].name;
    }
    int verb = VERB_MENU;
    if (options->operand_count > 0 &&
        !fields_choose(shift_operand(options), names, VERB_MENU, &verb, error)) {
        return false;
    }
    options->verb = (Verb)verb;
    int game = verb == VERB_CHALKBOARD ? GAME_CHALKBOARD : GAME_NIM;
    if (verb == VERB_SOLVE || verb == VERB_JUDGE) {
        if (options->operand_count == 0) {
            return text_fail(error, "%s needs a game: nim or chalkboard", names[verb]);
        }
        if (!fields_choose(shift_operand(options), game_names, GAME_COUNT, &game, error)) {
            return false;
        }
    }
    options->seating = seating_default((Game)game);
    return true;
}

static bool check_fit(const Options *options, Text *error) {
    const size_t most = verb_specs[options->verb].most_operands;
    if (options->operand_count > most) {
        return text_fail(error, "%s is one argument too many; use 'nimsum %s%s%s'",
                         quoted(options->operands[most]), verb_specs[options->verb].name,
                         most > 0 ? " " : "", verb_specs[options->verb].operands);
    }
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (options->values[i] == NULL) {
            continue;
        }
        if ((option_specs[i].verbs & FOR(options->verb)) == 0) {
            return options->verb == VERB_MENU
                       ? text_fail(error, "%s needs a command; see 'nimsum --help'",
                                   option_specs[i].name)
                       : text_fail(error, "%s does not go with '%s'; see 'nimsum --help'",
                                   option_specs[i].name, verb_specs[options->verb].name);
        }
        if (!options_go_together((Option)i, options->verb, options->seating.rules.game)) {
            return text_fail(error, "%s is a rule of Nim; leave it out for the chalkboard game",
                             option_specs[i].name);
        }
    }
    if (options_has(options, OPTION_CASES) && options_has(options, OPTION_UNTIL_END)) {
        return text_fail(error, "give either --cases or --until-end, not both");
    }
    return !options_has(options, OPTION_FILE) || options->operand_count == 0 ||
           text_fail(error, "give either --file or numbers, not both");
}

/* Splits "A,B". Neither half may be blank. */
static bool split_pair(const char *value, Text halves[2], Text *error) {
    const size_t size = strcspn(value, ",");
    text_add_bytes(&halves[0], value, size);
    text_add(&halves[1], value[size] == ',' ? value + size + 1 : "");
    Text visible[2] = {0};
    text_add_squeezed(&visible[0], text_str(&halves[0]));
    text_add_squeezed(&visible[1], text_str(&halves[1]));
    const bool split =
        visible[0].length > 0 && visible[1].length > 0 && strchr(halves[1].data, ',') == NULL;
    text_finish(&visible[0]);
    text_finish(&visible[1]);
    return split || text_fail(error, "%s needs two parts with one comma between, such as A,B",
                              quoted(value));
}

static bool read_names(Seating *seating, const char *value, Text *error) {
    Text names[SEAT_COUNT] = {0};
    const bool only_player =
        seating->opponent != LEVEL_HUMAN && *value != '\0' && !strchr(value, ',');
    const bool read = (split_pair(value, names, error) || only_player) &&
                      seating_set_name(seating, SEAT_ONE, text_str(&names[0]), error) &&
                      seating_set_name(seating, SEAT_TWO, text_str(&names[1]), error) &&
                      seating_check_names(seating, error);
    text_finish(&names[0]);
    text_finish(&names[1]);
    return read;
}

static bool read_value(Options *options, Option option, Text *error) {
    Seating *seating = &options->seating;
    const char *value = options->values[option];
    int level = (int)seating->opponent;
    bool read = true;
    switch (option) {
    case OPTION_MAX_TAKE:
        return notation_parse_max_take(value, &seating->rules.max_take, error);
    case OPTION_OPPONENT:
        read = fields_choose(value, level_names, LEVEL_COUNT, &level, error);
        seating->opponent = (Level)level;
        return read;
    case OPTION_NAMES:
        return read_names(seating, value, error);
    case OPTION_SEED:
        return number_read(value, UINT64_MAX, &seating->seed, error);
    case OPTION_ANSWERS:
        return text_check_printable(value, error) && split_pair(value, options->answers, error);
    default:
        return true;
    }
}

static bool read_values(Options *options, Text *error) {
    options->seating.rules.misere = options_has(options, OPTION_MISERE);
    options->seating.first = options_has(options, OPTION_SECOND) ? SEAT_TWO : SEAT_ONE;
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (options_has(options, (Option)i) && !read_value(options, (Option)i, error)) {
            text_locate(error, option_specs[i].name);
            return false;
        }
    }
    return true;
}

bool options_parse(Options *options, int argc, char *const *argv, Text *error) {
    *options = (Options){.operands = memory_new((size_t)argc, sizeof(const char *))};
    if (!split_arguments(options, argc, argv, error)) {
        return false;
    }
    return options_has(options, OPTION_HELP) || options_has(options, OPTION_VERSION) ||
           (read_verb(options, error) && check_fit(options, error) && read_values(options, error));
}

void options_finish(Options *options) {
    free((void *)options->operands);
    text_finish(&options->answers[0]);
    text_finish(&options->answers[1]);
}

bool options_join_operands(Text *out, const Options *options, Text *error) {
    for (size_t i = 0; i < options->operand_count; i++) {
        const char *operand = options->operands[i];
        if (strchr(operand, '#') != NULL && i + 1 < options->operand_count) {
            return text_fail(error, "%s begins a comment, but arguments follow; leave it out",
                             quoted(operand));
        }
        text_add(out, i > 0 ? " " : "");
        text_add(out, operand);
    }
    return true;
}

void options_add_usage(Text *out) {
    text_add(out, "Play Nim and the chalkboard XOR game, and learn to win them.\n\nUsage:\n");
    for (size_t i = 0; i < COUNT_OF(verb_specs); i++) {
        const size_t verb = (i + VERB_MENU) % COUNT_OF(verb_specs);
        text_addf(out, "  nimsum %-33s %s\n",
                  phrase("%s %s", verb_specs[verb].name, verb_specs[verb].operands),
                  verb_specs[verb].help);
    }
    text_add(out, "\nOptions:\n");
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        text_addf(out, "  %-20s %s\n",
                  phrase("%s%s %s", i == OPTION_HELP ? "-h, " : "", option_specs[i].name,
                         option_specs[i].value != NULL ? option_specs[i].value : ""),
                  option_specs[i].help);
    }
    text_add(out,
             "\njudge reads a count and then that many numbers, in any layout, or lists such as\n"
             "[3,2,3]. For each case it prints A if the first player wins and B if not; for\n"
             "the chalkboard, true or false.\n"
             "\nExamples:\n"
             "  nimsum nim 1 3 5 7 --misere --opponent easy\n"
             "  nimsum solve nim 3 4 5\n"
             "  echo '[3,2,3]' | nimsum judge chalkboard\n"
             "\nExit status: 0 done, 1 cannot read or write, 2 bad usage or bad input.\n");
}
