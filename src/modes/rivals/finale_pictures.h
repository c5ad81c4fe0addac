/* What the finale shows in the board's place. */
#pragma once

#include "ui/widgets/frame.h"

/* A run of the rivals, of whom the first few have arrived. */
typedef struct {
    size_t first;
    size_t count;
    size_t present;
} Company;

void finale_draw_company(Company company, Rect area);

/* Each heap's groups as binary digits, and under them, if the scene's table is full, their XOR. */
void finale_draw_columns(Frame *frame, Rect area);

void finale_draw_name(Frame *frame, Rect area);

/* "2 XOR 5 XOR 6 = 1". */
const char *finale_say_sum(const Analysis *analysis);
