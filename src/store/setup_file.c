/* Free play's last choices, on disk. */
#include <string.h>

#include "characters/opponents.h"
#include "store/profile.h"
#include "store/setup.h"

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
           strcmp(setup_option(index)->name, "misere") == 0 &&
           registry_games[setup->choices[FIELD_GAME]]->command != NULL;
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
