/* The choices of Free play, and the settings that they make. */
#pragma once

#include "ai/dealer.h"
#include "games/registry.h"
#include "store/files.h"

typedef enum {
    FIELD_GAME,
    FIELD_BOARD,
    FIELD_NUMBERS,
    FIELD_RULE_OPTIONS, /* room for one field for each; see setup_option */
    FIELD_OPPONENT = FIELD_RULE_OPTIONS + MOST_RULE_OPTIONS,
    FIELD_STARTER,
    FIELD_ROUNDS,
    FIELD_CLOCK,
    FIELD_NAME_ONE,
    FIELD_NAME_TWO,
    FIELD_LAMPS_ONE,
    FIELD_LAMPS_TWO,
    FIELD_COUNT,
} SetupField;

typedef struct {
    const char *key;            /* in the stored file; NULL where there is no field */
    const char *const *options; /* NULL for a field that is typed */
    size_t count;
} FieldSpec;

/* Each field uses its entry in one of the two arrays. */
typedef struct {
    int choices[FIELD_COUNT];
    Text texts[FIELD_COUNT];
    const Character *rival; /* or NULL; under its own rules it stands in for the perfect level */
} Setup;

enum { STARTER_CHOSEN_LATER = SEAT_COUNT, BOARD_TYPED = SIZE_COUNT, BOARD_FIRST_PRESET };

FieldSpec setup_spec(SetupField field);

/* The game's option that a field sets, or NULL. */
const RuleOption *setup_option(SetupField field);

void setup_init(Setup *setup);
void setup_finish(Setup *setup);

/* `to` must have been initialised, or be {0}. */
void setup_copy(Setup *to, const Setup *from);

/* False for an option, or lamps, that the chosen rules do not have. */
bool setup_applies(const Setup *setup, SetupField field);

/* Those that the field offers for the chosen game: "small, medium, large or typed". */
const char *setup_list_options(const Setup *setup, SetupField field);

/* What a field shows: the player's own entry, or the chosen preset's rules and numbers. */
int setup_choice(const Setup *setup, SetupField field);
const char *setup_text(const Setup *setup, SetupField field);

/* Changing what a preset shows makes the board a typed one. */
void setup_cycle(Setup *setup, SetupField field, int step);
void setup_edit(Setup *setup, SetupField field, const char *text);

/* Takes those rules with their usual opponent, and those numbers unless they are "". */
void setup_adopt(Setup *setup, const Rules *rules, const char *numbers);

/* Fills the settings and any typed board, and gives each wrong field its message. */
bool setup_settings(const Setup *setup, GameSettings *settings, NumberList *board,
                    Error problems[FIELD_COUNT]);

/* Puts each wrong field back as it was `before`, or empties it if that is wrong too. */
void setup_undo_mistakes(Setup *setup, const Setup *before);

/* Changes only the fields that the file gives. */
bool setup_file_load(const Player *player, Setup *setup, Error *error);
bool setup_file_save(const Player *player, const Setup *setup, Lock *lock, Error *error);
