#include "store/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

bool files_fail(Text *error, const char *path, int code) {
    text_fail(error, "%s", strerror(code));
    return text_locate(error, path);
}

static size_t count_lines(const Text *text) {
    size_t lines = 1;
    for (size_t i = 0; i < text->length; i++) {
        lines += text->data[i] == '\n' ? 1 : 0;
    }
    return lines;
}

static FileStatus read_whole(int descriptor, const char *path, Text *content, Text *error) {
    Source source;
    source_init(&source, source_read_descriptor, &descriptor);
    const bool fits = source_read_all(&source, FILE_MAX_BYTES, content);
    const int code = source.error;
    source_finish(&source);
    if (code != 0) {
        files_fail(error, path, code);
        return FILE_UNREADABLE;
    }
    if (!fits) {
        text_fail(error, "line %zu: the file is too large; the limit is %d MB",
                  count_lines(content), FILE_MAX_BYTES >> 20);
        text_locate(error, path);
    }
    return fits ? FILE_OK : FILE_BAD;
}

static bool check_regular(int descriptor, const char *path, Text *error) {
    struct stat status;
    if (fstat(descriptor, &status) != 0) {
        return files_fail(error, path, errno);
    }
    if (!S_ISREG(status.st_mode)) {
        text_fail(error, "not a regular file");
        text_locate(error, path);
    }
    return S_ISREG(status.st_mode);
}

FileStatus files_read(const char *path, FileKind kind, Text *content, Text *error) {
    text_clear(content);
    const int descriptor =
        open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | (kind == REGULAR_FILE ? O_NONBLOCK : 0));
    if (descriptor < 0) {
        const int code = errno;
        files_fail(error, path, code);
        return code == ENOENT || code == ENOTDIR ? FILE_MISSING : FILE_UNREADABLE;
    }
    const FileStatus status = kind == ANY_FILE || check_regular(descriptor, path, error)
                                  ? read_whole(descriptor, path, content, error)
                                  : FILE_UNREADABLE;
    (void)close(descriptor);
    return status;
}

void files_set_folder(Text *folder, const char *path) {
    const char *slash = strrchr(path, '/');
    text_clear(folder);
    text_add_bytes(folder, path, slash == path ? 1 : (size_t)(slash - path));
}

bool files_make_folder(Text *folder, const char *path, Text *error) {
    files_set_folder(folder, path);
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
            return files_fail(error, folder->data, errno);
        }
        folder->data[end] = kept;
    }
    return true;
}
