#include "store/library.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "base/language.h"
#include "base/memory.h"
#include "store/record.h"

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
    const size_t size = strlen(name) + 1;
    library->entries = memory_reserve(library->entries, &library->capacity, library->count + 1,
                                      sizeof(LibraryEntry));
    library->entries[library->count++] =
        (LibraryEntry){memcpy(memory_new(size, 1), name, size), status.st_mtim,
                       status.st_size > LONG_RECORD_BYTES};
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
        if (record_file_recover(player, library->folder.data, entry->d_name)) {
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
