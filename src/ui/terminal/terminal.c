#include "ui/terminal/terminal.h"

#include <curses.h>
#include <errno.h>
#include <langinfo.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

#include "base/language.h"
#include "base/long_work.h"
#include "base/memory.h"
#include "base/number.h"

/* Signals. The handlers only take note. */

static const int caught[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGTSTP, SIGCONT, SIGWINCH};

static volatile sig_atomic_t fatal;
static volatile sig_atomic_t suspend;
static volatile sig_atomic_t continued;
static volatile sig_atomic_t resized;

static void take_note(int number) {
    if (number == SIGTSTP) {
        suspend = 1;
    } else if (number == SIGCONT) {
        continued = 1;
    } else if (number == SIGWINCH) {
        resized = 1;
    } else {
        fatal = number;
        interrupt_note(number);
    }
}

/* The calls on signals fail only on invalid signal numbers, and these are constants. */
static sigset_t caught_set(void) {
    sigset_t set;
    (void)sigemptyset(&set);
    for (size_t i = 0; i < COUNT_OF(caught); i++) {
        (void)sigaddset(&set, caught[i]);
    }
    return set;
}

static sigset_t block_all(void) {
    const sigset_t all = caught_set();
    sigset_t before;
    (void)sigprocmask(SIG_BLOCK, &all, &before);
    return before;
}

static void restore(const sigset_t *mask) {
    (void)sigprocmask(SIG_SETMASK, mask, NULL);
}

void signals_catch(const int *numbers, size_t count, void (*handler)(int), int flags) {
    const struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART | flags};
    for (size_t i = 0; i < count; i++) {
        struct sigaction before;
        if (sigaction(numbers[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN) {
            (void)sigaction(numbers[i], &action, NULL);
        }
    }
}

bool signals_pending(void) {
    return fatal != 0 || suspend != 0 || continued != 0 || resized != 0;
}

Signals signals_take(void) {
    const sigset_t before = block_all();
    const Signals signals = {fatal, suspend != 0, continued != 0, resized != 0};
    fatal = suspend = continued = resized = 0;
    restore(&before);
    return signals;
}

WaitResult signals_wait(int timeout_ms) {
    const sigset_t before = block_all();
    WaitResult result = WAIT_SIGNAL;
    if (!signals_pending()) {
        const struct timespec timeout = {timeout_ms / 1000, timeout_ms % 1000 * 1000000L};
        fd_set input;
        FD_ZERO(&input);
        FD_SET(STDIN_FILENO, &input);
        const int ready = pselect(STDIN_FILENO + 1, &input, NULL, NULL,
                                  timeout_ms < 0 ? NULL : &timeout, &before);
        if (ready >= 0) {
            result = ready > 0 ? WAIT_INPUT : WAIT_TIMEOUT;
        } else if (errno != EINTR) {
            result = WAIT_INPUT; /* and the read will fail too */
        }
    }
    restore(&before);
    return result;
}

void signals_raise_default(int number) {
    const struct sigaction usual = {.sa_handler = SIG_DFL};
    struct sigaction ours;
    if (sigaction(number, &usual, &ours) == 0) {
        (void)raise(number);
        (void)sigaction(number, &ours, NULL);
    }
}

/* Curses. */

/* Long enough for an arrow key that a slow link splits, and too short to notice. */
enum { ESCAPE_DELAY_MS = 50 };

/* Mouse clicks, SGR coordinates and bracketed paste. See events.c for why ncurses is not asked. */
static const char reports_on[] = "\033[?1000h\033[?1006h\033[?2004h";
static const char reports_off[] = "\033[?2004l\033[?1006l\033[?1000l";

static SCREEN *curses_screen;

static bool has_capability(const char *name) {
    const char *value = tigetstr(name);
    return value != NULL && (intptr_t)value != -1;
}

static bool blame_term(Error *advice, bool is_known) {
    const char *name = getenv("TERM");
    const char *fault =
        name == NULL || *name == '\0'
            ? _("TERM is not set, so this is line mode.")
            : phrase(is_known
                         ? _("TERM is %s, which cannot move its cursor, so this is line mode.")
                         : _("TERM is %s, which this machine does not know, so this is line mode."),
                     quoted(name));
    return error_set(advice, "%s",
                     PARAGRAPH(fault, _("For the full screen, try 'TERM=xterm-256color nimsum'.")));
}

/* Asked before newterm, which accepts a dumb terminal and writes to it. */
bool terminal_can_address_cursor(Error *advice) {
    int problem = 0;
    if (setupterm(NULL, STDOUT_FILENO, &problem) != OK) {
        return blame_term(advice, false);
    }
    const bool addressable = has_capability("cup");
    del_curterm(cur_term);
    return addressable || blame_term(advice, true);
}

/* A failure here means that the terminal has gone, which the input loop finds out. */
static void write_sequence(const char *sequence) {
    if (fputs(sequence, stdout) != EOF) {
        (void)fflush(stdout);
    }
    clearerr(stdout);
}

static void send_reports(const char *sequence) {
    write_sequence(has_capability("kmous") ? sequence : "");
}

/* Ctrl-S would freeze the picture, with nothing to tell a newcomer why. */
static void disable_flow_control(void) {
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        modes.c_iflag &= ~(tcflag_t)IXON;
        if (tcsetattr(STDIN_FILENO, TCSANOW, &modes) == 0) {
            def_prog_mode();
        }
    }
}

