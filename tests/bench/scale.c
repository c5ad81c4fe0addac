/* Each kind of input at a large usual size and at ten times that, then the largest board. */
#include "ai/opponent.h"
#include "base/clock.h"
#include "bench/frames.h"
#include "bench/report.h"
#include "bench/runs.h"
#include "games/registry.h"
#include "state/match.h"
#include "support/home.h"
#include "support/shell.h"

enum { REPEATS = 11, GROWTH = 10, LONG_GAME = 10000, MOST_KEYS = 16 };
#define MOST_SLOWING 25.0 /* work that grew with the square would be 100 times slower */
#define INSTANT_MS 100.0  /* for a start, or the end of a game */

static char *nimsum;

/* Heaps near 10^9. In the lost board they come in pairs, where choosing a move is the most work. */
static void fill_large(uint64_t *heaps, bool lost) {
    Random random = {1};
    for (size_t i = 0; i < PLAY_MAX_COUNT; i++) {
        heaps[i] =
            lost && i % 2 == 1 ? heaps[i - 1] : random_between(&random, 900000000, 1000000000);
    }
}

static void write_record(const char *rules, bool lost, int count, int moves) {
    uint64_t heaps[PLAY_MAX_COUNT];
    fill_large(heaps, lost);
    Text record = {0};
    text_addf(&record, "nimsum record 2\nrules: %s\nopponent: human\nstart:", rules);
    for (int i = 0; i < count; i++) {
        text_addf(&record, " %s", digits(heaps[i]));
    }
    text_add(&record, "\nmoves:\n");
    for (int i = 0; i < moves; i++) {
        text_addf(&record, "take 12345 from heap %d\n", 1 + i % count);
    }
    home_write(GAMES_FOLDER "/game.txt", record.data);
    text_finish(&record);
}

static void write_heaps(int count) {
    write_record("nim", false, count, 0);
}

static void write_pairs(int count) {
    write_record("nim", true, count, 0);
}

static void write_take_set(int count) {
    write_record("nim, take 1 3 4", false, count, 0);
}

static void write_rows(int count) {
    write_record("kayles", false, count, 0);
}

static void write_stairs(int count) {
    write_record("stairs", false, count, 0);
}

/* Small numbers make the most walls. */
static void write_row(int count, int moves) {
    Random random = {1};
    Text record = {0};
    text_add(&record, "nimsum record 3\nrules: chalkboard, ends\nstart: 8");
    for (int i = 1; i < count; i++) {
        text_addf(&record, " %s", digits(random_between(&random, 1, 7)));
    }
    text_add(&record, "\nmoves:\n");
    for (int i = 0; i < moves; i++) {
        text_add(&record, "right 1\n");
    }
    home_write(GAMES_FOLDER "/game.txt", phrase_take(&record));
}

static void write_ends(int count) {
    write_row(count, 0);
}

static void write_moves(int count) {
    write_record("nim", false, PLAY_MAX_COUNT, count - 1);
}

/* Each move splits the last row, so the board grows as wide as the game is long. */
static void write_splits(int count) {
    Text record = {0};
    text_add(&record, "nimsum record 2\nrules: kayles\nopponent: human\nstart: 1000000\nmoves:\n");
    for (int row = 1; row <= count; row++) {
        text_addf(&record, "knock down pin 2 of row %d\n", row);
    }
    home_write(GAMES_FOLDER "/game.txt", record.data);
    text_finish(&record);
}

static void write_games(int count) {
    for (int i = 0; i < count; i++) {
        home_write(phrase(GAMES_FOLDER "/%d.txt", i),
                   "nimsum record 1\nrules: nim\nstart: 2 2\nmoves:\n1 2\n2 2\n");
    }
}

static void write_players(int count) {
    for (int i = 0; i < count; i++) {
        home_write(phrase(DATA_FOLDER "/players/pupil%d/progress.txt", i),
                   "nimsum progress 2\nlesson: backward\nlesson: copy\nskill: sum 12\n");
    }
}

static void write_progress(int lines) {
    Text progress = {0};
    Random random = {1};
    text_add(&progress, "nimsum progress 1\n");
    for (int i = 0; i < lines; i++) {
        text_addf(&progress, "solved: %s\n", digits(random_next(&random)));
    }
    home_write(DATA_FOLDER "/progress.txt", progress.data);
    text_finish(&progress);
}

static void write_lesson(int steps) {
    Text lesson = {0};
    text_add(&lesson, "nimsum lesson 1\ntitle: Long\n");
    for (int i = 0; i < steps; i++) {
        text_addf(&lesson, "step: move\nboard: 4 7 %d\nsay: Find the move.\nthen: Yes.\n", 8 + i);
    }
    home_write("lesson.txt", lesson.data);
    text_finish(&lesson);
}

