/* Tables of values beside a plain mex loop, and many small cases beside unchecked loops that print
 * the same answers. Each baseline is this same program, started with its name. */
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "base/random.h"
#include "base/text.h"
#include "bench/report.h"
#include "bench/runs.h"
#include "support/home.h"
#include "support/shell.h"

enum { SIZES = 131072, CASES = 1000000, SLOW_RUNS = 3, MOST_WORDS = 10 };

static int plain_mex(void) {
    static uint16_t values[SIZES + 1];
    static int seen_at[1024];
    for (int size = 1; size <= SIZES; size++) {
        for (int part = 1; 2 * part < size; part++) {
            seen_at[values[part] ^ values[size - part]] = size;
        }
        while (seen_at[values[size]] == size) {
            values[size]++;
        }
    }
    return puts(digits(values[SIZES])) == EOF;
}

/* With `each`, the game is take 2, 3 or 5, whose lost sizes are known. Otherwise it is Nim. */
static int bare_cases(bool each) {
    static char buffer[1 << 16];
    static char answers[2 * CASES];
    size_t length = 0;
    uint64_t value = 0;
    uint64_t sum = 0;
    uint64_t left = 0;
    bool begun = false;
    for (ssize_t size; (size = read(STDIN_FILENO, buffer, sizeof buffer)) > 0;) {
        for (ssize_t i = 0; i < size; i++) {
            if (buffer[i] >= '0') {
                value = value * 10 + (uint64_t)(buffer[i] - '0');
                continue;
            }
            if (begun && !each && left == 0) {
                left = value;
                sum = 0;
            } else if (begun) {
                sum = each ? value % 7 / 2 : sum ^ value;
                if (each || --left == 0) {
                    answers[length++] = sum != 0 ? 'A' : 'B';
                    answers[length++] = '\n';
                }
            }
            begun = true;
            value = 0;
        }
    }
    return fwrite(answers, 1, length, stdout) != length;
}

/* 0 at the end of the input. */
static uint64_t bare_number(void) {
    static char buffer[1 << 16];
    static ssize_t at;
    static ssize_t size;
    uint64_t value = 0;
    for (;; at++) {
        if (at == size && (at = 0, size = read(STDIN_FILENO, buffer, sizeof buffer)) <= 0) {
            return value;
        }
        if (buffer[at] < '0') {
            at++;
            return value;
        }
        value = value * 10 + (uint64_t)(buffer[at] - '0');
    }
}

static bool bare_coins(uint64_t count) {
    uint64_t squares[MOST_WORDS] = {0};
    uint64_t sum = 0;
    for (uint64_t i = 1; i <= count; i++) {
        const uint64_t square = bare_number();
        uint64_t at = i;
        for (; squares[at - 1] > square; at--) {
            squares[at] = squares[at - 1];
        }
        squares[at] = square;
    }
    for (uint64_t i = 2 - count % 2; i <= count; i += 2) {
        sum ^= squares[i] - squares[i - 1] - 1;
    }
    return sum != 0;
}

static bool bare_turtles(uint64_t count) {
    uint64_t sum = 0;
    for (; count > 0; count--) {
        sum ^= bare_number();
    }
    return sum != 0;
}

/* The usual formula, which is not exact. */
static bool bare_wythoff(uint64_t first) {
    const uint64_t second = bare_number();
    const uint64_t least = min_u64(first, second);
    return least != (uint64_t)((double)(max_u64(first, second) - least) * 1.618033988749895);
}

static bool bare_fibonacci(uint64_t stones) {
    uint64_t number = 1;
    for (uint64_t before = 1; number < stones;) {
        number += before;
        before = number - before;
    }
    return number != stones;
}

/* A baseline is given the first number of a case, and reads the rest. */
static const struct {
    char *name;
    bool (*wins)(uint64_t first);
    const char *arguments;
    int heaps;
    bool is_counted;
} others[] = {
    {"bare-coins", bare_coins, "judge coins --until-end", 3, true},
    {"bare-turtles", bare_turtles, "judge turtles --until-end", 3, true},
    {"bare-wythoff", bare_wythoff, "judge wythoff", 2, false},
    {"bare-fibonacci", bare_fibonacci, "judge fibonacci", 1, false},
};

static int bare_other(bool (*wins)(uint64_t first)) {
    static char answers[2 * CASES];
    size_t length = 0;
    for (uint64_t first; (first = bare_number()) > 0;) {
        answers[length++] = wins(first) ? 'A' : 'B';
        answers[length++] = '\n';
    }
    return fwrite(answers, 1, length, stdout) != length;
}

/* The numbers of a case differ, and come in any order. */
static void write_other(size_t game, uint64_t largest) {
    const uint64_t heaps = (uint64_t)others[game].heaps;
    FILE *file = fopen("input", "w");
    Random random = {1};
    bool written = file != NULL;
    for (uint64_t i = 0; written && i < CASES * heaps; i++) {
        written =
            fprintf(file, "%s%" PRIu64 "%c", others[game].is_counted && i % heaps == 0 ? "3\n" : "",
                    heaps * random_between(&random, 1, largest / heaps) - i % heaps,
                    (i + 1) % heaps == 0 ? '\n' : ' ') > 0;
    }
    require(written && fclose(file) == 0, "to write its input");
}

