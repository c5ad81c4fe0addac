#include "games/registry.h"

#include <strings.h>

#include "base/number.h"
#include "base/phrase.h"

#define GAME(folder) &folder##_game,
const Game *const registry_games[] = {
#include "games/registry.def"
};
const size_t registry_count = COUNT_OF(registry_games);

const Game *registry_find(const char *name) {
    for (size_t i = 0; i < registry_count; i++) {
        if (strcasecmp(name, registry_games[i]->name) == 0) {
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
    if (rules->game != NULL && parse_variants(variants, rules, error)) {
        return true;
    }
    Text others = {0};
    for (size_t i = 0; i < registry_count; i++) {
        if (!registry_games[i]->has_variants) {
            text_addf(&others, "'%s', ", registry_games[i]->name);
        }
    }
    return error_set(error,
                     "%s is not a set of rules; use %sor 'nim' with any of 'misere' and "
                     "'max-take K'",
                     quoted(string), phrase_take(&others));
}

const char *registry_rules_text(const Rules *rules) {
    return phrase("%s%s%s", rules->game->name, rules->misere ? ", misere" : "",
                  rules->max_take > 0 ? phrase(", max-take %s", digits(rules->max_take)) : "");
}
