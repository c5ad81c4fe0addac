#include "games/registry.h"

#include <strings.h>

#include "base/number.h"
#include "base/phrase.h"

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
        if (registry_games[i]->usual_takes == NULL) {
            names[count++] = registry_games[i]->name;
        }
    }
    return (Commands){names, count};
}

bool registry_parse_takes(const char *string, Rules *rules, Error *error) {
    for (size_t i = 0; i < registry_count; i++) {
        rules->game = registry_games[i]->usual_takes != NULL ? registry_games[i] : rules->game;
    }
    return takes_parse(string, &rules->takes, error);
}

bool registry_parse_max_take(const char *string, uint64_t *max_take, Error *error) {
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
                   !registry_parse_max_take(next_word(&string), &rules->max_take, error)) {
            return false;
        }
    }
    return rules->game->has_variants || (!rules->misere && rules->max_take == 0);
}

bool registry_parse_rules(const char *string, Rules *rules, Error *error) {
    const char *variants = string;
    *rules = (Rules){.game = registry_find(next_word(&variants))};
    const char *amounts = variants;
    if (rules->game != NULL && rules->game->has_variants &&
        strcasecmp(next_word(&amounts), "take") == 0) {
        return registry_parse_takes(amounts, rules, error);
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

const char *registry_rules_text(const Rules *rules) {
    const char *parts[] = {
        game_command(rules->game), rules->misere ? "misere" : "",
        rules->max_take > 0 ? phrase("max-take %s", digits(rules->max_take)) : "",
        rules->takes != NULL ? phrase("take %s", takes_joined(rules->takes, " ", " ")) : ""};
    return joined(parts, COUNT_OF(parts), ", ", ", ");
}
