/* One pupil, one name: and what releases stored under two stays as it is. */
#include "store/players.h"

#include "support/shell.h"
#include "support/term.h"

#define PLAYERS DATA_FOLDER "/players"
#define GAME(start) "nimsum record 1\nrules: nim\nstart: " start "\nmoves:\n"

TEST(a_name_leads_to_one_player_in_any_case_and_any_locale) {
    static const char *const names[][2] = {
        {"Νίκος", "ΝΊΚΟΣ"}, {"IŞIK", "Işık"}, {"İpek", "ipek"}, {"Émile", "ÉMILE"}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        run(phrase("nim 9 9 --opponent human --player %s", names[i][0]), "1 2\n");
        const Result result =
            shell(phrase("echo 2 1 | LANG=C \"$NIMSUM\" resume --player %s", names[i][1]));
        assert_has(result.out, "Heaps: 7 8\n");
        assert_string_equal(result.err, "");
        assert_int_equal(home_count_files(PLAYERS), i + 1);
    }
    assert_has(run("--player ΝΊΚΟΣ", "").out, "Νίκος is playing");
    assert_has(run("", "player\nΝΊΚΟΣ\n").out, "Νίκος is playing");
    assert_has(run("", "player\n1 ΝΊΚΟΣ\n").out, "Νίκος is playing");
}

TEST(two_folders_that_a_release_made_stay_two_players) {
    home_write(PLAYERS "/işık/games/1.txt", GAME("4"));
    home_write(PLAYERS "/işik/games/1.txt", GAME("5"));
    assert_has(run("resume --player Işık", "").out, "Heaps: 4\n");
    assert_has(run("resume --player IŞIK", "").out, "Heaps: 5\n");
    assert_refused(run("resume --player ışık", ""), 2,
                   "'ışık' could be Işik or Işık, who are two players; type one of those");
    if (can_run("report")) {
        const char *page = run("report", "").out;
        assert_has(page, "  Işik ");
        assert_has(page, "  Işık ");
    }
}

TEST(two_seats_need_two_names_but_an_old_record_opens) {
    assert_refused(run("chalkboard --names Émile,émile", ""), 2, "both players are called");
    assert_refused(run("chalkboard --names Νίκος,ΝΊΚΟΣ", ""), 2, "both players are called");
    home_write(GAMES_FOLDER "/old.txt", "nimsum record 1\nrules: nim\nopponent: human\nseat 1: "
                                        "Émile\nseat 2: émile\nstart: 1\nmoves:\n");
    assert_has(run("resume", "1\n").out, "Winner: Émile\n");
}

TEST(a_new_player_is_announced_beside_the_others) {
    assert_string_equal(run("nim 5 --player Zoë", "1\n").err, "nimsum: Zoë is a new player.\n");
    assert_string_equal(run("nim 5 --player Zoe", "1\n").err,
                        "nimsum: Zoe is a new player. The other player here is Zoë.\n");
    assert_string_equal(run("nim 5 --player zoë", "").err, "");
    assert_string_equal(run("solve nim 5 --player Ann", "").err, "");
    assert_refused(run("resume --player Zeo", ""), 1,
                   "Zeo is a new player. The other players here are Zoe and Zoë.");
    assert_has(run("", "player\n1 Ann\n").err, "Ann is a new player. The other players here are ");
    shell("cd " PLAYERS "; seq 300 | xargs mkdir");
    assert_has(run("--player Ben", "").err, " and 263 more.\n");
    assert_string_equal(run("--player ZOË", "").err, "");
    Term *term = term_start(80, 24, "--player Ben");
    term_expect(term, "Ben is a new player.");
    term_quit(term);
}

TEST(an_accent_typed_either_way_leads_to_one_player) {
    run("nim 9 9 --opponent human --player Jose\u0301", "1 2\n");
    assert_has(run("resume --player JOS\u00C9", "").out, "Heaps: 7 9\n");
    assert_string_equal(shell("ls " PLAYERS).out, "jos\u00E9\n");
    home_write(PLAYERS "/zoe\u0308/games/1.txt", GAME("4"));
    assert_has(run("resume --player Zo\u00EB", "").out, "Heaps: 4\n");
    home_write(PLAYERS "/zo\u00EB/games/1.txt", GAME("5"));
    assert_has(run("resume --player Zo\u00EB", "").out, "Heaps: 5\n");
    assert_has(run("resume --player Zoe\u0308", "").out, "Heaps: 4\n");
    assert_refused(run("chalkboard --names Jos\u00E9,Jose\u0301", ""), 2,
                   "both players are called");
}

TEST(a_name_keeps_its_spelling_however_it_is_typed_later) {
    static const char *const names[][3] = {
        {"McDonald", "mcdonald", "McDonald"},
        {"McDonald", "MCDONALD", "McDonald"},
        {"McDonald", "Mcdonald", "McDonald"},
        {"mcdonald", "McDonald", "McDonald"},
        {"O'Neil", "o'neil", "O'Neil"},
        {"de Souza", "DE SOUZA", "de Souza"},
        {"O'Neil", "O’Neil", "O'Neil"},
        {"Mary-Jo", "Mary Jo", "Mary-Jo"},
        {"AJ", "aj", "AJ"},
        {"ANN", "Ann", "Ann"},
        {"Ann", "aNN", "Ann"},
        {"ann lee", "ann lee", "Ann Lee"},
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        shell("rm -rf .local");
        run(phrase("nim 9 --player \"%s\"", names[i][0]), "1\n");
        assert_has(run(phrase("--player \"%s\"", names[i][1]), "").out,
                   phrase("%s is playing", names[i][2]));
        if (can_run("report")) {
            assert_has(run("report", "").out, phrase("\n  %s ", names[i][2]));
        }
        assert_has(run("", "player\n").out, phrase(" 3. %s\n", names[i][2]));
        assert_has(run("--player Zed", "").err, phrase("here is %s.", names[i][2]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_name_leads_to_one_player_in_any_case_and_any_locale),
        HOME_TEST(two_folders_that_a_release_made_stay_two_players),
        HOME_TEST(two_seats_need_two_names_but_an_old_record_opens),
        HOME_TEST(a_new_player_is_announced_beside_the_others),
        HOME_TEST(an_accent_typed_either_way_leads_to_one_player),
        HOME_TEST(a_name_keeps_its_spelling_however_it_is_typed_later),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
