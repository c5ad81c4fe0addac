#include "store/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/language.h"

const char *files_locate(const Player *player, const char *name, Error *error) {
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (data != NULL && data[0] == '/') { /* the specification says to ignore a relative one */
        return phrase("%s/nimsum/%s%s", data, player->folder, name);
    }
    if (home != NULL && home[0] != '\0') {
        return phrase("%s/.local/share/nimsum/%s%s", home, player->folder, name);
    }
    error_set(error, _("neither HOME nor XDG_DATA_HOME is set"));
    return NULL;
}

bool files_fail(Error *error, const char *path, int code) {
    error_set(error, "%s", strerror(code));
    return error_locate(error, path);
}

static size_t count_lines(const Text *text) {
    size_t lines = 1;
    for (size_t i = 0; i < text->length; i++) {
        lines += text->data[i] == '\n' ? 1 : 0;
    }
    return lines;
}

static FileStatus read_whole(int descriptor, const char *path, Text *content, Error *error) {
    Source source;
    source_init(&source, source_read_descriptor, &descriptor);
    const bool fits = source_read_all(&source, FILE_MAX_BYTES, content);
    FileStatus status = FILE_BAD;
    if (!fits) {
        error_set(error, _("line %1$zu: the file is too large; the limit is %2$d MB"),
                  count_lines(content), FILE_MAX_BYTES >> 20);
    } else if (source.error == EILSEQ) {
        source_refuse_text(&source, error);
        error_at_line(error, count_lines(content));
    } else if (source.error != 0) {
        error_set(error, "%s", strerror(source.error));
        status = FILE_UNREADABLE;
    } else {
        status = FILE_OK;
    }
    source_finish(&source);
    if (status != FILE_OK) {
        error_locate(error, path);
    }
    return status;
}

static bool check_regular(int descriptor, const char *path, Error *error) {
    struct stat status;
    if (fstat(descriptor, &status) != 0) {
        return files_fail(error, path, errno);
    }
    if (!S_ISREG(status.st_mode)) {
        error_set(error, _("not a regular file"));
        error_locate(error, path);
    }
    return S_ISREG(status.st_mode);
}

FileStatus files_read(const char *path, FileKind kind, Text *content, Error *error) {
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

FileStatus files_parse(const char *path, FileKind kind, Text *content, const FieldFormat *format,
                       void *context, Error *error) {
    const FileStatus status = files_read(path, kind, content, error);
    if (status == FILE_OK &&
        !fields_parse((Bytes){text_str(content), content->length}, format, context, error)) {
        error_locate(error, path);
        return FILE_BAD;
    }
    return status;
}

const char *files_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

const char *files_folder(const char *path) {
    const char *slash = strrchr(path, '/');
    return phrase_of(path, slash == path ? 1 : (size_t)(slash - path));
}

bool files_make_folder(const char *path, Error *error) {
    if (access(files_folder(path), F_OK) == 0) {
        return true;
    }
    for (const char *slash = path; (slash = strchr(slash + 1, '/')) != NULL;) {
        const char *folder = phrase_of(path, (size_t)(slash - path));
        if (access(folder, F_OK) != 0 && mkdir(folder, S_IRWXU) != 0 && errno != EEXIST) {
            return files_fail(error, folder, errno);
        }
    }
    return true;
}
