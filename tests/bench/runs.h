/* Timing whole processes. */
#pragma once

#include <stddef.h>

enum { RUNS = 21 };

/* In milliseconds, with the file "input" as standard input, and the output thrown away. */
double time_run(char *const *argv, long *peak_kb);

/* On a shared machine, noise only ever adds time. */
double fastest(const double *times, size_t count);

/* Of so many runs, up to RUNS. */
double time_fastest(char *const *argv, size_t runs, long *peak_kb);
