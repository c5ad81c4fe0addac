#include "store/setup.h"

#include <string.h>

#include "ai/analysis.h"
#include "base/grammar.h"
#include "characters/opponents.h"
#include "state/notation.h"
#include "store/files.h"

static const char *const starters[] = {"seat 1", "seat 2", "choose"};
static const char *const boards[] = {"small", "medium",    "large",     "typed",
                                     "3-4-5", "Marienbad", "Twenty-one"};

typedef struct {
    const char *rules;
    const char *numbers;
} Preset;

static const Preset presets[] = {
    {"nim", "3 4 5"}, {"nim, misere", "1 3 5 7"}, {"nim, misere, max-take 3", "21"}};

_Static_assert(COUNT_OF(boards) == BOARD_FIRST_PRESET + COUNT_OF(presets), "a name per preset");

static const FieldSpec specs[FIELD_COUNT] = {
    [FIELD_GAME] = {.key = "game"},
    [FIELD_OPPONENT] = {"opponent", level_names, LEVEL_COUNT},
    [FIELD_STARTER] = {"first", starters, COUNT_OF(starters)},
    [FIELD_NAME_ONE] = {.key = "seat 1"},
    [FIELD_NAME_TWO] = {.key = "seat 2"},
    [FIELD_BOARD] = {"board", boards, COUNT_OF(boards)},
    [FIELD_NUMBERS] = {.key = "numbers"},
    [FIELD_ROUNDS] = {.key = "rounds"},
    [FIELD_CLOCK] = {.key = "clock"},
    [FIELD_LAMPS_ONE] = {"lamps 1", lamp_names, LAMPS_COUNT},
    [FIELD_LAMPS_TWO] = {"lamps 2", lamp_names, LAMPS_COUNT},
};

const RuleOption *setup_option(SetupField field) {
    return registry_option((size_t)field - FIELD_RULE_OPTIONS);
}

FieldSpec setup_spec(SetupField field) {
    const RuleOption *option = setup_option(field);
    if (option != NULL) {
        return (FieldSpec){option->field.key, option->value == NULL ? option->field.states : NULL,
                           COUNT_OF(option->field.states)};
    }
    return field == FIELD_GAME ? (FieldSpec){specs[field].key, registry_names(), registry_count}
                               : specs[field];
}

void setup_init(Setup *setup) {
    *setup = (Setup){.choices = {[FIELD_OPPONENT] = LEVEL_EASY}};
}

void setup_finish(Setup *setup) {
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        text_finish(&setup->texts[i]);
    }
}

void setup_copy(Setup *to, const Setup *from) {
    to->rival = from->rival;
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        to->choices[i] = from->choices[i];
        text_set(&to->texts[i], text_str(&from->texts[i]));
    }
}

static const Game *game_of(const Setup *setup) {
    return registry_games[setup->choices[FIELD_GAME]];
}

/* Of a choice of board; with no game, unless that is a preset. */
static Rules preset_rules(int board) {
    Rules rules = {0};
    if (board >= BOARD_FIRST_PRESET) {
        rule_text_parse(presets[board - BOARD_FIRST_PRESET].rules, &rules, NULL);
    }
    return rules;
}

/* A match deals sizes of its own, so one choice stands for all three. */
static bool is_on_offer(const Setup *setup, int board) {
    if (board == SIZE_MEDIUM || board == SIZE_LARGE) {
        return setup->texts[FIELD_ROUNDS].length == 0;
    }
    return board < BOARD_FIRST_PRESET || preset_rules(board).game == game_of(setup);
}

const char *setup_list_options(const Setup *setup, SetupField field) {
    const FieldSpec spec = setup_spec(field);
    const char *offered[COUNT_OF(boards)];
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        offered[i] = is_on_offer(setup, (int)i) ? boards[i] : "";
    }
    return list_with_or(field == FIELD_BOARD ? offered : spec.options, spec.count);
}

