/* Showing how far work has come, once it has kept someone waiting for a second. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum { THROUGH_SIZES, THROUGH_PILES, THROUGH_LINES, THROUGH_FILES, THROUGH_BOARDS } Through;

/* Starts with only its first member. */
typedef struct {
    Through through;
    unsigned stride; /* turns between two looks at the clock, which grows while they are quick */
    unsigned turns;
    int64_t looked_ms;
    int64_t due_ms;
    bool on_show;
} LongWork;

/* `show` gets a line that replaces the last, and "" at the end. NULL shows nothing. */
void long_work_show_by(void (*show)(const char *line));

/* Cheap enough for each turn of a loop. Only sizes and piles have a `last`. */
void long_work_note(LongWork *work, uint64_t at, uint64_t last);
void long_work_end(const LongWork *work);
