/* Reading rules as files hold them: "nim, misere, max-take 3", or "nim, take 1 3 4". */
#include <string.h>

#include "ai/dealer.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/phrase.h"
#include "games/registry.h"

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
        *rules = (Rules){plain.game, plain.options, given.misere, given.game, given.options};
    }
    return true;
}

bool rule_text_parse(const char *string, Rules *rules, Error *error) {
    return read_rules(string, rules, error) && rules_settle(rules, error) &&
           dealer_admits(rules, error);
}
