/* `nimsum judge`: one answer for each case of contest input. */
#include <unistd.h>

#include "ai/analysis.h"
#include "app/mode.h"
#include "base/language.h"
#include "base/long_work.h"
#include "cli/input.h"
#include "cli/options.h"
#include "state/notation.h"
#include "tools/judge/answers.h"

enum { BATCH = 1024, SHORT_CASE = 64, MOST_HELD = 1000000 };

static const Option option_cases = {"--cases", NULL,
                                    .help = N_("judge: the number of cases comes first")};
static const Option option_until_end = {
    "--until-end", NULL, .help = N_("judge: read cases until the end or a count of 0")};
static const Option option_each = {"--each", NULL,
                                   .help = N_("judge: each number is a game of its own")};
static const Option option_answers = {"--answers", NC_("argument", "WIN,LOSE"),
                                      .help = N_("judge: the two words to print")};

/* What a count is of. */
typedef enum { OF_NUMBERS, OF_CASES } Counting;

typedef struct {
    Reader *reader;
    Judging terms;
    bool has_cases;
    bool is_typed;    /* on a terminal, so each answer is wanted at once */
    bool is_answered; /* some case of the present example */
    uint64_t values[BATCH];
    size_t count;
    Token token;
    uint64_t case_line; /* on which the present case began */
    LongWork work;
    NumberList held; /* the present case, in a game that cannot stream */
} Judge;

static Token advance(Judge *judge, uint64_t most) {
    if (!judge->is_typed) {
        long_work_note(&judge->work, judge->reader->line, 0);
    }
    judge->token =
        reader_next(judge->reader, judge->values, (size_t)min_u64(most, BATCH), &judge->count);
    return judge->token;
}

/* A case that is held is checked once it is whole. */
static bool check_case(Judge *judge, const Tally *tally) {
    const Rules *rules = &judge->terms.rules;
    if (analysis_can_stream(rules) ||
        analysis_admits(rules, judge->held.values, (size_t)tally->count, &judge->reader->error)) {
        return true;
    }
    judge->reader->line = judge->case_line;
    return false;
}

static bool first_player_wins(const Judge *judge, const Tally *tally) {
    const Strategy *strategy = judge->terms.rules.game->strategy;
    if (strategy->board_wins == NULL) {
        return strategy->verdict(tally, &judge->terms.rules).won;
    }
    Position board;
    position_init(&board, &judge->terms.rules, judge->held.values, (size_t)tally->count);
    const bool won = strategy->board_wins(&board);
    position_finish(&board);
    return won;
}

static bool answer(Judge *judge, const Tally *tally) {
    if (!check_case(judge, tally)) {
        return false;
    }
    answers_make_room(&judge->terms.answers, 1);
    answers_add(&judge->terms.answers, first_player_wins(judge, tally));
    judge->is_answered = true;
    if (judge->is_typed) {
        answers_print(&judge->terms.answers);
    }
    return true;
}

static const char *say_token(const Judge *judge) {
    return judge->token == TOKEN_NUMBERS ? phrase("'%s'", digits(judge->values[0]))
                                         : phrase("'%c'", judge->reader->opener);
}

static const char *remedy(const Judge *judge) {
    if (judge->terms.each) {
        return _("check the count, or add --until-end if no count comes first");
    }
    if (judge->terms.until_end) {
        return _("check the counts, or use --cases if the number of cases comes first");
    }
    return judge->has_cases
               ? _("check the counts, or use --until-end in place of --cases if no number of cases "
                   "comes first")
               : _("use 'nimsum solve' for a list with no count, --cases if the number of cases "
                   "comes first, or --until-end if cases run to the end");
}

