/* Every lesson's claims against the oracle. */
#include "base/assets.h"
#include "course/outline.h"
#include "state/notation.h"
#include "support/check.h"
#include "support/oracle.h"

static void add_true_answer(Text *out, const Task *task) {
    const Position *position = &task->position;
    Move moves[ORACLE_MOST_MOVES];
    const size_t count = task->kind == TASK_MOVE ? oracle_moves(position, true, moves) : 0;
    for (size_t i = 0; i < count; i++) {
        text_add(out, i > 0 ? "; " : "");
        text_add(out, notation_move(position, FORM_EXACT, moves[i]));
    }
    if ((task->kind == TASK_HEAP || task->kind == TASK_SIZE) &&
        oracle_moves(position, true, moves) == 1) {
        text_add(out, digits(task->kind == TASK_HEAP
                                 ? moves[0].place + 1
                                 : position->piles[moves[0].place] - moves[0].amount));
    } else if (task->kind == TASK_SUM || task->kind == TASK_VALUE) {
        text_add(out, digits(oracle_nim_sum(position)));
    } else if (task->kind != TASK_MOVE) {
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
    for (size_t i = 0; i < asset_lesson_count; i++) {
        Lesson lesson;
        Error error = NULL;
        if (!lesson_load(&lesson, i, &error)) {
            FAIL("%s: %s", asset_lessons[i].name, error);
        }
        for (size_t at = 0; at < lesson.count; at++) {
            if (!step_is_dealt(&lesson.steps[at])) {
                check_step(asset_lessons[i].name, &lesson.steps[at]);
            }
        }
        assert_int_equal(lesson_find(lesson_id(i)), i);
        lesson_finish(&lesson);
    }
}

#define HEAD "nimsum lesson 1\ntitle: T\n"

TEST(a_malformed_lesson_names_its_line) {
    static const char *const cases[][2] = {
        {HEAD, "line 2: a lesson needs a 'title:' and at least one 'step:'"},
        {HEAD "say: hello\n", "line 3: 'say:' comes before any 'step:'"},
        {HEAD "step: dance\n", "line 3: 'dance' is not known"},
        {HEAD "step: move\nboard: 2 2\n", "line 4: this board has no winning move to find"},
        {HEAD "step: explore\nboard: 2 1\n",
         "line 4: this board has a winning move, so not every try can be answered"},
        {HEAD "step: move\nboard: 2 x\n", "line 4: 'x' is not a number"},
        {HEAD "step: move\nsay: a\nthen: b\nstep: sum\n",
         "the step that begins at line 3 has no 'board:'"},
        {HEAD "step: sum\nheaps: 3, 1\n", "line 4: each number here must be 2 or more"},
        {HEAD "step: sum\nheaps: 3\nsay: a\nthen: b\n", "has no 'largest:'"},
        {HEAD "step: sum\nlargest: 3 3 3 3 3 3 3 3 3 3\n", "a list can have 9 entries at most"},
        {HEAD "step: explore\nheaps: 3\n",
         "'explore' steps cannot deal their own boards under these rules"},
        {HEAD "rules: chalkboard\nstep: value\nheaps: 1\n", "'value' steps cannot deal"},
        {HEAD "step: list\nsay: a\nthen: b\n", "has no 'upto:'"},
        {HEAD "step: list\nupto: 1\n", "line 4: each number here must be 2 or more"},
        {HEAD "step: list\nupto: 61\n", "60"},
        {HEAD "step: list\nboard: 12\n", "a 'list' step takes 'upto:' in place of 'board:'"},
        {HEAD "rules: stairs\nstep: list\nupto: 9\n",
         "a game in which a heap's size is all that matters"},
        {HEAD "step: move\nupto: 9\n", "only a 'list' step takes 'upto:'"},
        {HEAD "step: text\nanswer: won\n", "a 'text' step asks nothing, so it takes no 'answer:'"},
        {HEAD "step: decide\nboard: 1 2\nanswer: none\n", "It is: take 1 from heap 2"},
        {HEAD "step: decide\nboard: 2 2\nanswer: 1 1\n", "It is: none"},
        {HEAD "step: decide\nheaps: 1\nlargest: 9\nsay: a\nthen: b\n", "too few boards"},
        {HEAD "rules: nim, take 1 2\nstep: list\nupto: 7\nanswer: 3\n",
         "The lost sizes are 3 and 6."},
        {HEAD "rules: stairs\nstep: move\nheaps: 3\n", "each number here must be 4 or more"},
        {HEAD "rules: stairs\nstep: value\nboard: 0 2\n",
         "this question needs one heap of a take set or a rule, or one row of pins, of 127 at "
         "most"},
        {HEAD "step: move\ngames: kayles\n", "only an exam takes 'games:'"},
        {HEAD "step: exam\ngames: kayles; chess\n", "line 4: 'chess' is not a set of rules"},
        {HEAD "step: lone\nboard: 128 1\n",
         "this question needs plain Nim, with heaps of 127 at most"},
        {HEAD "step: split\nboard: 3 4\n", "only one heap can be split at a time"},
        {HEAD "step: exam\ntimes: 0\n", "line 4: 'times:' must be 1 or more"},
        {HEAD "step: move\nboard: 0\n", "line 4: the game on this board is already over"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Lesson lesson;
        Error error = NULL;
        assert_false(lesson_parse(&lesson, (Bytes){cases[i][0], strlen(cases[i][0])}, &error));
        assert_has(error, cases[i][1]);
        lesson_finish(&lesson);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_lesson_parses_and_tells_the_truth),
        cmocka_unit_test(a_malformed_lesson_names_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
