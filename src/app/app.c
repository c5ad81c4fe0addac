#include <stdlib.h>
#include <string.h>

#include "app/board.h"
#include "app/mode.h"
#include "base/clock.h"
#include "base/language.h"
#include "base/memory.h"
#include "characters/stars.h"
#include "store/players.h"

void app_init(App *app, uint64_t seed) {
    *app = (App){.clock = clock_now_ms, .seeds = {seed}};
    (void)date_today(&app->today, NULL); /* a clock that is wrong leaves no date */
}

bool bindings_run(const Binding *bindings, void *self, const Action *action) {
    for (; bindings != NULL && bindings->command != NULL; bindings++) {
        if (bindings->command != action->command) {
            continue;
        }
        if (bindings->run != NULL) {
            bindings->run(self);
        } else {
            bindings->run_with(self, action);
        }
        return true;
    }
    return false;
}

/* Frees what is closed. Returns whether the top activity was uncovered, rather than just opened. */
static bool app_sweep(App *app) {
    bool uncovered = false;
    for (Activity **link = &app->top; *link != NULL;) {
        Activity *activity = *link;
        if (!activity->closed) {
            link = &activity->below;
            continue;
        }
        uncovered = uncovered || link == &app->top;
        *link = activity->below;
        if (activity->type->finish != NULL) {
            activity->type->finish(activity);
        }
        scene_finish(&activity->scene);
        free(activity);
    }
    return uncovered;
}

static void app_quit(App *app) {
    app->has_menu = false;
    for (Activity *activity = app->top; activity != NULL; activity = activity->below) {
        activity->closed = true;
    }
}

bool app_finish(App *app, Error *loss) {
    app_quit(app);
    app_sweep(app);
    const bool saved = saver_finish(&app->saver, loss);
    progress_finish(&app->progress);
    text_finish(&app->notice);
    text_finish(&app->farewell);
    return saved;
}

Scene *app_scene(const App *app) {
    return app->top != NULL ? &app->top->scene : NULL;
}

void *app_push(App *app, const ActivityType *type, size_t size, SceneKind kind) {
    Activity *activity = memory_new(1, size);
    activity->type = type;
    activity->app = app;
    activity->below = app->top;
    activity->scene.kind = kind;
    scene_offer(&activity->scene, (Offers){NULL});
    app->top = activity;
    return activity;
}

bool app_tick(App *app) {
    bool ticking = false;
    for (Activity *activity = app->top; activity != NULL; activity = activity->below) {
        ticking = (activity->type->tick != NULL && activity->type->tick(activity)) || ticking;
    }
    return ticking;
}

/* A timeout stands still while the machine is suspended, so no wait may be long. */
int app_follow_date(App *app) {
    enum { LONGEST_WAIT_SECONDS = 30 };
    if (!app->top->type->is_dated) {
        return -1;
    }
    const int wait_ms = min_int(date_seconds_left(), LONGEST_WAIT_SECONDS) * SECOND_MS;
    const Date before = app->today;
    if (date_today(&app->today, NULL) && app->today != before) {
        app->top->type->wake(app->top);
    }
    return wait_ms;
}

uint64_t app_next_seed(App *app) {
    const uint64_t seed = app->seeds.state;
    app->seeds.state = random_next(&app->seeds) % SEED_RANGE;
    return seed;
}

void app_mention(App *app, const char *notice) {
    app->notice_is_trouble = app->notice_is_trouble && app->notice.length > 0;
    text_set(&app->notice, PARAGRAPH(text_str(&app->notice), notice));
}

void app_notify(App *app, const char *notice) {
    app_mention(app, notice);
    app->notice_is_trouble = true;
}

bool app_begin_notice(const App *app) {
    return language_translate_now(app->translates_notices);
}

void app_end_notice(bool before) {
    language_translate_now(before);
}

void app_save(App *app) {
    const bool before = app_begin_notice(app);
    Error outage = NULL;
    app->unsaved = !saver_flush(&app->saver, &outage);
    if (outage != NULL) {
        app_notify(app, phrase(_("Play goes on, but nimsum cannot save: %s."), outage));
    }
    app_end_notice(before);
}

bool app_open_library(App *app, Library *library) {
    Error error = NULL;
    const bool before = app_begin_notice(app);
    const bool opened = library_open(app_player(app), library, &error);
    app_end_notice(before);
    if (!opened) {
        app_notify(app, error);
    }
    return opened;
}

