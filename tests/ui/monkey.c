/* Seeded random keys, clicks and resizes, starting on every screen. Under the sanitizers any fault
 * ends the program with a bad status. MONKEY_ROUNDS asks for a longer run. */
#include <sys/ioctl.h>

#include "base/random.h"
#include "support/shell.h"
#include "support/term.h"

enum { BURSTS = 25, BURST_EVENTS = 20 };

static void add_event(Text *out, Random *random, int columns, int rows) {
    static const char *const keys[] = {
        UP,        DOWN,      LEFT,
        RIGHT,     HOME,      END,
        PAGE_DOWN, "\033[5~", "\r",
        "\r",      "\r",      "\r",
        " ",       "\t",      "h",
        "h",       "b",       "u",
        "r",       "n",       "y",
        "v",       "m",       "t",
        "p",       "c",       "w",
        "l",       "a",       "e",
        "s",       "g",       "x",
        "+",       "-",       "i",
        "d",       "?",       "0",
        "1",       "2",       "9",
        "\b",      "\033[3~", "é",
        "山",      "\xFF",    "\033?",
        F1,        "\014",    "\033[200~3 x\n4\033[201~",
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

TEST(nothing_a_monkey_does_breaks_it) {
    static const char *const starts[][2] = {
        {"", ""},
        {"", "kkkkk\r"},
        {"", "kkkk\r"},
        {"", "kkk\r"},
        {"", "kkkkkk\r"},
        {"nim", ""},
        {"nim 21 --misere --max-take 3 --opponent easy", ""},
        {"nim 0 255 256 1000000000 --max-take 999999 --names 山田太郎,e\xCC\x81 --ascii", ""},
        {"nim $(seq 1000) --opponent medium", ""},
        {"chalkboard", ""},
        {"chalkboard 0 $(seq 999999002 1000000000) --opponent easy", ""},
        {"review", ""},
        {"learn", ""},
        {"learn 5", ""},
        {"learn 9", ""},
        {"learn 10", ""},
        {"learn 11", ""},
        {"practice", ""},
        {"practice split", ""},
        {"practice sprint", "\r"},
        {"learn 6", ""},
        {"explore", ""},
        {"explore nim 0 999999999 --max-take 3", "m"},
        {"explore chalkboard 1 2 3 7", ""},
        {"", "p"},
        {"", "kkkkkkk\r"},
        {"", "kkkkkkkk\r"},
        {"", "kkkkkkkkk\r"},
        {"kayles", ""},
        {"kayles 0 1000000000 255 $(seq 900) --opponent medium --ascii", ""},
        {"stairs --rounds 1", ""},
        {"stairs $(seq 999999002 1000000000) --opponent easy", "b"},
        {"nim --take 2,5,6", ""},
        {"nim --take 7,1000000 999999999 30 --opponent human", "h"},
        {"explore kayles 0 9 4", ""},
        {"explore stairs 1 2 3", ""},
        {"explore nim --take 2,3 9", ""},
        {"learn 13", ""},
        {"learn 15", ""},
        {"learn 17", "\r"},
        {"practice value", ""},
        {"chalkboard --rounds 2 --clock 60", "b"},
        {"nim 1 --rounds 1 --opponent human", ""},
    };
    const char *asked = getenv("MONKEY_ROUNDS");
    const uint64_t rounds = asked != NULL ? strtoull(asked, NULL, 10) : 1;
    run("nim 1 2 4", "1 1\n");
    for (uint64_t seed = 0; seed < rounds * COUNT_OF(starts); seed++) {
        const char *const *start = starts[seed % COUNT_OF(starts)];
        Random random = {seed};
        Term *term = term_start(250, 70, phrase("%s --seed %s", start[0], digits(seed)));
        term_expect(term, "q quit");
        term_send(term, start[1]);
        wait_until_read(term);
        rampage(term, &random);
        leave(term);
        term_close(term);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {HOME_TEST(nothing_a_monkey_does_breaks_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
