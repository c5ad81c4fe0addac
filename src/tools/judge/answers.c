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

static bool are_zeros(const uint64_t *values, size_t count) {
    while (count > 0 && values[count - 1] == 0) {
        count--;
    }
    return count == 0;
}

/* How many of the numbers make up whole cases, of which there may be `most`. */
static size_t measure_cases(const Judging *judging, const uint64_t *values, size_t count,
                            uint64_t most) {
    if (judging->heaps > 0 && !judging->until_end) {
        return (size_t)(min_u64(count / judging->heaps, most) * judging->heaps);
    }
    size_t at = 0;
    for (; most > 0 && at < count; most--) {
        const uint64_t rest = judging->heaps > 0 ? judging->heaps - 1 : values[at];
        if (rest >= count - at ||
            (judging->until_end && are_zeros(values + at, (size_t)rest + 1))) {
            break;
        }
        at += (size_t)rest + 1;
    }
    return at;
}

/* These two return how many numbers they have used. */
static size_t answer_by_tally(Judging *judging, const uint64_t *values, size_t count) {
    const Rules *rules = &judging->rules;
    const Strategy *strategy = rules->game->strategy;
    const Valuation worth = analysis_valuation(rules);
    if (!analysis_admits_sizes(rules, values, count, NULL)) {
        return 0;
    }
    for (size_t at = 0; at < count;) {
        const size_t piles = (size_t)(judging->heaps > 0 ? judging->heaps : values[at++]);
        Tally tally = {0};
        for (size_t i = 0; i < piles; i++, at++) {
            xor_add_pile(&tally, values[at],
                         worth != NULL ? worth(rules, i, values[at]) : values[at]);
        }
        answers_add(&judging->answers, strategy->verdict(&tally, rules).won);
    }
    return count;
}

static size_t answer_by_board(Judging *judging, const uint64_t *values, size_t count) {
    static bool none_vacant[2 * BATCH];
    NumberList *held = &judging->held;
    held->values = memory_reserve(held->values, &held->capacity, BATCH, sizeof *values);
    Position board = {judging->rules, .vacant = none_vacant};
    for (size_t at = 0; at < count;) {
        const size_t first = judging->heaps > 0 ? at : at + 1;
        const size_t piles = (size_t)(judging->heaps > 0 ? judging->heaps : values[at]);
        for (held->count = 0; held->count < piles; held->count++) {
            held->values[held->count] = values[first + held->count];
        }
        if (!analysis_admits(&judging->rules, held, NULL)) {
            return at;
        }
        board.piles = held->values;
        board.count = held->count;
        answers_add(&judging->answers, analysis_mover_wins(&board));
        at = first + piles;
    }
    return count;
}

uint64_t plain_cases_answer(Judging *judging, Reader *reader, uint64_t most) {
    uint64_t values[BATCH];
    const size_t before = judging->answers.count;
    const size_t count = reader_next_plain(reader, values, BATCH);
    answers_make_room(&judging->answers, count);
    const size_t used = (analysis_can_stream(&judging->rules) ? answer_by_tally : answer_by_board)(
        judging, values, measure_cases(judging, values, count, most));
    reader_give_back(reader, count - used);
    return judging->answers.count - before;
}
