#include "cli/pupil_name.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"

bool pupil_name_is_wanted(const Options *options) {
    return !options_has(options, OPTION_PLAYER) && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

/* A terminal gives one line at a time, so nothing that is typed later is lost here. */
static const char *read_name(void) {
    char *line = NULL;
    size_t capacity = 0;
    output_write(phrase("%s\n> ", _("What is your name?")));
    const ssize_t size = output_flush() ? getline(&line, &capacity, stdin) : -1;
    const char *name =
        size > 0 && line[size - 1] == '\n' ? phrase_of(line, (size_t)size - 1) : NULL;
    free(line);
    return name;
}

bool pupil_name_ask(Player *player, const char *if_none) {
    output_word_results();
    output_write_line(
        PARAGRAPH(_("Your marks are kept under your name, so type it the same way every time."),
                  if_none != NULL ? if_none : ""));
    for (const char *name; (name = read_name()) != NULL;) {
        Error error = NULL;
        if (*squeezed(name) == '\0' && if_none == NULL) {
            continue;
        }
        if (players_choose(player, squeezed(name), &error)) {
            return true;
        }
        output_write_line(with_stop(letters_capitalised(error)));
    }
    output_write("\n");
    return false;
}
