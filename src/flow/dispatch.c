#include "flow/dispatch.h"

#include "base/language.h"
#include "course/outline.h"
#include "flow/activities/activities.h"

#include <string.h>

/* Where the table may be opened, asking for it as sentences opens it. */
static void toggle_sentences(App *app, Scene *scene) {
    app->tables_as_sentences = !app->tables_as_sentences;
    board_tell(scene, app->tables_as_sentences ? _("Tables now come as sentences.")
                                               : _("Tables now come as columns."));
    if (app->tables_as_sentences && scene_accepts(scene, REQUEST_TABLE)) {
        scene->board.emphasis.table = TABLE_FULL;
    }
    scene->fresh |= FRESH_TABLE;
}

/* A player who has not met binary is told what the table shows. */
static void toggle_table(App *app, Scene *scene) {
    const char *title = _("The binary table");
    board_toggle_table(scene);
    const bool open = scene->board.table != TABLE_CLOSED;
    if (open && app_vocabulary(app) != VOCABULARY_BINARY) {
        board_note(scene, TONE_HINT, title, _(coach_of(scene->board.analysis.board)->table_about));
    } else if (strcmp(text_str(&scene->board.note.title), title) == 0) {
        board_close_note(scene);
    }
    app->opened_table = open;
    if (app->plain && !open) {
        board_tell(scene, _("The binary table is now off."));
    }
}

static void act_as_usual(Activity *activity, Request request) {
    App *app = activity->app;
    Scene *scene = &activity->scene;
    if (request == REQUEST_HELP) {
        help_open(app, scene);
    } else if (request == REQUEST_REVIEW) {
        review_open(app, scene->board.match);
    } else if (request == REQUEST_LESSON) {
        lesson_open(app, lesson_for_loss(scene->board.match));
    } else if (request == REQUEST_EXPLORE) {
        free_play_visit(app, match_position(scene->board.match));
    } else if (request == REQUEST_PLAYER) {
        player_list_open(app);
    } else if (request == REQUEST_SKILLS) {
        skills_open(app);
    } else if (request == REQUEST_RIVALS) {
        activity->closed = true;
        if (activity->below == NULL || activity->below->scene.kind != SCENE_GALLERY) {
            rival_map_open(app);
        }
    } else if (request == REQUEST_DAYS) {
        activity->closed = true;
        day_list_open(app);
    } else if (request == REQUEST_NOTEBOOK) {
        activity->closed = match_is_over(scene->board.match);
        notebook_open(app, &scene->board.notebook->daily, !activity->closed);
    } else if (request == REQUEST_BACK || request == REQUEST_CONTINUE) {
        activity->closed = true;
    } else if (request == REQUEST_TABLE) {
        toggle_table(app, scene);
    } else if (request == REQUEST_BOARD) {
        scene->fresh |= FRESH_BOARD | FRESH_TABLE;
    } else if (request == REQUEST_SENTENCES) {
        toggle_sentences(app, scene);
    } else if (request == REQUEST_MENU || request == REQUEST_QUIT) {
        app_quit(app);
        app->has_menu = request == REQUEST_MENU;
    }
}

void dispatch(App *app, const Action *action) {
    Activity *activity = app->top;
    if (app->unsaved) {
        app_save(app);
    }
    if (action->request != REQUEST_WORK) {
        text_clear(&activity->scene.refusal);
    }
    if (activity->type->act == NULL || !activity->type->act(activity, action)) {
        act_as_usual(activity, action->request);
    }
    const bool uncovered = app_sweep(app);
    if (app->top == NULL && app->has_menu) {
        menu_open(app);
    } else if (app->top != NULL && uncovered && app->top->type->wake != NULL) {
        app->top->type->wake(app->top);
    }
}

void dispatch_request(App *app, Request request) {
    dispatch(app, &(Action){.request = request});
}

void dispatch_proceed(App *app) {
    dispatch(app,
             &(Action){.request = REQUEST_MOVE, .move = app_scene(app)->board.question.coming});
}

bool dispatch_is_spent(const App *app) {
    const Scene *scene = app_scene(app);
    return !app->has_menu && app->top->below == NULL &&
           (scene_is_at(scene, STAGE_RESULT) || scene_is_at(scene, STAGE_STARS) ||
            scene_has_choice(scene, REQUEST_MATCH) ||
            (scene_is_at(scene, STAGE_REVIEW) && !scene_accepts(scene, REQUEST_MISTAKE)));
}
