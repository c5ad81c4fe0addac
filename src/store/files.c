#include "store/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { LOCK_TRIES = 200, LOCK_PAUSE_NS = 5000000 };

bool files_locate(Text *path, const char *name, Text *error) {
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    text_clear(path);
    if (data != NULL && data[0] == '/') { /* the specification says to ignore a relative one */
        text_addf(path, "%s/nimsum/%s", data, name);
    } else if (home != NULL && home[0] != '\0') {
        text_addf(path, "%s/.local/share/nimsum/%s", home, name);
    } else {
        return text_fail(error, "neither HOME nor XDG_DATA_HOME is set");
    }
    return true;
}

static bool system_error(Text *error, const char *path, int code) {
    text_set(error, strerror(code));
    text_locate(error, path);
    return false;
}

static size_t count_lines(const Text *text) {
    size_t lines = 1;
    for (size_t i = 0; i < text->length; i++) {
        lines += text->data[i] == '\n' ? 1 : 0;
    }
    return lines;
}

FileStatus files_read(const char *path, Text *content, Text *error) {
    text_clear(content);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    if (descriptor < 0) {
        const int code = errno;
        system_error(error, path, code);
        return code == ENOENT || code == ENOTDIR ? FILE_MISSING : FILE_UNREADABLE;
    }
    Source source;
    source_init(&source, source_read_descriptor, &descriptor);
    const bool fits = source_read_all(&source, FILE_MAX_BYTES, content);
    const int code = source.error;
    source_finish(&source);
    (void)close(descriptor);
    if (code != 0) {
        system_error(error, path, code);
        return FILE_UNREADABLE;
    }
    if (!fits) {
        text_fail(error, "line %zu: the file is too large; the limit is %d MB",
                  count_lines(content), FILE_MAX_BYTES >> 20);
        text_locate(error, path);
    }
    return fits ? FILE_OK : FILE_BAD;
}

/* Sets `folder` to the one that holds `path`, and makes it if need be. */
static bool make_folder(Text *folder, const char *path, Text *error) {
    text_add_bytes(folder, path, (size_t)(strrchr(path, '/') - path));
    if (access(folder->data, F_OK) == 0) {
        return true;
    }
    for (size_t end = 1; end <= folder->length; end++) {
        const char kept = folder->data[end];
        if (kept != '/' && kept != '\0') {
            continue;
        }
        folder->data[end] = '\0';
        if (access(folder->data, F_OK) != 0 && mkdir(folder->data, S_IRWXU) != 0 &&
            errno != EEXIST) {
            return system_error(error, folder->data, errno);
        }
        folder->data[end] = kept;
    }
    return true;
}

/* Returns 0 or an errno. */
static int write_synced(int descriptor, const Text *content) {
    int code = 0;
    for (size_t done = 0; code == 0 && done < content->length;) {
        const ssize_t wrote = write(descriptor, content->data + done, content->length - done);
        code = wrote < 0 && errno != EINTR ? errno : 0;
        done += wrote > 0 ? (size_t)wrote : 0;
    }
    if (code == 0 && fsync(descriptor) != 0) {
        code = errno;
    }
    return close(descriptor) != 0 && code == 0 ? errno : code;
}

/* Some file systems cannot sync a folder. The file is in place either way. */
static void sync_folder(const char *folder) {
    const int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        (void)fsync(descriptor);
        (void)close(descriptor);
    }
}

static bool write_then_rename(const char *folder, const char *path, const Text *content,
                              Text *error) {
    Text draft = {0};
    text_addf(&draft, "%s/.draft-XXXXXX", folder);
    const int descriptor = mkstemp(draft.data);
    int code = descriptor < 0 ? errno : write_synced(descriptor, content);
    if (code == 0 && rename(draft.data, path) != 0) {
        code = errno;
    }
    if (code == 0) {
        sync_folder(folder);
    } else if (descriptor >= 0) {
        (void)unlink(draft.data);
    }
    text_finish(&draft);
    return code == 0 || system_error(error, folder, code);
}

bool files_replace(const char *path, const Text *content, Text *error) {
    Text folder = {0};
    const bool replaced =
        make_folder(&folder, path, error) && write_then_rename(folder.data, path, content, error);
    text_finish(&folder);
    return replaced;
}

static int lock_folder(const char *folder, Text *error) {
    const int descriptor = open(folder, O_RDONLY | O_CLOEXEC | O_DIRECTORY);
    for (int tries = 0; descriptor >= 0 && tries < LOCK_TRIES; tries++) {
        /* Where the file system has no locks, going on without one is all that can be done. */
        if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
            return descriptor;
        }
        (void)nanosleep(&(struct timespec){.tv_nsec = LOCK_PAUSE_NS}, NULL);
    }
    system_error(error, folder, descriptor < 0 ? errno : EBUSY);
    files_unlock(descriptor);
    return -1;
}

void files_unlock(int lock) {
    if (lock >= 0) {
        (void)close(lock);
    }
}

int files_lock(const char *path, Text *error) {
    Text folder = {0};
    const int lock = make_folder(&folder, path, error) ? lock_folder(folder.data, error) : -1;
    text_finish(&folder);
    return lock;
}
