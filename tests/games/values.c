/* Values past the oracle's reach, against the plain loop that their definition gives. */
#include "ai/analysis.h"
#include "games/registry.h"
#include "support/boards.h"
#include "support/check.h"
#include "support/home.h"
#include "support/mex.h"
#include "support/shell.h"

static Rules random_set(Random *random, uint64_t amounts, uint64_t largest) {
    Text list = {0};

    for (uint64_t i = 0; i < amounts; i++) {
        text_addf(&list, "%s,", digits(random_between(random, 1, largest)));
    }
    return rules_from(phrase("nim take %s", phrase_take(&list)));
}

static const TakeSet *takes_given(const Rules *rules) {
    const Rules given = rules_as_given(rules);
    return takes_of(&given);
}

TEST(a_take_sets_values_agree_with_a_plain_loop) {
    static const uint64_t shapes[][3] = {
        {3, 12, 20000},     {100, 100, 20000}, {100, 70, 9000},      {40, 64, 20000},
        {100, 3000, 70000}, {5, 130, 70000},   {100, 60000, 200000}, {4, 1000000, 2300000}};
    Random random = {16};
    for (size_t i = 0; i < 2 * COUNT_OF(shapes); i++) {
        const uint64_t *shape = shapes[i / 2];
        const Rules rules = random_set(&random, shape[0], shape[1]);
        const Valuation exact = analysis_valuation(&rules);

        uint8_t *values = mex_table(takes_given(&rules), (size_t)shape[2]);
        for (uint64_t heap = 0; heap < shape[2]; heap++) {
            if (exact(&rules, 0, heap) != values[heap]) {
                FAIL("%s: wrong at %s", rule_text_of(&rules), digits(heap));
            }
        }
        free(values);
    }
}

enum { LOOKED_AT = 6000 };

static bool repeats(const uint8_t *values, uint64_t from, uint64_t length) {
    return memcmp(values + from, values + from + length, (size_t)(LOOKED_AT - from - length)) == 0;
}

TEST(a_period_and_its_start_are_the_least_that_hold) {
    Random random = {17};
    for (int i = 0; i < 300; i++) {
        const Rules rules = random_set(&random, 1 + (uint64_t)i % 5, 16);
        uint8_t *values = mex_table(takes_given(&rules), LOOKED_AT);
        Period period;
        assert_true(rules.game->strategy->find_period(&rules, 0, &period, NULL));
        assert_between(period.length, 1, LOOKED_AT / 4);
        assert_true(repeats(values, period.from, period.length));
        assert_true(period.from == 0 || !repeats(values, period.from - 1, period.length));
        for (uint64_t shorter = 1; shorter < period.length; shorter++) {
            assert_false(repeats(values, LOOKED_AT / 2, shorter));
        }
        assert_int_equal(
            analysis_worth(&(Position){.rules = rules}, 0, UINT64_MAX),
            values[period.from + (UINT64_MAX - period.from) % max_u64(period.length, 1)]);
        free(values);
    }
}

enum { LONGEST_ROW = 420 };

static void work_out_rows(uint8_t values[LONGEST_ROW]) {
    for (size_t row = 0; row < LONGEST_ROW; row++) {
        uint32_t reached = 0;
        for (size_t left = 0; left < row; left++) {
            reached |= 1U << (values[left] ^ values[row - 1 - left]);
            reached |= left + 2 <= row ? 1U << (values[left] ^ values[row - 2 - left]) : 0;
        }
        values[row] = (uint8_t)__builtin_ctz(~reached);
    }
}

