#include "ui/terminal/signals.h"

#include <errno.h>
#include <signal.h>
#include <sys/select.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "base/util.h"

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

/* The calls in this file fail only on invalid signal numbers, and these are constants. */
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

void signals_catch_these(const int *numbers, size_t count, void (*handler)(int), int flags) {
    const struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART | flags};
    for (size_t i = 0; i < count; i++) {
        struct sigaction before;
        if (sigaction(numbers[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN) {
            (void)sigaction(numbers[i], &action, NULL);
        }
    }
}

void signals_catch(void) {
    signals_catch_these(caught, COUNT_OF(caught), take_note, 0);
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
