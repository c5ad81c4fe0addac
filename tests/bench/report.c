#include "bench/report.h"

#include "base/text.h"

static bool missed;

static int compare(const void *left, const void *right) {
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

double median(double *samples, size_t count) {
    qsort(samples, count, sizeof *samples, compare);
    return samples[count / 2];
}

void report(const char *what, double value, const char *unit, double baseline, double target) {
    const double ratio = value / baseline;
    const bool misses = target > 0 && ratio > target;
    missed = missed || misses;
    require(printf("%-46s %10.3f %-5s %7.2fx %s\n", what, value, unit, ratio,
                   target > 0 ? phrase("(at most %g)%s", target, misses ? " MISSED" : "") : "") >
                    0 &&
                fflush(stdout) == 0,
            "to print");
}

int report_status(void) {
    return missed ? EXIT_FAILURE : EXIT_SUCCESS;
}
