#include "store/profile.h"

#include "store/replace.h"

static bool locate(Text *path, const FieldFormat *format, Text *error) {
    return files_locate(path, phrase("%s.txt", format->kind), error);
}

bool profile_load(const FieldFormat *format, void *context, Text *error) {
    Text path = {0};
    Text content = {0};
    FileStatus status = locate(&path, format, error)
                            ? files_read(path.data, REGULAR_FILE, &content, error)
                            : FILE_MISSING;
    if (status == FILE_OK &&
        !fields_parse((Bytes){text_str(&content), content.length}, format, context, error)) {
        text_locate(error, path.data);
        status = FILE_BAD;
    }
    text_finish(&path);
    text_finish(&content);
    return status == FILE_OK || status == FILE_MISSING;
}

bool profile_update(const FieldFormat *format, void *stored, ProfileWriter write,
                    const void *change, Lock *lock, Text *error) {
    Text path = {0};
    Text content = {0};
    const bool locked = locate(&path, format, error) && lock_take(lock, path.data, error);
    bool saved = locked && profile_load(format, stored, error);
    if (saved) {
        fields_add_header(&content, format);
        write(&content, stored, change);
        saved = replace_file(path.data, &content, error);
    }
    if (locked) {
        lock_release(lock);
    }
    text_finish(&path);
    text_finish(&content);
    return saved;
}
