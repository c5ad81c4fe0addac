/* Signals as events of the input loop. The handlers only take note. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    int fatal; /* the signal that asks the program to end, or 0 */
    bool suspend;
    bool continued;
    bool resized;
} Signals;

typedef enum { WAIT_INPUT, WAIT_SIGNAL, WAIT_TIMEOUT } WaitResult;

/* Must come before newterm, which otherwise installs handlers that call _exit. A signal that
 * the parent ignores stays ignored. */
void signals_catch(void);
void signals_catch_these(const int *numbers, size_t count, void (*handler)(int), int flags);

bool signals_pending(void);
Signals signals_take(void);

/* Sleeps until standard input is readable, with no gap in which a signal could be missed.
 * A negative timeout is for ever. */
WaitResult signals_wait(int timeout_ms);

/* Lets the signal have its usual effect. Returns, if at all, with the handler back in place. */
void signals_raise_default(int number);
