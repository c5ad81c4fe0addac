/* The daily game through the real binary, by a pupil who knows only what the notebook prints. */
#include <time.h>

#include "base/clock.h"
#include "base/text.h"
#include "support/check.h"
#include "support/home.h"
#include "support/keys.h"
#include "support/shell.h"
#include "support/term.h"

#define PROGRESS DATA_FOLDER "/progress.txt"

enum { SIZES = 21, MOST_MOVES = 40 };

/* What the notebook says that each size's moves leave, and the pupil's own notes. */
typedef struct {
    const char *command;
    unsigned long parts[SIZES][MOST_MOVES][2];
    size_t move_counts[SIZES];
    unsigned long worths[SIZES];
} Pupil;

static const char *after_last(const char *text, const char *mark) {
    assert_has(text, mark);
    for (const char *next; (next = strstr(text, mark)) != NULL;) {
        text = next + strlen(mark);
    }
    return text;
}

/* The worth in brackets must be what the pupil's own notes give. */
static void note_size(Pupil *pupil, size_t size) {
    const char *out = run(pupil->command, phrase("try %zu\n", size)).out;
    const char *mark = phrase("A move from %zu leaves ", size);
    unsigned long reached = 0;
    for (char *at = strstr(out, mark) != NULL ? (char *)after_last(out, mark) : NULL; at != NULL;) {
        unsigned long *parts = pupil->parts[size][pupil->move_counts[size]++];
        parts[0] = strtoul(at, &at, 10);
        parts[1] = strncmp(at, " and ", 5) == 0 ? strtoul(at + 5, &at, 10) : 0;
        const unsigned long worth = pupil->worths[parts[0]] ^ pupil->worths[parts[1]];
        const char *said = phrase_of(at, strcspn(at, ")"));
        assert_string_equal(
            said, worth == 0 && at[2] == 'a'
                      ? " (a lost size"
                      : phrase(parts[1] > 0 ? " (together worth %lu" : " (worth %lu", worth));
        reached |= 1UL << worth;
        at = at[strlen(said) + 1] == '.' ? NULL : strpbrk(at + strlen(said), "0123456789");
    }
    pupil->worths[size] = (unsigned long)__builtin_ctzl(~reached);
    run(pupil->command, phrase("note %zu %lu\n", size, pupil->worths[size]));
}

static const char *choose_move(const Pupil *pupil, const char *out) {
    unsigned long heaps[MOST_MOVES];
    unsigned long sum = 0;
    size_t count = 0;
    for (char *at = (char *)after_last(out, "\nHeaps:"); *at == ' '; count++) {
        heaps[count] = strtoul(at, &at, 10);
        sum ^= pupil->worths[heaps[count]];
    }
    for (size_t i = 0; i < count; i++) {
        for (size_t move = 0; move < pupil->move_counts[heaps[i]]; move++) {
            const unsigned long *parts = pupil->parts[heaps[i]][move];
            if ((pupil->worths[parts[0]] ^ pupil->worths[parts[1]]) ==
                (sum ^ pupil->worths[heaps[i]])) {
                return parts[1] > 0 ? phrase("%zu into %lu %lu", i + 1, parts[0], parts[1])
                                    : phrase("%zu %lu", i + 1, heaps[i] - parts[0]);
            }
        }
    }
    FAIL("the notebook shows no winning move in:\n%s", out);
}

/* Every note and every move is a run of its own, so each must be kept. */
static const char *solve_day(const char *date) {
    static Pupil pupil;
    pupil = (Pupil){.command = phrase("daily %s", date)};
    for (size_t size = 1; size < SIZES; size++) {
        note_size(&pupil, size);
    }
    const char *out = run(pupil.command, "play\n").out;
    while (strstr(out, "Winner:") == NULL) {
        out = run(pupil.command, phrase("play\n%s\n", choose_move(&pupil, out))).out;
    }
    assert_string_equal(after_last(out, "Winner: "), "You\n");
    return out;
}

