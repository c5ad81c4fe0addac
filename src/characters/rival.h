/* The rivals, as assets/rivals/ describes them. docs/reference/rival-files.md has the format. */
#pragma once

#include "base/assets.h"
#include "base/lookup.h"
#include "coach/coach.h"
#include "coach/ideas.h"

/* The keys of a rival's file whose values are kept as text. Any may come more than once. */
typedef enum {
    /* Boards: */
    RIVAL_GAME_ONE,
    RIVAL_GAME_TWO,
    RIVAL_GAME_THREE,
    RIVAL_SWINDLE,
    RIVAL_HARD,     /* in place of a swindle */
    RIVAL_KEEPSAKE, /* that shows its idea in the finale */
    /* What is said of it: */
    RIVAL_ABOUT,
    RIVAL_PLAYS, /* its rules in a few words, for one who comes after the finale */
    RIVAL_FLAW,
    RIVAL_NUDGE,
    RIVAL_USED,
    RIVAL_FIRST_HINT,
    RIVAL_SECOND_HINT,
    RIVAL_LESSON,
    /* What it says: */
    RIVAL_GREETS,
    RIVAL_LEADS,
    RIVAL_TRAILS,
    RIVAL_LEVEL,
    RIVAL_DARES,
    RIVAL_COPIES,
    RIVAL_TRAPPED,
    RIVAL_WINS,
    RIVAL_LOSES,
    RIVAL_BEATEN,
    RIVAL_OUTDONE, /* on the board of the third star */
    RIVAL_RECALLS, /* in the finale */
    RIVAL_TEXT_COUNT,
} RivalText;

typedef enum {
    HABIT_PLAIN,
    HABIT_BELIEF, /* its owner thinks that it wins, and may say so */
    HABIT_GUESS,  /* the only kind that the seed decides */
} HabitKind;

/* What a rival does where it knows no better. A habit picks a move without asking who wins. */
typedef struct {
    const char *name;
    HabitKind kind;
    /* Its move at a place that has one. An illegal one, or NO_MOVE, does not count. */
    Move (*at)(const Analysis *analysis, size_t place);
} Habit;

/* NULL if there is none of that name. */
const Habit *habit_named(const char *name);

/* At the largest pile where the habit has a move, and the first of equal ones; or NO_MOVE. */
Move habit_move(const Habit *habit, const Analysis *analysis, Random *random);

/* One way of choosing a move: by an idea that the rival knows, or else by a habit. */
typedef struct {
    const Idea *idea;
    const Habit *habit;
    StringSet remarks;
} Way;

enum { MOST_WAYS = 5 };

typedef struct {
    Character character; /* first, so that a seating's pointer to it is one to the rival */
    size_t index;
    Rules rules;
    Vocabulary vocabulary;
    const Idea *beaten_by;
    Way ways[MOST_WAYS]; /* the first that gives a move is followed */
    size_t way_count;
    StringSet texts[RIVAL_TEXT_COUNT];
    bool is_master; /* it lets the player choose who starts, never repeats itself, and has the
                       finale */
    const char *drawing;
} Rival;

size_t rival_count(void);
const Rival *rival_at(size_t index);

/* For a character who has no place among the others. */
void rival_load(Rival *rival, const Asset *asset);

/* By number or by name, in any case. The cause lists them. NULL if there is none. */
const Rival *rival_find(const char *name, Error *error);

/* The id of the rival that has this name in the player's language; else what was typed. */
const char *rival_id_for(const char *typed);

/* The first whose idea this lesson teaches; there must be one. */
const Rival *rival_who_teaches(const char *lesson);
extern const char groups_lesson[];

/* NULL unless one sits in seat two. */
static inline const Rival *rival_of(const Seating *seating) {
    return (const Rival *)seating->character;
}

void rival_seat(Seating *seating, const Rival *rival);

/* Begins a game on one of those boards of the seated rival, which the seed chooses. Seat one
 * starts. */
void rival_deal(Match *match, const Seating *seating, RivalText boards);

/* A player who has the name of the opponent goes by the usual one instead. */
void rival_settle_names(Seating *seating);

/* A rival plays any board, but only under its own rules. */
bool rival_plays(const Rival *rival, const Rules *rules, Error *error);

/* The ideas of its stage: the one that beats it, and those of earlier rivals under its rules. */
Ideas rival_ideas(const Rival *rival);

/* Any number will do, since it goes round. "" if there is none. */
const char *rival_pick(const StringSet *texts, uint64_t number);
const char *rival_text(const Rival *rival, RivalText key);
/* A rival is kept in English. These are for the player: a text, "Hare" and "the Hare". */
const char *rival_say(const Rival *rival, RivalText key);
const char *rival_name(const Rival *rival);
const char *rival_within(const Rival *rival);

static inline bool rival_has_flaw(const Rival *rival) {
    return rival->texts[RIVAL_SWINDLE].count > 0;
}
