#include "cli/plain_cases.h"

#include <string.h>

#include "ai/analysis.h"
#include "cli/output.h"

enum { BATCH = 1024, LONGEST_ANSWER = 32 };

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

/* Every answer is copied at one width, which takes no call and no branch. */
static size_t write_answers(const Judging *judging, const uint64_t *values, size_t count) {
    const Rules *rules = &judging->rules;
    const Strategy *strategy = rules->game->strategy;
    const Valuation valuations[] = {analysis_valuation(rules, false),
                                    analysis_valuation(rules, true)};
    const size_t sizes[] = {strlen(judging->answers[0]), strlen(judging->answers[1])};
    char answers[2][LONGEST_ANSWER] = {0};
    memcpy(answers[0], judging->answers[0], sizes[0]);
    memcpy(answers[1], judging->answers[1], sizes[1]);

    char text[BATCH * LONGEST_ANSWER + 1];
    char *end = text;
    size_t cases = 0;
    for (size_t at = 0; at < count; cases++) {
        const size_t piles = judging->each ? 1 : (size_t)values[at++];
        Tally tally = {0};
        const Valuation worth = valuations[piles == 1];
        for (size_t i = 0; i < piles; i++, at++) {
            xor_add_pile(&tally, values[at],
                         worth != NULL ? worth(rules, i, values[at]) : values[at]);
        }
        const bool lost = !strategy->verdict(&tally, rules).won;
        memcpy(end, answers[lost], LONGEST_ANSWER);
        end += sizes[lost];
    }
    *end = '\0';
    output_write(text);
    return cases;
}

uint64_t plain_cases_answer(const Judging *judging, Reader *reader, uint64_t most) {
    if (judging->rules.game->strategy->verdict == NULL ||
        max_u64(strlen(judging->answers[0]), strlen(judging->answers[1])) > LONGEST_ANSWER) {
        return 0;
    }
    uint64_t values[BATCH];
    const size_t count = reader_next_plain(reader, values, BATCH);
    size_t used = measure_cases(judging, values, count, most);
    used = analysis_admits(&judging->rules, values, used, NULL) ? used : 0;
    reader_give_back(reader, count - used);
    return write_answers(judging, values, used);
}
