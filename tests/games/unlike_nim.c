/* Coins, Turning Turtles, Wythoff's game and Fibonacci Nim, held against plain search. */
#include <ctype.h>

#include "ai/analysis.h"
#include "coach/hint.h"
#include "coach/sentences.h"
#include "state/notation.h"
#include "support/boards.h"
#include "support/check.h"
#include "support/home.h"
#include "support/oracle.h"
#include "support/shell.h"

enum { MOST_SAID = 40 };

typedef struct {
    uint64_t at[MOST_SAID];
    size_t count;
} Said;

/* The numbers between `opening` and the end of that sentence. None if it is not there. */
static Said said_after(const char *text, const char *opening) {
    Said said = {0};
    const char *at = strstr(text, opening);
    for (at = at != NULL ? at + strlen(opening) : "."; *at != '.' && *at != '\0';) {
        char *end = NULL;
        if (isdigit((unsigned char)*at)) {
            assert_true(said.count < MOST_SAID);
            said.at[said.count++] = strtoull(at, &end, 10);
        }
        at = end != NULL ? end : at + 1;
    }
    return said;
}

static bool search_wins(const char *rules, const uint64_t *piles, size_t count) {
    Position board;
    const Rules parsed = rules_from(rules);
    position_init(&board, &parsed, piles, count);
    const bool wins = oracle_mover_wins(&board);
    position_finish(&board);
    return wins;
}

/* Heaps that are named must be a game of Nim with the same winner, and its cut must win that. */
static void check_hidden_nim(const char *text, const Position *board) {
    static const char *const openings[] = {
        "pair is ",         "pairs are ",       "Nim with ",        "leaves gaps of ",
        "leaves a gap of ", "leaves heads at ", "leaves a head at "};
    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        const Said heaps = said_after(text, openings[i]);
        assert_true(heaps.count == 0 ||
                    search_wins("nim", heaps.at, heaps.count) == oracle_mover_wins(board));
    }
    Said heaps = said_after(text, "Nim with ");
    const Said cut = said_after(text, "by cutting the ");
    size_t place = 0;
    while (place < heaps.count && heaps.at[place] != cut.at[0]) {
        place++;
    }
    if (cut.count > 0 && heaps.count > 0) {
        assert_true(place < heaps.count && cut.at[1] < cut.at[0]);
        heaps.at[place] = cut.at[1];
        assert_false(search_wins("nim", heaps.at, heaps.count));
    }
}

static void check_pairs(const char *text, const Position *board) {
    const Said coins = said_after(text, "from the right: ");
    const Said gaps = said_after(text, board->count <= 2 ? "pair is " : "pairs are ");
    assert_int_equal(coins.count, board->count);
    assert_int_equal(strstr(text, "with the edge") != NULL, board->count % 2);
    for (size_t i = 0; i < coins.count; i++) {
        assert_int_equal(coins.at[i], board->piles[board->count - 1 - i]);
    }
    for (size_t pair = 0; pair < gaps.count; pair++) {
        assert_int_equal(gaps.at[gaps.count - 1 - pair],
                         coins.at[2 * pair] - coins.at[2 * pair + 1] - 1);
    }
}

static void check_traps(const char *text, const Position *board) {
    const Said traps = said_after(text, "either way round, are ");
    const Said diagonal = said_after(text, "as yours is ");
    assert_true(traps.count >= 6);
    for (size_t i = 0; i < traps.count; i += 2) {
        assert_false(search_wins("wythoff", traps.at + i, 2));
        assert_int_equal(traps.at[i + 1] - traps.at[i], i / 2 + 1);
    }
    if (diagonal.count > 0) {
        assert_false(search_wins("wythoff", diagonal.at, 2));
        assert_int_equal(diagonal.at[1] - diagonal.at[0],
                         position_largest(board) - min_u64(board->piles[0], board->piles[1]));
    }
    assert_int_equal(strstr(text, "You are on a trap") == NULL, oracle_mover_wins(board));
}

/* A whole group is a heap that the first player loses. Returns the smallest. */
static uint64_t check_sum(Said sum, uint64_t stones) {
    uint64_t total = 0;
    assert_int_equal(sum.at[0], stones);
    for (size_t i = sum.count > 1 ? 1 : 0; i < sum.count; i++) {
        assert_false(search_wins("fibonacci", (uint64_t[]){sum.at[i], sum.at[i] - 1}, 2));
        assert_true(i < 2 || sum.at[i - 1] > 2 * sum.at[i]);
        total += sum.at[i];
    }
    assert_int_equal(total, stones);
    return sum.at[sum.count - 1];
}

