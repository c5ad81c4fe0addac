#include "store/profile.h"

static const char *locate(const Player *player, const FieldFormat *format, Error *error) {
    return files_locate(player, phrase("%s.txt", format->kind), error);
}

bool profile_load_file(const char *path, const FieldFormat *format, void *context, Error *error) {
    Text content = {0};
    const FileStatus status = files_parse(path, REGULAR_FILE, &content, format, context, error);
    text_finish(&content);
    return status == FILE_OK || status == FILE_MISSING;
}

bool profile_load(const Player *player, const FieldFormat *format, void *context, Error *error) {
    const char *path = locate(player, format, error);
    return path == NULL || profile_load_file(path, format, context, error);
}

/* A file that cannot be read is never overwritten, so writing one would end all saving. */
static bool reads_back(const Text *content, const FieldFormat *format, void *stored,
                       const char *path, Error *error) {
    return fields_parse((Bytes){content->data, content->length}, format, stored, error) ||
           error_locate(error, path);
}

bool profile_update(const Player *player, const FieldFormat *format, void *stored,
                    ProfileWriter write, const void *change, Lock *lock, Error *error) {
    const char *path = locate(player, format, error);
    if (path == NULL || !lock_take(lock, player, error)) {
        return false;
    }
    Text content = {0};
    bool saved = profile_load(player, format, stored, error);
    if (saved) {
        fields_add_header(&content, format);
        write(&content, stored, change);
        saved = reads_back(&content, format, stored, path, error) &&
                replace_file(path, &content, error);
    }
    lock_release(lock);
    text_finish(&content);
    return saved;
}
