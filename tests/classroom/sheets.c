/* Worksheets: the key against the oracle, and the page as a browser would get it. */
#include "ai/analysis.h"
#include "base/assets.h"
#include "base/letters.h"
#include "base/text.h"
#include "coach/sentences.h"
#include "course/outline.h"
#include "course/quiz.h"
#include "games/moves.h"
#include "state/game.h"
#include "support/boards.h"
#include "support/check.h"
#include "support/claims.h"
#include "support/languages.h"
#include "support/oracle.h"
#include "support/shell.h"
#include "support/term.h"
#include "tools/classroom/sheet.h"

enum { SEEDS = 5, LISTED_MOVES = 8 };

static void check_moves(const Position *board, const char *answer) {
    Move moves[ORACLE_MOST_MOVES];
    const char *list = phrase("%s,", phrase_of(answer, strlen(answer) - 1));
    for (size_t i = oracle_moves(board, false, moves); i-- > 0;) {
        const bool is_listed = strstr(list, phrase(" %s,", say_order(board, moves[i]))) != NULL;
        if (is_listed != oracle_move_wins(board, moves[i]) &&
            (is_listed || oracle_count_wins(board) <= LISTED_MOVES)) {
            FAIL("on %s, '%s' is wrong about: %s", say_board(board), answer,
                 say_order(board, moves[i]));
        }
    }
}

static uint64_t add_up_numbers(const char *text) {
    uint64_t total = 0;
    while (*(text += strcspn(text, "0123456789")) != '\0') {
        total += strtoull(text, (char **)&text, 10);
    }
    return total;
}

static void check_number(const Problem *problem, const char *answer) {
    const Position *board = &problem->task.position;
    const size_t covered = problem_covered(problem);
    if (problem->task.kind == TASK_HEAP) {
        Move moves[ORACLE_MOST_MOVES];
        const size_t count = oracle_moves(board, true, moves);
        uint64_t heaps = 0;
        for (size_t i = 0; i < count; i++) {
            heaps += moves[i].place + 1;
        }
        assert_int_equal(add_up_numbers(answer), heaps);
    } else if (covered != NO_INDEX) {
        assert_true(oracle_move_wins(
            board, move_taking(covered, board->piles[covered] - add_up_numbers(answer))));
    } else {
        assert_int_equal(add_up_numbers(answer), oracle_nim_sum(board));
    }
}

/* The oracle finds an XOR by search, which on six large numbers takes minutes. */
static void check_reason(const Position *board, const char *reason) {
    const Analysis analysis = analyse(board);
    if (board->count <= 4 || position_largest(board) <= 7) {
        claims_check_move(reason, board, analysis.won ? hint_move(&analysis) : NO_MOVE);
    }
}

static void check_solution(const Problem *problem) {
    const Position *board = &problem->task.position;
    const TaskKind kind = problem->task.kind;
    const Solution solution = problem_solve(problem);
    assert_string_not_equal(solution.reason, "");
    assert_lacks(solution.reason, "computer");
    if (quiz_of(kind) != NULL) {
        check_number(problem, solution.answer);
        return;
    }
    check_reason(board, solution.reason);
    if (!oracle_mover_wins(board)) {
        assert_has(solution.answer, kind == TASK_VERDICT  ? "Lost."
                                    : kind == TASK_PLAY   ? "Go second."
                                    : kind == TASK_DECIDE ? "None."
                                                          : "Every move loses.");
    } else if (kind == TASK_VERDICT) {
        assert_string_equal(solution.answer, "Won.");
    } else {
        check_moves(board, solution.answer);
    }
}

static void check_sheet(Sheet *sheet) {
    assert_true(sheet->count > 0);
    for (size_t i = 0; i < sheet->count; i++) {
        check_solution(&sheet->problems[i]);
    }
    sheet_finish(sheet);
}