/* Where a case must be held whole, one that promises too many is refused before it is read. */
static bool hold_piles(Judge *judge, size_t from, const uint64_t *piles, size_t count,
                       uint64_t total) {
    const size_t own = judge->terms.rules.game->most_piles;
    const size_t most = own > 0 ? own : MOST_HELD;
    if ((total != UINT64_MAX ? total : from + count) > most) {
        judge->reader->line = judge->case_line;
        return error_set(
            &judge->reader->error,
            _("a board of this game can have %zu numbers at most, and this one has more"), most);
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
    const Rules *rules = &judge->terms.rules;
    if (!analysis_admits_sizes(rules, piles, count, &judge->reader->error) ||
        (!analysis_can_stream(rules) &&
         !hold_piles(judge, (size_t)tally->count, piles, count, total))) {
        judge->token = TOKEN_ERROR;
        return false;
    }
    xor_stream(tally, rules, analysis_valuation(rules), piles, count);
    return true;
}

/* Stops at `most` numbers, or at the first token that is none. */
static void add_numbers(Judge *judge, Tally *tally, uint64_t most) {
    while (tally->count < most && advance(judge, most - tally->count) == TOKEN_NUMBERS &&
           add_piles(judge, tally, judge->values, judge->count, most)) {
    }
}

static const char *say_promise(uint64_t count, Counting counting) {
    return phrase(counting == OF_CASES ? ngettext("%s case", "%s cases", count)
                                       : ngettext("%s number", "%s numbers", count),
                  digits(count));
}

static bool expect_end(Judge *judge, uint64_t promised, Counting counting) {
    if (advance(judge, 1) == TOKEN_END || judge->token == TOKEN_ERROR) {
        return judge->token == TOKEN_END;
    }
    if (judge->terms.until_end) {
        return error_set(
            &judge->reader->error,
            judge->terms.each
                ? _("%s follows the 0 that ends the numbers; to have a 0 answered, put a count "
                    "first")
                : _("%s follows the count of 0 that ends the cases; write an empty case as []"),
            say_token(judge));
    }
    return error_set(&judge->reader->error,
                     _("%1$s is left over, after the %2$s that the count promised; %3$s"),
                     say_token(judge), say_promise(promised, counting), remedy(judge));
}

/* In an example whose whole input is "n = 4", the 4 is the board, not a count. */
static bool is_lone_value(const Judge *judge) {
    const Reader *reader = judge->reader;
    return judge->token == TOKEN_END && reader->in_page && reader->assigned && reader->length == 1;
}

static bool fall_short(Judge *judge, uint64_t line, uint64_t promised, Counting counting,
                       uint64_t found) {
    if (is_lone_value(judge)) { /* which judge_example answers */
        return false;
    }
    const char *promise = say_promise(promised, counting);
    judge->reader->line = line;
    return found == 0
               ? error_set(&judge->reader->error,
                           _("the count '%1$s' promises %2$s, but none follow; %3$s"),
                           digits(promised), promise, remedy(judge))
               : error_set(&judge->reader->error,
                           ngettext("the count '%1$s' promises %2$s, but only %3$s follows; %4$s",
                                    "the count '%1$s' promises %2$s, but only %3$s follow; %4$s",
                                    found),
                           digits(promised), promise, digits(found), remedy(judge));
}

/* The present token is the case's count, its opening bracket or, under --each, its one number. */
static bool read_case(Judge *judge, Tally *tally) {
    if (judge->terms.each) {
        judge->case_line = judge->reader->line;
        return judge->token == TOKEN_NUMBERS
                   ? add_piles(judge, tally, judge->values, 1, 1)
                   : error_set(
                         &judge->reader->error,
                         _("%s follows a count; give either counted numbers or bracketed lists"),
                         say_token(judge));
    }
    const bool bracketed = judge->token == TOKEN_OPEN;
    const uint64_t promised = bracketed ? UINT64_MAX : judge->values[0];
    judge->case_line = judge->reader->line;
    add_numbers(judge, tally, promised);
    if (judge->token == TOKEN_ERROR || bracketed || tally->count == promised) {
        return judge->token != TOKEN_ERROR;
    }
    if (judge->token == TOKEN_OPEN) {
        return error_set(&judge->reader->error,
                         _("%s follows a count; give either counted numbers or bracketed lists"),
                         say_token(judge));
    }
    return fall_short(judge, judge->case_line, promised, OF_NUMBERS, tally->count);
}

/* Answers the case that begins at the present token and then, if that was a short one, the plain
 * ones that are at hand, up to `most` in all. Returns how many, or 0 on an error. */
static uint64_t judge_some(Judge *judge, uint64_t most) {
    Tally tally = {0};
    if (!read_case(judge, &tally) || !answer(judge, &tally)) {
        return 0;
    }
    const bool goes_on = most > 1 && tally.count <= SHORT_CASE && !judge->is_typed;
    return 1 + (goes_on ? plain_cases_answer(&judge->terms, judge->reader, most - 1) : 0);
}

static bool judge_each_in_list(Judge *judge) {
    while (advance(judge, 1) == TOKEN_NUMBERS) {
        if (judge_some(judge, 1) == 0) {
            return false;
        }
    }
    return judge->token != TOKEN_ERROR;
}

static bool judge_lists(Judge *judge) {
    while (judge->token == TOKEN_OPEN) {
        if (judge->terms.each ? !judge_each_in_list(judge) : judge_some(judge, 1) == 0) {
            return false;
        }
        advance(judge, 1);
    }
    return judge->token == TOKEN_NUMBERS
               ? error_set(&judge->reader->error,
                           _("%s stands outside the brackets; put it in a list"), say_token(judge))
               : judge->token != TOKEN_ERROR;
}

/* A count that is wrong spoils its case, so the last answer waits for the end of the input. */
static bool judge_last_case(Judge *judge) {
    Tally tally = {0};
    if (!read_case(judge, &tally) || !expect_end(judge, tally.count, OF_NUMBERS)) {
        return false;
    }
    return answer(judge, &tally);
}

static bool judge_cases(Judge *judge) {
    const uint64_t cases = judge->values[0];
    const uint64_t line = judge->reader->line;
    const bool each = judge->terms.each;
    const Counting counting = each ? OF_NUMBERS : OF_CASES;
    for (uint64_t done = 0, more = 0; done < cases; done += more) {
        if (advance(judge, 1) == TOKEN_ERROR || judge->token == TOKEN_END) {
            return judge->token == TOKEN_END && fall_short(judge, line, cases, counting, done);
        }
        if (done + 1 == cases && !each) {
            return judge_last_case(judge);
        }
        more = judge_some(judge, cases - done - (each ? 0 : 1));
        if (more == 0) {
            return false;
        }
    }
    return expect_end(judge, cases, counting);
}

static bool judge_until_end(Judge *judge) {
    for (; judge->token != TOKEN_END; advance(judge, 1)) {
        if (judge->token == TOKEN_NUMBERS && judge->values[0] == 0) {
            return expect_end(judge, 0, OF_NUMBERS);
        }
        if (judge->token == TOKEN_ERROR || judge_some(judge, UINT64_MAX) == 0) {
            return false;
        }
    }
    return true;
}

static bool judge_example(Judge *judge) {
    if (advance(judge, 1) != TOKEN_NUMBERS) {
        return judge_lists(judge);
    }
    const uint64_t first = judge->values[0];
    judge->is_answered = false;
    const bool judged = judge->terms.until_end ? judge_until_end(judge)
                        : judge->has_cases     ? judge_cases(judge)
                                               : judge_last_case(judge);
    if (judge->is_answered || !is_lone_value(judge)) {
        return judged;
    }
    Tally tally = {0};
    if (!add_piles(judge, &tally, &first, 1, 1)) {
        return false;
    }
    return answer(judge, &tally);
}

/* Input that is no problem page is one example. */
static bool judge_all(Judge *judge) {
    bool judged = false;
    do {
        judged = judge_example(judge);
    } while (judged && reader_next_example(judge->reader));
    long_work_end(&judge->work);
    if (judged) {
        answers_print(&judge->terms.answers);
    }
    return judged;
}

static bool read_terms(Judging *terms, const Options *options, Error *error) {
    const Rules *rules = &options->settings.rules;
    const char *answers = options_value(options, &option_answers);
    *terms = (Judging){
        *rules, options_has(options, &option_each), options_has(options, &option_until_end),
        .answers.words = {rules->game->notation->answers[0], rules->game->notation->answers[1]}};
    if (terms->until_end && options_has(options, &option_cases)) {
        return error_set(error, _("give either --cases or --until-end, not both"));
    }
    return answers == NULL ||
           (error_unless_printable(answers, error) &&
            options_split_pair(answers, terms->answers.words, error)) ||
           error_locate(error, option_answers.name);
}

static Status run_judge(const Options *options) {
    Judging terms;
    Error error = NULL;
    if (!read_terms(&terms, options, &error)) {
        return output_error(STATUS_USAGE, error);
    }
    NumberInput input;
    Status status = input_open(&input, options->operand_count > 0 ? options->operands[0] : NULL);
    Judge judge = {
        .reader = &input.reader,
        .terms = terms,
        .has_cases = options_has(options, &option_cases) || options_has(options, &option_each),
        .work = {.through = THROUGH_LINES},
        .is_typed = isatty(input.descriptor),
    };

    if (status == STATUS_DONE && !judge_all(&judge)) {
        status = input_fail(&input);
    }
    answers_finish(&judge.terms.answers);
    list_finish(&judge.held);
    input_close(&input);
    return status;
}

static const Verb judge_verb = {
    "judge",
    NC_("argument", "GAME [FILE]"),
    1,
    N_("answer contest input"),
    run_judge,
    .game = GAME_FOLLOWS,
    .options = {&option_cases, &option_until_end, &option_each, &option_answers},
    .no_numbers =
        N_("judge reads a file or standard input; to give the numbers here, use 'nimsum solve'"),
    .about =
        /* TRANSLATORS: Break the lines before column 80. A, B, true and false stay as they are. */
    N_("judge reads a count and then that many numbers, in any layout, or lists such "
       "as\n[3,2,3]. For each case it prints A if the first player wins and B if not; for\nthe "
       "chalkboard, true or false."),
};

const Mode judge_mode = {.verbs = (const Verb *const[]){&judge_verb, NULL}};
