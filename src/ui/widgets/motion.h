/* Stones on their way from one frame's places to the next's. The loop runs the clock; a board
 * says where its stones belong, and they are drawn as far as they have come. */
#pragma once

#include "ui/widgets/stone.h"

enum { MOTION_MS = 220, MOTION_STEP_MS = 20, MOTION_WHOLE = 1000 };

typedef struct {
    Stone stone;
    size_t place;
    int index; /* in its heap */
    int rank;  /* the index that it keeps if the marked move is played; negative if it is taken */
    int shift; /* and how many places on it then is */
} PlacedStone;

typedef struct {
    PlacedStone *items;
    size_t count;
    size_t capacity;
} PlacedStones;

/* What a board is showing. The cursor is no part of it, so a cursor key starts nothing. */
typedef struct {
    const Match *match;
    size_t played;
    TableMode table;
    int hint_step;
} Pose;

/* Starts as {0}, which never moves. */
typedef struct {
    bool enabled;
    bool running;
    bool after_move;
    int64_t now_ms;
    int64_t began_ms;
    Pose pose;
    PlacedStones from;
    PlacedStones to;
} Motion;

void motion_finish(Motion *motion);
void motion_tick(Motion *motion, int64_t now_ms);
void motion_stop(Motion *motion);

/* Until the next step is due, which is never past the end. */
int motion_wait_ms(const Motion *motion);

/* Begins a frame, and sets off if the scene has changed its pose. */
void motion_follow(Motion *motion, const Scene *scene);

/* Up to MOTION_WHOLE, which it is at rest. */
int motion_progress(const Motion *motion);

/* The first gives the stone as far as it has come, for a board that draws its own. */
PlacedStone motion_place(Motion *motion, PlacedStone placed);
void motion_draw_stone(Motion *motion, PlacedStone placed);

/* Those that the latest move took. Stones rise and dwindle, and pins fall. */
void motion_draw_leavers(const Motion *motion);
