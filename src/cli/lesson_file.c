#include "cli/lesson_file.h"

#include "base/assets.h"
#include "base/language.h"
#include "base/phrase.h"

Status lesson_file_read(Lesson *lesson, Text *content, const char *path, Error *error) {
    const FileStatus status = files_read(path, ANY_FILE, content, error);
    if (status == FILE_MISSING) {
        error_set(
            error,
            _("there is no lesson %1$s, and no such file; use a number from 1 to %2$zu, or %3$s"),
            quoted(path), asset_lesson_count, asset_list(asset_lessons, asset_lesson_count));
        return STATUS_USAGE;
    }
    if (status == FILE_OK &&
        !lesson_parse(lesson, (Bytes){text_str(content), content->length}, error)) {
        error_locate(error, path);
        lesson_finish(lesson);
        return STATUS_USAGE;
    }
    return status_of_file(status);
}