/* A preset is laid over its numbers and its game's options, rather than written into them. */
static bool is_preset(const Setup *setup, SetupField field) {
    const Game *game = preset_rules(setup->choices[FIELD_BOARD]).game;
    const RuleOption *option = setup_option(field);
    return game != NULL &&
           (option != NULL ? option_find(game, option->name) != NULL : field == FIELD_NUMBERS);
}

static const char *preset_value(const Setup *setup, SetupField field) {
    const int board = setup->choices[FIELD_BOARD];
    const Rules rules = preset_rules(board);
    return field == FIELD_NUMBERS ? presets[board - BOARD_FIRST_PRESET].numbers
                                  : option_value(&rules, setup_option(field)->name, " ");
}

int setup_choice(const Setup *setup, SetupField field) {
    return is_preset(setup, field) ? preset_value(setup, field) != NULL : setup->choices[field];
}

const char *setup_text(const Setup *setup, SetupField field) {
    const char *text =
        is_preset(setup, field) ? preset_value(setup, field) : text_str(&setup->texts[field]);
    return text != NULL ? text : "";
}

/* Reads the options that cannot clash with others; or else those that can, and here do not. */
static void read_options(const Setup *setup, bool can_clash, Rules *rules,
                         Error problems[FIELD_COUNT]) {
    for (SetupField field = FIELD_RULE_OPTIONS; setup_option(field) != NULL; field++) {
        const RuleOption *option = option_find(rules->game, setup_option(field)->name);
        const char *value = squeezed(setup_text(setup, field));
        if (option != NULL && (option->why_not != NULL) == can_clash &&
            (!can_clash || option->why_not(rules) == NULL) &&
            (option->value != NULL ? *value != '\0' : setup_choice(setup, field) == 1)) {
            (void)(option->read(value, rules, &problems[field]) &&
                   dealer_admits(rules, &problems[field]));
        }
    }
}

static bool has_option(const Setup *setup, const RuleOption *option) {
    Rules rules = {.game = game_of(setup)};
    if (option->why_not != NULL) {
        read_options(setup, false, &rules, (Error[FIELD_COUNT]){0});
    }
    return option_find(rules.game, option->name) != NULL &&
           (option->why_not == NULL || option->why_not(&rules) == NULL);
}

bool setup_applies(const Setup *setup, SetupField field) {
    if (field == FIELD_LAMPS_ONE || field == FIELD_LAMPS_TWO) {
        return game_of(setup)->lamps != NULL &&
               (field == FIELD_LAMPS_ONE || setup->choices[FIELD_OPPONENT] == LEVEL_HUMAN);
    }
    const RuleOption *option = setup_option(field);
    return setup_spec(field).key != NULL && (option == NULL || has_option(setup, option));
}

/* What was on show stays, as a typed board. */
static void leave_preset(Setup *setup) {
    for (SetupField field = 0; field < FIELD_COUNT; field++) {
        if (is_preset(setup, field)) {
            setup->choices[field] = setup_choice(setup, field);
            text_set(&setup->texts[field], setup_text(setup, field));
        }
    }
    if (is_preset(setup, FIELD_NUMBERS)) {
        setup->choices[FIELD_BOARD] = BOARD_TYPED;
    }
}

void setup_cycle(Setup *setup, SetupField field, int step) {
    const int count = (int)setup_spec(field).count;
    if (field == FIELD_GAME || is_preset(setup, field)) {
        leave_preset(setup);
    }
    do {
        setup->choices[field] = (setup->choices[field] + step + count) % count;
    } while (field == FIELD_BOARD && !is_on_offer(setup, setup->choices[field]));
}

void setup_edit(Setup *setup, SetupField field, const char *text) {
    if (is_preset(setup, field)) {
        leave_preset(setup);
    }
    text_set(&setup->texts[field], text);
    if (field == FIELD_NUMBERS) {
        setup->choices[FIELD_BOARD] = BOARD_TYPED;
    }
}

