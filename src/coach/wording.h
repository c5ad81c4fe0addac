/* How each game is spoken of. */
#pragma once

#include "coach/hint.h"
#include "coach/sentences.h"

typedef struct {
    const char *board_label; /* begins the board's line in line mode */
    const char *place_label; /* heads a row of the binary table; may be NULL */
    const char *sum_name;
    TableMode ending_table; /* opened at the end, if the reason is in the columns */
    const char *verbs[TENSE_COUNT];
    const char *(*name)(const Rules *rules);
    const char *(*goal)(const Rules *rules);
    void (*add_rules)(Text *out, const Rules *rules);
    const char *(*object)(Move move); /* what follows the verb */
    void (*add_ending)(Text *out, const Match *match);
    void (*add_reason)(Text *out, const Position *position);
    void (*add_effect)(Text *out, const Position *after, Vocabulary vocabulary);
    void (*hint)(Text *out, const Position *position, int step, const Voice *voice,
                 Pointing *pointing);
} Wording;

extern const Wording nim_wording;
extern const Wording chalkboard_wording;

const Wording *wording_of(Game game);

/* Nim's explanations are long enough for files of their own. */
void nim_add_reason(Text *out, const Position *position);
void nim_hint(Text *out, const Position *position, int step, const Voice *voice,
              Pointing *pointing);
