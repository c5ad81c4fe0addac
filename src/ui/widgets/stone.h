/* One stone or pin, at any size. */
#pragma once

#include "ui/terminal/paint.h"
#include "ui/terminal/theme.h"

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
enum { PIN_FALLEN = 1000 };
int pin_width(int size);
int pin_rows(int size);

/* `fall` goes from 0, upright, to PIN_FALLEN, flat on the floor. */
void pin_draw(Stone pin, int fall);
