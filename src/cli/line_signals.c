/* Signals in line mode. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "cli/line.h"
#include "ui/terminal/signals.h"

static volatile sig_atomic_t caught;

/* The input ends and the output fails, so line mode returns even if it is blocked on either. */
static void cut_off(int number) {
    const int code = errno;
    const int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    caught = number;
    interrupt_note(number);
    if (nothing < 0 || dup2(nothing, STDIN_FILENO) < 0 || dup2(nothing, STDOUT_FILENO) < 0) {
        (void)raise(number);
    }
    errno = code;
}

static void suspend(int number) {
    const int code = errno;
    const int64_t before = clock_now_ms();
    signals_raise_default(number);
    clock_forget_since(before);
    errno = code;
}

void line_catch_signals(void) {
    static const int fatal[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGPIPE};
    signals_catch_these(fatal, COUNT_OF(fatal), cut_off, (int)SA_RESETHAND);
    signals_catch_these((const int[]){SIGTSTP}, 1, suspend, SA_NODEFER);
}

int line_signal(void) {
    return caught;
}
