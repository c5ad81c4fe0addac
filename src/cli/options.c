#include "cli/options.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/fields.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/reading/full_width.h"
#include "base/utf8.h"
#include "coach/words.h"
#include "games/registry.h"
#include "games/rule_text.h"

enum { TABLE_MOST = 10000000 };

/* Takes the option at `*at`, and moves on to its value if that is the next argument. */
static bool take_option(Options *options, char *const **at, Error *error) {
    const char *argument = **at;
    const char *equals = strchr(argument, '=');
    const int option = strcmp(argument, "-h") == 0 ? OPTION_HELP : usage_find_option(argument);
    if (option < 0) {
        return error_set(error, "unknown option %s; see 'nimsum --help'", quoted(argument));
    }
    /* The last of a repeated option counts, but two sets may well be meant as one. */
    if (option == OPTION_TAKE && options_has(options, OPTION_TAKE)) {
        return error_set(error, "--take is given twice; write one set, such as 1,3,4");
    }
    const OptionSpec *spec = &option_specs[option];
    if (spec->value == NULL) {
        options->values[option] = "";
        return equals == NULL || error_set(error, "%s takes no value", spec->name);
    }
    options->values[option] = equals != NULL ? equals + 1 : *++*at;
    return options->values[option] != NULL ||
           error_set(error, "%s needs a value: %s %s", spec->name, spec->name, spec->value);
}

/* A lone "-" is standard input, and "-3" is a number, if a bad one. */
static bool is_option(const char *argument) {
    return argument[0] == '-' && argument[1] != '\0' && argument[1] != '.' &&
           !is_digit(argument[1]);
}

