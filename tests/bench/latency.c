/* nimsum beside nudoku on a pty at 80x24. A frame is done when its last byte has arrived. */
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "ai/opponent.h"
#include "games/registry.h"
#include "report.h"
#include "state/history.h"
#include "support/home.h"
#include "support/pty.h"

enum { QUIET_MS = 15, STARTS = 31, KEYS = 96, LONG_GAME = 10000 };
#define FRAME_MS (1000.0 / 60)

typedef struct {
    double ms;
    double bytes;
} Cost;

static Cost await_frame(const Pty *pty, double since) {
    Cost cost = {0};
    char chunk[65536];
    struct pollfd master = {pty->master, POLLIN, 0};
    while (poll(&master, 1, cost.bytes > 0 ? QUIET_MS : 2000) > 0) {
        const ssize_t size = read(pty->master, chunk, sizeof chunk);
        cost.ms = clock_ms() - since;
        require(size > 0, "the program to keep running");
        cost.bytes += (double)size;
    }
    require(cost.bytes > 0, "an answer to every key");
    return cost;
}

static Cost start(Pty *pty, char *const *argv) {
    require(pty_open(pty, 80, 24) && pty_start(pty, argv), "a pty");
    return await_frame(pty, clock_ms());
}

static Cost press(const Pty *pty, const char *key) {
    const double since = clock_ms();
    require(write(pty->master, key, strlen(key)) > 0, "to type");
    return await_frame(pty, since);
}

static double first_frame(char *const *argv) {
    double times[STARTS];
    for (size_t i = 0; i < STARTS; i++) {
        Pty pty;
        times[i] = start(&pty, argv).ms;
        pty_close(&pty);
    }
    return median(times, STARTS);
}

/* The median time and the mean size, going round the keys. */
static Cost press_round(const Pty *pty, const char *const *keys, size_t count) {
    double times[KEYS];
    double bytes = 0;
    for (size_t i = 0; i < KEYS; i++) {
        const Cost cost = press(pty, keys[i % count]);
        times[i] = cost.ms;
        bytes += cost.bytes;
    }
    return (Cost){median(times, KEYS), bytes / KEYS};
}

typedef struct {
    double first_frame;
    Cost key;
    Cost vertical_key; /* the dearest: it moves the mark as well as the stones */
    double megabytes;
    double wake_ups;
} Profile;

static const char *const arrows[] = {"\033OB", "\033OC", "\033OD", "\033OB",
                                     "\033OC", "\033OD", "\033OA", "\033OA"};

static Profile profile(char *const *argv) {
    Profile result = {.first_frame = first_frame(argv)};
    Pty pty;
    start(&pty, argv);
    result.key = press_round(&pty, arrows, COUNT_OF(arrows));
    result.vertical_key = press_round(&pty, (const char *[]){"\033OB", "\033OA"}, 2);
    result.megabytes = (double)pty_job_figure(&pty, "VmHWM") / 1024;
    const long before = pty_job_figure(&pty, "voluntary_ctxt_switches");
    sleep(2);
    result.wake_ups = (double)(pty_job_figure(&pty, "voluntary_ctxt_switches") - before);
    pty_close(&pty);
    return result;
}

static double compare_with_nudoku(char *nimsum) {
    char *nudoku = access("/usr/games/nudoku", X_OK) == 0 ? "/usr/games/nudoku" : "/usr/bin/nudoku";
    require(access(nudoku, X_OK) == 0, "nudoku: apt-get install nudoku");
    const Profile base = profile((char *[]){nudoku, NULL});
    const Profile ours = profile((char *[]){nimsum, "nim", "3", "4", "5", NULL});
    report("nudoku: first frame", base.first_frame, "ms", base.first_frame, 0);
    report("nim 3 4 5: first frame", ours.first_frame, "ms", base.first_frame, 2);
    report("menu: first frame", first_frame((char *[]){nimsum, NULL}), "ms", base.first_frame, 2);
    report("nudoku: cursor key", base.key.ms, "ms", base.key.ms, 0);
    report("nim 3 4 5: cursor key", ours.key.ms, "ms", base.key.ms, 3);
    report("nudoku: memory", base.megabytes, "MB", base.megabytes, 0);
    report("nim 3 4 5: memory", ours.megabytes, "MB", base.megabytes, 1.5);
    report("nudoku: cursor key, against 400 bytes", base.key.bytes, "bytes", 400, 0);
    report("nim 3 4 5: cursor key, against 400 bytes", ours.key.bytes, "bytes", 400, 1);
    report("nim 3 4 5: Up and Down alone", ours.vertical_key.bytes, "bytes", 400, 1);
    report("nim 3 4 5: wake-ups in 2 idle seconds", ours.wake_ups, "", 1, 0.5);
    Pty pty;
    start(&pty, (char *[]){nimsum, "explore", "nim", "3", "4", "5", NULL});
    report("explore: cursor key, against a game's", press_round(&pty, arrows, COUNT_OF(arrows)).ms,
           "ms", ours.key.ms, 2);
    report("explore: + and -, against the same",
           press_round(&pty, (const char *[]){"+", "-"}, 2).ms, "ms", ours.key.ms, 2);
    pty_close(&pty);
    return ours.key.ms;
}

