#include "store/library.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"

static const char games_folder[] = "games";

static int newest_first(const void *left, const void *right) {
    const Entry *a = left;
    const Entry *b = right;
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
    library->entries =
        memory_reserve(library->entries, &library->capacity, library->count + 1, sizeof(Entry));
    library->entries[library->count++] =
        (Entry){memcpy(memory_new(size, 1), name, size), status.st_mtim};
}

void library_open(Library *library) {
    *library = (Library){0};
    Text ignored = {0};
    DIR *folder = files_locate(&library->folder, games_folder, &ignored)
                      ? opendir(library->folder.data)
                      : NULL;
    text_finish(&ignored);
    if (folder == NULL) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        add_entry(library, dirfd(folder), entry->d_name);
    }
    (void)closedir(folder);
    if (library->count > 1) {
        qsort(library->entries, library->count, sizeof(Entry), newest_first);
    }
}

void library_finish(Library *library) {
    for (size_t i = 0; i < library->count; i++) {
        free(library->entries[i].name);
    }
    free(library->entries);
    text_finish(&library->folder);
    *library = (Library){0};
}

/* Hands the slot over if the load succeeded and it is wanted, and otherwise drops it. */
static FileStatus load_slot(Slot *loaded, Match *match, Slot *slot, Text *error) {
    const FileStatus status = record_load(match, text_str(&loaded->path), &loaded->content, error);
    if (status == FILE_OK && slot != NULL) {
        *slot = *loaded;
    } else {
        slot_finish(loaded);
    }
    return status;
}

FileStatus library_load(const Library *library, size_t index, Match *match, Slot *slot,
                        Text *error) {
    Slot loaded = {0};
    text_addf(&loaded.path, "%s/%s", text_str(&library->folder), library->entries[index].name);
    return load_slot(&loaded, match, slot, error);
}

bool library_peek(const Library *library, size_t index, Match *match) {
    Text ignored = {0};
    const bool loaded = library_load(library, index, match, NULL, &ignored) == FILE_OK;
    text_finish(&ignored);
    return loaded;
}

/* Sets `stored` to the library's own path for the file, if that is where the file is. */
static bool find_in_library(Text *stored, const char *path) {
    const char *slash = strrchr(path, '/');
    const Phrase name = phrase("%s/%s", games_folder, slash != NULL ? slash + 1 : path);
    Text ignored = {0};
    struct stat given;
    struct stat own;
    const bool same = files_locate(stored, name.s, &ignored) && stat(path, &given) == 0 &&
                      lstat(stored->data, &own) == 0 && given.st_dev == own.st_dev &&
                      given.st_ino == own.st_ino;
    text_finish(&ignored);
    return same;
}

FileStatus library_load_file(const char *path, Match *match, Slot *slot, Text *error) {
    Slot loaded = {0};
    if (find_in_library(&loaded.path, path)) {
        return load_slot(&loaded, match, slot, error);
    }
    text_set(&loaded.path, path);
    return load_slot(&loaded, match, NULL, error);
}

/* The date, for people who look in the folder, and enough chance to keep names apart. */
static bool choose_new_path(Text *path, Text *error) {
    char date[32] = "game";
    const time_t now = time(NULL);
    struct tm local;
    if (localtime_r(&now, &local) != NULL) {
        (void)strftime(date, sizeof date, "%Y-%m-%d-%H%M%S", &local);
    }
    do {
        const unsigned chance = (unsigned)(random_fresh_seed() & UINT32_MAX);
        if (!files_locate(path, phrase("%s/%s-%08x.txt", games_folder, date, chance).s, error)) {
            return false;
        }
    } while (access(path->data, F_OK) == 0);
    return true;
}

static bool is_unchanged(const Slot *slot) {
    Text content = {0};
    Text ignored = {0};
    const bool same = files_read(slot->path.data, &content, &ignored) == FILE_OK &&
                      content.length == slot->content.length &&
                      memcmp(text_str(&content), text_str(&slot->content), content.length) == 0;
    text_finish(&content);
    text_finish(&ignored);
    return same;
}

bool slot_save(Slot *slot, const Match *match, Text *error) {
    Slot next = {0};
    record_add(&next.content, match);
    const int lock = slot->path.length > 0 ? files_lock(slot->path.data, error) : -1;
    if (lock >= 0 && is_unchanged(slot)) {
        text_set(&next.path, slot->path.data);
    }
    const bool saved = (next.path.length > 0 || choose_new_path(&next.path, error)) &&
                       files_replace(next.path.data, &next.content, error);
    files_unlock(lock);
    slot_finish(saved ? slot : &next);
    if (saved) {
        *slot = next;
    }
    return saved;
}

void slot_finish(Slot *slot) {
    text_finish(&slot->path);
    text_finish(&slot->content);
}
