/* The game of each day, against an oracle that reads its rule for itself. */
#include "ai/analysis.h"
#include "ai/opponent.h"
#include "characters/rival_moves.h"
#include "coach/sentences.h"
#include "modes/daily/notebook.h"
#include "modes/daily/sphinx.h"
#include "state/game.h"
#include "state/notation.h"
#include "support/check.h"
#include "support/rule_oracle.h"

enum { LONGEST_LIST = 26 * WEEK_DAYS, LAST_DAY = 27028, SATURDAY = 5, SIZES = 100 };

static Riddle open_riddle(Date date, RiddleKind kind, Match *match) {
    const Riddle riddle = riddle_of(date, kind);
    const char *rule = rule_text_of(&riddle.rules) + strlen("nim, ");
    rule_oracle_use(*rule == 'r' ? rule + strlen("rule ") : rule);
    sphinx_seat(match, &riddle, riddle.heaps, riddle.count, "");
    return riddle;
}

static Riddle open_day(Date date, Match *match) {
    return open_riddle(date, RIDDLE_FULL_BOARD, match);
}

/* The least size by which a period has been seen twice. */
static size_t pattern_shows_by(const uint32_t *values) {
    size_t least = SIZES;
    for (size_t length = 2; length < SIZES / 4; length++) {
        size_t from = SIZES - length;
        while (from > 0 && values[from - 1] == values[from - 1 + length]) {
            from--;
        }
        least = min_size(least, from + 2 * length);
    }
    return least;
}

TEST(each_rule_is_short_to_tell_and_worth_discovering) {
    size_t effort[WEEK_DAYS] = {0};
    Counters latest = {0};
    for (Date date = 1; date <= 2 * LONGEST_LIST; date++) {
        Match match;
        const Riddle daily = open_day(date, &match);
        const uint64_t before = counters_get(&latest, rule_text_of(&daily.rules));
        assert_true(before == 0 || (uint64_t)date - before > 100);
        counters_set(&latest, rule_text_of(&daily.rules), (uint64_t)date);
        assert_between(count_in(say_rule_in(&match), "."), 2, 3);

        uint32_t *values = rule_oracle_values(SIZES);
        uint32_t largest = 0;
        for (size_t size = 0; size <= NOTEBOOK_SIZES; size++) {
            largest = values[size] > largest ? values[size] : largest;
        }
        assert_between(largest, 2, 5);
        assert_between(pattern_shows_by(values), 4, 22);
        assert_between(daily.count, 2, 4);
        effort[date_parts(date).weekday] += pattern_shows_by(values) * daily.count;
        free(values);
        match_finish(&match);
    }
    assert_true(effort[0] * 2 < effort[WEEK_DAYS - 1]);
    counters_finish(&latest);
}

/* A pupil's notes, made from the oracle's moves with no XOR. One who knows no worths gives each won
 * size a mark of its own, so that only real twins cancel. */
typedef struct {
    uint64_t marks[NOTEBOOK_SIZES + 1]; /* 0 for a lost size */
} Pupil;

static Pupil take_notes(const Rules *rules, bool knows_worths) {
    Pupil pupil = {{0}};
    for (uint64_t size = 1; size <= NOTEBOOK_SIZES; size++) {
        Move moves[RULE_ORACLE_MOST_MOVES];
        uint64_t reached = 0;
        for (size_t i = rule_oracle_moves(&POSITION_OF_ONE(*rules, &size), moves); i-- > 0;) {
            const uint64_t left = pupil.marks[moves[i].detail];
            const uint64_t right = pupil.marks[size - moves[i].detail - moves[i].amount];
            reached |= left == right             ? 1
                       : left == 0 || right == 0 ? bit_value((int)(left + right))
                                                 : 0;
        }
        pupil.marks[size] = knows_worths ? (uint64_t)__builtin_ctzll(~reached) : reached % 2 * size;
    }
    return pupil;
}