static void write_days(int count) {
    Text progress = {0};
    text_add(&progress, "nimsum progress 3\n");
    for (Date date = 1; date <= count; date++) {
        text_addf(&progress, "day: %s / 2 / 1 / oox ooo* / 12-w\n", date_text(date));
    }
    home_write(DATA_FOLDER "/progress.txt", phrase_take(&progress));
}

/* Of so many titles, with ten steps each. */
static const char *marks_of_homework(int titles) {
    Text progress = {0};
    text_add(&progress, "nimsum progress 3\n");
    for (int title = 0; title < titles; title++) {
        text_addf(&progress, "lesson: homework Week %d\nmarks for: homework Week %d\n", title,
                  title);
        for (int step = 1; step <= 10; step++) {
            text_addf(&progress, "marks: %d 1 0 / 2026-12-29 / %d done / move / nim / 3 %d\n",
                      step % 2, step, step);
        }
    }
    return phrase_take(&progress);
}

static void write_marks(int titles) {
    write_lesson(10);
    home_write(DATA_FOLDER "/players/ann/progress.txt", marks_of_homework(titles));
}

typedef struct {
    const char *what;
    int usual;
    void (*write)(int count);
    char *arguments[3];
    const char *keys; /* each is pressed and timed after the first frame */
    double most_ms;   /* at the larger size, if that has a target of its own */
} Load;

static const Load loads[] = {
    {"heaps, three hints", 100, write_heaps, {"resume"}, "hhh", 0},
    {"heaps in pairs, three hints", 100, write_pairs, {"resume"}, "hhh", 0},
    {"take-set heaps, three hints", 100, write_take_set, {"resume"}, "hhh", 0},
    {"Kayles rows, three hints", 100, write_rows, {"resume"}, "hhh", 0},
    {"stairs, three hints", 100, write_stairs, {"resume"}, "hhh", 0},
    {"numbers in Ends, three hints", 100, write_ends, {"resume"}, "hhh", 0},
    {"moves, resumed", LONG_GAME / GROWTH, write_moves, {"resume"}, "", INSTANT_MS},
    {"Kayles splits, reviewed", 9000, write_splits, {"review"}, "", 0},
    {"Kayles splits, Practice", 9000, write_splits, {"practice"}, "", 0},
    {"games, the menu", 1000, write_games, {NULL}, "", INSTANT_MS},
    {"games, a challenge", 1000, write_games, {"rivals", "owl"}, "", 0},
    {"days solved, a daily game", 365, write_days, {"daily", "2099-01-01"}, "nwl", 0},
    {"days solved, their list", 365, write_days, {"daily"}, "d", 0},
    {"titles of homework, one more",
     20,
     write_marks,
     {"learn", "lesson.txt", "--player=ann"},
     "\r",
     0},
    {"games, their list", 1000, write_games, {NULL}, "k\r", 0},
    {"players, their list", 20, write_players, {NULL}, "p", 0},
    {"lines of progress, Practice", 3000, write_progress, {"practice"}, "", 0},
    {"steps in a lesson file", 20, write_lesson, {"learn", "lesson.txt", "--player=ann"}, "", 0},
};

typedef struct {
    double ms;
    double megabytes;
} Usage;

static void empty_home(void) {
    require(home_tear_down(NULL) == 0 && home_set_up(NULL) == 0, "a scratch folder");
}

static Usage measure(const Load *load, int count) {
    empty_home();
    load->write(count);
    double times[REPEATS];
    double peaks[REPEATS];
    for (size_t i = 0; i < REPEATS; i++) {
        Pty pty;
        times[i] = frames_start(&pty, (char *[]){nimsum, load->arguments[0], load->arguments[1],
                                                 load->arguments[2], NULL})
                       .ms;
        for (const char *key = load->keys; *key != '\0'; key++) {
            times[i] += frames_press(&pty, phrase_of(key, 1)).ms;
        }
        peaks[i] = frames_peak_megabytes(&pty);
        pty_close(&pty);
    }
    return (Usage){median(times, REPEATS), median(peaks, REPEATS)};
}

static void compare_sizes(const Load *load) {
    const Usage usual = measure(load, load->usual);
    const Usage large = measure(load, GROWTH * load->usual);
    const char *name = phrase("%d %s", GROWTH * load->usual, load->what);
    report(name, large.ms, "ms", usual.ms, MOST_SLOWING);
    report("  its memory", large.megabytes, "MB", usual.megabytes, GROWTH);
    if (load->most_ms > 0) {
        report(phrase("  against %.1f ms", load->most_ms), large.ms, "ms", load->most_ms, 1);
    }
}