TEST(every_key_is_the_oracles) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        for (Skill skill = 0; skill <= SKILL_COUNT; skill++) {
            Sheet sheet = {.seed = seed};
            sheet_of_skill(&sheet, skill);
            check_sheet(&sheet);
        }
        for (size_t i = 0; i < asset_lesson_count; i++) {
            Sheet sheet = {.seed = seed};
            Lesson lesson;
            assert_true(lesson_load(&lesson, i, NULL));
            sheet_of_lesson(&sheet, &lesson);
            lesson_finish(&lesson);
            check_sheet(&sheet);
        }
    }
}

TEST(three_dealt_verdicts_are_never_all_alike) {
    home_write("l", "nimsum lesson 2\ntitle: T\nrules: nim, max-take 3\nstep: verdict\nheaps: "
                    "1\nlargest: 30\ntimes: 3\nsay: a\nthen: b\n");
    for (int seed = 0; seed < 20; seed++) {
        assert_between(count_in(run(phrase("worksheet l --seed %d", seed), "").out, ">Won.<"), 1,
                       2);
    }
}

TEST(a_lessons_problems_have_the_numbers_of_its_steps) {
    const char *numbers =
        shell("nimsum worksheet \"$NIMSUM_SOURCE\"/assets/examples/take-away.txt | "
              "sed -n '1,/class=\"key\"/s/^<b class=\"number\">\\(.*\\)<.*/\\1/p' | xargs")
            .out;
    assert_string_equal(numbers, "1 2 3 4 5 6 7a 7b 7c 8 9 10a 10b 10c 11 12 13 14\n");
}

TEST(a_printed_seed_makes_the_same_sheet_in_any_locale) {
    const Result result = shell("nimsum worksheet misere >a; seed=$(sed -n 's/.*\"seed\">Seed "
                                "\\([0-9]*\\)<.*/\\1/p' a | uniq)\n"
                                "LC_ALL=C nimsum worksheet misere --seed \"$seed\" | cmp - a &&\n"
                                "nimsum worksheet misere --seed $((seed + 1)) | grep '<svg' >b && "
                                "! grep '<svg' a | cmp -s - b");
    assert_int_equal(result.status, 0);
    assert_has(home_read("a"), "Misère");
    assert_int_equal(count_in(home_read("a"), "class=\"problem\""), 10);
    assert_has(run("worksheet 8", "").out, "mee-zair");
}

/* The stones and pins of each picture are counted against its label. */
static const char check_page[] =
    "import sys\nfrom html.parser import HTMLParser\n"
    "TAGS = 'html head meta title style body header h1 p div span main section b pre svg text "
    "circle rect path'\n"
    "class Page(HTMLParser):\n"
    "    open, label, stones, words = [], '', 0, ''\n"
    "    def handle_starttag(self, tag, pairs):\n"
    "        given = dict(pairs)\n"
    "        assert tag in TAGS.split() and not any(k.startswith('on') or k in ('src', 'href') for "
    "k in given), tag\n"
    "        self.open += [tag] * (tag != 'meta')\n"
    "        if tag == 'svg': self.label, self.stones = given['aria-label'].split(), 0\n"
    "        self.squares = 0 if tag == 'svg' else getattr(self, 'squares', 0) + (tag == 'rect')\n"
    "        self.stones += tag == 'circle' or given.get('class') == 'pin'\n"
    "    def handle_endtag(self, tag):\n"
    "        assert self.open.pop() == tag\n"
    "        if tag == 'svg' and self.label[0] != 'Board:' and self.label[1:]:\n"
    "            piles = [int(word) for word in self.label if word.isdigit()]\n"
    "            drawn = ((len(piles), max(piles)) if self.label[0] in ('Coins:', 'Heads:')\n"
    "                     else (piles[0], 0) if 'most:' in self.label\n"
    "                     else (1, (piles[0] + 1) * (piles[1] + 1)) if self.squares\n"
    "                     else (sum(piles), 0))\n"
    "            assert (self.stones, self.squares) == drawn, self.label\n"
    "    def handle_data(self, text):\n"
    "        assert self.open[-1:] != ['style'] or not ('url(' in text or '@import' in text)\n"
    "        Page.words += text\n"
    "for name in sys.argv[1:]:\n"
    "    Page().feed(open(name, encoding='utf-8').read())\n"
    "    assert not Page.open\n"
    "print(Page.words)\n";

