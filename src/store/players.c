#include "store/players.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "store/progress.h"

#define PLAYERS_FOLDER PLAYERS_FOLDER_NAME "/"

enum { MOST_NAMED = 40 }; /* in a sentence */

/* Only letters and digits stand for themselves, so no name can be a path. */
static const char *folder_of(const char *name) {
    Text out = {0};
    for (const char *at = letters_recased(name, false); *at != '\0'; at++) {
        const bool plain =
            (unsigned char)*at >= 0x80 || is_digit(*at) || (*at >= 'a' && *at <= 'z');
        text_addf(&out, plain ? "%c" : "%%%02X", *at);
    }
    return phrase_take(&out);
}

const char *players_name_of(const char *folder) {
    Text out = {0};
    for (const char *at = folder; *at != '\0'; at++) {
        char byte = *at;
        if (byte == '%' && strspn(at + 1, "0123456789ABCDEF") >= 2) {
            byte = (char)strtol(phrase_of(at + 1, 2), NULL, 16);
            at += 2;
        }
        text_add_bytes(&out, &byte, 1);
    }
    const char *name = squeezed(phrase_take(&out));
    return error_unless_printable(name, NULL) && strlen(name) <= PLAYER_MAX_BYTES &&
                   strcmp(folder_of(name), folder) == 0
               ? letters_recased(name, true)
               : "";
}

/* Keyboards and pupils differ over these signs too. */
const char *players_key(const char *name) {
    char *key = phrase_of(name, strlen(name));
    respell(key, "’", "'");
    respell(key, "-", " ");
    return letters_folded(key);
}

bool players_match(const char *a, const char *b) {
    return strcmp(players_key(a), players_key(b)) == 0;
}

static Player player_named(const char *name) {
    Player player = {0};
    if (*name != '\0') {
        (void)snprintf(player.name, sizeof player.name, "%s", name);
        (void)snprintf(player.folder, sizeof player.folder, PLAYERS_FOLDER "%s/", folder_of(name));
    }
    return player;
}

/* "mcdonald" and "MCDONALD" may be laziness or a caps lock, and "Mcdonald" a guess. */
static int rank_spelling(const char *name) {
    const size_t capitals = letters_count_in_case(name, true);
    if (capitals == 0 || capitals > letters_count_in_case(name, false)) {
        return capitals == 0 ? 0 : 1;
    }
    return strcmp(name, letters_recased(name, true)) == 0 ? 2 : 3;
}

const char *players_better_spelling(const char *first, const char *second) {
    return rank_spelling(second) > rank_spelling(first) ? second : first;
}

const char *players_stored_spelling(const Player *player) {
    const char *stored = *player->name != '\0' ? progress_peek_player(player) : "";
    return strcmp(folder_of(stored), folder_of(player->name)) == 0
               ? stored
               : letters_recased(player->name, true);
}

static const char *spelled(const char *name) {
    const Player player = player_named(name);
    return players_stored_spelling(&player);
}

static bool lacks_folder(const Player *player) {
    const char *path = *player->name != '\0' ? files_locate(player, "", NULL) : NULL;
    return path != NULL && access(path, F_OK) != 0;
}

static void list_up_to(StringSet *names, size_t most) {
    const char *path = files_locate(&(Player){0}, PLAYERS_FOLDER, NULL);
    struct dirent **entries = NULL;
    const int count = path != NULL ? scandir(path, &entries, NULL, alphasort) : 0;
    for (int i = 0; i < count; i++) {
        const char *name = players_name_of(entries[i]->d_name);
        if (*name != '\0' && names->count < most) {
            strings_add(names, name);
        }
        free(entries[i]);
    }
    free((void *)entries);
}

/* Changes a name that has no folder to that of the player whom it means, or to a new one's.
 * Releases made a folder for each way of writing some names, and those stay apart. */
static bool find_player(const char **name, Error *error) {
    StringSet names = {0};
    list_up_to(&names, SIZE_MAX);
    const char *matches[2] = {letters_composed(*name), NULL};
    size_t count = 0;
    for (size_t i = 0; i < names.count && count < COUNT_OF(matches); i++) {
        if (players_match(names.items[i].data, *name)) {
            matches[count++] = phrase("%s", names.items[i].data);
        }
    }
    strings_finish(&names);
    if (count > 1) {
        return error_set(error,
                         _("%1$s could be %2$s or %3$s, who are two players; type one of those"),
                         quoted(*name), matches[0], matches[1]);
    }
    *name = matches[0];
    return true;
}

static const char *choose_spelling(const char *found, const char *typed) {
    const Player player = player_named(found);
    if (rank_spelling(typed) == 0 || strcmp(folder_of(typed), folder_of(found)) != 0) {
        return spelled(found);
    }
    return lacks_folder(&player) ? typed : players_better_spelling(spelled(found), typed);
}

bool players_choose(Player *player, const char *name, Error *error) {
    if (!error_unless_printable(name, error)) {
        return false;
    }
    const char *typed = squeezed(name);
    name = letters_recased(typed, true);
    const Player exact = player_named(name);
    if (lacks_folder(&exact) && !find_player(&name, error)) {
        return false;
    }
    if (strlen(name) > PLAYER_MAX_BYTES) {
        return error_set(error, _("%1$s is too long; the limit is %2$d bytes"), quoted(name),
                         PLAYER_MAX_BYTES);
    }
    *player = player_named(choose_spelling(name, letters_composed(typed)));
    return true;
}

const char *players_say_if_new(const Player *player) {
    if (!lacks_folder(player)) {
        return "";
    }
    StringSet names = {0};
    const char *others[MOST_NAMED + 1] = {0};
    list_up_to(&names, SIZE_MAX);
    size_t count = 0;
    for (; count < min_size(names.count, MOST_NAMED); count++) {
        others[count] = spelled(names.items[count].data);
    }
    if (count < names.count) {
        others[count++] =
            phrase(C_("last in a list of players", "%zu more"), names.count - MOST_NAMED);
    }
    const char *list = list_with_and(others, count);
    strings_finish(&names);
    return PARAGRAPH(phrase(_("%s is a new player."), player->name),
                     count == 0 ? ""
                                : phrase(count == 1 ? _("The other player here is %s.")
                                                    : _("The other players here are %s."),
                                         list));
}

bool players_enrol(const Player *player, Error *error) {
    const char *path = files_locate(player, "", error);
    return path != NULL && files_make_folder(path, error);
}

void players_list(StringSet *names) {
    StringSet found = {0};
    list_up_to(&found, MOST_LISTED_PLAYERS);
    for (size_t i = 0; i < found.count; i++) {
        strings_add(names, spelled(found.items[i].data));
    }
    strings_finish(&found);
}
