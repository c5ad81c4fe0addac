/* What a rival says, and how it looks. Both follow from the match alone, so they are the same after
 * undo or resuming. */
#pragma once

#include "state/match.h"

/* In the order of assets/moods.txt. */
typedef enum { MOOD_CALM, MOOD_THINKING, MOOD_PLEASED, MOOD_WORRIED, MOOD_SAD } Mood;

typedef struct {
    Mood mood;
    const char *words; /* "" while it thinks, or keeps quiet */
} Remark;

Remark voice_remark(const Match *match);
