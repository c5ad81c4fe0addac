/* The set-up form. */
#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "base/letters.h"
#include "base/typeset.h"
#include "flow/activities/activities.h"
#include "rivals/stars.h"

enum { ID_START = FIELD_COUNT };

typedef struct {
    Activity activity;
    Setup setup;
    Setup as_opened;
    bool changed;
    Rules rules;        /* that the fields now make */
    const Rival *rival; /* or NULL; it stands in for the perfect level, and is not stored */
} SetupForm;

typedef struct {
    const char *label;
    const char *about;
} OptionWords;

static const char generated[] = N_("a new one for each game");

/* A typed field has one entry, which says what leaving it empty means. */
static const struct {
    const char *label;
    OptionWords options[BOARD_FIRST_PRESET + 3];
    const char *aside;
} fields[FIELD_COUNT] = {
    [FIELD_GAME] = {.label = N_("Game")},
    [FIELD_OPPONENT] = {N_("Opponent"),
                        .options = {{NC_("option", "Human"), N_("two at one keyboard")},
                                    {NC_("option", "Easy"), N_("sees a move or two ahead")},
                                    {NC_("option", "Medium"),
                                     N_("knows pairs and small positions")},
                                    {NC_("option", "Perfect"), N_("never misses a win")}}},
    [FIELD_STARTER] = {N_("Who starts"),
                       .options = {[STARTER_CHOSEN_LATER] = {NC_("option", "Let me choose"),
                                                             N_("after seeing the board")}}},
    [FIELD_NAME_ONE] = {.label = N_("Name 1")},
    [FIELD_NAME_TWO] = {.label = N_("Name 2")},
    /* TRANSLATORS: A field: which heaps or numbers the game begins with. */
    [FIELD_BOARD] = {N_("Board"),
                     .options = {{NC_("option", "Small"), generated},
                                 {NC_("option", "Medium"), generated},
                                 {NC_("option", "Large"), generated},
                                 {NC_("option", "Typed"), N_("the numbers below")},
                                 {"3-4-5", N_("the classic")},
                                 {NC_("option", "Marienbad"), N_("misère 1-3-5-7, from the film")},
                                 {NC_("option", "Twenty-one"), N_("misère, take 1 to 3")}}},
    [FIELD_NUMBERS] = {N_("Numbers"), .options = {{"", N_("such as 3 4 5")}}},
    [FIELD_ROUNDS] = {N_("Rounds"), {{"", N_("one game")}}, N_("a match, with two games a round")},
    [FIELD_CLOCK] = {N_("Clock seconds"),
                     {{"", N_("no clock")}},
                     N_("each person's time for a game")},
    /* TRANSLATORS: A field: how many lamps the first player sees. */
    [FIELD_LAMPS_ONE] = {.label = N_("Lamps 1")},
    [FIELD_LAMPS_TWO] = {.label = N_("Lamps 2")},
};

static const OptionWords lamp_options[LAMPS_COUNT] = {
    {NC_("option", "All"), N_("lamps on every number")},
    {NC_("option", "Board"), N_("only the board's lamps")},
    {NC_("option", "None"), N_("bare numbers")}};

static OptionWords translated(OptionWords words) {
    return (OptionWords){C_("option", words.label), _(words.about)};
}

static OptionWords words_for(SetupField field, int choice) {
    const RuleOption *option = setup_option(field);
    if (option == NULL) {
        return translated(fields[field].options[choice]);
    }
    return (OptionWords){option->value == NULL
                             ? letters_capitalised(C_("last stone", option->field.states[choice]))
                             : "",
                         _(option->field.about[choice])};
}

static void fill_choice(Item *item, const Setup *setup, const Seating *seating, SetupField field) {
    const int choice = setup_choice(setup, field);
    OptionWords words;
    if (field == FIELD_GAME) {
        const Rules rules = {.game = registry_games[choice]};
        const Words *own = rules.game->words;
        words = (OptionWords){say_game(&rules),
                              _(own->form_about != NULL ? own->form_about : own->about)};
    } else if (field == FIELD_OPPONENT && seating->character != NULL) {
        words = (OptionWords){rival_name(rival_of(seating)), _("a rival that you have beaten")};
    } else if (field == FIELD_LAMPS_ONE || field == FIELD_LAMPS_TWO) {
        words = translated(lamp_options[choice]);
    } else if (field == FIELD_STARTER && choice != STARTER_CHOSEN_LATER) {
        words = (OptionWords){say_name(seating, (Seat)choice), ""};
    } else {
        words = words_for(field, choice);
    }
    text_set(&item->value, words.label);
    text_set(&item->about, typeset(words.about));
}

