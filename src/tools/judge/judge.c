/* `nimsum judge`: one answer for each case of contest input. */
#include <stdlib.h>
#include <unistd.h>

#include "ai/analysis.h"
#include "app/mode.h"
#include "base/language.h"
#include "base/long_work.h"
#include "base/memory.h"
#include "base/number.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/solution.h"
#include "state/notation.h"

enum { BATCH = 1024, SHORT_CASE = 64, MOST_HELD = 1000000, CHUNK = 65536 };

static const Option option_cases = {"--cases", NULL,
                                    .help = N_("judge: the number of cases comes first")};
static const Option option_until_end = {
    "--until-end", NULL, .help = N_("judge: read cases until the end or a count of 0")};
static const Option option_each = {"--each", NULL,
                                   .help = N_("judge: each number is a game of its own")};
static const Option option_heaps = {"--heaps", "N",
                                    .help = N_("judge: each game is N numbers, with no count")};
static const Option option_answers = {"--answers", NC_("argument", "WIN,LOSE"),
                                      .help = N_("judge: the two words to print")};

/* What a count is of. */
typedef enum { OF_NUMBERS, OF_CASES } Counting;

/* Held at a bit each, until the input is known to be sound. */
typedef struct {
    const char *words[2]; /* if the first player wins, and if not */
    uint8_t *lost;        /* a bit for each */
    size_t count;
    size_t capacity; /* in bytes */
} HeldAnswers;

typedef struct {
    Reader *reader;
    Rules rules;
    uint64_t heaps; /* in each case, which then has no count before it; or 0 */
    bool until_end; /* zeros in place of a case end them */
    bool has_cases;
    bool is_each;      /* --each, whose count is of numbers */
    bool splits_lists; /* a list in brackets holds several cases, and is not one */
    bool as_json;
    bool is_typed;    /* on a terminal, so each answer is wanted at once */
    bool is_answered; /* some case of the present example */
    uint64_t values[BATCH];
    size_t count;
    Token token;
    uint64_t case_line; /* on which the present case began */
    LongWork work;
    HeldAnswers answers;
    NumberList held;   /* the present case, where it is needed whole */
    NumberList boards; /* for --json, until the input is known to be sound: each after its count */
} Judge;

static void answers_make_room(HeldAnswers *answers, size_t more) {
    answers->lost =
        memory_reserve(answers->lost, &answers->capacity, (answers->count + more) / 8 + 1, 1);
}

/* There must be room. */
static inline void answers_add(HeldAnswers *answers, bool won) {
    const size_t at = answers->count++;
    const unsigned earlier = answers->lost[at / 8] & ((1U << at % 8) - 1);
    answers->lost[at / 8] = (uint8_t)(earlier | (unsigned)!won << at % 8);
}

static void add_lines(Text *out, const HeldAnswers *answers, unsigned lost, size_t count) {
    for (size_t i = 0; i < count; i++) {
        text_add_line(out, answers->words[(lost >> i) & 1U]);
    }
}

/* Prints them, a line each, and forgets them. Eight are copied at once, since a million calls would
 * take longer than the judging. */
