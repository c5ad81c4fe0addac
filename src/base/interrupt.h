/* Ending long work when a signal asks the program to end. Short work is left to finish, so that the
 * front end can close in its usual way. */
#pragma once

/* For a signal's handler. */
void interrupt_note(int number);

/* `leave` must not return. NULL lets all work finish. */
void interrupt_leave_by(void (*leave)(int number, void *context), void *context);

/* Any loop that can run for long calls this on each turn. It never returns once a signal has been
 * kept waiting, so the loop needs no way out of its own. */
void interrupt_check(void);
