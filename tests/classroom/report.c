/* `nimsum report`: whose folders it reads, and its CSV as a library that knows nothing of it reads
 * that. */
#include <stdlib.h>

#include "base/text.h"
#include "support/check.h"
#include "support/home.h"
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
        {"=1+1", "'=1+1"},    {"+1", "'+1"},      {"-1", "'-1"},
        {"@x", "'@x"},        {"＝1", "'＝1"},    {"=1,\"2\"", "'=1,\"2\""},
        {"1, 2;3", "1, 2;3"}, {"\"1\"", "\"1\""}, {"%1", "%1"},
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
    assert_players("in", "Ann|Ben|Cy|Di|Ed|Flo|Gus Jr");
    assert_players("in/*", "Ann|Ben|Cy|Di|Ed|Flo|Gus Jr");
    assert_string_equal(home_read("errors"), "");
    assert_players("in/Ben/nimsum/ in/Ben ./in/Ben/ in/Cy/.local/share/nimsum", "Ben|Cy");
    assert_has(shell("cd in/Ann; nimsum report .").out, "\n  Ann ");
    assert_string_equal(shell(survey).out, before);
}

TEST(nothing_becomes_a_formula_where_fields_are_split_at_semicolons) {
    static const char *const texts[] = {"Week 1;=6*7", "1; =2", "1;\"=2\"",
                                        "1;;-2;@3",    "1;＋2", "=1;=2"};
    home_write("split.py", "import csv, unicodedata\nfor row in csv.reader(open('out.csv', "
                           "encoding='utf-8-sig'), delimiter=';'):\n"
                           "  for cell in row: assert unicodedata.normalize('NFKC', cell).strip(' "
                           "\"')[:1] not in list('=+-@'), cell\n");
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        home_write("l", phrase("nimsum lesson 2\ntitle: %s\nstep: text\nsay: a\n", texts[i]));
        home_write("name", texts[i]);
        shell("rm -rf .local; nimsum learn l --player=\"$(cat name)\" </dev/null");
        assert_string_equal(read_csv("", "rows[0]['item'].replace(\"'\", '')"), texts[i]);
        assert_string_equal(shell("python3 split.py").err, "");
    }
}

#define ANSWER(name, right, date)                                                                  \
    "nimsum progress 4\nplayer: " name "\nmarks for: questions 2 / 1 / T\nmarks: " right           \
    " 1 0 / " date " / 1 done / move / nim / 1\n"
#define SECOND "marks: 1 1 0 / 2026-03-09 / 2 done / move / nim / 2\nlesson: questions 2 / 1 / T\n"

static const char *homework_in(const char *arguments) {
    return read_csv(arguments, "'|'.join(' '.join(list(row.values())[i] for i in (0, 3, 4, 5)) "
                               "for row in rows if row['kind'] == 'homework')");
}

TEST(one_name_is_one_pupil_and_copies_count_once) {
    home_write("a/players/ann/progress.txt",
               DONE "skill: sum 3\nmarks for: skill sum\nmarks: 3 4 0 / -\n");
    home_write("b/players/ann/progress.txt",
               DONE "star: hare won\nmarks for: skill sum\nmarks: 5 6 0 / -\n");
    assert_string_equal(homework_in("b a a"), "Ann yes 1 2");
    assert_has(home_read("out.csv"), "Ann,skill,sum,no,5,6,");
    assert_has(home_read("out.csv"), "Ann,rival,hare,yes,");
    home_write("c/1.txt", ANSWER("MCDONALD", "1", "2026-03-02"));
    home_write("c/2.txt",
               "nimsum progress 4\nplayer: McDonald\nmarks for: questions 2 / 1 / t\n" SECOND);
    home_write("c/3.txt", ANSWER("ΝΊΚΟΣ", "1", "2026-03-02"));
    home_write("c/4.txt", ANSWER("Νίκος", "1", "2026-03-03"));
    home_write("c/7.txt", ANSWER("IŞIK", "1", "2026-03-02"));
    home_write("c/8.txt", ANSWER("Işık", "1", "2026-03-02"));
    home_write("c/5.txt", ANSWER("Mary-Jo O'Neil", "1", "2026-03-02"));
    home_write("c/6.txt", ANSWER("Mary Jo O’Neil", "1", "2026-03-02"));
    assert_string_equal(homework_in("c"),
                        "Işık no 1 2|Mary-Jo O'Neil no 1 2|McDonald yes 2 2|Νίκος no 1 2");
    assert_string_equal(home_read("errors"), "");
}

TEST(of_two_answers_the_earlier_stands_or_on_one_day_the_lower_and_the_report_says_so) {
    static const char *const cases[][3] = {
        {ANSWER("Ann", "1", "2026-03-02"), ANSWER("Ann", "0", "2026-03-03") SECOND, "Ann yes 2 2"},
        {ANSWER("Ann", "0", "2026-03-02"), ANSWER("Ann", "1", "2026-03-03") SECOND, "Ann yes 1 2"},
        {ANSWER("Ann", "1", "2026-03-02"), ANSWER("Ann", "0", "2026-03-02") SECOND, "Ann yes 1 2"},
    };
    static const char said[] = "Ann has two different answers in \"T\", at step 1. ";
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        home_write("a", cases[i][0]);
        home_write("b", cases[i][1]);
        assert_string_equal(homework_in("a b"), cases[i][2]);
        assert_string_equal(homework_in("b a b"), cases[i][2]);
        assert_has(home_read("errors"), said);
        assert_has(run("report a b --player ann", "").out, said);
        const Result result = run("report a b", "");
        assert_has(result.out, said);
        assert_int_equal(result.status, 0);
    }
}

