/* Simulated pupils take the lessons: careful ones, careless ones, and ones with a false rule. */
#include "app/board.h"
#include "base/assets.h"
#include "course/outline.h"
#include "modes/lessons/lesson_steps.h"
#include "modes/tasks/runner.h"
#include "state/notation.h"
#include "support/check.h"
#include "support/claims.h"
#include "support/home.h"
#include "support/oracle.h"
#include "support/pupil.h"

enum { SEEDS = 40, PATIENCE = 400, MOST_ANSWERS_TO_OWL = 52 };

/* The progress file is made unreadable, so that each lesson starts afresh and nothing is synced. */
static void open_lesson(App *app, const char *id, uint64_t seed) {
    home_write(DATA_FOLDER "/progress.txt", "nimsum progress 99\n");
    app_init(app, seed);
    lesson_open(app, lesson_find(id));
}

static void leave(App *app) {
    (void)app_finish(app, &(Error){NULL});
}

static bool is_done(const App *app) {
    return strstr(text_str(&scene_question(app_scene(app))->prompt), " is done") != NULL;
}

static bool was_corrected(const App *app) {
    return strcmp(pupil_note_title(app), "Not quite") == 0;
}

static void check_nothing_is_preselected(const App *app) {
    const BoardScene *board = &app_scene(app)->board;
    if (board->question.ask == ASK_CHOICE) {
        assert_int_equal(board->question.selected, NO_INDEX);
    } else if (board->question.ask == ASK_MOVE && board->match->history.played == 0) {
        if (!board_is_unmarked(board) &&
            oracle_move_wins(board->analysis.board, board->question.cursor)) {
            FAIL("Enter would pass %s", notation_board(board->analysis.board));
        }
    }
}

/* A dealt board is not one that the lesson has shown, in any order. A step may come back to its
 * own. */
static void check_is_new(const App *app, StringSet *seen) {
    const BoardScene *scene = &app_scene(app)->board;
    const Position *start = &scene->match->history.start;
    const char *print = PARAGRAPH(rule_text_of(&start->rules), digits(position_fingerprint(start)));
    const bool goes_on = scene->match->history.length > 0 ||
                         strstr(pupil_note(app), "Now heap 1 is covered") != NULL;
    if (!goes_on && strings_has(seen, print)) {
        FAIL("%s repeats %s", pupil_note_title(app), notation_board(start));
    }
    strings_add(seen, print);
}

/* Returns the number of answers given. */
static int take_carefully(const char *id, uint64_t seed) {
    App app;
    StringSet seen = {0};
    int answers = 0;
    open_lesson(&app, id, seed);
    while (!is_done(&app)) {
        if (!pupil_goes_on(&app)) {
            check_nothing_is_preselected(&app);
            check_is_new(&app, &seen);
            if (scene_accepts(app_scene(&app), &command_claim)) {
                assert_true(oracle_mover_wins(app_scene(&app)->board.analysis.board));
                dispatch_command(&app, &command_claim);
            } else {
                pupil_answer(&app, true);
            }
            assert_false(was_corrected(&app));
            assert_between(++answers, 1, PATIENCE);
        }
    }
    strings_finish(&seen);
    leave(&app);
    return answers;
}

TEST(the_oracle_passes_every_step_on_every_seed) {
    int to_owl = 0;
    for (size_t i = 0; i < asset_lesson_count; i++) {
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            const int answers = take_carefully(lesson_id(i), seed);
            to_owl += i <= lesson_find("the-move") ? answers : 0;
        }
    }
    print_message("Answers on the way to the Owl: %d\n", to_owl / SEEDS);
    assert_between(to_owl / SEEDS, 1, MOST_ANSWERS_TO_OWL);
}

/* The correction is true of the board on show. There is no going on until a winning move has been
 * shown, and no right answer is lost. */
static void err_and_check(App *app) {
    const BoardScene *scene = &app_scene(app)->board;
    const Ask ask = scene->question.ask;
    const char *tally = phrase("%s", text_str(&scene->news));
    Position before;
    position_copy(&before, scene->analysis.board);
    pupil_answer(app, false);
    assert_true(was_corrected(app));
    if (ask == ASK_MOVE) {
        claims_check(pupil_note(app), &before, scene->analysis.board);
    } else {
        assert_int_equal(scene->news.length, 0);
    }
    if (ask != ASK_NUMBER && oracle_mover_wins(&before)) {
        assert_false(scene_accepts(app_scene(app), &command_continue));
        dispatch_command(app, scene->question.choices[0].command);
        assert_int_equal(position_hash(scene->analysis.board), position_hash(&before));
        claims_check_correction(pupil_note(app), &before, NO_MOVE, board_mark(scene));
    }
    position_finish(&before);
    if (scene_has_choice(app_scene(app), &command_continue)) {
        dispatch_command(app, &command_continue);
        assert_string_equal(text_str(&scene->news), tally);
    }
}

