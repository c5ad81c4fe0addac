/* Signals, resizes, odd terminals and odd input. */
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/shell.h"
#include "support/term.h"

static Term *start_and_move(void) {
    Term *term = term_start(80, 24, "nim 7 8 9 --opponent human");
    term_expect(term, "q quit");
    term_press(term, "2\r", "Radha took 2");
    assert_true(term->on_second_screen && term->reports_mouse && !term->cursor_visible);
    return term;
}

TEST(every_way_out_restores_the_terminal_and_keeps_the_game) {
    static const struct {
        int signal;
        const char *keys;
    } ways[] = {
        {SIGINT, "\003"}, {SIGQUIT, "\034"}, {SIGTERM, NULL}, {SIGHUP, NULL}, {SIGKILL, NULL}};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        Term *term = start_and_move();
        if (ways[i].keys != NULL) {
            term_send(term, ways[i].keys);
        } else {
            assert_int_equal(kill(term->pty.job, ways[i].signal), 0);
        }
        const int status = term_wait(term);
        assert_true(WIFSIGNALED(status));
        assert_int_equal(WTERMSIG(status), ways[i].signal);
        if (ways[i].signal != SIGKILL) {
            term_assert_restored(term);
        }
        term_close(term);
        assert_has(shell("nimsum resume && rm " GAMES_FOLDER "/*").out, "Heaps: 5 8 9\n");
    }
}

TEST(it_exits_when_the_terminal_closes_with_sighup_ignored) {
    Term *term = term_start_script(80, 24, "trap '' HUP; exec \"$NIMSUM\" nim 3 4 5");
    term_expect(term, "q quit");
    assert_int_equal(close(term->pty.master), 0);
    term->pty.master = -1;
    const int status = term_wait(term);
    assert_true(WIFEXITED(status));
    assert_int_equal(WEXITSTATUS(status), 1);
    term_close(term);
}

TEST(suspending_leaves_a_clean_shell_and_comes_back_whole) {
    Term *term = start_and_move();
    for (int round = 0; round < 2; round++) {
        term_send(term, "\032");
        assert_true(WIFSTOPPED(term_wait(term)));
        term_assert_restored(term);
        const size_t before = term->raw.length;
        assert_int_equal(kill(term->pty.job, SIGCONT), 0);
        term_expect(term, "Radha took 2");
        assert_has(term->raw.data + before, "\033[?1h"); /* the keypad's mode */
        assert_true(term->reports_mouse);
        term_press(term, DOWN, round == 0 ? "❯ Heap 2" : "❯ Heap 3");
    }
    assert_int_equal(write(term->pty.slave, "\033[HSCRIBBLE", 11), 11);
    term_expect(term, "SCRIBBLE");
    term_send(term, "\014");
    term_expect_gone(term, "SCRIBBLE");
    term_expect(term, "Radha took 2");
    term_quit(term);
}

/* `bg` sends the SIGCONT that an interactive shell's `kill` would. */
TEST(a_stopped_job_can_be_killed) {
    static const char *const stops[] = {";", "; bg; wait %1;", "& wait %1;"};
    for (size_t i = 0; i < COUNT_OF(stops); i++) {
        Term *term = term_start_script(
            80, 24,
            phrase("set -m; \"$NIMSUM\" nim 3 %s kill %%1; bg; wait %%1; echo \"status $?.\"",
                   stops[i]));
        if (stops[i][0] != '&') {
            term_expect(term, "q quit");
            term_send(term, "\032");
        }
        term_expect(term, phrase("status %d.", 128 + SIGTERM));
        term_assert_restored(term);
        term_close(term);
    }
}

typedef struct {
    const char *arguments;
    const char *keys;
    const char *sign; /* that the keys have done their work */
} Visit;

static Term *visit_at(const Visit *visit, int columns, int rows) {
    Term *term = term_start_script(
        columns, rows,
        phrase("LINES=24 COLUMNS=80 exec \"$NIMSUM\" --seed 1 %s", visit->arguments));
    term_expect(term, "q quit");
    term_press(term, visit->keys, visit->sign);
    return term;
}

