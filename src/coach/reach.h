/* What the moves from one pile reach, which is all that decides its value. */
#pragma once

#include "ai/analysis.h"

typedef struct {
    Change change;
    uint64_t worths[2];
    uint64_t worth; /* of both together */
} Reached;

typedef struct {
    Reached *items;
    size_t count;
    size_t capacity;
} Reach;

/* The board is that one pile. Of moves that leave the same parts, the first stands for all. */
void reach_init(Reach *reach, const Analysis *analysis);
void reach_init_at(Reach *reach, const Rules *rules, uint64_t size);
void reach_finish(Reach *reach);

bool reach_has(const Reach *reach, uint64_t worth);

/* Each worth that is reached, rising, as that kind of list: "0, 1 or 3". */
const char *reach_say_worths(const Reach *reach, const char *(*list)(const char *const *, size_t));

/* "3", or after a split "1 and 2". */
const char *reach_say_sizes(const uint64_t *parts, size_t count);
/* "leaves 1 and 2", and "worth 1 and 2, together 3". */
const char *reach_say_parts(const Reached *reached);
const char *reach_say_worth(const Reached *reached);

/* A whole line for each. */
void reach_add_text(Text *out, const Analysis *analysis, bool with_worths);
