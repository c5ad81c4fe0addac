/* `judge` beside a bare, unchecked loop, scanf and wc -l, on ten million numbers. The baselines
 * are this same program, started with --bare or --scanf, so that all are timed as processes. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/random.h"
#include "bench/report.h"
#include "bench/runs.h"
#include "games/registry.h"
#include "support/home.h"
#include "support/mex.h"
#include "support/pty.h"

enum { NUMBERS = 10000000 };

static int bare_loop(void) {
    static char buffer[1 << 16];
    uint64_t value = 0;
    uint64_t sum = 0;
    for (ssize_t size; (size = read(STDIN_FILENO, buffer, sizeof buffer)) > 0;) {
        for (ssize_t i = 0; i < size; i++) {
            if (buffer[i] >= '0') {
                value = value * 10 + (uint64_t)(buffer[i] - '0');
            } else {
                sum ^= value;
                value = 0;
            }
        }
    }
    return puts(digits(sum)) == EOF;
}

static int scanf_loop(void) {
    uint64_t sum = 0;
    /* NOLINTNEXTLINE(cert-err34-c): being unchecked is the point of this baseline. */
    for (uint64_t value = 0; scanf("%" SCNu64, &value) == 1;) {
        sum ^= value;
    }
    return puts(digits(sum)) == EOF;
}

static void write_input(uint64_t largest, const char *gap) {
    FILE *file = fopen("input", "w");
    Random random = {1};
    require(file != NULL && fprintf(file, "%d\n", NUMBERS) > 0, "to write its input");
    for (int i = 0; i < NUMBERS; i++) {
        require(fprintf(file, "%" PRIu64 "%s", random_between(&random, 1, largest), gap) > 0,
                "to write its input");
    }
    require(fclose(file) == 0, "to write its input");
}

/* The runs are interleaved, so that a busy moment slows all alike. */
static void compare_on(const char *title, char *self, bool every_baseline, double target) {
    char *nimsum = getenv("NIMSUM");
    require(nimsum != NULL, "NIMSUM to name the binary");
    const struct {
        const char *name;
        char *argv[6];
        double target;
    } runs[] = {
        {"bare read-and-accumulate loop", {self, "--bare"}, 0},
        {"nimsum judge nim", {nimsum, "judge", "nim"}, target},
        {"nimsum judge nim --max-take 3", {nimsum, "judge", "nim", "--max-take", "3"}, 0},
        {"scanf", {self, "--scanf"}, 0},
        {"wc -l", {"wc", "-l"}, 0},
    };
    const size_t count = every_baseline ? COUNT_OF(runs) : 2;
    double times[COUNT_OF(runs)][RUNS];
    long peaks[COUNT_OF(runs)];
    for (size_t i = 0; i < count * RUNS; i++) {
        times[i % count][i / count] = time_run(runs[i % count].argv, &peaks[i % count]);
    }
    require(printf("\n%s\n", title) > 0, "to print");
    for (size_t i = 0; i < count; i++) {
        report(runs[i].name, fastest(times[i], RUNS), "ms", fastest(times[0], RUNS),
               runs[i].target);
    }
    report("judge's peak memory, against 4 MB", (double)peaks[1] / 1024, "MB", 4, 1);
}

/* The whole process, against the loop alone. */
static void compare_with_mex(const char *title, uint64_t largest_amount) {
    Random random = {1};
    Text list = {0};
    Rules rules;
    for (uint64_t i = 0; i < TAKES_MOST; i++) {
        text_addf(&list, i > 0 ? ",%s" : "%s",
                  digits(random_between(&random, i * largest_amount / TAKES_MOST + 1,
                                        (i + 1) * largest_amount / TAKES_MOST)));
    }
    require(rule_text_parse(phrase("nim take %s", list.data), &rules, NULL), "a take set");
    char *const argv[] = {getenv("NIMSUM"), "judge", "nim", "--take", list.data, NULL};
    double times[2][RUNS];
    long peak = 0;
    for (size_t i = 0; i < RUNS; i++) {
        const double start = clock_ms();
        free(mex_table(takes_of(&rules), TAKES_LARGEST + 1));
        times[0][i] = clock_ms() - start;
        home_write("input", "2 1000000 999999");
        times[1][i] = time_run(argv, &peak);
    }
    require(printf("\n%s\n", title) > 0, "to print");
    report("plain mex loop", fastest(times[0], RUNS), "ms", fastest(times[0], RUNS), 0);
    report("judge, two heaps", fastest(times[1], RUNS), "ms", fastest(times[0], RUNS), 1.5);

    text_finish(&list);
}

int main(int argc, char **argv) {
    if (argc > 1) {
        return strcmp(argv[1], "--bare") == 0 ? bare_loop() : scanf_loop();
    }
    char *self = realpath(argv[0], NULL);
    require(self != NULL && home_set_up(NULL) == 0, "a scratch folder");
    write_input(1000000000, " ");
    compare_on("10 million numbers up to 10^9, with spaces", self, true, 2);
    write_input(1000000000, "\r\n");
    compare_on("The same, one a line with CRLF", self, false, 2);
    write_input(UINT64_MAX, "\n");
    compare_on("Up to 2^64 - 1, one a line", self, false, 2);
    write_input(1000, " ");
    compare_on("Up to 1,000, with spaces", self, false, 2);
    write_input(999, ",");
    compare_on("Up to 999, with commas, each of which might group thousands", self, false, 3);
    compare_with_mex("Heaps of 10^6, under 100 amounts up to 10^6", TAKES_LARGEST);
    compare_with_mex("The same, with amounts up to 10^4", 10000);
    compare_with_mex("The same, with amounts up to 300", 300);
    free(self);
    require(home_tear_down(NULL) == 0, "to clean up");
    return report_status();
}