static void expect_same_picture(Term *resized, Term *fresh, const char *sign) {
    const double since = clock_ms();
    while (strcmp(term_screen(resized), term_screen(fresh)) != 0 ||
           strstr(fresh->screen.data, sign) == NULL) {
        term_pump(fresh);
        term_keep_waiting(resized, since, "the picture of a fresh start");
    }
}

TEST(after_resizes_every_screen_equals_a_fresh_draw) {
    static const Visit visits[] = {
        {"", "", "Two players"},
        {"", "kk\r", "Who starts"},
        {"", "k\r", "Nim 1 2 4"},
        {"explore nim 3 5 7", "", "First player wins"},
        {"nim 3 4 5", "hhh", "Hint 3"},
        {"nim $(seq 500)", END, "Heap 500"},
        {"nim 3 4 5", "?", "Keys"},
        {"chalkboard", "bhhh", "So erase"},
        {"chalkboard 1 2 3", "", "Radha wins"},
        {"review", "", "A mistake"},
        {"learn", "", "Hidden pairs"},
        {"learn 5", "", "Lesson 5"},
        {"practice", "", "Drill 1"},
    };
    run("nim 1 2 4", "1 1\n");
    for (size_t i = 0; i < COUNT_OF(visits); i++) {
        Term *term = visit_at(&visits[i], 80, 24);
        Term *usual = visit_at(&visits[i], 80, 24);
        Term *large = visit_at(&visits[i], 300, 100);
        term_resize(term, 1, 1);
        term_resize(term, 20, 5);
        term_expect(term, "Too small");
        term_resize(term, 300, 100);
        expect_same_picture(term, large, visits[i].sign);
        term_resize(term, 1, 1);
        term_expect_gone(term, "quit");
        term_resize(term, 80, 24);
        expect_same_picture(term, usual, visits[i].sign);
        term_quit(term);
        term_quit(usual);
        term_quit(large);
    }
}

TEST(a_resize_during_the_computers_move_loses_nothing) {
    const Visit visit = {"nim 3 4 5", "\r", "You took"};
    Term *term = visit_at(&visit, 80, 24);
    term_resize(term, 1, 1);
    term_resize(term, 300, 100);
    Term *fresh = visit_at(&visit, 300, 100);
    expect_same_picture(term, fresh, "Computer took");
    term_quit(term);
    term_quit(fresh);
}

