#include "store/players.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/letters.h"
#include "store/files.h"

#define PLAYERS_FOLDER "players/"

enum { MOST_NAMED = 40 }; /* in a sentence */

static char current[2 * PLAYER_MAX_BYTES + 1]; /* a change of case can lengthen a letter */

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

/* "" for a folder that no name leads to. */
static const char *name_of(const char *folder) {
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

static void enter(const char *name) {
    memcpy(current, name, strlen(name) + 1);
    files_choose_subfolder(*name != '\0' ? phrase(PLAYERS_FOLDER "%s/", folder_of(name)) : "");
}

/* Of the folder that holds every player's, with a slash at its end; or NULL. */
static const char *locate_players(void) {
    const char *mine = players_current();
    enter("");
    const char *path = files_locate(PLAYERS_FOLDER, NULL);
    enter(mine);
    return path;
}

static bool lacks_folder(const char *name) {
    const char *path = *name != '\0' ? locate_players() : NULL;
    return path != NULL && access(phrase("%s%s/", path, folder_of(name)), F_OK) != 0;
}

static void list_up_to(StringSet *names, size_t most) {
    const char *path = locate_players();
    struct dirent **entries = NULL;
    const int count = path != NULL ? scandir(path, &entries, NULL, alphasort) : 0;
    for (int i = 0; i < count; i++) {
        const char *name = name_of(entries[i]->d_name);
        if (*name != '\0' && names->count < most) {
            strings_add(names, name);
        }
        free(entries[i]);
    }
    free((void *)entries);
}

/* Changes a name that has no folder to that of the player whom it means, if there is one. Releases
 * made a folder for each way of writing some names, and those stay apart. */
static bool find_player(const char **name, Error *error) {
    StringSet names = {0};
    list_up_to(&names, SIZE_MAX);
    const char *matches[2] = {*name, NULL};
    size_t count = 0;
    for (size_t i = 0; i < names.count && count < COUNT_OF(matches); i++) {
        if (letters_match(names.items[i].data, *name)) {
            matches[count++] = phrase("%s", names.items[i].data);
        }
    }
    strings_finish(&names);
    if (count > 1) {
        return error_set(error, "%s could be %s or %s, who are two players; type one of those",
                         quoted(*name), matches[0], matches[1]);
    }
    *name = matches[0];
    return true;
}

bool players_choose(const char *name, Error *error) {
    if (!error_unless_printable(name, error)) {
        return false;
    }
    name = letters_recased(squeezed(name), true);
    if (strlen(name) > PLAYER_MAX_BYTES) {
        return error_set(error, "%s is too long; the limit is %d bytes", quoted(name),
                         PLAYER_MAX_BYTES);
    }
    if (lacks_folder(name) && !find_player(&name, error)) {
        return false;
    }
    enter(name);
    return true;
}

const char *players_say_if_new(void) {
    if (!lacks_folder(players_current())) {
        return "";
    }
    StringSet names = {0};
    const char *others[MOST_NAMED + 1] = {0};
    list_up_to(&names, SIZE_MAX);
    size_t count = 0;
    for (; count < min_size(names.count, MOST_NAMED); count++) {
        others[count] = names.items[count].data;
    }
    if (count < names.count) {
        others[count++] = phrase("%zu more", names.count - MOST_NAMED);
    }
    const char *list = joined(others, count, ", ", " and ");
    strings_finish(&names);
    return PARAGRAPH(phrase("%s is a new player.", current),
                     count == 0 ? ""
                                : phrase(count == 1 ? "The other player here is %s."
                                                    : "The other players here are %s.",
                                         list));
}

const char *players_current(void) {
    return phrase("%s", current);
}

bool players_enrol(Error *error) {
    const char *path = files_locate("", error);
    return path != NULL && files_make_folder(path, error);
}

void players_list(StringSet *names) {
    list_up_to(names, MOST_LISTED_PLAYERS);
}

bool players_load_progress(const char *name, Progress *progress, Error *error) {
    const char *mine = players_current();
    enter(name);
    const bool loaded = progress_load(progress, error);
    enter(mine);
    return loaded;
}
