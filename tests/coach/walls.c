/* All that is said of a row of Ends, against the oracle. */
#include "ai/analysis.h"
#include "base/lookup.h"
#include "coach/hint.h"
#include "coach/sentences.h"
#include "state/notation.h"
#include "support/boards.h"
#include "support/check.h"
#include "support/oracle.h"
#include "support/shell.h"

static bool is_wall(const Position *board, size_t start, size_t count) {
    uint64_t sum = 0;
    for (size_t i = start; i < start + count; i++) {
        sum ^= board->piles[i];
    }
    return sum == 0;
}

static size_t count_left(const Position *board) {
    size_t count = 0;
    for (size_t i = 0; i < board->count; i++) {
        count += !board->vacant[i];
    }
    return count;
}

/* Whether the loser can come to leave just this wall by following the count, while the winner
 * makes only winning moves. */
/* NOLINTNEXTLINE(misc-no-recursion): a game tree is recursive, and as deep as a small game. */
static bool count_meets(const Position *board, const Emphasis *wall, bool counter_moves) {
    Move moves[ORACLE_MOST_MOVES];
    const size_t count = oracle_moves(board, !counter_moves, moves);
    bool meets = !counter_moves && position_is_over(board) &&
                 count_left(board) == wall->wall_count && !board->vacant[wall->wall_start] &&
                 !board->vacant[wall->wall_start + wall->wall_count - 1];
    for (size_t i = 0; i < count && !meets; i++) {
        Position after;
        position_copy_after(&after, board, moves[i]);
        meets = (!counter_moves || count_left(&after) % 3 == 1) &&
                count_meets(&after, wall, !counter_moves);
        position_finish(&after);
    }
    return meets;
}

typedef struct {
    size_t safe;
    size_t counting_wins; /* of the two moves that follow the count */
    bool has_wall;        /* of 1, 4, 7, ... numbers */
} Facts;

static Facts check_fatal_moves(const Position *board, const char *text) {
    Move moves[ORACLE_MOST_MOVES];
    const size_t count = oracle_moves(board, false, moves);
    Facts facts = {0};
    for (size_t i = 0; i < count; i++) {
        const bool fatal = oracle_move_is_fatal(board, moves[i]);
        facts.safe += !fatal;
        facts.counting_wins +=
            (board->count - moves[i].amount) % 3 == 1 && oracle_move_wins(board, moves[i]);
        assert_int_equal(strstr(text, say_order(board, moves[i])) != NULL ||
                             strstr(text, "every move is fatal") != NULL,
                         fatal);
    }
    assert_int_equal(strstr(text, "none is fatal") != NULL, facts.safe == count);
    for (size_t size = 1; size < board->count; size += 3) {
        for (size_t start = 0; start + size <= board->count; start++) {
            facts.has_wall = facts.has_wall || is_wall(board, start, size);
        }
    }
    return facts;
}

/* What the second hint should say, from the simplest reason to the hardest. */
static const char *simplest_reason(const Position *board, Facts facts) {
    const bool won = oracle_mover_wins(board);
    if (facts.safe <= 1) {
        return facts.safe == 0 ? "No move is safe" : "Only one move is safe";
    }
    if (!facts.has_wall) {
        return won ? "so leave" : "can keep you on those counts";
    }
    if (!won) {
        return board->count % 3 == 1 ? "can get round it" : "Here the computer can steer";
    }
    static const char *const by_wins[] = {"You can steer the game", "hoose the end with care",
                                          "does no harm on this turn"};
    return by_wins[facts.counting_wins];
}

static void check_plan(const Position *board, Facts facts, const char *text, const Emphasis *wall) {
    assert_has(text, simplest_reason(board, facts));
    assert_int_equal(wall->wall_count > 0, facts.safe > 1 && facts.has_wall);
    assert_int_equal(strstr(text, "is a wall") != NULL, wall->wall_count > 0);
    if (strstr(text, "so leave") != NULL) {
        assert_has(text, phrase("There are %zu numbers, so leave %zu.", board->count,
                                board->count - (board->count - 1) % 3));
        assert_true(facts.counting_wins > 0);
    }
    if (wall->wall_count > 0) {
        const Position run = {board->rules, min_size(wall->wall_count, 7),
                              board->piles + wall->wall_start, board->vacant, 0};
        assert_true(is_wall(board, wall->wall_start, wall->wall_count));
        assert_has(text, phrase(" %s is a wall", notation_board(&run)));
    }
    if (strstr(text, "such a wall") != NULL || strstr(text, "with care") != NULL) {
        assert_true(count_meets(board, wall, strstr(text, "You can steer") == NULL));
    }
}

