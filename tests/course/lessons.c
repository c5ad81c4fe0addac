/* Every lesson's claims against the oracle, and the drills. */
#include "base/assets.h"
#include "course/drill.h"
#include "course/lesson.h"
#include "flow/activities/activities.h"
#include "flow/dispatch.h"
#include "state/notation.h"
#include "support/check.h"
#include "support/home.h"
#include "support/oracle.h"

static void add_true_answer(Text *out, const Task *task) {
    const Position *position = &task->position;
    Move moves[ORACLE_MOST_MOVES];
    const size_t count = task->kind == TASK_MOVE ? oracle_moves(position, true, moves) : 0;
    for (size_t i = 0; i < count; i++) {
        text_add(out, i > 0 ? "; " : "");
        notation_add_move(out, position->rules.game->notation->forms[0], moves[i]);
    }
    if (task->kind == TASK_SUM) {
        text_add(out, digits(oracle_nim_sum(position)));
    } else if (task->kind != TASK_MOVE && task->kind != TASK_EXAM) {
        text_add(out, oracle_mover_wins(position) ? "won" : "lost");
    }
}

static void check_step(const char *file, const Step *step) {
    Text answer = {0};
    Move moves[ORACLE_MOST_MOVES];
    add_true_answer(&answer, &step->task);
    if (strcmp(text_str(&answer), text_str(&step->answer)) != 0) {
        FAIL("%s: line %zu: the answer is '%s'", file, step->line, text_str(&answer));
    }
    if (step->task.kind == TASK_EXPLORE &&
        step->times > oracle_moves(&step->task.position, false, moves)) {
        FAIL("%s: line %zu: there are not that many moves to try", file, step->line);
    }
    text_finish(&answer);
}

TEST(every_lesson_parses_and_tells_the_truth) {
    assert_in_range(asset_lesson_count, 11, 99);
    for (size_t i = 0; i < asset_lesson_count; i++) {
        Lesson lesson;
        Error error = NULL;
        if (!lesson_parse(&lesson, asset_lessons[i].text, &error)) {
            FAIL("%s: %s", asset_lessons[i].name, error);
        }
        for (size_t at = 0; at < lesson.count; at++) {
            check_step(asset_lessons[i].name, &lesson.steps[at]);
        }
        assert_int_equal(lesson_find(lesson_id(i)), i);
        lesson_finish(&lesson);
    }
}

#define HEAD "title: T\nabout: a\n"

TEST(a_malformed_lesson_names_its_line) {
    static const char *const cases[][2] = {
        {HEAD, "line 2: a lesson needs a 'title:', an 'about:' and at least one 'step:'"},
        {HEAD "say: hello\n", "line 3: 'say:' comes before any 'step:'"},
        {HEAD "step: dance\n", "line 3: 'dance' is not known"},
        {HEAD "step: move\nboard: 2 2\n", "line 4: this board has no winning move to find"},
        {HEAD "step: explore\nboard: 2 1\n",
         "line 4: this board has a winning move, so not every try can be answered"},
        {HEAD "step: move\nboard: 2 x\n", "line 4: 'x' is not a number"},
        {HEAD "step: move\nsay: a\nthen: b\nstep: sum\n",
         "the step that begins at line 3 has no 'board:'"},
        {HEAD "step: exam\ntimes: 0\n", "line 4: 'times:' must be 1 or more"},
        {HEAD "step: move\nboard: 0\n", "line 4: the game on this board is already over"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Lesson lesson;
        Error error = NULL;
        assert_false(lesson_parse(&lesson, cases[i][0], &error));
        assert_has(error, cases[i][1]);
        lesson_finish(&lesson);
    }
}

TEST(drills_grow_with_a_streak_and_shrink_after_a_miss) {
    DrillLevel form = {0};
    for (int i = 0; i < 6; i++) {
        drill_score(&form, true);
    }
    assert_int_equal(form.rank, 2);
    drill_score(&form, false);
    assert_int_equal(form.rank, 1);
    assert_int_equal(form.streak, 0);
}

/* Gives the oracle's answer, choosing the last winning move rather than the hint's. */
static void answer_rightly(App *app) {
    const Scene *scene = app_scene(app);
    const Position *position = match_position(scene->board.match);
    Action action = {.request = oracle_mover_wins(position) ? REQUEST_WON : REQUEST_LOST};
    Move moves[ORACLE_MOST_MOVES];
    if (scene_question(scene)->ask == ASK_NUMBER) {
        action = (Action){.request = REQUEST_ANSWER, .number = oracle_nim_sum(position)};
    } else if (scene_question(scene)->ask == ASK_MOVE) {
        const size_t count = oracle_moves(position, true, moves);
        assert_in_range(count, 1, ORACLE_MOST_MOVES);
        action = (Action){.request = REQUEST_MOVE, .move = moves[count - 1]};
    }
    dispatch(app, &action);
}

/* As far as boards that the oracle can search. */
TEST(practice_accepts_every_right_answer) {
    App app;
    app_init(&app, 5);
    practice_open(&app);
    for (int drill = 0; drill < 18; drill++) {
        answer_rightly(&app);
        assert_string_equal(text_str(&app_scene(&app)->board.note.title), "Right");
        dispatch(&app, &(Action){.request = REQUEST_CONTINUE});
    }
    assert_string_equal(text_str(&app_scene(&app)->title), "Level 7 · streak 18");
    assert_has(home_read(DATA_FOLDER "/progress.txt"), "best streak: 18");
    assert_true(app_finish(&app, &(Error){NULL}));
}

static void skip_until_owed(App *app) {
    for (int drill = 0; strstr(app_scene(app)->board.note.body.data, "You missed this") == NULL;
         drill++) {
        assert_in_range(drill, 0, 2);
        answer_rightly(app);
        dispatch(app, &(Action){.request = REQUEST_CONTINUE});
    }
}

TEST(a_missed_drill_comes_back_until_it_is_solved) {
    App app;
    app_init(&app, 5);
    practice_open(&app);
    const Scene *scene = app_scene(&app);
    const uint64_t missed = position_hash(match_position(scene->board.match));
    const Action wrong = {.request = oracle_mover_wins(match_position(scene->board.match))
                                         ? REQUEST_LOST
                                         : REQUEST_WON};
    for (int round = 0; round < 2; round++) {
        dispatch(&app, &wrong);
        assert_has(scene->board.note.body.data, "This position is ");
        dispatch(&app, &(Action){.request = REQUEST_CONTINUE});
        skip_until_owed(&app);
        assert_int_equal(position_hash(match_position(scene->board.match)), missed);
    }
    assert_true(app_finish(&app, &(Error){NULL}));
    app_init(&app, 6);
    practice_open(&app);
    assert_int_equal(position_hash(match_position(app_scene(&app)->board.match)), missed);
    answer_rightly(&app);
    assert_lacks(home_read(DATA_FOLDER "/progress.txt"), "missed:");
    assert_true(app_finish(&app, &(Error){NULL}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_lesson_parses_and_tells_the_truth),
        cmocka_unit_test(a_malformed_lesson_names_its_line),
        cmocka_unit_test(drills_grow_with_a_streak_and_shrink_after_a_miss),
        HOME_TEST(practice_accepts_every_right_answer),
        HOME_TEST(a_missed_drill_comes_back_until_it_is_solved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
