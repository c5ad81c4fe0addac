/* Allocation that cannot fail: out of memory ends the program with status 1. */
#pragma once

#include <stddef.h>

/* For what a library has allocated: returns the block, unless that is NULL. */
void *memory_checked(void *block);

/* Zeroed room for `count` items. */
void *memory_new(size_t count, size_t size);
void *memory_resize(void *block, size_t count, size_t size);

/* Grows an array, if it must, to hold `needed` items. */
void *memory_reserve(void *block, size_t *capacity, size_t needed, size_t size);

/* Ends the program with status 1, for want of something that nothing can go on without. */
_Noreturn void memory_give_up(const char *message);

/* `cleanup` runs before the message, so that the terminal can be restored first. */
void memory_on_failure(void (*cleanup)(void));
