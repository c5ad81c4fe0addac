#include "games/registry.h"

#include <string.h>
#include <strings.h>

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