TEST(every_wrong_answer_is_caught_and_put_right) {
    for (size_t row = 0; row < asset_lesson_count; row++) {
        for (uint64_t seed = 0; seed < reach_of(SEEDS / 4, SEEDS); seed++) {
            App app;
            Random random = {seed};
            open_lesson(&app, lesson_id(row), seed);
            for (int errors = 0; !is_done(&app);) {
                if (pupil_goes_on(&app)) {
                    continue;
                }
                const BoardScene *scene = &app_scene(&app)->board;
                Move moves[ORACLE_MOST_MOVES];
                const size_t wins = oracle_moves(scene->analysis.board, true, moves);
                const bool can_err =
                    scene->question.ask != ASK_MOVE ||
                    (wins > 0 && wins < oracle_moves(scene->analysis.board, false, moves));
                if (can_err && random_between(&random, 0, 3) == 0 && errors++ < 12) {
                    err_and_check(&app);
                } else {
                    pupil_answer(&app, true);
                }
            }
            leave(&app);
        }
    }
}

/* Whether a pupil with the rule might leave `left` stones in heap `place`. */
typedef bool (*FalseRule)(const Position *board, size_t place, uint64_t left);

static bool takes_nim_sum(const Position *board, size_t place, uint64_t left) {
    return board->piles[place] - left == oracle_nim_sum(board);
}

static bool takes_from_biggest(const Position *board, size_t place, uint64_t left) {
    (void)left;
    return board->piles[place] == position_largest(board);
}

static bool makes_a_sum(const Position *board, size_t place, uint64_t left) {
    uint64_t total = left;
    bool found = false;
    for (size_t i = 0; i < board->count; i++) {
        total += i != place ? board->piles[i] : 0;
    }
    for (size_t i = 0; i < board->count; i++) {
        found = found || 2 * (i != place ? board->piles[i] : left) == total;
    }
    return found && left > 0;
}

static bool equalises(const Position *board, size_t place, uint64_t left) {
    return left > 0 && left < board->piles[place] && position_find(board, left) != NO_INDEX;
}

/* The pupil is lucky: of the moves that fit the rule, one that wins is chosen. */
static Move follow(FalseRule rule, const Position *board) {
    Move moves[ORACLE_MOST_MOVES];
    Move chosen = NO_MOVE;
    for (size_t i = oracle_moves(board, false, moves); i-- > 0;) {
        if (rule(board, moves[i].place, board->piles[moves[i].place] - moves[i].amount) &&
            (!move_exists(chosen) || oracle_move_wins(board, moves[i]))) {
            chosen = moves[i];
        }
    }
    return chosen;
}

static bool has_three_unlike_heaps(const Position *board) {
    uint64_t unpaired = 0;
    for (size_t i = 0; i < board->count; i++) {
        unpaired ^= UINT64_C(1) << board->piles[i];
    }
    return __builtin_popcountll(unpaired >> 1) > 2;
}

/* A board that already fits the rule is called lost, and where the rule offers no move the pupil
 * errs. All else is answered rightly. */
static void check_is_cured(const char *lesson, FalseRule rule, const char *naming, uint64_t seed) {
    App app;
    bool named = false;
    open_lesson(&app, lesson, seed);
    for (int answers = 0; answers < PATIENCE / 4; answers++) {
        while (pupil_goes_on(&app)) {
            assert_false(is_done(&app));
        }
        const BoardScene *scene = &app_scene(&app)->board;
        const bool applies = scene->question.ask == ASK_MOVE &&
                             has_three_unlike_heaps(scene->analysis.board) &&
                             oracle_mover_wins(scene->analysis.board);
        const Move move = applies ? follow(rule, scene->analysis.board) : NO_MOVE;
        if (move_exists(move)) {
            dispatch(&app, &(Action){.command = &command_move, .move = move});
        } else if (scene->question.ask == ASK_CHOICE &&
                   rule(scene->analysis.board, 0, scene->analysis.board->piles[0])) {
            dispatch_command(&app, &command_lost);
        } else {
            pupil_answer(&app, !applies || scene->match->history.played > 0);
            continue;
        }
        named = named || (was_corrected(&app) && strstr(pupil_note(&app), naming) != NULL);

        assert_false(is_done(&app));
    }
    assert_true(named);
    leave(&app);
}

TEST(each_false_rule_is_stopped_and_named) {
    for (uint64_t seed = 0; seed < reach_of(1, SEEDS / 4); seed++) {
        check_is_cured("the-move", takes_nim_sum, "as many stones as had no partner?", seed);
        check_is_cured("the-move", takes_from_biggest, "The biggest heap is not", seed);
        check_is_cured("the-move", makes_a_sum, "the sum of the others?", seed);
        check_is_cured("the-move", equalises, "two heaps equal is not", seed);
    }
    check_is_cured("one-two-three", makes_a_sum, "the sum of the others", 0);
    check_is_cured("one-two-three", equalises, "two heaps equal is not", 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(the_oracle_passes_every_step_on_every_seed),
        HOME_TEST(every_wrong_answer_is_caught_and_put_right),
        HOME_TEST(each_false_rule_is_stopped_and_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