static void check_standing(const Position *board, const Analysis *analysis, Facts facts) {
    const char *text = coach_of(board)->leaving(analysis, VOCABULARY_GROUPS);
    static const char *const standings[2][2] = {
        {"Whoever must move then needs to leave", "and so on, usually loses"},
        {"that is not one of them", "they can steer the other player"}};
    assert_has(text, facts.safe == 0 ? "Every move from there is fatal"
                                     : standings[oracle_mover_wins(board)][board->count % 3 == 1]);
    if (strstr(text, "needs to leave") != NULL) {
        const size_t aim = board->count - (board->count - 1) % 3;
        assert_has(text, phrase("needs to leave %zu,", aim));
        assert_int_equal(strstr(text, "at either end that puts all the lamps out") != NULL,
                         is_wall(board, 0, aim) && is_wall(board, board->count - aim, aim));
    }
    const bool count_is_right = oracle_mover_wins(board) == (board->count % 3 != 1);
    assert_has(coach_of(board)->reason(analysis), !facts.has_wall  ? "the count decides"
                                                  : count_is_right ? "still holds"
                                                                   : "rule fails");
    assert_true(facts.has_wall || count_is_right);
}

TEST(a_hint_gives_the_simplest_true_reason) {
    Random random = {3};
    StringSet reasons = {0};
    for (size_t i = 0, mark = phrase_mark(); i < 4000; i++, phrase_release(mark)) {
        Position board = board_at_random("chalkboard, ends", &random, 1 + i % 14, i % 9 > 0,
                                         i % 4 == 0   ? 3
                                         : i % 4 == 1 ? 63
                                                      : 7);
        const Analysis analysis = analyse(&board);
        Hint hint = hint_about(&analysis, VOCABULARY_GROUPS);
        if (!position_is_over(&board)) {
            const Facts facts = check_fatal_moves(&board, hint_say(&hint, 1));
            const char *plan = hint_say(&hint, 2);
            check_plan(&board, facts, plan, &hint.emphasis);
            const char *last = hint_say(&hint, HINT_STEPS);
            assert_has(last, phrase("(%s %s)", hint.move.detail == 0 ? "left" : "right",
                                    digits(hint.move.amount)));
            assert_int_equal(strstr(last, "No move wins") == NULL,
                             oracle_move_wins(&board, hint.move));
            assert_int_equal(oracle_move_is_fatal(&board, hint.move), facts.safe == 0);
            check_standing(&board, &analysis, facts);
            strings_add(&reasons, simplest_reason(&board, facts));
        }
        position_finish(&board);
    }
    assert_int_equal(reasons.count, 9);
    strings_finish(&reasons);
}

/* The loser's last turn with a winning move or, if there was none, their first. */
static void check_turning_point(Match *match, const char *text) {
    const size_t last = match->history.played - 1;
    for (size_t turn = last;; turn -= 2) {
        history_seek(&match->history, turn);
        const bool won = oracle_mover_wins(match_position(match));
        if (won || turn < 2) {
            assert_has(text, phrase(won ? "was move %zu, with %zu number"
                                        : "had already lost at move %zu, with %zu number",
                                    turn + 1, count_left(match_position(match))));
            return;
        }
    }
}

static void check_ending(Match *match) {
    const char *text = say_why_ended(match);
    const size_t played = match->history.played;
    assert_true(strstr(text, "is usually right") == NULL ||
                count_left(match_position(match)) % 3 == 1);
    history_seek(&match->history, played - 1);
    const Position *before = match_position(match);
    Move moves[ORACLE_MOST_MOVES];
    const char *safe = strstr(text, "It was safe");
    for (size_t i = oracle_moves(before, false, moves); i-- > 0;) {
        assert_int_equal(safe != NULL && strstr(safe, say_order(before, moves[i])) != NULL,
                         !oracle_move_is_fatal(before, moves[i]));
    }
    history_seek(&match->history, played);
    if (safe == NULL && played > 1) {
        check_turning_point(match, text);
    }
}

TEST(a_loss_names_the_safe_moves_or_else_the_last_chance) {
    Random random = {5};
    for (size_t game = 0, mark = phrase_mark(); game < 1000; game++, phrase_release(mark)) {
        Position start = board_at_random("chalkboard, ends", &random, 1 + game % 12, 1, 7);
        Match match = match_on(&start, LEVEL_HUMAN);
        for (Move moves[ORACLE_MOST_MOVES]; !match_is_over(&match);) {
            const size_t count = oracle_moves(match_position(&match), false, moves);
            assert_true(history_play(&match.history, moves[random_between(&random, 1, count) - 1]));
        }
        if (match.history.played > 0) {
            check_ending(&match);
        }
        match_finish(&match);
        position_finish(&start);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_gives_the_simplest_true_reason),
        cmocka_unit_test(a_loss_names_the_safe_moves_or_else_the_last_chance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
