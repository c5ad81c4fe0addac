#include "tools/classroom/roster.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/language.h"
#include "base/letters.h"
#include "base/long_work.h"
#include "base/memory.h"
#include "course/marks.h"
#include "course/outline.h"
#include "store/players.h"

typedef struct {
    const char *path;
    const char *name;      /* of its pupil, unless it gives one itself */
    bool is_expected;      /* or else it is junk, unless it gives a name */
    bool in_data_folder;   /* so it is all of someone's progress, and was not handed in */
    bool in_player_folder; /* which may have been renamed, to mend the name */
} RosterFile;

/* An earlier release made two players of işık and işik, whom only their folders tell apart. */
static const char *key_of_folder(const Roster *roster, const char *name) {
    const size_t at = strings_find(&roster->keys, players_key(name));
    const char *other = at < roster->count && roster->pupils[at].has_folder
                            ? text_str(&roster->pupils[at].name)
                            : name;
    const bool is_apart =
        letters_match(other, name) && strcmp(letters_key(other), letters_key(name)) != 0;
    return is_apart ? phrase("%s %s", players_key(name), name) : players_key(name);
}

static Pupil *find_pupil(Roster *roster, const char *name, bool is_by_folder) {
    name = squeezed(escaped(name, strlen(name)));
    const char *key = is_by_folder ? key_of_folder(roster, name) : players_key(name);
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

static const char *choose_name(const RosterFile *file, const char *inside) {
    const bool is_renamed = file->in_player_folder && !letters_match(inside, file->name);
    return *inside == '\0' || is_renamed ? file->name : inside;
}

/* Adds its marks to its pupil's, or a fault. Returns false for junk. A file is read alone first, so
 * that a damaged one adds nothing. */
static bool read_marks(Roster *roster, const RosterFile *file) {
    Progress alone = {0};
    Error error = NULL;
    bool is_sound = progress_load_file(file->path, &alone, &error);
    const bool is_ours = file->is_expected || alone.player.length > 0;
    if (is_ours && is_sound) {
        const size_t known = roster->count;
        Pupil *pupil = find_pupil(roster, choose_name(file, text_str(&alone.player)),
                                  file->in_player_folder && alone.player.length == 0);
        pupil->has_folder |= file->in_data_folder;
        if (roster->count > known) {
            pupil->progress = alone;
            alone = (Progress){0};
        } else {
            is_sound = progress_load_file(file->path, &pupil->progress, &error);
        }
    }
    if (is_ours && !is_sound) {
        strings_add(&roster->faults, error);
    }
    progress_finish(&alone);
    return is_ours;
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

void roster_finish(Roster *roster) {
    for (size_t i = 0; i < roster->count; i++) {
        text_finish(&roster->pupils[i].name);
        text_finish(&roster->pupils[i].key);
        progress_finish(&roster->pupils[i].progress);
    }
    free(roster->pupils);
    strings_finish(&roster->keys);
    strings_finish(&roster->faults);
    strings_finish(&roster->doubts);
}

#define PROGRESS_FILE "progress.txt"
#define ZIP_FILE "*.[zZ][iI][pP]"
#define ARCHIVE_JUNK "__MACOSX"

static const char zipped[] = N_("a zip file is not opened; unzip it, if you have not done so");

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

static bool holds(const char *folder, const char *name) {
    return access(phrase("%s/%s", folder, name), F_OK) == 0;
}

/* In its raw bytes. The first letter of `word` must not come again in it. */
static bool mentions(const char *path, const char *word) {
    FILE *file = fopen(path, "rb");
    size_t matched = 0;
    for (int c = 0; file != NULL && word[matched] != '\0' && (c = getc_unlocked(file)) != EOF;) {
        matched = c == word[matched] ? matched + 1 : c == word[0] ? 1 : 0;
    }
    if (file != NULL) {
        (void)fclose(file);
    }
    return word[matched] == '\0';
}

static bool is_named(const char *path, const char *pattern) {
    return fnmatch(pattern, files_name(path), 0) == 0;
}

static bool is_player_folder(const char *folder) {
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
    const char *name = is_player_folder(folder) ? files_name(folder) : telling_part(folder);
    char *real = *name == '\0' ? realpath(folder, NULL) : NULL;
    name = real != NULL ? telling_part(real) : name;
    free(real);
    const bool is_coded = is_player_folder(folder) || strchr(name, '%') != NULL;
    name = is_coded && *players_name_of(name) != '\0' ? players_name_of(name) : name;
    return *name != '\0' ? name : folder;
}

static void add_progress(Search *search, const char *folder, const char *name) {
    search->has_found |=
        read_marks(search->roster, &(RosterFile){.path = phrase("%s/" PROGRESS_FILE, folder),
                                                 .name = name,
                                                 .is_expected = true,
                                                 .in_data_folder = true,
                                                 .in_player_folder = is_player_folder(folder)});
}

static bool add_file(Search *search, const char *path, bool is_expected) {
    const char *name = files_name(path);
    const RosterFile file = {
        .path = path, .name = phrase_of(name, strcspn(name, ".")), .is_expected = is_expected};
    const bool is_ours = read_marks(search->roster, &file);
    search->has_found |= is_ours;
    return is_ours;
}

/* A zip file lists its contents in plain text. It is no fault, since this folder may be from it. */
static void look_at_file(Search *search, const char *path, bool is_expected) {
    Error doubt = NULL;
    if (is_named(path, ZIP_FILE)) {
        doubt = mentions(path, ".txt") ? _(zipped) : NULL;
    } else if (!add_file(search, path,
                         is_expected || (is_named(path, "*.txt") && mentions(path, "player:") &&
                                         mentions(path, "marks:")))) {
        doubt = is_named(path, "*nimsum-*")
                    ? _("this is not a file that nimsum hand-in wrote, so it is left out")
                    : NULL;
    }
    if (doubt != NULL) {
        error_locate(&doubt, path);
        strings_add(&search->roster->doubts, doubt);
    }
}

static void look_at(Search *search, const char *folder, const char *name) {
    const char *path = phrase("%s/%s", folder, name);
    const bool is_expected = is_named(path, "*nimsum-*.txt*");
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
    } else if (S_ISREG(status.st_mode)) {
        look_at_file(search, path, is_expected);
    } else if (S_ISDIR(status.st_mode) &&
               (strcmp(name, GAMES_FOLDER_NAME) != 0 || is_player_folder(path))) {
        strings_add(&search->folders, path);
    }
}

/* Someone who has only played games has no progress file, and is a pupil all the same. */
static void add_owner(Search *search, const char *folder, bool is_first) {
    const bool has_played = holds(folder, GAMES_FOLDER_NAME) || holds(folder, "setup.txt");
    const bool is_own = is_first && search->unnamed != NULL;
    if (holds(folder, PROGRESS_FILE) || is_player_folder(folder) ||
        (has_played && !is_own && !holds(folder, PLAYERS_FOLDER_NAME) &&
         strcmp(files_name(folder), PLAYERS_FOLDER_NAME) != 0)) {
        add_progress(search, folder, is_own ? search->unnamed : name_by_folder(folder));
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
    } else if (!S_ISDIR(status.st_mode) && is_named(path, ZIP_FILE)) {
        add_fault(&search, path, _(zipped));
    } else if (!S_ISDIR(status.st_mode) && is_named(path, PROGRESS_FILE)) {
        const char *folder = strchr(path, '/') != NULL ? files_folder(path) : ".";
        add_progress(&search, folder, name_by_folder(folder));
    } else if (!S_ISDIR(status.st_mode)) {
        add_file(&search, path, true);
    } else if (strcmp(files_name(path), ARCHIVE_JUNK) != 0) {
        search_folder(&search, path);
        if (!search.has_found) {
            add_fault(&search, path, _("this folder holds no marks"));
        }
    }
}

/* Which homework the class has had. */

/* More than a year's worth. Without a limit, pupils who each had their own titles would make a
 * report grow as the square of their number. */
enum { MOST_EXPECTED = 60 };

static void add_homework(HomeworkList *list, const char *key, Standing standing) {
    const size_t at = strings_find(&list->keys, key);
    list->items = memory_reserve(list->items, &list->capacity, at + 1, sizeof(Homework));
    if (at == list->count) {
        strings_add(&list->keys, key);
        list->items[list->count++] = (Homework){.found = at};
        text_add(&list->items[at].name, standing.name);
        text_add(&list->items[at].label, homework_read_name(standing.name).title);
    }
    Homework *homework = &list->items[at];
    const Date date = standing.marks.date;
    homework->date =
        homework->date == 0 || (date > 0 && date < homework->date) ? date : homework->date;
    homework->done += standing.done ? 1 : 0;
}

static int by_date(const void *left, const void *right) {
    const Homework *a = left;
    const Homework *b = right;
    const int order =
        a->date != b->date ? a->date - b->date : strcoll(text_str(&a->label), text_str(&b->label));
    return order != 0 ? order : (int)a->found - (int)b->found;
}

static void number_namesakes(HomeworkList *list) {
    Counters uses = {0};
    for (Homework *item = list->items; item < list->items + list->count; item++) {
        const char *title = phrase("%s", text_str(&item->label));
        while (*title != '\0' && counters_get(&uses, letters_key(item->label.data)) > 0) {
            const uint64_t number = counters_get(&uses, letters_key(title)) + 1;
            counters_set(&uses, letters_key(title), number);
            text_set(&item->label, phrase("%s (%s)", title, digits(number)));
            item->is_numbered = true;
        }
        counters_set(&uses, letters_key(text_str(&item->label)), 1);
    }
    counters_finish(&uses);
}

void homework_of_class(HomeworkList *list, const Roster *roster) {
    *list = (HomeworkList){0};
    for (size_t pupil = 0, mark = phrase_mark(); pupil < roster->count;
         pupil++, phrase_release(mark)) {
        const Progress *progress = &roster->pupils[pupil].progress;
        for (size_t i = 0; i < progress->marks.keys.count; i++) {
            const Standing standing =
                standing_in(progress, text_str(&progress->marks.lists[i].name));
            if (standing.begun && homework_read_name(standing.name).title != NULL) {
                add_homework(list, progress->marks.keys.items[i].data, standing);
            }
        }
    }
    strings_finish(&list->keys);
    if (list->count > 0) {
        qsort(list->items, list->count, sizeof(Homework), by_date);
        number_namesakes(list);
    }
    for (size_t i = 0; i < list->count; i++) {
        strings_add(&list->keys, letters_key(list->items[i].name.data));
    }
}

void homework_finish(HomeworkList *list) {
    for (size_t i = 0; i < list->count; i++) {
        text_finish(&list->items[i].name);
        text_finish(&list->items[i].label);
    }
    free(list->items);
    strings_finish(&list->keys);
}

/* Progress may be from a release that has other lessons. */
const char *homework_label(const HomeworkList *class, const char *name) {
    const size_t at = strings_find(&class->keys, letters_key(name));
    if (at < class->count) {
        const Text *label = &class->items[at].label;
        return label->length > 0 ? label->data : _("untitled homework");
    }
    return lesson_find(name) != NO_INDEX ? lesson_title(lesson_find(name)) : name;
}

/* Untitled homework is expected of nobody, since a pupil who lacks it may have it under its title.
 */
bool standing_in_homework(const Progress *progress, const HomeworkList *class, size_t index,
                          Standing *standing) {
    const Homework *homework = &class->items[index];
    const bool is_expected = index + MOST_EXPECTED >= class->count && homework->label.length > 0;
    *standing = (Standing){0};
    if (is_expected || strings_has(&progress->marks.keys, class->keys.items[index].data)) {
        *standing = standing_in(progress, homework->name.data);
        standing->item = homework_label(class, homework->name.data);
    }
    return is_expected || standing->begun;
}
