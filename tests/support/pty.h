/* A program on a pseudo-terminal, as a shell's foreground job. Tests and benchmarks share this. */
#pragma once

#include <sys/types.h>

#include "base/util.h"

typedef struct {
    int master;
    int slave;   /* kept open, to look at the terminal's modes */
    int reports; /* wait statuses from the stand-in shell */
    pid_t shell;
    pid_t job;
} Pty;

/* Opens the terminal, so that it can be looked at before anything runs on it. */
bool pty_open(Pty *pty, int columns, int rows);
bool pty_start(Pty *pty, char *const *argv);
bool pty_resize(const Pty *pty, int columns, int rows);

/* Kills the job if it still runs. */
void pty_close(Pty *pty);

/* A figure from /proc/PID/status, or -1. */
long pty_job_figure(const Pty *pty, const char *name);

/* True unless the job is running or waiting for the disk. */
bool pty_job_is_resting(const Pty *pty);

double clock_ms(void);
