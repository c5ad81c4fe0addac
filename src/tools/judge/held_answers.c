#include "tools/judge/held_answers.h"

#include <stdlib.h>

#include "base/memory.h"
#include "cli/output.h"

enum { CHUNK = 65536 };

void answers_make_room(HeldAnswers *answers, size_t more) {
    answers->lost =
        memory_reserve(answers->lost, &answers->capacity, (answers->count + more) / 8 + 1, 1);
}

static void add_lines(Text *out, const HeldAnswers *answers, unsigned lost, size_t count) {
    for (size_t i = 0; i < count; i++) {
        text_add_line(out, answers->words[(lost >> i) & 1U]);
    }
}

/* Eight answers are copied at once, since a million calls would take longer than the judging. */
void answers_print(HeldAnswers *answers) {
    Text eights[UINT8_MAX + 1] = {0};
    Text out = {0};
    for (size_t i = 0; i < answers->count / 8 && !output_failed(); i++) {
        Text *lines = &eights[answers->lost[i]];
        if (lines->length == 0) {
            add_lines(lines, answers, answers->lost[i], 8);
        }
        text_add_bytes(&out, lines->data, lines->length);
        if (out.length > CHUNK) {
            output_write(out.data);
            text_clear(&out);
        }
    }
    if (answers->count % 8 > 0) {
        add_lines(&out, answers, answers->lost[answers->count / 8], answers->count % 8);
    }
    output_write(text_str(&out));
    text_finish(&out);
    for (size_t i = 0; i < COUNT_OF(eights); i++) {
        text_finish(&eights[i]);
    }
    answers->count = 0;
}

void answers_finish(HeldAnswers *answers) {
    free(answers->lost);
    *answers = (HeldAnswers){0};
}
