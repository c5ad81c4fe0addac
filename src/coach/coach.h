/* What is said of a game: its own names and sentences, and how its boards are explained. */
#pragma once

#include "ai/analysis.h"
#include "state/match.h"

/* The terms that the listener has met. A new player gets groups; the first lessons do not. */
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
    PICTURE_VALUES,     /* each move from one pile, and what it leaves */
    PICTURE_MIRROR,     /* equal rows, and the middle of one that has no twin */
} Picture;

/* What an explanation brings out on the board. Starts as {0}. */
typedef struct {
    Picture picture;
    bool rounds; /* bundles of K + 1 stand apart, and the picture is of what is left over */
    bool twins;  /* heaps of equal worth are joined and dimmed, and the picture is of the rest */
    TableMode table; /* opened at least this far */
    uint64_t column; /* the one size of group that is being talked about */
    bool covers;     /* the heap at `covered` is to be thought away, and built afresh */
    size_t covered;
    bool unmasks;      /* the picture is of the Nim heap that stands beside each pile */
    bool begins;       /* a picture that has two stages is at its first */
    bool cuts;         /* and says what their winning move would change */
    bool outcomes;     /* beside each move, the sum that it would leave */
    size_t wall_start; /* a run of places whose numbers cancel */
    size_t wall_count;
} Emphasis;

enum { HINT_STEPS = 3 };

/* A hint speaks to the player to move as "you". */
typedef struct Hint {
    const Analysis *analysis;
    Vocabulary vocabulary;
    bool keeps_verdict;       /* who wins is the question, so the first step must not say */
    Move move;                /* known only at the last step */
    const char *rival_within; /* in mid-sentence: "the computer" */
    Emphasis emphasis;        /* the picture, which a step may add to */
    /* Against a rival: the ideas that are allowed, or NULL for all; and the hint about its habit,
     * for where those settle nothing or the board is lost. */
    const struct Ideas *ideas;
    const char *(*say_habit)(struct Hint *hint, int step);
    bool needs_habit; /* the board is lost on purpose, so the habit is all there is to tell */
    const Match *match;
} Hint;

typedef struct {
    const char *title;   /* "Misère Nim"; in English, since line mode takes that in any language */
    const char *goal;    /* beside the title: "last stone loses · take 1 to 3" */
    const char *brief;   /* how to move, in one line under the first board */
    const char *full;    /* on the help page */
    const char *refusal; /* the answer to an illegal move, in 76 columns */
} RuleWords;

/* Speaks of a finished game, given the board before its last move. */
typedef const char *(*SayOfLast)(const Match *match, const Analysis *before);

/* The constants here and in a Coach are in English, for whoever shows them to translate. */
typedef struct Words {
    const char *help;  /* beside its command in --help, in 41 columns */
    const char *about; /* beside its name in a menu */
    RuleWords (*rules)(const Rules *rules);

    /* The rest may be left out. */
    const char *as_object;                     /* its name after "for", if not its title */
    const char *last_move[2];                  /* how the game was won: by a {name}, and by "You" */
    const char *(*ending)(const Match *match); /* in place of that */
    SayOfLast why_ended;                       /* more of that, for a review */
    /* Another game to suggest after one that skill could not have changed, and the sentence that
     * says so. That is "" after any other. */
    const Game *harder;
    SayOfLast why_harder;
    const char *(*lone_brief)(const Rules *rules); /* for one heap, if `brief` speaks of several */
    const char *lesson;                            /* of a game in disguise, if it has its own */
    const struct Shortcut *shortcut;               /* games/disguise.h */
    const struct PileWords *piles;                 /* the same, if its piles are not heaps */
    bool counts_in_groups; /* each heap is worth its size, unless a limit makes rounds of it */
    bool rule_is_new;      /* to the player, who needs `brief` in view throughout */
    bool keeps_to_groups;  /* its hints leave the board whole, with no table beside it */
} Words;

/* What lessons and drills can do with a set of rules. */
typedef struct {
    const char *skill;      /* that its boards practise; NULL where the question decides that */
    bool asks_groups;       /* the questions about groups and their partners apply */
    bool asks_values;       /* each size has a value that must be worked out */
    bool gives_values;      /* and a question about several piles lists those */
    size_t fewest_dealt;    /* piles on a board that a lesson deals; 0 if it cannot deal any */
    bool differ;            /* no two of its numbers may be equal */
    uint64_t least_largest; /* a board teaches nothing unless some pile is larger than this */
    bool most_moves_win;    /* so a cursor that never began on a winning one would tell */
    TableMode tip_table;    /* as much of the table as gives no answer away */
} Teaching;

typedef struct Coach {
    const char *task;                                /* of a drill that asks for a move */
    const char *(*reason)(const Analysis *analysis); /* in textbook terms, for `solve` */
    const char *(*leaving)(const Analysis *after, Vocabulary vocabulary); /* "That leaves ..." */

    Emphasis (*picture)(const Analysis *analysis, Vocabulary vocabulary);
    Move (*lead)(const Analysis *won); /* the winning move that the hints lead to */
    const char *(*hints[HINT_STEPS])(Hint *hint);

    /* The rest may be left out. First the binary table, in a game that an XOR decides. */
    const struct TableWords *table; /* coach/table.h */
    const char *sum_name;           /* which such a game has even without a table */
    const char *table_about;        /* for someone who opens it without having met binary */
    Teaching teaching;
    Teaching (*teaching_for)(const Rules *rules);    /* in place of that */
    const char *(*lesson)(const Analysis *analysis); /* that teaches how to win this board */
    const char *(*values)(const Rules *rules, uint64_t largest); /* of the sizes, in a sentence */
    bool (*speaks_of)(const Position *board, size_t place); /* if not of each pile but the empty */
    const char *(*caption)(const Analysis *analysis);       /* under the table */
    uint64_t (*biggest_group)(uint64_t stones); /* where groups are not of 1, 2, 4 and so on */
    uint64_t (*round)(const Position *board);   /* see table_round */
    /* How the other player wins with no more thought, or "" if that takes some. */
    const char *(*easy_finish)(const Analysis *lost);
    /* Asks about one false rule that the move follows, whether or not it happens to win. */
    const char *(*false_rules)(const Analysis *before, Move move, Vocabulary vocabulary);
} Coach;

static inline const Words *words_of(const Position *board) {
    return board->rules.game->words;
}

static inline RuleWords words_of_rules(const Rules *rules) {
    return rules->game->words->rules(rules);
}

static inline const Coach *coach_of(const Position *board) {
    return board->rules.coach != NULL ? board->rules.coach : board->rules.game->coach;
}

/* Whether a pile is spoken of at all, where a board is Nim in disguise. */
static inline bool coach_speaks_of(const Position *board, size_t place) {
    const Coach *coach = coach_of(board);
    return coach->speaks_of != NULL ? coach->speaks_of(board, place) : board->piles[place] > 0;
}

static inline bool has_table(const Position *board) {
    return coach_of(board)->table != NULL;
}

static inline Teaching teaching_of(const Rules *rules) {
    const Coach *coach = rules->game->coach;
    return coach->teaching_for != NULL ? coach->teaching_for(rules) : coach->teaching;
}

/* The winning move that the hint's idea leads to or, if there is none, the best try. */
static inline Move hint_move(const Analysis *analysis) {
    return analysis->won ? coach_of(analysis->board)->lead(analysis) : analysis_best_move(analysis);
}
