/* `nimsum report`: whose folders it reads, and its CSV as a library that knows nothing of it reads
 * that. */
#include <stdlib.h>

#include "base/phrase.h"
#include "support/check.h"
#include "support/keys.h"
#include "support/shell.h"

#define DONE                                                                                       \
    "nimsum progress 3\nlesson: homework Twins\nmarks for: homework Twins\nmarks: 1 2 0 / "        \
    "2026-12-31 / 1 done / move / nim /\n"
#define PLAYERS DATA_FOLDER "/players/"

/* Prints a Python expression over `rows`. */
static const char *read_csv(const char *arguments, const char *expression) {
    home_write(
        "read.py",
        phrase("import csv\nrows = list(csv.DictReader(open('out.csv', encoding='utf-8-sig', "
               "newline=''), strict=True))\n"
               "assert all(None not in row and None not in row.values() for row in rows)\n"
               "players = list(dict.fromkeys(row['player'] for row in rows))\nprint(%s, end='')\n",
               expression));
    const Result result =
        shell(phrase("nimsum report --csv %s >out.csv 2>errors; python3 read.py", arguments));
    assert_string_equal(result.err, "");
    return result.out;
}

static void assert_players(const char *arguments, const char *names) {
    assert_string_equal(read_csv(arguments, "'|'.join(players)"), names);
}

TEST(the_csv_has_its_mark_its_columns_and_its_line_ends_in_any_locale) {
    home_write(PLAYERS "zoë/progress.txt", DONE);
    home_write(PLAYERS "ben/setup.txt", "");
    const char *out = shell("LC_ALL=C nimsum report --csv").out;
    static const char start[] =
        "\xEF\xBB\xBFplayer,kind,item,done,right,asked,hints,date\r\nBen,homework,Twins,no,,,,\r\n";
    assert_memory_equal(out, start, strlen(start));
    assert_has(out, "\r\nZoë,homework,Twins,yes,1,2,0,2026-12-31\r\n");
    assert_int_equal(count_in(out, "\n"), count_in(out, "\r\n"));
    assert_string_equal(read_csv("", "sorted({row['kind'] for row in rows})"),
                        "['homework', 'lesson', 'rival', 'skill']");
    assert_players("--player ZOË", "Zoë");
    assert_refused(run("report --csv --player cy", ""), 2, "no player called 'Cy'");
}

TEST(a_name_or_title_stays_text) {
    static const char *const cases[][2] = {
        {"=1+1", "'=1+1"},      {"+1", "'+1"},      {"-1", "'-1"},
        {"@x", "'@x"},          {"＝1", "'＝1"},    {"=1,\"2\"", "'=1,\"2\""},
        {"1, 2;=3", "1, 2;=3"}, {"\"1\"", "\"1\""}, {"%1", "%1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        home_write("l", phrase("nimsum lesson 2\ntitle: %s\nstep: text\nsay: a\n", cases[i][0]));
        home_write("name", cases[i][0]);
        shell("rm -rf .local; nimsum learn l --player=\"$(cat name)\" </dev/null");
        assert_string_equal(read_csv("", "rows[0]['player'], rows[0]['item']"),
                            PARAGRAPH(cases[i][1], cases[i][1]));
    }
    home_write("in/ \t=1\033[2J\xFF/progress.txt", DONE);
    assert_players("in/*", "\\x09=1\\x1B[2J\\xFF");
}

TEST(a_folder_may_be_handed_in_in_any_usual_shape_and_is_not_changed) {
    static const char *const files[] = {
        "Ann/progress.txt",
        "Ben/nimsum/progress.txt",
        "Cy/.local/share/nimsum/progress.txt",
        "lab/players/di/progress.txt",
        "lab/players/Ed/progress.txt",
        "lab/players/.DS_Store",
        "lab/players/notes.txt",
        "Flo/games/.after-1.txt",
        "gus%20jr/progress.txt",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        home_write(phrase("in/%s", files[i]), DONE);
    }
    const char *survey = "find . -path './in*' -printf '%p %s %T@ %C@\\n' | sort; ls -d .local";
    const char *before = phrase("%s", shell(survey).out);
    assert_players("in/*", "Ann|Ben|Cy|Di|Ed|Flo|Gus Jr");
    assert_string_equal(home_read("errors"), "");
    assert_players("in/Ben/nimsum/ in/Ben ./in/Ben/ in/Cy/.local/share/nimsum", "Ben|Cy");
    assert_has(shell("cd in/Ann; nimsum report .").out, "\n  Ann ");
    assert_string_equal(shell(survey).out, before);
}

TEST(namesakes_are_told_apart_by_their_folders) {
    home_write("a/players/ann/progress.txt", DONE);
    home_write("b/players/ann/progress.txt", DONE);
    home_write("b/players/ben/progress.txt", DONE);
    assert_players("b a", "Ann (a)|Ann (b)|Ben");
    assert_players("b a --player ann", "Ann (a)|Ann (b)");
}

TEST(what_cannot_be_read_is_named_and_the_others_are_reported) {
    home_write("in/ann/progress.txt", DONE);
    home_write("in/ben/progress.txt", DONE "marks: 3 2 0 / -\n");
    home_write("in/cy/progress.txt", "nimsum progress 99\n");
    home_write("in/di/essay.txt", "");
    home_write("in/flo/progress.txt", DONE);
    home_write("in/gus.zip", "");
    shell("mkdir in/ed; mkfifo in/ed/progress.txt");
    assert_players("in/* absent", "ann|flo");
    static const char *const faults[] = {"in/ben/progress.txt: line 5: ",
                                         "in/cy/progress.txt: line 1: ",
                                         "in/di: ",
                                         "in/ed/progress.txt: ",
                                         "in/gus.zip: ",
                                         "absent: "};
    const Result result = run("report in/* absent", "");
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        assert_has(result.err, phrase("nimsum: %s", faults[i]));
    }
    assert_int_equal(result.status, 1);
    assert_has(result.out, "finished by 2 of");
    assert_int_equal(run("report in/ann", "").status, 0);
}