const Progress *app_progress(App *app) {
    if (app->has_progress) {
        return &app->progress;
    }
    const bool before = app_begin_notice(app);
    Error error = NULL;
    if (!progress_load(app_player(app), &app->progress, &error)) {
        app_notify(app, phrase(_("%s. The file is left as it is."), error));
    }
    app_end_notice(before);
    app->has_progress = true;
    return &app->progress;
}

void app_recall_names(App *app, Seating *seating) {
    if (seating->opponent != LEVEL_HUMAN || *seating->names[SEAT_ONE] != '\0' ||
        *seating->names[SEAT_TWO] != '\0') {
        return;
    }
    Seating named = *seating;
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        seating_set_name(&named, seat, text_str(&app_progress(app)->names[seat]), NULL);
    }
    if (*named.names[SEAT_ONE] == '\0') {
        seating_set_name(&named, SEAT_ONE, app_player(app)->name, NULL);
    }
    *seating = seating_check_names(&named, NULL) ? named : *seating;
}

void app_keep_names(App *app, const Seating *seating) {
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        app_keep(app, (ProgressChange){
                          .kind = PROGRESS_NAME, .subject = seating->names[seat], .number = seat});
    }
    app_save(app);
}

void app_greet_player(App *app) {
    const Player *player = app_player(app);
    const bool before = app_begin_notice(app);
    app_mention(app, players_say_if_new(player));
    app_end_notice(before);
    if (strcmp(player->name, players_stored_spelling(player)) != 0) {
        app_keep(app, (ProgressChange){.kind = PROGRESS_PLAYER, .subject = player->name});
    }
}

bool app_switch_player(App *app, const char *name, Error *error) {
    app_save(app);
    if (app->unsaved) {
        return error_set(error, _("not while this player's work is unsaved"));
    }
    if (!players_choose(&app->saver.player, name, error)) {
        return false;
    }
    progress_finish(&app->progress);
    app->has_progress = app->opened_table = app->has_seen_groups = app->lays_out_groups = false;
    app->demonstrated = NULL;
    app_greet_player(app);
    Error outage = NULL;
    const bool before = app_begin_notice(app);
    if (*name != '\0' && !players_enrol(app_player(app), &outage)) {
        app_notify(app, outage);
    }
    app_end_notice(before);
    return true;
}

bool app_has_done(App *app, const char *lesson) {
    return strings_has(&app_progress(app)->lessons, lesson);
}

bool app_knows(App *app, const char *lesson) {
    return app_has_done(app, lesson) || stars_proof_of(&app_progress(app)->stars, lesson) != NULL;
}

bool app_has_met_groups(App *app) {
    const Progress *progress = app_progress(app);
    if (app->has_seen_groups || app_vocabulary(app) == VOCABULARY_BINARY ||
        app_has_done(app, groups_lesson)) {
        return true;
    }
    if (progress->stars.count == 0 && progress->losses.names.count == 0) {
        return false; /* and a first frame need read no rival's file */
    }
    /* The rival who teaches them does so in its nudges too. */
    const Rival *teacher = rival_who_teaches(groups_lesson);
    return counters_get(&progress->losses, teacher->character.id) > 0 ||
           stars_has(&progress->stars, teacher, STAR_WON) ||
           stars_step_through_beaten(&progress->stars, &teacher->rules, teacher, 1) != NULL;
}

const char *app_either(const App *app, const char *on_screen, const char *in_lines) {
    return app->plain ? in_lines : on_screen;
}

bool app_ends_with(const Activity *activity) {
    return !activity->app->has_menu && activity->below == NULL;
}

const char *app_say_how(const App *app, const Command *command) {
    /* TRANSLATORS: These two end a sentence such as "To try again, %s." */
    return app_either(app, phrase(_("press %s"), command_key_name(command->keys[0])),
                      phrase(_("type %s"), command_word(command)));
}

Vocabulary app_vocabulary(App *app) {
    const bool knows = app->opened_table || app_has_done(app, "binary");
    return knows ? VOCABULARY_BINARY : VOCABULARY_GROUPS;
}

Vocabulary app_vocabulary_in(App *app, const Match *match) {
    return seating_wins_needed(&match->seating) > 0 ? rival_of(&match->seating)->vocabulary
                                                    : app_vocabulary(app);
}

void app_keep(App *app, ProgressChange change) {
    app_progress(app);
    progress_record(&app->progress, &app->saver.progress, &change);
}

void app_record(App *app, ProgressChange change) {
    app_keep(app, change);
    app_save(app);
}

