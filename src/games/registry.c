#include "games/registry.h"

#include <string.h>
#include <strings.h>

#include "ai/dealer.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"

#define GAME(folder) &folder##_game,
const Game *const registry_games[] = {
#include "games/registry.def"
};
const size_t registry_count = COUNT_OF(registry_games);

const Game *registry_find(const char *command) {
    for (size_t i = 0; i < registry_count; i++) {
        if (strcasecmp(command, game_command(registry_games[i])) == 0) {
            return registry_games[i];
        }
    }
    return NULL;
}

const char *const *registry_names(void) {
    static const char *names[COUNT_OF(registry_games)];
    for (size_t i = 0; i < registry_count; i++) {
        names[i] = registry_games[i]->name;
    }
    return names;
}

Commands registry_commands(void) {
    static const char *names[COUNT_OF(registry_games)];
    size_t count = 0;
    for (size_t i = 0; i < registry_count; i++) {
        if (registry_games[i]->command == NULL) {
            names[count++] = registry_games[i]->name;
        }
    }
    return (Commands){names, count};
}

const RuleOption *registry_option(size_t index) {
    static const RuleOption *options[MOST_RULE_OPTIONS];
    static size_t count;
    static size_t games_read;
    for (; games_read < registry_count; games_read++) {
        const Game *game = registry_games[games_read];
        for (size_t i = 0; game->options[i] != NULL && count < MOST_RULE_OPTIONS; i++) {
            size_t at = 0;
            while (at < count && strcmp(options[at]->name, game->options[i]->name) != 0) {
                at++;
            }
            options[count] = game->options[i];
            count += at == count ? 1 : 0;
        }
    }
    return index < count ? options[index] : NULL;
}

const Game *registry_find_with(const Game *named, unsigned options) {
    for (size_t row = 0; row < registry_count; row++) {
        const Game *game = registry_games[row];
        bool fits = strcmp(game_command(game), game_command(named)) == 0;
        for (size_t i = 0; fits && registry_option(i) != NULL; i++) {
            fits = !has_bit(options, (int)i) || option_find(game, registry_option(i)->name) != NULL;
        }
        if (fits) {
            return game;
        }
    }
    return NULL;
}

/* Reading rules as files hold them: "nim, misere, max-take 3", or "nim, take 1 3 4". */

static const char *next_word(const char **string) {
    const Bytes word = text_next_word(string);
    return phrase_of(word.at, word.size);
}

/* Its index, or MOST_RULE_OPTIONS. */
static size_t find_option(const char *word) {
    const char *bare = letters_unaccented(word);
    for (size_t i = 0; registry_option(i) != NULL; i++) {
        if (strcmp(bare, registry_option(i)->name) == 0) {
            return i;
        }
    }
    return MOST_RULE_OPTIONS;
}

/* An option's value runs on to the name of the next. Sets a bit of `given` for each. */
static bool split_options(const char *string, Text values[MOST_RULE_OPTIONS], unsigned *given) {
    Text *open = NULL;
    for (const char *word; *(word = next_word(&string)) != '\0';) {
        const size_t index = find_option(word);
        if (index == MOST_RULE_OPTIONS ? open == NULL : values[index].length > 0) {
            return false;
        }
        if (index == MOST_RULE_OPTIONS) {
            text_addf(open, open->length > 0 ? " %s" : "%s", word);
        } else {
            *given |= 1U << index;
            open = registry_option(index)->value != NULL ? &values[index] : NULL;
        }
    }
    return true;
}

static const char *say_choices(const Game *game) {
    const char *choices[MOST_GAME_OPTIONS];
    size_t count = 0;
    for (const RuleOption *option; (option = game->options[count]) != NULL; count++) {
        choices[count] =
            phrase("'%s'", PARAGRAPH(option->name, option->value != NULL ? option->value : ""));
    }
    return phrase(game->command == NULL || registry_find(game->command)->options[0] == NULL
                      ? _("'%1$s' may have %2$s")
                      : _("'%1$s' may instead have %2$s"),
                  game_command(game), list_with_and(choices, count));
}

static bool refuse(const char *string, Error *error) {
    const Commands games = registry_commands();
    Error message = phrase(_("%1$s is not a set of rules; use %2$s"), quoted(string),
                           list_with_or(games.names, games.count));
    for (size_t i = 0; i < registry_count; i++) {
        if (registry_games[i]->options[0] != NULL) {
            message = PARAGRAPH(with_stop(message), say_choices(registry_games[i]));
        }
    }
    return error_set(error, "%s", message);
}

static bool read_rules(const char *string, Rules *rules, Error *error) {
    const char *rest = string;
    const Game *named = registry_find(next_word(&rest));
    Text values[MOST_RULE_OPTIONS] = {0};
    unsigned given = 0;
    const bool split = named != NULL && split_options(rest, values, &given);
    *rules = (Rules){.game = split ? registry_find_with(named, given) : NULL};
    bool read = rules->game != NULL || refuse(string, error);
    for (size_t i = 0; i < MOST_RULE_OPTIONS; i++) {
        const char *value = phrase_take(&values[i]);
        if (read && rules->game != NULL && has_bit(given, (int)i)) {
            read = option_find(rules->game, registry_option(i)->name)->read(value, rules, error);
        }
    }
    return read && rules->game != NULL;
}

static bool check_options(const Rules *rules, Error *error) {
    for (const RuleOption *const *at = rules->game->options; *at != NULL; at++) {
        const bool is_given = (*at)->why_not != NULL && (*at)->write(rules) != NULL;
        const char *why = is_given ? (*at)->why_not(rules) : NULL;
        if (why != NULL) {
            /* TRANSLATORS: The slots are an option and the reason. */
            return error_set(error, _("%1$s does not go with this rule: %2$s"), (*at)->name, why);
        }
    }
    return true;
}

bool rules_settle(Rules *rules, Error *error) {
    const Rules given = *rules;
    if (!check_options(rules, error)) {
        return false;
    }
    for (const char *plainer;
         rules->game->plainer != NULL && (plainer = rules->game->plainer(rules)) != NULL;) {
        Rules plain;
        if (!read_rules(plainer, &plain, error)) {
            return false;
        }
        *rules = (Rules){plain.game, plain.options, given.misere, given.game,
                         .given_options = given.options};
    }
    return true;
}

bool rule_text_parse(const char *string, Rules *rules, Error *error) {
    return read_rules(string, rules, error) && rules_settle(rules, error) &&
           dealer_admits(rules, error);
}
