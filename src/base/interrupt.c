#include "base/interrupt.h"

#include <signal.h>
#include <stddef.h>

#include "base/clock.h"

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
