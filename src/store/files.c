#include "store/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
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

static bool refuse(Error *error, const char *path, const char *cause) {
    error_set(error, "%s", cause);
    return error_locate(error, path);
}

bool files_fail(Error *error, const char *path, int code) {
    return refuse(error, path, strerror(code));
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
    return S_ISREG(status.st_mode) || refuse(error, path, _("not a regular file"));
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

static bool parse_content(const char *path, const Text *content, const FieldFormat *format,
                          void *context, Error *error) {
    return fields_parse((Bytes){text_str(content), content->length}, format, context, error) ||
           error_locate(error, path);
}

FileStatus files_parse(const char *path, FileKind kind, Text *content, const FieldFormat *format,
                       void *context, Error *error) {
    Text unwanted = {0};
    content = content != NULL ? content : &unwanted;
    FileStatus status = files_read(path, kind, content, error);
    if (status == FILE_OK && !parse_content(path, content, format, context, error)) {
        status = FILE_BAD;
    }
    text_finish(&unwanted);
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

#define DRAFT_PREFIX ".draft-"
#define LOCK_NAME ".lock"

enum {
    MOST_LINKS = 40,
    USUAL_MODE = 0666,
    STALE_SECONDS = 3600, /* a younger draft may be one that another copy is writing */
};

/* Unlike realpath, this also finds a target that does not exist yet. */
static bool follow_links(const char **target, Error *error) {
    const char *path = *target;
    for (int links = 0; links < MOST_LINKS; links++) {
        char next[PATH_MAX];
        const ssize_t size = readlink(*target, next, sizeof next);
        if (size <= 0) {
            return errno == EINVAL || errno == ENOENT || files_fail(error, path, errno);
        }
        const char *link = phrase_of(next, (size_t)size);
        *target = *link == '/' ? link : phrase("%s/%s", files_folder(*target), link);
    }
    return files_fail(error, path, ELOOP);
}

/* A rename asks only the folder's leave, and access() lets root write to anything. */
static bool check_writable(const char *path, Error *error) {
    struct stat status;
    return stat(path, &status) != 0 ||
           ((status.st_mode & S_IWUSR) != 0 && access(path, W_OK) == 0) ||
           refuse(error, path, _("the file is read-only"));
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

/* Some file systems have no modes. The draft then stays private. */
static void copy_mode(const char *path, mode_t if_new, int descriptor) {
    struct stat status;
    (void)fchmod(descriptor, stat(path, &status) == 0
                                 ? status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO)
                                 : if_new);
}

static bool write_then_rename(const char *path, const Text *content, mode_t mode, Error *error) {
    const char *folder = files_folder(path);
    const char *pattern = phrase("%s/" DRAFT_PREFIX "XXXXXX", folder);
    char *draft = phrase_of(pattern, strlen(pattern));
    const int descriptor = mkstemp(draft);
    int code = errno;
    if (descriptor >= 0) {
        copy_mode(path, mode, descriptor);
        code = write_synced(descriptor, content);
    }
    if (code == 0 && rename(draft, path) != 0) {
        code = errno;
    }
    if (code == 0) {
        sync_folder(folder);
    } else if (descriptor >= 0) {
        (void)unlink(draft);
    }
    return code == 0 || files_fail(error, folder, code);
}

static bool replace(const char *path, const Text *content, mode_t mode, Error *error) {
    if (content->length > FILE_MAX_BYTES) {
        error_set(error, _("it would grow past %d MB, and could not be read again"),
                  FILE_MAX_BYTES >> 20);
        return error_locate(error, path);
    }
    return files_make_folder(path, error) && check_writable(path, error) &&
           follow_links(&path, error) && write_then_rename(path, content, mode, error);
}

bool replace_file(const char *path, const Text *content, Error *error) {
    return replace(path, content, S_IRUSR | S_IWUSR, error);
}

bool replace_public_file(const char *path, const Text *content, Error *error) {
    const mode_t mask = umask(0);
    (void)umask(mask);
    return replace(path, content, USUAL_MODE & ~mask, error);
}

bool replace_is_allowed(const char *path) {
    return check_writable(path, NULL) && follow_links(&path, NULL) &&
           access(files_folder(path), W_OK) == 0;
}

static bool is_stale_draft(int folder, const char *name) {
    struct stat status;
    return fnmatch(DRAFT_PREFIX "??????", name, 0) == 0 &&
           fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) == 0 && S_ISREG(status.st_mode) &&
           status.st_mtime < time(NULL) - STALE_SECONDS;
}

/* A draft that cannot be removed harms nothing, so failures pass in silence. */
static void remove_stale_drafts_in(const Player *player, const char *name) {
    const char *path = files_locate(player, name, NULL);
    DIR *folder = path != NULL ? opendir(path) : NULL;
    if (folder == NULL) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        if (is_stale_draft(dirfd(folder), entry->d_name)) {
            (void)unlinkat(dirfd(folder), entry->d_name, 0);
        }
    }
    (void)closedir(folder);
}

