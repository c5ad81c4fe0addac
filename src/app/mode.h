/* A mode is a folder under modes/ or tools/, and a row in modes.def. No earlier layer names one. */
#pragma once

#include "app/app.h"
#include "cli/usage.h"

typedef struct {
    const char *label; /* in English */
    const char *word;  /* that line mode takes besides, or NULL */
    const char *about; /* in English too; or say_about words it */
    const char *(*say_about)(App *app);
    void (*open)(App *app);
    bool needs_games; /* it is left out until one is stored */
} MenuEntry;

/* Any of these may be left out. Each list ends with NULL, or with a binding that has no command. */
typedef struct {
    const Verb *const *verbs; /* on the command line */
    const MenuEntry *entry;
    const Command *const *commands; /* its own, so that line mode knows their words anywhere */
    /* For commands that any activity may offer and leave unanswered. They are given that one. */
    const Binding *answers;
    const Contest *const *contests;
    const ProgressPart *progress;
    void (*open_home)(App *app); /* where a player lands when nothing else is open */
} Mode;

/* In the order of modes.def; NULL past the last. */
const Mode *mode_at(size_t index);

/* A verb calls this once it has nothing left to refuse, since the words from there on are for
 * standard output. */
static inline App *verb_begin(App *app) {
    output_word_results();
    return app;
}
