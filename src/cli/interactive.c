/* Opens the activity that the command asks for, and hands it to a front end. */
#include <stdlib.h>
#include <unistd.h>

#include "base/assets.h"
#include "base/grammar.h"
#include "base/interrupt.h"
#include "base/language.h"
#include "cli/lesson_file.h"
#include "cli/line.h"
#include "cli/options.h"
#include "cli/pupil_name.h"
#include "course/outline.h"
#include "flow/activities/activities.h"
#include "flow/assignment.h"
#include "state/notation.h"
#include "store/players.h"
#include "ui/screen.h"
#include "ui/terminal/signals.h"
#include "ui/terminal/terminal.h"

/* Nothing is left to refuse, so the words from here on are for standard output. */
static App *checked(App *app) {
    output_word_results();
    return app;
}

static bool read_board(NumberList *board, const Options *options, Error *error) {
    const char *numbers = NULL;
    return options_join_operands(&numbers, options, error) &&
           notation_parse_board(board, numbers, error);
}

static Status open_explore(App *app, const Options *options, Error *error) {
    if (!options->names_rules) {
        free_play_open(checked(app), true);
        return STATUS_DONE;
    }
    NumberList piles = {0};
    const Rules *rules = &options->settings.rules;
    const bool valid =
        options->operand_count == 0 || (read_board(&piles, options, error) &&
                                        analysis_admits(rules, piles.values, piles.count, error));
    if (valid) {
        Position board;
        position_init(&board, rules, piles.values, piles.count);
        free_play_visit(checked(app), &board);
        position_finish(&board);
    }
    list_finish(&piles);
    return valid ? STATUS_DONE : STATUS_USAGE;
}

static Status open_game(App *app, const Options *options, Error *error) {
    NumberList board = {0};
    const bool valid = options->operand_count == 0 ||
                       (read_board(&board, options, error) &&
                        analysis_check_start(&board, &options->settings.rules, error));
    if (valid) {
        game_open(checked(app), &options->settings, &board);
    }
    list_finish(&board);
    return valid ? STATUS_DONE : STATUS_USAGE;
}

typedef enum { SEARCH_FOUND, SEARCH_PASSED, SEARCH_FAILED } Search;

/* It peeks first, so that a game which is passed over is not solved. */
static Search load_if_wanted(const Library *library, size_t index, bool unfinished, Match *match,
                             RecordFile *file, Error *error) {
    if (!library_peek(library, index, match, error)) {
        return SEARCH_FAILED;
    }
    const bool is_wanted =
        unfinished ? !match_is_over(match) : match->earlier_games == 0 || match->history.length > 0;
    match_finish(match);
    if (!is_wanted) {
        return SEARCH_PASSED;
    }
    return library_load(library, index, match, file, error) == FILE_OK ? SEARCH_FOUND
                                                                       : SEARCH_FAILED;
}

/* Passes over records that cannot be opened, and tells of the newest of them. */
static Status load_latest(App *app, bool unfinished, Match *match, RecordFile *file, Error *error) {
    Library library;
    if (!library_open(app_player(app), &library, error)) {
        library_finish(&library);
        return STATUS_SYSTEM;
    }
    bool found = false;
    size_t failures = 0;
    for (size_t i = 0; !found && i < library.count; i++) {
        const Search search = load_if_wanted(&library, i, unfinished, match, file, error);
        found = search == SEARCH_FOUND;
        if (search == SEARCH_FAILED && failures++ == 0) {
            app_notify(app, *error);
        }
    }
    library_finish(&library);
    if (found) {
        return STATUS_DONE;
    }
    error_set(error, unfinished
                         ? _("there is no unfinished game to resume; start one with 'nimsum nim'")
                         : _("there is no game to review; start one with 'nimsum nim'"));
    const char *newcomer = players_say_if_new(app_player(app));
    if (*newcomer != '\0') { /* a slip in the name is the likely cause */
        *error = PARAGRAPH(with_stop(*error), newcomer);
    }
    return failures > 0 ? STATUS_USAGE : STATUS_SYSTEM;
}

static Status open_record(App *app, const Options *options, Error *error) {
    const bool resumes = options->verb == VERB_RESUME;
    Match match;
    RecordFile file = {0};
    const Status status = options->operand_count > 0
                              ? status_of_file(library_load_file(
                                    app_player(app), options->operands[0], &match, &file, error))
                              : load_latest(app, resumes, &match, &file, error);
    if (status == STATUS_DONE) {
        past_reopen(checked(app), &match, &file, !resumes);
    }
    return status;
}

