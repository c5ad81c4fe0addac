#include "support/term.h"

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/utf8.h"

enum { PUMP_MS = 1 };
#define PATIENCE_MS 20000.0

static int note_property(VTermProp property, VTermValue *value, void *user) {
    Term *term = user;
    if (property == VTERM_PROP_CURSORVISIBLE) {
        term->cursor_visible = value->boolean != 0;
    } else if (property == VTERM_PROP_ALTSCREEN) {
        term->on_second_screen = value->boolean != 0;
    } else if (property == VTERM_PROP_MOUSE) {
        term->reports_mouse = value->number != VTERM_PROP_MOUSE_NONE;
    }
    return 1;
}

Term *term_start_script(int columns, int rows, const char *script) {
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    Term *term = memory_new(1, sizeof *term);
    term->vterm = vterm_new(rows, columns);
    vterm_set_utf8(term->vterm, 1);
    VTermScreen *screen = vterm_obtain_screen(term->vterm);
    vterm_screen_set_callbacks(screen, &callbacks, term);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_reset(screen, 1);
    assert_true(pty_open(&term->pty, columns, rows));
    assert_int_equal(tcgetattr(term->pty.slave, &term->modes_before), 0);
    assert_true(pty_start(&term->pty, (char *[]){"/bin/sh", "-c", (char *)script, NULL}));
    assert_int_equal(fcntl(term->pty.master, F_SETFL, O_NONBLOCK), 0);
    return term;
}

Term *term_start(int columns, int rows, const char *arguments) {
    Text script = {0};
    text_addf(&script, "exec \"$NIMSUM\" %s", arguments);
    Term *term = term_start_script(columns, rows, script.data);
    text_finish(&script);
    return term;
}

void term_close(Term *term) {
    pty_close(&term->pty);
    vterm_free(term->vterm);
    text_finish(&term->raw);
    text_finish(&term->screen);
    free(term);
}

/* libvterm must be given whole characters. */
static void feed(Term *term) {
    const char *raw = text_str(&term->raw);
    const size_t last = utf8_previous(raw, term->raw.length);
    const size_t end = utf8_decode(raw + last).code == UTF8_INVALID ? last : term->raw.length;
    for (size_t size = 0; term->fed < end; term->fed += size) {
        size = end - term->fed > 4096 ? utf8_previous(raw + term->fed, 4096) : end - term->fed;
        vterm_input_write(term->vterm, raw + term->fed, size);
    }
}

static bool drain(Term *term) {
    const size_t before = term->raw.length;
    char chunk[4096];
    for (ssize_t size; (size = read(term->pty.master, chunk, sizeof chunk)) > 0;) {
        text_add_bytes(&term->raw, chunk, (size_t)size);
    }
    return term->raw.length > before;
}

void term_pump(Term *term) {
    struct pollfd watched[] = {{term->pty.master, POLLIN, 0}, {term->pty.reports, POLLIN, 0}};
    assert_true(poll(watched, COUNT_OF(watched), PUMP_MS) >= 0);
    if ((watched[1].revents & POLLIN) != 0) {
        assert_int_equal(read(term->pty.reports, &term->status, sizeof(int)), sizeof(int));
        term->has_status = true;
    }
    /* A frame arrives in pieces. It is whole once the program is at rest with nothing unread. */
    const double since = clock_ms();
    for (bool settled = false; !settled && clock_ms() - since < PATIENCE_MS; sched_yield()) {
        const bool resting = pty_job_is_resting(&term->pty);
        settled = !drain(term) && resting;
    }
    feed(term);
}

void term_send(Term *term, const char *bytes) {
    const double since = clock_ms();
    for (size_t left = strlen(bytes); left > 0;) {
        const ssize_t wrote = write(term->pty.master, bytes, left);
        if (wrote > 0) {
            bytes += wrote;
            left -= (size_t)wrote;
        } else {
            term_keep_waiting(term, since, "room to type");
        }
    }
}

void term_resize(Term *term, int columns, int rows) {
    /* libvterm 0.1 misbehaves below 2x2, and what a 1x1 terminal shows fits in that. */
    vterm_set_size(term->vterm, max_int(rows, 2), max_int(columns, 2));
    assert_true(pty_resize(&term->pty, columns, rows));
}

