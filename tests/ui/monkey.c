/* Seeded random keys, clicks and resizes, starting on every screen. Under the sanitizers any fault
 * ends the program with a bad status. MONKEY_ROUNDS asks for a longer run, and MONKEY_LOCALE for
 * another language. */
#include <sys/ioctl.h>

#include "base/random.h"
#include "coach/sentences.h"
#include "games/registry.h"
#include "state/game.h"
#include "support/boards.h"
#include "support/languages.h"
#include "support/shell.h"
#include "support/term.h"

enum { BURSTS = 25, BURST_EVENTS = 20 };

#define DAILY_GAME                                                                                 \
    "nimsum record 3\nrules: nim, take 1 2 5 6\nopponent: sphinx\nday: 2026-12-29\nstart: 4 "      \
    "13\nmoves:\n2 6\n2 6\n1 2\n"

static void add_event(Text *out, Random *random, int columns, int rows) {
    static const char *const keys[] = {
        UP,        DOWN, LEFT,      RIGHT,
        HOME,      END,  PAGE_DOWN, "\033[5~",
        "\r",      "\r", "\r",      "\r",
        " ",       "\t", "h",       "h",
        "b",       "u",  "r",       "n",
        "y",       "v",  "m",       "t",
        "p",       "c",  "w",       "l",
        "a",       "e",  "s",       "g",
        "x",       "o",  "+",       "-",
        "i",       "d",  "?",       "0",
        "1",       "2",  "9",       "\b",
        "\033[3~", "é",  "山",      "\xFF",
        "\033?",   F1,   "\014",    "\033[200~3 x\n4\033[201~",
    };
    const uint64_t kind = random_between(random, 0, 9);
    const int x = (int)random_between(random, 1, (uint64_t)columns);
    const int y = (int)random_between(random, 1, (uint64_t)rows);
    if (kind < 3) {
        text_addf(out, "\033[<%d;%d;%dM", kind == 0 ? 64 + x % 2 : 0, x, y);
    } else {
        text_add(out, keys[random_between(random, 0, COUNT_OF(keys) - 1)]);
    }
}

static void wait_until_read(Term *term) {
    const double since = clock_ms();
    int unread = 1;
    while (unread > 0 && !term->has_status && term_keep_waiting(term, since, "input to be read")) {
        assert_int_equal(ioctl(term->pty.slave, FIONREAD, &unread), 0);
    }
}

/* The emulator keeps one size: only the program's survival matters here. */
static void rampage(Term *term, Random *random) {
    static const int sizes[][2] = {{80, 24},  {40, 12}, {41, 19},  {60, 20},
                                   {200, 50}, {40, 70}, {250, 12}, {3, 2}};
    for (int burst = 0; burst < BURSTS && !term->has_status; burst++) {
        const int *size = sizes[random_between(random, 0, COUNT_OF(sizes) - 1)];
        Text events = {0};
        assert_true(pty_resize(&term->pty, size[0], size[1]));
        for (int i = 0; i < BURST_EVENTS; i++) {
            add_event(&events, random, size[0], size[1]);
        }
        term_send(term, events.data);
        wait_until_read(term);
        text_finish(&events);
    }
}

/* A screen too small to use takes q whatever was being typed. */
static void leave(Term *term) {
    assert_true(pty_resize(&term->pty, 3, 2));
    for (const double since = clock_ms(); !term->has_status;) {
        term_send(term, "q");
        term_keep_waiting(term, since, "the program to quit");
    }
    if (term->status != 0) {
        const char *raw = text_str(&term->raw);
        FAIL("status %d after: %s", term->status,
             raw + term->raw.length - min_size(term->raw.length, 900));
    }
}