static void check_groups(const char *const *steps, const Position *board, Move move) {
    const uint64_t smallest = check_sum(said_after(steps[0], "Here, "), board->piles[0]);
    const Said lack = said_after(steps[1], "The smallest group is ");
    if (!oracle_mover_wins(board)) {
        assert_true(lack.at[0] == smallest && lack.at[1] == board->piles[1] &&
                    lack.at[1] < smallest);
    } else {
        assert_int_equal(move.amount,
                         strstr(steps[1], "take every stone") != NULL ? board->piles[0] : smallest);
    }
}

static bool is_game(const Position *board, const char *name) {
    return strcmp(board->rules.game->name, name) == 0;
}

static void check_hints(const Analysis *analysis) {
    const Position *board = analysis->board;
    const bool won = oracle_mover_wins(board);
    const char *steps[HINT_STEPS];
    Hint hint = hint_about(analysis, VOCABULARY_GROUPS);
    for (int step = 0; step < HINT_STEPS; step++) {
        steps[step] = hint_say(&hint, step + 1);
    }
    assert_has(steps[0], won ? "You can win." : "you lose.");
    assert_has(steps[2],
               phrase(won ? "So %s" : "No move wins. To play on, %s", say_order(board, hint.move)));
    assert_true(position_allows(board, hint.move) && oracle_move_wins(board, hint.move) == won);
    assert_int_equal(strstr(steps[2], "other winning move") != NULL, oracle_count_wins(board) > 1);
    check_hidden_nim(steps[0], board);
    check_hidden_nim(steps[1], board);
    if (is_game(board, "coins")) {
        check_pairs(steps[0], board);
    } else if (is_game(board, "wythoff")) {
        check_traps(steps[1], board);
    } else if (is_game(board, "fibonacci")) {
        check_groups(steps, board, hint.move);
    }
}

/* What a review, or the last hint, says that a move has left. */
static void check_leaving(const Analysis *after) {
    const Position *board = after->board;
    const char *text = coach_of(board)->leaving(after, VOCABULARY_GROUPS);
    const bool says_won =
        strstr(text, "not a trap") != NULL || strstr(text, "take all the rest") != NULL;
    assert_int_equal(says_won, oracle_mover_wins(board));
    assert_true(says_won || position_is_over(board) || strstr(text, "is a trap") != NULL);
    check_hidden_nim(text, board);
    Said sum = said_after(text, "That leaves ");
    if (is_game(board, "fibonacci") && sum.count > 0) {
        assert_int_equal(sum.at[--sum.count], board->piles[1]);
        assert_int_equal(check_sum(sum, board->piles[0]),
                         said_after(text, "smallest group, ").at[0]);
    }
}

static void check_moves(const Analysis *analysis) {
    const Position *board = analysis->board;
    Move moves[ORACLE_MOST_MOVES];
    const size_t count = oracle_moves(board, false, moves);
    size_t listed = 0;
    for (Move move = NO_MOVE; move_exists(move = position_next_move(board, move));) {
        listed++;
    }
    assert_int_equal(listed, count);
    for (size_t i = 0; i < count; i++) {
        Move typed = NO_MOVE;
        Position after;
        assert_true(position_allows(board, moves[i]));
        assert_true(notation_parse_move(board, say_order(board, moves[i]), &typed, NULL) &&
                    move_equals(typed, moves[i]));
        assert_int_equal(analysis_move_wins(analysis, moves[i]), oracle_move_wins(board, moves[i]));
        position_copy(&after, board);
        const Edit edit = position_play(&after, moves[i]);
        assert_string_equal(notation_board(&after), oracle_say_after(board, moves[i]));
        position_unplay(&after, &edit);
        assert_string_equal(notation_board(&after), notation_board(board));
        position_finish(&after);
    }
}

static void check_board(const Position *board) {
    const size_t mark = phrase_mark();
    const Analysis analysis = analyse(board);
    size_t wins = 0;
    assert_int_equal(analysis.won, oracle_mover_wins(board));
    for (Move move = NO_MOVE; move_exists(move = analysis_next_win(&analysis, move)); wins++) {
        assert_true(position_allows(board, move) && oracle_move_wins(board, move));
    }
    assert_int_equal(wins, oracle_count_wins(board));
    check_moves(&analysis);
    check_leaving(&analysis);
    if (!position_is_over(board)) {
        check_hints(&analysis);
    }
    phrase_release(mark);
}

