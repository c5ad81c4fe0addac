/* What a player feels: the start beside nudoku's, the slowest key, and the quiet in between. */
#include <unistd.h>

#include "base/text.h"
#include "bench/frames.h"
#include "bench/report.h"
#include "games/registry.h"
#include "support/home.h"
#include "support/languages.h"
#include "support/shell.h"

enum { STARTS = 41, RUNS = 7 };

typedef enum { NUDOKU, GAME, MENU, PROGRAM_COUNT } Program;

/* The programs take turns, so that a busy machine slows them alike. */
static void compare_starts(char *const *const *commands) {
    double times[PROGRAM_COUNT][STARTS];
    for (size_t i = 0; i < STARTS; i++) {
        for (Program program = 0; program < PROGRAM_COUNT; program++) {
            Pty pty;
            times[program][i] = frames_start(&pty, commands[program]).ms;
            pty_close(&pty);
        }
    }
    const double base_ms = median(times[NUDOKU], STARTS);
    report("nudoku: first frame", base_ms, "ms", base_ms, 0);
    report("nim 3 4 5: first frame", median(times[GAME], STARTS), "ms", base_ms, 2);
    report("menu: first frame", median(times[MENU], STARTS), "ms", base_ms, 2);
}

/* Each key's time is its median over boards from several seeds. */
static double slowest_key(const char *arguments, const char *keys, int columns, int rows) {
    double times[16][RUNS];
    size_t count = 0;
    for (size_t run = 0; run < RUNS; run++) {
        Pty pty;
        require(shell("rm -rf .local").status == 0, "an empty home");
        const char *command =
            phrase("exec \"$NIMSUM\" %s --no-animation --seed %zu", arguments, run);
        frames_start_sized(&pty, (char *[]){"/bin/sh", "-c", (char *)command, NULL}, columns, rows);
        for (count = 0; keys[count] != '\0' && count < COUNT_OF(times); count++) {
            times[count][run] = frames_press(&pty, phrase_of(keys + count, 1)).ms;
        }
        pty_close(&pty);
    }
    double slowest = 0;
    for (size_t key = 0; key < count; key++) {
        slowest = median(times[key], RUNS) > slowest ? median(times[key], RUNS) : slowest;
    }
    return slowest;
}

static void measure_keys(int columns, int rows) {
    const Commands games = registry_commands();
    for (size_t i = 0; i < games.count; i++) {
        const char *game = games.names[i];
        report(phrase("%s at %dx%d: slowest key", game, columns, rows),
               slowest_key(phrase("%s --opponent perfect", game), "bhhh\ru?", columns, rows), "ms",
               FRAME_MS, 1);
        report("  in Free play", slowest_key(phrase("explore %s", game), "n+-xxu", columns, rows),
               "ms", FRAME_MS, 1);
    }
}

/* The other games and modes, with keys that lead through their busiest screens. */
static void measure_modes(const char *where, int columns, int rows) {
    static const char *const modes[][2] = {
        {"chalkboard --ends --opponent perfect", "hhh\ru?"},
        {"nim --rule grundy", "hhh\ru?"},
        {"rivals", "jj\rhhh\r"},
        {"rivals mole --swindle", "hhh\r"},
        {"rivals frog --swindle", "hhh\r"},
        {"rivals bee --swindle", "hhh\r"},
        {"daily 2027-01-02", "nhlwphhhrnrphhh"},
        {"learn", "j\rhhh\r"},
    };
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        if (can_run(modes[i][0])) {
            report(phrase("%s, %s", modes[i][0], where),
                   slowest_key(modes[i][0], modes[i][1], columns, rows), "ms", FRAME_MS, 1);
        }
    }
}

/* The period of this code begins only at 326,640, and its winning splits are far apart. */
static void measure_huge_heaps(void) {
    static const char board[] = "nim --rule 0.56 $(seq 999000001 16661 999999999 | head -n 60)";
    report("0.56 on 60 huge heaps: slowest key", slowest_key(board, "hhhjl", 80, 24), "ms",
           FRAME_MS, 1);
    report("  in Free play", slowest_key(phrase("explore %s", board), "+-xx+", 80, 24), "ms",
           FRAME_MS, 1);
}

static void count_idle_wake_ups(char *const *command) {
    Pty pty;
    frames_start(&pty, command);
    const long before = pty_job_figure(&pty, "voluntary_ctxt_switches");
    sleep(2);
    report("nim 3 4 5: wake-ups in 2 idle seconds",
           (double)(pty_job_figure(&pty, "voluntary_ctxt_switches") - before), "", 1, 0.5);
    pty_close(&pty);
}

int main(void) {
    char *nimsum = frames_set_up();
    char *nudoku = access("/usr/games/nudoku", X_OK) == 0 ? "/usr/games/nudoku" : "/usr/bin/nudoku";
    require(access(nudoku, X_OK) == 0, "nudoku: apt-get install nudoku");
    char *const *const commands[PROGRAM_COUNT] = {
        [NUDOKU] = (char *[]){nudoku, NULL},
        [GAME] = (char *[]){nimsum, "nim", "3", "4", "5", NULL},
        [MENU] = (char *[]){nimsum, NULL},
    };
    compare_starts(commands);
    measure_keys(80, 24);
    measure_keys(200, 50);
    measure_modes("80x24", 80, 24);
    measure_modes("200x50", 200, 50);
    measure_huge_heaps();
    count_idle_wake_ups(commands[GAME]);
    languages_use("es_ES");
    measure_modes("Spanish", 200, 50);
    languages_use("zh_CN");
    measure_modes("Chinese", 200, 50);
    require(home_tear_down(NULL) == 0, "to clean up");
    return report_status();
}
