/* The steps that a first lesson on one heap needs: text, lists of lost sizes, and "or none". */
#include "app/app.h"
#include "app/board.h"
#include "course/quiz.h"
#include "games/registry.h"
#include "modes/lessons/lesson_steps.h"
#include "modes/tasks/size_grid.h"
#include "support/claims.h"
#include "support/oracle.h"
#include "support/pupil.h"
#include "support/shell.h"
#include "support/term.h"

#define HEAD "nimsum lesson 2\ntitle: T\nrules: nim, max-take 2\n"
#define LIST "step: list\nupto: 12\nsay: Which?\nthen: Threes.\n"

static const char *const rule_sets[] = {
    "nim, max-take 2",
    "nim, misere, max-take 3",
    "nim, take 1 3 4",
    "nim, take 2 5",
    "nim, misere",
    "kayles",
    "nim",
};

enum { RULES_WITH_TRAPS = 5, UPTO = 16, SEEDS = 20 };

static bool oracle_wins_heap(const Rules *rules, uint64_t size) {
    return oracle_mover_wins(&(Position){*rules, 1, &size, &(bool){false}, 1});
}

static void check_why(const Position *board, uint64_t size) {
    const char *why = size_list_say_why(board, size);
    const char *leaves = strstr(why, "leave ");
    assert_has(why,
               phrase(oracle_wins_heap(&board->rules, size) ? "Size %s is won" : "Size %s is lost",
                      digits(size)));
    if (leaves != NULL) {
        char *rest = NULL;
        uint64_t parts[] = {strtoull(leaves + strlen("leave "), &rest, 10), 0};
        parts[1] = *rest == ' ' ? strtoull(rest + strlen(" and "), NULL, 10) : 0;
        assert_false(oracle_mover_wins(&(Position){board->rules, 2, parts, (bool[2]){false}, 2}));
    }
}

TEST(lost_sizes_and_their_reasons_are_the_oracles) {
    for (size_t i = 0; i < COUNT_OF(rule_sets); i++) {
        Position board = {.count = 1, .piles = &(uint64_t){UPTO}, .vacant = &(bool){false}};
        assert_true(rule_text_parse(rule_sets[i], &board.rules, NULL));
        const uint64_t lost = size_list_lost(&board);
        for (uint64_t size = 1; size <= UPTO; size++) {
            assert_int_equal(has_bit(lost, (int)size), !oracle_wins_heap(&board.rules, size));
            assert_int_equal(size_list_first_slip(&board, lost ^ bit_value((int)size)), size);
            check_why(&board, size);
        }
    }
}

TEST(a_list_may_be_typed_as_people_type) {
    static const char *const answers[] = {"3 6 9 12", "12,9,6,3", "0, 3, 6, 9 and 12",
                                          "３ ６ ９ １２", "3 3 6 9 12"};
    home_write("l", HEAD LIST);
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        assert_has(run("learn l", phrase("%s\n", answers[i])).out, "Right: Threes.");
    }
    assert_has(run("learn l", "3 6 9\n").out, "Not quite: Size 12 is lost");
    assert_has(run("learn l", "none\n").out, "Not quite: Size 3 is lost");
    assert_lacks(run("learn l", "3 6 9 12 15\nthree\n").out, "Not quite");
}

TEST(a_list_is_marked_by_keys_and_by_mouse_and_a_second_try_keeps_the_marks) {
    home_write("l", HEAD LIST);
    Term *term = term_start(80, 24, "learn l --player ann");
    term_expect(term, "none is lost");
    term_press(term, "c", "Mark a size first");
    term_press(term, "3 12 " LEFT LEFT LEFT "\r" RIGHT " c", "Size 6 is lost");
    term_press(term, "\r\rc", "Size 10 is won");
    term_press(term, "\r", "A move from 10 leaves 9 or 8.");
    term_click(term, "10  ", 0);
    term_click(term, "check my answer", 0);
    term_expect(term, "Threes.");
    term_quit(term);
}

static void open_dealt(App *app, const char *rules, const char *kind, uint64_t seed) {
    const char *text =
        phrase("nimsum lesson 2\ntitle: T\nrules: %s\nstep: %s\nheaps: 1\nlargest: %d\n"
               "times: 9\nsay: A?\nthen: B.\n",
               rules, kind, UPTO);
    Lesson lesson;
    assert_true(lesson_parse(&lesson, (Bytes){text, strlen(text)}, NULL));
    home_write(DATA_FOLDER "/progress.txt", "nimsum progress 99\n"); /* so that nothing is synced */
    app_init(app, seed);
    lesson_open_own(app, &lesson, "", seed);
}

/* Returns whether the board was won. */
static bool decide(App *app, bool says_none, bool moves_well) {
    Position before;
    position_copy(&before, app_scene(app)->board.analysis.board);
    const bool won = oracle_mover_wins(&before);
    assert_int_equal(before.count, 1);
    assert_true(board_is_unmarked(&app_scene(app)->board));
    if (says_none) {
        dispatch_command(app, &command_none_fits);
    } else {
        pupil_answer(app, moves_well);
    }
    const Position *after = app_scene(app)->board.analysis.board;
    const bool right = says_none ? !won : !oracle_mover_wins(after);
    assert_string_equal(pupil_note_title(app), right ? "Right" : "Not quite");
    claims_check(pupil_note(app), &before, says_none ? NULL : after);
    position_finish(&before);
    return won;
}

TEST(a_move_or_none_is_judged_as_the_oracle_would_on_both_kinds_of_board) {
    for (size_t i = 0; i < RULES_WITH_TRAPS; i++) {
        int won = 0;
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            App app;
            open_dealt(&app, rule_sets[i], "decide", seed);
            won += decide(&app, seed % 3 == 0, seed % 3 == 1) ? 1 : 0;
            (void)app_finish(&app, &(Error){NULL});
        }
        assert_between(won, SEEDS / 4, SEEDS - 2);
    }
}

TEST(on_one_heap_the_least_move_can_be_the_answer) {
    bool is_answer[3] = {false};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        App app;
        open_dealt(&app, rule_sets[0], "move", seed);
        is_answer[app_scene(&app)->board.analysis.board->piles[0] % 3] = true;
        (void)app_finish(&app, &(Error){NULL});
    }
    assert_true(!is_answer[0] && is_answer[1] && is_answer[2]);
}

TEST(a_page_of_text_comes_again_until_it_is_left) {
    home_write(
        "l", HEAD
        "step: text\nsay: First.\nstep: text\nboard: 5\nsay: Second.\nstep: text\nsay: Third.\n");
    assert_lacks(run("learn l", "").out, "Heaps:");
    assert_has(run("learn l", "c\n").out, "First.");
    const char *out = run("learn l", "c\n").out;
    assert_lacks(out, "First.");
    assert_has(out, "Heaps: 5\nT · 2 of 3: Second.");
    assert_has(out, "T · 3 of 3: Third.");
    assert_has(out, "\nThe lesson is done.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lost_sizes_and_their_reasons_are_the_oracles),
        HOME_TEST(a_list_may_be_typed_as_people_type),
        HOME_TEST(a_list_is_marked_by_keys_and_by_mouse_and_a_second_try_keeps_the_marks),
        HOME_TEST(a_move_or_none_is_judged_as_the_oracle_would_on_both_kinds_of_board),
        HOME_TEST(on_one_heap_the_least_move_can_be_the_answer),
        HOME_TEST(a_page_of_text_comes_again_until_it_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
