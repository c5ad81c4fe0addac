/* One stone or pin, at any size. */
#pragma once

#include "ui/terminal/paint.h"

typedef enum {
    STONE_SOLID,
    STONE_HOLLOW, /* marked to be taken */
    STONE_DIM,    /* set aside; told from a solid one without colour too */
} StoneLook;

/* Sizes go up from 0: a dot, a pebble of 3 by 2 cells, then discs of that many rows. */
enum { STONE_DOT, STONE_PEBBLE };

typedef struct {
    int x;
    int y;
    int size;
    Style style;
    StoneLook look;
    bool is_pin; /* drawn by pin_draw instead */
} Stone;

int stone_width(int size);
int stone_rows(int size);
void stone_draw(Stone stone);

enum { LARGEST_PIN = 4, PIN_FALLEN = 1000 };

int pin_width(int size);
int pin_rows(int size);

/* `fall` goes from 0, upright, to PIN_FALLEN, flat on the floor. */
void pin_draw(Stone pin, int fall);