/* Beside these rows the long one must take every value, some of which only its ends can give. */
TEST(a_long_row_has_exactly_the_wins_that_its_splits_give) {
    static const uint64_t others[] = {0, 1, 2, 3, 5, 28, 11, 15, 27};
    uint8_t values[LONGEST_ROW];
    work_out_rows(values);
    for (uint64_t i = 0; i < LONGEST_ROW * COUNT_OF(others) * 2; i++) {
        uint64_t rows[] = {i % LONGEST_ROW, others[i / LONGEST_ROW / 2], i / LONGEST_ROW % 2 * 27};
        const Position board = {{.game = &kayles_game}, 3, rows, (bool[3]){0}, 3};
        const Analysis analysis = analyse(&board);
        Move found = NO_MOVE;
        for (Move move = {0, 1, 0}; move.detail + move.amount <= rows[0];
             move = (Move){0, 3 - move.amount, move.detail + move.amount - 1}) {
            if ((values[move.detail] ^ values[rows[0] - move.detail - move.amount]) ==
                (values[rows[1]] ^ values[rows[2]])) {
                found = analysis_next_win(&analysis, found);
                assert_true(move_equals(found, move));
            }
        }
        assert_int_not_equal(analysis_next_win(&analysis, found).place, 0);
    }
}

#define HUGE "18446744073709551615"
#define WILD "--take 1,4,9,16,25,36,49,64,81,100,997,5003,70001,300007,654321,999983"

TEST(huge_piles_are_answered_by_a_period_or_refused) {
    assert_string_equal(run("judge nim --take 4,1,3", "[" HUGE "] [18446744073709551614]").out,
                        "A\nB\n");
    assert_has(run("table nim --take 1000000 --json --upto 1", "").out,
               "\"period\": 2000000, \"preperiod\": 0, \"values\": [0, 0]}");
    assert_has(run("table nim " WILD " --upto 1", "").out, "\nNo period is proved.\n");
    assert_has(run("table nim " WILD " --json --upto 1", "").out,
               "\"period\": null, \"preperiod\": null");
    assert_int_equal(run("judge nim " WILD, "1 10000000").status, 0);
    static const char *const verbs[] = {"solve nim", "judge nim", "nim 10000001",
                                        "explore nim 10000001"};
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        assert_refused(run(phrase("%s " WILD, verbs[i]), "[3, 10000001]"), 2,
                       "a heap of 10000001 is too large for this rule: its values are worked "
                       "out up to 10000000, and prove no period by then");
    }
    assert_has(run("explore nim 10000000 " WILD, "grow 1\n").out, "10000001 is too large");
}

TEST(a_list_of_wins_stops_at_its_cap_and_says_so) {
    Result result = run("solve kayles --json " HUGE, "");
    assert_has(result.out, "\"more_winning_moves\": true");
    assert_int_equal(count_in(result.out, "\"pin\""), WINS_COUNTED);
    result = run("solve kayles " HUGE, "");
    assert_has(result.out, "More than 1000 winning moves:");
    assert_has(result.out, "... and there are more; the list stops at 1000");
    result = shell("yes 1 | head -1501 | nimsum solve nim --json");
    assert_has(result.out, "\"more_winning_moves\": false");
    assert_int_equal(count_in(result.out, "\"heap\""), 1501);
    assert_has(run("solve stairs --json 0 0 " HUGE " 1", "").out, "\"moves_to_end\": null");
    assert_has(run("kayles 1000000000", "hint\nhint\nhint\n").out,
               "There are very many other winning moves.");
    assert_has(run("explore kayles 1000000000", "").out, "Very many moves win: ");
    assert_has(run("explore kayles 1000000000", "").out, " and more.");
    assert_has(run("explore stairs 0 1000000000 5", "3 5\nplay\n").out,
               "'1000000005' is too large");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_take_sets_values_agree_with_a_plain_loop),
        cmocka_unit_test(a_period_and_its_start_are_the_least_that_hold),
        cmocka_unit_test(a_long_row_has_exactly_the_wins_that_its_splits_give),
        HOME_TEST(huge_piles_are_answered_by_a_period_or_refused),
        HOME_TEST(a_list_of_wins_stops_at_its_cap_and_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
