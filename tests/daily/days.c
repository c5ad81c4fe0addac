/* The game of each day, against an oracle that reads its rule for itself. */
#include "ai/analysis.h"
#include "ai/opponent.h"
#include "characters/rival_moves.h"
#include "coach/sentences.h"
#include "modes/daily/day.h"
#include "modes/daily/notebook.h"
#include "modes/daily/riddle.h"
#include "state/notation.h"
#include "state/rule_option.h"
#include "support/check.h"
#include "support/rule_oracle.h"

enum { LONGEST_LIST = 26 * WEEK_DAYS, LAST_DAY = 27028, SATURDAY = 5, SIZES = 100 };

static Daily open_day(Date date, Match *match) {
    const Daily daily = daily_of(date);
    const char *rule = rule_text_of(&daily.rules) + strlen("nim, ");
    rule_oracle_use(*rule == 'r' ? rule + strlen("rule ") : rule);
    daily_seat(match, &daily, daily.heaps, daily.count, "");
    return daily;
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
        const Daily daily = open_day(date, &match);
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

/* Either any move as likely as any other, or a heap first and then one of its moves. */
static bool guesser_wins(Match *match, bool heap_first, Random *random) {
    history_seek(&match->history, 0);
    while (!match_is_over(match)) {
        Move moves[RULE_ORACLE_MOST_MOVES];
        const size_t count = rule_oracle_moves(match_position(match), moves);
        const size_t place = opponent_guess(match_position(match), random).place;
        Move move = choice_reply(match);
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
        assert_true(analyse(match_position(&match)).verdict.won);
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

static void check_answer(const char *text, uint64_t size, uint32_t value) {
    const char *claim = strstr(text, " is worth ") != NULL ? phrase("is worth %u.", value)
                        : value > 0                        ? "is won,"
                                                           : "is lost";
    assert_has(text, phrase("A heap of %s ", digits(size)));
    assert_has(text, claim);
}

/* It starts from notes that are right, wrong or missing at random. */
TEST(hints_mend_any_notebook_and_say_what_is_true) {
    Random random = {2};
    for (Date date = 1; date <= LONGEST_LIST; date++) {
        Match match;
        const Daily daily = open_day(date, &match);
        Notebook notebook = notebook_of(&daily, day_log_of(&(Progress){0}, date));
        uint32_t *values = rule_oracle_values(NOTEBOOK_SIZES + 1);
        const uint64_t needed = notebook_needed(&notebook);
        for (size_t i = 0; date % 2 == 0 && i < NOTEBOOK_SIZES; i++) {
            notebook.log.notes[i] = "---ww012"[random_between(&random, 0, 7)];
        }
        for (uint64_t size, hints = 0; (size = notebook_next_fault(&notebook, needed)) > 0;
             hints++) {
            const char note = notebook_note(&notebook, size);
            const bool wrong = note == NOTE_WON
                                   ? values[size] == 0
                                   : note != NOTE_BLANK && (uint32_t)(note - '0') != values[size];
            assert_int_equal(strstr(notebook_hint(&notebook, size), "is not right") != NULL, wrong);
            check_answer(notebook_hint(&notebook, size), size, values[size]);
            assert_true(hints < 2 * needed);
        }
        for (uint64_t size = 1; size <= needed; size++) {
            const char note = notebook_note(&notebook, size);
            assert_true(note == NOTE_WON ? values[size] > 0 && !notebook.daily.needs_worths
                                         : (uint32_t)(note - '0') == values[size]);
        }
        free(values);
        match_finish(&match);
    }
}

/* Rules, boards, and the Sphinx's answers to the least move. This figure must never change. */
TEST(a_date_keeps_its_game) {
    uint64_t hash = 0;
    for (Date date = 1; date <= LAST_DAY; date += date < LONGEST_LIST ? 1 : 97) {
        Match match;
        const Daily daily = open_day(date, &match);
        hash = random_mix_text(hash, rule_text_of(&daily.rules));
        while (!match_is_over(&match)) {
            hash = random_mix_text(hash, notation_board(match_position(&match)));
            assert_true(
                history_play(&match.history, match_turn(&match) == SEAT_TWO
                                                 ? choice_reply(&match)
                                                 : position_seek(match_position(&match), 0, 1)));
        }
        match_finish(&match);
    }
    assert_string_equal(digits(hash), "9678305163479478392");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rule_is_short_to_tell_and_worth_discovering),
        cmocka_unit_test(each_board_can_be_won_but_seldom_by_guessing),
        cmocka_unit_test(hints_mend_any_notebook_and_say_what_is_true),
        cmocka_unit_test(a_date_keeps_its_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
