/* The strip of coins, the queen and the heap with a limit: arrows, clicks and motion. */
#include "ai/analysis.h"
#include "support/boards.h"
#include "support/oracle.h"
#include "support/term.h"
#include "ui/boards/styles.h"

/* From where the cursor begins. With two columns, the queen is on her board. */
static size_t count_reached(const Position *board, int columns) {
    static const Steer arrows[] = {STEER_LEFT, STEER_RIGHT, STEER_UP, STEER_DOWN};
    Match match = match_on(board, LEVEL_HUMAN);
    const Scene scene = {.board = {.match = &match, .analysis = analyse(board)}};
    const Frame frame = {&scene, .columns = columns};
    Move reached[ORACLE_MOST_MOVES] = {position_nearest(board, 0, 1)};
    size_t count = 1;
    for (size_t i = 0; i < count * COUNT_OF(arrows); i++) {
        const Move move =
            style_of(&scene.board)
                ->step(&frame, reached[i / COUNT_OF(arrows)], arrows[i % COUNT_OF(arrows)]);
        size_t at = 0;
        while (at < count && !move_equals(reached[at], move)) {
            at++;
        }
        assert_true(position_allows(board, move));
        reached[at] = move;
        count = max_u64(count, at + 1);
    }
    match_finish(&match);
    return count;
}

TEST(the_arrows_reach_every_move_and_no_other) {
    static const char *const boards[][2] = {
        {"coins", "1 2 6 7 12"}, {"coins", "4"},     {"turtles", "1 2 5 9"}, {"turtles", "1"},
        {"wythoff", "7 4"},      {"wythoff", "0 5"}, {"wythoff", "5 0"},     {"wythoff", "1 1"}};
    for (size_t i = 0; i < 2 * COUNT_OF(boards); i++) {
        Position board = board_from(boards[i / 2][0], boards[i / 2][1]);
        Move moves[ORACLE_MOST_MOVES];
        assert_int_equal(count_reached(&board, 1 + (int)(i % 2)),
                         oracle_moves(&board, false, moves));
        position_finish(&board);
    }
}

static Term *start_for_two(const char *game) {
    Term *term = term_start(80, 24, phrase("%s --opponent human --no-animation", game));
    term_expect(term, "q quit");
    return term;
}

static void click(Term *term, const char *text, int offset, const char *expected) {
    term_click(term, text, offset);
    term_expect(term, expected);
}

TEST(a_click_marks_a_move_and_another_plays_it) {
    Term *term = start_for_two("coins 2 5 9");
    click(term, " 7 ", 1, "from 9 to 7");
    click(term, " 7 ", 1, "slid the coin from 9 to 7");
    term_quit(term);
    term = start_for_two("turtles 1 4 7");
    click(term, " 7 ", 1, "turn over coin 7.");
    click(term, " 3 ", 1, "turn over coins 7 and 3");
    click(term, " 4 ", 1, "turn over coin 4.");
    term_press(term, "1", "turn over coins 4 and 1");
    click(term, " 7 ", 1, "turn over coin 7.");
    click(term, " 7 ", 1, "turned over coin 7.");
    term_quit(term);
    term = start_for_two("wythoff 9 9");
    click(term, "★", 0, "take 9 from both heaps");
    term_press(term, "123", "only 9 stones");
    term_press(term, "\177\177", "take 1 from both heaps");
    term_quit(term);
    term = start_for_two("wythoff 40 30");
    click(term, "Both heaps", 0, "take 1 from both heaps");
    click(term, "Both heaps", 0, "took 1 from both heaps");
    term_quit(term);
    term = start_for_two("fibonacci 200 5");
    click(term, "●", 0, "take 2, leaving 198");
    term_press(term, "\r", "198 stones. Take up to 4.");
    term_quit(term);
}

/* Its edge shows between its two faces, unless a busy machine drops those frames. */
TEST(a_coin_is_seen_to_turn) {
    Term *term = term_start(80, 24, "turtles 1 4 7 --opponent human");
    term_expect(term, "q quit");
    assert_lacks(term->raw.data, "┃");
    for (int tries = 0; tries < 20 && strstr(term->raw.data, "┃") == NULL; tries++) {
        term_press(term, "\r", "turned over");
        for (const double since = clock_ms(); clock_ms() - since < (double)MOTION_MS;) {
            term_pump(term);
        }
        term_press(term, "u", "Enter would turn over coin 1");
    }

    assert_has(term->raw.data, "┃");
    term_quit(term);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_arrows_reach_every_move_and_no_other),
        HOME_TEST(a_click_marks_a_move_and_another_plays_it),
        HOME_TEST(a_coin_is_seen_to_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
