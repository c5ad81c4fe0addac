#include "cli/options.h"

#include <stdlib.h>
#include <string.h>

#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "coach/sentences.h"
#include "rivals/opponents.h"
#include "rivals/rival.h"

enum { TABLE_MOST = 10000000 };

/* NULL unless its value is a list. */
static const char *list_example(Option option) {
    return registry_option(option) != NULL ? registry_option(option)->list_example : NULL;
}

/* Takes the option at `*at`, and moves on to its value if that is the next argument. */
static bool take_option(Options *options, char *const **at, Error *error) {
    const char *argument = **at;
    const char *equals = strchr(argument, '=');
    const int option = strcmp(argument, "-h") == 0 ? OPTION_HELP : usage_find_option(argument);
    if (option < 0) {
        return error_set(error, _("unknown option %s; see 'nimsum --help'"), quoted(argument));
    }
    const OptionSpec spec = usage_option((Option)option);
    if (spec.value == NULL) {
        options->values[option] = "";
        return equals == NULL || error_set(error, _("%s takes no value"), spec.name);
    }
    const char *earlier = options->values[option];
    const char *value = options->values[option] = equals != NULL ? equals + 1 : *++*at;
    if (value == NULL) {
        /* TRANSLATORS: The last slot stands for the value, as "SECONDS". */
        return error_set(error, _("%1$s needs a value: %2$s %3$s"), spec.name, spec.name,
                         C_("argument", spec.value));
    }
    if (earlier == NULL || strcmp(earlier, value) == 0) {
        return true;
    }
    return list_example((Option)option) != NULL
               ? error_set(error, _("%1$s is given twice; write one set, such as %2$s"), spec.name,
                           list_example((Option)option))
               : error_set(error, _("%1$s is given twice, as %2$s and as %3$s; leave one out"),
                           spec.name, quoted(earlier), quoted(value));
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

/* Rewords the error if the word is the value of some game's option. Returns false. */
static bool point_to_option(const char *word, Error *error) {
    for (size_t row = 0; row < registry_count; row++) {
        const Game *game = registry_games[row];
        for (size_t i = 0; i < game->option_count; i++) {
            if (option_suggests(&game->options[i], word)) {
                const char *right =
                    phrase("%s --%s %s", game_command(game), game->options[i].name, word);
                /* TRANSLATORS: The second slot is part of a command line. */
                return error_set(error, _("%1$s is a rule, so write '%2$s'"), quoted(word), right);
            }
        }
    }
    return false;
}

static bool read_game(Options *options, Error *error) {
    const Commands games = registry_commands();
    int game = 0;
    if (options->operand_count == 0) {
        return error_set(error, _("%1$s needs a game: %2$s"), verb_specs[options->verb].name,
                         list_with_or(games.names, games.count));
    }
    const char *word = shift_operand(options);
    const bool known =
        fields_choose(word, games.names, games.count, &game, error) || point_to_option(word, error);
    options->settings = dealer_usual_settings(registry_find(games.names[game]));
    return known;
}

static bool refuse_command(const char *word, Error *error) {
    const char **names = (const char **)memory_new(usage_command_count(), sizeof(const char *));
    for (size_t i = 0; i < usage_command_count(); i++) {
        names[i] = usage_command(i).name;
    }
    fields_choose(word, names, usage_command_count(), &(int){0}, error);
    free((void *)names);
    return point_to_option(word, error);
}

static bool read_verb(Options *options, Error *error) {
    options->settings.rules.game = &nim_game;
    options->verb = options->operand_count > 0 ? usage_find_verb(options->operands[0]) : VERB_MENU;
    if (options->verb == VERB_MENU && options->operand_count > 0) {
        return refuse_command(options->operands[0], error);
    }
    if (options->verb != VERB_PLAY && options->verb != VERB_MENU) {
        shift_operand(options);
    }
    const bool names_game = options->verb == VERB_EXPLORE
                                ? options->operand_count > 0
                                : options->verb == VERB_PLAY || usage_names_game(options->verb);
    options->names_rules = names_game;
    return !names_game || read_game(options, error);
}

/* Why the game that was chosen, by its name or by the option `chooser`, cannot have this option. */
static bool refuse_option(Option option, const Game *game, const char *chooser, Error *error) {
    const RuleOption *rule = registry_option(option);
    const char *name = usage_option(option).name;
    const char *why = rule->why_not != NULL ? rule->why_not(game) : NULL;
    if (why != NULL) {
        /* TRANSLATORS: The last slot is the reason. */
        return error_set(error, _("%1$s does not go with %2$s: %3$s"), name,
                         chooser != NULL ? chooser : say_game_as_object(game), why);
    }
    if (chooser != NULL && registry_find_with(game, 1U << option) != NULL) {
        return error_set(error, _("give either %1$s or %2$s, not both"), chooser, name);
    }
    const Game *const *owner = registry_games;
    while (option_find(*owner, rule->name) == NULL) {
        owner++;
    }
    return error_set(error, _("%1$s is a rule of %2$s; leave it out for %3$s"), name,
                     say_game_as_object(registry_find(game_command(*owner))),
                     say_game_as_object(game));
}

/* An option can turn the game that was named into another. */
static bool choose_rules(Options *options, Error *error) {
    const Game *game = options->settings.rules.game;
    const char *chooser = NULL;
    for (Option option = 0; registry_option(option) != NULL; option++) {
        const Game *owner = registry_find_with(game, 1U << option);
        options->names_rules = options->names_rules || options_has(options, option);
        if (options_has(options, option) && owner != NULL &&
            option_find(game, registry_option(option)->name) == NULL) {
            game = owner;
            chooser = usage_option(option).name;
        }
    }
    for (Option option = 0; registry_option(option) != NULL; option++) {
        if (options_has(options, option) &&
            option_find(game, registry_option(option)->name) == NULL) {
            return refuse_option(option, game, chooser, error);
        }
    }
    options->settings = dealer_usual_settings(game);
    return true;
}

/* What follows such a comma would be taken for the board. */
static bool check_lists(const Options *options, Error *error) {
    for (Option option = 0; option < OPTION_COUNT; option++) {
        const bool is_list = options_has(options, option) && list_example(option) != NULL;
        const char *list = is_list ? narrowed(options->values[option]) : "";
        if (*list != '\0' && list[strlen(list) - 1] == ',') {
            return error_set(
                error,
                _("%1$s: %2$s ends with a comma; write the set with no spaces, such as %3$s"),
                usage_option(option).name, quoted(list), list_example(option));
        }
    }
    return true;
}

static bool check_fit(const Options *options, Error *error) {
    const VerbSpec verb = verb_specs[options->verb];
    const Game *game = options->settings.rules.game;
    if (options->operand_count > verb.most_operands && is_digit(*options->operands[0]) &&
        (options->verb == VERB_JUDGE || options->verb == VERB_TABLE)) {
        return error_set(error,
                         options->verb == VERB_JUDGE
                             ? _("judge reads a file or standard input; to give the numbers here, "
                                 "use 'nimsum solve'")
                             : _("table takes no numbers; to choose its last size, use --upto"));
    }
    if (options->operand_count > verb.most_operands) {
        return error_set(error, _("%1$s is one argument too many; use 'nimsum %2$s'"),
                         quoted(options->operands[verb.most_operands]),
                         PARAGRAPH(verb.name, C_("argument", verb.operands)));
    }
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (options->values[i] == NULL) {
            continue;
        }
        if (!usage_allows((Option)i, options->verb)) {
            return options->verb == VERB_MENU
                       ? error_set(error, _("%s needs a command; see 'nimsum --help'"),
                                   usage_option((Option)i).name)
                       : error_set(error, _("%1$s does not go with '%2$s'; see 'nimsum --help'"),
                                   usage_option((Option)i).name,
                                   options->verb == VERB_PLAY ? game->name : verb.name);
        }
    }
    if (options_has(options, OPTION_CASES) && options_has(options, OPTION_UNTIL_END)) {
        return error_set(error, _("give either --cases or --until-end, not both"));
    }
    return !options_has(options, OPTION_FILE) || options->operand_count == 0 ||
           error_set(error, _("give either --file or numbers, not both"));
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
           error_set(error, _("%s needs two parts with one comma between, such as A,B"),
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
    Rules *rules = &options->settings.rules;
    if (registry_option(option) != NULL) {
        return option_find(rules->game, registry_option(option)->name)->read(value, rules, error);
    }

    switch (option) {
    case OPTION_UPTO:
        return number_read(value, TABLE_MOST, &options->upto, error);
    case OPTION_OPPONENT:
        return opponents_choose(seating, rival_id_for(value), error) &&
               opponents_check_rules(seating, rules, error);
    case OPTION_NAMES:
        return read_names(seating, with_plain_commas(value), error);
    case OPTION_ROUNDS:
        return seating_set_rounds(seating, value, error);
    case OPTION_CLOCK:
        return seating_set_clock(seating, value, error);
    case OPTION_LAMPS:
        return rules->game->has_lamps ? seating_set_lamps(seating, narrowed(value), error)
                                      : error_set(error, _("%s has no lamps; leave it out"),
                                                  say_game_as_object(rules->game));
    case OPTION_PLAYER:
        return *squeezed(value) != '\0' ? players_choose(&options->player, value, error)
                                        : error_set(error, _("the name is empty"));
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
    options->settings.seating.first = options_has(options, OPTION_SECOND) ? SEAT_TWO : SEAT_ONE;
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (options_has(options, (Option)i) && !read_value(options, (Option)i, error)) {
            return error_locate(error, usage_option((Option)i).name);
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
           (read_verb(options, error) && check_lists(options, error) && check_fit(options, error) &&
            choose_rules(options, error) && read_values(options, error));
}

void options_finish(Options *options) {
    free((void *)options->operands);
}

bool options_join_operands(const char **list, const Options *options, Error *error) {
    for (size_t i = 0; i + 1 < options->operand_count; i++) {
        if (strchr(options->operands[i], '#') != NULL) {
            return error_set(error, _("%s begins a comment, but arguments follow; leave it out"),
                             quoted(options->operands[i]));
        }
    }
    *list = joined(options->operands, options->operand_count, " ", " ");
    return true;
}
