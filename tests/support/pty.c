#include "support/pty.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"

bool pty_resize(const Pty *pty, int columns, int rows) {
    const struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    return ioctl(pty->master, TIOCSWINSZ, &size) == 0;
}

bool pty_open(Pty *pty, int columns, int rows) {
    *pty = (Pty){.master = posix_openpt(O_RDWR | O_NOCTTY), .reports = -1};
    if (pty->master < 0 || fcntl(pty->master, F_SETFD, FD_CLOEXEC) != 0 ||
        grantpt(pty->master) != 0 || unlockpt(pty->master) != 0) {
        return false;
    }
    pty->slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    return pty->slave >= 0 && pty_resize(pty, columns, rows);
}

static void report(int pipe_end, int value) {
    if (write(pipe_end, &value, sizeof value) != sizeof value) {
        _exit(1);
    }
}

/* The report comes last, so that a benchmark can start its clock at the exec. */
static void run_job(int slave, int pipe_end, char *const *argv) {
    static const int usual[] = {SIGINT,  SIGQUIT, SIGTERM, SIGHUP,
                                SIGTSTP, SIGTTOU, SIGTTIN, SIGPIPE};
    bool ready = setpgid(0, 0) == 0 && tcsetpgrp(slave, getpid()) == 0 &&
                 setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}) == 0;
    for (size_t i = 0; i < COUNT_OF(usual); i++) {
        ready = ready && signal(usual[i], SIG_DFL) != SIG_ERR;
    }
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        ready = ready && dup2(slave, stream) == stream;
    }
    report(pipe_end, getpid());
    if (ready && close(pipe_end) == 0) {
        execv(argv[0], argv);
    }
    _exit(127);
}

/* Without a parent on the same terminal, a job could not be stopped by Ctrl-Z. The shell outlives
 * the job, as the terminal's modes would otherwise be reset before a test could look at them. */
static void run_shell(const Pty *pty, int pipe_end, char *const *argv) {
    if (close(pty->master) != 0 || setsid() < 0 || ioctl(pty->slave, TIOCSCTTY, 0) != 0 ||
        signal(SIGTTOU, SIG_IGN) == SIG_ERR || signal(SIGHUP, SIG_IGN) == SIG_ERR) {
        _exit(1);
    }
    const pid_t job = fork();
    if (job == 0) {
        run_job(pty->slave, pipe_end, argv);
    }
    for (int status = 0; waitpid(job, &status, WUNTRACED) == job;) {
        report(pipe_end, status);
    }
    sleep(30); /* bounded, so that a failed test leaves nothing behind */
    _exit(0);
}

bool pty_start(Pty *pty, char *const *argv) {
    int ends[2];
    if (pipe(ends) != 0 || fcntl(ends[0], F_SETFD, FD_CLOEXEC) != 0) {
        return false;
    }
    pty->shell = fork();
    if (pty->shell == 0) {
        run_shell(pty, ends[1], argv);
    }
    pty->reports = ends[0];
    return pty->shell > 0 && close(ends[1]) == 0 &&
           read(pty->reports, &pty->job, sizeof pty->job) == sizeof pty->job;
}

void pty_close(Pty *pty) {
    if (pty->job > 0 && getsid(pty->job) == pty->shell && kill(-pty->job, SIGKILL) == 0) {
        for (int status = 0;
             read(pty->reports, &status, sizeof status) > 0 && WIFSTOPPED(status);) {
        }
    }
    if (pty->shell > 0 && kill(pty->shell, SIGKILL) == 0) {
        (void)waitpid(pty->shell, NULL, 0);
    }
    (void)close(pty->master);
    (void)close(pty->slave);
    (void)close(pty->reports);
}

/* What follows "NAME:" in /proc/PID/status; empty if the job has gone. */
static const char *job_status(const Pty *pty, const char *name) {
    FILE *status = fopen(phrase("/proc/%d/status", (int)pty->job), "r");
    const char *value = "";
    for (char line[256]; status != NULL && fgets(line, sizeof line, status) != NULL;) {
        if (strncmp(line, name, strlen(name)) == 0) {
            value = phrase("%s", line + strlen(name) + 1);
        }
    }
    return status != NULL && fclose(status) == 0 ? value : "";
}

long pty_job_figure(const Pty *pty, const char *name) {
    const char *value = job_status(pty, name);
    return value[0] != '\0' ? strtol(value, NULL, 10) : -1;
}

bool pty_job_is_resting(const Pty *pty) {
    return strpbrk(job_status(pty, "State"), "RD") == NULL;
}

double clock_ms(void) {
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}