TEST(every_small_strip_agrees_with_plain_search) {
    for (uint64_t set = 1; set < bit_value((int)reach_of(10, 13)); set++) {
        const char *squares = "";
        for (int bit = highest_bit(set); bit >= 0; bit--) {
            squares = has_bit(set, bit) ? phrase("%d %s", bit + 1, squares) : squares;
        }
        for (int turns = 0; turns < (count_bits(set) <= 10 ? 2 : 0); turns++) {
            Position board = board_from(turns ? "turtles" : "coins", squares);
            check_board(&board);
            position_finish(&board);
        }
    }
}

/* Heads that have gone leave their places vacant, which no board begins with. */
TEST(so_does_every_board_of_a_game_of_turtles) {
    Random random = {1};
    for (int game = 0; game < 300; game++) {
        Position board = board_from("turtles", "2 3 5 7 8 11 12");
        for (Move moves[ORACLE_MOST_MOVES]; !position_is_over(&board); check_board(&board)) {
            position_play(
                &board, moves[random_between(&random, 1, oracle_moves(&board, false, moves)) - 1]);
        }
        position_finish(&board);
    }
}

TEST(so_does_every_small_pair_of_numbers) {
    for (uint64_t piles[2] = {0}; oracle_next_board(piles, 2, reach_of(36, 48));) {
        check_board(&(Position){rules_from("wythoff"), 2, piles, (bool[2]){false}, 2});
        if (piles[1] <= piles[0]) {
            check_board(&(Position){rules_from("fibonacci"), 2, piles, (bool[2]){false}, 2});
        }
    }
}

enum { FIBONACCIS = 92 };

/* From 1, 2, 3, 5. The last is the largest below 2^64. */
static uint64_t fibonacci(int index) {
    uint64_t pair[2] = {1, 1};
    for (int i = 0; i < index; i++) {
        pair[i % 2 == 0] += pair[i % 2];
    }
    return max_u64(pair[0], pair[1]);
}

/* The large boards are built from their parts, which the program never is given. A Wythoff trap has
 * a last part of even number, and the same parts moved up by one for its larger heap. */
TEST(large_boards_are_exact) {
    Random random = {2};
    for (int i = 0; i < 3000; i++) {
        const int last = (int)random_between(&random, 0, FIBONACCIS - 3);
        uint64_t pair[2] = {0};
        for (int part = last; part < FIBONACCIS - 2; part += (int)random_between(&random, 2, 5)) {
            pair[0] += fibonacci(part);
            pair[1] += fibonacci(part + 1);
        }
        Position board = {rules_from("wythoff"), 2, pair, (bool[2]){false}, 2};
        assert_int_equal(analyse(&board).won, last % 2 == 1);
        for (size_t way = 0; last % 2 == 0 && way < 3; way++) {
            const uint64_t more = random_between(&random, 1, i % 2 == 0 ? 3 : UINT64_MAX - pair[1]);
            board.piles =
                (uint64_t[]){pair[0] + (way != 1 ? more : 0), pair[1] + (way != 0 ? more : 0)};
            const Analysis analysis = analyse(&board);
            bool is_listed = false;
            for (Move move = NO_MOVE; move_exists(move = analysis_next_win(&analysis, move));) {
                is_listed = is_listed || move_equals(move, (Move){way % 2, more, way / 2});
                assert_true(analysis_move_wins(&analysis, move));
            }
            assert_true(is_listed);
        }
        for (uint64_t lack = 0; lack < 2; lack++) {
            const Position heap = {rules_from("fibonacci"), 2,
                                   (uint64_t[]){pair[0], fibonacci(last) - lack}, (bool[2]){false},
                                   2};
            assert_int_equal(analyse(&heap).won, lack == 0);
        }
    }
}

#define LARGEST "18446744073709551615"

