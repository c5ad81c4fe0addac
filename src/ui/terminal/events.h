/* Bytes from the terminal as events. */
#pragma once

#include "base/text.h"

/* Signals as events of the input loop. The handlers only take note. */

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

enum { PRESS_CLEAR_LINE = 0x15 }; /* Ctrl-U */

/* A longer paste is cut one byte later, so that it is still seen to be too long. */
enum { PASTE_MAX_BYTES = 65536 };

typedef enum {
    EVENT_NONE,
    EVENT_KEY,
    EVENT_CLICK,
    EVENT_WHEEL,
    EVENT_PASTE,
    EVENT_REDRAW,
    EVENT_TIMEOUT,
    EVENT_SIGNAL,
    EVENT_HANG_UP,
} EventKind;

typedef struct {
    EventKind kind;
    int key;
    int x;
    int y;
    int step;          /* of the wheel: -1 is up */
    const char *text;  /* pasted; valid until the next event */
    bool in_gibberish; /* the key came at once with others that mean nothing: it was pasted */
} Event;

/* Starts as {0}. */
typedef struct {
    Text paste;
    int strays;    /* meaningless letters since the input last ran dry */
    int last_code; /* with which the latest event began */
    int64_t last_ms;
    bool may_repeat; /* the event before it was the same, and recent */
    bool held;       /* its next repeat has already arrived */
} EventReader;

/* Teaches curses the sequences that terminals send but their descriptions leave out. */
void events_define_keys(void);

/* Never EVENT_NONE. A negative timeout is for ever. A full-width key comes as the ASCII one,
 * unless it `is_text` that is being typed. */
Event events_next(EventReader *input, int timeout_ms, bool is_text);

/* Whether the latest key is a repeat of one held down. May wait a moment to find out. */
bool events_key_is_held(EventReader *input);

void events_finish(EventReader *input);
