#include "base/long_work.h"

#include <signal.h>
#include <stddef.h>

#include "base/clock.h"
#include "base/language.h"
#include "base/text.h"

enum { GRACE_MS = 100 };

static volatile sig_atomic_t waiting;
static _Atomic int64_t waiting_since;
static void (*way_out)(int number, void *context);
static void *way_out_context;

void interrupt_note(int number) {
    if (waiting == 0) {
        waiting_since = clock_now_ms();
        waiting = number;
    }
}

void interrupt_leave_by(void (*leave)(int number, void *context), void *context) {
    way_out = leave;
    way_out_context = context;
}

void interrupt_check(void) {
    if (waiting != 0 && way_out != NULL && clock_now_ms() - waiting_since > GRACE_MS) {
        void (*leave)(int, void *) = way_out;
        way_out = NULL; /* leaving has work of its own */
        leave(waiting, way_out_context);
    }
}

enum { LONGEST_STRIDE = 255, REFRESH_MS = 200 };

static void (*shows)(const char *line);

void long_work_show_by(void (*show)(const char *line)) {
    shows = show;
}

static bool is_due(LongWork *work) {
    if (shows == NULL || work->turns++ < work->stride) {
        return false;
    }
    const int64_t now = clock_now_ms();
    work->stride = now - work->looked_ms <= 1 ? (2 * work->stride + 1) & LONGEST_STRIDE : 0;
    work->turns = 0;
    work->looked_ms = now;
    work->due_ms = work->due_ms != 0 ? work->due_ms : now + SECOND_MS;
    if (now < work->due_ms) {
        return false;
    }
    work->due_ms = now + REFRESH_MS;
    work->on_show = true;
    return true;
}

static const char *say_progress(Through through, uint64_t at, uint64_t last) {
    switch (through) {
    case THROUGH_LINES:
        return phrase(_("Working through line %s. Ctrl-C stops."), digits(at));
    case THROUGH_FILES:
        return phrase(_("Looking at file %s. Ctrl-C stops."), digits(at));
    case THROUGH_BOARDS:
        return phrase(_("Searching board %s. Ctrl-C stops."), digits(at));
    case THROUGH_SIZES:
        return phrase(_("Working out heap %1$s of %2$s. Ctrl-C stops."), digits(at), digits(last));
    default:
        return phrase(_("Looking for wins at number %1$s of %2$s. Ctrl-C stops."), digits(at),
                      digits(last));
    }
}

void long_work_note(LongWork *work, uint64_t at, uint64_t last) {
    if (is_due(work)) {
        const bool before = language_translate_now(true); /* only a terminal is shown this */
        shows(say_progress(work->through, at, last));
        language_translate_now(before);
    }
}

void long_work_end(const LongWork *work) {
    if (work->on_show) {
        shows("");
    }
}