void setup_adopt(Setup *setup, const Rules *rules, const char *numbers) {
    for (size_t row = 0; row < registry_count; row++) {
        if (registry_games[row] == rules_as_given(rules).game) {
            setup->choices[FIELD_GAME] = (int)row;
        }
    }
    for (SetupField field = FIELD_RULE_OPTIONS; setup_option(field) != NULL; field++) {
        const char *value = option_value(rules, setup_option(field)->name, " ");
        setup->choices[field] = value != NULL;
        text_set(&setup->texts[field], value != NULL ? value : "");
    }
    setup->choices[FIELD_OPPONENT] = (int)rules->game->usual_opponent;
    if (*numbers != '\0') {
        setup_edit(setup, FIELD_NUMBERS, numbers);
    }
}

static void read_seats(const Setup *setup, Seating *seating, Error problems[FIELD_COUNT]) {
    seating->opponent = (Level)setup->choices[FIELD_OPPONENT];
    seating->first = setup->choices[FIELD_STARTER] == SEAT_TWO ? SEAT_TWO : SEAT_ONE;
    seating->lamps[SEAT_ONE] = (Lamps)setup->choices[FIELD_LAMPS_ONE];
    seating->lamps[SEAT_TWO] = (Lamps)setup->choices[FIELD_LAMPS_TWO];
    bool named = true;
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        const size_t field = seat == SEAT_ONE ? FIELD_NAME_ONE : FIELD_NAME_TWO;
        named = seating_set_name(seating, seat, text_str(&setup->texts[field]), &problems[field]) &&
                named;
    }
    if (named) {
        const bool second_typed = setup->texts[FIELD_NAME_TWO].length > 0;
        seating_check_names(seating, &problems[second_typed ? FIELD_NAME_TWO : FIELD_NAME_ONE]);
    }
}

static void read_terms(const Setup *setup, Seating *seating, Error problems[FIELD_COUNT]) {
    const char *rounds = squeezed(setup_text(setup, FIELD_ROUNDS));
    const char *clock = squeezed(setup_text(setup, FIELD_CLOCK));
    if (*rounds != '\0') {
        seating_set_rounds(seating, rounds, &problems[FIELD_ROUNDS]);
    }
    if (*clock != '\0') {
        seating_set_clock(seating, clock, &problems[FIELD_CLOCK]);
    }
}

bool setup_settings(const Setup *setup, GameSettings *settings, NumberList *board,
                    Error problems[FIELD_COUNT]) {
    const int kind = setup->choices[FIELD_BOARD];
    *settings = (GameSettings){
        .rules = {.game = game_of(setup)},
        .size = kind < BOARD_TYPED ? (BoardSize)kind : SIZE_SMALL,
        .choose_starter = setup->choices[FIELD_STARTER] == STARTER_CHOSEN_LATER,
    };
    read_options(setup, false, &settings->rules, problems);
    read_options(setup, true, &settings->rules, problems);
    rules_settle(&settings->rules, &problems[FIELD_GAME]);
    read_seats(setup, &settings->seating, problems);
    read_terms(setup, &settings->seating, problems);
    opponents_seat_if_suited(&settings->seating, setup->rival, &settings->rules);
    const char *numbers = notation_numbers(&settings->rules, setup_text(setup, FIELD_NUMBERS));
    if (kind >= BOARD_TYPED && notation_parse_board(board, numbers, &problems[FIELD_NUMBERS])) {
        analysis_check_start(board, &settings->rules, &problems[FIELD_NUMBERS]);
    }
    bool valid = true;
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        valid = valid && problems[i] == NULL;
    }
    return valid;
}

/* Judges what was typed even where the choice of game or board hides it. */
static bool is_mistyped(const Setup *setup, SetupField field) {
    if (setup->texts[field].length == 0) {
        return false;
    }
    Setup shown = *setup;
    shown.choices[FIELD_BOARD] = field == FIELD_NUMBERS ? BOARD_TYPED : SIZE_SMALL;
    while (!setup_applies(&shown, field)) {
        shown.choices[FIELD_GAME] = (shown.choices[FIELD_GAME] + 1) % (int)registry_count;
    }
    GameSettings settings;
    NumberList board = {0};
    Error problems[FIELD_COUNT] = {0};
    setup_settings(&shown, &settings, &board, problems);
    const bool wrong = problems[field] != NULL;
    list_finish(&board);
    return wrong;
}

