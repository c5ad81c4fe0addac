/* nimsum beside nudoku. The programs take turns, so that a busy machine slows them alike. */
#include <unistd.h>

#include "frames.h"
#include "report.h"
#include "support/home.h"

enum { STARTS = 41, KEYS = 240 };
typedef enum { NUDOKU, GAME, EXPLORE, MENU, PROGRAMS } Program;

static const char *const arrows[] = {"\033OB", "\033OC", "\033OD", "\033OB",
                                     "\033OC", "\033OD", "\033OA", "\033OA"};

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

/* Gives each terminal's median time and mean size, going round the keys. */
static void press_round(const Pty *ptys, size_t count, const char *const *keys, size_t key_count,
                        Cost *costs) {
    double times[PROGRAMS][KEYS];
    double bytes[PROGRAMS] = {0};
    for (size_t key = 0; key < KEYS; key++) {
        for (size_t i = 0; i < count; i++) {
            const Cost cost = frames_press(&ptys[i], keys[key % key_count]);
            times[i][key] = cost.ms;
            bytes[i] += cost.bytes;
        }
    }
    for (size_t i = 0; i < count; i++) {
        costs[i] = (Cost){median(times[i], KEYS), bytes[i] / KEYS};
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
    Cost edit;
    press_round(ptys, MENU, arrows, COUNT_OF(arrows), keys);
    press_round(&ptys[GAME], 1, (const char *[]){"\033OB", "\033OA"}, 2, &vertical);
    press_round(&ptys[EXPLORE], 1, (const char *[]){"+", "-"}, 2, &edit);
    report("nudoku: cursor key", keys[NUDOKU].ms, "ms", keys[NUDOKU].ms, 0);
    report("nim 3 4 5: cursor key", keys[GAME].ms, "ms", keys[NUDOKU].ms, 1.25);
    report("nudoku: cursor key, against 400 bytes", keys[NUDOKU].bytes, "bytes", 400, 0);
    report("nim 3 4 5: cursor key, against 400 bytes", keys[GAME].bytes, "bytes", 400, 1);
    report("nim 3 4 5: Up and Down alone", vertical.bytes, "bytes", 400, 1);
    report("nim 3 4 5: wake-ups in 2 idle seconds", count_idle_wake_ups(&ptys[GAME]), "", 1, 0.5);
    report("explore: cursor key, against a game's", keys[EXPLORE].ms, "ms", keys[GAME].ms, 2);
    report("explore: + and -, against the same", edit.ms, "ms", keys[GAME].ms, 2);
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
