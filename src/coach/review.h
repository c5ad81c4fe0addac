/* A game seen afterwards: who held the win, and where it changed hands. */
#pragma once

#include "coach/coach.h"

typedef struct {
    size_t moves;
    Vocabulary vocabulary;        /* of its comments; the caller may change it */
    bool explains_groups;         /* before it speaks of them; the caller sets it */
    Seat *holders;                /* who can force a win after 0, 1, ... `moves` moves */
    uint64_t used_ms[SEAT_COUNT]; /* of the clock, at the end */
    bool *fools_rival; /* for each move: it gives up that win, but not the one over this rival */
    /* Of a lost challenge; rival_mark_turn sets them. */
    size_t turned; /* the move that threw the last chance away, or NO_INDEX */
    Move trick;    /* that would have fooled the rival there, if that move was no mistake */
} Review;

/* Covers the moves that stand; undone ones are left out. */
void review_init(Review *review, const Match *match);
void review_finish(Review *review);

/* Moves a copy of the match to that point. Only at the end can a clock have run out. */
void review_seek(const Review *review, Match *match, size_t played);

/* The win changes hands only when its holder throws it away. That is a mistake, unless it fools the
 * rival. */
bool review_is_mistake(const Review *review, size_t played);

/* The next mistake at or after move `played`, counted from 0, or NO_INDEX. */
size_t review_next_mistake(const Review *review, size_t played);

/* For a caller that has no review at hand. */
bool review_finds_mistake_by(const Match *match, Seat seat);

/* Whether the comment on the next move speaks of groups. */
bool review_speaks_of_groups(const Review *review, const Match *match);

/* A comment on the move that follows the match's present position. */
const char *review_comment(const Review *review, const Match *match);
const char *review_summary(const Review *review, const Match *match);

/* The whole game, with a comment on each move. Each line is printed as soon as it is known. */
void review_tell(const Review *review, const Match *reviewed, void (*print)(const char *lines));
