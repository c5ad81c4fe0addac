/* Who is spoken to in which language. */
#include "support/check.h"
#include "support/home.h"
#include "support/keys.h"
#include "support/languages.h"
#include "support/shell.h"
#include "support/term.h"

static const char *const locales[] = {"es_ES", "zh_CN"};

/* All that the script prints with its output on a terminal. */
static const char *on_a_terminal(const char *script) {
    Term *term = term_start_script(
        200, 50, phrase("nimsum() { \"$NIMSUM\" \"$@\"; }; %s; echo THE END", script));
    term_expect(term, "THE END");
    char *printed = phrase_of(term->raw.data, term->raw.length);
    term_close(term);
    respell(printed, "\r\n", "\n");
    return printed;
}

static const char *piped(const char *script) {
    const Result result = shell(phrase("rm -rf .local; %s", script));
    return phrase("%d\n%s\n%s", result.status, result.out, result.err);
}

TEST(a_pipe_gets_english) {
    static const char script[] =
        "printf 'hint\\nhint\\nhint\\n9 9\\n1 1\\n' | nimsum nim 1 4 6 --opponent parrot --seed 1;"
        "printf 'help\\nlearn\\n1\\n3\\n' | nimsum --seed 1; nimsum solve nim 3 4 5; nimsum table "
        "kayles;"
        "nimsum report; nimsum resume missing.txt; echo 2 1 1 | nimsum judge nim";
    const char *english = piped(script);
    assert_has(english, "Hint 3 of 3: ");
    for (size_t i = 0; i < COUNT_OF(locales); i++) {
        languages_use(locales[i]);
        assert_string_equal(piped(script), english);
    }
}

TEST(json_and_csv_are_english_even_on_a_terminal) {
    need_command("report");
    static const char script[] =
        "nimsum solve chalkboard --ends 1 2 4 --json; nimsum table kayles --json;"
        "nimsum report --csv; echo 2 1 1 | nimsum judge chalkboard";
    run("learn 1", "3\n");
    const char *english = on_a_terminal(script);
    assert_has(english, "(no name),lesson,backward");
    languages_use("es_ES");
    assert_string_equal(on_a_terminal(script), english);
}

TEST(files_are_the_same_in_every_language) {
    static const char script[] =
        "rm -rf .local; printf '3\\nc\\n1\\n' | nimsum learn 1; echo 3 | nimsum rivals hare --seed "
        "1;"
        "echo left 2 | nimsum chalkboard --ends 1 2 4 8 16 --opponent easy --seed 1;"
        "printf 'free play\\nopponent easy\\nback\\n' | nimsum";
    static const char files[] = "cd " DATA_FOLDER "; cat *.txt; cat games/* | sort";
    on_a_terminal(script);
    const char *english = phrase("%s", shell(files).out);
    assert_has(english, "seat 2: Hare");
    for (size_t i = 0; i < COUNT_OF(locales); i++) {
        languages_use(locales[i]);
        on_a_terminal(script);
        assert_string_equal(shell(files).out, english);
    }
}

TEST(on_a_terminal_the_stated_lines_are_translated_too) {
    home_write("last.txt",
               "nimsum record 3\nrules: nim\nopponent: parrot\nchallenge: best of three\n"
               "score: 1 1\nstart: 2\nmoves:\n");
    languages_use("zh_CN");
    const char *printed =
        on_a_terminal("printf 'h\\nh\\nh\\n3 6\\n' | nimsum nim 1 4 6; nimsum review </dev/null;"
                      "printf '1\\n1\\n' | nimsum nim 1 --opponent human --rounds 1; echo 2 | "
                      "nimsum resume last.txt");
    static const char *const english[] = {"Heaps", "Hint",    "take",  "mistake", "Winner",
                                          "You",   "to move", "Match", "Rules",   "Challenge"};
    for (size_t i = 0; i < COUNT_OF(english); i++) {
        assert_lacks(printed, english[i]);
    }
    assert_has(printed, "\n胜者：");
}

