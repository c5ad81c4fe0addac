#include "store/roster.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/language.h"
#include "base/letters.h"
#include "base/memory.h"
#include "base/phrase.h"
#include "store/players.h"

static bool holds(const char *folder, const char *name) {
    return access(phrase("%s/%s", folder, name), F_OK) == 0;
}

static void add_fault(Roster *roster, const char *path, int code) {
    Error error = NULL;
    files_fail(&error, path, code);
    strings_add(&roster->faults, error);
}

/* A folder that is reached twice is still one pupil. */
static void add_pupil(Roster *roster, const char *name, const char *path, const char *given) {
    char *real = realpath(path, NULL);
    const size_t before = roster->seen.count;
    strings_add(&roster->seen, real != NULL ? real : path);
    free(real);
    if (roster->seen.count == before) {
        return;
    }
    roster->pupils =
        memory_reserve(roster->pupils, &roster->capacity, roster->count + 1, sizeof(Pupil));
    Pupil *pupil = &roster->pupils[roster->count++];
    *pupil = (Pupil){0};
    text_add(&pupil->name, squeezed(escaped(name, strlen(name))));
    text_add(&pupil->key, letters_key(text_str(&pupil->name)));
    text_add(&pupil->folder, escaped(given, strlen(given)));
    text_addf(&pupil->path, "%s/progress.txt", path);
}

/* A folder that someone copied in by hand counts too, under its own name. */
static void add_players(Roster *roster, const char *data, const char *given) {
    const char *folder = phrase("%s/" PLAYERS_FOLDER_NAME, data);
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, NULL, NULL);
    if (count < 0 && errno != ENOENT) {
        add_fault(roster, folder, errno);
    }
    const size_t mark = phrase_mark();
    for (int i = 0; i < count; i++, phrase_release(mark)) {
        const char *entry = entries[i]->d_name;
        const char *path = phrase("%s/%s", folder, entry);
        struct stat status;
        if (*entry != '.' && (stat(path, &status) != 0 || S_ISDIR(status.st_mode))) {
            add_pupil(roster, *players_name_of(entry) != '\0' ? players_name_of(entry) : entry,
                      path, given);
        }
        free(entries[i]);
    }
    free((void *)entries);
}

void roster_add_own(Roster *roster, const char *unnamed) {
    Error error = NULL;
    const char *inside = files_locate(&(Player){0}, "", &error);
    if (inside == NULL) {
        strings_add(&roster->faults, error);
        return;
    }
    const char *data = files_folder(inside);
    add_players(roster, data, data);
    if (holds(data, "progress.txt")) {
        add_pupil(roster, unnamed, data, data);
    }
}

/* The last part of the path that is not the same for every pupil, or "". */
static const char *telling_part(const char *path) {
    static const char *const usual[] = {"", ".", ".local", "share", "nimsum"};
    const char *name = "";
    while (*path != '\0') {
        const char *part = next_item(&path, "/");
        if (!fields_choose(part, usual, COUNT_OF(usual), &(int){0}, NULL)) {
            name = strcmp(part, "..") != 0 ? part : "";
        }
    }
    return *players_name_of(name) != '\0' && strchr(name, '%') != NULL ? players_name_of(name)
                                                                       : name;
}

static const char *name_by_folder(const char *folder) {
    char *real = realpath(folder, NULL);
    const char *name =
        *telling_part(folder) != '\0' || real == NULL ? telling_part(folder) : telling_part(real);
    free(real);
    return *name != '\0' ? name : folder;
}

/* Pupils copy the data folder itself, or put it into one that has their name. NULL if it is
 * neither. */
static const char *find_data(const char *folder) {
    static const char *const places[] = {"", "/nimsum", "/.local/share/nimsum"};
    static const char *const signs[] = {"progress.txt", PLAYERS_FOLDER_NAME, GAMES_FOLDER_NAME,
                                        "setup.txt"};
    for (size_t place = 0; place < COUNT_OF(places); place++) {
        const char *data = phrase("%s%s", folder, places[place]);
        for (size_t sign = 0; sign < COUNT_OF(signs); sign++) {
            if (holds(data, signs[sign])) {
                return data;
            }
        }
    }
    return NULL;
}

void roster_add_folder(Roster *roster, const char *folder) {
    size_t length = strlen(folder);
    while (length > 1 && folder[length - 1] == '/') {
        length--;
    }
    folder = phrase_of(folder, length);
    if (access(length > 0 ? phrase("%s/.", folder) : "", F_OK) != 0) {
        add_fault(roster, folder, errno);
        return;
    }
    const char *data = find_data(folder);
    if (data == NULL) {
        Error error = _("this folder holds nothing that nimsum saved; give each pupil's own "
                        "folder, as in 'nimsum report handed-in/*'");
        error_locate(&error, folder);
        strings_add(&roster->faults, error);
        return;
    }
    add_players(roster, data, folder);
    if (holds(data, "progress.txt") || !holds(data, PLAYERS_FOLDER_NAME)) {
        add_pupil(roster, name_by_folder(folder), data, folder);
    }
}

static int by_name(const void *left, const void *right) {
    const Pupil *a = left;
    const Pupil *b = right;
    const int order = strcmp(text_str(&a->key), text_str(&b->key));
    return order != 0 ? order : strcmp(a->path.data, b->path.data);
}

static bool are_namesakes(const Roster *roster, size_t a, size_t b) {
    return b < roster->count &&
           strcmp(text_str(&roster->pupils[a].key), text_str(&roster->pupils[b].key)) == 0;
}

void roster_load(Roster *roster) {
    if (roster->count > 0) {
        qsort(roster->pupils, roster->count, sizeof(Pupil), by_name);
    }
    const size_t mark = phrase_mark();
    for (size_t i = 0; i < roster->count; i++, phrase_release(mark)) {
        Pupil *pupil = &roster->pupils[i];
        Error error = NULL;
        if ((i > 0 && are_namesakes(roster, i, i - 1)) || are_namesakes(roster, i, i + 1)) {
            text_addf(&pupil->name, " (%s)", pupil->folder.data);
        }
        pupil->is_damaged = !progress_load_file(pupil->path.data, &pupil->progress, &error);
        if (pupil->is_damaged) {
            strings_add(&roster->faults, error);
            progress_finish(&pupil->progress);
        }
    }
}

bool roster_is_called(const Pupil *pupil, const char *name) {
    return letters_match(text_str(&pupil->key), name) ||
           letters_match(text_str(&pupil->name), name);
}

void roster_finish(Roster *roster) {
    for (Pupil *pupil = roster->pupils; pupil < roster->pupils + roster->count; pupil++) {
        text_finish(&pupil->name);
        text_finish(&pupil->key);
        text_finish(&pupil->folder);
        text_finish(&pupil->path);
        progress_finish(&pupil->progress);
    }
    free(roster->pupils);
    strings_finish(&roster->faults);
    strings_finish(&roster->seen);
}
