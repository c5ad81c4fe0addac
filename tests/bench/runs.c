#include "bench/runs.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/report.h"
#include "support/pty.h"

double time_run(char *const *argv, long *peak_kb) {
    const double start = clock_ms();
    const pid_t child = fork();
    if (child == 0) {
        if (dup2(open("input", O_RDONLY), STDIN_FILENO) >= 0 &&
            dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO) >= 0) {
            execvp(argv[0], argv);
        }
        _exit(127);
    }
    int status = 0;
    struct rusage usage = {0};
    require(child > 0 && wait4(child, &status, 0, &usage) == child && status == 0, argv[0]);
    *peak_kb = usage.ru_maxrss;
    return clock_ms() - start;
}

double fastest(const double *times, size_t count) {
    double least = times[0];
    for (size_t i = 1; i < count; i++) {
        least = times[i] < least ? times[i] : least;
    }
    return least;
}

double time_fastest(char *const *argv, size_t runs, long *peak_kb) {
    double times[RUNS] = {0};
    for (size_t i = 0; i < runs; i++) {
        times[i] = time_run(argv, peak_kb);
    }
    return fastest(times, runs);
}
