/* Work that keeps someone waiting. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Ending long work when a signal asks the program to end. Short work is left to finish, so that the
 * front end can close in its usual way. */

/* For a signal's handler. */
void interrupt_note(int number);

/* `leave` must not return. NULL lets all work finish. */
void interrupt_leave_by(void (*leave)(int number, void *context), void *context);

/* Any loop that can run for long calls this on each turn. It never returns once a signal has been
 * kept waiting, so the loop needs no way out of its own. */
void interrupt_check(void);

/* Showing how far work has come, once it has kept someone waiting for a second. */

typedef enum { THROUGH_SIZES, THROUGH_PILES, THROUGH_LINES, THROUGH_FILES, THROUGH_BOARDS } Through;

/* Starts with only its first member. */
typedef struct {
    Through through;
    unsigned stride; /* turns between two looks at the clock, which grows while they are quick */
    unsigned turns;
    int64_t looked_ms;
    int64_t due_ms;
    bool on_show;
} LongWork;

/* `show` gets a line that replaces the last, and "" at the end. NULL shows nothing. */
void long_work_show_by(void (*show)(const char *line));

/* Cheap enough for each turn of a loop. Only sizes and piles have a `last`. */
void long_work_note(LongWork *work, uint64_t at, uint64_t last);
void long_work_end(const LongWork *work);