TEST(a_week_is_solved_by_the_notebook_alone) {
    for (int day = 8; day <= 14; day++) {
        const char *date = phrase("2027-02-%02d", day);
        assert_has(solve_day(date),
                   phrase("\nnimsum daily %s\nSolved in 1 try, with no hints\n", date));
    }
    assert_int_equal(count_in(home_read(DATA_FOLDER "/progress.txt"), " / 1 / 0 / "), 7);
}

static void lose(const char *first) {
    assert_has(shell(phrase("{ printf '%s'; yes '1 1\n2 1' | head -60; } | nimsum daily 2026-12-29",
                            first))
                   .out,
               "Winner: Sphinx");
}

TEST(tries_and_hints_add_up_until_the_day_is_solved) {
    lose("hint\\nhint\\nplay\\n");
    lose("play\\n2 2\\nhint\\nhint\\nhint\\nhint\\nhint\\nhint\\n");
    assert_has(solve_day("2026-12-29"), "Solved in 3 tries, with 3 hints\n✗ ●✗ ●●●●●");
    const char *stored = phrase("%s", home_read(PROGRESS));
    lose("hint\\nplay\\nhint\\n");
    assert_string_equal(home_read(PROGRESS), stored);
}

TEST(only_the_rules_line_has_the_code) {
    const char *out =
        run("daily 2027-01-03", "help\ntry 5\nhelp\nplay\nhelp\nhint\n1 into 1 6\n").out;
    assert_int_equal(strncmp(out, "Rules: nim, rule 0.541\nHeaps: 8 14 15\n", 38), 0);
    assert_int_equal(count_in(out, "0.541"), count_in(out, "Rules: "));
    assert_lacks(out, "Winner");
    assert_lacks(run("review", "").out, "0.541");
}

TEST(the_day_is_the_local_one) {
    static const char *const zones[] = {"EAST-14", "WEST+12"};
    for (size_t i = 0; i < COUNT_OF(zones); i++) { /* midnight may pass between two commands */
        assert_int_equal(
            shell(phrase("export TZ=%s; a=$(date +%%F); nimsum daily >today </dev/null; "
                         "nimsum daily $a </dev/null | cmp - today || "
                         "nimsum daily $(date +%%F) </dev/null | cmp - today",
                         zones[i]))
                .status,
            0);
    }
}

TEST(a_record_of_another_board_solves_no_day) {
    home_write("easy.txt", "nimsum record 3\nrules: nim, take 1 2 5 6\nopponent: sphinx\n"
                           "day: 2026-12-29\nstart: 500 1\nmoves:\n");
    const char *out = run("resume easy.txt", "2 1\n").out;
    assert_has(out, "Computer took");
    assert_int_not_equal(shell("grep -s day: " PROGRESS " " GAMES_FOLDER "/*").status, 0);
}

TEST(a_copy_that_was_left_open_cannot_undo_a_result) {
    Term *term = term_start(80, 24, "daily 2026-12-29 --no-animation");
    term_expect(term, "A new rule");
    solve_day("2026-12-29");
    keys_press(term, "w");
    term_quit(term);
    assert_has(home_read(PROGRESS), "day: 2026-12-29 / 1 / 0 / ooooo");
}

TEST(the_mouse_fills_the_notebook_and_the_result_stays_in_the_terminal) {
    Term *term = term_start(80, 24, "daily 2026-12-29 --no-animation");
    term_click(term, " 7  8", 1);
    term_expect(term, "Is a heap of 7 won or lost?");
    term_click(term, "l lost", 3);
    term_expect(term, "Is a heap of 8 won or lost?");
    keys_press(term, "5");
    term_click(term, "3  4  5  Bksp", 0);
    term_expect(term, "What is a heap of 10 worth?");
    term_quit(term);
    assert_has(home_read(PROGRESS), "/ ------053\n");

    solve_day("2026-12-29");
    term = term_start(80, 24, "daily 2026-12-29");
    term_expect(term, "You have solved this day");
    term_send(term, "q");
    assert_int_equal(term_wait(term), 0);
    term_expect(term, "Solved in 1 try, with no hints");
    assert_false(term->on_second_screen);
    term_close(term);
}

