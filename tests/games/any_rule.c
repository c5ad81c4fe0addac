/* Octal codes, named rules and ranges, against an oracle that reads the rule for itself. */
#include "ai/analysis.h"
#include "base/memory.h"
#include "coach/hint.h"
#include "coach/sentences.h"
#include "state/notation.h"
#include "support/boards.h"
#include "support/check.h"
#include "support/home.h"
#include "support/rule_oracle.h"
#include "support/shell.h"

#define HUGE "18446744073709551615"

static const char *const others[] = {"grundy",   "lasker", "dawson",   "squares",    "primes",
                                     "divisors", "half",   "take 3-7", "take 2-5 9", "take 4-200"};

static Rules use(const char *rule) {
    rule_oracle_use(rule);
    return rules_from(phrase(*rule == 't' ? "nim, %s" : "nim, rule %s", rule));
}

/* Its last digit is never 0, so it has a move. */
static const char *random_code(Random *random, uint64_t most_digits) {
    Text code = {0};
    text_add(&code, random_between(random, 0, 4) == 0 ? "4." : "0.");
    for (uint64_t left = random_between(random, 1, most_digits); left-- > 0;) {
        text_add(&code, digits(random_between(random, left == 0 ? 1 : 0, 7)));
    }
    return phrase_take(&code);
}

static void check_hint(const Analysis *analysis) {
    const Position *board = analysis->board;
    Hint hint = hint_about(analysis, VOCABULARY_GROUPS);
    const bool won = rule_oracle_wins(board, NO_MOVE);
    const bool is_fixed = strstr(hint_say(&hint, 1), "the result is fixed") != NULL;
    assert_has(hint_say(&hint, 1), is_fixed ? (won ? "You will win." : "You cannot win.")
                                   : won    ? "You can win."
                                            : "you lose.");
    assert_has(hint_say(&hint, HINT_STEPS), say_order(board, hint_move(analysis)));
    assert_true(
        rule_oracle_allows(board->piles[hint.move.place], hint.move.amount, hint.move.detail,
                           board->piles[hint.move.place] - hint.move.amount - hint.move.detail));
    assert_int_equal(!rule_oracle_wins(board, hint.move), won);
}

static void check_board(const Position *board) {
    const Analysis analysis = analyse(board);
    if (analysis.won != rule_oracle_wins(board, NO_MOVE)) {
        FAIL("%s: the wrong verdict on %s", rule_text_of(&board->rules), notation_board(board));
    }
    Move moves[RULE_ORACLE_MOST_MOVES];
    const size_t count = rule_oracle_moves(board, moves);
    Move listed = NO_MOVE;
    Move win = NO_MOVE;
    for (size_t i = 0; i < count; i++) {
        assert_true(move_equals(listed = position_next_move(board, listed), moves[i]));
        if (!rule_oracle_wins(board, moves[i])) {
            assert_true(move_equals(win = analysis_next_win(&analysis, win), moves[i]));
        }
    }
    assert_false(move_exists(position_next_move(board, listed)));
    assert_false(move_exists(analysis_next_win(&analysis, win)));
    if (count > 0) {
        check_hint(&analysis);
    }
}

TEST(a_search_agrees_with_verdicts_winning_moves_and_hints) {
    static const uint64_t largest[] = {16, 9, 6};
    Random random = {27};
    for (size_t i = 0, mark = phrase_mark(); i < 400; i++, phrase_release(mark)) {
        const bool is_code = i >= 4 * COUNT_OF(others);
        const Rules rules = use(is_code ? random_code(&random, 6) : others[i / 4]);
        for (size_t deal = 0; deal < 24; deal++) {
            Position board =
                board_at_random(rule_text_of(&rules), &random, 1 + deal % 3, 0, largest[deal % 3]);
            check_board(&board);
            position_finish(&board);
        }
    }
}

/* The wins on the first heap, where the second makes its own value the one to reach. */
static void check_long_heap(const Rules *rules, const uint32_t *values, uint64_t heap,
                            uint64_t other) {
    const Position board = {*rules, 2, (uint64_t[]){heap, other}, (bool[2]){0}, 2};
    const Analysis analysis = analyse(&board);
    Move win = NO_MOVE;
    for (Move move = NO_MOVE; (move = position_next_move(&board, move)).place == 0;) {
        if ((values[move.detail] ^ values[heap - move.detail - move.amount]) == values[other] &&
            !move_equals(win = analysis_next_win(&analysis, win), move)) {
            FAIL("%s: a win is missed on %s", rule_text_of(rules), notation_board(&board));
        }
    }
    assert_int_not_equal(analysis_next_win(&analysis, win).place, 0);
}

static void check_table(const char *rule, size_t count, Random *random) {
    const Rules rules = use(rule);
    uint32_t *values = rule_oracle_values(count);
    for (size_t heap = 0; heap < count; heap++) {
        if (analysis_worth(&(Position){.rules = rules}, 0, heap) != values[heap]) {
            FAIL("%s: the wrong value of %zu", rule, heap);
        }
    }
    for (int i = 0; i < 40; i++) {
        check_long_heap(&rules, values, random_between(random, 1, count - 1),
                        random_between(random, 0, i % 2 == 0 ? 12 : count - 1));
    }
    free(values);
}

