/* What the picture of a board of heaps shows: how each heap is split, and what pairs off. */
#pragma once

#include "coach/coach.h"

/* One heap. A set of groups is a number, with a bit for each size. */
typedef struct {
    uint64_t taken;  /* by the move that is being tried; all that follows is without these */
    uint64_t rounds; /* whole groups of K + 1, where they stand apart */
    uint64_t rest;   /* the stones in no such round */
    uint64_t paired; /* groups with a partner */
    uint64_t lone;
    uint64_t open;    /* sizes whose join runs on to the next heap */
    uint64_t excess;  /* beyond the heap that it is compared with */
    uint64_t counted; /* stones in the heaps before it */
    size_t twin;      /* or NO_INDEX */
    bool covered;
} HeapFigure;

typedef struct {
    Picture picture;
    uint64_t round;  /* K + 1, or 0 unless whole rounds stand apart */
    uint64_t column; /* the size that is being talked about */
    bool is_told;    /* the groups are being explained, and are not only laid out */
    bool pairs_off;  /* partners and lone groups are pointed out */
    bool tries_move;
    bool covers;
    uint64_t lone;      /* sizes with a lone group */
    uint64_t gained;    /* sizes whose lone group the move does away with */
    uint64_t lost;      /* and those where it leaves a new one */
    size_t compared[2]; /* the two heaps of a difference, or NO_INDEX */
    uint64_t stones;
    HeapFigure *heaps;
} Figure;

/* The board as it would be after `tried`; as it is, if that is no legal move. */
void figure_init(Figure *figure, const Analysis *analysis, Emphasis emphasis, TableMode table,
                 Move tried);
void figure_finish(Figure *figure);

/* A heap of this size in the picture's rounds, with nothing paired. */
HeapFigure figure_split(const Figure *figure, uint64_t pile);

/* Whether that stone is in a lone group, or beyond the heap that its own is compared with. The
 * largest group comes first. */
bool figure_stands_out(const HeapFigure *heap, uint64_t stone);

/* Whether the stones leave their plain rows. */
bool figure_is_arranged(const Figure *figure);

/* What the picture comes to, in a few words, or "". */
const char *figure_caption(const Figure *figure, const Analysis *analysis);

/* For PICTURE_MIRROR: the twin of each row, or NO_INDEX. The caller frees the array. */
size_t *figure_find_mirrors(const Position *board);