static bool sees_only_twins(const Pupil *pupil, const Position *board) {
    int counts[NOTEBOOK_SIZES + 1] = {0};
    for (size_t i = 0; i < board->count; i++) {
        counts[pupil->marks[board->piles[i]]]++;
    }
    for (size_t mark = 1; mark <= NOTEBOOK_SIZES; mark++) {
        if (counts[mark] % 2 == 1) {
            return false;
        }
    }
    return true;
}

/* Whatever the other player does, and whichever of the moves that look right the pupil picks. */
/* NOLINTNEXTLINE(misc-no-recursion): the boards are small. */
static bool pupil_wins(const Pupil *pupil, Position *board, bool is_to_move) {
    Move moves[RULE_ORACLE_MOST_MOVES];
    bool has_move = false;
    bool wins = true;
    for (size_t i = rule_oracle_moves(board, moves); wins && i-- > 0;) {
        const Edit edit = position_play(board, moves[i]);
        if (!is_to_move || sees_only_twins(pupil, board)) {
            has_move = true;
            wins = pupil_wins(pupil, board, !is_to_move);
        }
        position_unplay(board, &edit);
    }
    return wins && (has_move || !is_to_move);
}

/* Either any move as likely as any other, or a heap first and then one of its moves. */
static bool guesser_wins(Match *match, bool heap_first, Random *random) {
    history_seek(&match->history, 0);
    while (!match_is_over(match)) {
        Move moves[RULE_ORACLE_MOST_MOVES];
        const size_t count = rule_oracle_moves(match_position(match), moves);
        const size_t place = opponent_guess(match_position(match), random).place;
        Move move = rival_reply(match);
        for (bool fits = match_turn(match) == SEAT_TWO; !fits;
             fits = !heap_first || move.place == place) {
            move = moves[random_between(random, 1, count) - 1];
        }
        assert_true(history_play(&match->history, move));
    }
    return match_winner(match) == SEAT_ONE;
}

/* The exact chance is against the most helpful opponent. Rules that split have too many boards for
 * that, so they are only played. */
TEST(each_board_can_be_won_but_seldom_by_guessing) {
    enum { GAMES = 100 };
    Random random = {1};
    int wins[2] = {0};
    for (Date date = 1; date <= LONGEST_LIST; date++) {
        Match match;
        open_day(date + date % 5 * 35 * LONGEST_LIST, &match);
        if (date_parts(date).weekday < SATURDAY) {
            assert_true(rule_oracle_wins(match_position(&match), NO_MOVE));
            assert_true(rule_oracle_guessers_chance(match_position(&match)) <= 0.1);
        }
        assert_true(analyse(match_position(&match)).won);
        int today[2] = {0};
        for (int game = 0; game < 2 * GAMES; game++) {
            today[game % 2] += guesser_wins(&match, game % 2 == 1, &random) ? 1 : 0;
        }
        for (int kind = 0; kind < 2; kind++) {
            assert_between(today[kind], 0, GAMES / 6); /* 10%, and the luck of so few games */
            wins[kind] += today[kind];
        }
        match_finish(&match);
    }
    print_message("Guessers won %d and %d of %d games.\n", wins[0], wins[1], GAMES * LONGEST_LIST);
    assert_between(max_int(wins[0], wins[1]), 1, GAMES * LONGEST_LIST / 20);
}

/* Rules, boards, and the Sphinx's answers to the least move. This figure must never change. */
TEST(a_date_keeps_its_game) {
    uint64_t hash = 0;
    for (Date date = 1; date <= LAST_DAY; date += date < LONGEST_LIST ? 1 : 97) {
        Match match;
        const Riddle daily = open_day(date, &match);
        hash = random_mix_text(hash, rule_text_of(&daily.rules));
        while (!match_is_over(&match)) {
            hash = random_mix_text(hash, notation_board(match_position(&match)));
            assert_true(
                history_play(&match.history, match_turn(&match) == SEAT_TWO
                                                 ? rival_reply(&match)
                                                 : position_seek(match_position(&match), 0, 1)));
        }
        match_finish(&match);
    }
    assert_string_equal(digits(hash), "9678305163479478392");
}