static double time_command(char *const *argv) {
    double times[REPEATS];
    home_write("input", "");
    for (size_t i = 0; i < REPEATS; i++) {
        times[i] = time_run(argv, &(long){0});
    }
    return median(times, REPEATS);
}

static double time_worksheet(int steps) {
    write_lesson(steps);
    return time_command((char *[]){nimsum, "worksheet", "lesson.txt", NULL});
}

static double time_report(int pupils, char *option) {
    const char *progress = marks_of_homework(10);
    empty_home();
    for (int i = 0; i < pupils; i++) {
        home_write(phrase(DATA_FOLDER "/players/pupil%d/progress.txt", i), progress);
    }
    return time_command((char *[]){nimsum, "report", option, NULL});
}

static void compare_classes(char *option) {
    const double usual = time_report(200, option);
    report(phrase("2000 pupils, report %s", option != NULL ? option : ""),
           time_report(2000, option), "ms", usual, MOST_SLOWING);
}

static double press_often(char *const *argv, const char *key) {
    double times[REPEATS];
    Pty pty;
    frames_start(&pty, argv);
    for (size_t i = 0; i < REPEATS; i++) {
        times[i] = frames_press(&pty, key).ms;
    }
    pty_close(&pty);
    return median(times, REPEATS);
}

static double slowest_choice(bool lost) {
    uint64_t heaps[PLAY_MAX_COUNT];
    fill_large(heaps, lost);
    Position position;
    position_init(&position, &(Rules){.game = &nim_game}, heaps, PLAY_MAX_COUNT);
    double slowest = 0;
    for (Level level = LEVEL_EASY; level <= LEVEL_PERFECT; level++) {
        double times[REPEATS];
        for (size_t i = 0; i < REPEATS; i++) {
            const double since = clock_ms();
            require(opponent_move(&position, level, i).amount > 0, "a move");
            times[i] = clock_ms() - since;
        }
        slowest = median(times, REPEATS) > slowest ? median(times, REPEATS) : slowest;
    }
    position_finish(&position);
    return slowest;
}

static void measure_largest_board(void) {
    char *const resume[] = {nimsum, "resume", NULL};
    empty_home();
    write_moves(LONG_GAME);
    report("1,000 heaps: Down, against a 60 Hz frame", press_often(resume, "j"), "ms", FRAME_MS, 1);
    report("  move 10,000, with its save", press_often(resume, "\r"), "ms", FRAME_MS, 1);
    report("  the slowest level's choice, won", slowest_choice(false), "ms", FRAME_MS, 1);
    report("  the slowest level's choice, lost", slowest_choice(true), "ms", FRAME_MS, 1);
}

static void measure_longest_row(const char *what, int moves, const char *keys) {
    double times[MOST_KEYS][REPEATS];
    for (size_t run = 0; run < REPEATS; run++) {
        Pty pty;
        empty_home();
        write_row(PLAY_MAX_COUNT, moves);
        frames_start(&pty, (char *[]){nimsum, "resume", "--no-animation", NULL});
        for (size_t key = 0; keys[key] != '\0'; key++) {
            times[key][run] = frames_press(&pty, phrase_of(keys + key, 1)).ms;
        }
        pty_close(&pty);
    }
    double slowest = 0;
    for (size_t key = 0; keys[key] != '\0'; key++) {
        slowest = median(times[key], REPEATS) > slowest ? median(times[key], REPEATS) : slowest;
    }
    report(what, slowest, "ms", moves > 0 ? INSTANT_MS : FRAME_MS, 1);
}

int main(void) {
    nimsum = frames_set_up();
    for (size_t i = 0; i < COUNT_OF(loads); i++) {
        if (loads[i].arguments[0] == NULL || can_run(loads[i].arguments[0])) {
            compare_sizes(&loads[i]);
        }
    }
    if (can_run("report")) {
        compare_classes(NULL);
        compare_classes("--csv");
        report("200 steps, a worksheet", time_worksheet(200), "ms", time_worksheet(20),
               MOST_SLOWING);
    }
    measure_largest_board();
    measure_longest_row("Ends on 1,000 numbers: slowest key in play", 0, "hhh\rub?");
    measure_longest_row("  in Free play", 0, "x+-xx");
    measure_longest_row("  at the end, and in the review", PLAY_MAX_COUNT - 1, "1\rvm");
    require(home_tear_down(NULL) == 0, "to clean up");
    return report_status();
}
