/* Showing how far a table of values has come, once it has kept someone waiting for a second. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Starts as {0}. */
typedef struct {
    uint64_t turns;
    int64_t due_ms;
    bool on_show;
} LongWork;

/* `show` gets a line that replaces the last, and "" at the end. NULL shows nothing. */
void long_work_show_by(void (*show)(const char *line));

/* Cheap enough for each turn of a loop. */
void long_work_note(LongWork *work, uint64_t size, uint64_t last_size);
void long_work_end(const LongWork *work);
