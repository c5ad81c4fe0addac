#include "store/library.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/language.h"
#include "base/long_work.h"
#include "base/memory.h"
#include "base/random.h"
#include "store/record.h"

/* With the name of the game before it, this hides a match's next game until that one is over. */
static const char waiting_prefix[] = ".after-";

/* The date, for people who look in the folder, and enough chance to keep names apart. */
static const char *choose_new_path(const Player *player, Error *error) {
    const char *path = NULL;
    do {
        const unsigned chance = (unsigned)(random_fresh_seed() & UINT32_MAX);
        path = files_locate(
            player,
            phrase("%s/%s-%08x.txt", GAMES_FOLDER_NAME, dated(time(NULL), TIME_FOR_A_FILE), chance),
            error);
    } while (path != NULL && access(path, F_OK) == 0);
    return path;
}

static bool is_unchanged(const RecordFile *file) {
    Text content = {0};
    const bool same = files_read(file->path.data, REGULAR_FILE, &content, NULL) == FILE_OK &&
                      content.length == file->content.length &&
                      memcmp(text_str(&content), text_str(&file->content), content.length) == 0;
    text_finish(&content);
    return same;
}

/* `path` is not the file's own string. */
static void note_saved(RecordFile *file, const char *path, const Text *record) {
    text_set(&file->path, path);
    text_set(&file->content, text_str(record));
}

/* A file that exists needs its folder locked. */
static bool write_record(const Player *player, RecordFile *file, const Text *record, Error *error) {
    const bool stays =
        file->path.length > 0 && is_unchanged(file) && replace_is_allowed(file->path.data);
    const char *path = stays ? phrase("%s", file->path.data) : choose_new_path(player, error);
    const bool saved = path != NULL && replace_file(path, record, error);
    if (saved) {
        note_saved(file, path, record);
    }
    return saved;
}

bool record_file_save(const Player *player, RecordFile *file, const Text *record, Lock *lock,
                      Error *error) {
    if (file->path.length == 0) {
        return write_record(player, file, record, error);
    }
    if (!lock_take(lock, player, error)) {
        return false;
    }
    const bool saved = write_record(player, file, record, error);
    lock_release(lock);
    return saved;
}

/* Gives a waiting game a name that the library lists. Returns its new path, or NULL. */
static const char *let_in(const Player *player, const char *waiting, Error *error) {
    const char *path = choose_new_path(player, error);
    return path != NULL && (rename(waiting, path) == 0 || files_fail(error, waiting, errno)) ? path
                                                                                             : NULL;
}

bool record_file_save_with_next(const Player *player, RecordFile *file, const Text *record,
                                RecordFile *next, const Text *next_record, Lock *lock,
                                Error *error) {
    /* Unless an unfinished game is about to become a finished one, the order is enough. */
    if (file->path.length == 0 || next->path.length > 0) {
        return record_file_save(player, next, next_record, lock, error) &&
               record_file_save(player, file, record, lock, error);
    }
    if (!lock_take(lock, player, error)) {
        return false;
    }
    const char *waiting = phrase("%s/%s%s", files_folder(file->path.data), waiting_prefix,
                                 files_name(file->path.data));
    const bool ended =
        replace_file(waiting, next_record, error) && write_record(player, file, record, error);
    const char *path = ended ? let_in(player, waiting, error) : NULL;
    if (path != NULL) {
        note_saved(next, path, next_record);
    } else {
        (void)unlink(waiting); /* the caller still has that game, and will save it afresh */
    }
    lock_release(lock);
    return path != NULL;
}

static bool is_over(const char *path) {
    Match match;
    if (!record_peek(&match, path, NULL)) {
        return false;
    }
    const bool over = match_is_over(&match);
    match_finish(&match);
    return over;
}

/* If `name` is a next game that a kill left hidden, gives it a name of its own. Returns
 * whether it did. */
static bool recover_waiting(const Player *player, const char *folder, const char *name) {
    if (strncmp(name, waiting_prefix, strlen(waiting_prefix)) != 0) {
        return false;
    }
    const char *waiting = phrase("%s/%s", folder, name);
    Lock lock = {0};
    if (!lock_take(&lock, player, NULL)) {
        return false;
    }
    const bool is_due = is_over(phrase("%s/%s", folder, name + strlen(waiting_prefix)));
    const bool recovered = is_due && let_in(player, waiting, NULL) != NULL;
    if (!is_due) {
        (void)unlink(waiting); /* if it stays, it harms nothing */
    }
    lock_release(&lock);
    return recovered;
}

