/* What a rival says, and what the hints say against it, held against the oracle. */
#include "ai/analysis.h"
#include "base/clock.h"
#include "characters/rival_hints.h"
#include "characters/rival_moves.h"
#include "characters/voice.h"
#include "coach/hint.h"
#include "course/outline.h"
#include "games/moves.h"
#include "modes/rivals/challenge.h"
#include "modes/rivals/finale.h"
#include "support/check.h"
#include "support/claims.h"
#include "support/idea_pupil.h"
#include "support/oracle.h"
#include "support/rival_games.h"
#include "support/swindle.h"

enum { SEEDS = 24, GAMES = 3 };

/* Every fourth is the swindle, and the rest go round the games of the challenge. */
static Match deal(const Rival *rival, uint64_t seed) {
    return seed % (GAMES + 1) == GAMES
               ? rival_dealt_game(rival, &swindle_contest, 0, seed)
               : rival_dealt_game(rival, &challenge_contest, seed % (GAMES + 1), seed);
}

static bool says_any(const char *text, const char *const *words) {
    while (*words != NULL && strstr(text, *words) == NULL) {
        words++;
    }
    return *words != NULL;
}

TEST(a_rival_has_all_that_the_program_asks_of_it) {
    for (size_t i = 0; i < rival_count(); i++) {
        const Rival *rival = rival_at(i);
        for (RivalText key = 0; key < RIVAL_TEXT_COUNT; key++) {
            const bool optional = key == RIVAL_SWINDLE || key == RIVAL_HARD ||
                                  key == RIVAL_COPIES || key == RIVAL_FIRST_HINT ||
                                  key == RIVAL_SECOND_HINT || key == RIVAL_LESSON;
            const bool is_needed = key == RIVAL_KEEPSAKE || key == RIVAL_RECALLS
                                       ? i < finale_master()->index
                                   : key == RIVAL_PLAYS ? i > finale_master()->index
                                                        : !optional;
            assert_true(!is_needed || rival->texts[key].count > 0);
        }
        assert_true(rival->texts[RIVAL_NUDGE].count >= 3);
        assert_int_equal(lesson_find(rival_text(rival, RIVAL_LESSON)) == NO_INDEX,
                         rival->rules.game->coach->lesson == NULL);
        assert_int_equal(count_in(rival->drawing, "\n"), 10);
        assert_int_equal(count_in(rival->drawing, "E"), 4); /* two in pixels, two in the sketch */
    }
}

static uint64_t total_of(const Position *board) {
    uint64_t total = 0;
    for (size_t i = 0; i < board->count; i++) {
        total += board->piles[i];
    }
    return total;
}

/* Returns whether it was a false boast. */
static bool check_remark(const Match *match, const Position *before, const Way *way) {
    static const char *const boasts[] = {" win", "mine", "I'm safe", "trap", "is yours", NULL};
    const Position *now = match_position(match);
    const Remark remark = voice_remark(match);
    const bool player_wins = oracle_mover_wins(now);
    const bool boasts_now = remark.mood == MOOD_PLEASED ||
                            (remark.mood != MOOD_WORRIED && says_any(remark.words, boasts));
    assert_true((*remark.words != '\0' || rival_of(&match->seating)->is_master) &&
                strchr(remark.words, '{') == NULL);
    assert_true(remark.mood != MOOD_WORRIED || player_wins);
    if (boasts_now && player_wins && (way->habit == NULL || way->habit->kind != HABIT_BELIEF)) {
        FAIL("\"%s\" is false on %s", remark.words, say_board(now));
    }
    for (const char *at = remark.words; (at = strpbrk(at, "0123456789")) != NULL;) {
        char *end = NULL;
        const uint64_t number = strtoull(at, &end, 10);
        const Edit *edit = &match->history.turns[match->history.played - 1].edit;
        assert_true(number == total_of(before) - total_of(now) || number == total_of(now) ||
                    number == edit->changes[0].after[0] || strstr(remark.words, "1-2-3") != NULL ||
                    strstr(remark.words, "above 7") != NULL ||
                    strstr(remark.words, "Page 12") != NULL);
        at = end;
    }
    assert_true(strstr(remark.words, "in all") == NULL || strstr(remark.words, "even") == NULL ||
                total_of(now) % 2 == 0);
    return boasts_now && player_wins;
}

TEST(a_boast_is_wrong_only_by_a_wrong_belief) {
    Random random = {1};
    size_t false_boasts = 0;
    for (size_t i = 0; i < rival_count() * SEEDS * 2; i++) {
        const Rival *rival = rival_at(i % rival_count());
        Match match = deal(rival, i / rival_count());
        const IdeaPupil pupil = {(unsigned)rival->index + 1, 3};
        while (
            history_play(&match.history, idea_pupil_move(pupil, match_position(&match), &random)) &&
            !match_is_over(&match)) {
            Position before;
            position_copy(&before, match_position(&match));
            const RivalChoice choice = rival_choose(rival, &before, match.seating.seed);
            assert_true(history_play(&match.history, choice.move));
            false_boasts += !match_is_over(&match) && check_remark(&match, &before, choice.way);
            position_finish(&before);
            if (match_is_over(&match)) {
                break;
            }
        }
        assert_int_equal(voice_remark(&match).mood,
                         match_winner(&match) == SEAT_ONE ? MOOD_SAD : MOOD_PLEASED);
        match_finish(&match);
    }
    assert_true(false_boasts > 0);
}

