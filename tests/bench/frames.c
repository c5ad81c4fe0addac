#include "bench/frames.h"

#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "bench/report.h"
#include "support/home.h"

enum { QUIET_MS = 15, PATIENCE_MS = 5000 };

char *frames_set_up(void) {
    char *nimsum = getenv("NIMSUM");
    require(nimsum != NULL, "NIMSUM to name the binary");
    /* In memory a sync costs nothing, which leaves the program's own share of a save. */
    require(access("/dev/shm", W_OK) != 0 || setenv("TMPDIR", "/dev/shm", 1) == 0, "to set TMPDIR");
    require(home_set_up(NULL) == 0, "a scratch folder");
    return nimsum;
}

static Cost await_frame(const Pty *pty, double since) {
    Cost cost = {0};
    char chunk[65536];
    struct pollfd master = {pty->master, POLLIN, 0};
    while (poll(&master, 1, cost.bytes > 0 ? QUIET_MS : PATIENCE_MS) > 0) {
        const ssize_t size = read(pty->master, chunk, sizeof chunk);
        cost.ms = clock_ms() - since;
        require(size > 0, "the program to keep running");
        cost.bytes += (double)size;
    }
    require(cost.bytes > 0, "an answer to every key");
    return cost;
}

Cost frames_start_sized(Pty *pty, char *const *argv, int columns, int rows) {
    require(pty_open(pty, columns, rows) && pty_start(pty, argv), "a pty");
    return await_frame(pty, clock_ms());
}

Cost frames_start(Pty *pty, char *const *argv) {
    return frames_start_sized(pty, argv, 80, 24);
}

Cost frames_press(const Pty *pty, const char *key) {
    const double since = clock_ms();
    require(write(pty->master, key, strlen(key)) > 0, "to type");
    return await_frame(pty, since);
}

double frames_peak_megabytes(const Pty *pty) {
    return (double)pty_job_figure(pty, "VmHWM") / 1024;
}
