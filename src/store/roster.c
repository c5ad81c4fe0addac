#include "store/roster.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/language.h"
#include "base/letters.h"
#include "base/long_work.h"
#include "base/memory.h"
#include "store/players.h"

#define PROGRESS_FILE "progress.txt"
#define ARCHIVE_JUNK "__MACOSX"

/* The search of one folder and all that is inside it. */
typedef struct {
    Roster *roster;
    const char *unnamed; /* for the first folder, or NULL */
    StringSet folders;   /* to look in */
    StringSet seen;      /* their real paths, since links can lead round in a circle */
    LongWork work;
    size_t entries;
    bool has_found;
} Search;

static void add_fault(Search *search, const char *path, const char *cause) {
    Error error = cause;
    if (path != NULL) {
        error_locate(&error, path);
    }
    strings_add(&search->roster->faults, error);
    search->has_found = true;
}

static const char *last_part(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

static bool holds(const char *folder, const char *name) {
    return access(phrase("%s/%s", folder, name), F_OK) == 0;
}

static bool is_a_players(const char *folder) {
    return fnmatch("*/" PLAYERS_FOLDER_NAME, files_folder(phrase("./%s", folder)), 0) == 0;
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
    return name;
}

static const char *name_by_folder(const char *folder) {
    const char *name = is_a_players(folder) ? last_part(folder) : telling_part(folder);
    char *real = *name == '\0' ? realpath(folder, NULL) : NULL;
    name = real != NULL ? telling_part(real) : name;
    free(real);
    const bool is_coded = is_a_players(folder) || strchr(name, '%') != NULL;
    name = is_coded && *players_name_of(name) != '\0' ? players_name_of(name) : name;
    return *name != '\0' ? name : folder;
}

static Pupil *find_pupil(Roster *roster, const char *name) {
    name = squeezed(escaped(name, strlen(name)));
    const char *key = letters_folded(name);
    const size_t at = strings_find(&roster->keys, key);
    roster->pupils = memory_reserve(roster->pupils, &roster->capacity, at + 1, sizeof(Pupil));
    Pupil *pupil = &roster->pupils[at];
    if (at == roster->count) {
        roster->count++;
        strings_add(&roster->keys, key);
        *pupil = (Pupil){0};
        text_add(&pupil->key, key);
        text_add(&pupil->name, name);
    }
    text_set(&pupil->name, phrase("%s", players_better_spelling(text_str(&pupil->name), name)));
    return pupil;
}

/* Schools' sites rename what they are sent, so the name inside a file counts, unless a player's
 * folder was renamed to mend it. */
static const char *choose_name(const char *path, const char *outside, const char *inside) {
    const bool is_renamed = strcmp(last_part(path), PROGRESS_FILE) == 0 &&
                            is_a_players(files_folder(phrase("./%s", path))) &&
                            !letters_match(inside, outside);
    return *inside == '\0' || is_renamed ? outside : inside;
}

/* A file is read alone first, so that a damaged one adds nothing. One that was not expected is junk
 * unless it names a player. */
static void add_file(Search *search, const char *path, const char *name, bool is_expected) {
    Progress alone = {0};
    Error error = NULL;
    bool is_sound = progress_load_file(path, &alone, &error);
    const bool is_ours = is_expected || alone.player.length > 0;
    if (is_ours && is_sound) {
        const size_t known = search->roster->count;
        Pupil *pupil = find_pupil(search->roster, choose_name(path, name, text_str(&alone.player)));
        if (search->roster->count > known) {
            pupil->progress = alone;
            alone = (Progress){0};
        } else {
            is_sound = progress_load_file(path, &pupil->progress, &error);
        }
    }
    if (is_ours && !is_sound) {
        add_fault(search, NULL, error);
    }
    search->has_found |= is_ours;
    progress_finish(&alone);
}

static const char *name_by_file(const char *path) {
    const char *file = last_part(path);
    const char *dot = strrchr(file, '.');
    return strcmp(file, PROGRESS_FILE) == 0
               ? name_by_folder(files_folder(*path == '/' ? path : phrase("./%s", path)))
               : phrase_of(file, dot != NULL && dot > file ? (size_t)(dot - file) : strlen(file));
}

static void look_at(Search *search, const char *folder, const char *name) {
    const char *path = phrase("%s/%s", folder, name);
    const bool is_expected = fnmatch("*nimsum-*.txt*", name, 0) == 0;
    struct stat status;
    long_work_note(&search->work, ++search->entries, 0);
    if (strcmp(name, ".local") == 0 && holds(path, "share/nimsum")) {
        strings_add(&search->folders, phrase("%s/share/nimsum", path));
    }
    if (*name == '.' || strcmp(name, ARCHIVE_JUNK) == 0 || strcmp(name, PROGRESS_FILE) == 0) {
        return;
    }
    if (stat(path, &status) != 0) {
        if (errno != ENOENT || is_expected) {
            add_fault(search, path, strerror(errno));
        }
    } else if (!S_ISDIR(status.st_mode)) {
        if (S_ISREG(status.st_mode) || is_expected) {
            add_file(search, path, name_by_file(path), is_expected);
        }
    } else if (strcmp(name, GAMES_FOLDER_NAME) != 0 || is_a_players(path)) {
        strings_add(&search->folders, path);
    }
}

/* Someone who has only played games has no progress file, and is a pupil all the same. */
static void add_owner(Search *search, const char *folder, bool is_first) {
    const bool has_played = holds(folder, GAMES_FOLDER_NAME) || holds(folder, "setup.txt");
    const bool is_own = is_first && search->unnamed != NULL;
    if (holds(folder, PROGRESS_FILE) || is_a_players(folder) ||
        (has_played && !is_own && !holds(folder, PLAYERS_FOLDER_NAME) &&
         strcmp(last_part(folder), PLAYERS_FOLDER_NAME) != 0)) {
        add_file(search, phrase("%s/" PROGRESS_FILE, folder),
                 is_own ? search->unnamed : name_by_folder(folder), true);
    }
}

static void look_in(Search *search, const char *folder, bool is_first) {
    char *real = realpath(folder, NULL);
    const size_t before = search->seen.count;
    strings_add(&search->seen, real != NULL ? real : folder);
    free(real);
    if (search->seen.count == before) {
        return;
    }
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0) {
        add_fault(search, folder, strerror(errno));
        return;
    }
    add_owner(search, folder, is_first);
    const size_t mark = phrase_mark();
    for (int i = 0; i < count; i++, phrase_release(mark)) {
        look_at(search, folder, entries[i]->d_name);
        free(entries[i]);
    }
    free((void *)entries);
}

