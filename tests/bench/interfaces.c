/* Every game and rule through every interface, on a small board, a large one and ten times that. */
#include <string.h>

#include "base/random.h"
#include "base/text.h"
#include "bench/frames.h"
#include "bench/report.h"
#include "bench/runs.h"
#include "support/home.h"

enum { TRIES = 3, SILENCE_MS = 1000 };

typedef struct {
    const char *arguments;
    const char *rules; /* as a lesson file has them */
    size_t only_count; /* where a board is always so many numbers */
    bool has_table;
} Subject;

static const Subject subjects[] = {
    {"nim", "nim", .has_table = true},
    {"nim --misere", "nim, misere", .has_table = true},
    {"nim --max-take 7", "nim, max-take 7", .has_table = true},
    {"nim --take 2,5,7 --misere", "nim, misere, take 2 5 7", .has_table = true},
    {"nim --take 3,71,409,2003", "nim, take 3 71 409 2003", .has_table = true},
    {"nim --take 2-900", "nim, take 2-900", .has_table = true},
    {"nim --rule grundy", "nim, rule grundy", .has_table = true},
    {"nim --rule lasker", "nim, rule lasker", .has_table = true},
    {"nim --rule dawson", "nim, rule dawson", .has_table = true},
    {"nim --rule squares", "nim, rule squares", .has_table = true},
    {"nim --rule primes", "nim, rule primes", .has_table = true},
    {"nim --rule divisors", "nim, rule divisors", .has_table = true},
    {"nim --rule half", "nim, rule half", .has_table = true},
    {"nim --rule 0.6", "nim, rule 0.6", .has_table = true},
    {"kayles", "kayles", .has_table = true},
    {"chalkboard", .rules = "chalkboard"},
    {"chalkboard --ends", .rules = "chalkboard, ends"},
    {"stairs", .rules = "stairs"},
    {"coins", .rules = "coins"},
    {"turtles", .rules = "turtles"},
    {"wythoff", "wythoff", .only_count = 2},
    {"fibonacci", "fibonacci", .only_count = 1},
};

typedef struct {
    size_t count;
    uint64_t largest;
} Size;

static const Size sizes[] = {{4, 24}, {100, 10000}, {1000, 100000}};

/* They rise and all differ, so that every game takes them. */
static const char *deal(size_t count, uint64_t largest) {
    Random random = {count};
    Text numbers = {0};
    const uint64_t span = largest / count;
    for (size_t i = 0; i < count; i++) {
        text_addf(&numbers, " %s", digits(i * span + random_between(&random, 1 + span / 2, span)));
    }
    return phrase_take(&numbers);
}

static double time_command(const char *arguments, const char *input) {
    char *const argv[] = {"/bin/sh", "-c", (char *)phrase("exec \"$NIMSUM\" %s", arguments), NULL};
    home_write("input", input);
    return time_fastest(argv, TRIES, &(long){0});
}

/* The binary table, the hints, a move with its reply, an undo and the help. */
static double time_slowest_key(const char *game, double *first_frame) {
    static const char keys[] = "bhhh\ru?";
    const char *command = phrase("exec \"$NIMSUM\" %s --no-animation", game);
    double times[sizeof keys][TRIES];
    for (size_t i = 0; i < TRIES; i++) {
        Pty pty;
        times[0][i] = frames_start(&pty, (char *[]){"/bin/sh", "-c", (char *)command, NULL}).ms;
        for (size_t key = 1; key < sizeof keys; key++) {
            times[key][i] = frames_press(&pty, phrase_of(keys + key - 1, 1)).ms;
        }
        pty_close(&pty);
    }
    double slowest = 0;
    for (size_t key = 1; key < sizeof keys; key++) {
        slowest = fastest(times[key], TRIES) > slowest ? fastest(times[key], TRIES) : slowest;
    }
    *first_frame = fastest(times[0], TRIES);
    return slowest;
}

static void time_subject(const Subject *subject, Size size) {
    const size_t count = subject->only_count > 0 ? subject->only_count : size.count;
    const char *board = deal(count, size.largest);
    const char *rules = subject->arguments;
    const char *game = phrase("%s%s --opponent perfect --seed 1", rules, board);
    const char *step = phrase("nimsum lesson 2\ntitle: T\nrules: %s\nstep: decide\nboard:%s\n"
                              "say: Move.\nthen: Good.\n",
                              subject->rules, board);
    const char *const commands[][3] = {
        {"line mode", phrase("%s --second", game), "hint\nhint\nhint\n"},
        {"solve", phrase("solve %s%s", rules, board), ""},
        {"solve --json", phrase("solve %s%s --json", rules, board), ""},
        {"judge", phrase("judge %s --heaps %zu", rules, count), board},
        {"worksheet", "worksheet ./input", step},
        {"table", phrase("table %s --upto %s", rules, digits(size.largest)), ""},
    };
    require(printf("\n%s: %zu numbers up to %s\n", rules, count, digits(size.largest)) > 0,
            "to print");
    double first_frame = 0;
    report("  slowest key", time_slowest_key(game, &first_frame), "ms", FRAME_MS, 1);
    report("  first frame", first_frame, "ms", SILENCE_MS, 1);
    for (size_t i = 0; i < COUNT_OF(commands) - (subject->has_table ? 0 : 1); i++) {
        report(phrase("  %s", commands[i][0]), time_command(commands[i][1], commands[i][2]), "ms",
               SILENCE_MS, 1);
    }
}

int main(void) {
    frames_set_up();
    for (size_t i = 0; i < COUNT_OF(subjects); i++) {
        for (size_t size = 0; size < COUNT_OF(sizes); size++) {
            time_subject(&subjects[i], sizes[size]);
        }
    }
    require(home_tear_down(NULL) == 0, "to clean up");
    return report_status();
}
