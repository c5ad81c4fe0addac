#include "flow/app.h"

#include <stdlib.h>

#include "base/memory.h"
#include "flow/activities.h"

void app_init(App *app, uint64_t seed) {
    *app = (App){.seeds = {seed}};
}

/* Returns whether the activity that is now on top was uncovered, rather than just opened. */
static bool sweep(App *app) {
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

static void close_all(App *app, bool to_menu) {
    app->has_menu = to_menu;
    for (Activity *activity = app->top; activity != NULL; activity = activity->below) {
        activity->closed = true;
    }
}

void app_quit(App *app) {
    close_all(app, false);
}

bool app_close(App *app, Text *loss) {
    app_quit(app);
    sweep(app);
    return saver_close(&app->saver, loss);
}

void app_finish(App *app) {
    app_quit(app);
    sweep(app);
    saver_finish(&app->saver);
    progress_finish(&app->progress);
    text_finish(&app->notice);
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
    scene_offer(&activity->scene, (const Request[]){REQUEST_NONE});
    app->top = activity;
    return activity;
}

static void toggle_table(Scene *scene) {
    scene->table = scene_table(scene) == TABLE_CLOSED ? TABLE_FULL : TABLE_CLOSED;
    scene->emphasis.table = TABLE_CLOSED;
    scene->fresh |= FRESH_TABLE;
}

static void act_as_usual(Activity *activity, Request request) {
    App *app = activity->app;
    if (request == REQUEST_HELP) {
        help_open(app, &activity->scene);
    } else if (request == REQUEST_BACK) {
        activity->closed = true;
    } else if (request == REQUEST_TABLE) {
        toggle_table(&activity->scene);
    } else if (request == REQUEST_MENU || request == REQUEST_QUIT) {
        close_all(app, request == REQUEST_MENU);
    }
}

void app_act(App *app, const Action *action) {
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
    const bool uncovered = sweep(app);
    if (app->top == NULL && app->has_menu) {
        menu_open(app);
    } else if (app->top != NULL && uncovered && app->top->type->wake != NULL) {
        app->top->type->wake(app->top);
    }
}

void app_request(App *app, Request request) {
    app_act(app, &(Action){.request = request});
}

uint64_t app_next_seed(App *app) {
    const uint64_t seed = app->seeds.state;
    app->seeds.state = random_next(&app->seeds) % SEED_RANGE;
    return seed;
}

void app_notify(App *app, const char *notice) {
    text_addf(&app->notice, "%s%s", app->notice.length > 0 ? " " : "", notice);
}

void app_save(App *app) {
    Text outage = {0};
    app->unsaved = !saver_flush(&app->saver, &outage);
    if (outage.length > 0) {
        app_notify(app, "Play goes on, but nimsum cannot save:");
        text_addf(&app->notice, " %s.", outage.data);
    }
    text_finish(&outage);
}

bool app_open_library(App *app, Library *library) {
    Text error = {0};
    const bool listed = library_open(library, &error);
    if (!listed) {
        app_notify(app, error.data);
    }
    text_finish(&error);
    return listed;
}

const Progress *app_progress(App *app) {
    Text error = {0};
    if (!app->has_progress && !progress_load(&app->progress, &error)) {
        text_add(&error, ". The file is left as it is.");
        app_notify(app, error.data);
    }
    app->has_progress = true;
    text_finish(&error);
    return &app->progress;
}

void app_record(App *app, ProgressChange change) {
    app_progress(app);
    progress_record(&app->progress, &app->saver.progress, &change);
    app_save(app);
}
