#include "modes/free_play/setup_form.h"

#include <string.h>

#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/number.h"
#include "base/reading/number_list.h"
#include "characters/stars.h"
#include "coach/sentences.h"
#include "state/notation.h"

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
    const char *word;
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
    [FIELD_NUMBERS] =
        {N_("Numbers"),
         {{"", N_("such as 3 4 5")}},
         N_("Type your own numbers, or press + or - to change the one at the cursor."),
         NC_("command", "set")},
    [FIELD_ROUNDS] = {N_("Rounds"),
                      {{"", N_("no match")}},
                      .aside = N_("In a match, each round is two games.")},
    [FIELD_CLOCK] = {N_("Clock seconds"),
                     {{"", N_("no clock")}},
                     .aside = N_("Each person has this many seconds for a game.")},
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

static OptionWords words_of_choice(const Setup *setup, const Seating *seating, SetupField field) {
    const int choice = setup_choice(setup, field);
    if (field == FIELD_GAME) {
        const Rules rules = {.game = registry_games[choice]};
        return (OptionWords){say_game(&rules), _(rules.game->words->about)};
    }
    if (field == FIELD_OPPONENT && setup->rival != NULL) {
        return (OptionWords){C_("name", setup->rival->name), _("a rival that you have beaten")};
    }
    if (field == FIELD_BOARD && choice < BOARD_TYPED && seating->rounds > 0) {
        return (OptionWords){C_("option", "Growing"),
                             _("a match's boards grow from round to round")};
    }
    if (field == FIELD_LAMPS_ONE || field == FIELD_LAMPS_TWO) {
        return translated(lamp_options[choice]);
    }
    if (field == FIELD_STARTER && choice != STARTER_CHOSEN_LATER) {
        return (OptionWords){say_name(seating, (Seat)choice), ""};
    }
    return words_for(field, choice);
}

/* NULL after the last, and for a field that has none. */
static const char *example_of(SetupField field, size_t index) {
    static const char *const rounds[] = {"", "1", "2", "3", "5", NULL};
    static const char *const seconds[] = {"", "30", "60", "120", "300", NULL};
    const RuleOption *option = setup_option(field);
    if (option != NULL && option->field.example != NULL) {
        return option->field.example(index);
    }
    return field == FIELD_ROUNDS ? rounds[index] : field == FIELD_CLOCK ? seconds[index] : NULL;
}

static void fill_text(Item *item, const Setup *setup, const Seating *seating, SetupField field) {
    const bool is_name = field == FIELD_NAME_ONE || field == FIELD_NAME_TWO;
    const Seat seat = field == FIELD_NAME_ONE ? SEAT_ONE : SEAT_TWO;
    text_set(&item->about, is_name
                               ? (setup->texts[field].length == 0 ? say_name(seating, seat)
                                                                  : say_usual_name(seating, seat))
                               : words_for(field, 0).about);
    text_set(&item->value, setup_text(setup, field));
    item->aside = _(fields[field].aside);
    item->takes_board = field == FIELD_NUMBERS;
    item->takes_figures =
        !is_name && (setup_option(field) == NULL || setup_option(field)->suggest == NULL);
    item->has_examples = example_of(field, 0) != NULL;
}

static Item *add_field(Scene *scene, const Setup *setup, const Seating *seating, SetupField field) {
    const RuleOption *option = setup_option(field);
    const bool typed = setup_spec(field).options == NULL;
    Item *item = scene_add_named(scene, typed ? ITEM_TEXT : ITEM_CYCLE,
                                 option != NULL ? option->field.label : fields[field].label, "");
    item->id = field;
    item->word = option != NULL ? option->field.word : fields[field].word;
    if (typed) {
        fill_text(item, setup, seating, field);
    } else {
        const OptionWords words = words_of_choice(setup, seating, field);
        text_set(&item->value, words.label);
        text_set(&item->about, typeset(words.about));
    }
    return item;
}

void form_list_fields(Scene *scene, const Setup *setup, const Seating *seating, const char *numbers,
                      const Error problems[FIELD_COUNT]) {
    scene_clear_items(scene);
    for (SetupField field = 0; field < FIELD_COUNT; field++) {
        if (!setup_applies(setup, field)) {
            continue;
        }
        Item *item = add_field(scene, setup, seating, field);
        text_set(&item->problem, problems[field] != NULL ? problems[field] : "");
        if (field == FIELD_NUMBERS && setup->choices[FIELD_BOARD] < BOARD_TYPED) {
            text_set(&item->value, numbers);
        }
    }
    /* TRANSLATORS: A button that begins the game. */
    Item *start = scene_add_named(scene, ITEM_ENTRY, N_("Start"), "");
    start->id = FORM_START;
    start->word = command_play_on.word;
    scene->list.selected = min_size(scene->list.selected, scene->list.count - 1);
}

