#include "characters/rival.h"

#include <string.h>

#include "base/assets.h"
#include "base/fields.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/memory.h"
#include "games/registry.h"
#include "state/notation.h"

typedef enum {
    KEY_NAME = RIVAL_TEXT_COUNT,
    KEY_WITHIN,
    KEY_RULES,
    KEY_WORDS,
    KEY_IDEA,
    KEY_KNOWS,
    KEY_HABIT,
    KEY_SAYS,
    KEY_MASTER,
    KEY_COUNT
} RivalKey;

static const char *const keys[KEY_COUNT] = {
    [RIVAL_GAME_ONE] = "game-1",   [RIVAL_GAME_TWO] = "game-2",    [RIVAL_GAME_THREE] = "game-3",
    [RIVAL_SWINDLE] = "swindle",   [RIVAL_HARD] = "hard",          [RIVAL_ABOUT] = "about",
    [RIVAL_FLAW] = "flaw",         [RIVAL_NUDGE] = "nudge",        [RIVAL_USED] = "used",
    [RIVAL_FIRST_HINT] = "hint-1", [RIVAL_SECOND_HINT] = "hint-2", [RIVAL_LESSON] = "lesson",
    [RIVAL_GREETS] = "greets",     [RIVAL_LEADS] = "leads",        [RIVAL_TRAILS] = "trails",
    [RIVAL_LEVEL] = "level",       [RIVAL_DARES] = "dares",        [RIVAL_COPIES] = "copies",
    [RIVAL_TRAPPED] = "trapped",   [RIVAL_WINS] = "wins",          [RIVAL_LOSES] = "loses",
    [RIVAL_BEATEN] = "beaten",     [RIVAL_OUTDONE] = "outdone",    [KEY_NAME] = "name",
    [KEY_WITHIN] = "within",       [KEY_RULES] = "rules",          [KEY_WORDS] = "words",
    [KEY_IDEA] = "idea",           [KEY_KNOWS] = "knows",          [KEY_HABIT] = "habit",
    [KEY_SAYS] = "says",           [RIVAL_PLAYS] = "plays",        [KEY_MASTER] = "master",
    [RIVAL_KEEPSAKE] = "keepsake", [RIVAL_RECALLS] = "recalls",
};

/* The drawing follows this, and its spaces matter. */
static const char drawing_mark[] = "\nface:\n";

static const char *kept(const char *value) {
    Text text = {0};
    text_set(&text, value);
    return text.data;
}

static bool add_way(Rival *rival, Way way) {
    if (rival->way_count == MOST_WAYS || (way.idea == NULL && way.habit == NULL)) {
        return false;
    }
    rival->ways[rival->way_count++] = way;
    return true;
}

static bool set_field(Rival *rival, int key, const char *value) {
    switch (key) {
    case KEY_NAME:
        rival->character.name = kept(value);
        return true;
    case KEY_WITHIN:
        rival->character.within = kept(value);
        return true;
    case KEY_RULES:
        return rule_text_parse(value, &rival->rules, NULL);
    case KEY_WORDS:
        rival->vocabulary = strcmp(value, "plain") == 0 ? VOCABULARY_PLAIN : VOCABULARY_GROUPS;
        return true;
    case KEY_MASTER:
        rival->is_master = strcmp(value, "yes") == 0;
        return rival->is_master;
    case KEY_IDEA:
        rival->beaten_by = idea_named(value);
        return rival->beaten_by != NULL;
    case KEY_KNOWS:
        return add_way(rival, (Way){.idea = idea_named(value)});
    case KEY_HABIT:
        return add_way(rival, (Way){.habit = habit_named(value)});
    case KEY_SAYS:
        if (rival->way_count > 0) {
            strings_add(&rival->ways[rival->way_count - 1].remarks, value);
        }
        return rival->way_count > 0;
    default:
        strings_add(&rival->texts[key], value);
        return true;
    }
}

static bool handle_field(void *context, const Field *field, Error *error) {
    int key = 0;
    return fields_choose(field->key, keys, KEY_COUNT, &key, error) &&
           (set_field(context, key, field->value) || error_set(error, "%s", quoted(field->whole)));
}