/* The arguments, the keys, and what shows that they led to the screen that was meant. */
static const char *const starts[][3] = {
    {"", "", "Two players"},
    {"", "jj\rk\r", "Radha"},
    {"resume decider.txt", "\rl", "Lesson"},
    {"resume decider.txt", "\rv", "Move 1"},
    {"daily 2026-12-28", "pn", "Notebook"},
    {"resume won-day.txt", "\r", "counts as solved"},
    {"resume lost-day.txt", "\r", "Sphinx wins"},
    {"learn", "k\r", "Mixed"},
    {"learn 1 --player cy --no-animation", "2\rc", "Challenge the Tortoise"},
    {"", "kk\rjjx", "player wins"},
    {"", "k\r", "unfinished"},
    {"", "kk\r", "Who starts"},
    {"", "p", "New player"},
    {"", "j\r", "best of three"},
    {"rivals", "", "Squirrel"},
    {"rivals --ascii", "j\r", "vs"},
    {"resume decider.txt", "a\r", "You beat the Parrot"},
    {"resume decider.txt", "\r", "You lost to the Parrot"},
    {"rivals cat --swindle", "h", "Hint 1"},
    {"rivals crab", "hh", "Hint 2"},
    {"kayles 9 40 3 --opponent mole", "", "Mole"},
    {"nim", "?", "select text"},
    {"nim 21 --misere --max-take 3 --opponent easy", "", "take 1 to 3"},
    {"nim 0 255 256 1000000000 --max-take 999999 --names 山田太郎,e\xCC\x81 --ascii", "", "Heap 4"},
    {"nim $(seq 1000) --opponent medium", "", "Heap 4"},
    {"nim 1 --rounds 1 --opponent human", "\r", "Next game"},
    {"nim 1 --rounds 1 --opponent human", "\rc\rc", "Decider"},
    {"rivals owl", "g", "Who should start?"},
    {"resume owl.txt", "\r", "Look who has come"},
    {"nim --opponent human", "e", "Name 2"},
    {"nim --clock 600", "p", "Paused"},
    {"nim --take 2,5,6", "hh", "Hint 2"},
    {"nim --take 7,1000000 999999999 30 --opponent human", "h", "Hint 1"},
    {"chalkboard 0 $(seq 999999002 1000000000) --opponent easy", "", "Chalkboard"},
    {"chalkboard --rounds 2 --clock 60", "b", "XOR"},
    {"", "jj\r", "plan ahead"},
    {"chalkboard 4 1 2 3 --lamps none,board", "4\r", "All out"},
    {"chalkboard 1 2 --rounds 1", "1\r2\r", "Try Ends"},
    {"chalkboard --ends --rounds 2 --clock 60 --lamps board,all", "hh", "Hint 2"},
    {"chalkboard --ends 0 $(seq 999999002 1000000000) --opponent medium", "hh", "wall"},
    {"chalkboard --ends 1 2 4 --ascii", "2\r1\r", "All out"},
    {"explore chalkboard --ends $(seq 300)", "", "player "},
    {"learn ends", "", "right 2"},
    {"nim 1000000000 40 7 --rule lasker --opponent easy", "/", "split heap 1"},
    {"nim 30000 1 12 --rule 4.1234567 --ascii", "hh", "Hint 2"},
    {"nim 999999937 12 --take 3-1000000000", "", "take 3 to"},
    {"explore nim 0 9 60 --rule divisors", DOWN DOWN DOWN RIGHT, "take up to half"},
    {"", "jjj\r", "rule for the day"},
    {"daily 2026-12-28", "d", "Daily games"},
    {"daily 2027-01-03", "nt", "only practice"},
    {"daily 2027-01-03", "\r", "Watch"},
    {"daily 2027-01-03", "r", "good as twins"},
    {"daily 2027-01-03", "rrn12ph", "Hint 1 of 3"},
    {"daily 2027-01-02 --ascii", "nh", "Hint for size 1"},
    {"kayles 8 6 3", "h", "pretend"},
    {"kayles 0 1000000000 255 $(seq 900) --opponent medium --ascii", "", "Row 4"},
    {"stairs --rounds 1", "", "Floor"},
    {"stairs $(seq 999999002 1000000000) --opponent easy", "b", "Stair 2"},
    {"coins --opponent frog", "hh", "Hint 2 of 3"},
    {"coins 5 999999999 $(seq 20 3 2000) --opponent easy --ascii", "", "Coins"},
    {"turtles --rounds 1", "h", "Hint 1 of 3"},
    {"turtles 1000000000 $(seq 2 3 2000) --opponent chameleon", "", "Turning"},
    {"wythoff 12 8 --opponent bee", "hh", "Hint 2 of 3"},
    {"wythoff 1000000000 7 --opponent human", "", "Both heaps"},
    {"fibonacci 33 --opponent snail", "h", "Hint 1 of 3"},
    {"fibonacci 1000000000 --opponent medium", "", "Take up to"},
    {"explore turtles HTTH", "", "Turning"},
    {"explore wythoff", "", "Wythoff"},
    {"review mistake.txt", "", "A mistake"},
    {"review mistake.txt", "t", "Your move"},
    {"learn", "", "Nim in disguise"},
    {"learn 5", "", "Lesson"},
    {"learn 6", "", "Lesson"},
    {"learn 9", "", "Lesson"},
    {"learn 10", "", "Chalkboard"},
    {"learn 13", "", "Take set"},
    {"learn 15", "", "Kayles"},
    {"learn 16", "", "Stairs"},
    {"learn \"$NIMSUM_SOURCE\"/tests/data/version-1/lesson.txt --player ann", "",
     "Every kind of step"},
    {"learn first.txt --player ann", "", "Read this"},
    {"learn first.txt --player ann", "c", "none is lost"},
    {"learn first.txt --player ann --ascii", "c1 c", "Right"},
    {"learn first.txt --player ann", "c1 cc", "no move wins"},
    {"practice", "", "Drill 1"},
    {"practice", "s", "Mixed"},
    {"practice split", "", "Drill 1"},
    {"practice value", "", "Drill 1"},
    {"explore", "", "player wins"},
    {"explore nim 0 999999999 --max-take 3", "", "player "},
    {"explore chalkboard 1 2 3 7", "", "player wins"},
    {"explore kayles 0 9 4", "", "Row 2"},
    {"explore stairs 1 2 3", "", "Stair 2"},
    {"explore nim --take 2,3 9", "", "take 2 or 3"},
};