static void answers_print(HeldAnswers *answers) {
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

/* The quick way through short cases in plain digits, with one call of the reader for many. */

static bool are_zeros(const uint64_t *values, size_t count) {
    while (count > 0 && values[count - 1] == 0) {
        count--;
    }
    return count == 0;
}

/* How many of the numbers make up whole cases, of which there may be `most`. */
static size_t measure_cases(const Judge *judge, const uint64_t *values, size_t count,
                            uint64_t most) {
    if (judge->heaps > 0 && !judge->until_end) {
        return (size_t)(min_u64(count / judge->heaps, most) * judge->heaps);
    }
    size_t at = 0;
    for (; most > 0 && at < count; most--) {
        const uint64_t rest = judge->heaps > 0 ? judge->heaps - 1 : values[at];
        if (rest >= count - at || (judge->until_end && are_zeros(values + at, (size_t)rest + 1))) {
            break;
        }
        at += (size_t)rest + 1;
    }
    return at;
}

/* These two return how many numbers they have used. */
static size_t answer_by_tally(Judge *judge, const uint64_t *values, size_t count) {
    const Rules *rules = &judge->rules;
    const Strategy *strategy = rules->game->strategy;
    const Valuation worth = analysis_valuation(rules);
    if (!analysis_admits_sizes(rules, values, count, NULL)) {
        return 0;
    }
    for (size_t at = 0; at < count;) {
        const size_t piles = (size_t)(judge->heaps > 0 ? judge->heaps : values[at++]);
        Tally tally = {0};
        for (size_t i = 0; i < piles; i++, at++) {
            xor_add_pile(&tally, values[at],
                         worth != NULL ? worth(rules, i, values[at]) : values[at]);
        }
        answers_add(&judge->answers, strategy->tally_wins(&tally, rules));
    }
    return count;
}

static size_t answer_by_board(Judge *judge, const uint64_t *values, size_t count) {
    static bool none_vacant[2 * BATCH];
    NumberList *held = &judge->held;
    held->values = memory_reserve(held->values, &held->capacity, BATCH, sizeof *values);
    Position board = {judge->rules, .vacant = none_vacant};
    for (size_t at = 0; at < count;) {
        const size_t first = judge->heaps > 0 ? at : at + 1;
        const size_t piles = (size_t)(judge->heaps > 0 ? judge->heaps : values[at]);
        for (held->count = 0; held->count < piles; held->count++) {
            held->values[held->count] = values[first + held->count];
        }
        if (!analysis_admits(&judge->rules, held, NULL)) {
            return at;
        }
        board.piles = held->values;
        board.count = held->count;
        answers_add(&judge->answers, analysis_mover_wins(&board));
        at = first + piles;
    }
    return count;
}

/* Stops at whatever needs thought, and leaves that unread. Returns how many it has answered. */
static uint64_t answer_plain_cases(Judge *judge, uint64_t most) {
    uint64_t values[BATCH];
    const size_t before = judge->answers.count;
    const size_t count = reader_next_plain(judge->reader, values, BATCH);
    answers_make_room(&judge->answers, count);
    const size_t used = (analysis_can_stream(&judge->rules) ? answer_by_tally : answer_by_board)(
        judge, values, measure_cases(judge, values, count, most));
    reader_give_back(judge->reader, count - used);
    return judge->answers.count - before;
}

/* The careful way, a token at a time. */

static Token advance(Judge *judge, uint64_t most) {
    if (!judge->is_typed) {
        long_work_note(&judge->work, judge->reader->line, 0);
    }
    judge->token =
        reader_next(judge->reader, judge->values, (size_t)min_u64(most, BATCH), &judge->count);
    return judge->token;
}

static bool holds_cases(const Judge *judge) {
    return judge->as_json || !analysis_can_stream(&judge->rules);
}

/* Objects that go to a terminal show their own progress. */
static void print_answers(Judge *judge) {
    const NumberList *boards = &judge->boards;
    const size_t mark = phrase_mark();
    const bool is_seen = isatty(STDOUT_FILENO);
    LongWork work = {.through = THROUGH_BOARDS};
    answers_print(&judge->answers);
    for (size_t at = 0, done = 0; at < boards->count && !output_failed(); done++) {
        const size_t count = (size_t)boards->values[at];
        Position board;
        position_init(&board, &judge->rules, boards->values + at + 1, count);
        const Analysis analysis = analyse(&board);
        solution_print_json(&analysis);
        position_finish(&board);
        phrase_release(mark);
        at += 1 + count;
        if (!is_seen) {
            long_work_note(&work, done + 1, 0);
        }
    }
    long_work_end(&work);
    judge->boards.count = 0;
}

static bool first_player_wins(const Judge *judge, const Tally *tally) {
    const Rules *rules = &judge->rules;
    if (!holds_cases(judge)) {
        return rules->game->strategy->tally_wins(tally, rules);
    }
    Position board;
    position_init(&board, rules, judge->held.values, judge->held.count);
    const bool won = analysis_mover_wins(&board);
    position_finish(&board);
    return won;
}

/* A case that is held is checked once it is whole. */
static bool answer(Judge *judge, const Tally *tally) {
    NumberList *held = &judge->held;
    held->count = holds_cases(judge) ? (size_t)tally->count : 0;
    if (holds_cases(judge) && !analysis_admits(&judge->rules, held, &judge->reader->error)) {
        judge->reader->line = judge->case_line;
        return false;
    }
    for (size_t i = 0; judge->as_json && i <= held->count; i++) {
        list_push(&judge->boards, i == 0 ? held->count : held->values[i - 1]);
    }
    if (!judge->as_json) {
        answers_make_room(&judge->answers, 1);
        answers_add(&judge->answers, first_player_wins(judge, tally));
    }
    judge->is_answered = true;
    if (judge->is_typed) {
        print_answers(judge);
    }
    return true;
}

static const char *say_token(const Judge *judge) {
    return judge->token == TOKEN_NUMBERS ? phrase("'%s'", digits(judge->values[0]))
                                         : phrase("'%c'", judge->reader->opener);
}

static const char *remedy(const Judge *judge) {
    if (judge->heaps > 0) {
        return judge->is_each ? _("check the count, or add --until-end if no count comes first")
                              : _("check the count, or leave out --cases if no count comes first");
    }
    if (judge->until_end) {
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
    const size_t own = judge->rules.game->most_piles;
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
    const Rules *rules = &judge->rules;
    if (!analysis_admits_sizes(rules, piles, count, &judge->reader->error) ||
        (holds_cases(judge) && !hold_piles(judge, (size_t)tally->count, piles, count, total))) {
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
    if (judge->until_end) {
        return error_set(
            &judge->reader->error,
            judge->is_each
                ? _("%s follows the 0 that ends the numbers; to have a 0 answered, put a count "
                    "first")
            : judge->heaps > 0
                ? _("%s follows the zeros that end the cases; to have those answered, leave out "
                    "--until-end")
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

static bool refuse_mixture(Judge *judge) {
    return error_set(&judge->reader->error,
                     judge->heaps > 0 && !judge->has_cases
                         ? _("%s follows bare numbers; give either those or bracketed lists")
                         : _("%s follows a count; give either counted numbers or bracketed lists"),
                     say_token(judge));
}

static bool read_uncounted_case(Judge *judge, Tally *tally) {
    const uint64_t heaps = judge->heaps;
    if (judge->token == TOKEN_NUMBERS && add_piles(judge, tally, judge->values, 1, heaps)) {
        judge->reader->is_mid_row = true;
        add_numbers(judge, tally, heaps);
        judge->reader->is_mid_row = false;
    }
    if (judge->token == TOKEN_ERROR || tally->count == heaps) {
        return judge->token != TOKEN_ERROR;
    }
    if (judge->token == TOKEN_OPEN) {
        return refuse_mixture(judge);
    }
    judge->reader->line = judge->case_line;
    return error_set(&judge->reader->error,
                     _("each game is %1$s, but the last has only %2$s; add --cases if the number "
                       "of games comes first"),
                     say_promise(heaps, OF_NUMBERS), digits(tally->count));
}

/* The present token is the case's count, its opening bracket or its first number. */
static bool read_case(Judge *judge, Tally *tally) {
    const bool bracketed = judge->token == TOKEN_OPEN;
    judge->case_line = judge->reader->line;
    if (judge->heaps > 0 && (judge->splits_lists || !bracketed)) {
        return read_uncounted_case(judge, tally);
    }
    const uint64_t promised = bracketed ? UINT64_MAX : judge->values[0];
    add_numbers(judge, tally, promised);
    if (judge->token == TOKEN_ERROR || bracketed || tally->count == promised) {
        return judge->token != TOKEN_ERROR;
    }
    return judge->token == TOKEN_OPEN
               ? refuse_mixture(judge)
               : fall_short(judge, judge->case_line, promised, OF_NUMBERS, tally->count);
}

/* Answers a case that has been read and then, if that was a short one, the plain ones that are at
 * hand, up to `most` in all. Returns how many, or 0 on an error. */
static uint64_t answer_some(Judge *judge, const Tally *tally, uint64_t most) {
    if (!answer(judge, tally)) {
        return 0;
    }
    const bool goes_on =
        most > 1 && tally->count <= SHORT_CASE && !judge->is_typed && !judge->as_json;
    return 1 + (goes_on ? answer_plain_cases(judge, most - 1) : 0);
}

static uint64_t judge_some(Judge *judge, uint64_t most) {
    Tally tally = {0};
    return read_case(judge, &tally) ? answer_some(judge, &tally, most) : 0;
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
        if (judge->splits_lists ? !judge_each_in_list(judge) : judge_some(judge, 1) == 0) {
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
    return read_case(judge, &tally) && expect_end(judge, tally.count, OF_NUMBERS) &&
           answer(judge, &tally);
}

static bool judge_cases(Judge *judge) {
    const uint64_t cases = judge->values[0];
    const uint64_t line = judge->reader->line;
    const bool is_counted = judge->heaps == 0;
    const Counting counting = judge->is_each ? OF_NUMBERS : OF_CASES;
    for (uint64_t done = 0, more = 0; done < cases; done += more) {
        if (advance(judge, 1) == TOKEN_ERROR || judge->token == TOKEN_END) {
            return judge->token == TOKEN_END && fall_short(judge, line, cases, counting, done);
        }
        if (done + 1 == cases && is_counted) {
            return judge_last_case(judge);
        }
        more = judge_some(judge, cases - done - (is_counted ? 1 : 0));
        if (more == 0) {
            return false;
        }
    }
    return expect_end(judge, cases, counting);
}

static bool judge_until_end(Judge *judge) {
    for (; judge->token != TOKEN_END; advance(judge, 1)) {
        const bool may_end =
            judge->until_end && judge->token == TOKEN_NUMBERS && judge->values[0] == 0;
        Tally tally = {0};
        if (judge->token == TOKEN_ERROR || !read_case(judge, &tally)) {
            return false;
        }
        if (may_end && tally.filled == 0) {
            return expect_end(judge, 0, OF_NUMBERS);
        }
        if (answer_some(judge, &tally, UINT64_MAX) == 0) {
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
    const bool judged = judge->has_cases                       ? judge_cases(judge)
                        : judge->until_end || judge->heaps > 0 ? judge_until_end(judge)
                                                               : judge_last_case(judge);
    if (judge->is_answered || !is_lone_value(judge)) {
        return judged;
    }
    Tally tally = {0};
    return add_piles(judge, &tally, &first, 1, 1) && answer(judge, &tally);
}

/* Input that is no problem page is one example. */
static bool judge_all(Judge *judge) {
    bool judged = false;
    do {
        judged = judge_example(judge);
    } while (judged && reader_next_example(judge->reader));
    long_work_end(&judge->work);
    if (judged) {
        print_answers(judge);
    }
    return judged;
}

static bool check_apart(const Options *options, const Option *one, const Option *other,
                        Error *error) {
    return !options_has(options, one) || !options_has(options, other) ||
           error_set(error, _("give either %1$s or %2$s, not both"), one->name, other->name);
}

static bool read_heaps(const char *value, uint64_t *heaps, Error *error) {
    return value == NULL ||
           (number_read(value, MOST_HELD, heaps, error) &&
            (*heaps > 0 || error_set(error, _("a game needs 1 number or more")))) ||
           error_locate(error, option_heaps.name);
}

static bool read_terms(Judge *judge, const Options *options, Error *error) {
    const Rules *rules = &options->settings.rules;
    const char *const *words = rules->game->notation->answers;
    const char *answers = options_value(options, &option_answers);
    judge->is_each = options_has(options, &option_each);
    judge->rules = *rules;
    judge->heaps = judge->is_each ? 1 : rules->game->usual_piles;
    judge->until_end = options_has(options, &option_until_end);
    judge->answers = (HeldAnswers){.words = {words[0], words[1]}};
    judge->has_cases = options_has(options, &option_cases) || (judge->is_each && !judge->until_end);
    judge->splits_lists = judge->is_each || options_has(options, &option_heaps);
    judge->as_json = options_has(options, &option_json);
    return check_apart(options, &option_cases, &option_until_end, error) &&
           check_apart(options, &option_each, &option_heaps, error) &&
           check_apart(options, &option_answers, &option_json, error) &&
           read_heaps(options_value(options, &option_heaps), &judge->heaps, error) &&
           (answers == NULL ||
            (error_unless_printable(answers, error) &&
             options_split_pair(answers, judge->answers.words, error)) ||
            error_locate(error, option_answers.name));
}

static Status run_judge(const Options *options) {
    NumberInput input;
    Judge judge = {.reader = &input.reader, .work = {.through = THROUGH_LINES}};
    Error error = NULL;
    if (!read_terms(&judge, options, &error)) {
        return output_error(STATUS_USAGE, error);
    }
    Status status = input_open(&input, options->operand_count > 0 ? options->operands[0] : NULL);
    judge.is_typed = isatty(input.descriptor);
    input.reader.keeps_places = judge.heaps > 1;
    if (status == STATUS_DONE && !judge_all(&judge)) {
        status = input_fail(&input);
    }
    free(judge.answers.lost);
    list_finish(&judge.held);
    list_finish(&judge.boards);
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
    .options = {&option_cases, &option_until_end, &option_each, &option_heaps, &option_answers,
                &option_json},
    .no_numbers =
        N_("judge reads a file or standard input; to give the numbers here, use 'nimsum solve'"),
    .about =
        /* TRANSLATORS: Break the lines before column 80. A, B, true and false stay as they are. */
    N_("judge reads a count and then that many numbers, in any layout, or lists such "
       "as\n[3,2,3]. For each case it prints A if the first player wins and B if not; for\nthe "
       "chalkboard, true or false."),
};

const Mode judge_mode = {.verbs = (const Verb *const[]){&judge_verb, NULL}};