static GameSettings settings_of(const Setup *setup) {
    GameSettings settings;
    NumberList board = {0};
    setup_settings(setup, &settings, &board, (Error[FIELD_COUNT]){0});
    list_finish(&board);
    return settings;
}

/* Going round the opponents, the beaten rivals lie between the perfect level and a person. */
static void step_opponent(App *app, Setup *setup, int step) {
    int *level = &setup->choices[FIELD_OPPONENT];
    if (setup->rival == NULL && *level != (step > 0 ? LEVEL_PERFECT : LEVEL_HUMAN)) {
        setup_cycle(setup, FIELD_OPPONENT, step);
        return;
    }
    const GameSettings settings = settings_of(setup);
    const Rival *next = stars_step_through_beaten(&app_progress(app)->stars, &settings.rules,
                                                  rival_of(&settings.seating), step);
    setup->rival = next != NULL ? &next->character : NULL;
    *level = setup->rival == NULL && step > 0 ? LEVEL_HUMAN : LEVEL_PERFECT;
}

/* A text that is no example stands in for the first. */
static void step_example(Setup *setup, SetupField field, int step) {
    size_t count = 1;
    size_t at = 0;
    for (; example_of(field, count) != NULL; count++) {
        at = strcmp(example_of(field, count), setup_text(setup, field)) == 0 ? count : at;
    }
    setup_edit(setup, field, example_of(field, (at + (step > 0 ? 1 : count - 1)) % count));
}

void form_step_field(App *app, Setup *setup, SetupField field, int step) {
    if (field == FIELD_OPPONENT) {
        step_opponent(app, setup, step);
    } else if (setup_spec(field).options == NULL) {
        step_example(setup, field, step);
    } else {
        setup_cycle(setup, field, step);
    }
}

/* What the field would show in English. */
static const char *choice_in_english(const Setup *setup, SetupField field) {
    const int choice = setup_choice(setup, field);
    if (field == FIELD_GAME) {
        return say_game_in_english(&(Rules){.game = registry_games[choice]});
    }
    if (field == FIELD_OPPONENT && setup->rival != NULL) {
        return setup->rival->name;
    }
    if (field == FIELD_STARTER && choice != STARTER_CHOSEN_LATER) {
        return seating_usual_name(&(Seating){.opponent = (Level)setup->choices[FIELD_OPPONENT]},
                                  (Seat)choice);
    }
    return fields[field].options[choice].label != NULL ? fields[field].options[choice].label : "";
}

static bool begins_with(const char *whole, const char *text) {
    return strlen(whole) >= strlen(text) && letters_match(phrase_of(whole, strlen(text)), text);
}

/* A switch that is on goes by its own word too: "last stone misere". */
static bool is_switch_named(const Setup *setup, SetupField field, const char *text) {
    const char *word = setup_option(field) != NULL ? setup_option(field)->field.word : NULL;
    return word != NULL && setup_choice(setup, field) == 1 &&
           (letters_spell(text, word) || letters_spell(text, C_("command", word)));
}

static bool is_named(App *app, const Setup *setup, SetupField field, const char *text) {
    Seating seating = settings_of(setup).seating;
    app_recall_names(app, &seating);
    const bool is_rival = field == FIELD_OPPONENT && setup->rival != NULL;
    return (!is_rival &&
            begins_with(setup_spec(field).options[setup_choice(setup, field)], text)) ||
           begins_with(words_of_choice(setup, &seating, field).label, text) ||
           begins_with(choice_in_english(setup, field), text) ||
           is_switch_named(setup, field, text);
}

bool form_choose(App *app, Setup *setup, SetupField field, const char *text, Error *error) {
    const size_t most = setup_spec(field).count + (field == FIELD_OPPONENT ? rival_count() : 0);
    for (size_t tries = 0; tries < most; tries++) {
        form_step_field(app, setup, field, 1);
        if (is_named(app, setup, field, text)) {
            return true;
        }
    }
    return error_set(error, _("%1$s is not one of that field's options: %2$s"), quoted(text),
                     setup_list_options(setup, field));
}

/* Changing the board's numbers one at a time. */

