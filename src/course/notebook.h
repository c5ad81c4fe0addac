/* The daily game's notebook: a cell for each size, in which the player pencils what they think. */
#pragma once

#include "coach/reach.h"
#include "course/day_log.h"

typedef struct {
    Daily daily;
    DayLog log;
    uint64_t cell;   /* the size that is selected, from 1 */
    uint64_t hinted; /* the size of which a first hint has been given, or 0 */
    bool has_splits; /* under the day's rule */
} Notebook;

/* At the first size that wants a note. */
Notebook notebook_of(const Daily *daily, DayLog log);

/* Size 0 is filled in already. */
char notebook_note(const Notebook *notebook, uint64_t size);

/* The largest size that the day's board needs. */
uint64_t notebook_needed(const Notebook *notebook);

/* "5 lost", "5 won", "5 2" or "5 blank". Selects the next cell that is worth a look. Returns
 * the size, or 0 on an error. */
uint64_t notebook_write(Notebook *notebook, const char *text, Error *error);

/* These go by the notes alone, right or wrong, and so give nothing away. */

/* Whether it is time for worths, and not only for won or lost. */
bool notebook_asks_worths(const Notebook *notebook);

/* The first size up to the needed one that still wants a note, or 0. */
uint64_t notebook_first_gap(const Notebook *notebook);

/* A cell in one character: "L", "W", a digit, or "" if it is blank. */
const char *notebook_sign(const Notebook *notebook, uint64_t size);

/* What the notes say of what a move leaves: "a lost size", or "worth 2". */
const char *notebook_say_reached(const Notebook *notebook, const Reached *reached);

/* The moves from a size, with those notes, as a sentence. */
const char *notebook_say_moves(const Notebook *notebook, uint64_t size);

/* The whole notebook as two lines. */
void notebook_add_text(Text *out, const Notebook *notebook);

bool notebook_can_split(const Notebook *notebook, uint64_t size);