TEST(commands_and_answers_may_be_in_either_language) {
    static const char *const spellings[][3] = {
        {"lost", "Perdedora", "perdedora"},
        {"hint", "pista", "PISTA"},
        {"take 1 from heap 1", "quitar 1 del montón 1", "quitar 1 del monton 1"}};
    home_write("t.txt",
               "nimsum lesson 2\ntitle: T\nstep: verdict\nboard: 2 2\nsay: a\nthen: SOLVED\n"
               "step: move\nboard: 3 2\nsay: b\ntip: TIPPED\nthen: MOVED\n");
    languages_use("es_ES");
    for (int side = 0; side < 3; side++) {
        const char *printed =
            on_a_terminal(phrase("printf '%s\\nc\\n%s\\n%s\\n' | nimsum learn t.txt",
                                 spellings[0][side], spellings[1][side], spellings[2][side]));
        assert_has(printed, "SOLVED");
        assert_has(printed, "TIPPED");
        assert_has(printed, "MOVED");
    }
    assert_has(on_a_terminal("printf 'juego libre\\nmisere\\nempezar\\n' | nimsum"), "Montones: ");
    languages_use("zh_CN");
    assert_has(on_a_terminal("echo 必败 | nimsum learn t.txt"), "SOLVED");
}

TEST(entries_answer_to_their_english_names) {
    languages_use("zh_CN");
    assert_has(on_a_terminal("printf 'rivals\\nback\\nparrot\\n' | nimsum"), "鹦鹉说");
    assert_has(on_a_terminal("nimsum rivals 鹦鹉 </dev/null"), "鹦鹉说");
    assert_has(on_a_terminal("nimsum nim --opponent 鹦鹉 </dev/null"), "鹦鹉说");
    assert_has(on_a_terminal("printf 'learn\\nhidden pairs\\n' | nimsum"), "各堆：1 2 3\n");
    assert_has(
        on_a_terminal(
            "printf 'free play\\ngame take set\\nwho let me\\nnumbers 9 7\\nstart\\n' | nimsum"),
        "各堆：9 7\n");
    assert_has(home_read(DATA_FOLDER "/setup.txt"), "game: take-set\n");
    assert_has(home_read(DATA_FOLDER "/setup.txt"), "first: choose\n");
}

TEST(help_and_worksheets_are_translated_wherever_they_go) {
    need_command("report");
    languages_use("es_ES");
    assert_has(run("--help", "").out, "Opciones:");
    assert_has(run("worksheet --seed 1", "").out, "<html lang=\"es\">");
    assert_has(run("worksheet --seed 1", "").out, "Montón 1");
}

TEST(outside_a_utf8_locale_all_is_english) {
    const char *english = piped("LC_ALL=C nimsum --help; LC_ALL=C nimsum nim --bogus");
    languages_use("zh_CN");
    assert_string_equal(piped("export LC_CTYPE=C; nimsum --help; nimsum nim --bogus"), english);
    assert_string_equal(piped("export LANG=zh_CN.GBK; nimsum --help; nimsum nim --bogus"), english);
    Term *term = term_start_script(80, 24, "LC_CTYPE=C exec \"$NIMSUM\"");
    term_expect(term, "Two players");
    term_quit(term);
}

TEST(a_missing_translation_falls_back_to_english) {
    home_write("part.po", "msgid \"Two players\"\nmsgstr \"Rapide\"\n");
    assert_int_equal(shell("mkdir -p assets/po/fr/LC_MESSAGES && ln -s \"$NIMSUM\" nimsum &&"
                           "msgfmt -o assets/po/fr/LC_MESSAGES/nimsum.mo part.po")
                         .status,
                     0);
    languages_use("fr_FR");
    Term *term = term_start_script(80, 24, "exec ./nimsum");
    term_expect(term, "Rapide");
    term_expect(term, "Free play");
    term_quit(term);
}

/* Plays the hints' moves, and goes on from each result, until the stored progress has this. */
static void follow_hints(Term *term, const char *until) {
    for (int turn = 0;
         shell(phrase("grep -qsx '%s' " DATA_FOLDER "/progress.txt", until)).status != 0; turn++) {
        assert_true(turn < 100);
        keys_press(term, "h h h Enter");
    }
}

