#include "ui/session.h"

#include <stdlib.h>
#include <unistd.h>

#include "app/mode.h"
#include "base/long_work.h"
#include "state/notation.h"
#include "ui/help.h"
#include "ui/terminal/terminal.h"

static Status open_first(App *app, const Options *options, Error *error) {
    if (!dealer_admits(&options->settings.rules, error)) {
        return STATUS_USAGE;
    }
    if (options->verb->open != NULL) {
        return options->verb->open(app, options, error);
    }
    dispatch_home(verb_begin(app));
    return STATUS_DONE;
}

static ScreenOptions choose_look(const Options *options) {
    const char *no_color = getenv("NO_COLOR");
    return (ScreenOptions){
        .ascii = options_has(options, &option_ascii),
        .color = !options_has(options, &option_no_color) && (no_color == NULL || *no_color == '\0'),
        .animation = !options_has(options, &option_no_animation),
    };
}

/* The activities are in mid-action and cannot be closed, but all that they have handed to the saver
 * still gets its last try. */
static void abandon(int number, void *context) {
    App *app = context;
    Error loss = NULL;
    terminal_close();
    output_word_errors();
    if (!saver_finish(&app->saver, &loss)) {
        output_error(STATUS_SYSTEM, loss);
    }
    signals_raise_default(number);
    _exit(STATUS_SYSTEM);
}

Status session_run(const Options *options) {
    const bool seeded = options_has(options, &option_seed);
    App app;
    app_init(&app, seeded ? options->settings.seating.seed : random_fresh_seed() % SEED_RANGE);
    app.saver.player = options->player;
    Error advice = "";
    app.plain = options_has(options, &option_plain) || !isatty(STDIN_FILENO) ||
                !isatty(STDOUT_FILENO) || !screen_prepare(&advice);
    app.has_menu = !app.plain;
    app.open_help = help_open;
    notation_unnumber_lone(true);
    app.translates_notices = !app.plain || isatty(STDERR_FILENO);
    Error error = NULL;
    Status status = open_first(&app, options, &error);
    ScreenEnd end = {0};
    if (app.top != NULL) {
        app_greet_player(&app);
        app_mention(&app, advice);
    }
    interrupt_leave_by(abandon, &app);
    if (status != STATUS_DONE) {
        line_report_notice(&app);
        output_error(status, error);
    } else if (app.plain || app.top == NULL || !screen_run(&app, choose_look(options), &end)) {
        line_catch_signals();
        status = line_run(&app);
    } else if (!end.hung_up) {
        output_write(text_str(&app.farewell));
    }
    interrupt_leave_by(NULL, NULL);
    output_word_errors();
    if (!app_finish(&app, &error)) {
        output_error(status, error);
    }
    /* Dying of the signal lets the shell report the conventional status. */
    if (end.signal != 0 || line_signal() != 0) {
        signals_raise_default(end.signal != 0 ? end.signal : line_signal());
    }
    return end.hung_up ? STATUS_SYSTEM : status;
}
