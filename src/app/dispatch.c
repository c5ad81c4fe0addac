#include "app/dispatch.h"

#include <string.h>

#include "app/board.h"
#include "app/mode.h"
#include "base/language.h"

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

/* A player who has not met binary is told what the table shows. */
static void toggle_table(void *self) {
    Activity *activity = self;
    App *app = activity->app;
    Scene *scene = &activity->scene;
    const char *title = _("The binary table");
    board_toggle_table(scene);
    const bool open = scene->board.table != TABLE_CLOSED;
    if (open && app_vocabulary(app) != VOCABULARY_BINARY) {
        board_note(scene, TONE_HINT, title, _(coach_of(scene->board.analysis.board)->table_about));
    } else if (strcmp(text_str(&scene->board.note.title), title) == 0) {
        board_close_note(scene);
    }
    app->opened_table = open;
    const char *news = app_either(app, "", open ? "" : _("The binary table is now off."));
    if (*news != '\0') {
        board_tell(scene, news);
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