static void write_cases(int heaps, uint64_t largest) {
    FILE *file = fopen("input", "w");
    Random random = {1};
    bool written = file != NULL && fprintf(file, "%d\n", CASES) > 0;
    for (int i = 0; written && i < CASES * heaps; i++) {
        written =
            fprintf(file, "%s%" PRIu64 "%c", heaps > 1 && i % heaps == 0 ? "3\n" : "",
                    random_between(&random, 1, largest), (i + 1) % heaps == 0 ? '\n' : ' ') > 0;
    }
    require(written && fclose(file) == 0, "to write its input");
}

typedef struct {
    char *baseline;
    const char *arguments;
    size_t runs;
    double target;
} Race;

static void run_race(char *self, const char *title, Race race) {
    char *commands[2][MOST_WORDS] = {{self, race.baseline}, {getenv("NIMSUM")}};
    const char *rest = race.arguments;
    for (size_t i = 1; *rest != '\0'; i++) {
        commands[1][i] = phrase_of(rest, strcspn(rest, " "));
        next_item(&rest, " ");
    }
    double times[2][RUNS];
    long peak = 0;
    for (size_t i = 0; i < 2 * race.runs; i++) {
        times[i % 2][i / 2] = time_run(commands[i % 2], &peak);
    }
    const double baseline = fastest(times[0], race.runs);
    require(printf("\n%s\n", title) > 0, "to print");
    report(race.baseline, baseline, "ms", baseline, 0);
    report(race.arguments, fastest(times[1], race.runs), "ms", baseline, race.target);
}

static void race_for_answers(char *self, const char *title, Race race) {
    require(shell(phrase("'%s' %s <input >bare && nimsum %s <input | cmp -s - bare", self,
                         race.baseline, race.arguments))
                    .status == 0,
            "the same answers from both");
    run_race(self, title, race);
}

static void race_on_cases(char *self, const char *title, bool each, uint64_t largest) {
    write_cases(each ? 1 : 3, largest);
    race_for_answers(self, title,
                     (Race){each ? "bare-each" : "bare-cases",
                            each ? "judge nim --take 2,3,5 --each" : "judge nim --cases", RUNS, 4});
}

static void race_on_others(char *self, const char *title, uint64_t largest) {
    for (size_t game = 0; game < COUNT_OF(others); game++) {
        write_other(game, largest);
        race_for_answers(self, title, (Race){others[game].name, others[game].arguments, RUNS, 4});
    }
}

static double time_table(char *rule, char *upto, long *peak) {
    char *const argv[] = {getenv("NIMSUM"), "table", "nim", "--rule", rule, "--upto", upto, NULL};
    return time_fastest(argv, SLOW_RUNS, peak);
}

/* A plain loop would take a hundred times as long. */
static void compare_tables(char *rule, char *usual, char *large) {
    long peak = 0;
    const double baseline = time_table(rule, usual, &peak);
    report(phrase("%s up to %s, against %s", rule, large, usual), time_table(rule, large, &peak),
           "ms", baseline, 50);
    report("  its peak memory, against 50 MB", (double)peak / 1024, "MB", 50, 1);
}

static double time_ends(int count) {
    Random random = {1};
    Text input = {0};
    text_addf(&input, "%d", count);
    for (int i = 0; i < count; i++) {
        text_addf(&input, " %s", digits(random_between(&random, 1, 1000)));
    }
    home_write("input", phrase_take(&input));
    char *const argv[] = {getenv("NIMSUM"), "judge", "chalkboard", "--ends", NULL};
    return time_fastest(argv, RUNS, &(long){0});
}

int main(int argc, char **argv) {
    for (size_t game = 0; argc > 1 && game < COUNT_OF(others); game++) {
        if (strcmp(argv[1], others[game].name) == 0) {
            return bare_other(others[game].wins);
        }
    }
    if (argc > 1) {
        return strcmp(argv[1], "plain-mex") == 0 ? plain_mex()
                                                 : bare_cases(strcmp(argv[1], "bare-each") == 0);
    }
    char *self = realpath(argv[0], NULL);
    require(self != NULL && getenv("NIMSUM") != NULL && home_set_up(NULL) == 0,
            "NIMSUM, and a scratch folder");
    race_on_cases(self, "A million cases of three heaps up to 10^9", false, 1000000000);
    race_on_cases(self, "The same, up to 100", false, 100);
    race_on_cases(self, "A million numbers up to 10^9, each a game", true, 1000000000);
    race_on_cases(self, "The same, up to 100", true, 100);
    race_on_others(self, "A million cases, with numbers up to 10^9", 1000000000);
    race_on_others(self, "The same, up to 100", 100);
    run_race(self, "Grundy's game",
             (Race){"plain-mex", "table nim --rule grundy --upto 131072", SLOW_RUNS, 0.25});
    compare_tables("grundy", "100000", "1000000");
    compare_tables("0.16", "51062", "510620");
    /* Its work grows with the square of the count. */
    report("Ends on 10,000 numbers, against 1,000", time_ends(10000), "ms", time_ends(1000), 200);
    free(self);
    require(home_tear_down(NULL) == 0, "to clean up");
    return report_status();
}