/* Text has no inverse video, so an inverted low block stands for the nearest to what it leaves. */
static uint32_t as_seen(const VTermScreenCell *cell, size_t index) {
    const uint32_t code = cell->chars[index];
    if (!cell->attrs.reverse || code < L'▁' || code > L'▇') {
        return code;
    }
    return code <= L'▂' ? L'█' : L'▀';
}

static void add_cell(const Term *term, Text *out, int row, int column) {
    VTermScreenCell cell;
    vterm_screen_get_cell(vterm_obtain_screen(term->vterm), (VTermPos){row, column}, &cell);
    if (cell.chars[0] == 0) {
        text_add(out, " ");
    }
    for (size_t i = 0; i < VTERM_MAX_CHARS_PER_CELL && cell.chars[i] - 1 < 0x10FFFF; i++) {
        char bytes[UTF8_MAX_BYTES];
        text_add_bytes(out, bytes, utf8_encode(as_seen(&cell, i), bytes));
    }
}

const char *term_screen(Term *term) {
    int rows = 0;
    int columns = 0;
    vterm_get_size(term->vterm, &rows, &columns);
    text_clear(&term->screen);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            add_cell(term, &term->screen, row, column);
        }
        text_add(&term->screen, "\n");
    }
    return text_str(&term->screen);
}

bool term_keep_waiting(Term *term, double since, const char *what) {
    if (clock_ms() - since > PATIENCE_MS) {
        (void)fputs(term_screen(term), stderr);
        term_close(term);
        FAIL("gave up waiting for: %s", what);
    }
    term_pump(term);
    return true;
}

int term_expect_either(Term *term, const char *first, const char *second) {
    const double since = clock_ms();
    while (strstr(term_screen(term), first) == NULL) {
        if (strstr(text_str(&term->screen), second) != NULL) {
            return 1;
        }
        term_keep_waiting(term, since, first);
    }
    return 0;
}

void term_expect(Term *term, const char *text) {
    term_expect_either(term, text, text);
}

size_t term_row_of(Term *term, const char *part) {
    const char *screen = term_screen(term);
    assert_has(screen, part);
    return count_in(screen, "\n") - count_in(strstr(screen, part), "\n");
}

void term_expect_gone(Term *term, const char *text) {
    const double since = clock_ms();
    while (strstr(term_screen(term), text) != NULL) {
        term_keep_waiting(term, since, phrase("the end of %s", text));
    }
}

void term_press(Term *term, const char *keys, const char *expected) {
    term_send(term, keys);
    term_expect(term, expected);
}

void term_click(Term *term, const char *text, int offset) {
    term_expect(term, text);
    const char *screen = text_str(&term->screen);
    const char *found = strstr(screen, text);
    int x = 1;
    int y = 1;
    for (const char *at = screen; at < found; at += utf8_decode(at).size) {
        x = *at == '\n' ? 1 : x + 1;
        y += *at == '\n' ? 1 : 0;
    }
    term_send(term, phrase("\033[<0;%d;%dM\033[<0;%d;%dm", x + offset, y, x + offset, y));
}

int term_wait(Term *term) {
    const double since = clock_ms();
    while (!term->has_status) {
        term_keep_waiting(term, since, "the program to stop or end");
    }
    term->has_status = false;
    return term->status;
}

static const char *find_unrestored(const Term *term) {
    const char *raw = text_str(&term->raw);
    if (!term->cursor_visible || term->on_second_screen) {
        return term->on_second_screen ? "the main screen" : "the cursor";
    }
    const bool pastes = count_in(raw, "\033[?2004h") > count_in(raw, "\033[?2004l");
    return term->reports_mouse || pastes ? "the end of mouse and paste reports" : NULL;
}

void term_assert_restored(Term *term) {
    const double since = clock_ms();
    for (const char *missing; (missing = find_unrestored(term)) != NULL;) {
        term_keep_waiting(term, since, missing);
    }
    struct termios modes;
    assert_int_equal(tcgetattr(term->pty.slave, &modes), 0);
    assert_int_equal(modes.c_iflag, term->modes_before.c_iflag);
    assert_int_equal(modes.c_oflag, term->modes_before.c_oflag);
    assert_int_equal(modes.c_lflag, term->modes_before.c_lflag);
    assert_memory_equal(modes.c_cc, term->modes_before.c_cc, sizeof modes.c_cc);
}

void term_quit(Term *term) {
    term_send(term, "q");
    assert_int_equal(term_wait(term), 0);
    term_assert_restored(term);
    term_close(term);
}
