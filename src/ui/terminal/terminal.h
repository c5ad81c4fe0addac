/* The terminal: taking it over, reading its input and signals, and giving it back as it was. */
#pragma once

#include "base/error.h"
#include "base/text.h"

/* If it cannot, `advice` says why. */
bool terminal_can_address_cursor(Error *advice);

/* Both ends must be a terminal that can. Writes nothing if it fails. */
bool terminal_open(void);
void terminal_close(void); /* if it is open */

/* These two may be asked before it is open. The width is 0 if it is not known. */
bool terminal_has_unicode(void);
int terminal_columns(void);

/* Sends what has been drawn. The cursor shows at the caret, or is hidden if that is negative. */
void terminal_show(int caret_x, int caret_y);
void terminal_repaint(void);

/* Suspends, continues and resizes. Returns the signal that should end the program, or 0. */
int terminal_handle_signals(void);

/* Signals as events of the input loop. The handlers only take note. */

typedef struct {
    int fatal; /* the signal that asks the program to end, or 0 */
    bool suspend;
    bool continued;
    bool resized;
} Signals;

typedef enum { WAIT_INPUT, WAIT_SIGNAL, WAIT_TIMEOUT } WaitResult;

/* A signal that the parent ignores stays ignored. */
void signals_catch(const int *numbers, size_t count, void (*handler)(int), int flags);

bool signals_pending(void);
Signals signals_take(void);

/* Sleeps until standard input is readable, with no gap in which a signal could be missed.
 * A negative timeout is for ever. */
WaitResult signals_wait(int timeout_ms);

/* Lets the signal have its usual effect. Returns, if at all, with the handler back in place. */
void signals_raise_default(int number);

/* Bytes from the terminal as events, in events.c. */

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

/* Never EVENT_NONE. A negative timeout is for ever. A full-width key comes as the ASCII one,
 * unless it `is_text` that is being typed. */
Event events_next(EventReader *input, int timeout_ms, bool is_text);

/* Whether the latest key is a repeat of one held down. May wait a moment to find out. */
bool events_key_is_held(EventReader *input);

void events_finish(EventReader *input);