TEST(it_owns_up_to_no_defeat_and_claims_no_move_that_did_not_happen) {
    const Rival *hare = rival_at(0);
    Match drawn = rival_game(hare, NULL, "1", 0);
    drawn.seating.rounds = drawn.earlier_games = drawn.earlier_wins[SEAT_TWO] = 1;
    assert_true(history_play(&drawn.history, move_taking(0, 1)));
    assert_true(strings_has(&hare->texts[RIVAL_LOSES], voice_remark(&drawn).words));
    match_finish(&drawn);

    Match late = rival_game(hare, NULL, "9", 0);
    late.seating.clock_seconds = 1;
    assert_true(history_play(&late.history, move_taking(0, 1)));
    assert_true(history_play(&late.history, rival_reply(&late)));
    late.used_ms[SEAT_ONE] = SECOND_MS;
    assert_string_equal(voice_remark(&late).words, "");
    match_finish(&late);
}

/* Words that give away the idea of the rival at that place, or of a later one. */
static void check_stage(const Rival *rival, const char *text, const Emphasis *emphasis) {
    static const struct {
        unsigned from;
        const char *words[4];
    } secrets[] = {{HAS_FOURS, {"multiple", "bundle"}},
                   {HAS_TWINS, {"cancel"}},
                   {HAS_ONE_TWO_THREE, {"1, 2 and 3", "1-2-3"}},
                   {HAS_SMALL_GROUPS, {"partner", "groups of 4, 2"}},
                   {HAS_ALL_GROUPS, {"an 8", "8s"}}};
    for (size_t i = 0; i < COUNT_OF(secrets); i++) {
        if (rival->index + 1 < secrets[i].from && says_any(text, secrets[i].words)) {
            FAIL("too much for %s: %s", rival->character.within, text);
        }
    }
    assert_true(rival->index + 1 >= HAS_SMALL_GROUPS || emphasis->picture != PICTURE_GROUPS);
    claims_check_words(text, emphasis->table, VOCABULARY_GROUPS);
}

/* Returns the move of the last step. */
static Move check_hints(const Match *match) {
    const Rival *rival = rival_of(&match->seating);
    const Analysis analysis = analyse(match_position(match));
    Hint hint = hint_in_match(&analysis, rival->vocabulary, match);
    for (int step = 1; step <= HINT_STEPS; step++) {
        hint = hint_in_match(&analysis, rival->vocabulary, match);
        Ideas ideas;
        rival_suit_hint(&hint, &ideas);
        const char *text = hint_say(&hint, step);
        check_stage(rival, text, &hint.emphasis);
        if (strstr(text, "You can win.") != NULL || strstr(text, "would beat you") != NULL) {
            assert_int_equal(strstr(text, "You can win.") != NULL,
                             oracle_mover_wins(analysis.board));
        }
        if (step == HINT_STEPS) {
            assert_has(text, say_order(analysis.board, hint.move));
        }
    }
    assert_true(oracle_move_wins(analysis.board, hint.move) || !oracle_mover_wins(analysis.board));
    return hint.move;
}

TEST(the_hints_win_every_board_and_keep_to_the_stage) {
    for (size_t i = 0; i < rival_count() * SEEDS; i++) {
        Match match = deal(rival_at(i % rival_count()), i / rival_count());
        while (!match_is_over(&match)) {
            assert_true(history_play(&match.history, match_turn(&match) == SEAT_ONE
                                                         ? check_hints(&match)
                                                         : rival_reply(&match)));
        }
        assert_int_equal(match_winner(&match), SEAT_ONE);
        match_finish(&match);
    }
}

static void check_turning(const Match *lost) {
    Review review;
    rival_review(&review, lost);
    review.vocabulary = rival_of(&lost->seating)->vocabulary;
    rival_mark_turn(lost, &review);
    assert_int_equal(match_seat_at(lost, review.turned), SEAT_ONE);
    Match then;
    match_copy(&then, lost, review.turned);
    const Move played = lost->history.turns[review.turned].move;
    assert_false(oracle_move_wins(match_position(&then), played));
    assert_true(oracle_mover_wins(match_position(&then)) ||
                (move_exists(review.trick) && !move_equals(review.trick, played)));
    match_finish(&then);
    review_finish(&review);
}