/* The first codes have few rare sizes, some of them only when a size's parity counts. */
TEST(long_heaps_have_the_values_and_wins_that_a_plain_loop_gives) {
    static const char *const sparse[] = {"grundy", "0.16",  "0.127", "0.6",   "0.56",
                                         "0.106",  "0.104", "0.205", "0.142", "0.454"};
    Random random = {28};
    for (size_t i = 0; i < COUNT_OF(sparse); i++) {
        check_table(sparse[i], 12000, &random);
    }
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        check_table(others[i], 1500, &random);
    }
    for (int i = 0; i < 60; i++) {
        check_table(random_code(&random, i < 56 ? 4 : 32), 1400, &random);
    }
}

TEST(a_proved_period_is_the_least_and_goes_on_holding) {
    enum { COUNT = 2500 };
    Random random = {29};
    size_t proved = 0;
    for (int i = 0; i < 80; i++) {
        const Rules rules = use(random_code(&random, 3));
        Period period;
        assert_true(rules.game->strategy->find_period(&rules, 0, &period, NULL));
        if (period.length == 0 || period.from + period.length > COUNT / 5) {
            continue;
        }
        uint32_t *values = rule_oracle_values(COUNT);
        for (uint64_t length = 1; length <= period.length; length++) {
            uint64_t from = COUNT - length;
            while (from > 0 && values[from - 1] == values[from - 1 + length]) {
                from--;
            }
            assert_true(length == period.length ? from == period.from : from > COUNT / 2);
        }
        free(values);
        proved++;
    }
    assert_between(proved, 40, 80);
    assert_has(run("table nim --rule 0.16 --upto 510620 | tail -1", "").out,
               "Period 149459, from size 105351 on (proved).");
    assert_has(run("table nim --rule 0.16 --json", "").out, "\"period\": null");
    assert_int_equal(run("judge nim --rule 0.16", "1 " HUGE).status, 0);
}

TEST(a_formula_finds_only_true_wins_on_huge_heaps) {
    static const char *const rules[] = {"lasker", "half", "divisors", "take 3-1000000000",
                                        "take 9223372036854775000-18446744073709551000"};
    Random random = {30};
    for (size_t i = 0; i < 20 * COUNT_OF(rules); i++) {
        const char *rule = rules[i % COUNT_OF(rules)];
        Rules own = rules_from(*rule == 't' ? "nim, take 2" : "nim, rule half");
        assert_true(own.game->options[1]->read(rule + (*rule == 't' ? 5 : 0), &own, NULL));
        rule_oracle_use(rule);
        uint64_t heaps[] = {UINT64_MAX - 1 - i, random_next(&random) - 1,
                            random_next(&random) >> 3};
        const Position board = {own, COUNT_OF(heaps), heaps, (bool[3]){0}, COUNT_OF(heaps)};
        const Analysis analysis = analyse(&board);
        assert_int_equal(move_exists(analysis.move), analysis.won);
        Move win = NO_MOVE;
        for (int count = 0; count < 20 && move_exists(win = analysis_next_win(&analysis, win));
             count++) {
            const uint64_t heap = heaps[win.place];
            assert_true(win.amount <= heap && analysis_move_wins(&analysis, win));
            assert_true(
                rule_oracle_allows(heap, win.amount, win.detail, heap - win.amount - win.detail));
        }
    }
}

/* The heap itself is no move, and is counted all the same. */
static uint64_t count_divisors(uint64_t heap) {
    const Position board = POSITION_OF_ONE(rules_from("nim, rule divisors"), &heap);
    uint64_t count = 1;
    for (Move move = NO_MOVE; move_exists(move = position_next_move(&board, move)); count++) {
        assert_true(move.amount < heap && heap % move.amount == 0);
    }
    return count;
}

TEST(every_divisor_of_a_large_number_is_found) {
    static const uint64_t counts[][2] = {
        {1, 1},
        {66049, 3},
        {UINT64_C(257) * 263 * 269 * 271 * 277 * 281 * 283,
         128}, /* a walk meets these all at once */
        {UINT64_MAX, 128},
        {UINT64_C(18446744073709551557), 2},
        {UINT64_C(4294967291) * 4294967279U, 4},
        {UINT64_C(4294967291) * 4294967291U, 3},
        {UINT64_C(3825123056546413051), 8}, /* which passes for a prime to nine bases */
        {UINT64_C(897612484786617600), 103680}};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        assert_int_equal(count_divisors(counts[i][0]), counts[i][1]);
    }
}