/* The files are part of the program, so a fault in one is a fault of the build. */
void rival_load(Rival *rival, const Asset *asset) {
    static const FieldFormat format = {.handle = handle_field, .is_prose = true};

    const char *drawing = strstr(asset->text, drawing_mark);
    const size_t size = drawing != NULL ? (size_t)(drawing - asset->text) : 0;
    Error error = drawing_mark;
    if (drawing == NULL ||
        !fields_parse((Bytes){phrase_of(asset->text, size), size}, &format, rival, &error)) {
        error_locate(&error, asset->name);
        memory_give_up(error);
    }

    rival->drawing = drawing + strlen(drawing_mark);
}

size_t rival_count(void) {
    return asset_rival_count;
}

const Rival *rival_at(size_t index) {
    static Rival *rivals;
    if (rivals == NULL) {
        rivals = memory_new(asset_rival_count, sizeof(Rival));
    }
    if (rivals[index].drawing == NULL) {
        rivals[index] = (Rival){.character.id = asset_id(&asset_rivals[index]), .index = index};
        rival_load(&rivals[index], &asset_rivals[index]);
    }
    return &rivals[index];
}

const Rival *rival_find(const char *name, Error *error) {
    const size_t index = asset_find(asset_rivals, asset_rival_count, name);
    if (index == asset_rival_count) {
        error_set(error, _("there is no rival %1$s; use a number from 1 to %2$zu, or %3$s"),
                  quoted(name), asset_rival_count, asset_list(asset_rivals, asset_rival_count));
        return NULL;
    }
    return rival_at(index);
}

/* The level only says that seat two is no person. */
void rival_seat(Seating *seating, const Rival *rival) {
    seating->opponent = LEVEL_PERFECT;
    seating->character = &rival->character;
}

void rival_deal(Match *match, const Seating *seating, RivalText boards) {
    const Rival *rival = rival_of(seating);
    NumberList piles = {0};
    Error error = NULL;
    if (!notation_parse_board(&piles, rival_pick(&rival->texts[boards], seating->seed), &error) ||
        !rules_settle_board(&rival->rules, &piles, &error)) {
        memory_give_up(error); /* the boards are part of the program */
    }
    match_init_on(match, seating, &rival->rules, piles.values, piles.count);
    match->seating.first = SEAT_ONE;
    list_finish(&piles);
}

void rival_settle_names(Seating *seating) {
    if (!seating_check_names(seating, NULL)) {
        *seating->names[SEAT_ONE] = *seating->names[SEAT_TWO] = '\0';
    }
}

bool rival_plays(const Rival *rival, const Rules *rules, Error *error) {
    const Rules played = rules_as_played(rules);
    return strcmp(rule_text_of(&played), rule_text_of(&rival->rules)) == 0 ||
           error_set(error, _("%1$s plays only '%2$s'"), rival_within(rival),
                     PARAGRAPH(game_command(rival->rules.game), rule_flags_of(&rival->rules)));
}

Ideas rival_ideas(const Rival *rival) {
    Ideas ideas = {.newest = rival->beaten_by,
                   .own_words = {rival_text(rival, RIVAL_FIRST_HINT),
                                 rival_text(rival, RIVAL_SECOND_HINT), ""}};
    for (size_t i = 0; i <= rival->index && ideas.count < MOST_IDEAS; i++) {
        if (rival_plays(rival_at(i), &rival->rules, NULL)) {
            ideas.known[ideas.count++] = rival_at(i)->beaten_by;
        }
    }
    return ideas;
}

const char *rival_pick(const StringSet *texts, uint64_t number) {
    return texts->count > 0 ? text_str(&texts->items[number % texts->count]) : "";
}

const char *rival_text(const Rival *rival, RivalText key) {
    return rival_pick(&rival->texts[key], 0);
}

const char *rival_say(const Rival *rival, RivalText key) {
    return _(rival_text(rival, key));
}

const char groups_lesson[] = "groups";

const Rival *rival_who_teaches(const char *lesson) {
    size_t index = 0;
    while (index + 1 < rival_count() &&
           strcmp(rival_text(rival_at(index), RIVAL_LESSON), lesson) != 0) {
        index++;
    }
    return rival_at(index);
}

const char *rival_name(const Rival *rival) {
    return C_("name", rival->character.name);
}

const char *rival_within(const Rival *rival) {
    return _(rival->character.within);
}

const char *rival_id_for(const char *typed) {
    if (language_is_english() ||
        asset_find(asset_rivals, asset_rival_count, typed) < asset_rival_count) {
        return typed;
    }
    for (size_t i = 0; i < rival_count(); i++) {
        if (letters_spell(typed, rival_name(rival_at(i)))) {
            return rival_at(i)->character.id;
        }
    }
    return typed;
}
