/* Medians, and ratios held against their targets. A target is set well clear of the noise of a
 * shared machine, so that a miss means that the program has become slower. */
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

double median(double *samples, size_t count);

/* Prints one row. A target of 0 means that the figure is only for information. */
void report(const char *what, double value, const char *unit, double baseline, double target);

/* The exit status: 1 if any target was missed. */
int report_status(void);

/* Ends the benchmark, with the reason, unless `holds`. */
static inline void require(bool holds, const char *what) {
    if (!holds) {
        (void)fprintf(stderr, "the benchmark needs %s\n", what);
        exit(2);
    }
}
