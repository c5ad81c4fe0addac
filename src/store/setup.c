#include "store/setup.h"

#include "games/registry.h"
#include "games/rule_text.h"
#include "state/notation.h"

static const char *const last_stones[] = {"wins", "loses"};
static const char *const starters[] = {"seat 1", "seat 2", "choose"};
static const char *const boards[] = {"small", "medium",    "large",     "typed",
                                     "3-4-5", "Marienbad", "Twenty-one"};

static const struct {
    bool misere;
    const char *limit;
    const char *numbers;
} presets[] = {{false, "", "3 4 5"}, {true, "", "1 3 5 7"}, {true, "3", "21"}};

_Static_assert(COUNT_OF(boards) == BOARD_FIRST_PRESET + COUNT_OF(presets), "a name per preset");

static const FieldSpec specs[FIELD_COUNT] = {
    [FIELD_GAME] = {.key = "game"},
    [FIELD_LAST_STONE] = {"last stone", last_stones, COUNT_OF(last_stones)},
    [FIELD_LIMIT] = {.key = "max-take"},
    [FIELD_TAKES] = {.key = "take"},
    [FIELD_OPPONENT] = {"opponent", level_names, LEVEL_COUNT},
    [FIELD_STARTER] = {"first", starters, COUNT_OF(starters)},
    [FIELD_NAME_ONE] = {.key = "seat 1"},
    [FIELD_NAME_TWO] = {.key = "seat 2"},
    [FIELD_BOARD] = {"board", boards, COUNT_OF(boards)},
    [FIELD_NUMBERS] = {.key = "numbers"},
    [FIELD_ROUNDS] = {.key = "rounds"},
    [FIELD_CLOCK] = {.key = "clock"},
};

FieldSpec setup_spec(SetupField field) {
    return field == FIELD_GAME ? (FieldSpec){specs[field].key, registry_names(), registry_count}
                               : specs[field];
}

void setup_init(Setup *setup) {
    *setup = (Setup){.choices = {[FIELD_OPPONENT] = LEVEL_PERFECT}};
}

void setup_finish(Setup *setup) {
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        text_finish(&setup->texts[i]);
    }
}

void setup_copy(Setup *to, const Setup *from) {
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        to->choices[i] = from->choices[i];
        text_set(&to->texts[i], text_str(&from->texts[i]));
    }
}

static bool has_variants(const Setup *setup) {
    return registry_games[setup->choices[FIELD_GAME]]->has_variants;
}

bool setup_applies(const Setup *setup, SetupField field) {
    if (field == FIELD_TAKES) {
        return registry_games[setup->choices[FIELD_GAME]]->usual_takes != NULL;
    }
    return has_variants(setup) || (field != FIELD_LAST_STONE && field != FIELD_LIMIT);
}

/* A preset is laid over these fields rather than written into them. */
static bool is_preset(const Setup *setup, SetupField field) {
    return setup->choices[FIELD_BOARD] >= BOARD_FIRST_PRESET &&
           (field == FIELD_LAST_STONE || field == FIELD_LIMIT || field == FIELD_NUMBERS);
}

int setup_choice(const Setup *setup, SetupField field) {
    return is_preset(setup, field)
               ? presets[setup->choices[FIELD_BOARD] - BOARD_FIRST_PRESET].misere
               : setup->choices[field];
}

const char *setup_text(const Setup *setup, SetupField field) {
    if (!is_preset(setup, field)) {
        return text_str(&setup->texts[field]);
    }
    const int preset = setup->choices[FIELD_BOARD] - BOARD_FIRST_PRESET;
    return field == FIELD_LIMIT ? presets[preset].limit : presets[preset].numbers;
}

/* What was on show stays, as a typed board. */
static void leave_preset(Setup *setup) {
    if (is_preset(setup, FIELD_NUMBERS)) {
        setup->choices[FIELD_LAST_STONE] = setup_choice(setup, FIELD_LAST_STONE);
        text_set(&setup->texts[FIELD_LIMIT], setup_text(setup, FIELD_LIMIT));
        text_set(&setup->texts[FIELD_NUMBERS], setup_text(setup, FIELD_NUMBERS));
        setup->choices[FIELD_BOARD] = BOARD_TYPED;
    }
}

