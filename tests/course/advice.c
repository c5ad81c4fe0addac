/* What a lesson asks for can be done, and what an exam advises is true, under every set of rules.
 */
#include "flow/activities/activities.h"
#include "state/notation.h"
#include "support/boards.h"
#include "support/check.h"
#include "support/home.h"
#include "support/oracle.h"
#include "support/pupil.h"
#include "support/shell.h"

/* Plays an exam's game with the wrong starter, and returns what the exam then says. */
static const char *advice_after_bad_choice(const char *rules) {
    const char *file =
        phrase("nimsum lesson 1\ntitle: T\nstep: exam\ngames: %s; nim\ntimes: 2\nsay: a\nthen: b\n",
               rules);
    App app;
    Lesson lesson;
    app_init(&app, 1);
    assert_true(lesson_parse(&lesson, (Bytes){file, strlen(file)}, NULL));
    lesson_open_own(&app, &lesson, "exam-test", 0);
    dispatch_request(&app, REQUEST_PLAY_ON);
    const BoardScene *game = &app_scene(&app)->board;
    dispatch_request(&app,
                     oracle_mover_wins(game->analysis.board) ? REQUEST_SECOND : REQUEST_FIRST);
    while (!match_is_over(game->match)) {
        const Move move = game->question.ask == ASK_WAIT
                              ? game->question.coming
                              : position_seek(game->analysis.board, 0, 1);
        dispatch(&app, &(Action){.request = REQUEST_MOVE, .move = move});
    }
    dispatch_request(&app, REQUEST_CONTINUE);
    const char *advice = phrase("%s", pupil_note(&app));
    assert_true(app_finish(&app, &(Error){NULL}));
    return advice;
}

/* As a pupil would, who did just what it says. */
static bool advice_says_start(const char *advice, const Position *board) {
    const char *division = strstr(advice, "Divide each heap by ");
    const uint64_t divisor = division != NULL
                                 ? strtoull(division + strlen("Divide each heap by "), NULL, 10)
                                 : UINT64_MAX;
    uint64_t stones = 0;
    uint64_t sum = 0;
    uint64_t largest = 0;
    for (size_t i = 0; i < board->count; i++) {
        const uint64_t size =
            strstr(advice, "is worth") != NULL ? oracle_worth(board, i) : board->piles[i] % divisor;
        stones += size;
        sum ^= size;
        largest = max_u64(largest, size);
    }
    assert_has(advice, ", let the computer start; if not, start yourself.");
    if (strstr(advice, "Count the ") != NULL) {
        const uint64_t count = strstr(advice, "Count the stones") != NULL ? stones : board->count;
        return count % 2 != (strstr(advice, "is odd") != NULL ? 1 : 0);
    }
    assert_has(advice, "nim-sum");
    assert_has(advice, " is 0, let");
    return (sum != 0) != (strstr(advice, "is above 1, do the opposite") != NULL && largest <= 1);
}

TEST(an_exams_advice_wins_on_every_small_board) {
    static const char *const rules[] = {"nim",
                                        "nim, misere",
                                        "nim, max-take 1",
                                        "nim, misere, max-take 1",
                                        "nim, max-take 2",
                                        "nim, misere, max-take 3",
                                        "nim, take 1 3 4",
                                        "chalkboard",
                                        "kayles",
                                        "stairs"};
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        const char *advice = advice_after_bad_choice(rules[i]);
        for (size_t count = 3; count <= 4; count++) {
            Position board = board_from(rules[i], count == 3 ? "0 0 0" : "0 0 0 0");
            while (oracle_next_board(board.piles, count, 4)) {
                if (!position_is_over(&board) &&
                    advice_says_start(advice, &board) != oracle_mover_wins(&board)) {
                    FAIL("%s: false of %s: %s", rules[i], notation_board(&board), advice);
                }
            }
            position_finish(&board);
        }
    }
}

static const char *explore(const char *board, int times, const char *typed) {
    home_write("lesson.txt", phrase("nimsum lesson 1\ntitle: T\nrules: chalkboard\nstep: "
                                    "explore\nboard: %s\ntimes: %d\nsay: a\nthen: b\n",
                                    board, times));
    return run("learn lesson.txt", typed).out;
}

TEST(equal_numbers_need_not_all_be_explored) {
    assert_has(explore("5 5 5", 3, "5\n"), "The lesson is done");
    assert_has(explore("1 1 2", 3, "1\ntry\n2\n"), "The lesson is done");
    const char *again = explore("1 1 2", 3, "1\ntry\n1\n");
    assert_has(again, "You have tried that one. Try one more move.");
    assert_lacks(again, "The lesson is done");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(an_exams_advice_wins_on_every_small_board),
        HOME_TEST(equal_numbers_need_not_all_be_explored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
