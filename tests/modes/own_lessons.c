/* Lessons from files, several players, and similar boards. */
#include "support/keys.h"
#include "support/shell.h"

/* The example is taken from the manual, so that what a teacher copies is known to work. */
#define EXAMPLE "sed -n '/^nimsum lesson 2/,/^```/{/^```/q;p;}' \"$NIMSUM_SOURCE\"/docs/teaching.md"
#define ANSWERS "printf '2 3\\nc\\nlost\\nc\\n'"

TEST(a_review_says_what_each_row_is_worth) {
    run("kayles 1 3 1 4 --opponent human", "1 1 1\n");
    assert_has(run("review", "").out, "rows of 3, 1 and 4, which are worth 3, 1 and 1.");
}

TEST(an_empty_board_is_refused_wherever_one_is_given) {
    assert_has(run("explore stairs 3 4", "set []\nboard\n").out,
               "empty; give numbers such as 3 4 5.");
    assert_refused(run("explore kayles []", ""), 2, "the board is empty");
    home_write("l", "nimsum lesson 1\ntitle: T\nstep: verdict\nboard: []\nsay: a\nthen: b\n");
    assert_refused(run("learn l", ""), 2, "the board is empty");
}

TEST(a_player_takes_the_first_seat_unless_that_would_clash) {
    assert_has(run("chalkboard 1 2 --player ann", "").out, "Ann vs Bob");
    assert_has(run("chalkboard 1 2 --player bob", "").out, "Radha vs Bob");
    assert_has(run("chalkboard 1 2 --player ann --names Cy,Di", "").out, "Cy vs Di");
}

TEST(a_lesson_file_is_the_same_however_it_was_saved) {
    static const char *const savings[] = {
        "sed 's/$/\\r/'",
        "{ printf '\\357\\273\\277'; cat; }",
        "iconv -t UTF-16",
        "sed 's/^/  /; /#/d'",
        "sed 's/^step: move/STEP : Move/; s/^nimsum/NIMSUM/; s/lost$/Lost/'",
        "sed '/^answer/d'",
    };
    const char *clean = phrase("%s", shell(EXAMPLE " >l; " ANSWERS " | nimsum learn l").out);
    assert_has(clean, "The lesson is done");
    for (size_t i = 0; i < COUNT_OF(savings); i++) {
        assert_string_equal(shell(phrase("rm -r .local; %s | %s >m; %s | nimsum learn m", EXAMPLE,
                                         savings[i], ANSWERS))
                                .out,
                            clean);
    }
    assert_has(shell("cp l copy; cp l 2; nimsum learn copy; nimsum learn 2").out, "Lesson 2");
    assert_has(shell("sed 's/^say: /say: \"Heap #1\" is %s%n. /' l >m; nimsum learn m").out,
               "\"Heap #1\" is %s%n. ");
}

TEST(a_faulty_lesson_file_gets_its_line_and_the_right_value) {
    static const char *const cases[][2] = {
        {"step: move\\nboard: 4 7\\nanswer: take 1 from heap 1",
         "line 5: 'take 1 from heap 1' is not the answer. It is: take 3 from heap 2"},
        {"step: verdict\\nanswer: won\\nboard: 2 2",
         "line 5: 'won' is not the answer. It is: lost"},
        {"step: sum\\nboard: 3 5\\nanswer: 8", "4 + 2 = 6."},
        {"step: explore\\nboard: 1 1\\ntimes: 3",
         "line 5: 'times:' can be 2 at most on this board"},
        {"step: sum\\nsay: a\\nsay: b", "line 5: 'say:' is given twice in one step"},
        {"step: sum\\nheaps: 3\\nboard: 1",
         "a step that deals its own boards takes no 'board:' or 'answer:'"},
        {"step: sum\\nsay: \\033[2J", "line 4: "},
        {"step: sum\\nsay: %02001d", "line 4: a text can have 2000 bytes at most"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(
            shell(phrase("printf 'nimsum lesson 1\\ntitle: T\\n%s\\n' >l; nimsum learn l",
                         cases[i][0])),
            2, cases[i][1]);
    }
    assert_refused(shell("{ echo nimsum lesson 1; for i in $(seq 201); do printf 'step: "
                         "exam\\nsay: a\\nthen: b\\n'; done; } >l; nimsum learn l"),
                   2, "a lesson can have 200 steps at most");
    assert_refused(run("learn /dev/zero", ""), 2, "too large");
    assert_refused(run("learn absent.txt", ""), 2, "and no such file");
}

TEST(each_player_has_their_own_files_whatever_the_name) {
    run("nim 5 --player Élise", "1\n");
    run("practice --seed 1 --player ../../..", "won\n");
    assert_refused(run("resume", ""), 1, "no unfinished game");
    assert_refused(run("review --player Ann", ""), 1, "no game to review");
    assert_has(run("review --player ' éLISE'", "").out, "You took 1");
    assert_string_equal(
        shell("find ./.local -type f ! -name .lock | sed 's|/20.*||' | LC_ALL=C sort").out,
        "./" DATA_FOLDER "/players/%2E%2E%2F%2E%2E%2F%2E%2E/progress.txt\n./" DATA_FOLDER
        "/players/élise/games\n");
    assert_refused(run("--player ' '", ""), 2, "the name is empty");
    assert_refused(run("--player $(seq -s x 99)", ""), 2, "the limit is 64 bytes");
    home_write(DATA_FOLDER "/players/élise/progress.txt", "rubbish\n");
    if (can_run("report")) {
        assert_has(run("report", "").err, "élise/progress.txt: line 1: ");
    }
}

TEST(a_player_with_unsaved_work_is_not_switched) {
    shell("mkdir -p " DATA_FOLDER "/setup.txt");
    assert_has(run("", "free play\nrounds 2\nback\nplayer\n1 Ann\n").out,
               "not while this player's work is unsaved");
}

TEST(a_given_board_is_followed_by_a_similar_one) {
    Term *term = term_start(80, 24, "nim 3 --max-take 3 --seed 1 --no-animation");
    term_expect(term, "Your move");
    keys_press(term, "a Enter");
    term_click(term, "Similar", 0);
    term_expect(term, "You start");
    assert_has(term_screen(term), "take 1 to 3");
    assert_lacks(term_screen(term), "Heap");
    assert_has(term_screen(term), " stone");
    assert_lacks(term_screen(term), " 3 stones");
    term_quit(term);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_review_says_what_each_row_is_worth),
        HOME_TEST(an_empty_board_is_refused_wherever_one_is_given),
        HOME_TEST(a_player_takes_the_first_seat_unless_that_would_clash),
        HOME_TEST(a_lesson_file_is_the_same_however_it_was_saved),
        HOME_TEST(a_faulty_lesson_file_gets_its_line_and_the_right_value),
        HOME_TEST(each_player_has_their_own_files_whatever_the_name),
        HOME_TEST(a_player_with_unsaved_work_is_not_switched),
        HOME_TEST(a_given_board_is_followed_by_a_similar_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