/* Heaps near 10^9. In the lost board they come in pairs, where choosing a move is the most work. */
static void fill_large(uint64_t *heaps, bool lost) {
    Random random = {1};
    for (size_t i = 0; i < PLAY_MAX_COUNT; i++) {
        heaps[i] =
            lost && i % 2 == 1 ? heaps[i - 1] : random_between(&random, 900000000, 1000000000);
    }
}

static void write_record(const uint64_t *heaps, const char *opponent, int moves) {
    Text record = {0};
    text_addf(&record, "nimsum record 1\nrules: nim\nopponent: %s\nstart:", opponent);
    for (size_t i = 0; i < PLAY_MAX_COUNT; i++) {
        text_addf(&record, " %s", digits(heaps[i]));
    }
    text_add(&record, "\nmoves:\n");
    for (int i = 0; i < moves; i++) {
        text_addf(&record, "take 12345 from heap %d\n", 1 + i % PLAY_MAX_COUNT);
    }
    home_write(GAMES_FOLDER "/game.txt", record.data);
    text_finish(&record);
}

static double slowest_choice(const uint64_t *heaps) {
    Position position;
    position_init(&position, &(Rules){.game = &nim_game}, heaps, PLAY_MAX_COUNT);
    double slowest = 0;
    for (Level level = LEVEL_EASY; level <= LEVEL_PERFECT; level++) {
        double times[STARTS];
        for (size_t i = 0; i < STARTS; i++) {
            const double since = clock_ms();
            require(opponent_move(&position, level, i).amount > 0, "a move");
            times[i] = clock_ms() - since;
        }
        slowest = median(times, STARTS) > slowest ? median(times, STARTS) : slowest;
    }
    position_finish(&position);
    return slowest;
}

static void measure_large_board(char *nimsum, bool lost, double key_ms) {
    const char *name = lost ? "1,000 heaps, lost" : "1,000 heaps, won";
    uint64_t heaps[PLAY_MAX_COUNT];
    fill_large(heaps, lost);
    write_record(heaps, "perfect", 0);
    double steps[3][STARTS];
    Pty pty;
    for (size_t i = 0; i < STARTS; i++) {
        start(&pty, (char *[]){nimsum, "resume", NULL});
        for (size_t step = 0; step < COUNT_OF(steps); step++) {
            steps[step][i] = press(&pty, "h").ms;
        }
        pty_close(&pty);
    }
    start(&pty, (char *[]){nimsum, "resume", NULL});
    report(phrase("%s: Down, scrolling", name), press_round(&pty, arrows, 1).ms, "ms", key_ms, 10);
    pty_close(&pty);
    for (size_t step = 0; step < COUNT_OF(steps); step++) {
        report(phrase("%s: hint %zu", name, step + 1), median(steps[step], STARTS), "ms", key_ms,
               10);
    }
    report(phrase("%s: slowest level's choice", name), slowest_choice(heaps), "ms", key_ms, 100);
}

static void measure_long_game(char *nimsum) {
    char *const argv[] = {nimsum, "resume", NULL};
    uint64_t heaps[PLAY_MAX_COUNT];
    fill_large(heaps, false);
    write_record(heaps, "human", LONG_GAME - 1);
    report("resuming 10,000 moves, against a 60 Hz frame", first_frame(argv), "ms", FRAME_MS, 1);
    Pty pty;
    start(&pty, argv);
    report("move 10,000, against a 60 Hz frame", press_round(&pty, (const char *[]){"\r"}, 1).ms,
           "ms", FRAME_MS, 1);
    pty_close(&pty);
}

static void measure_full_library(char *nimsum) {
    for (int i = 0; i < LONG_GAME; i++) {
        home_write(phrase(GAMES_FOLDER "/%d.txt", i),
                   "nimsum record 1\nrules: nim\nstart: 2 2\nmoves:\n1 2\n2 2\n");
    }
    report("menu with 10,000 games, against 100 ms", first_frame((char *[]){nimsum, NULL}), "ms",
           100, 1);
}

static double open_practice_with(char *nimsum, int lines) {
    Text progress = {0};
    Random random = {1};
    text_add(&progress, "nimsum progress 1\n");
    for (int i = 0; i < lines; i++) {
        text_addf(&progress, "solved: %s\n", digits(random_next(&random)));
    }
    home_write(DATA_FOLDER "/progress.txt", progress.data);
    text_finish(&progress);
    return first_frame((char *[]){nimsum, "practice", NULL});
}

static void measure_long_progress(char *nimsum) {
    const double short_ms = open_practice_with(nimsum, 3000);
    report("30,000 lines of progress, against 3,000", open_practice_with(nimsum, 30000), "ms",
           short_ms, 15);
    home_write(DATA_FOLDER "/progress.txt", "nimsum progress 1\n");
}

int main(void) {
    char *nimsum = getenv("NIMSUM");
    require(nimsum != NULL, "NIMSUM to name the binary");
    /* In memory a sync costs nothing, which leaves the program's own share of a save. */
    require(access("/dev/shm", W_OK) != 0 || setenv("TMPDIR", "/dev/shm", 1) == 0, "to set TMPDIR");
    require(home_set_up(NULL) == 0, "a scratch folder");
    const double key_ms = compare_with_nudoku(nimsum);
    measure_long_progress(nimsum);
    measure_large_board(nimsum, false, key_ms);
    measure_large_board(nimsum, true, key_ms);
    measure_long_game(nimsum);
    measure_full_library(nimsum);
    require(home_tear_down(NULL) == 0, "to clean up");
    return report_status();
}