static void undo_mistake(Setup *setup, const Setup *before, SetupField field) {
    if (is_mistyped(setup, field)) {
        text_set(&setup->texts[field], text_str(&before->texts[field]));
    }
    if (is_mistyped(setup, field)) {
        text_clear(&setup->texts[field]);
    }
}

void setup_undo_mistakes(Setup *setup, const Setup *before) {
    /* Typing the numbers is what chose the typed board. */
    if (setup->choices[FIELD_BOARD] == BOARD_TYPED && is_mistyped(setup, FIELD_NUMBERS) &&
        is_on_offer(setup, before->choices[FIELD_BOARD])) {
        setup->choices[FIELD_BOARD] = before->choices[FIELD_BOARD];
    }
    for (SetupField field = FIELD_RULE_OPTIONS; setup_option(field) != NULL; field++) {
        undo_mistake(setup, before, field);
    }
    /* The names are judged together, so mending one can show a clash in the other. */
    static const SetupField order[] = {FIELD_ROUNDS,   FIELD_CLOCK,    FIELD_NUMBERS,
                                       FIELD_NAME_ONE, FIELD_NAME_TWO, FIELD_NAME_ONE};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        undo_mistake(setup, before, order[i]);
    }
}

/* Free play's last choices, on disk. */

static bool read_opponent(Setup *setup, const char *name, Error *error) {
    Seating seating = {0};
    if (!opponents_choose(&seating, name, error)) {
        return false;
    }
    setup->choices[FIELD_OPPONENT] = (int)seating.opponent;
    setup->rival = seating.character;
    return true;
}

/* Up to version 3 only Nim had a last stone, so under its other forms the line meant nothing. */
static bool is_unseen_misere(const Setup *setup, const Field *field, SetupField index) {
    return field->version <= 3 && setup_option(index) != NULL &&
           strcmp(setup_option(index)->name, "misere") == 0 && game_of(setup)->command != NULL;
}

static bool handle_field(void *context, const Field *field, Error *error) {
    Setup *setup = context;
    const char *keys[FIELD_COUNT];
    for (int i = 0; i < FIELD_COUNT; i++) {
        const char *key = setup_spec((SetupField)i).key;
        keys[i] = key != NULL ? key : "";
    }
    int index = 0;
    if (!fields_choose(field->key, keys, FIELD_COUNT, &index, error)) {
        return false;
    }
    const FieldSpec spec = setup_spec((SetupField)index);
    if (index == FIELD_OPPONENT) {
        return read_opponent(setup, field->value, error);
    }
    if (spec.options == NULL) {
        text_set(&setup->texts[index], field->value);
        return true;
    }
    return is_unseen_misere(setup, field, (SetupField)index) ||
           fields_choose(field->value, spec.options, spec.count, &setup->choices[index], error);
}

static const FieldFormat format = {.kind = "setup", .version = 4, .handle = handle_field};

bool setup_file_load(const Player *player, Setup *setup, Error *error) {
    return profile_load(player, &format, setup, error);
}

static void write_setup(Text *out, void *stored, const void *change) {
    const Setup *setup = change;
    (void)stored;
    for (int i = 0; i < FIELD_COUNT; i++) {
        const FieldSpec spec = setup_spec((SetupField)i);
        if (i == FIELD_OPPONENT && setup->rival != NULL) {
            fields_add(out, spec.key, setup->rival->id);
        } else if (spec.key != NULL) {
            fields_add(out, spec.key,
                       spec.options != NULL ? spec.options[setup->choices[i]]
                                            : text_str(&setup->texts[i]));
        }
    }
}

bool setup_file_save(const Player *player, const Setup *setup, Lock *lock, Error *error) {
    Setup stored;
    setup_init(&stored);
    const bool saved = profile_update(player, &format, &stored, write_setup, setup, lock, error);
    setup_finish(&stored);
    return saved;
}
