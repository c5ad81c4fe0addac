#include "games/rule_text.h"

#include <strings.h>

#include "base/number.h"
#include "base/phrase.h"
#include "games/registry.h"

bool rule_text_parse_takes(const char *string, Rules *rules, Error *error) {
    for (size_t i = 0; i < registry_count; i++) {
        rules->game = registry_games[i]->usual_takes != NULL ? registry_games[i] : rules->game;
    }
    return takes_parse(string, &rules->takes, error);
}

bool rule_text_parse_max_take(const char *string, uint64_t *max_take, Error *error) {
    return number_read(string, UINT64_MAX, max_take, error) &&
           (*max_take > 0 || error_set(error, "%s allows no move; use 1 or more", quoted(string)));
}

static const char *next_word(const char **string) {
    const Bytes word = text_next_word(string);
    return phrase_of(word.at, word.size);
}

static bool parse_variants(const char *string, Rules *rules, Error *error) {
    for (const char *word; *(word = next_word(&string)) != '\0';) {
        if (strcasecmp(word, "misere") == 0 || strcasecmp(word, "misère") == 0) {
            rules->misere = true;
        } else if (strcasecmp(word, "max-take") != 0 || rules->max_take > 0 ||
                   !rule_text_parse_max_take(next_word(&string), &rules->max_take, error)) {
            return false;
        }
    }
    return rules->game->has_variants || (!rules->misere && rules->max_take == 0);
}

bool rule_text_parse(const char *string, Rules *rules, Error *error) {
    const char *variants = string;
    *rules = (Rules){.game = registry_find(next_word(&variants))};
    const char *amounts = variants;
    if (rules->game != NULL && rules->game->has_variants &&
        strcasecmp(next_word(&amounts), "take") == 0) {
        return rule_text_parse_takes(amounts, rules, error);
    }
    if (rules->game != NULL && parse_variants(variants, rules, error)) {
        return true;
    }
    const Commands games = registry_commands();
    return error_set(error,
                     "%s is not a set of rules; use %s. 'nim' may have 'misere' and 'max-take K', "
                     "or else 'take' and its amounts",
                     quoted(string), joined(games.names, games.count, ", ", " or "));
}

const char *rule_text_of(const Rules *rules) {
    const char *parts[] = {
        game_command(rules->game), rules->misere ? "misere" : "",
        rules->max_take > 0 ? phrase("max-take %s", digits(rules->max_take)) : "",
        rules->takes != NULL ? phrase("take %s", takes_joined(rules->takes, " ", " ")) : ""};
    return joined(parts, COUNT_OF(parts), ", ", ", ");
}
