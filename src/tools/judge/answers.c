#include "tools/judge/answers.h"

#include <stdlib.h>

#include "ai/analysis.h"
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

enum { BATCH = 1024 };

/* How many of the numbers make up whole cases, of which there may be `most`. */
static size_t measure_cases(const Judging *judging, const uint64_t *values, size_t count,
                            uint64_t most) {
    if (judging->each && !judging->until_end) {
        return (size_t)min_u64(count, most);
    }
    size_t at = 0;
    for (; most > 0 && at < count && !(judging->until_end && values[at] == 0); most--) {
        const uint64_t piles = judging->each ? 0 : values[at];
        if (piles >= count - at) {
            break;
        }
        at += (size_t)piles + 1;
    }
    return at;
}

static size_t add_answers(Judging *judging, const uint64_t *values, size_t count) {
    const Rules *rules = &judging->rules;
    const Strategy *strategy = rules->game->strategy;
    const Valuation worth = analysis_valuation(rules);
    answers_make_room(&judging->answers, count);
    size_t cases = 0;
    for (size_t at = 0; at < count; cases++) {
        const size_t piles = judging->each ? 1 : (size_t)values[at++];
        Tally tally = {0};

        for (size_t i = 0; i < piles; i++, at++) {
            xor_add_pile(&tally, values[at],
                         worth != NULL ? worth(rules, i, values[at]) : values[at]);
        }
        answers_add(&judging->answers, strategy->verdict(&tally, rules).won);
    }
    return cases;
}

uint64_t plain_cases_answer(Judging *judging, Reader *reader, uint64_t most) {
    if (!analysis_can_stream(&judging->rules)) {
        return 0;
    }
    uint64_t values[BATCH];
    const size_t count = reader_next_plain(reader, values, BATCH);
    size_t used = measure_cases(judging, values, count, most);
    used = analysis_admits_sizes(&judging->rules, values, used, NULL) ? used : 0;
    reader_give_back(reader, count - used);
    return add_answers(judging, values, used);
}