TEST(files_are_found_anywhere_in_a_download_and_junk_is_passed_over) {
    home_write("in/Ann Lee_17_assignsubmission_file_/nimsum-Ann.txt", ANSWER("Ann", "1", "-"));
    home_write("in/week 2/smithben_LATE_4_nimsum-Ben-1.txt", ANSWER("Ben", "0", "-"));
    home_write("in/my homework", ANSWER("Cy", "1", "-"));
    home_write("in/__MACOSX/nimsum-Ann.txt", "rubbish");
    home_write("in/week 2/._nimsum-Ben.txt", "rubbish");
    home_write("in/week 2/index.html", "<p>\xFF");
    home_write("in/homework.txt", "nimsum lesson 2\n");
    shell("cd in; ln -s .. 'week 2/up'; ln -s absent broken; mkfifo pipe; mkdir empty; "
          "sed 's/Cy/Di/; s/$/\\r/' my* | iconv -t UTF-16 >DI.TXT");
    assert_string_equal(homework_in("in"), "Ann no 1 2|Ben no 0 2|Cy no 1 2|Di no 1 2");
    assert_string_equal(home_read("errors"), "");
    assert_int_equal(run("report in/A* in/__MACOSX/", "").status, 0);
    shell(
        "cd in; python3 -m zipfile -c other.zip w*/index.html; python3 -m zipfile -c work.ZIP A*");
    assert_string_equal(
        run("report in", "").err,
        "nimsum: in/work.ZIP: a zip file is not opened; unzip it, if you have not done so\n");
    assert_int_equal(run("report in", "").status, 0);
    home_write("in/gus.txt", "Hello!\n> player: Gus\n> marks: 1 1 0 / -\n");
    home_write("in/nimsum-Hal.docx", "PK");
    home_write("in/nimsum-Ed.txt", "");
    home_write("in/renamed", ANSWER("Flo", "7", "-"));
    const Result result = run("report in", "");
    assert_has(result.err, "in/nimsum-Ed.txt: line 1: ");
    assert_has(result.err, "in/gus.txt: line 1: ");
    assert_has(result.err, "in/nimsum-Hal.docx: this is not a file that");
    assert_has(result.err, "in/renamed: line 4: ");
    assert_lacks(result.out, "Flo");
    assert_int_equal(result.status, 1);
}

TEST(renaming_a_players_folder_mends_their_name) {
    home_write(PLAYERS "mcdonald/progress.txt", ANSWER("McDnald", "1", "-"));
    assert_players("", "Mcdonald");
    assert_has(run("--player mcdonald", "").out, "Mcdonald is playing");
}

TEST(names_sort_as_the_locale_does) {
    shell("mkdir -p " PLAYERS " locales; cd " PLAYERS "; mkdir zoe åsa émile fay");
    home_write(PLAYERS "de%20souza/progress.txt", "nimsum progress 4\nplayer: de Souza\n");
    assert_players("", "de Souza|Fay|Zoe|Åsa|Émile");
    assert_int_equal(shell("localedef -i sv_SE -f UTF-8 locales/sv_SE.UTF-8").status, 0);
    assert_string_equal(shell("LOCPATH=$PWD/locales LANG=sv_SE.UTF-8 \"$NIMSUM\" report --csv | "
                              "sed 1d | cut -d, -f1 | uniq")
                            .out,
                        "de Souza\nÉmile\nFay\nZoe\nÅsa\n");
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

TEST(line_mode_lines_up_names_by_their_width) {
    shell("mkdir -p " DATA_FOLDER "/players; cd " DATA_FOLDER "/players; mkdir ann zoë 小明");
    const char *page = shell("LANG=C \"$NIMSUM\" report").out;
    assert_has(page, "  Ann            0 ");
    assert_has(page, "  Zoë            0 ");
    assert_has(page, "  小明           0 ");
    shell("mkdir " DATA_FOLDER "/players/featherstonehaugh");
    page = run("report", "").out;
    assert_has(page, "  Featherstonehaugh 0 ");
    assert_has(page, "  Zoë               0 ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(the_csv_has_its_mark_its_columns_and_its_line_ends_in_any_locale),
        HOME_TEST(a_name_or_title_stays_text),
        HOME_TEST(a_folder_may_be_handed_in_in_any_usual_shape_and_is_not_changed),
        HOME_TEST(nothing_becomes_a_formula_where_fields_are_split_at_semicolons),
        HOME_TEST(one_name_is_one_pupil_and_copies_count_once),
        HOME_TEST(of_two_answers_the_earlier_stands_or_on_one_day_the_lower_and_the_report_says_so),
        HOME_TEST(files_are_found_anywhere_in_a_download_and_junk_is_passed_over),
        HOME_TEST(renaming_a_players_folder_mends_their_name),
        HOME_TEST(names_sort_as_the_locale_does),
        HOME_TEST(what_cannot_be_read_is_named_and_the_others_are_reported),
        HOME_TEST(a_large_school_loses_nobody_even_if_each_pupil_has_their_own_title),
        HOME_TEST(line_mode_lines_up_names_by_their_width),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
