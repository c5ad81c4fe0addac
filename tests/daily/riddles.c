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

/* What is in brackets must be what the pupil's own notes give. */
static void note_size(Pupil *pupil, size_t size) {
    const char *out = run(pupil->command, phrase("riddle 2\ntry %zu\n", size)).out;
    const char *mark = phrase("A move from %zu leaves ", size);
    unsigned long reached = 0;
    for (char *at = strstr(out, mark) != NULL ? (char *)after_last(out, mark) : NULL; at != NULL;) {
        unsigned long *parts = pupil->parts[size][pupil->move_counts[size]++];
        parts[0] = strtoul(at, &at, 10);
        parts[1] = strncmp(at, " and ", 5) == 0 ? strtoul(at + 5, &at, 10) : 0;
        const unsigned long worth = pupil->worths[parts[0]] ^ pupil->worths[parts[1]];
        const char *said = phrase_of(at, strcspn(at, ")"));
        const char *both =
            phrase("worths %lu and %lu, so", pupil->worths[parts[0]], pupil->worths[parts[1]]);
        assert_string_equal(said, phrase(" (%s %lu",
                                         parts[1] == 0          ? "worth"
                                         : parts[0] == parts[1] ? "twins, worth"
                                                                : both,
                                         worth));
        reached |= 1UL << worth;
        at = at[strlen(said) + 1] == '.' ? NULL : strpbrk(at + strlen(said), "0123456789");
    }
    pupil->worths[size] = (unsigned long)__builtin_ctzl(~reached);
    assert_lacks(run(pupil->command, phrase("note %zu %lu\n", size, pupil->worths[size])).out,
                 phrase("for %zu is wrong", size));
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
static const char *solve_riddles(const char *date, int count) {
    static Pupil pupil;
    pupil = (Pupil){.command = phrase("daily %s", date)};
    for (size_t size = 1; size < SIZES; size++) {
        note_size(&pupil, size);
    }
    const char *out = NULL;
    for (int riddle = 1; riddle <= count; riddle++) {
        out = run(pupil.command, "play\n").out;
        assert_has(out, phrase("\nRiddle %d of 3", riddle));
        while (strstr(out, "Winner:") == NULL) {
            out = run(pupil.command, phrase("play\n%s\n", choose_move(&pupil, out))).out;
        }
        assert_string_equal(after_last(out, "Winner: "), "You\n");
    }
    return out;
}

TEST(a_week_is_solved_by_the_notebook_alone) {
    for (int day = 8; day <= 14; day++) {
        const char *date = phrase("2027-02-%02d", day);
        const char *share = after_last(solve_riddles(date, 3), phrase("\nnimsum daily %s\n", date));
        assert_int_equal(count_in(share, "★ (1 try, no hints)\n"), 3);
    }
    assert_int_equal(count_in(home_read(PROGRESS), " / 1 / 0 / "), 3 * 7);
}

static void lose(const char *first) {
    assert_has(shell(phrase("{ printf '%s'; yes '1 1\n2 1' | head -60; } | nimsum daily 2027-01-04",
                            first))
                   .out,
               "Winner: Sphinx");
}

TEST(tries_and_hints_add_up_for_each_riddle_until_it_is_solved) {
    lose("hint\\nhint\\nnote 3 lost\\nplay\\n");
    lose("play\\nhint\\nhint\\nhint\\n");
    lose("riddle 2\\nplay\\nhint\\n");
    assert_has(solve_riddles("2027-01-04", 1),
               "One heap: ✗ ✗ ●●★ (3 tries, 3 hints)\nTwo heaps: ●✗ (1 try, 1 hint)\nThe full "
               "board: not tried yet\n");
    const char *stored = phrase("%s", home_read(PROGRESS));
    lose("riddle 1\\nplay\\nhint\\n");
    assert_string_equal(home_read(PROGRESS), stored);
}

TEST(practice_gives_no_riddle_away) {
    assert_has(run("daily 2027-01-04", "play\n1\n").out, "You took 1.");
    assert_has(run("review", "").out, "1. You took 1. ?? ");
    assert_null(strstr(run("practice", "").out, "take 1, 4 or 5"));
}

TEST(only_the_rules_line_has_the_code) {
    const char *out =
        run("daily 2027-01-03", "help\ntry 5\nhelp\nriddle 3\nplay\nhelp\nhint\n1 into 1 6\n").out;
    assert_has(out, "Rules: nim, rule 0.541\nHeaps: 8 14 15\nRiddle 3 of 3");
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
    Term *term = term_start(80, 24, "daily 2027-01-04 --no-animation");
    keys_press(term, "n");
    solve_riddles("2027-01-04", 1);
    keys_press(term, "w");
    term_quit(term);
    assert_has(home_read(PROGRESS), " / 1 / 0 / oo* / 0 / 0 /\n");
}

TEST(the_mouse_fills_the_notebook_and_the_result_stays_in_the_terminal) {
    Term *term = term_start(80, 24, "daily 2027-01-04 --no-animation");
    keys_press(term, "n");
    term_click(term, "4  ● ● ● ●", 4);
    term_expect(term, "Is a heap of 4 won or lost?");
    term_click(term, "w won", 3);
    term_expect(term, "Is a heap of 1 won or lost?");
    keys_press(term, "r n");
    term_click(term, "1  2  3  4  5  Bksp", 0);
    term_expect(term, "What is a heap of 2 worth?");
    term_quit(term);
    assert_has(home_read(PROGRESS), "/ 1--w /");

    solve_riddles("2027-01-04", 3);
    term = term_start(80, 24, "daily 2027-01-04");
    term_expect(term, "You have solved this day");
    term_send(term, "q");
    assert_int_equal(term_wait(term), 0);
    term_expect(term, "One heap: ●●★ (1 try, no hints)");
    assert_false(term->on_second_screen);
    term_close(term);
}

TEST(the_notes_hints_and_tries_of_two_copies_add_up) {
    Term *term = term_start(80, 24, "daily 2027-01-04 --no-animation");
    keys_press(term, "n");
    lose("note 5 won\\nplay\\nhint\\n");
    keys_press(term, "w h");
    assert_has(home_read(PROGRESS), "/ w0--w / 1 / 2 / x /");
    run("daily 2027-01-04", "note 5 blank\nnote 4 won\n");
    keys_press(term, "w");
    term_quit(term);
    assert_has(home_read(PROGRESS), "/ w0ww / 1 / 2 / x /");
}

TEST(the_menu_knows_of_midnight) {
    enum { DAY_SECONDS = 24 * 60 * 60, SECONDS_LEFT = 5 };
    const int ahead = (int)(DAY_SECONDS - 1 - (time(NULL) + SECONDS_LEFT) % DAY_SECONDS);
    const char *zone = phrase("TZ=LATE-%d:%02d:%02d", ahead / 3600, ahead / 60 % 60, ahead % 60);
    home_write(PROGRESS, phrase("nimsum progress 3\nday: %.10s / 1 / 0 / o* /\n",
                                shell(phrase("%s date +%%F", zone)).out));
    Term *term = term_start_script(80, 24, phrase("%s exec \"$NIMSUM\" --no-animation", zone));
    term_expect(term, "a new rule comes tomorrow");
    term_expect(term, "a new rule from the Sphinx");
    term_quit(term);
}

TEST(once_today_has_three_stars_its_entry_opens_the_list_of_days) {
    Date today = 0;
    assert_true(date_today(&today, NULL));
    assert_has(run("", "today\n").out, "Riddle 1 of 3");
    home_write(PROGRESS, phrase("nimsum progress 4\nday: %s / 0 / 0 / / / 1 / 0 / o* / 0 / 0 /\n",
                                date_text(today)));
    assert_has(run("", "today\n").out, "solved, with more to try (1 of 3 stars)");
    assert_has(run("", "today\n").out, "Riddle 2 of 3");
    home_write(PROGRESS, phrase("nimsum progress 4\nday: %s / 1 / 0 / o* / -\nday: %s / 0 / 0 / / "
                                "/ 2 / 1 / ox o* / 0 / 0 /\n"
                                "day: %s / 0 / 0 / / / 1 / 0 / x / 0 / 0 /\n",
                                date_text(today), date_text(today - 2), date_text(today - 3)));
    const char *out = run("", "today\n").out;
    assert_has(out, phrase(" 2. %s\n", date_say(today - 1)));
    assert_has(out, phrase(" 3. %s: 1 of 3 stars (done)\n", date_say(today - 2)));
    assert_has(out, phrase(" 4. %s: not solved yet\n", date_say(today - 3)));
}

TEST(two_copies_at_once_lose_no_hint) {
    shell("hints() { for i in $(seq 30); do printf 'play\\nhint\\n' | nimsum daily 2026-12-29; "
          "done; }; hints & hints; wait");
    assert_has(home_read(PROGRESS), "day: 2026-12-29 / 0 / 0 / / / 0 / 60 /");
}

TEST(what_a_release_stored_of_a_day_opens_whole) {
    const Result resumed = run("resume \"$NIMSUM_SOURCE\"/tests/data/version-3/daily.txt", "");
    assert_has(resumed.out, "29 December 2026 · You vs Sphinx\n");
    assert_has(resumed.out, "Heaps: 3 7\n");
    shell("rm -rf .local; mkdir -p " DATA_FOLDER
          "; cp \"$NIMSUM_SOURCE\"/tests/data/version-3/progress.txt " DATA_FOLDER);
    assert_has(run("daily 2026-12-29", "notebook\n").out, "0 (lost), 1 (won), 2 (lost✗), 3 (?)");
}

TEST(each_riddle_opens_with_its_three_stated_lines_and_one_board) {
    const char *out = run("daily 2027-01-04", "").out;
    assert_ptr_equal(strstr(out, "Rules: nim, take 1 4 5\nHeaps: 6\nRiddle 1 of 3"), out);
    assert_int_equal(count_in(out, "Heaps:"), 1);
    out = run("daily 2027-01-04", "riddle 2\nriddle 3\nriddle 4\n").out;
    assert_has(out, "\nRules: nim, take 1 4 5\nHeaps: 7 4\nRiddle 2 of 3");
    assert_has(out, "\nRules: nim, take 1 4 5\nHeaps: 10 12\nRiddle 3 of 3");
    assert_has(out, "'4' is not one of 1 to 3.");
    assert_int_equal(count_in(out, "Heaps:"), 3);
}

TEST(each_riddle_keeps_its_own_unfinished_game) {
    run("daily 2027-01-04", "riddle 2\nplay\n1 1\nriddle 3\nplay\n2 1\nriddle 1\nplay\n4\n");
    for (int riddle = 1; riddle <= 3; riddle++) {
        const char *out = run("daily 2027-01-04", phrase("riddle %d\nplay\n", riddle)).out;
        assert_has(out, "Sphinx took");
        assert_int_equal(
            count_in(phrase_of(after_last(out, "Heaps:"), strcspn(after_last(out, "Heaps:"), "\n")),
                     " "),
            min_int(riddle, 2));
    }
    assert_string_equal(shell("ls " GAMES_FOLDER " | wc -l").out, "3\n");
}

TEST(a_wrong_note_costs_nothing_and_the_notebook_stays_with_it) {
    const char *out = run("daily 2027-01-04", "notebook\nwon\nwon\n").out;
    assert_has(out, "Your note for 2 is wrong: A heap of 2 is lost");
    assert_has(after_last(out, "Your notes"), "Is a heap of 2 won or lost?");
    out = run("daily 2027-01-04", "note 4 won\nnote 3 lost\nnote 2 lost\n").out;
    assert_has(after_last(out, "Your notes"), "Is a heap of 3 won or lost?");
    assert_has(home_read(PROGRESS), "day: 2027-01-04 / 0 / 0 / / w00w / 0 / 0 / / 0 / 0 /\n");
}

TEST(who_wins_is_told_in_the_usual_words_after_a_riddle) {
    solve_riddles("2027-01-04", 1);
    Term *term = term_start(80, 24, "review --no-animation");
    term_expect(term, "which is a lost size");
    keys_press(term, "x");
    term_expect(term, "traps are 0, 2, 8");
    term_quit(term);
}

TEST(a_day_that_a_release_stored_as_solved_has_three_stars_and_its_notes) {
    home_write(PROGRESS, "nimsum progress 3\nday: 2026-12-29 / 2 / 1 / oox ooo* / 12-w\n");
    const char *share = "One heap: ★\nTwo heaps: ★\nThe full board: ●●✗ ●●●★ (2 tries, 1 hint)\n";
    const char *out = run("daily 2026-12-29", "note 3 lost\n").out;
    assert_has(out, "Heaps: 4 13\nRiddle 3 of 3");
    assert_has(out, share);
    assert_has(out, "1 (worth 1), 2 (worth 2), 3 (worth 0), 4 (won), 5 (?)");
    assert_has(home_read(PROGRESS),
               "day: 2026-12-29 / 2 / 1 / oox ooo* / 120w / 0 / 0 / * / 0 / 0 / *\n");
    assert_has(run("daily 2026-12-29", "").out, share);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_week_is_solved_by_the_notebook_alone),
        HOME_TEST(tries_and_hints_add_up_for_each_riddle_until_it_is_solved),
        HOME_TEST(practice_gives_no_riddle_away),
        HOME_TEST(only_the_rules_line_has_the_code),
        HOME_TEST(the_day_is_the_local_one),
        HOME_TEST(a_record_of_another_board_solves_no_day),
        HOME_TEST(a_copy_that_was_left_open_cannot_undo_a_result),
        HOME_TEST(the_mouse_fills_the_notebook_and_the_result_stays_in_the_terminal),
        HOME_TEST(the_notes_hints_and_tries_of_two_copies_add_up),
        HOME_TEST(the_menu_knows_of_midnight),
        HOME_TEST(once_today_has_three_stars_its_entry_opens_the_list_of_days),
        HOME_TEST(two_copies_at_once_lose_no_hint),
        HOME_TEST(what_a_release_stored_of_a_day_opens_whole),
        HOME_TEST(each_riddle_opens_with_its_three_stated_lines_and_one_board),
        HOME_TEST(each_riddle_keeps_its_own_unfinished_game),
        HOME_TEST(a_wrong_note_costs_nothing_and_the_notebook_stays_with_it),
        HOME_TEST(who_wins_is_told_in_the_usual_words_after_a_riddle),
        HOME_TEST(a_day_that_a_release_stored_as_solved_has_three_stars_and_its_notes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