TEST(the_small_riddles_need_no_xor) {
    int won[RIDDLE_COUNT] = {0};
    int won_without_worths = 0;
    uint64_t most_notes = 0;
    for (Date date = 1; date <= LONGEST_LIST; date++) {
        for (RiddleKind kind = 0; kind < RIDDLE_FULL_BOARD; kind++) {
            Match match;
            const Riddle riddle = open_riddle(date, kind, &match);
            Position *board = &match.history.now;
            const Pupil pupil = take_notes(&riddle.rules, kind == RIDDLE_TWO_HEAPS);
            const Pupil beginner = take_notes(&riddle.rules, false);
            assert_int_equal(board->count, kind + 1);
            assert_int_equal(riddle_kind_of(board), kind);
            assert_true(rule_oracle_wins(board, NO_MOVE));
            won[kind] += pupil_wins(&pupil, board, true) ? 1 : 0;
            won_without_worths +=
                kind == RIDDLE_TWO_HEAPS && pupil_wins(&beginner, board, true) ? 1 : 0;
            most_notes = max_u64(most_notes, count_bits(notebook_of(&riddle, (DayLog){0}).needed));
            match_finish(&match);
        }
    }
    print_message("Of %d days, pupils won %d first riddles and %d second ones, or %d without "
                  "worths. The most notes were %d.\n",
                  LONGEST_LIST, won[0], won[1], won_without_worths, (int)most_notes);
    assert_int_equal(won[RIDDLE_ONE_HEAP], LONGEST_LIST);
    assert_int_equal(won[RIDDLE_TWO_HEAPS], LONGEST_LIST);
    assert_between(won_without_worths, 0, LONGEST_LIST / 10);
    assert_between(most_notes, 1, 12);
}

TEST(a_guesser_wins_at_most_a_third_of_the_small_riddles) {
    enum { DAYS = 260 * WEEK_DAYS, GAMES = 20 }; /* in which each weekday's list goes round whole */
    Random random = {3};
    for (RiddleKind kind = 0; kind < RIDDLE_FULL_BOARD; kind++) {
        int wins = 0;
        size_t notes = 0;
        for (Date date = 1; date <= DAYS; date++) {
            Match match;
            const Riddle riddle = open_riddle(date, kind, &match);
            notes += count_bits(notebook_of(&riddle, (DayLog){0}).needed);
            for (int game = 0; game < GAMES; game++) {
                wins += guesser_wins(&match, false, &random) ? 1 : 0;
            }
            match_finish(&match);
        }
        print_message("Riddle %d: a guesser won %d of %d games. It needs %.1f notes on average.\n",
                      (int)kind + 1, wins, DAYS * GAMES, (double)notes / (int)DAYS);
        assert_between(wins, 1, DAYS * GAMES / 3);
    }
}

TEST(a_date_keeps_its_small_riddles) {
    uint64_t hash = 0;
    for (Date date = 1; date <= LONGEST_LIST; date++) {
        for (RiddleKind kind = 0; kind < RIDDLE_FULL_BOARD; kind++) {
            const Riddle riddle = riddle_of(date, kind);
            hash = random_mix(random_mix(hash, riddle.heaps[0]), riddle.heaps[1]);
        }
    }
    assert_string_equal(digits(hash), "3789091548955109752");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rule_is_short_to_tell_and_worth_discovering),
        cmocka_unit_test(each_board_can_be_won_but_seldom_by_guessing),
        cmocka_unit_test(a_date_keeps_its_game),
        cmocka_unit_test(the_small_riddles_need_no_xor),
        cmocka_unit_test(a_guesser_wins_at_most_a_third_of_the_small_riddles),
        cmocka_unit_test(a_date_keeps_its_small_riddles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
