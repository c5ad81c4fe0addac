/* Splitting a heap by keys and by mouse, and the wait for a long table. */
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/check.h"
#include "support/home.h"
#include "support/keys.h"
#include "support/term.h"

enum { PATIENCE_MS = 30000 };

TEST(a_click_on_a_stone_takes_and_one_on_a_mark_splits) {
    Term *term = term_start(80, 24, "nim 6 --rule lasker --opponent human --ascii --no-animation");
    term_click(term, "^", 0);
    term_expect(term, "split the heap into 1 and 5");
    term_click(term, "^", 0);
    term_expect(term, "Radha split heap 1 into 1 and 5.");
    keys_press(term, "Down 2 /");
    term_expect(term, "Enter would split heap 2 into 2 and 3.");
    keys_press(term, "/");
    term_expect(term, "Enter would take 2 from heap 2");
    term_quit(term);
}

/* The stones are dots, two columns apart, and those after the cut stand two further on. */
TEST(a_click_beyond_the_cut_takes_more) {
    Term *term = term_start(40, 12, "nim 9 --rule 0.44 --opponent human --ascii --no-animation");
    term_expect(term, "into 1 and 7");
    term_click(term, "| x", 4);
    term_expect(term, "into 2 and 6");
    term_click(term, "| x", 4);
    term_expect(term, "into 2 and 5");
    term_click(term, "| x", 4);
    term_expect(term, "Radha took 2");
    term_quit(term);
}

/* Bars and stones in several lines have no room for marks, and two single stones have no split. */
TEST(a_caption_explains_only_marks_that_are_drawn) {
    static const struct {
        const char *board;
        const char *caption;
        size_t shown;
    } cases[] = {
        {"7 11 --rule grundy", "split at any ^", 1}, {"9999 5 --rule grundy", "split at any ^", 0},
        {"70 5 --rule grundy", "split at any ^", 0}, {"1 1 --rule lasker", "split at any ^", 0},
        {"7 11 --take 1,3,4", "the numbers are", 1}, {"9999 5 --take 1,3,4", "the numbers are", 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Term *term = term_start(80, 24, phrase("nim %s", cases[i].board));
        term_expect(term, "Your move.");
        assert_int_equal(count_in(term_screen(term), cases[i].caption), cases[i].shown);
        term_quit(term);
    }
}

/* The emulator takes in nothing until the program rests, so this reads for itself. */
static void await_while_busy(const Term *term, const char *text) {
    Text seen = {0};
    while (strstr(text_str(&seen), text) == NULL) {
        char bytes[256];
        assert_int_equal(poll(&(struct pollfd){term->pty.master, POLLIN, 0}, 1, PATIENCE_MS), 1);
        const ssize_t size = read(term->pty.master, bytes, sizeof bytes);
        assert_true(size > 0);
        text_add_bytes(&seen, bytes, (size_t)size);
    }
    text_finish(&seen);
}

/* This code has no period and few common values, so its table takes some seconds to give up. */
TEST(a_long_table_shows_how_far_it_has_come_and_can_be_stopped) {
    for (int on_screen = 0; on_screen <= 1; on_screen++) {
        Term *term = term_start(80, 24, on_screen ? "" : "solve nim --rule 0.007 999999");
        if (on_screen) {
            term_click(term, "Free play", 0);
            while (strstr(term_screen(term), "Heap game") == NULL) {
                keys_press(term, "Right");
            }
            keys_press(term, "Down Down Down 0.007 Up");
            term_send(term, "\033[200~999999\033[201~");
        }
        await_while_busy(term, " of 999999. Ctrl-C stops.");
        term_send(term, "\003");
        const int status = term_wait(term);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGINT);
        term_assert_restored(term);
        term_close(term);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_click_on_a_stone_takes_and_one_on_a_mark_splits),
        HOME_TEST(a_click_beyond_the_cut_takes_more),
        HOME_TEST(a_caption_explains_only_marks_that_are_drawn),
        HOME_TEST(a_long_table_shows_how_far_it_has_come_and_can_be_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
