/* What a player has done with one day's riddles. */
#pragma once

#include "modes/daily/riddle.h"
#include "store/progress.h"

/* A note is one of these, or the digit of a worth. Lost is the same as worth 0. */
enum { NOTE_BLANK = '-', NOTE_WON = 'w', NOTE_LOST = '0' };
enum { NOTEBOOK_SIZES = DAILY_LARGEST_HEAP, MOST_MARKS = 32 };

typedef struct {
    uint64_t tries; /* games finished, up to the first win */
    uint64_t hints;
    char marks[MOST_MARKS + 1]; /* of the latest tries */
} Effort;

typedef struct {
    Date date;
    Effort efforts[RIDDLE_COUNT];
    char notes[NOTEBOOK_SIZES + 1]; /* from size 1 on */
} DayLog;

/* A bit for each riddle that is solved. */
unsigned day_log_stars(const DayLog *log);

/* RIDDLE_COUNT if there is none. */
RiddleKind day_log_first_unsolved(const DayLog *log);

/* The lines to paste to a friend, which give nothing away. */
void day_log_add_share(Text *out, const DayLog *log);

/* One thing that the player did. Copies of the program store these, not whole days, so that they
 * add up. Once a riddle is solved, its tries and hints stand. */
typedef struct {
    enum { DAY_NOTE, DAY_HINT, DAY_TRY } kind;
    Date date;
    RiddleKind riddle;
    uint64_t size; /* of a note */
    char note;
    size_t right_moves; /* of a try, before the player won or went wrong */
    bool won;
} DayChange;

/* The `day:` lines. */
extern const ProgressPart day_logs_part;

/* An empty one for a day that was never opened. */
DayLog day_log_of(const Progress *progress, Date date);

/* By playing it, on any day. */
bool day_logs_have_solved(const Progress *progress, RiddleKind kind);
