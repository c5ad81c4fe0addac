/* nimsum beside nudoku. The programs take turns, so that a busy machine slows them alike. */
#include <unistd.h>

#include "frames.h"
#include "report.h"
#include "support/home.h"

enum { STARTS = 41, KEYS = 240, ROUND = 8 };
typedef enum { NUDOKU, GAME, EXPLORE, MENU, PROGRAMS } Program;

#define UP "\033OA"
#define DOWN "\033OB"
#define RIGHT "\033OC"
#define LEFT "\033OD"
static const char *const arrows[ROUND] = {DOWN, RIGHT, LEFT, DOWN, RIGHT, LEFT, UP, UP};
static const char *const up_and_down[ROUND] = {DOWN, UP, DOWN, UP, DOWN, UP, DOWN, UP};
static const char *const edits[ROUND] = {"+", "-", "+", "-", "+", "-", "+", "-"};

static void compare_starts(char *const *const *commands) {
    double times[PROGRAMS][STARTS];
    double peaks[PROGRAMS][STARTS];
    for (size_t i = 0; i < STARTS; i++) {
        for (Program program = NUDOKU; program < PROGRAMS; program++) {
            Pty pty;
            times[program][i] = frames_start(&pty, commands[program]).ms;
            frames_press(&pty, arrows[0]);
            peaks[program][i] = frames_peak_megabytes(&pty);
            pty_close(&pty);
        }
    }
    const double base_ms = median(times[NUDOKU], STARTS);
    const double base_peak = median(peaks[NUDOKU], STARTS);
    report("nudoku: first frame", base_ms, "ms", base_ms, 0);
    report("nim 3 4 5: first frame", median(times[GAME], STARTS), "ms", base_ms, 1);
    report("menu: first frame", median(times[MENU], STARTS), "ms", base_ms, 1);
    report("nudoku: memory", base_peak, "MB", base_peak, 0);
    report("nim 3 4 5: memory", median(peaks[GAME], STARTS), "MB", base_peak, 1.1);
    report("menu: memory", median(peaks[MENU], STARTS), "MB", base_peak, 0);
}

/* Gives each terminal's median time and mean size, going round its own keys. */
static void press_round(const Pty *ptys, size_t count, const char *const *const *keys,
                        Cost *costs) {
    double times[PROGRAMS][KEYS];
    double bytes[PROGRAMS] = {0};
    for (size_t key = 0; key < KEYS; key++) {
        for (size_t i = 0; i < count; i++) {
            const Cost cost = frames_press(&ptys[i], keys[i][key % ROUND]);
            times[i][key] = cost.ms;
            bytes[i] += cost.bytes;
        }
    }
    for (size_t i = 0; i < count; i++) {
        costs[i] = (Cost){median(times[i], KEYS), bytes[i] / (double)KEYS};
    }
}

static double count_idle_wake_ups(const Pty *pty) {
    const long before = pty_job_figure(pty, "voluntary_ctxt_switches");
    sleep(2);
    return (double)(pty_job_figure(pty, "voluntary_ctxt_switches") - before);
}

static void compare_keys(char *const *const *commands) {
    Pty ptys[MENU];
    for (Program program = NUDOKU; program < MENU; program++) {
        frames_start(&ptys[program], commands[program]);
    }
    Cost keys[MENU];
    Cost vertical; /* the dearest: it moves the mark as well as the stones */
    Cost editing[MENU];
    press_round(ptys, MENU, (const char *const *[]){arrows, arrows, arrows}, keys);
    press_round(&ptys[GAME], 1, (const char *const *[]){up_and_down}, &vertical);
    press_round(ptys, MENU, (const char *const *[]){arrows, arrows, edits}, editing);
    report("nudoku: cursor key", keys[NUDOKU].ms, "ms", keys[NUDOKU].ms, 0);
    report("nim 3 4 5: cursor key", keys[GAME].ms, "ms", keys[NUDOKU].ms, 1.25);
    report("nudoku: cursor key, against 400 bytes", keys[NUDOKU].bytes, "bytes", 400, 0);
    report("nim 3 4 5: cursor key, against 400 bytes", keys[GAME].bytes, "bytes", 400, 1);
    report("nim 3 4 5: Up and Down alone", vertical.bytes, "bytes", 400, 1);
    report("nim 3 4 5: wake-ups in 2 idle seconds", count_idle_wake_ups(&ptys[GAME]), "", 1, 0.5);
    report("explore: cursor key, against a game's", keys[EXPLORE].ms, "ms", keys[GAME].ms, 2);
    report("explore: + and -, against the same", editing[EXPLORE].ms, "ms", editing[GAME].ms, 2);
    for (Program program = NUDOKU; program < MENU; program++) {
        pty_close(&ptys[program]);
    }
}

int main(void) {
    char *nimsum = frames_set_up();
    char *nudoku = access("/usr/games/nudoku", X_OK) == 0 ? "/usr/games/nudoku" : "/usr/bin/nudoku";
    require(access(nudoku, X_OK) == 0, "nudoku: apt-get install nudoku");
    char *const *const commands[PROGRAMS] = {
        [NUDOKU] = (char *[]){nudoku, NULL},
        [GAME] = (char *[]){nimsum, "nim", "3", "4", "5", NULL},
        [EXPLORE] = (char *[]){nimsum, "explore", "nim", "3", "4", "5", NULL},
        [MENU] = (char *[]){nimsum, NULL},
    };
    compare_starts(commands);
    compare_keys(commands);
    require(home_tear_down(NULL) == 0, "to clean up");
    return report_status();
}