void setup_cycle(Setup *setup, SetupField field, int step) {
    const bool no_presets = field == FIELD_BOARD && !has_variants(setup);
    const int count = no_presets ? BOARD_FIRST_PRESET : (int)setup_spec(field).count;
    if (field == FIELD_GAME || is_preset(setup, field)) {
        leave_preset(setup);
    }
    setup->choices[field] = (setup->choices[field] + step + count) % count;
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

static void read_seats(const Setup *setup, Seating *seating, Error problems[FIELD_COUNT]) {
    seating->opponent = (Level)setup->choices[FIELD_OPPONENT];
    seating->first = setup->choices[FIELD_STARTER] == SEAT_TWO ? SEAT_TWO : SEAT_ONE;
    bool named = true;
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        const size_t field = FIELD_NAME_ONE + (size_t)seat;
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
        .rules = game_usual_rules(registry_games[setup->choices[FIELD_GAME]]),
        .size = kind < BOARD_TYPED ? (BoardSize)kind : SIZE_SMALL,
        .choose_starter = setup->choices[FIELD_STARTER] == STARTER_CHOSEN_LATER,
    };
    const char *limit = squeezed(setup_text(setup, FIELD_LIMIT));
    settings->rules.misere = has_variants(setup) && setup_choice(setup, FIELD_LAST_STONE) == 1;
    if (has_variants(setup) && *limit != '\0') {
        rule_text_parse_max_take(limit, &settings->rules.max_take, &problems[FIELD_LIMIT]);
    }
    const char *takes = squeezed(setup_text(setup, FIELD_TAKES));
    if (setup_applies(setup, FIELD_TAKES) && *takes != '\0') {
        takes_parse(takes, &settings->rules.takes, &problems[FIELD_TAKES]);
    }
    read_seats(setup, &settings->seating, problems);
    read_terms(setup, &settings->seating, problems);
    if (kind >= BOARD_TYPED &&
        notation_parse_board(board, setup_text(setup, FIELD_NUMBERS), &problems[FIELD_NUMBERS])) {
        notation_check_start(board, &settings->rules, &problems[FIELD_NUMBERS]);
    }
    bool valid = true;
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        valid = valid && problems[i] == NULL;
    }
    return valid;
}

/* Judges what was typed even where the choice of game or board hides it. */
static bool is_mistyped(const Setup *setup, SetupField field) {
    Setup shown = *setup;
    shown.choices[FIELD_BOARD] = field == FIELD_NUMBERS ? BOARD_TYPED : SIZE_SMALL;
    while (!setup_applies(&shown, field)) {
        shown.choices[FIELD_GAME] = (shown.choices[FIELD_GAME] + 1) % (int)registry_count;
    }
    GameSettings settings;
    NumberList board = {0};
    Error problems[FIELD_COUNT] = {0};
    setup_settings(&shown, &settings, &board, problems);
    const bool wrong = setup->texts[field].length > 0 && problems[field] != NULL;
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
    /* Typing the numbers is what chose the typed board. Only Nim has presets. */
    if (setup->choices[FIELD_BOARD] == BOARD_TYPED && is_mistyped(setup, FIELD_NUMBERS) &&
        (has_variants(setup) || before->choices[FIELD_BOARD] < BOARD_FIRST_PRESET)) {
        setup->choices[FIELD_BOARD] = before->choices[FIELD_BOARD];
    }
    /* The names are judged together, so mending one can show a clash in the other. */
    static const SetupField order[] = {FIELD_LIMIT,    FIELD_TAKES,   FIELD_ROUNDS,
                                       FIELD_CLOCK,    FIELD_NUMBERS, FIELD_NAME_ONE,
                                       FIELD_NAME_TWO, FIELD_NAME_ONE};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        undo_mistake(setup, before, order[i]);
    }
}
