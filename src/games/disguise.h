/* The game of Nim that hides in another game, and the hints that take the disguise off: what each
 * pile plays as, the move in that Nim, and the real move that does it. */
#pragma once

#include "base/language.h"
#include "coach/table.h"

/* A reason that is simpler than the hidden Nim, for the boards that it fits. */
typedef struct Shortcut {
    bool (*fits)(const Analysis *analysis);
    Picture picture;
    const char *(*look)(const Hint *hint); /* the first hint, after who wins */
    const char *(*idea)(const Hint *hint);
    const char *(*leaving)(const Analysis *after);
    const char *easy_finish; /* of a lost board; this and the rest may be left out */
    Move (*lead)(const Analysis *won);
    const char *lesson;
} Shortcut;

/* The sentences that name the kind of pile, with slots for their {sizes} and {worths}. Of a pair,
 * the first is for one pile. */
typedef struct PileWords {
    const char *secret;
    const char *reason;
    const char *table; /* up to a {largest} size */
    const char *any_one;
    const char *worths[2];
    const char *leaves[2];
} PileWords;

/* For a game whose piles have values by their sizes. */
extern const Coach disguise_coach;

/* A Nim heap for each place, of the size that its pile plays as. */
void disguise_remove(Position *nim, const Position *board);

/* The rest is for a game with a Coach of its own. */

/* "3, 1 and 2": the sizes of the piles that count, or what they play as. NULL if they are too many
 * for a sentence. */
const char *disguise_list(const Position *board, bool as_worths);

/* "Heaps of size 0 to 3 are worth 0, 1, 0 and 1.", or "" if that would be long. */
const char *disguise_list_values(const Rules *rules, uint64_t largest);

/* The first hint: who wins, and then `text`, beside the Nim heaps and nothing more. */
const char *disguise_look(Hint *hint, const char *text);

/* A `leaving`: unless the game is over, `text` and then whether the Nim heaps are a trap. */
const char *disguise_leaving(const Analysis *after, const char *text);

/* What the XOR of the values comes to, for `solve`. */
const char *disguise_say_sum(const Analysis *analysis);

extern const TableWords table_of_values;
extern const char disguise_table_about[];

const char *disguise_lesson(const Analysis *analysis);
Emphasis disguise_picture(const Analysis *analysis, Vocabulary vocabulary);
Move disguise_lead(const Analysis *won);
const char *disguise_hint_idea(Hint *hint);
const char *disguise_hint_move(Hint *hint);

/* For a Coach's initialiser: all but its `reason`, `leaving` and `teaching`. */
#define DISGUISE_COACH(look)                                                                       \
    .sum_name = N_("nim-sum"), .task = N_("Find a winning move."), .table = &table_of_values,      \
    .table_about = disguise_table_about, .lesson = disguise_lesson, .picture = disguise_picture,   \
    .lead = disguise_lead, .hints = {look, disguise_hint_idea, disguise_hint_move}
