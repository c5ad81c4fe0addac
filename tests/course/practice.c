/* Rounds, levels, drills that come back, and what is kept of them. */
#include "modes/practice/practice.h"
#include "course/outline.h"
#include "modes/lessons/lesson_steps.h"
#include "modes/tasks/runner.h"
#include "support/check.h"
#include "support/home.h"
#include "support/pupil.h"

#define PROGRESS DATA_FOLDER "/progress.txt"

static void start(App *app, Skill skill, uint64_t seed) {
    app_init(app, seed);
    practice_open(app, skill);
}

static void leave(App *app) {
    assert_true(app_finish(app, &(Error){NULL}));
}

static void drill(App *app, bool rightly) {
    pupil_answer(app, rightly);
    assert_string_equal(pupil_note_title(app), rightly ? "Right" : "Not quite");
    if (scene_has_choice(app_scene(app), &command_reveal)) {
        dispatch_command(app, &command_reveal);
    }
    dispatch_command(app, &command_continue);
}

static uint64_t board_hash(const App *app) {
    return position_hash(match_position(app_scene(app)->board.match));
}

/* As far as boards that the oracle can search. */
TEST(each_skill_has_its_own_level_and_rounds_of_ten) {
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        App app;
        start(&app, skill, 5);
        assert_string_equal(text_str(&app_scene(&app)->title), "Level 1 · streak 0");
        for (int number = 1; number <= 20; number++) {
            drill(&app, true);
            if (number % 10 == 0) {
                assert_string_equal(pupil_note_title(&app), "Round: 10 of 10");
                dispatch_command(&app, &command_continue);
            }
        }
        leave(&app);
        assert_has(home_read(PROGRESS), phrase("skill: %s 20\n", skills[skill].name));
        start(&app, skill, 6);
        assert_string_equal(text_str(&app_scene(&app)->title), "Level 5 · streak 0");
        leave(&app);
    }
}

TEST(a_level_takes_five_answers_and_the_top_forty_five) {
    uint64_t points = 0;
    for (unsigned answers = 0; answers < 60; answers++) {
        assert_int_equal(skill_level(points), answers < 45 ? answers / 5 + 1 : 10);
        points = skill_points_after(points, true);
    }
    assert_int_equal(skill_points_after(points, false), 48);
    assert_int_equal(skill_points_after(1, false), 0);
    assert_int_equal(skill_points_after(UINT64_MAX, true), 50);
}

TEST(every_level_deals_a_task_of_its_skill_that_can_be_stored) {
    Random random = {1};
    for (unsigned draw = 0; draw < 10 * SKILL_COUNT * SKILL_LEVELS; draw++) {
        const Skill skill = (Skill)(draw % SKILL_COUNT);
        const Recipe recipe = skill_recipe(skill, draw % SKILL_LEVELS + 1, &random);
        Task task;
        Task read;
        drill_deal(&task, &recipe, &(SeenBoards){0}, &random);
        assert_true(task_parse(&read, task_text(task.kind, &task.position), NULL));
        assert_int_equal(skill_of(&read), skill);
        task_finish(&read);
        task_finish(&task);
    }
}

TEST(the_mixture_holds_only_what_has_been_taught) {
    App app;
    start(&app, SKILL_COUNT, 1);
    for (int number = 0; number < 10; number++) {
        assert_int_equal(app_scene(&app)->board.analysis.board->count, 2);
        drill(&app, true);
    }
    assert_string_equal(pupil_note(&app),
                        "Won or lost: 5 of 5, level 1. Find the move: 5 of 5, level 1. For harder "
                        "boards, take the lessons or choose a skill.");
    leave(&app);
    home_write(PROGRESS, "nimsum progress 1\nlesson: groups\nlesson: misere\n");
    start(&app, SKILL_COUNT, 1);
    for (int number = 0; number < 10; number++) {
        drill(&app, true);
    }
    assert_string_equal(pupil_note(&app),
                        "Split a heap: 2 of 2, level 3. Won or lost: 3 of 3, level 2. Find the "
                        "move: 3 of 3, level 2. Misère: 2 of 2, level 3.");
    leave(&app);
}

TEST(a_missed_drill_comes_back_until_it_is_solved) {
    App app;
    start(&app, SKILL_COUNT, 5);
    const uint64_t missed = board_hash(&app);
    for (int round = 0; round < 2; round++) {
        drill(&app, false);
        drill(&app, true);
        drill(&app, true);
        assert_has(pupil_note(&app), "You missed this");
        assert_int_equal(board_hash(&app), missed);
    }
    leave(&app);
    start(&app, SKILL_SPLIT, 6);
    assert_lacks(pupil_note(&app), "You missed this");
    leave(&app);
    start(&app, SKILL_COUNT, 6);
    assert_int_equal(board_hash(&app), missed);
    drill(&app, true);
    assert_lacks(home_read(PROGRESS), "missed:");
    leave(&app);
}