static uint64_t rounds_asked(void) {
    const char *asked = getenv("MONKEY_ROUNDS");
    return asked != NULL ? strtoull(asked, NULL, 10) : 1;
}

/* In another language the keys must lead to the same screen, but its words are not known here. */
static void open_screen(Term *term, const char *keys, const char *sign) {
    const bool is_english = getenv("MONKEY_LOCALE") == NULL;
    term_expect(term, is_english ? "q quit" : " q ");
    term_send(term, keys);
    term_expect(term, is_english ? sign : "");
}

/* Help shows a command line, the lesson above has words, and the last is typed by chance. The older
 * lesson has too many. */
static void check_language(const Term *term, const char *arguments) {
    static const char allowed[] =
        "nimsum nim chalkboard kayles stairs explore daily misere max-take ends rule grundy half "
        "divisors squares primes opponent human easy medium perfect seed second names lamps all "
        "board none hare tortoise parrot magpie fox beaver badger owl bat squirrel cat crab mole "
        "frog chameleon bee snail coins turtles wythoff fibonacci HTTH "
        "hand-in --player Read this csv";
    const char *locale = getenv("MONKEY_LOCALE");
    if (locale != NULL && strcmp(locale, "xx_XX") == 0 && strstr(arguments, "version-1") == NULL) {
        languages_assert_no_english(term->raw.data, allowed);
    }
}

static void let_loose(const char *arguments, const char *keys, const char *sign, uint64_t seed) {
    Random random = {seed};
    home_write("mistake.txt", "nimsum record 1\nrules: nim\nstart: 1 2 4\nmoves:\n1 1\n3 2\n");
    home_write("decider.txt", "nimsum record 3\nrules: nim\nopponent: parrot\nchallenge: best of "
                              "three\nscore: 1 1\nstart: 2\nmoves:\n");
    home_write("first.txt",
               "nimsum lesson 2\ntitle: T\nrules: nim, misere\nstep: text\nsay: Read this.\n"
               "step: list\nupto: 60\nsay: a\nthen: b\nrules: nim, rule grundy\n"
               "step: decide\nheaps: 1\nlargest: 20\ntimes: 3\nsay: a\nthen: b\n");
    home_write("owl.txt", "nimsum record 3\nrules: nim\nopponent: owl\nchallenge: best of "
                          "three\nscore: 1 1\nstart: 1 2 7\nmoves:\n3 4\n3 3\n2 1\n1 1\n");
    home_write("won-day.txt", DAILY_GAME "1 2\n");
    home_write("lost-day.txt", DAILY_GAME "1 1\n");
    shell("rm -rf .local; mkdir -p " GAMES_FOLDER "; cp mistake.txt " GAMES_FOLDER);
    home_write(DATA_FOLDER "/players/ann/progress.txt",
               "nimsum progress 3\nmarks for: homework 取石子\nmarks: 0 1 0 / - / 2 open / list / "
               "nim / 60\n");
    home_write(
        DATA_FOLDER "/players/cy/progress.txt",
        "nimsum progress 3\nstar: hare won\nsteps: backward 4\nday: 2026-12-06 / 1 / 0 / o* / -\n");
    Term *term = term_start(250, 70, phrase("%s --seed %s", arguments, digits(seed)));
    open_screen(term, keys, sign);
    rampage(term, &random);
    leave(term);
    check_language(term, arguments);
    term_close(term);
}

TEST(nothing_a_monkey_does_breaks_a_screen) {
    for (uint64_t seed = 0; seed < rounds_asked() * COUNT_OF(starts); seed++) {
        const char *const *start = starts[seed % COUNT_OF(starts)];
        const bool is_daily =
            strstr(start[0], "day.txt") != NULL || strcmp(start[2], "rule for the day") == 0;
        if (can_run(is_daily ? "daily" : start[0])) {
            let_loose(start[0], start[1], start[2], seed);
        }
    }
}

TEST(nothing_a_monkey_does_breaks_a_game) {
    for (uint64_t seed = 0; seed < rounds_asked() * registry_count; seed++) {
        const Rules rules = {.game = registry_games[seed % registry_count]};
        const char *game = PARAGRAPH(game_command(rules.game), rule_flags_of(&rules));
        let_loose(game, "", say_game(&rules), seed);
        let_loose(PARAGRAPH(game, numbers_for(&rules, "9 300 2 70"), "--opponent human"), "b",
                  say_game(&rules), seed);
        let_loose(PARAGRAPH("explore", game), "", "player wins", seed);
    }
}

static int set_up(void **state) {
    const int status = home_set_up(state);
    if (status == 0 && getenv("MONKEY_LOCALE") != NULL) {
        languages_use(getenv("MONKEY_LOCALE"));
    }
    return status;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_a_monkey_does_breaks_a_screen),
        cmocka_unit_test(nothing_a_monkey_does_breaks_a_game),
    };
    return cmocka_run_group_tests(tests, set_up, home_tear_down);
}
