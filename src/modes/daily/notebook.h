/* A day's notebook: a note for each size, in which the player pencils what they think. Each change
 * goes into progress at once. It is the subject of every scene of the daily game. */
#pragma once

#include "app/app.h"
#include "coach/reach.h"
#include "modes/daily/day_log.h"
#include "modes/daily/pairing.h"

extern const Command command_notebook;
extern const Command command_note;

typedef struct {
    Riddle riddle;
    DayLog log;
    Likeness likeness; /* by size, it asks only for won or lost */
    uint64_t needed;   /* a bit for each size that the riddle needs */
} Notebook;

Notebook notebook_of(const Riddle *riddle, DayLog log);
Notebook notebook_load(App *app, const Riddle *riddle);

/* Size 0 is filled in already. */
char notebook_note(const Notebook *notebook, uint64_t size);

bool notebook_is_blank(const Notebook *notebook);

/* As full a note as the riddle asks for. */
char notebook_right_note(const Notebook *notebook, uint64_t size);
bool notebook_is_wrong(const Notebook *notebook, uint64_t size);

/* The smallest needed size whose note is missing, wrong or not full enough; or 0. */
uint64_t notebook_first_gap(const Notebook *notebook);

/* "lost", "won" or "worth 2", which may have a cross; or "?". The short one has only the "2". */
const char *notebook_say_note(const Notebook *notebook, uint64_t size);
const char *notebook_say_briefly(const Notebook *notebook, uint64_t size);

/* Whether the right notes say anything of what a move leaves; and what: "lost", or "twins, so
 * lost". */
bool notebook_covers(const Notebook *notebook, const Reached *reached);
const char *notebook_say_reached(const Notebook *notebook, const Reached *reached);

/* The moves from a size, with those notes, as a sentence. */
const char *notebook_say_moves(const Notebook *notebook, uint64_t size);

/* The needed sizes and their notes, as a line. */
void notebook_add_text(Text *out, const Notebook *notebook);

/* How right notes win the game. */
const char *notebook_say_use(const Riddle *riddle);

/* Hints and reviews in the notebook's words, or NULL for a board that no notebook covers. */
const Coach *notebook_coach_for(const Position *start, Date day);

/* Why a size's note is wrong, or else why its right note is right; and a move that shows it. */
typedef struct {
    const char *words;
    Move move; /* or NO_MOVE */
} Proof;

Proof notebook_prove(const Notebook *notebook, uint64_t size);

/* Says on the scene why a wrong note is so, and returns its move. */
Move notebook_refute(const Notebook *notebook, Scene *scene, uint64_t size);

/* Takes "5 lost", "5 won", "5 2" or "5 blank". Returns the size, or 0 if the text is refused. */
uint64_t notebook_take_note(Notebook *notebook, Activity *activity, const char *text);

/* Each writes the right note. A hint is counted, and says why on the scene. */
void notebook_fill_in(Notebook *notebook, Activity *activity, uint64_t size);
void notebook_give_hint(Notebook *notebook, Activity *activity, uint64_t size);

void notebook_count_hint(Notebook *notebook, App *app);
void notebook_count_try(Notebook *notebook, App *app, size_t right_moves, bool won);