TEST(the_notes_hints_and_tries_of_two_copies_add_up) {
    Term *term = term_start(80, 24, "daily 2026-12-29 --no-animation");
    term_expect(term, "A new rule");
    lose("note 3 lost\\nhint\\nplay\\n");
    keys_press(term, "w h");
    assert_has(home_read(PROGRESS), "day: 2026-12-29 / 1 / 2 / x / w-0\n");
    run("daily 2026-12-29", "note 3 blank\nnote 4 won\n");
    keys_press(term, "h");
    term_quit(term);
    assert_has(home_read(PROGRESS), "day: 2026-12-29 / 1 / 2 / x / ww-w\n");
}

TEST(the_menu_knows_of_midnight) {
    enum { DAY_SECONDS = 24 * 60 * 60, SECONDS_LEFT = 5 };
    const int ahead = (int)(DAY_SECONDS - 1 - (time(NULL) + SECONDS_LEFT) % DAY_SECONDS);
    const char *zone = phrase("TZ=LATE-%d:%02d:%02d", ahead / 3600, ahead / 60 % 60, ahead % 60);
    home_write(PROGRESS, phrase("nimsum progress 3\nday: %.10s / 1 / 0 / o* /\n",
                                shell(phrase("%s date +%%F", zone)).out));
    Term *term = term_start_script(80, 24, phrase("%s exec \"$NIMSUM\" --no-animation", zone));
    term_expect(term, "solved, and a new one comes tomorrow");
    term_expect(term, "a new rule from the Sphinx");
    term_quit(term);
}

TEST(once_today_is_solved_its_entry_opens_the_list_of_days) {
    Date today = 0;
    assert_true(date_today(&today, NULL));
    assert_has(run("", "today\n").out, "A new rule");
    home_write(DATA_FOLDER "/progress.txt",
               phrase("nimsum progress 3\nday: %s / 1 / 0 / o* / -\nday: %s / 2 / 1 / ox o* / -\n",
                      date_text(today), date_text(today - 2)));
    const char *out = run("", "today\n").out;
    assert_has(out, phrase(" 2. %s\n", date_say(today - 1)));
    assert_has(out, phrase(" 3. %s: Solved in 2 tries, with 1 hint (done)\n", date_say(today - 2)));
}

TEST(two_copies_at_once_lose_no_hint) {
    shell("hints() { for i in $(seq 30); do echo hint | nimsum daily 2026-12-29; done; }; hints & "
          "hints; wait");
    assert_has(home_read(DATA_FOLDER "/progress.txt"), "day: 2026-12-29 / 0 / 60 /");
}

TEST(what_a_release_stored_of_a_day_opens_whole) {
    const Result resumed = run("resume \"$NIMSUM_SOURCE\"/tests/data/version-3/daily.txt", "");
    assert_has(resumed.out, "29 December 2026 · You vs Sphinx\n");
    assert_has(resumed.out, "Heaps: 3 7\n");
    shell("rm -rf .local; mkdir -p " DATA_FOLDER
          "; cp \"$NIMSUM_SOURCE\"/tests/data/version-3/progress.txt " DATA_FOLDER);
    assert_has(run("daily 2026-12-29", "").out, "Note:  L  W  L  .");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_week_is_solved_by_the_notebook_alone),
        HOME_TEST(tries_and_hints_add_up_until_the_day_is_solved),
        HOME_TEST(only_the_rules_line_has_the_code),
        HOME_TEST(the_day_is_the_local_one),
        HOME_TEST(a_record_of_another_board_solves_no_day),
        HOME_TEST(a_copy_that_was_left_open_cannot_undo_a_result),
        HOME_TEST(the_mouse_fills_the_notebook_and_the_result_stays_in_the_terminal),
        HOME_TEST(the_notes_hints_and_tries_of_two_copies_add_up),
        HOME_TEST(the_menu_knows_of_midnight),
        HOME_TEST(once_today_is_solved_its_entry_opens_the_list_of_days),
        HOME_TEST(two_copies_at_once_lose_no_hint),
        HOME_TEST(what_a_release_stored_of_a_day_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