/* Curses takes an empty or mistyped ESCDELAY as a whole second. */
static int escape_delay_ms(void) {
    const char *asked = getenv("ESCDELAY");
    uint64_t delay = 0;
    const bool valid =
        asked != NULL && number_parse(asked, strlen(asked), INT_MAX, &delay) == NUMBER_OK;
    return valid ? (int)delay : ESCAPE_DELAY_MS;
}

static void redefine(const char *sequence, int key) {
    if (key_defined(sequence) != key) {
        define_key(sequence, 0);
        define_key(sequence, key);
    }
}

/* Teaches curses the sequences that terminals send but their descriptions leave out. */
static void define_keys(void) {
    static const struct {
        const char *sequence;
        int key;
    } keys[] = {
        {"\033[A", KEY_UP},     {"\033OA", KEY_UP},     {"\033[B", KEY_DOWN},
        {"\033OB", KEY_DOWN},   {"\033[C", KEY_RIGHT},  {"\033OC", KEY_RIGHT},
        {"\033[D", KEY_LEFT},   {"\033OD", KEY_LEFT},   {"\033[H", KEY_HOME},
        {"\033OH", KEY_HOME},   {"\033[1~", KEY_HOME},  {"\033[F", KEY_END},
        {"\033OF", KEY_END},    {"\033[4~", KEY_END},   {"\033[5~", KEY_PPAGE},
        {"\033[6~", KEY_NPAGE}, {"\033[3~", KEY_DC},    {"\033OM", KEY_ENTER},
        {"\033Ok", '+'},        {"\033Om", '-'},        {"\033Ol", '+'},
        {"\033OS", '-'}, /* PuTTY's keypad */
        {"\033OP", KEY_F(1)},   {"\033[11~", KEY_F(1)}, {"\033[[A", KEY_F(1)},
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        redefine(keys[i].sequence, keys[i].key);
    }
    for (int digit = 0; digit <= 9; digit++) { /* the keypad in application mode */
        redefine(phrase("\033O%c", 'p' + digit), '0' + digit);
    }
    define_key("\177", 0); /* Backspace, but also column 95 of an old-style mouse report */
    keyok(KEY_MOUSE, FALSE);
}

