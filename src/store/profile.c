#include "store/profile.h"

static bool locate(Text *path, const FieldFormat *format, Text *error) {
    return files_locate(path, phrase("%s.txt", format->kind).s, error);
}

bool profile_load(const FieldFormat *format, void *context, Text *error) {
    Text path = {0};
    Text content = {0};
    FileStatus status =
        locate(&path, format, error) ? files_read(path.data, &content, error) : FILE_MISSING;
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
                    const void *change, Text *error) {
    Text path = {0};
    Text content = {0};
    const int lock = locate(&path, format, error) ? files_lock(path.data, error) : -1;
    bool saved = lock >= 0 && profile_load(format, stored, error);
    if (saved) {
        fields_add_header(&content, format);
        write(&content, stored, change);
        saved = files_replace(path.data, &content, error);
    }
    files_unlock(lock);
    text_finish(&path);
    text_finish(&content);
    return saved;
}
