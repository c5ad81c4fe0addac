/* The set-up form. */
#include <ctype.h>

#include "coach/sentences.h"
#include "flow/activities.h"

enum { ID_START = FIELD_COUNT };

typedef struct {
    Activity activity;
    Setup setup;
    Setup as_opened;
    bool changed;
} SetupForm;

static const struct {
    const char *label;
    const char *about[BOARD_FIRST_PRESET + 3]; /* for each option; or what an empty field means */
} fields[FIELD_COUNT] = {
    [FIELD_GAME] = {.label = "Game"},
    [FIELD_LAST_STONE] = {"Last stone", {"the usual rule", "misère"}},
    [FIELD_LIMIT] = {"Take at most", {"no limit"}},
    [FIELD_OPPONENT] = {"Opponent",
                        {"two at one keyboard", "sees a move or two ahead",
                         "knows pairs and small positions", "never misses a win"}},
    [FIELD_STARTER] = {"Who starts", {"", "", "after seeing the board"}},
    [FIELD_NAME_ONE] = {"Name 1", {""}},
    [FIELD_NAME_TWO] = {"Name 2", {""}},
    [FIELD_BOARD] = {"Board",
                     {"new each game; or pick a preset", "new each game; or pick a preset",
                      "new each game; or pick a preset", "the numbers below", "the classic",
                      "misère 1-3-5-7, from the film", "misère, take 1 to 3"}},
    [FIELD_NUMBERS] = {"Numbers", {"such as 3 4 5"}},
};

static void fill_choice(Item *item, const Setup *setup, const Seating *seating, SetupField field) {
    const int choice = setup_choice(setup, field);
    text_set(&item->about, field == FIELD_GAME ? registry_games[choice]->words->form_about
                                               : fields[field].about[choice]);
    if (field != FIELD_STARTER) {
        text_set(&item->value, setup_spec(field).options[choice]);
        item->value.data[0] = (char)toupper((unsigned char)item->value.data[0]);
    } else {
        text_set(&item->value, choice == STARTER_CHOSEN_LATER ? "Let me choose"
                                                              : say_name(seating, (Seat)choice));
    }
}

static void fill_text(Item *item, const Setup *setup, const Seating *seating, SetupField field) {
    const bool is_name = field == FIELD_NAME_ONE || field == FIELD_NAME_TWO;
    const Seat seat = field == FIELD_NAME_ONE ? SEAT_ONE : SEAT_TWO;
    text_set(&item->about,
             is_name ? seating_usual_name(seating->opponent, seat) : fields[field].about[0]);
    if (field != FIELD_NUMBERS || setup->choices[FIELD_BOARD] >= BOARD_TYPED) {
        text_set(&item->value, setup_text(setup, field));
    }
}

/* Rebuilds the form, with each mistake beside its field. */
static bool list_fields(SetupForm *form, GameSettings *settings, NumberList *board) {
    Scene *scene = &form->activity.scene;
    Text problems[FIELD_COUNT] = {0};
    const bool valid = setup_settings(&form->setup, settings, board, problems);
    scene_clear_items(scene);
    for (SetupField field = 0; field <= FIELD_NUMBERS; field++) {
        if (!setup_applies(&form->setup, field)) {
            continue;
        }
        const bool typed = setup_spec(field).options == NULL;
        Item *item = scene_add_item(scene, typed ? ITEM_TEXT : ITEM_CYCLE, fields[field].label, "");
        item->id = field;
        item->takes_board = field == FIELD_NUMBERS;
        item->problem = problems[field];
        (typed ? fill_text : fill_choice)(item, &form->setup, &settings->seating, field);
    }
    scene_add_item(scene, ITEM_ENTRY, "Start", "")->id = ID_START;
    return valid;
}

static void remember(SetupForm *form) {
    if (form->changed) {
        setup_undo_mistakes(&form->setup, &form->as_opened);
        saver_keep_setup(&form->activity.app->saver, &form->setup);
        app_save(form->activity.app);
    }
    form->changed = false;
}

static void select_problem(Scene *scene) {
    scene->selected = 0;
    while (scene->items[scene->selected].problem.length == 0) {
        scene->selected++;
    }
}

/* A field that is still empty is not wrong until the player tries to start. */
static void forgive_blanks(Scene *scene) {
    for (size_t i = 0; i < scene->item_count; i++) {
        if (scene->items[i].value.length == 0) {
            text_clear(&scene->items[i].problem);
        }
    }
}

static void refresh(SetupForm *form, bool start) {
    GameSettings settings;
    NumberList board = {0};
    const bool valid = list_fields(form, &settings, &board);
    if (start && valid) {
        remember(form);
        form->activity.closed = true;
        game_open(form->activity.app, &settings, &board);
    } else if (start) {
        select_problem(&form->activity.scene);
    } else {
        forgive_blanks(&form->activity.scene);
    }
    list_finish(&board);
}

static bool act(Activity *activity, const Action *action) {
    SetupForm *form = (SetupForm *)activity;
    const SetupField field = (SetupField)activity->scene.items[activity->scene.selected].id;
    if (action->request == REQUEST_CYCLE) {
        setup_cycle(&form->setup, field, action->step);
    } else if (action->request == REQUEST_EDIT) {
        setup_edit(&form->setup, field, action->text);
    } else if (action->request != REQUEST_PICK) {
        return false;
    }
    form->changed = form->changed || action->request != REQUEST_PICK;
    refresh(form, action->request == REQUEST_PICK);
    return true;
}

static void finish(Activity *activity) {
    SetupForm *form = (SetupForm *)activity;
    remember(form);
    setup_finish(&form->setup);
    setup_finish(&form->as_opened);
}

void setup_open(App *app) {
    static const ActivityType type = {.act = act, .finish = finish};
    SetupForm *form = app_push(app, &type, sizeof(SetupForm), SCENE_FORM);
    Text error = {0};
    setup_init(&form->setup);
    if (!saver_load_setup(&app->saver, &form->setup, &error)) {
        app_notify(app, error.data);
    }
    text_finish(&error);
    setup_copy(&form->as_opened, &form->setup);
    scene_set_title(&form->activity.scene, "Set up a game");
    refresh(form, false);
}
