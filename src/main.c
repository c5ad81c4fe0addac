#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/grammar.h"
#include "base/language.h"
#include "base/long_work.h"
#include "cli/options.h"
#include "cli/usage.h"
#include "ui/session.h"

static Status run(const Options *options) {
    if (options_has(options, &option_help)) {
        output_word_results();
        output_write(usage_text());
        return STATUS_DONE;
    }
    if (options_has(options, &option_version)) {
        output_write("nimsum " NIMSUM_VERSION "\n");
        return STATUS_DONE;
    }
    return options->verb->run != NULL ? options->verb->run(options) : session_run(options);
}

/* A script may read what goes to a pipe or a file, unless that is plainly meant for a person. */
static bool is_for_a_script(const Options *options) {
    if (options_has(options, &option_help) || options->verb->is_for_a_browser) {
        return false;
    }
    for (size_t i = 0; usage_option(i) != NULL; i++) {
        if (usage_option(i)->is_for_a_script && options->values[i] != NULL) {
            return true;
        }
    }
    return !isatty(STDOUT_FILENO);
}

int main(int argc, char **argv) {
    /* A locale that is not installed leaves "C" in force, and with it ASCII. */
    (void)setlocale(LC_CTYPE, "");
    (void)setlocale(LC_COLLATE, "");
    const bool has_unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    if (has_unicode && argc > 0) {
        language_begin(argv[0]);
    }
    /* A limit on file size should fail a write, not end the game. */
    (void)signal(SIGXFSZ, SIG_IGN);
    long_work_show_by(isatty(STDERR_FILENO) ? output_show_progress : NULL);
    if (argc > 1 && strcmp(argv[1], "--complete") == 0) {
        language_translate_now(true); /* a shell shows these to a person */
        return (int)output_close(complete_words(argv + 2, (size_t)argc - 2));
    }
    output_word_errors();
    Options options;
    Error error = NULL;
    Status status = STATUS_USAGE;
    if (options_parse(&options, argc, argv, &error)) {
        const bool is_narrow = options_has(&options, &option_ascii) || !has_unicode;
        if (is_narrow && !options.verb->is_for_a_browser) {
            typeset_in_ascii();
        }
        output_set_translated(!is_for_a_script(&options));
        status = run(&options);
    } else {
        output_error(status, error);
    }
    options_finish(&options);
    return (int)output_close(status);
}