TEST(solve_gives_each_game_its_stated_keys) {
    static const char *const cases[][3] = {
        {"coins 9 2 5", "\"xor\": 2,", "[{\"from\": 9, \"to\": 7}]"},
        {"coins 3 4 6", "\"xor\": 3,", "[{\"from\": 3, \"to\": 2}]"},
        {"coins " LARGEST " 1", "\"xor\": 18446744073709551613,",
         "[{\"from\": " LARGEST ", \"to\": 2}]"},
        {"turtles 7 3", "\"xor\": 4,", "[{\"turn\": [7, 3]}]"},
        {"turtles htt H", "\"xor\": 5,", "[{\"turn\": [4, 1]}]"},
        {"turtles " LARGEST, "\"xor\": " LARGEST, "[{\"turn\": [" LARGEST "]}]"},
        {"wythoff 3 2", "\"xor\": null,", "[{\"takes\": [2, 0]}, {\"takes\": [1, 1]}]"},
        {"wythoff 1 " LARGEST, "\"xor\": null,", "[{\"takes\": [0, 18446744073709551613]}]"},
        {"wythoff 165580140 267914295", "wins\": false", "[]"},
        {"wythoff 11400714819323198485 " LARGEST, "wins\": false", "[]"},
        {"fibonacci 16", "\"xor\": null,", "[{\"take\": 3}]"},
        {"fibonacci 17", "wins\": true", "[{\"take\": 1}, {\"take\": 4}]"},
        {"fibonacci 12200160415121876738", "wins\": false", "[]"},
        {"fibonacci 1", "wins\": false", "[]"},
        {"fibonacci 0 5", "wins\": false", "[]"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *out = run(phrase("solve %s --json", cases[i][0]), "").out;
        assert_has(out, cases[i][1]);
        assert_has(out, phrase("\"winning_moves\": %s}\n", cases[i][2]));
    }
}

TEST(a_board_that_is_none_is_refused_by_every_command) {
    static const char *const cases[][3] = {
        {"coins", "5 2 5", "two coins are on square 5"}, {"coins", "3 0", "there is no square 0"},
        {"turtles", "5 2 5", "coin 5 is given twice"},   {"turtles", "3 0", "there is no coin 0"},
        {"wythoff", "1 2 3", "has two heaps"},           {"wythoff", "4", "has two heaps"},
        {"fibonacci", "9 2 1", "has one heap"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(run(PARAGRAPH(cases[i][0], cases[i][1]), ""), 2, cases[i][2]);
        assert_refused(run(PARAGRAPH("solve", cases[i][0], cases[i][1]), ""), 2, cases[i][2]);
        assert_refused(run(PARAGRAPH("judge", cases[i][0]), phrase("[%s]", cases[i][1])), 2,
                       cases[i][2]);
    }
}

TEST(line_mode_has_its_stated_boards_and_moves) {
    static const char *const cases[][4] = {
        {"coins 9 5 2", "9 6\n", "Coins: 2 5 9\n", "Coins: 2 5 6\n"},
        {"turtles HTTHTTH", "7 3\n4\n", "Heads: 1 3 4\n", "Heads: 1 3\n"},
        {"wythoff 3 5", "both 2\n2 2\n", "Heaps: 1 3\n", "Heaps: 1 1\n"},
        {"fibonacci 15", "2\n", "Heaps: 15\nAt most: 14\n", "Heaps: 13\nAt most: 4\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *out = run(PARAGRAPH(cases[i][0], "--opponent human"), cases[i][1]).out;
        assert_has(out, cases[i][2]);
        assert_has(out, cases[i][3]);
    }
}

TEST(free_play_deals_another_heap_and_keeps_its_first_limit) {
    assert_has(run("explore fibonacci 20", "grow 1\n").out, "Heaps: 21\nAt most: 20\n");
    assert_has(run("explore fibonacci 20 4", "grow 1\n").out, "Heaps: 21\nAt most: 4\n");
    assert_string_equal(
        shell(
            "yes new | head -40 | nimsum explore fibonacci --seed 5 | grep ^Heaps: | uniq | wc -l")
            .out,
        "41\n");
}

/* A list only peeks at each record, and must still not take these numbers for a whole board. */
TEST(a_record_written_by_hand_is_settled_before_it_is_listed) {
    const Result result =
        shell("mkdir -p " GAMES_FOLDER " && cd " GAMES_FOLDER
              " && printf 'nimsum record 3\\nrules: fibonacci\\nstart: 20\\nmoves:\\n3\\n' "
              ">2027-01-01-120000.txt && printf 'nimsum record 3\\nrules: wythoff\\nstart: "
              "5\\nmoves:\\n' >2027-01-01-110000.txt && echo past games | nimsum");
    assert_int_equal(result.status, 0);
    assert_has(result.out, "Fibonacci Nim 20 19");
    assert_lacks(result.out, "Wythoff's game 5");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_small_strip_agrees_with_plain_search),
        cmocka_unit_test(so_does_every_board_of_a_game_of_turtles),
        cmocka_unit_test(so_does_every_small_pair_of_numbers),
        cmocka_unit_test(large_boards_are_exact),
        HOME_TEST(solve_gives_each_game_its_stated_keys),
        HOME_TEST(a_board_that_is_none_is_refused_by_every_command),
        HOME_TEST(free_play_deals_another_heap_and_keeps_its_first_limit),
        HOME_TEST(a_record_written_by_hand_is_settled_before_it_is_listed),
        HOME_TEST(line_mode_has_its_stated_boards_and_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