TEST(a_terminal_that_cannot_show_a_screen_gets_line_mode) {
    static const char *const cases[][2] = {
        {"unset TERM; exec \"$NIMSUM\" nim 3", "TERM is not set"},
        {"TERM=no-such exec \"$NIMSUM\" nim 3", "TERM is 'no-such', which this machine does not"},
        {"TERM=$(printf '%%s\\033c') exec \"$NIMSUM\" nim 3", "TERM is '%s"},
        {"TERM=dumb exec \"$NIMSUM\" nim 3", "TERM is 'dumb', which cannot move its cursor"},
        {"TERM=no-such \"$NIMSUM\" nim 3 | cat", NULL},
        {"head -n 1 | TERM=no-such \"$NIMSUM\" nim 3", NULL},
        {"TERM=no-such exec \"$NIMSUM\" nim 3 --plain", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Term *term = term_start_script(80, 24, cases[i][0]);
        term_expect(term, "Type NUMBER");
        term_press(term, "1 3\n", "Winner: You");
        assert_int_equal(term_wait(term), 0);
        assert_lacks(term->raw.data, "\033");
        if (cases[i][1] == NULL) {
            assert_lacks(term->raw.data, "TERM");
        } else {
            assert_has(term->raw.data, cases[i][1]);
            assert_has(term->raw.data, "try 'TERM=xterm-256color nimsum'");
        }
        term_close(term);
    }
}

TEST(numbers_typed_at_a_terminal_are_asked_for) {
    Term *term = term_start(80, 24, "solve nim");
    term_expect(term, "type the numbers, then Ctrl-D on a line of its own");
    term_press(term, "2 2\n\004", "The second player wins");
    term_close(term);
}

static bool is_ascii(const char *text) {
    for (; *text != '\0'; text++) {
        if ((unsigned char)*text > '~') {
            return false;
        }
    }
    return true;
}

TEST(plainer_terminals_give_a_complete_game) {
    static const struct {
        const char *setting;
        const char *option;
        bool ascii;
        bool color;
    } cases[] = {
        {"TERM=vt100", "", true, false},
        {"TERM=linux", "", true, true},
        {"TERM=screen", "", false, true},
        {"TERM=tmux-256color", "", false, true},
        {"TERM=tmux-256color LANG=C", "", true, true},
        {"TERM=tmux-256color LANG=xx_YY.UTF-8", "", true, true},
        {"NO_COLOR=1", "", false, false},
        {"NO_COLOR=", "--ascii", true, true},
        {"", "--no-color", false, false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Term *term = term_start_script(
            80, 24,
            phrase("%s exec \"$NIMSUM\" nim 1 5 --misere %s", cases[i].setting, cases[i].option));
        term_expect(term, "q quit");
        term_press(term, "\033[Bhhh", "take 5 from heap 2");
        term_press(term, "\rh", "You win");
        term_expect(term, cases[i].ascii ? "Misere Nim - last stone loses"
                                         : "Misère Nim · last stone loses");
        assert_int_equal(is_ascii(term->raw.data), cases[i].ascii);
        assert_int_equal(strstr(term->raw.data, "\033[36m") != NULL ||
                             strstr(term->raw.data, "38;5;") != NULL,
                         cases[i].color);
        term_quit(term);
    }
}

TEST(a_direct_colour_terminal_gets_the_usual_colours) {
    home_write("direct.ti",
               "direct|direct colour,\n RGB, colors#0x1000000, pairs#0x10000, ccc@, initc@,\n"
               " setaf=\\E[38;2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%dm,\n"
               " setab=\\E[48;2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%dm,\n"
               " use=xterm-256color,\n");
    assert_int_equal(shell("tic -x -o terminfo direct.ti").status, 0);
    Term *term = term_start_script(
        80, 24, "TERMINFO=$HOME/terminfo TERM=direct exec \"$NIMSUM\" chalkboard 1 2");
    term_expect(term, "q quit");
    assert_has(term->raw.data, "38;2;0;135;215m");   /* 32 in xterm's palette */
    assert_has(term->raw.data, "38;2;215;95;0m");    /* 166 */
    assert_has(term->raw.data, "38;2;128;128;128m"); /* 244 */
    assert_has(term->raw.data, "48;2;0;95;95m");     /* 23 */
    term_quit(term);
}

TEST(an_old_style_mouse_report_is_never_keys) {
    Term *term = term_start_script(230, 24, "TERM=tmux-256color exec \"$NIMSUM\" nim 999");
    term_expect(term, "q quit");
    for (int byte = '!'; byte <= UINT8_MAX; byte++) { /* on row 81, which is a q */
        term_send(term, phrase("\033[M %cq\033[M#%cq", byte, byte));
    }
    term_press(term, "+", "take 2,");
    term_press(term, "z", "does nothing");
    term_press(term, "\033[M \1778", "Keys"); /* column 95 of the key bar */
    term_quit(term);
}

TEST(escdelay_holds_inside_a_mouse_report) {
    Term *term = term_start_script(80, 24, "ESCDELAY=20000 exec \"$NIMSUM\" nim 99");
    term_expect(term, "q quit");
    static const char *const pieces[] = {"\033[M ", "q", "q\033[<0;1", "1;1M"};
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        term_send(term, pieces[i]);
        assert_int_equal(poll(NULL, 0, 120), 0);
    }
    term_press(term, "+", "take 2,");
    term_quit(term);
}

TEST(both_backspaces_and_the_keypad_work) {
    static const char *const terminals[] = {"xterm-256color", "tmux-256color", "vt100"};
    for (size_t i = 0; i < COUNT_OF(terminals); i++) {
        Term *term =
            term_start_script(80, 24, phrase("TERM=%s exec \"$NIMSUM\" nim 999", terminals[i]));
        term_expect(term, "q quit");
        term_press(term, "\033Oq\033Ou\033Oy", "take 159,");
        term_press(term, "\b", "take 15,");
        term_press(term, "\x7F\033Op", "take 10,");
        term_press(term, "\033Ol\033Ol", "take 12,"); /* PuTTY's + and - */
        term_press(term, "\033OS\033OS", "take 10,");
        term_press(term, "\033OM", "You took 10");
        term_quit(term);
    }
}

TEST(noise_neither_swallows_keys_nor_plays_a_move) {
    static const char *const noises[] = {
        "\xE9",
        "\xFF\xC3",
        "\033[99;5 z",
        "\033[1;5C",
        "\033OZ",
        "\033O1;2P",
        "\033O1;5Q",
        "\033z",
        "\033\r",
        "\033[<66;1;1M",
        "\033]11;rgb:0 \a",
        "\033[M#  ",
        "\033[200~hhh\r q\033[201~",
        "sizzle \r",
        "\023",
    };
    Term *term = term_start(80, 24, "nim 99");
    term_expect(term, "q quit");
    for (size_t i = 0; i < COUNT_OF(noises); i++) {
        term_send(term, noises[i]);
        term_press(term, "+", phrase("take %zu, leaving %zu.", i + 2, 97 - i));
    }
    term_quit(term);
    assert_int_equal(home_count_files(GAMES_FOLDER), 0);
}

/* With curses' own delay of a second, Esc and the "OB" that follows would be read as Down. */
static void assert_escape_is_prompt(const char *setting) {
    Term *term = term_start_script(80, 24, phrase("%s exec \"$NIMSUM\" nim 3 4 5", setting));
    term_press(term, "h", "Hint 1");
    term_send(term, ESC);
    assert_int_equal(poll(NULL, 0, 700), 0);
    term_press(term, "OB", "nim-sum");
    term_expect_gone(term, "Hint 1");
    assert_has(term_screen(term), "❯ Heap 1");
    term_quit(term);
}

TEST(escape_is_taken_without_waiting_for_more) {
    assert_escape_is_prompt("");
    assert_escape_is_prompt("ESCDELAY=");
}

/* An absence can only be shown by watching for a while. */
TEST(it_sleeps_while_waiting_for_a_key) {
    Term *term = term_start(80, 24, "nim 3 4 5");
    term_expect(term, "q quit");
    const double since = clock_ms();
    for (long before = -1, now = 0; before != now; term_keep_waiting(term, since, "sleep")) {
        before = pty_job_figure(&term->pty, "voluntary_ctxt_switches");
        assert_int_equal(poll(NULL, 0, 1100), 0);
        now = pty_job_figure(&term->pty, "voluntary_ctxt_switches");
        assert_true(now > 0);
    }
    term_quit(term);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(every_way_out_restores_the_terminal_and_keeps_the_game),
        HOME_TEST(it_exits_when_the_terminal_closes_with_sighup_ignored),
        HOME_TEST(suspending_leaves_a_clean_shell_and_comes_back_whole),
        HOME_TEST(after_resizes_every_screen_equals_a_fresh_draw),
        HOME_TEST(a_resize_during_the_computers_move_loses_nothing),
        HOME_TEST(a_terminal_that_cannot_show_a_screen_gets_line_mode),
        HOME_TEST(numbers_typed_at_a_terminal_are_asked_for),
        HOME_TEST(plainer_terminals_give_a_complete_game),
        HOME_TEST(a_stopped_job_can_be_killed),
        HOME_TEST(a_direct_colour_terminal_gets_the_usual_colours),
        HOME_TEST(an_old_style_mouse_report_is_never_keys),
        HOME_TEST(escdelay_holds_inside_a_mouse_report),
        HOME_TEST(both_backspaces_and_the_keypad_work),
        HOME_TEST(noise_neither_swallows_keys_nor_plays_a_move),
        HOME_TEST(escape_is_taken_without_waiting_for_more),
        HOME_TEST(it_sleeps_while_waiting_for_a_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
