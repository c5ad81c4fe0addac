/* All that is said of one game. */
#pragma once

#include "ai/analysis.h"
#include "base/phrase.h"
#include "state/match.h"

/* The ideas that the listener has met. A new player gets groups; the first lessons, not even those.
 */
typedef enum { VOCABULARY_PLAIN, VOCABULARY_GROUPS, VOCABULARY_BINARY } Vocabulary;

typedef enum {
    TABLE_CLOSED,
    TABLE_GROUPS, /* stones stand in groups, with no digits */
    TABLE_BITS,   /* the digits too, but the sum is left to the player */
    TABLE_FULL,
} TableMode;

static inline bool table_has_digits(TableMode mode) {
    return mode == TABLE_BITS || mode == TABLE_FULL;
}

typedef enum {
    PICTURE_STONES,
    PICTURE_COUNT,      /* every move takes one stone, so the stones are counted */
    PICTURE_PAIRS,      /* single stones, joined in pairs */
    PICTURE_DIFFERENCE, /* what the larger of two heaps has beyond the smaller */
    PICTURE_GROUPS,     /* 8s, 4s, 2s and 1s, with partners joined and lone groups standing out */
    PICTURE_TRAPS,      /* the lost sizes of one heap */
    PICTURE_VALUES,     /* what each smaller heap plays as */
    PICTURE_MIRROR,     /* equal rows, and the middle of one that has no twin */
} Picture;

/* What an explanation brings out on the board. Starts as {0}. */
typedef struct {
    Picture picture;
    bool rounds; /* whole groups of K + 1 stand apart, and the picture is of what is left over */
    bool twins;  /* heaps of equal worth are joined and dimmed, and the picture is of the rest */
    TableMode table; /* opened at least this far */
    uint64_t column; /* the one size of group that is being talked about */
    bool covers;     /* the heap at `covered` is to be thought away, and built afresh */
    size_t covered;
    bool unmasks;  /* beside each pile stands the Nim heap that it plays as; the picture is of those
                    */
    bool cuts;     /* and says what their winning move would change */
    bool outcomes; /* beside each pile, the sum that playing it would leave */
} Emphasis;

enum { HINT_STEPS = 3 };

/* A hint speaks to the player to move as "you". */
typedef struct {
    const Analysis *analysis;
    Vocabulary vocabulary;
    bool keeps_verdict;       /* who wins is the question, so the first step must not say */
    Move move;                /* known only at the last step */
    const char *rival_within; /* in mid-sentence: "the computer" */
    Emphasis emphasis;        /* the picture, which a step may add to */
} Hint;

typedef struct {
    const char *title; /* "Misère Nim" */
    const char *goal;  /* "last stone loses · take 1 to 3" */
    const char *brief; /* how to move, in one line */
    const char *full;
} RuleWords;

typedef struct Words {
    const char *command;    /* what follows its name in --help */
    const char *help;       /* and what that does */
    const char *as_object;  /* its name after "for" */
    const char *menu_about; /* beside it in the menu */
    const char *form_about; /* and in the set-up form */
    const char *pile;       /* heads a row of the binary table; may be "" */
    const char *sum_name;
    const char *task; /* of a drill that asks for a move */
    /* A move as forms of the notation: "take 2 from heap 1", "took..." and "taking...".
     */
    const char *order;
    const char *past;
    const char *gerund;
    RuleWords (*rules)(const Rules *rules);
    const char *(*who_starts)(const Rules *rules); /* how to choose, against the computer */
    const char *(*marked)(const Position *board, Move move); /* the order, and what it leaves */
    const char *(*ending)(const Match *match, Emphasis *emphasis);
    const char *(*caption)(const Analysis *analysis); /* under the table, or "" */
    const char *(*reason)(const Analysis *analysis);  /* in textbook terms, for `solve` */
    const char *(*leaving)(const Analysis *after, Vocabulary vocabulary); /* "That left ..." */
    /* Names each false rule that the move follows, whether or not it happens to win; or "". */
    const char *(*false_rules)(const Analysis *before, Move move, Vocabulary vocabulary);
    const char *(*lesson)(const Analysis *analysis); /* that teaches how to win this board */
    Emphasis (*picture)(const Analysis *analysis, Vocabulary vocabulary);
    Move (*lead)(const Analysis *won); /* the winning move that the hints lead to */
    const char *(*hints[HINT_STEPS])(Hint *hint);
} Words;

/* The fields that every game which takes stones from heaps shares. */
#define WORDS_OF_HEAPS                                                                             \
    .pile = "Heap", .order = "take {amount} from heap {place}",                                    \
    .past = "took {amount} from heap {place}", .gerund = "taking {amount} from heap {place}",      \
    .marked = say_order_and_rest

static inline const Words *words_of(const Position *board) {
    return board->rules.game->words;
}
