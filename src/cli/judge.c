/* `nimsum judge`: one answer for each case of contest input, in constant memory. */
#include "ai/analysis.h"
#include "cli/number_input.h"
#include "cli/options.h"
#include "state/notation.h"

enum { BATCH = 1024 };

typedef struct {
    Reader *reader;
    Rules rules;
    bool has_cases;
    bool until_end;
    const char *answers[2];
    uint64_t values[BATCH];
    size_t count;
    Token token;
    uint64_t case_line; /* on which the present case began */
    NumberList held;    /* the present case, in a game that no tally settles */
} Judge;

static Token advance(Judge *judge, uint64_t most) {
    judge->token =
        reader_next(judge->reader, judge->values, (size_t)min_u64(most, BATCH), &judge->count);
    return judge->token;
}

static bool first_player_wins(const Judge *judge, const Tally *tally) {
    const Strategy *strategy = judge->rules.game->strategy;
    if (strategy->board_wins == NULL) {
        return strategy->verdict(tally, &judge->rules).won;
    }
    Position board;
    position_init(&board, &judge->rules, judge->held.values, (size_t)tally->count);
    const bool won = strategy->board_wins(&board);
    position_finish(&board);
    return won;
}

static void answer(const Judge *judge, const Tally *tally) {
    output_write(judge->answers[first_player_wins(judge, tally) ? 0 : 1]);
    output_write("\n");
}

static const char *say_token(const Judge *judge) {
    return judge->token == TOKEN_NUMBERS ? phrase("'%s'", digits(judge->values[0]))
                                         : phrase("'%c'", judge->reader->opener);
}

static const char *remedy(const Judge *judge) {
    if (judge->until_end) {
        return "check the counts, or use --cases if the number of cases comes first";
    }
    return judge->has_cases ? "check the counts, or use --until-end in place of --cases if no "
                              "number of cases comes first"
                            : "use 'nimsum solve' for a list with no count, --cases if the number "
                              "of cases comes first, or --until-end if cases run to the end";
}

/* Where a case must be held whole, one that promises too many is refused before it is read. */
static bool hold_piles(Judge *judge, size_t from, const uint64_t *piles, size_t count,
                       uint64_t total) {
    const size_t most = judge->rules.game->strategy->most_piles;
    if ((total != UINT64_MAX ? total : from + count) > most) {
        judge->reader->line = judge->case_line;
        return error_set(&judge->reader->error,
                         "a case of this game can have %zu numbers at most, and this one has more",
                         most);
    }
    judge->held.count = from;
    for (size_t i = 0; i < count; i++) {
        list_push(&judge->held, piles[i]);
    }
    return true;
}

/* Of a case that has `total` numbers, or an unknown count of them. */
static bool add_piles(Judge *judge, Tally *tally, const uint64_t *piles, size_t count,
                      uint64_t total) {
    const Rules *rules = &judge->rules;
    if (!analysis_admits(rules, piles, count, &judge->reader->error) ||
        (rules->game->strategy->board_wins != NULL &&
         !hold_piles(judge, (size_t)tally->count, piles, count, total))) {
        judge->token = TOKEN_ERROR;
        return false;
    }
    xor_stream(tally, rules, analysis_valuation(rules, total == 1), piles, count);
    return true;
}

/* Stops at `most` numbers, or at the first token that is none. */
static void add_numbers(Judge *judge, Tally *tally, uint64_t most) {
    while (tally->count < most && advance(judge, most - tally->count) == TOKEN_NUMBERS &&
           add_piles(judge, tally, judge->values, judge->count, most)) {
    }
}

static bool expect_end(Judge *judge, uint64_t promised, const char *noun) {
    if (advance(judge, 1) == TOKEN_END || judge->token == TOKEN_ERROR) {
        return judge->token == TOKEN_END;
    }
    if (judge->until_end) {
        return error_set(&judge->reader->error,
                         "%s follows the count of 0 that ends the cases; write an empty case as []",
                         say_token(judge));
    }
    return error_set(&judge->reader->error,
                     "%s is left over, after the %s that the count promised; %s", say_token(judge),
                     counted(promised, noun), remedy(judge));
}

static bool fall_short(Judge *judge, uint64_t line, uint64_t promised, const char *noun,
                       uint64_t found) {
    judge->reader->line = line;
    const char *rest =
        found == 0 ? "none follow"
                   : phrase(found == 1 ? "only %s follows" : "only %s follow", digits(found));
    return error_set(&judge->reader->error, "the count '%s' promises %s, but %s; %s",
                     digits(promised), counted(promised, noun), rest, remedy(judge));
}

