#include "tools/judge/plain_cases.h"

#include "ai/analysis.h"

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