const Command command_grow = {
    {'+', '='}, NC_("command", "grow"), .help = N_("make a number larger"), .takes = TAKES_PLACE};
const Command command_shrink = {
    {'-'}, NC_("command", "shrink"), .help = N_("make a number smaller"), .takes = TAKES_PLACE};
const Command command_add = {
    {0}, NC_("command", "add"), .help = N_("add a number at the end"), .takes = TAKES_TEXT};
const Command command_remove = {
    {0}, NC_("command", "remove"), .help = N_("remove a number"), .takes = TAKES_TEXT};

typedef struct {
    NumberList piles;
    size_t place;
} Draft;

/* Leaves out a last number that the game would fill in, so that it goes on following the rest. */
static void drop_what_goes_unsaid(NumberList *piles, const Rules *rules) {
    const size_t usual = rules->game->usual_piles;
    if (usual > 0 && piles->count == usual + 1) {
        const uint64_t last = piles->values[--piles->count];
        const bool is_filled_in =
            rules_settle_board(rules, piles, NULL) && piles->values[usual] == last;
        piles->values[usual] = last;
        piles->count = is_filled_in ? usual : usual + 1;
    }
}

/* A board with no numbers left has no way to be written, and 0 has the same winner. */
static Draft draft_of(const Position *board, size_t place) {
    Draft draft = {0};
    for (size_t i = 0; i < board->count; i++) {
        if (!board->vacant[i]) {
            list_push(&draft.piles, board->piles[i]);
        }
    }
    if (draft.piles.count == 0) {
        list_push(&draft.piles, 0);
    }
    drop_what_goes_unsaid(&draft.piles, &board->rules);
    draft.place = min_size(place, draft.piles.count - 1);
    return draft;
}

/* Finishes the draft. */
static const char *write_out(Draft *draft, const Rules *rules) {
    Position board;
    position_init(&board, rules, draft->piles.values, draft->piles.count);
    const char *numbers = notation_board(&board);
    position_finish(&board);
    list_finish(&draft->piles);
    return numbers;
}

const char *form_numbers(const Position *board) {
    Draft draft = draft_of(board, 0);
    return write_out(&draft, &board->rules);
}

static bool aim(Draft *draft, const char *text, Error *error) {
    uint64_t number = 0;
    if (*text != '\0' && (!number_read(text, draft->piles.count, &number, NULL) || number == 0)) {
        return error_set(error, _("%1$s is not a place from 1 to %2$zu"), quoted(text),
                         draft->piles.count);
    }
    draft->place = *text != '\0' ? (size_t)number - 1 : draft->place;
    return true;
}

static bool resize(Draft *draft, bool grows, Error *error) {
    uint64_t *pile = &draft->piles.values[draft->place];
    if (grows ? *pile >= PLAY_MAX_VALUE : *pile == 0) {
        return error_set(error, _("Sizes go from 0 to %d"), PLAY_MAX_VALUE);
    }
    *pile = grows ? *pile + 1 : *pile - 1;
    return true;
}

static bool add(Draft *draft, const char *text, Error *error) {
    uint64_t size = 1;
    if (draft->piles.count >= PLAY_MAX_COUNT) {
        return error_set(error, _("A board holds %d numbers at most"), PLAY_MAX_COUNT);
    }
    if (*text != '\0' && !number_read(text, PLAY_MAX_VALUE, &size, error)) {
        return false;
    }
    draft->place = draft->piles.count;
    list_push(&draft->piles, size);
    return true;
}

static bool drop(Draft *draft, Error *error) {
    NumberList *piles = &draft->piles;
    if (piles->count == 1) {
        return error_set(error, _("The last one has to stay"));
    }
    memmove(piles->values + draft->place, piles->values + draft->place + 1,
            (--piles->count - draft->place) * sizeof(uint64_t));
    draft->place = min_size(draft->place, piles->count - 1);
    return true;
}

static bool change(Draft *draft, const Command *command, const char *text, Error *error) {
    if (command == &command_add) {
        return add(draft, text, error);
    }
    return aim(draft, text, error) &&
           (command == &command_remove ? drop(draft, error)
                                       : resize(draft, command == &command_grow, error));
}

const char *form_change_number(const Position *board, const Command *command, const char *text,
                               size_t *place, Error *error) {
    Draft draft = draft_of(board, *place);
    const bool changed = change(&draft, command, text, error);
    const char *numbers = write_out(&draft, &board->rules);
    *place = draft.place;
    return changed ? numbers : NULL;
}
