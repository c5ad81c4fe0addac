/* The real binary in an emulated terminal. Tests wait for content, never for a time. */
#pragma once

#include <termios.h>
#include <vterm.h>

#include "support/check.h"
#include "support/home.h"
#include "support/pty.h"

/* As xterm sends them. */
#define UP "\033OA"
#define DOWN "\033OB"
#define RIGHT "\033OC"
#define LEFT "\033OD"
#define HOME "\033OH"
#define END "\033OF"
#define PAGE_DOWN "\033[6~"
#define F1 "\033OP"
#define ESC "\033"

typedef struct {
    Pty pty;
    VTerm *vterm;
    Text raw;   /* all that the program has written */
    size_t fed; /* how much of it the emulator has seen */
    Text screen;
    struct termios modes_before;
    bool cursor_visible;
    bool on_second_screen;
    bool reports_mouse;
    bool has_status; /* the job has stopped or ended */
    int status;
} Term;

/* Runs `nimsum ARGUMENTS` through the shell, so they may be quoted. */
Term *term_start(int columns, int rows, const char *arguments);
Term *term_start_script(int columns, int rows, const char *script);
void term_close(Term *term);

void term_send(Term *term, const char *bytes);
void term_resize(Term *term, int columns, int rows);

/* Takes in the frames that have been written, waiting a moment if there is nothing. */
void term_pump(Term *term);
const char *term_screen(Term *term);

/* The first that shows `part`, which must be on the screen. */
size_t term_row_of(Term *term, const char *part);

/* True until the deadline, when it fails the test and shows the screen. Pumps on each call. */
bool term_keep_waiting(Term *term, double since, const char *what);

void term_expect(Term *term, const char *text);
void term_expect_gone(Term *term, const char *text);
void term_press(Term *term, const char *keys, const char *expected);

/* Returns which of the two appeared: 0 or 1. */
int term_expect_either(Term *term, const char *first, const char *second);

/* Clicks the first place that shows `text`, or `offset` columns to the right of it. */
void term_click(Term *term, const char *text, int offset);

/* The wait status, once the job has stopped or ended. */
int term_wait(Term *term);

/* Presses q, checks for a clean exit, and closes. */
void term_quit(Term *term);
void term_assert_restored(Term *term);