void record_file_finish(RecordFile *file) {
    text_finish(&file->path);
    text_finish(&file->content);
}

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { LONG_RECORD_BYTES = 64 * 1024 };

static int newest_first(const void *left, const void *right) {
    const LibraryEntry *a = left;
    const LibraryEntry *b = right;
    if (a->modified.tv_sec != b->modified.tv_sec) {
        return a->modified.tv_sec < b->modified.tv_sec ? 1 : -1;
    }
    if (a->modified.tv_nsec != b->modified.tv_nsec) {
        return a->modified.tv_nsec < b->modified.tv_nsec ? 1 : -1;
    }
    return strcmp(b->name, a->name);
}

static void add_entry(Library *library, int folder, const char *name) {
    struct stat status;
    if (name[0] == '.' || fstatat(folder, name, &status, 0) != 0 || !S_ISREG(status.st_mode)) {
        return;
    }
    library->entries = memory_reserve(library->entries, &library->capacity, library->count + 1,
                                      sizeof(LibraryEntry));
    library->entries[library->count++] = (LibraryEntry){
        memory_checked(strdup(name)), status.st_mtim, status.st_size > LONG_RECORD_BYTES};
}

static void clear_entries(Library *library) {
    while (library->count > 0) {
        free(library->entries[--library->count].name);
    }
}

/* Returns 0 or an errno. */
static int add_entries(const Player *player, Library *library, DIR *folder) {
    /* A folder that may be read but not searched gives names, and nothing more. */
    struct stat status;
    if (fstatat(dirfd(folder), ".", &status, 0) != 0) {
        return errno;
    }
    for (;;) {
        errno = 0;
        const struct dirent *entry = readdir(folder);
        if (entry == NULL) {
            return errno;
        }
        if (recover_waiting(player, library->folder.data, entry->d_name)) {
            clear_entries(library);
            rewinddir(folder);
        } else {
            add_entry(library, dirfd(folder), entry->d_name);
        }
    }
}

static bool list_folder(const Player *player, Library *library, const char *path, Error *error) {
    text_set(&library->folder, path);
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return errno == ENOENT || files_fail(error, path, errno);
    }
    const int code = add_entries(player, library, folder);
    (void)closedir(folder);
    if (library->count > 1) {
        qsort(library->entries, library->count, sizeof(LibraryEntry), newest_first);
    }
    return code == 0 || files_fail(error, path, code);
}

bool library_open(const Player *player, Library *library, Error *error) {
    *library = (Library){0};
    const char *path = files_locate(player, GAMES_FOLDER_NAME, NULL);
    return path == NULL || list_folder(player, library, path, error) ||
           error_locate(error, _("cannot list the games"));
}

void library_finish(Library *library) {
    clear_entries(library);
    free(library->entries);
    text_finish(&library->folder);
    *library = (Library){0};
}

static FileStatus load(const char *path, FileKind kind, Match *match, RecordFile *file,
                       Error *error) {
    Text content = {0};
    const FileStatus status = record_load(match, path, kind, &content, error);
    if (status == FILE_OK && file != NULL) {
        *file = (RecordFile){.content = content};
        text_set(&file->path, path);
    } else {
        text_finish(&content);
    }
    return status;
}

static const char *path_of(const Library *library, size_t index) {
    return phrase("%s/%s", library->folder.data, library->entries[index].name);
}

FileStatus library_load(const Library *library, size_t index, Match *match, RecordFile *file,
                        Error *error) {
    return load(path_of(library, index), REGULAR_FILE, match, file, error);
}

bool library_peek(const Library *library, size_t index, Match *match, Error *error) {
    const size_t mark = phrase_mark();
    interrupt_check();
    const bool loaded = record_peek(match, path_of(library, index), error);
    if (loaded || error == NULL) {
        phrase_release(mark);
    }
    return loaded;
}

FileStatus library_load_file(const Player *player, const char *path, Match *match, RecordFile *file,
                             Error *error) {
    const char *stored =
        files_locate(player, phrase("%s/%s", GAMES_FOLDER_NAME, files_name(path)), NULL);
    struct stat given;
    struct stat own;
    const bool ours = stored != NULL && stat(path, &given) == 0 && stat(stored, &own) == 0 &&
                      given.st_dev == own.st_dev && given.st_ino == own.st_ino;
    return load(ours ? stored : path, ANY_FILE, match, ours ? file : NULL, error);
}