/* Unless a seed is given, a pupil's boards follow from their name, on whichever computer. */
static void open_homework(App *app, const Options *options, Lesson *lesson, const char *content) {
    if (pupil_name_is_wanted(options)) {
        Player *player = &app->saver.player;
        const char *if_none =
            assignment_is_half_done(player, lesson, content)
                ? _("To go on with the work that was begun here with no name, just press Enter.")
                : NULL;
        if (!pupil_name_ask(player, if_none)) {
            lesson_finish(lesson);
            return;
        }
    }
    const char *folder = app_player(app)->folder;
    const bool by_name = *folder != '\0' && !options_has(options, OPTION_SEED);
    lesson_open_own(app, lesson, content, by_name ? random_mix_text(0, folder) : app->seeds.state);
}

static Status open_lesson(App *app, const Options *options, Error *error) {
    if (options->operand_count == 0) {
        lesson_list_open(checked(app));
        return STATUS_DONE;
    }
    const size_t index = lesson_find(options->operands[0]);
    if (index != NO_INDEX) {
        lesson_open(checked(app), index);
        return STATUS_DONE;
    }
    Text content = {0};
    Lesson lesson;
    const Status status = lesson_file_read(&lesson, &content, options->operands[0], error);
    if (status == STATUS_DONE) {
        open_homework(checked(app), options, &lesson, content.data);
    }
    text_finish(&content);
    return status;
}

static Status open_practice(App *app, const Options *options, Error *error) {
    const char *name = options->operand_count > 0 ? options->operands[0] : NULL;
    if (name == NULL || skill_find(name) != SKILL_COUNT) {
        practice_open(checked(app), name != NULL ? skill_find(name) : SKILL_COUNT);
        return STATUS_DONE;
    }
    error_set(error, _("there is no skill %1$s; use %2$s"), quoted(name), skill_list());
    return STATUS_USAGE;
}

/* A seed or a name asks for a new challenge, where otherwise an unfinished one goes on. */
static Status open_rivals(App *app, const Options *options, Error *error) {
    const Seating *seating = &options->settings.seating;
    const bool named = options_has(options, OPTION_NAMES);
    const Contest contest =
        options_has(options, OPTION_SWINDLE) ? CONTEST_SWINDLE : CONTEST_CHALLENGE;
    if (options->operand_count == 0 && !named && contest == CONTEST_CHALLENGE) {
        rival_map_open(checked(app));
        return STATUS_DONE;
    }
    if (options->operand_count == 0) {
        error_set(error, _("%s needs a rival, as in 'nimsum rivals hare'"),
                  usage_option(named ? OPTION_NAMES : OPTION_SWINDLE).name);
        return STATUS_USAGE;
    }
    if (*seating->names[SEAT_TWO] != '\0') {
        error_set(error, _("--names: a rival keeps its name, so give only your own"));
        return STATUS_USAGE;
    }
    const Rival *rival = rival_find(rival_id_for(options->operands[0]), error);
    if (rival != NULL && (named || options_has(options, OPTION_SEED))) {
        game_open_challenge(checked(app), rival, contest,
                            named ? seating->names[SEAT_ONE] : options->player.name);
    } else if (rival != NULL) {
        rival_challenge(checked(app), rival, contest);
    }
    return rival != NULL ? STATUS_DONE : STATUS_USAGE;
}

static Status open_daily(App *app, const Options *options, Error *error) {
    Date date = 0;
    if (options->operand_count > 0 ? !date_parse(options->operands[0], &date, error)
                                   : !date_today(&date, error)) {
        return STATUS_USAGE;
    }
    daily_open(checked(app), date);
    return STATUS_DONE;
}

static Status open_first(App *app, const Options *options, Error *error) {
    if (!dealer_admits(&options->settings.rules, error)) {
        return STATUS_USAGE;
    }
    switch (options->verb) {
    case VERB_RIVALS:
        return open_rivals(app, options, error);
    case VERB_DAILY:
        return open_daily(app, options, error);
    case VERB_RESUME:
    case VERB_REVIEW:
        return open_record(app, options, error);
    case VERB_LEARN:
        return open_lesson(app, options, error);
    case VERB_PRACTICE:
        return open_practice(app, options, error);
    case VERB_EXPLORE:
        return open_explore(app, options, error);
    case VERB_MENU:
        menu_open(checked(app));
        return STATUS_DONE;
    default:
        return open_game(app, options, error);
    }
}

static ScreenOptions choose_look(const Options *options) {
    const char *no_color = getenv("NO_COLOR");
    return (ScreenOptions){
        .ascii = options_has(options, OPTION_ASCII),
        .color = !options_has(options, OPTION_NO_COLOR) && (no_color == NULL || *no_color == '\0'),
        .animation = !options_has(options, OPTION_NO_ANIMATION),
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

Status run_interactive(const Options *options) {
    const bool seeded = options_has(options, OPTION_SEED);
    App app;
    app_init(&app, seeded ? options->settings.seating.seed : random_fresh_seed() % SEED_RANGE);
    app.saver.player = options->player;
    Error advice = "";
    app.plain = options_has(options, OPTION_PLAIN) || !isatty(STDIN_FILENO) ||
                !isatty(STDOUT_FILENO) || !screen_prepare(&advice);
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
