/* A day's notebook: a cell for each size, in which the player pencils what they think. Each change
 * goes into progress at once. */
#pragma once

#include "app/app.h"
#include "coach/reach.h"
#include "modes/daily/results.h"
#include "ui/presenter.h"

extern const Command command_notebook;
extern const Command command_note;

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

/* These go by the notes alone, right or wrong, and so give nothing away. */

/* Whether it is time for worths, and not only for won or lost. */
bool notebook_asks_worths(const Notebook *notebook);

/* The first size up to the needed one that still wants a note, or 0. */
uint64_t notebook_first_gap(const Notebook *notebook);

/* What the notes say of what a move leaves: "a lost size", or "worth 2". */
const char *notebook_say_reached(const Notebook *notebook, const Reached *reached);

/* The moves from a size, with those notes, as a sentence. */
const char *notebook_say_moves(const Notebook *notebook, uint64_t size);

/* The whole notebook as two lines. */
void notebook_add_text(Text *out, const Notebook *notebook);

bool notebook_can_split(const Notebook *notebook, uint64_t size);

/* The first size up to `largest` whose note is missing or wrong, or 0. */
uint64_t notebook_next_fault(const Notebook *notebook, uint64_t largest);

/* Selects that size's cell. The second hint about one size fills it in. */
const char *notebook_hint(Notebook *notebook, uint64_t size);

void notebook_load(Notebook *notebook, App *app, const Daily *daily);

/* Or refuses it on the activity's scene. */
bool notebook_take_note(Notebook *notebook, Activity *activity, const char *text);

/* Helps with the next cell up to this size, and returns false if none needs it. */
bool notebook_give_hint(Notebook *notebook, Activity *activity, uint64_t largest);

/* Once the day is solved, its result stands. */
void notebook_count_hint(Notebook *notebook, App *app);
void notebook_count_try(Notebook *notebook, App *app, size_t right_moves, bool won);

/* How a right notebook wins the game. */
const char *notebook_say_use(bool with_worths);

/* Has a solved day's result printed when the screen closes, where it can be copied. */
void notebook_leave_result(const Notebook *notebook, App *app);

/* As a strip of cells over a board. The scene's subject is the notebook. */
extern const Presenter notebook_presenter;
void notebook_strip_draw(Frame *frame, Rect *area);
void notebook_print(Text *out, const Scene *scene);
