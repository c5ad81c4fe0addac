/* Stored games and progress, through the real binary. */
#include "support/check.h"
#include "support/home.h"
#include "support/shell.h"

TEST(resume_brings_back_everything) {
    run("nim 5 6 7 --misere --max-take 3 --opponent human --names Ann,Ben --second",
        "hint\n1 1\n2 2\n3 3\nundo\n");
    const Result result = run("resume", "redo\nundo\nundo\nundo\n");
    assert_has(result.out, "last stone loses · take 1 to 3 · Ann vs Ben\n");
    assert_has(result.out, "Heaps: 4 4 7\nBen to move.");
    assert_has(result.out, "Heaps: 4 4 4\n");
    assert_has(result.out, "Heaps: 5 6 7\n");
    assert_has(home_read(home_only_game()), "hints: 1\nundos: 4\n");
}

TEST(each_game_has_its_own_file_once_it_has_a_move) {
    run("nim 3 4 5", "hint\nquit\n");
    assert_int_equal(home_count_files(GAMES_FOLDER), 0);
    assert_refused(run("resume", ""), 1, "no unfinished game");
    run("nim 3 4 5", "1 1\n");
    run("nim 3", "1 3\n");
    assert_int_equal(home_count_files(GAMES_FOLDER), 2);
    assert_has(run("resume", "").out, "Heaps: 1 4 5\n");
    shell("echo 1 1 | XDG_DATA_HOME=\"$HOME/data\" \"$NIMSUM\" nim 4");
    assert_int_equal(home_count_files("data/nimsum/games"), 1);
}

TEST(a_file_from_elsewhere_is_only_read_and_one_of_ours_is_continued) {
    static const char record[] =
        "\xEF\xBB\xBFnimsum record 1\r\nrules: nim\r\nstart: 9 9\r\nmoves:\r\n";
    home_write("mail.txt", record);
    run("resume mail.txt", "1 1\n");
    assert_string_equal(home_read("mail.txt"), record);
    run(phrase("resume %s", home_only_game()), "1 2\n");
    assert_has(home_read(home_only_game()), "take 2 from heap 1\n");
}

TEST(a_damaged_record_is_reported_and_harms_nothing) {
    static const char damaged[] = "nimsum record 1\nrules: \033]0;x\a\n";
    run("nim 9 9", "1 1\n");
    shell("touch -t 200001010000 " GAMES_FOLDER "/*; mkfifo " GAMES_FOLDER "/pipe");
    home_write(GAMES_FOLDER "/bad\033.txt", damaged);
    Result result = run("resume", "1 1\n");
    assert_has(result.err, "bad\\x1B.txt: line 2: ");
    assert_has(result.out, "Heaps: 7 7\n");
    result = run("", "past\n");
    assert_has(result.out, "Cannot be opened");
    assert_lacks(result.out, "\033");
    assert_string_equal(home_read(GAMES_FOLDER "/bad\033.txt"), damaged);
    home_write("new.txt", "nimsum record 4\n");
    assert_refused(run("resume new.txt", ""), 2, "new.txt: line 1: format version 4 is newer");
    assert_refused(run("review /dev/zero", ""), 2, "too large");
    assert_refused(run("review absent.txt", ""), 1, "No such file");
}

TEST(newer_progress_is_never_overwritten) {
    home_write(DATA_FOLDER "/progress.txt", "nimsum progress 5\n");
    const Result result = run("practice --seed 1", "won\nc\n");
    assert_has(result.err, "progress.txt: line 1: format version 5 is newer");
    assert_has(result.out, "Drill 2");
    assert_string_equal(home_read(DATA_FOLDER "/progress.txt"), "nimsum progress 5\n");
}

static void assert_plays_on_unsaved(Result result) {
    assert_int_equal(count_in(result.out, "cannot save"), 1);
    assert_has(result.out, "Heaps: 6 6\n");
    assert_has(result.out, "status 0");
}

#define PLAY_WITH(setting, arguments)                                                              \
    "printf '1 1\\n1 1\\n1 1\\n' | { (" setting "; nimsum " arguments                              \
    "); echo status $?; } 2>&1 | cat"

/* A limit on file size fails a write just as a full disk does, and works for root too. */
TEST(the_game_goes_on_when_it_cannot_save) {
    assert_plays_on_unsaved(shell(PLAY_WITH("unset HOME", "nim 9 9")));
    assert_plays_on_unsaved(shell(PLAY_WITH("export XDG_DATA_HOME=/proc", "nim 9 9")));
    run("nim 9 9", "1 1\n");
    Text before = {0};
    text_set(&before, home_read(home_only_game()));
    assert_plays_on_unsaved(shell(PLAY_WITH("ulimit -f 0", "resume")));
    assert_string_equal(home_read(home_only_game()), before.data);
    text_finish(&before);
}

TEST(continue_is_found_behind_many_finished_games) {
    run("nim 9 8", "1 1\n");
    shell("touch -t 200001010000 " GAMES_FOLDER "/*");
    for (int i = 0; i < 350; i++) {
        home_write(phrase(GAMES_FOLDER "/%d.txt", i),
                   "nimsum record 1\nrules: nim\nstart: 1\nmoves:\n1 1\n");
    }
    assert_has(run("", "").out, "1. Continue: You vs Computer (perfect) · Nim 7 8\n");
    assert_has(run("", "past\n").out, "51. Older games: 301 more\n");
}

TEST(a_game_stops_at_the_limit_of_moves) {
    const Result result = shell("{ printf 'nimsum record 1\\nrules: nim\\nstart: "
                                "1000000\\nmoves:\\n'; yes '1 1' | head -n 100000; } >f;"
                                "printf '1 1\\nundo\\n' | nimsum resume f");
    assert_has(result.out, "limit of 100000 moves");
    assert_has(result.out, "Heaps: 900002\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(resume_brings_back_everything),
        HOME_TEST(each_game_has_its_own_file_once_it_has_a_move),
        HOME_TEST(a_file_from_elsewhere_is_only_read_and_one_of_ours_is_continued),
        HOME_TEST(a_damaged_record_is_reported_and_harms_nothing),
        HOME_TEST(newer_progress_is_never_overwritten),
        HOME_TEST(the_game_goes_on_when_it_cannot_save),
        HOME_TEST(continue_is_found_behind_many_finished_games),
        HOME_TEST(a_game_stops_at_the_limit_of_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
