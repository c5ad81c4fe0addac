/* One bowling pin. It takes a stone's sizes and looks. */
#pragma once

#include "ui/widgets/stone.h"

enum { LARGEST_PIN = 4, PIN_FALLEN = 1000 };

int pin_width(int size);
int pin_rows(int size);

/* `fall` goes from 0, upright, to PIN_FALLEN, flat on the floor. */
void pin_draw(Stone pin, int fall);
