/* Any file is either a lesson or refused in words that are safe to print. */
#include "course/lesson.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text text = {0};
    text_add_bytes(&text, (const char *)data, size);
    Lesson lesson;
    Error error = NULL;
    if (lesson_parse(&lesson, (Bytes){text_str(&text), text.length}, &error)) {
        insist(lesson.count > 0);
        insist_printable(lesson.steps[0].say.data);
    } else {
        insist_printable(error);
    }
    lesson_finish(&lesson);
    text_finish(&text);
    phrase_release(0);
    return 0;
}
