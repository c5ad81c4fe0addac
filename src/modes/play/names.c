#include "modes/play/names.h"

#include "app/app.h"
#include "base/language.h"
#include "coach/sentences.h"

typedef struct {
    Activity activity;
    Seating *seating;
    Text typed[SEAT_COUNT];
} Naming;

/* Rebuilds the form, and returns whether its names, which go into `seating`, will do. */
static bool list_names(Naming *naming, Seating *seating) {
    Scene *scene = &naming->activity.scene;
    bool valid = true;
    scene_clear_items(scene);
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        const char *name = text_str(&naming->typed[seat]);
        Item *item =
            /* TRANSLATORS: Of the first player. */
            scene_add_named(scene, ITEM_TEXT, seat == SEAT_ONE ? N_("Name 1") : N_("Name 2"), name);
        Error error = NULL;
        text_set(&item->about, say_usual_name(seating, seat));
        if (!seating_set_name(seating, seat, name, &error) ||
            (seat == SEAT_TWO && valid && !seating_check_names(seating, &error))) {
            text_set(&item->problem, error);
            valid = false;
        }
    }
    scene_add_named(scene, ITEM_ENTRY, N_("Done"), "")->word = "start";
    return valid;
}

static bool act(Activity *activity, const Action *action) {
    Naming *naming = (Naming *)activity;
    const size_t selected = activity->scene.list.selected;
    Seating seating = *naming->seating;
    if (action->command == &command_edit) {
        text_set(&naming->typed[selected], action->text);
    } else if (action->command != &command_pick) {
        return false;
    }
    const bool valid = list_names(naming, &seating);
    if (action->command == &command_pick && selected == SEAT_ONE) {
        activity->scene.list.selected = SEAT_TWO;
    } else if (action->command == &command_pick && valid) {
        *naming->seating = seating;
        activity->closed = true;
        app_keep_names(activity->app, &seating);
    }
    return true;
}

static void finish(Activity *activity) {
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        text_finish(&((Naming *)activity)->typed[seat]);
    }
}

void naming_open(App *app, Seating *seating) {
    static const ActivityType type = {.act = act, .finish = finish};
    Naming *naming = app_push(app, &type, sizeof(Naming), SCENE_FORM);
    naming->seating = seating;
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        text_set(&naming->typed[seat],
                 seating_has_usual_name(seating, seat) ? "" : seating->names[seat]);
    }
    scene_set_title(&naming->activity.scene, _("Names"));
    naming->activity.scene.list.submits = C_("ends a form", "done");
    Seating scratch = *seating;
    list_names(naming, &scratch);
}
