/* The game of Nim that hides in another game, and the hints that take the disguise off: what each
 * pile plays as, the move in that Nim, and the real move that does it. */
#pragma once

#include "coach/words.h"

enum { DISGUISE_LONGEST_TABLE = 20 };

static inline bool is_disguised(const Position *board) {
    return board->rules.game->plays_as != NULL;
}

/* A Nim heap for each place, of the size that its pile plays as. */
void disguise_remove(Position *nim, const Position *board);

/* The move in that Nim to which its own hints lead, and the real move that does the same. */
Move disguise_nim_move(const Analysis *won);
Move disguise_lead(const Analysis *won);

/* Whether a pile is spoken of at all. Where places matter, even an empty one may be. */
bool disguise_counts(const Position *board, size_t place);

/* "You can win.", unless who wins is the question. */
const char *disguise_say_verdict(const Hint *hint);

/* "3, 1 and 2": the sizes of the piles that count, or what they play as. NULL if they are
 * too many for a sentence. */
const char *disguise_list(const Position *board, bool as_worths);

/* "From size 0 to 4, rows play as 0, 1, 2, 3, 1.", or "" where there is no such short table. */
const char *disguise_say_values(const Rules *rules, uint64_t largest);

/* The picture of the first hint: the Nim heaps, and nothing more. */
Emphasis disguise_bare(const Position *board);

const char *disguise_hint_look(Hint *hint);
const char *disguise_hint_idea(Hint *hint);
const char *disguise_hint_move(Hint *hint);
Emphasis disguise_picture(const Analysis *analysis, Vocabulary vocabulary);
const char *disguise_leaving(const Analysis *after, Vocabulary vocabulary);
const char *disguise_reason(const Analysis *analysis);
const char *disguise_who_starts(const Rules *rules);

/* The fields of Words that every such game shares. */
#define DISGUISE_WORDS                                                                             \
    .sum_name = "nim-sum", .task = "Find a winning move.", .caption = say_no_caption,              \
    .false_rules = say_no_false_rules, .who_starts = disguise_who_starts