/* Not by getopt_long, which accepts abbreviations, and on musl stops at a lone "-". */
static bool split_arguments(Options *options, char *const *arguments, Error *error) {
    bool only_operands = false;
    for (char *const *at = arguments; *at != NULL; at++) {
        if (only_operands || !is_option(*at)) {
            options->operands[options->operand_count++] = *at;
        } else if (strcmp(*at, "--") == 0) {
            only_operands = true;
        } else if (!take_option(options, &at, error)) {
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

static bool read_game(Options *options, Error *error) {
    const Commands games = registry_commands();
    int game = 0;
    if (options->operand_count == 0) {
        return error_set(error, "%s needs a game: %s", verb_specs[options->verb].name,
                         joined(games.names, games.count, ", ", " or "));
    }
    const bool known =
        fields_choose(shift_operand(options), games.names, games.count, &game, error);
    options->settings = dealer_usual_settings(registry_find(games.names[game]));
    return known;
}

static bool read_verb(Options *options, Error *error) {
    options->settings.rules.game = &nim_game;
    options->verb = options->operand_count > 0 ? usage_find_verb(options->operands[0]) : VERB_MENU;
    if (options->verb == VERB_MENU && options->operand_count > 0) {
        const char *commands = usage_command(0).name;
        for (size_t i = 1; i < usage_command_count(); i++) {
            commands = phrase(i + 1 < usage_command_count() ? "%s, %s" : "%s or %s", commands,
                              usage_command(i).name);
        }
        return error_set(error, "%s is not known here; use %s", quoted(options->operands[0]),
                         commands);
    }
    if (options->verb != VERB_PLAY && options->verb != VERB_MENU) {
        shift_operand(options);
    }
    const bool names_game = options->verb == VERB_EXPLORE
                                ? options->operand_count > 0
                                : options->verb == VERB_PLAY || usage_names_game(options->verb);
    return !names_game || read_game(options, error);
}

/* Nim's options, for another game or for one another. */
static bool check_rules(const Options *options, Error *error) {
    const Game *game = options->settings.rules.game;
    const bool has_takes = game->has_variants && options_has(options, OPTION_TAKE);
    if (options_has(options, OPTION_MISERE) && (has_takes || game->plays_as != NULL)) {
        return error_set(
            error, "--misere does not go with %s: the XOR rule does not hold for its misere play",
            has_takes ? "--take" : game->words->as_object);
    }
    for (Option option = OPTION_MISERE; option <= OPTION_TAKE; option++) {
        if (options_has(options, option) && !game->has_variants) {
            return error_set(error, "%s is a rule of Nim; leave it out for %s",
                             option_specs[option].name, game->words->as_object);
        }
    }
    return !has_takes || !options_has(options, OPTION_MAX_TAKE) ||
           error_set(error, "give either --take or --max-take, not both");
}

static bool check_fit(const Options *options, Error *error) {
    const VerbSpec verb = verb_specs[options->verb];
    const Game *game = options->settings.rules.game;
    const char *takes =
        options_has(options, OPTION_TAKE) ? narrowed(options->values[OPTION_TAKE]) : "";
    if (*takes != '\0' && takes[strlen(takes) - 1] == ',') { /* the rest would be heaps */
        return error_set(
            error, "--take: %s ends with a comma; write the set with no spaces, such as 1,3,4",
            quoted(takes));
    }
    if (options->operand_count > verb.most_operands) {
        return error_set(error, "%s is one argument too many; use 'nimsum %s'",
                         quoted(options->operands[verb.most_operands]),
                         PARAGRAPH(verb.name, verb.operands));
    }
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (options->values[i] == NULL) {
            continue;
        }
        if (!usage_allows((Option)i, options->verb)) {
            return options->verb == VERB_MENU
                       ? error_set(error, "%s needs a command; see 'nimsum --help'",
                                   option_specs[i].name)
                       : error_set(error, "%s does not go with '%s'; see 'nimsum --help'",
                                   option_specs[i].name,
                                   options->verb == VERB_PLAY ? game->name : verb.name);
        }
    }
    if (options_has(options, OPTION_CASES) && options_has(options, OPTION_UNTIL_END)) {
        return error_set(error, "give either --cases or --until-end, not both");
    }
    return !options_has(options, OPTION_FILE) || options->operand_count == 0 ||
           error_set(error, "give either --file or numbers, not both");
}

/* Full-width commas part a pair too, unless an ASCII one shows that they belong to its text. */
static const char *with_plain_commas(const char *value) {
    if (strchr(value, ',') != NULL) {
        return value;
    }
    Text plain = {0};
    for (size_t size = 0; *value != '\0'; value += size) {
        size = utf8_decode(value).size;
        const char *character = phrase_of(value, size);
        text_add(&plain, *narrowed(character) == ',' ? "," : character);
    }
    return phrase_take(&plain);
}

/* Splits "A,B". Neither half may be blank. */
static bool split_pair(const char *value, const char *halves[2], Error *error) {
    const size_t size = strcspn(value, ",");
    halves[0] = phrase_of(value, size);
    halves[1] = value[size] == ',' ? value + size + 1 : "";
    return (*squeezed(halves[0]) != '\0' && *squeezed(halves[1]) != '\0' &&
            strchr(halves[1], ',') == NULL) ||
           error_set(error, "%s needs two parts with one comma between, such as A,B",
                     quoted(value));
}

static bool read_names(Seating *seating, const char *value, Error *error) {
    const char *names[SEAT_COUNT];
    const bool only_player =
        seating->opponent != LEVEL_HUMAN && *value != '\0' && !strchr(value, ',');
    return (split_pair(value, names, error) || only_player) &&
           seating_set_name(seating, SEAT_ONE, names[0], error) &&
           seating_set_name(seating, SEAT_TWO, names[1], error) &&
           seating_check_names(seating, error);
}

static bool read_value(Options *options, Option option, Error *error) {
    Seating *seating = &options->settings.seating;
    const char *value = options->values[option];
    int level = (int)seating->opponent;
    bool read = true;
    switch (option) {
    case OPTION_MAX_TAKE:
        return rule_text_parse_max_take(value, &options->settings.rules.max_take, error);
    case OPTION_TAKE:
        return rule_text_parse_takes(value, &options->settings.rules, error);
    case OPTION_UPTO:
        return number_read(value, TABLE_MOST, &options->upto, error);
    case OPTION_OPPONENT:
        read = fields_choose(value, level_names, LEVEL_COUNT, &level, error);
        seating->opponent = (Level)level;
        return read;
    case OPTION_NAMES:
        return read_names(seating, with_plain_commas(value), error);
    case OPTION_ROUNDS:
        return seating_set_rounds(seating, value, error);
    case OPTION_CLOCK:
        return seating_set_clock(seating, value, error);
    case OPTION_PLAYER:
        return *squeezed(value) != '\0' ? players_choose(&options->player, value, error)
                                        : error_set(error, "the name is empty");
    case OPTION_SEED:
        return number_read(value, UINT64_MAX, &seating->seed, error);
    case OPTION_ANSWERS:
        return error_unless_printable(value, error) &&
               split_pair(with_plain_commas(value), options->answers, error);
    default:
        return true;
    }
}

static bool read_values(Options *options, Error *error) {
    options->settings.rules.misere = options_has(options, OPTION_MISERE);
    options->settings.seating.first = options_has(options, OPTION_SECOND) ? SEAT_TWO : SEAT_ONE;
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (options_has(options, (Option)i) && !read_value(options, (Option)i, error)) {
            return error_locate(error, option_specs[i].name);
        }
    }
    return true;
}

bool options_parse(Options *options, int argc, char *const *argv, Error *error) {
    *options = (Options){.operands = memory_new((size_t)argc, sizeof(const char *))};
    if (!split_arguments(options, argv + min_int(argc, 1), error)) {
        return false;
    }
    return options_has(options, OPTION_HELP) || options_has(options, OPTION_VERSION) ||
           (read_verb(options, error) && check_fit(options, error) && check_rules(options, error) &&
            read_values(options, error));
}

void options_finish(Options *options) {
    free((void *)options->operands);
}

bool options_join_operands(const char **list, const Options *options, Error *error) {
    for (size_t i = 0; i + 1 < options->operand_count; i++) {
        if (strchr(options->operands[i], '#') != NULL) {
            return error_set(error, "%s begins a comment, but arguments follow; leave it out",
                             quoted(options->operands[i]));
        }
    }
    *list = joined(options->operands, options->operand_count, " ", " ");
    return true;
}