void app_keep_marks(App *app, WorkKind kind, const char *item, Marks marks) {
    (void)date_today(&marks.date, NULL); /* a clock that is wrong leaves no date */
    app_keep(app, (ProgressChange){.kind = PROGRESS_MARKS,
                                   .subject = marks_name(kind, item),
                                   .marks = {.marks = marks}});
}

/* Where the table may be opened, asking for it as sentences opens it. */
static void toggle_sentences(void *self) {
    Activity *activity = self;
    App *app = activity->app;
    Scene *scene = &activity->scene;
    app->tables_as_sentences = !app->tables_as_sentences;
    board_tell(scene, app->tables_as_sentences ? _("Tables now come as sentences.")
                                               : _("Tables now come as columns."));
    if (app->tables_as_sentences && scene_accepts(scene, &command_table)) {
        scene->board.emphasis.table = TABLE_FULL;
    }
    scene->fresh |= FRESH_TABLE;
}

/* On the screen this covers the news, and so has to repeat its warning. */
static const char *explain_table(const App *app, const BoardScene *board) {
    const Position *position = board->analysis.board;
    const bool counts = board->stage == STAGE_PLAY && match_has_stakes(board->match);
    return PARAGRAPH(
        counts && !app->plain ? _("Opening the table counts as a hint.") : "",
        _(coach_of(position)->table_about),
        position->rules.misere
            ? _("But here the last move loses, so near the end you must leave an odd number of 1s.")
            : "");
}

/* A player who has not met binary is told what the table shows. */
static void toggle_table(void *self) {
    Activity *activity = self;
    App *app = activity->app;
    Scene *scene = &activity->scene;
    const char *title = _("The binary table");
    board_toggle_table(scene);
    const bool open = scene->board.table != TABLE_CLOSED;
    if (open && app_vocabulary(app) != VOCABULARY_BINARY) {
        board_note(scene, TONE_HINT, title, explain_table(app, &scene->board));
    } else if (strcmp(text_str(&scene->board.note.title), title) == 0) {
        board_close_note(scene);
    }
    app->opened_table = open;
    if (app->plain && !open) {
        board_tell(scene, _("The binary table is now off."));
    }
}

static void open_help(void *self) {
    Activity *activity = self;
    activity->app->open_help(activity->app, &activity->scene);
}

static void close_activity(void *self) {
    ((Activity *)self)->closed = true;
}

static void repeat_board(void *self) {
    ((Activity *)self)->scene.fresh |= FRESH_BOARD | FRESH_TABLE;
}

static void close_all(void *self, const Action *action) {
    App *app = ((Activity *)self)->app;
    app_quit(app);
    app->has_menu = action->command == &command_menu;
}

static void act_as_usual(Activity *activity, const Action *action) {
    static const Binding usual[] = {
        {&command_help, .run = open_help},
        {&command_back, .run = close_activity},
        {&command_continue, .run = close_activity},
        {&command_table, .run = toggle_table},
        {&command_board, .run = repeat_board},
        {&command_sentences, .run = toggle_sentences},
        {&command_menu, .run_with = close_all},
        {&command_quit, .run_with = close_all},
        {0},
    };
    bool done = bindings_run(usual, activity, action);
    for (size_t i = 0; !done && mode_at(i) != NULL; i++) {
        done = bindings_run(mode_at(i)->answers, activity, action);
    }
}

void dispatch_home(App *app) {
    app->has_menu = true;
    for (size_t i = 0; mode_at(i) != NULL; i++) {
        if (mode_at(i)->open_home != NULL) {
            mode_at(i)->open_home(app);
        }
    }
}

void dispatch(App *app, const Action *action) {
    Activity *activity = app->top;
    if (app->unsaved) {
        app_save(app);
    }
    if (action->command != &command_work) {
        text_clear(&activity->scene.refusal);
    }
    const ActivityType *type = activity->type;
    if (type->act != NULL ? !type->act(activity, action)
                          : !bindings_run(type->bindings, activity, action)) {
        act_as_usual(activity, action);
    }
    const bool uncovered = app_sweep(app);
    if (app->top == NULL && app->has_menu) {
        dispatch_home(app);
    } else if (app->top != NULL && uncovered && app->top->type->wake != NULL) {
        app->top->type->wake(app->top);
    }
}

void dispatch_command(App *app, const Command *command) {
    dispatch(app, &(Action){.command = command});
}

void dispatch_proceed(App *app) {
    dispatch(app,
             &(Action){.command = &command_move, .move = app_scene(app)->board.question.coming});
}
