#include "games/registry.h"

#include <strings.h>

#include "base/util.h"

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
