#include "support/keys.h"

#include <poll.h>

/* A terminal's reply follows each key, so that none waits to see if it is held, or begins more. */
#define NOTHING "\033[0n"

/* Ends an animation, as any key does, and changes nothing else. */
#define REDRAW "\f"

static const char *const keys[][2] = {
    {"Up", UP},     {"Down", DOWN},   {"Left", LEFT},  {"Right", RIGHT},
    {"Home", HOME}, {"End", END},     {"Enter", "\r"}, {"Tab", "\t"},
    {"Space", " "}, {"Bksp", "\x7F"}, {"Esc", ESC},    {"PageDown", PAGE_DOWN},
};

/* Polling the program's end of the terminal also hands over what the kernel still holds. */
static void settle(Term *term) {
    struct pollfd unread = {term->pty.slave, POLLIN, 0};
    for (const double since = clock_ms(); poll(&unread, 1, 0) > 0 && !term->has_status;) {
        term_keep_waiting(term, since, "the key to be read");
    }
    term_pump(term);
}

void keys_press(Term *term, const char *names) {
    settle(term);
    for (names += strspn(names, " "); *names != '\0'; names += strspn(names, " ")) {
        Text word = {0};
        text_add_bytes(&word, names, strcspn(names, " "));
        const char *bytes = word.data;
        for (size_t i = 0; i < COUNT_OF(keys); i++) {
            bytes = strcmp(word.data, keys[i][0]) == 0 ? keys[i][1] : bytes;
        }
        term_send(term, phrase("%s" NOTHING, bytes));
        settle(term);
        names += word.length;
        text_finish(&word);
    }
    if (term->on_second_screen) {
        term_send(term, REDRAW);
        settle(term);
    }
}