TEST(a_newcomer_beats_the_parrot_and_meets_no_english) {
    languages_use("zh_CN");
    Term *term = term_start(80, 24, "--no-animation --seed 1");
    term_expect(term, "q ");
    keys_press(term, "Enter");
    follow_hints(term, "star: parrot won");
    languages_assert_no_english(term->raw.data, "nimsum Esc Tab");
    term_quit(term);
}

TEST(full_width_keys_work_on_the_screen_and_stay_wide_in_a_name) {
    Term *term = term_start(80, 24, "nim 3 5 --opponent human --no-animation");
    term_expect(term, "q ");
    term_press(term, "ｈ", "Hint 1");
    term_press(term, "２\r", "took 2");
    term_press(term, "？", "Help");
    term_close(term);
    term = term_start(80, 24, "");
    term_expect(term, "q ");
    keys_press(term, "p");
    term_press(term, "Ｂ２", "Ｂ２");
    term_close(term);
}

TEST(errors_follow_standard_errors_terminal) {
    static const char *const commands[] = {"nim --bogus",
                                           "judge nim missing",
                                           "solve nim x --json",
                                           "table chalkboard",
                                           "resume missing",
                                           "nim 0",
                                           "learn missing",
                                           "worksheet missing",
                                           "report missing --csv",
                                           "solve nim 1 >/dev/full",
                                           "--plain --player new",
                                           "--plain --player damaged",
                                           "--plain --player unlisted"};
    home_write(DATA_FOLDER "/players/damaged/progress.txt", "rubbish\n");
    home_write(DATA_FOLDER "/players/unlisted/games", "");
    const char *english[COUNT_OF(commands)];
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        english[i] = phrase("%s", shell(PARAGRAPH("nimsum", commands[i])).err);
        assert_has(english[i], "nimsum: ");
    }
    languages_use("zh_CN");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        on_a_terminal(phrase("nimsum %s </dev/null 2>errors", commands[i]));
        assert_string_equal(home_read("errors"), english[i]);
        const char *shown = on_a_terminal(phrase("{ nimsum %s </dev/null; } >out", commands[i]));
        assert_has(shown, "nimsum: ");
        assert_lacks(shown, english[i]);
        assert_null(
            strpbrk(home_read("out"), "\xE4\xE5\xE6\xE7\xE8\xE9")); /* which begin Chinese */
    }
}

TEST(the_first_language_in_the_list_that_nimsum_has_is_spoken) {
    static const char *const cases[][2] = {
        {"en_US:en:es", "Options:"}, {"fr:en_GB.UTF-8:es", "Options:"},
        {"es:en", "Opciones:"},      {"enm:es", "Opciones:"},
        {"zh_SG", "选项"},           {"zh_TW:en:zh_CN", "Options:"}};
    languages_use("es_ES");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_has(shell(phrase("LANGUAGE=%s \"$NIMSUM\" --help", cases[i][0])).out, cases[i][1]);
    }
    languages_use("zh_SG");
    assert_has(run("--help", "").out, "选项");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_pipe_gets_english),
        HOME_TEST(json_and_csv_are_english_even_on_a_terminal),
        HOME_TEST(files_are_the_same_in_every_language),
        HOME_TEST(on_a_terminal_the_stated_lines_are_translated_too),
        HOME_TEST(commands_and_answers_may_be_in_either_language),
        HOME_TEST(entries_answer_to_their_english_names),
        HOME_TEST(help_and_worksheets_are_translated_wherever_they_go),
        HOME_TEST(outside_a_utf8_locale_all_is_english),
        HOME_TEST(a_missing_translation_falls_back_to_english),
        HOME_TEST(a_newcomer_beats_the_parrot_and_meets_no_english),
        HOME_TEST(full_width_keys_work_on_the_screen_and_stay_wide_in_a_name),
        HOME_TEST(errors_follow_standard_errors_terminal),
        HOME_TEST(the_first_language_in_the_list_that_nimsum_has_is_spoken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