bool terminal_open(void) {
    /* A job started in the background stops here, while signals can still end it. A failure means
     * that the terminal has gone, which the input loop finds out. */
    (void)tcdrain(STDOUT_FILENO);
    /* Exported sizes would stay in force across resizes. */
    (void)unsetenv("LINES");
    (void)unsetenv("COLUMNS");
    /* Before newterm, which otherwise installs handlers that call _exit. */
    signals_catch(caught, COUNT_OF(caught), take_note, 0);
    curses_screen = newterm(NULL, stdout, stdin);
    if (curses_screen == NULL) {
        return false;
    }
    memory_on_failure(terminal_close);
    /* Until it has once left and come back, curses writes at every move of the cursor, and a frame
     * would reach the terminal in a dozen pieces. */
    endwin();
    refresh();
    cbreak();
    noecho();
    nonl();
    disable_flow_control();
    typeahead(-1);
    keypad(stdscr, TRUE);
    set_escdelay(escape_delay_ms());
    define_keys();
    send_reports(reports_on);
    return true;
}

/* Without a second screen to switch away from, the picture is cleared for the shell. */
static void leave(void) {
    if (!has_capability("rmcup")) {
        erase();
        refresh();
    }
    send_reports(reports_off);
    endwin();
    /* Some terminals bring back a hidden cursor along with the main screen. */
    if (has_capability("rmcup") && has_capability("cnorm")) {
        write_sequence(tigetstr("cnorm"));
    }
}

/* A stopped job that is killed ends in the background, where SIGTTOU would stop it again. */
void terminal_close(void) {
    if (curses_screen == NULL) {
        return;
    }
    memory_on_failure(NULL);
    if (!isendwin() && signal(SIGTTOU, SIG_IGN) != SIG_ERR) {
        leave();
    }
    delscreen(curses_screen);
    curses_screen = NULL;
}

/* The Linux console's font lacks some of the shapes, and a VT has none of them. */
bool terminal_has_unicode(void) {
    const char *name = getenv("TERM");
    name = name != NULL ? name : "";
    const bool is_vt = strncmp(name, "vt", 2) == 0 && is_digit(name[2]);
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0 && !is_vt && strncmp(name, "linux", 5) != 0;
}

void terminal_show(int caret_x, int caret_y) {
    const bool hidden = caret_x < 0;
    const bool cannot_hide = curs_set(hidden ? 0 : 1) == ERR;
    leaveok(stdscr, hidden && !cannot_hide);
    move(hidden ? LINES - 1 : caret_y, hidden ? 0 : caret_x);
    refresh();
}

int terminal_columns(void) {
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

void terminal_repaint(void) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0) {
        resize_term(size.ws_row, size.ws_col);
    }
    clearok(curscr, TRUE);
}

/* After a stop that could not be caught, the shell has reset the modes behind curses' back;
 * leaving first makes it set them all again. */
static void come_back(void) {
    if (!isendwin()) {
        endwin();
    }
    reset_prog_mode();
    terminal_repaint();
    keypad(stdscr, TRUE);
    send_reports(reports_on);
}

static bool is_in_background(void) {
    const pid_t owner = tcgetpgrp(STDIN_FILENO);
    return owner > 0 && owner != getpgrp();
}

/* After `bg`, stops here and not inside curses, which would retry through a fatal signal.
 * Returns that signal, or 0. */
static int wait_for_foreground(void) {
    Signals signals = {.continued = true};
    while (signals.fatal == 0 && signals.continued && is_in_background()) {
        signals_raise_default(SIGTTOU);
        signals = signals_take();
    }
    return signals.fatal;
}

int terminal_handle_signals(void) {
    Signals signals = signals_take();
    if (signals.suspend && signals.fatal == 0) {
        leave();
        signals_raise_default(SIGTSTP);
        signals = signals_take();
        signals.continued = true;
    }
    if (signals.fatal == 0 && signals.continued) {
        signals.fatal = wait_for_foreground();
    }
    if (signals.fatal == 0 && signals.continued) {
        come_back();
    } else if (signals.fatal == 0 && signals.resized) {
        terminal_repaint();
    }
    return signals.fatal;
}