TEST(a_large_school_loses_nobody_even_if_each_pupil_has_their_own_title) {
    enum { PUPILS = 300 };
    for (int i = 0; i < PUPILS; i++) {
        home_write(phrase(PLAYERS "p%d/progress.txt", i),
                   phrase("nimsum progress 3\nlesson: homework T%d\n", i));
    }
    assert_string_equal(
        read_csv("",
                 "len(players), sum(row['done'] == 'yes' for row in rows), len(rows) < 300 * 110"),
        "300 300 True");
    assert_int_equal(count_in(run("report", "").out, "\n  P"), PUPILS);
}

TEST(the_screen_shows_every_line_of_the_report) {
    home_write(PLAYERS "ann/progress.txt", DONE "star: hare won\nskill: sum 12\nlesson: copy\n");
    home_write(PLAYERS "ben/progress.txt", DONE);
    const char *report = phrase("%s", run("report", "").out);
    assert_has(squeezed(report), "Ann 1/2 1 1 3 1");
    Term *term = term_start(120, 70, "--no-animation");
    term_expect(term, "Quick game");
    keys_open_more(term, "Progress");
    while (*report != '\0') {
        const char *line = next_item(&report, "\n");
        line += strspn(line, " ");
        const char *tail = strchr("AB", *line) != NULL && strstr(line, "   ") != NULL
                               ? line + 3 + strspn(line + 3, " ")
                               : line;
        term_expect(term, phrase_of(tail, strlen(tail) - (tail[strlen(tail) - 1] == ':' ? 1 : 0)));
    }
    term_quit(term);
}

TEST(one_long_name_costs_the_screen_no_column) {
    home_write(PLAYERS "alexandra%20wolkenstein%20jones/progress.txt",
               DONE "lesson: homework B\nlesson: homework C\nlesson: homework D\n");
    Term *term = term_start(80, 60, "--no-animation");
    term_expect(term, "Quick game");
    keys_open_more(term, "Progress");
    term_expect(term, "lessons skills rivals");
    term_quit(term);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(the_csv_has_its_mark_its_columns_and_its_line_ends_in_any_locale),
        HOME_TEST(a_name_or_title_stays_text),
        HOME_TEST(a_folder_may_be_handed_in_in_any_usual_shape_and_is_not_changed),
        HOME_TEST(namesakes_are_told_apart_by_their_folders),
        HOME_TEST(what_cannot_be_read_is_named_and_the_others_are_reported),
        HOME_TEST(a_large_school_loses_nobody_even_if_each_pupil_has_their_own_title),
        HOME_TEST(the_screen_shows_every_line_of_the_report),
        HOME_TEST(one_long_name_costs_the_screen_no_column),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