/* In an example whose whole input is "n = 4", the 4 is the board, not a count. */
static bool is_lone_value(const Reader *reader) {
    return reader->in_page && reader->assigned && reader->length == 1;
}

/* The present token is the case's count or its opening bracket. */
static bool read_case(Judge *judge, Tally *tally) {
    const bool bracketed = judge->token == TOKEN_OPEN;
    const uint64_t promised = bracketed ? UINT64_MAX : judge->values[0];
    judge->case_line = judge->reader->line;
    add_numbers(judge, tally, promised);
    if (judge->token == TOKEN_ERROR || bracketed || tally->count == promised) {
        return judge->token != TOKEN_ERROR;
    }
    if (judge->token == TOKEN_OPEN) {
        return error_set(&judge->reader->error,
                         "%s follows a count; give either counted numbers or bracketed lists",
                         say_token(judge));
    }
    if (tally->count == 0 && is_lone_value(judge->reader)) {
        return add_piles(judge, tally, &promised, 1, 1);
    }
    return fall_short(judge, judge->case_line, promised, "number", tally->count);
}

static bool judge_lists(Judge *judge) {
    while (judge->token == TOKEN_OPEN && !output_failed()) {
        Tally tally = {0};
        if (!read_case(judge, &tally)) {
            return false;
        }
        answer(judge, &tally);
        advance(judge, 1);
    }
    return judge->token == TOKEN_NUMBERS
               ? error_set(&judge->reader->error,
                           "%s stands outside the brackets; put it in a list", say_token(judge))
               : judge->token != TOKEN_ERROR;
}

/* A count that is wrong spoils its case, so the last answer waits for the end of the input. */
static bool judge_last_case(Judge *judge) {
    Tally tally = {0};
    if (!read_case(judge, &tally) || !expect_end(judge, tally.count, "number")) {
        return false;
    }
    answer(judge, &tally);
    return true;
}

static bool judge_cases(Judge *judge) {
    const uint64_t cases = judge->values[0];
    const uint64_t line = judge->reader->line;
    for (uint64_t done = 0; done < cases && !output_failed(); done++) {
        if (advance(judge, 1) == TOKEN_ERROR || judge->token == TOKEN_END) {
            return judge->token == TOKEN_END && fall_short(judge, line, cases, "case", done);
        }
        if (done + 1 == cases) {
            return judge_last_case(judge);
        }
        Tally tally = {0};
        if (!read_case(judge, &tally)) {
            return false;
        }
        answer(judge, &tally);
    }
    return output_failed() || expect_end(judge, cases, "case");
}

static bool judge_until_end(Judge *judge) {
    for (; judge->token != TOKEN_END && !output_failed(); advance(judge, 1)) {
        if (judge->token == TOKEN_NUMBERS && judge->values[0] == 0) {
            return expect_end(judge, 0, "number");
        }
        Tally tally = {0};
        if (judge->token == TOKEN_ERROR || !read_case(judge, &tally)) {
            return false;
        }
        answer(judge, &tally);
    }
    return true;
}

static bool judge_example(Judge *judge) {
    if (advance(judge, 1) != TOKEN_NUMBERS) {
        return judge_lists(judge);
    }
    if (judge->until_end) {
        return judge_until_end(judge);
    }
    return judge->has_cases ? judge_cases(judge) : judge_last_case(judge);
}

/* Input that is no problem page is one example. */
static bool judge_all(Judge *judge) {
    do {
        if (!judge_example(judge)) {
            return false;
        }
    } while (!output_failed() && reader_next_example(judge->reader));
    input_report_skipped(&judge->reader->skipped);
    return true;
}

Status run_judge(const Options *options) {
    NumberInput input;
    Status status = input_open(&input, options->operand_count > 0 ? options->operands[0] : NULL);
    Judge judge = {
        .reader = &input.reader,
        .rules = options->settings.rules,
        .has_cases = options_has(options, OPTION_CASES),
        .until_end = options_has(options, OPTION_UNTIL_END),
    };
    for (size_t i = 0; i < COUNT_OF(judge.answers); i++) {
        judge.answers[i] = options_has(options, OPTION_ANSWERS)
                               ? options->answers[i]
                               : judge.rules.game->notation->answers[i];
    }
    if (status == STATUS_DONE && !judge_all(&judge)) {
        status = input_fail(&input);
    }
    list_finish(&judge.held);
    input_close(&input);
    return status;
}