static void search_folder(Search *search, const char *folder) {
    search->work = (LongWork){.through = THROUGH_FILES};
    strings_add(&search->folders, folder);
    for (size_t i = 0, mark = phrase_mark(); i < search->folders.count; i++, phrase_release(mark)) {
        look_in(search, phrase("%s", search->folders.items[i].data), i == 0);
    }
    long_work_end(&search->work);
    strings_finish(&search->folders);
    strings_finish(&search->seen);
}

void roster_add_own(Roster *roster, const char *unnamed) {
    Search search = {.roster = roster, .unnamed = unnamed};
    Error error = NULL;
    const char *inside = files_locate(&(Player){0}, "", &error);
    if (inside == NULL) {
        add_fault(&search, NULL, error);
    } else if (access(inside, F_OK) == 0 || errno != ENOENT) {
        search_folder(&search, files_folder(inside));
    }
}

void roster_add(Roster *roster, const char *path) {
    Search search = {.roster = roster};
    struct stat status;
    size_t length = strlen(path);
    while (length > 1 && path[length - 1] == '/') {
        length--;
    }
    path = phrase_of(path, length);
    if (stat(path, &status) != 0) {
        add_fault(&search, path, strerror(errno));
    } else if (!S_ISDIR(status.st_mode)) {
        add_file(&search, path, name_by_file(path), true);
    } else if (strcmp(last_part(path), ARCHIVE_JUNK) != 0) {
        search_folder(&search, path);
        if (!search.has_found) {
            add_fault(&search, path,
                      _("this folder holds no marks; if they came zipped, unzip them"));
        }
    }
}

static int by_name(const void *left, const void *right) {
    const char *a = text_str(&((const Pupil *)left)->key);
    const char *b = text_str(&((const Pupil *)right)->key);
    const int order = strcoll(a, b);
    return order != 0 ? order : strcmp(a, b);
}

void roster_sort(Roster *roster) {
    if (roster->count > 0) {
        qsort(roster->pupils, roster->count, sizeof(Pupil), by_name);
    }
}

bool roster_is_called(const Pupil *pupil, const char *name) {
    return letters_match(text_str(&pupil->name), name) ||
           strcmp(text_str(&pupil->key), letters_folded(name)) == 0;
}

void roster_finish(Roster *roster) {
    for (size_t i = 0; i < roster->count; i++) {
        text_finish(&roster->pupils[i].name);
        text_finish(&roster->pupils[i].key);
        progress_finish(&roster->pupils[i].progress);
    }
    free(roster->pupils);
    strings_finish(&roster->keys);
    strings_finish(&roster->faults);
}
