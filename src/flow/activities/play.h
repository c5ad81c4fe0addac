/* A game in play. play.c acts on it, and play_scene.c says what is shown and offered. */
#pragma once

#include "flow/activities/activities.h"
#include "flow/game_clock.h"
#include "flow/series.h"

typedef enum {
    PHASE_PLAYING,
    PHASE_CHOOSING,
    PHASE_CONFIRMING,
    PHASE_PAUSED,
    PHASE_SCOREBOARD
} Phase;

typedef struct {
    Activity activity;
    Series series;
    ExamGame *exam; /* NULL outside the exam */
    Phase phase;
    GameClock clock;
    uint64_t saved_seconds; /* that the mover had used at the last save */
    bool hinted;            /* on this turn */
    bool naming;
} Play;

void play_present(Play *play);

/* Who starts, or the last move of a resumed game. */
const char *play_say_opening(const Match *match);

/* Only a first game needs telling how to play, and who the players are. */
const char *play_say_rule(const Play *play);
