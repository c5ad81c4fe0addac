#include "cli/options.h"

#include <stdlib.h>
#include <string.h>

#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "coach/sentences.h"
#include "games/registry.h"
#include "state/notation.h"

/* NULL unless its value is a list. */
static const char *list_example(const Option *option) {
    return option->rule != NULL ? option->rule->list_example : NULL;
}

/* Takes the option at `*at`, and moves on to its value if that is the next argument. */
static bool take_option(Options *options, char *const **at, Error *error) {
    const char *argument = **at;
    const char *equals = strchr(argument, '=');
    const size_t index =
        usage_find_option(strcmp(argument, "-h") == 0 ? option_help.name : argument);
    if (index == NO_INDEX) {
        return error_set(error, _("unknown option %s; see 'nimsum --help'"), quoted(argument));
    }
    const Option *option = usage_option(index);
    if (option->value == NULL) {
        options->values[index] = "";
        return equals == NULL || error_set(error, _("%s takes no value"), option->name);
    }
    const char *earlier = options->values[index];
    const char *value = options->values[index] = equals != NULL ? equals + 1 : *++*at;
    if (value == NULL) {
        /* TRANSLATORS: The last slot stands for the value, as "SECONDS". */
        return error_set(error, _("%1$s needs a value: %2$s %3$s"), option->name, option->name,
                         C_("argument", option->value));
    }
    if (earlier == NULL || strcmp(earlier, value) == 0) {
        return true;
    }
    return list_example(option) != NULL
               ? error_set(error, _("%1$s is given twice; write one set, such as %2$s"),
                           option->name, list_example(option))
               : error_set(error, _("%1$s is given twice, as %2$s and as %3$s; leave one out"),
                           option->name, quoted(earlier), quoted(value));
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
        for (size_t i = 0; game->options[i] != NULL; i++) {
            if (option_suggests(game->options[i], word)) {
                const char *right =
                    phrase("%s --%s %s", game_command(game), game->options[i]->name, word);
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
        return error_set(error, _("%1$s needs a game: %2$s"), options->verb->name,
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
    if (options->operand_count == 0) {
        return true;
    }
    options->verb = usage_find_verb(options->operands[0]);
    const GameNaming naming = options->verb->game;
    if (options->verb == &no_verb) {
        return refuse_command(options->operands[0], error);
    }
    if (naming != GAME_IS_VERB) {
        shift_operand(options);
    }
    options->names_rules =
        naming == GAME_MAY_FOLLOW ? options->operand_count > 0 : naming != GAME_NOT_TAKEN;
    return !options->names_rules || read_game(options, error);
}

/* Why the game that was chosen, by its name or by the option `chooser`, cannot have this option. */
static bool refuse_option(size_t option, const Game *game, const char *chooser, Error *error) {
    const RuleOption *rule = registry_option(option);
    const char *name = usage_option(option)->name;
    const char *why = rule->why_not != NULL ? rule->why_not(&(Rules){.game = game}) : NULL;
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
    for (size_t option = 0; registry_option(option) != NULL; option++) {
        const Game *owner = registry_find_with(game, 1U << option);
        options->names_rules = options->names_rules || options->values[option] != NULL;
        if (options->values[option] != NULL && owner != NULL &&
            option_find(game, registry_option(option)->name) == NULL) {
            game = owner;
            chooser = usage_option(option)->name;
        }
    }
    for (size_t option = 0; registry_option(option) != NULL; option++) {
        if (options->values[option] != NULL &&
            option_find(game, registry_option(option)->name) == NULL) {
            return refuse_option(option, game, chooser, error);
        }
    }
    options->settings = dealer_usual_settings(game);
    return true;
}

/* What follows such a comma would be taken for the board. */
static bool check_lists(const Options *options, Error *error) {
    const Option *option = NULL;
    for (size_t i = 0; (option = usage_option(i)) != NULL; i++) {
        const bool is_list = options->values[i] != NULL && list_example(option) != NULL;
        const char *list = is_list ? narrowed(options->values[i]) : "";
        if (*list != '\0' && list[strlen(list) - 1] == ',') {
            return error_set(
                error,
                _("%1$s: %2$s ends with a comma; write the set with no spaces, such as %3$s"),
                option->name, quoted(list), list_example(option));
        }
    }
    return true;
}

static bool check_fit(const Options *options, Error *error) {
    const Verb *verb = options->verb;
    if (options->operand_count > verb->most_operands) {
        return verb->no_numbers != NULL && is_digit(*options->operands[0])
                   ? error_set(error, "%s", _(verb->no_numbers))
                   : error_set(error, _("%1$s is one argument too many; use 'nimsum %2$s'"),
                               quoted(options->operands[verb->most_operands]),
                               PARAGRAPH(verb->name, C_("argument", verb->operands)));
    }
    const Option *option = NULL;
    for (size_t i = 0; (option = usage_option(i)) != NULL; i++) {
        if (options->values[i] != NULL && !usage_allows(option, verb)) {
            return verb == &no_verb
                       ? error_set(error, _("%s needs a command; see 'nimsum --help'"),
                                   option->name)
                       : error_set(error, _("%1$s does not go with '%2$s'; see 'nimsum --help'"),
                                   option->name,
                                   verb->game == GAME_IS_VERB ? options->settings.rules.game->name
                                                              : verb->name);
        }
    }
    return true;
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

bool options_split_pair(const char *value, const char *halves[2], Error *error) {
    value = with_plain_commas(value);
    const size_t size = strcspn(value, ",");
    halves[0] = phrase_of(value, size);
    halves[1] = value[size] == ',' ? value + size + 1 : "";
    return (*squeezed(halves[0]) != '\0' && *squeezed(halves[1]) != '\0' &&
            strchr(halves[1], ',') == NULL) ||
           error_set(error, _("%s needs two parts with one comma between, such as A,B"),
                     quoted(value));
}

static bool read_rules(Options *options, Error *error) {
    Rules *rules = &options->settings.rules;
    for (size_t i = 0; registry_option(i) != NULL; i++) {
        const char *value = options->values[i];
        if (value != NULL &&
            !option_find(rules->game, registry_option(i)->name)->read(value, rules, error)) {
            return error_locate(error, usage_option(i)->name);
        }
    }
    return rules_settle(rules, error);
}

static bool read_values(Options *options, Error *error) {
    const Option *option = NULL;
    for (size_t i = 0; (option = usage_option(i)) != NULL; i++) {
        const char *value = options->values[i];
        if (value != NULL && option->read != NULL && !option->read(options, value, error)) {
            return error_locate(error, option->name);
        }
    }
    return true;
}

bool options_parse(Options *options, int argc, char *const *argv, Error *error) {
    *options = (Options){&no_verb, .operands = memory_new((size_t)argc, sizeof(const char *))};
    if (!split_arguments(options, argv + min_int(argc, 1), error)) {
        return false;
    }
    return options_has(options, &option_help) || options_has(options, &option_version) ||
           (read_verb(options, error) && check_lists(options, error) && check_fit(options, error) &&
            choose_rules(options, error) && read_rules(options, error) &&
            read_values(options, error));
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

bool options_read_board(NumberList *board, const Options *options, Error *error) {
    const char *numbers = NULL;
    return options_join_operands(&numbers, options, error) &&
           notation_parse_board(board, notation_numbers(&options->settings.rules, numbers), error);
}
