#include "cli/output.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/language.h"
#include "base/letters.h"

static int first_error;
static bool translates_results;

void output_set_translated(bool is_translated) {
    translates_results = is_translated;
}

void output_word_errors(void) {
    language_translate_now(isatty(STDERR_FILENO));
}

void output_word_results(void) {
    language_translate_now(translates_results);
}

void output_write(const char *string) {
    if (first_error == 0 && fputs(string, stdout) == EOF) {
        first_error = errno;
    }
}

void output_write_line(const char *string) {
    output_write(string);
    output_write("\n");
}

bool output_flush(void) {
    if (first_error == 0 && fflush(stdout) == EOF) {
        first_error = errno;
    }
    return first_error == 0;
}

bool output_failed(void) {
    return first_error != 0;
}

Status output_close(Status status) {
    if (output_flush()) {
        return status;
    }
    output_word_errors();
    return output_error(STATUS_SYSTEM,
                        phrase(_("cannot write the output: %s"), strerror(first_error)));
}

/* With no escape codes, which line mode promises never to send. */
void output_show_progress(const char *line) {
    static int shown;
    (void)output_flush();
    (void)fprintf(stderr, *line != '\0' ? "\r%s" : "\r%s\r", letters_flush_left(line, shown));
    shown = (int)letters_width(line);
}

Status output_error(Status status, const char *message) {
    (void)output_flush(); /* so that the two streams keep their order on one terminal */
    (void)fprintf(stderr, "nimsum: %s\n", message);
    return status;
}
