/* Data folders as real builds of each release wrote them, under random keys. Beside each,
 * boards.txt has the board at which that build resumed each game. Never change one. */
#include "support/check.h"
#include "support/home.h"
#include "support/shell.h"

static const char *const releases[] = {"1.0.0", "1.1.0", "1.2.0", "2.0.0"};

/* `old` stays as it was stored. */
static void install(const char *release) {
    const Result result = shell(
        phrase("rm -rf old .local && mkdir -p .local/share && cp -R "
               "\"$NIMSUM_SOURCE\"/tests/data/folders/%s old && cp -R old/nimsum .local/share",
               release));
    assert_int_equal(result.status, 0);
}

TEST(every_game_opens_at_the_board_that_its_release_showed) {
    need_command("daily");
    for (size_t i = 0; i < COUNT_OF(releases); i++) {
        install(releases[i]);
        const Result result =
            shell("for game in " GAMES_FOLDER "/*.txt; do nimsum resume $game </dev/null | "
                  "grep -E '^(Heaps|Board|Rows|Stairs|Coins|Heads):' | sed -n 1p; done");
        assert_string_equal(result.err, "");
        assert_string_equal(result.out, home_read("old/boards.txt"));
    }
}

TEST(free_play_opens_as_it_was_left) {
    for (size_t i = 0; i < COUNT_OF(releases); i++) {
        install(releases[i]);
        const Result result = run("", "free play\nstart\n");
        assert_string_equal(result.err, "");
        assert_has(result.out, "last stone loses · take 1 to 4 · Zoë vs Computer (perfect)\n");
        assert_has(result.out, "Zoë starts.\nHeaps: 7 8 9\n");
    }
}

/* A line may grow, as a day does with its riddles. */
static const char *lines_lost_by_a_save(const char *folder, const char *options) {
    assert_string_equal(run(phrase("learn stairs %s", options), "hint\n").err, "");
    const char *saved = phrase(DATA_FOLDER "/%s/progress.txt", folder);
    assert_has(home_read(saved), "marks for: stairs\n");
    return shell(phrase("sed 1d old/nimsum/%s/progress.txt | while read -r line; do "
                        "grep -qF \"$line\" %s || echo \"$line\"; done",
                        folder, saved))
        .out;
}

TEST(a_save_keeps_every_line_of_progress) {
    for (size_t i = 0; i < COUNT_OF(releases); i++) {
        install(releases[i]);
        assert_string_equal(lines_lost_by_a_save(".", ""), "");
        if (i > 0) { /* the first had no players */
            assert_string_equal(lines_lost_by_a_save("players/ann", "--player Ann"), "");
        }
    }
}

TEST(a_file_that_was_handed_in_keeps_its_marks) {
    need_command("report");
    install("2.0.0");
    assert_has(run("report old/nimsum-Ann.txt --csv", "").out,
               "Ann,homework,Take-away games,no,0,14,1,2027-01-04");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(every_game_opens_at_the_board_that_its_release_showed),
        HOME_TEST(free_play_opens_as_it_was_left),
        HOME_TEST(a_save_keeps_every_line_of_progress),
        HOME_TEST(a_file_that_was_handed_in_keeps_its_marks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
