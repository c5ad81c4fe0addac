/* `nimsum hand-in`: what its file holds, and what it does to one that is there. */
#include "base/text.h"
#include "support/check.h"
#include "support/home.h"
#include "support/shell.h"

#define LESSON(title)                                                                              \
    "nimsum lesson 2\ntitle: " title "\nstep: verdict\nboard: 3 3\nsay: A?\nthen: B.\n"

static const char *marks_in(const char *files) {
    return shell(phrase("nimsum report --csv %s | grep ,homework, | cut -d, -f1,3-6", files)).out;
}

/* The fingerprint is in stored files, so it must stay as it is. */
TEST(the_file_is_an_ordinary_one_with_one_pupils_homework_and_nothing_else) {
    home_write("l", LESSON("Twins"));
    run("learn l --player ben", "lost\n");
    run("learn l --player Ann", "won\ntry\nlost\n");
    run("learn copy --player Ann", "1\n");
    run("practice verdict --player Ann", "won\n");
    run("nim 5 --player Ann --opponent human --names Ben,Cy", "1\n");
    assert_int_equal(shell("umask 022; nimsum hand-in --player ANN").status, 0);
    assert_string_equal(shell("stat -c %a nimsum-Ann.txt; ls").out, "644\nl\nnimsum-Ann.txt\n");
    assert_string_equal(shell("sed 's/[0-9]*-[0-9-]*/DATE/' nimsum-Ann.txt").out,
                        "nimsum progress 4\nplayer: Ann\n"
                        "marks for: questions 1 / 5e9e86d3a286925c / Twins\n"
                        "marks: 0 1 0 / DATE / 1 done / verdict / nim / 3 3\n"
                        "lesson: questions 1 / 5e9e86d3a286925c / Twins\n");
    assert_string_equal(marks_in("nimsum-Ann.txt"), "Ann,Twins,yes,0,1\n");
    assert_int_equal(count_in(run("report --csv nimsum-Ann.txt", "").out, "\n"), 2);
}

TEST(the_command_at_the_end_of_a_homework_works_whatever_the_name) {
    static const char *const names[][2] = {{"O'Neil", "O'Neil"},
                                           {"Ann Lee", "Ann Lee"},
                                           {"../a*", "..%2Fa%2A"},
                                           {"-x #1", "-x #1"},
                                           {"小明", "小明"}};
    home_write("l", LESSON("Twins"));
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        home_write("name", names[i][0]);
        const Result result =
            shell("eval \"$(echo lost | nimsum learn l --player=\"$(cat name)\" | "
                  "grep '^nimsum ')\"");
        assert_int_equal(result.status, 0);
        assert_has(home_read(phrase("nimsum-%s.txt", names[i][1])), "marks: 1 1 0");
    }
    assert_has(run("learn l --player '$(x)'", "lost\n").out, "marks:\nnimsum hand-in\n");
}

TEST(handing_in_from_a_second_computer_loses_nothing_of_the_first) {
    home_write("one", LESSON("One"));
    home_write("two", LESSON("Two"));
    run("learn one --player ann", "won\n");
    run("hand-in --player ann", "");
    shell("rm -r .local");
    run("learn one --player ann", "lost\n");
    run("learn two --player ann", "lost\n");
    run("hand-in --player ann", "");
    assert_string_equal(marks_in("nimsum-Ann.txt"), "Ann,One,yes,0,1\nAnn,Two,yes,1,1\n");
    assert_has(run("report nimsum-Ann.txt", "").out, "Ann has two different answers in \"One\"");
}

TEST(it_refuses_with_no_name_no_homework_or_another_file_in_the_way) {
    home_write("l", LESSON("Twins"));
    run("learn l", "lost\n");
    run("learn l --player ann", "lost\n");
    assert_refused(run("hand-in", ""), 2, "--player NAME");
    assert_refused(
        run("hand-in --player An", ""), 1,
        "An has no homework on this computer. An is a new player. The other player here is Ann.");
    static const char *const others[] = {"my essay\n", "nimsum progress 4\nplayer: Ben\n"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        home_write("nimsum-Ann.txt", others[i]);
        assert_refused(run("hand-in --player ann", ""), 1, "nimsum-Ann.txt is here already");
        assert_string_equal(home_read("nimsum-Ann.txt"), others[i]);
    }
    shell("rm nimsum-*; nimsum hand-in --player ann");
    home_write(DATA_FOLDER "/players/ann/progress.txt", "nimsum progress 4\nmarks: 1 1 0 / -\n");
    assert_refused(run("hand-in --player ann", ""), 1, "progress.txt: line 2: ");
    assert_refused(shell("rm nimsum-*; nimsum hand-in --player ann"), 1, "progress.txt: line 2: ");
    assert_string_equal(shell("ls").out, "l\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(the_file_is_an_ordinary_one_with_one_pupils_homework_and_nothing_else),
        HOME_TEST(the_command_at_the_end_of_a_homework_works_whatever_the_name),
        HOME_TEST(handing_in_from_a_second_computer_loses_nothing_of_the_first),
        HOME_TEST(it_refuses_with_no_name_no_homework_or_another_file_in_the_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