void replace_remove_stale_drafts(const Player *player) {
    remove_stale_drafts_in(player, ".");
    remove_stale_drafts_in(player, GAMES_FOLDER_NAME);
}

enum { MOST_PAUSES = 200, PAUSE_NS = 5000000 };

static bool stays_busy(int descriptor, int pauses) {
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    while (fcntl(descriptor, F_SETLK, &whole) != 0 && (errno == EAGAIN || errno == EACCES)) {
        if (pauses-- == 0) {
            return true;
        }
        (void)nanosleep(&(struct timespec){.tv_nsec = PAUSE_NS}, NULL);
    }
    return false;
}

/* Only such a lock, on a file that is open for writing, reaches other computers through NFS. The
 * file is never removed, or two copies could each hold one of their own. */
bool lock_take(Lock *lock, const Player *player, Error *error) {
    const char *path = files_locate(player, LOCK_NAME, error);
    if (path == NULL || !files_make_folder(path, error)) {
        return false;
    }
    lock->descriptor =
        open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, USUAL_MODE);
    lock->was_busy =
        lock->descriptor >= 0 && stays_busy(lock->descriptor, lock->was_busy ? 0 : MOST_PAUSES);
    if (!lock->was_busy || lock->optional) {
        return true;
    }
    lock_release(lock);
    return refuse(error, files_folder(path), _("another program has locked the folder"));
}

void lock_release(Lock *lock) {
    if (lock->descriptor >= 0) {
        (void)close(lock->descriptor);
    }
    lock->descriptor = -1;
}

static const char *locate_profile(const Player *player, const FieldFormat *format, Error *error) {
    return files_locate(player, phrase("%s.txt", format->kind), error);
}

bool profile_load_file(const char *path, const FieldFormat *format, void *context, Error *error) {
    const FileStatus status = files_parse(path, REGULAR_FILE, NULL, format, context, error);
    return status == FILE_OK || status == FILE_MISSING;
}

bool profile_load(const Player *player, const FieldFormat *format, void *context, Error *error) {
    const char *path = locate_profile(player, format, error);
    return path == NULL || profile_load_file(path, format, context, error);
}

bool profile_update(const Player *player, const FieldFormat *format, void *stored,
                    ProfileWriter write, const void *change, Lock *lock, Error *error) {
    const char *path = locate_profile(player, format, error);
    if (path == NULL || !lock_take(lock, player, error)) {
        return false;
    }
    Text content = {0};
    bool saved = profile_load_file(path, format, stored, error);
    if (saved) {
        fields_add_header(&content, format);
        write(&content, stored, change);
        /* A file that cannot be read is never overwritten, so writing one would end all saving. */
        saved = parse_content(path, &content, format, stored, error) &&
                replace_file(path, &content, error);
    }
    lock_release(lock);
    text_finish(&content);
    return saved;
}
