/* Every game in the registry against a search that knows its rules and nothing of its strategy. */
#include "ai/search.h"
#include "ai/analysis.h"
#include "ai/dealer.h"
#include "ai/opponent.h"
#include "base/lookup.h"
#include "coach/hint.h"
#include "state/notation.h"
#include "support/boards.h"
#include "support/check.h"
#include "support/oracle.h"

enum { AMPLE = 4000000, LONG_HEAP = 600 };

typedef struct {
    bool wins;
    size_t length; /* when the winner hurries and the loser delays */
} Solution;

static HashMap solved; /* for one set of rules at a time */

static Solution solve(const Position *board);

/* NOLINTNEXTLINE(misc-no-recursion): a game tree is recursive, and as deep as a small game. */
static Solution solve_after(const Position *board, Move move) {
    Position after;
    position_copy_after(&after, board, move);
    const Solution solution = solve(&after);
    position_finish(&after);
    return solution;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static Solution solve(const Position *board) {
    size_t known = 0;
    if (hash_map_get(&solved, position_fingerprint(board), &known)) {
        return (Solution){known % 2 == 1, known / 2};
    }
    Solution best = {.wins = position_outcome(board) == OUTCOME_MOVER_WON};
    for (Move move = NO_MOVE;
         !position_is_over(board) && move_exists(move = position_next_move(board, move));) {
        const Solution reply = solve_after(board, move);
        const Solution mine = {!reply.wins, reply.length + 1};
        const bool is_better = mine.wins ? !best.wins || mine.length < best.length
                                         : !best.wins && mine.length > best.length;
        best = is_better ? mine : best;
    }
    hash_map_set(&solved, position_fingerprint(board), 2 * best.length + best.wins);
    return best;
}

static uint64_t fingerprint_after(const Position *board, Move move) {
    Position after;
    position_copy_after(&after, board, move);
    const uint64_t fingerprint = position_fingerprint(&after);
    position_finish(&after);
    return fingerprint;
}

/* The list of moves is held against `allows`, and each of them can be typed as it is written. */
static void check_moves(const Position *board) {
    HashMap listed = {0};
    for (Move last = NO_MOVE, move; move_exists(move = position_next_move(board, last));
         last = move) {
        Move typed;
        assert_true(position_allows(board, move));
        assert_true(move_equals(position_nudge(board, move, NUDGE_FEWER),
                                last.place == move.place ? last : move));
        assert_true(
            notation_parse_move(board, notation_move(board, FORM_EXACT, move), &typed, NULL));
        assert_true(move_equals(typed, move));
        hash_map_set(&listed, fingerprint_after(board, move), 1);
    }
    for (size_t place = 0; place < board->count; place++) {
        const uint64_t span = board->piles[place] + 2;
        for (uint64_t i = 0; i < span * span; i++) {
            const Move move = {place, i % span, i / span};
            assert_true(!position_allows(board, move) ||
                        hash_map_get(&listed, fingerprint_after(board, move), &(size_t){0}));
        }
    }
    hash_map_finish(&listed);
}

static void check_wins(const Analysis *analysis) {
    const Position *board = analysis->board;
    Move found = NO_MOVE;
    for (Move move = NO_MOVE; move_exists(move = position_next_move(board, move));) {
        const bool wins = !solve_after(board, move).wins;
        assert_int_equal(analysis_move_wins(analysis, move), wins);
        found = wins ? analysis_next_win(analysis, found) : found;
        assert_true(!wins || move_equals(found, move));
    }
    assert_false(move_exists(analysis_next_win(analysis, found)));
}

static void check_play(const Analysis *analysis) {
    const Position *board = analysis->board;
    Hint hint = hint_about(analysis, VOCABULARY_GROUPS);
    for (int step = 1; step <= HINT_STEPS; step++) {
        assert_string_not_equal(hint_say(&hint, step), "");
    }
    const Move best[] = {hint.move, opponent_move(board, LEVEL_PERFECT, 0)};
    for (size_t i = 0; i < COUNT_OF(best); i++) {
        assert_true(position_allows(board, best[i]));
        assert_int_equal(!solve_after(board, best[i]).wins, analysis->won);
    }
    assert_true(position_allows(board, opponent_move(board, LEVEL_EASY, 1)));
    assert_true(position_allows(board, opponent_move(board, LEVEL_MEDIUM, 1)));
}

static void check_board(const Position *board) {
    const Analysis analysis = analyse(board);
    const Solution solution = solve(board);
    if (analysis.won != solution.wins) {
        FAIL("%s: the wrong verdict on %s", rule_text_of(&board->rules), notation_board(board));
    }
    assert_int_equal(length_of(&analysis, AMPLE).rest, solution.length);
    if (!position_is_over(board)) {
        check_moves(board);
        check_wins(&analysis);
        check_play(&analysis);
    }
}

TEST(every_game_agrees_with_a_search_of_its_own_rules) {
    static const uint64_t largest[] = {0, 18, 9, 5, 3}; /* for each count of piles */
    const RulesList list = rules_to_test();
    for (size_t i = 0; i < list.count; i++, hash_map_finish(&solved)) {
        for (size_t count = 1, mark = phrase_mark(); count < COUNT_OF(largest); count++) {
            for (uint64_t piles[ORACLE_MOST] = {0};
                 oracle_next_board(piles, count, largest[count]);) {
                NumberList numbers = {0};
                while (numbers.count < count) {
                    list_push(&numbers, piles[numbers.count]);
                }
                if (analysis_admits(&list.rules[i], &numbers, NULL)) {
                    Position board;
                    position_init(&board, &list.rules[i], numbers.values, numbers.count);
                    check_board(&board);
                    position_finish(&board);
                }
                list_finish(&numbers);
                phrase_release(mark);
            }
        }
        Position dealt; /* since a game may take none of those */
        dealer_generate(&dealt, &list.rules[i], list.rules[i].game->dealing->shapes[SIZE_SMALL],
                        true, &(Random){i});
        check_board(&dealt);
        position_finish(&dealt);
    }
}

/* Returns the heap's value by the definition. The other heap makes each value in turn the target.
 */
static uint64_t check_long_heap(const Position *board, const uint64_t *values) {
    const Analysis analysis = analyse(board);
    bool reached[4 * LONG_HEAP] = {0};
    Move found = NO_MOVE;
    for (Move move = NO_MOVE; (move = position_next_move(board, move)).place == 0;) {
        const uint64_t value =
            values[move.detail] ^ values[board->piles[0] - move.detail - move.amount];
        reached[value] = true;
        if (value == values[board->piles[1]]) {
            found = analysis_next_win(&analysis, found);
            assert_true(move_equals(found, move));
        }
    }
    assert_int_not_equal(analysis_next_win(&analysis, found).place, 0);
    uint64_t value = 0;
    while (reached[value]) {
        value++;
    }
    return value;
}

TEST(a_rule_on_heaps_has_the_values_and_wins_that_its_moves_give) {
    const RulesList list = rules_to_test();
    for (const Rules *rules = list.rules; rules < list.rules + list.count; rules++) {
        uint64_t values[LONG_HEAP] = {0};
        for (uint64_t heap = 1; rules->game->heap_rule != NULL && !rules->misere &&
                                heap < LONG_HEAP && analysis_admits_sizes(rules, &heap, 1, NULL);
             heap++) {
            const Position board = {*rules, 2, (uint64_t[]){heap, heap * 7 % min_u64(heap, 31)},
                                    (bool[2]){0}, 2};
            values[heap] = check_long_heap(&board, values);
            assert_int_equal(analysis_worth_at(&board, 0), values[heap]);
        }
    }
}

TEST(misere_under_a_take_set_agrees_with_search) {
    Random random = {44};
    for (size_t set = 0; set < reach_of(40, 400); set++, hash_map_finish(&solved)) {
        static const char *const named[] = {"rule squares", "rule primes", "take 3-7",
                                            "rule 0.0303"};
        const char *amounts = "take";
        for (size_t i = 0; i <= set % 4; i++) {
            amounts = PARAGRAPH(amounts, digits(random_between(&random, 1, 9)));
        }
        const char *rules = PARAGRAPH("nim misere", set < COUNT_OF(named) ? named[set] : amounts);
        for (size_t i = 0; i < 30; i++) {
            Position board = board_at_random(rules, &random, 1 + i % 3, 0, 16);
            check_board(&board);
            position_finish(&board);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_agrees_with_a_search_of_its_own_rules),
        cmocka_unit_test(a_rule_on_heaps_has_the_values_and_wins_that_its_moves_give),
        cmocka_unit_test(misere_under_a_take_set_agrees_with_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
