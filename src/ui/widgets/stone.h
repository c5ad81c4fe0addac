/* One stone or pin, at any size, at rest or in motion. */
#pragma once

#include "ui/terminal/paint.h"

typedef enum {
    STONE_SOLID,
    STONE_HOLLOW, /* marked to be taken */
    STONE_DIM,    /* set aside; told from a solid one without colour too */
} StoneLook;

typedef enum {
    KIND_STONE,
    KIND_PIN,
    KIND_PRETEND, /* of the Nim heap that a pile is worth: a diamond, never of a pebble's size */
    KIND_LAMP,    /* round, as a stone is, but an empty one is a bare ring */
} StoneKind;

/* A size is a number of rows. */
enum { STONE_DOT = 1, STONE_PEBBLE, STONE_BALL, LARGEST_STONE = 7 };

typedef struct {
    int x;
    int y;
    int size;
    Style style;
    StoneLook look;
    StoneKind kind;
    int number; /* that a pin wears */
} Stone;

int stone_width(int size);

/* The columns that must stay blank between two of them, for them to be counted at a glance. */
int stone_least_gap(int size);

/* The largest that suits the screen. */
int stone_most_size(Rect screen);

void stone_draw(Stone stone);

/* Pins come in fewer sizes, and each stands for those up to the next. */
int pin_width(int size);
int pin_rows(int size);

/* Stones on their way from one frame's places to the next's. The loop runs the clock; a board
 * says where its stones belong, and they are drawn as far as they have come. */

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
Stone motion_place(Motion *motion, PlacedStone placed);
void motion_draw_stone(Motion *motion, PlacedStone placed);

/* Those that the latest move took. Stones rise and dwindle, and pins fall. */
void motion_draw_leavers(const Motion *motion);