static const char *read_pages(const char *script) {
    home_write("check.py", check_page);
    const Result result = shell(phrase("set -e; %s; python3 check.py *.html", script));
    assert_string_equal(result.err, "");
    return result.out;
}

TEST(every_page_is_well_formed_and_draws_each_stone) {
    const RulesList list = rules_to_test();
    for (size_t i = 0; i < list.count; i++) {
        if (rules_look(&list.rules[i])->style == BOARD_SLATE && list.rules[i].game->lamps == NULL) {
            continue; /* it has heaps, but no stones to count */
        }
        home_write(phrase("%zu.txt", i),
                   phrase("nimsum lesson 2\ntitle: T\nrules: %s\nstep: decide\nboard: %s\nshow: "
                          "groups\nsay: a\nthen: b\nstep: exam\nsay: a\nthen: b\n",
                          rule_text_of(&list.rules[i]), numbers_for(&list.rules[i], "1 2 4 37")));
    }
    assert_has(read_pages("for of in *.txt $(nimsum --complete worksheet '' | cut -f 1 | grep -v "
                          ":); do nimsum worksheet $of >$of.html; done"),
               "Answer key: Hidden pairs");
}

TEST(text_from_a_file_stays_text) {
#define HOSTILE "</style></title><script>alert(\"&amp;%s\")</script><img src=x onerror='y'>"
    home_write("l", "nimsum lesson 2\ntitle: " HOSTILE "\nstep: move\nboard: 1\nsay: " HOSTILE
                    "\nthen: " HOSTILE "\n");
    assert_int_equal(count_in(read_pages("nimsum worksheet l >l.html"), HOSTILE), 5);
}

TEST(a_terminal_gets_advice_and_no_page) {
    Term *term = term_start(200, 24, "worksheet");
    term_expect(term, "> sheet.html");
    assert_int_not_equal(term_wait(term), 0);
    assert_lacks(text_str(&term->raw), "<html");
    term_close(term);
    assert_refused(run("worksheet absent", ""), 2, "For a skill, use split");
}

TEST(a_piles_name_keeps_clear_of_its_size_in_every_language) {
    enum { LETTER = 7, DIGIT = 9, SPACE = 4 }; /* in pixels, in the widest usual font */
    static const char *const locales[] = {"C", "es_ES", "zh_CN"};
    home_write("l", "nimsum lesson 2\ntitle: T\nstep: decide\nboard: 7 12\nsay: a\nthen: b\n"
                    "step: decide\nboard: 1 1 1 1 1 1 1 1 1 127\nsay: a\nthen: b\n");
    for (size_t i = 0; i < COUNT_OF(locales); i++) {
        languages_use(locales[i]);
        const char *rest = shell("nimsum worksheet l | grep -oP 'name\">\\K[^<]*</text><text "
                                 "x=\"\\d+[^<]*' | sed 's|</text><text x=\"|,|; s|\".*>|,|'")
                               .out;
        assert_int_equal(count_in(rest, "\n"), 12);
        while (*rest != '\0') {
            const size_t name = letters_width(next_item(&rest, ","));
            const size_t end = strtoul(next_item(&rest, ","), NULL, 10);
            assert_true(name * LETTER + SPACE + strlen(next_item(&rest, "\n")) * DIGIT <= end);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_is_the_oracles),
        HOME_TEST(three_dealt_verdicts_are_never_all_alike),
        HOME_TEST(a_lessons_problems_have_the_numbers_of_its_steps),
        HOME_TEST(a_printed_seed_makes_the_same_sheet_in_any_locale),
        HOME_TEST(every_page_is_well_formed_and_draws_each_stone),
        HOME_TEST(text_from_a_file_stays_text),
        HOME_TEST(a_terminal_gets_advice_and_no_page),
        HOME_TEST(a_piles_name_keeps_clear_of_its_size_in_every_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
