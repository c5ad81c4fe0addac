/* The rules on heaps that have names, such as grundy. */
#pragma once

#include "games/heap_game.h"

typedef struct {
    const char *name;
    const char *goal;  /* beside the game's title; this and the next are NULL if it has a code */
    const char *moves; /* in sentences */
    const char *code;
    const HeapRule *rule;
} NamedRule;

/* The first is the usual one. */
extern const NamedRule named_rules[];
extern const size_t named_rule_count;

extern const HeapRule divisors_rule;