TEST(a_lesson_reopens_where_it_was_left_until_it_is_done) {
    App app;
    for (int step = 1; step <= 5; step++) {
        app_init(&app, 1);
        lesson_open(&app, lesson_find("copy"));
        assert_has(pupil_note_title(&app), phrase("%d of 5", step));
        while (!scene_has_choice(app_scene(&app), &command_continue)) {
            if (!pupil_goes_on(&app)) {
                pupil_answer(&app, true);
            }
        }
        leave(&app);
    }
    assert_lacks(home_read(PROGRESS), "steps:");
    assert_has(home_read(PROGRESS), "lesson: copy\n");
}

TEST(a_faulty_count_in_the_progress_file_names_its_line) {
    const char *const cases[][2] = {
        {"skill: move\n", "line 2: 'move' should be a name and a number"},
        {"steps: copy two\n", "line 2: 'two' is not a number"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Progress progress = {0};
        Error error = NULL;
        home_write(PROGRESS, phrase("nimsum progress 2\n%s", cases[i][0]));
        assert_false(progress_load(&(Player){0}, &progress, &error));
        assert_has(error, cases[i][1]);
        progress_finish(&progress);
    }
}

TEST(every_line_of_a_version_1_file_survives_the_first_save) {
    const char *old = phrase(
        "%s", home_read(phrase("%s/tests/data/version-1/progress.txt", getenv("NIMSUM_SOURCE"))));
    App app;
    home_write(PROGRESS, old);
    app_init(&app, 1);
    app_record(&app, (ProgressChange){.kind = PROGRESS_SKILL, .subject = "sum", .number = 1});
    leave(&app);
    assert_has(home_read(PROGRESS), "nimsum progress 4\n");
    for (const char *line = strchr(old, '\n') + 1; *line != '\0'; line += strcspn(line, "\n") + 1) {
        assert_has(home_read(PROGRESS), phrase_of(line, strcspn(line, "\n") + 1));
    }
}

static uint64_t player_points(App *app, Skill skill) {
    return counters_get(&app_progress(app)->skills, skills[skill].name);
}

TEST(a_lesson_raises_a_skill_once_and_never_lowers_one) {
    App app;
    home_write(PROGRESS, "nimsum progress 3\nskill: sum 45\n");
    app_init(&app, 1);
    app_record(&app, (ProgressChange){.kind = PROGRESS_STAR, .subject = "owl unaided"});
    app_record(&app, (ProgressChange){.kind = PROGRESS_SKILL, .subject = "move"});
    leave(&app);
    start(&app, SKILL_VERDICT, 1);
    assert_string_equal(text_str(&app_scene(&app)->title), "Level 5 · streak 0");
    assert_int_equal(player_points(&app, SKILL_SUM), 45);
    assert_int_equal(player_points(&app, SKILL_MOVE), 18);
    leave(&app);
}

TEST(the_lessons_in_an_older_file_count_too) {
    App app;
    home_write(PROGRESS, "nimsum progress 2\nlesson: exam\nskill: move 3\nskill: sum 45\n");
    app_init(&app, 1);
    assert_int_equal(player_points(&app, SKILL_MOVE), 20);
    assert_int_equal(player_points(&app, SKILL_SUM), 45);
    assert_int_equal(player_points(&app, SKILL_MISERE), 0);
    leave(&app);
}

TEST(a_miss_halves_the_streak) {
    App app;
    start(&app, SKILL_SPLIT, 1);
    for (int number = 0; number < 7; number++) {
        drill(&app, number < 6);
    }
    assert_has(text_str(&app_scene(&app)->title), "streak 3");
    leave(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(each_skill_has_its_own_level_and_rounds_of_ten),
        cmocka_unit_test(a_level_takes_five_answers_and_the_top_forty_five),
        cmocka_unit_test(every_level_deals_a_task_of_its_skill_that_can_be_stored),
        HOME_TEST(the_mixture_holds_only_what_has_been_taught),
        HOME_TEST(a_missed_drill_comes_back_until_it_is_solved),
        HOME_TEST(a_lesson_reopens_where_it_was_left_until_it_is_done),
        HOME_TEST(a_faulty_count_in_the_progress_file_names_its_line),
        HOME_TEST(every_line_of_a_version_1_file_survives_the_first_save),
        HOME_TEST(a_lesson_raises_a_skill_once_and_never_lowers_one),
        HOME_TEST(the_lessons_in_an_older_file_count_too),
        HOME_TEST(a_miss_halves_the_streak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