TEST(a_rule_is_kept_in_one_spelling) {
    static const char *const spellings[][2] = {{"rule .77", "rule 0.77"},
                                               {"rule 0.700", "rule 0.7"},
                                               {"rule 4.", "rule 4.0"},
                                               {"RULE Grundy", "rule grundy"},
                                               {"rule ０．１３７", "rule 0.137"},
                                               {"take 9,2-5", "take 2-5 9"},
                                               {"take 2 – 3 4-5 3", "take 2-5"},
                                               {"take 1,2,3", "take 1 2 3"},
                                               {"take 500-1e9 3-600", "take 3-1000000000"},
                                               {"take 2000000-2000000", "take 2000000-2000000"}};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        const Rules rules = rules_from(phrase("nim, %s", spellings[i][0]));
        assert_string_equal(rule_text_of(&rules), phrase("nim, %s", spellings[i][1]));
    }
    run("nim 9 --take 2-5,9", "2\n");
    run("nim 9 --take 2,3", "2\n");
    assert_string_equal(
        shell("cat " GAMES_FOLDER "/* | grep -e ^nimsum -e ^rules | paste - - | sort").out,
        "nimsum record 3\trules: nim, take 2 3\n"
        "nimsum record 3\trules: nim, take 2-5 9\n");
}

TEST(solve_names_the_rule_and_the_parts_of_a_split) {
    const char *out = run("solve nim --rule grundy --json 8", "").out;
    assert_has(out, "\"take\": null, \"take_range\": null, \"ends\": false, \"rule\": \"grundy\"");
    assert_has(out, "[{\"heap\": 1, \"take\": 0, \"leave\": [1, 7]}]");
    assert_has(run("solve nim --take 3-103 --json 8", "").out,
               "\"take\": null, \"take_range\": [3, 103]");
    assert_has(run("solve nim --take 3-102 --json 8", "").out, "101, 102], \"take_range\": null");
    assert_has(run("solve nim --take 2000000-2000001 --json 8", "").out,
               "\"take\": [2000000, 2000001]");
    assert_has(run("table nim --rule grundy --upto 100000 --json", "").out, " 101]}");
}

TEST(a_heap_beyond_a_rules_limit_is_refused) {
    static const char *const limits[][3] = {{"grundy", "1000001", "1000000"},
                                            {"squares", "1000001", "1000000"},
                                            {"primes", "200001", "200000"},
                                            {"lasker", HUGE, "18446744073709551614"}};
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        assert_refused(run(phrase("solve nim --rule %s %s", limits[i][0], limits[i][1]), ""), 2,
                       phrase("the limit is %s", limits[i][2]));
    }
    assert_refused(run("table nim --rule grundy --upto 1000001", ""), 2, "the limit is 1000000");
    assert_refused(run("solve nim --rule 0.106 1000001", ""), 2,
                   "up to 1000000, and prove no period");
    assert_refused(run("nim --take 1000000001-1000000002", ""), 2, "these amounts leave no move");
    assert_int_equal(run("nim --take 1000000000-1000000002", "").status, 0);
}

TEST(heaps_past_their_table_have_the_wins_that_trying_every_split_gives) {
    enum { COUNT = 1300000 };
    static const char *const codes[] = {"0.56", "0.16", "0.127"};
    Random random = {31};
    uint32_t *values = memory_new(COUNT, sizeof *values);
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        const Rules rules = use(codes[i]);
        for (size_t heap = 0; heap < COUNT; heap++) {
            values[heap] = (uint32_t)analysis_worth(&(Position){.rules = rules}, 0, heap);
        }
        for (uint64_t round = 0; round < reach_of(4, 20); round++) {
            check_long_heap(&rules, values, random_between(&random, 1000001, COUNT - 1),
                            random_between(&random, 0, round % 2 == 0 ? 40 : COUNT - 1));
        }
    }
    free(values);
}

TEST(the_divisors_of_any_number_are_those_that_trial_finds) {
    Random random = {32};

    for (int i = 0; i < 1000; i++) {
        const uint64_t number =
            random_between(&random, 1, 30000) * random_between(&random, 1, 30000);
        size_t count = 0;
        for (uint64_t divisor = 1; divisor * divisor <= number; divisor++) {
            count += number % divisor != 0 ? 0 : divisor * divisor == number ? 1 : 2;
        }
        assert_int_equal(count_divisors(number), count);
    }
}

TEST(a_take_set_has_one_wording_however_it_is_typed) {
    const char *as_range = phrase("%s", run("nim 20 --take 2-5,9", "1\n").out);
    assert_has(as_range, "Take 2 to 5 or 9. ");
    assert_string_equal(run("nim 20 --take 2,3,4,5,9", "1\n").out, as_range);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_agrees_with_verdicts_winning_moves_and_hints),
        cmocka_unit_test(long_heaps_have_the_values_and_wins_that_a_plain_loop_gives),
        HOME_TEST(a_proved_period_is_the_least_and_goes_on_holding),
        cmocka_unit_test(a_formula_finds_only_true_wins_on_huge_heaps),
        cmocka_unit_test(every_divisor_of_a_large_number_is_found),
        HOME_TEST(a_rule_is_kept_in_one_spelling),
        HOME_TEST(solve_names_the_rule_and_the_parts_of_a_split),
        HOME_TEST(a_heap_beyond_a_rules_limit_is_refused),
        HOME_TEST(heaps_past_their_table_have_the_wins_that_trying_every_split_gives),
        cmocka_unit_test(the_divisors_of_any_number_are_those_that_trial_finds),
        HOME_TEST(a_take_set_has_one_wording_however_it_is_typed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