static void fill_text(Item *item, const Setup *setup, const Seating *seating, SetupField field) {
    const bool is_name = field == FIELD_NAME_ONE || field == FIELD_NAME_TWO;
    const Seat seat = field == FIELD_NAME_ONE ? SEAT_ONE : SEAT_TWO;
    text_set(&item->about, is_name
                               ? (setup->texts[field].length == 0 ? say_name(seating, seat)
                                                                  : say_usual_name(seating, seat))
                               : words_for(field, 0).about);
    if (field != FIELD_NUMBERS || setup->choices[FIELD_BOARD] >= BOARD_TYPED) {
        text_set(&item->value, setup_text(setup, field));
    }
}

/* A rival leaves when the rules are no longer its own. */
static void seat_rival(SetupForm *form, GameSettings *settings) {
    form->rules = settings->rules;
    if (form->rival != NULL && rival_plays(form->rival, &form->rules, NULL)) {
        rival_seat(&settings->seating, form->rival);
        rival_settle_names(&settings->seating);
    } else {
        form->rival = NULL;
    }
}

/* Rebuilds the form, with each mistake beside its field. */
static bool list_fields(SetupForm *form, GameSettings *settings, NumberList *board) {
    Scene *scene = &form->activity.scene;
    Error problems[FIELD_COUNT] = {0};
    const bool valid = setup_settings(&form->setup, settings, board, problems);
    size_t start_number = 0; /* line mode's numbers are fixed, and put Start before Rounds */
    seat_rival(form, settings);
    app_recall_names(form->activity.app, &settings->seating);
    scene_clear_items(scene);
    for (SetupField field = 0; field < FIELD_COUNT; field++) {
        start_number = field == FIELD_ROUNDS ? scene->list.count + 1 : start_number;
        if (!setup_applies(&form->setup, field)) {
            continue;
        }
        const bool typed = setup_spec(field).options == NULL;
        const char *label =
            setup_option(field) != NULL ? setup_option(field)->field.label : fields[field].label;
        Item *item = scene_add_named(scene, typed ? ITEM_TEXT : ITEM_CYCLE, label, "");
        item->id = field;
        item->aside = fields[field].aside != NULL ? _(fields[field].aside) : NULL;
        item->number = scene->list.count + (start_number > 0 ? 1 : 0);
        item->takes_board = field == FIELD_NUMBERS;
        text_add(&item->problem, problems[field] != NULL ? problems[field] : "");
        (typed ? fill_text : fill_choice)(item, &form->setup, &settings->seating, field);
    }
    /* TRANSLATORS: A button that begins the game. */
    Item *start = scene_add_named(scene, ITEM_ENTRY, N_("Start"), "");
    start->id = ID_START;
    start->number = start_number;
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

/* So that the menu's games for two have them as well. A script's later games keep their own. */
static void share_names(SetupForm *form, const Seating *seating) {
    if (seating->opponent == LEVEL_HUMAN && !form->activity.app->plain &&
        form->setup.texts[FIELD_NAME_ONE].length + form->setup.texts[FIELD_NAME_TWO].length > 0) {
        app_keep_names(form->activity.app, seating);
    }
}

static void select_problem(Scene *scene) {
    scene->list.selected = 0;
    while (scene_selected(scene)->problem.length == 0) {
        scene->list.selected++;
    }
}

/* A field that is still empty is not wrong until the player tries to start. */
static void forgive_blanks(Scene *scene) {
    for (size_t i = 0; i < scene->list.count; i++) {
        if (scene->list.items[i].value.length == 0) {
            text_clear(&scene->list.items[i].problem);
        }
    }
}

static void refresh(SetupForm *form, bool start) {
    GameSettings settings;
    NumberList board = {0};
    const bool valid = list_fields(form, &settings, &board);
    if (start && valid) {
        remember(form);
        share_names(form, &settings.seating);
        form->activity.closed = true;
        game_open(form->activity.app, &settings, &board);
    } else if (start) {
        select_problem(&form->activity.scene);
    } else {
        forgive_blanks(&form->activity.scene);
    }
    list_finish(&board);
}

/* Going round the opponents, the beaten rivals lie between the perfect level and a person. */
static void cycle(SetupForm *form, SetupField field, int step) {
    int *level = &form->setup.choices[FIELD_OPPONENT];
    const bool was_rival = form->rival != NULL;
    if (field != FIELD_OPPONENT ||
        (!was_rival && *level != (step > 0 ? LEVEL_PERFECT : LEVEL_HUMAN))) {
        setup_cycle(&form->setup, field, step);
        return;
    }
    form->rival = stars_step_through_beaten(&app_progress(form->activity.app)->stars, &form->rules,
                                            form->rival, step);
    *level = form->rival == NULL && step > 0 ? LEVEL_HUMAN : LEVEL_PERFECT;
}

/* What the field would show in English. */
static const char *option_in_english(const SetupForm *form, SetupField field) {
    const int choice = setup_choice(&form->setup, field);
    if (field == FIELD_GAME) {
        return say_game_in_english(&(Rules){.game = registry_games[choice]});
    }
    if (field == FIELD_OPPONENT && form->rival != NULL) {
        return form->rival->character.name;
    }
    if (field == FIELD_STARTER && choice != STARTER_CHOSEN_LATER) {
        return seating_usual_name(
            &(Seating){.opponent = (Level)form->setup.choices[FIELD_OPPONENT]}, (Seat)choice);
    }
    return fields[field].options[choice].label != NULL ? fields[field].options[choice].label : "";
}

static bool begins_with(const char *whole, const char *text) {
    return strlen(whole) >= strlen(text) && letters_match(phrase_of(whole, strlen(text)), text);
}

/* Goes round the options until one begins with the text, as it is stored or as it is shown.
 * Scripts count on what no text leads to, so later games and the rivals have to be named. */
static void cycle_to(SetupForm *form, SetupField field, const char *text) {
    Scene *scene = &form->activity.scene;
    const FieldSpec spec = setup_spec(field);
    const int before = setup_choice(&form->setup, field);
    const Rival *rival_before = form->rival;
    int choice = 0;
    do {
        cycle(form, field, 1);
        refresh(form, false);
        choice = setup_choice(&form->setup, field);
        const bool is_rival = field == FIELD_OPPONENT && form->rival != NULL;
        const bool skipped =
            *text == '\0' && (is_rival || (field == FIELD_GAME && choice >= REGISTRY_FEATURED));
        if (!skipped &&
            ((!is_rival && begins_with(spec.options[choice], text)) ||
             begins_with(scene_selected(scene)->value.data, text) ||
             (!language_is_english() && begins_with(option_in_english(form, field), text)))) {
            return;
        }
    } while (choice != before || (field == FIELD_OPPONENT && form->rival != rival_before));
    text_set(&scene->refusal, phrase(_("%1$s is not one of that field's options: %2$s."),
                                     quoted(text), setup_list_options(&form->setup, field)));
}

static bool act(Activity *activity, const Action *action) {
    SetupForm *form = (SetupForm *)activity;
    const SetupField field = (SetupField)scene_selected(&activity->scene)->id;
    if (action->request == REQUEST_CYCLE) {
        cycle(form, field, action->step);
    } else if (action->request == REQUEST_EDIT && setup_spec(field).options != NULL) {
        cycle_to(form, field, action->text);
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
    Error error = NULL;
    setup_init(&form->setup);
    const bool before = app_begin_notice(app);
    if (!saver_load_setup(&app->saver, &form->setup, &error)) {
        app_notify(app, error);
    }
    app_end_notice(before);
    setup_copy(&form->as_opened, &form->setup);
    scene_set_title(&form->activity.scene, _("Set up a game"));
    form->activity.scene.list.submits = C_("ends a form", "start");
    refresh(form, false);
}