TEST(a_guesser_is_told_no_secrets_and_is_shown_where_the_game_turned) {
    Random random = {2};
    size_t losses = 0;
    for (size_t i = 0; i < rival_count() * SEEDS; i++) {
        Match match = deal(rival_at(i % rival_count()), i / rival_count());
        while (!match_is_over(&match)) {
            Move move = rival_reply(&match);
            if (match_turn(&match) == SEAT_ONE) {
                check_hints(&match);
                move =
                    idea_pupil_move((IdeaPupil){HAS_NO_IDEA, 0}, match_position(&match), &random);
            }
            assert_true(history_play(&match.history, move));
        }
        if (match_winner(&match) == SEAT_TWO) {
            check_turning(&match);
            losses++;
        }
        match_finish(&match);
    }
    assert_true(losses > SEEDS);
}

/* `takes` has a digit for each of the player's moves on the one heap. */
static bool shows_idea(const char *name, const char *heap, const char *takes) {
    Match match = rival_game(rival_find(name, NULL), &challenge_contest, heap, 0);
    for (; *takes != '\0'; takes++) {
        assert_true(history_play(&match.history, move_taking(0, (uint64_t)(*takes - '0'))));
        assert_true(match_is_over(&match) || history_play(&match.history, rival_reply(&match)));
    }
    assert_true(match_is_over(&match) && match_winner(&match) == SEAT_ONE);
    const bool shows = challenge_shows_idea(&match);
    match_finish(&match);
    return shows;
}

TEST(an_idea_is_named_only_if_the_moves_show_it) {
    assert_true(shows_idea("hare", "7", "31"));
    assert_false(shows_idea("hare", "7", "13"));
    assert_true(shows_idea("tortoise", "13", "1333"));
    assert_false(shows_idea("tortoise", "17", "31333"));
}

TEST(in_a_swindle_only_a_move_that_gives_up_the_forced_win_is_a_mistake) {
    Random random = {3};
    size_t excused = 0;
    for (size_t i = 0; i < rival_count() * SEEDS * 4; i++) {
        const Rival *rival = rival_at(i % rival_count());
        if (!rival_has_flaw(rival)) {
            continue;
        }
        Match match = rival_dealt_game(rival, &swindle_contest, 0, i / rival_count());
        while (!match_is_over(&match)) {
            const Position *board = match_position(&match);
            const bool is_players = match_turn(&match) == SEAT_ONE;
            const Move move = is_players
                                  ? idea_pupil_move((IdeaPupil){HAS_NO_IDEA, 0}, board, &random)
                                  : rival_reply(&match);
            const bool slips = oracle_mover_wins(board) && !oracle_move_wins(board, move);
            const bool forces = slips && is_players && swindle_move_works(rival, board, move);
            assert_true(history_play(&match.history, move));
            Review review;
            rival_review(&review, &match);
            assert_int_equal(review_is_mistake(&review, review.moves - 1), slips && !forces);
            review_finish(&review);
            excused += forces ? 1 : 0;
        }
        match_finish(&match);
    }
    assert_true(excused > SEEDS);
}

TEST(the_owl_says_nothing_twice_in_a_game) {
    Random random = {4};
    size_t remarks = 0;
    for (uint64_t seed = 0; seed < (uint64_t)8 * SEEDS; seed++) {
        Match match = seed % SEEDS == 0 ? rival_game(finale_master(), NULL, "31 45 60 77 90", seed)
                                        : deal(finale_master(), seed);
        const IdeaPupil pupil = {HAS_CARE, (unsigned)(seed % 3) * 4};
        StringSet said = {0};
        while (!match_is_over(&match)) {
            const bool is_players = match_turn(&match) == SEAT_ONE;
            const char *words = voice_remark(&match).words;
            assert_true(*words == '\0' || !strings_has(&said, words));
            strings_add(&said, words);
            const Move own =
                seed % SEEDS == 0 ? position_nearest(match_position(&match), 0, 1) : NO_MOVE;
            assert_true(history_play(
                &match.history, !is_players ? rival_reply(&match)
                                : move_exists(own)
                                    ? own
                                    : idea_pupil_move(pupil, match_position(&match), &random)));
        }
        remarks += said.count;
        strings_finish(&said);
        match_finish(&match);
    }
    assert_true(remarks > (size_t)40 * SEEDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rival_has_all_that_the_program_asks_of_it),
        cmocka_unit_test(a_boast_is_wrong_only_by_a_wrong_belief),
        cmocka_unit_test(it_owns_up_to_no_defeat_and_claims_no_move_that_did_not_happen),
        cmocka_unit_test(the_hints_win_every_board_and_keep_to_the_stage),
        cmocka_unit_test(a_guesser_is_told_no_secrets_and_is_shown_where_the_game_turned),
        cmocka_unit_test(an_idea_is_named_only_if_the_moves_show_it),
        cmocka_unit_test(in_a_swindle_only_a_move_that_gives_up_the_forced_win_is_a_mistake),
        cmocka_unit_test(the_owl_says_nothing_twice_in_a_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
