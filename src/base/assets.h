/* The files under assets/ that the program needs, embedded at build time. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *name; /* the file's name without its folder or ".txt" */
    const char *text;
} Asset;

extern const char asset_title[];
extern const char asset_digits[];
extern const char asset_letters[];

/* In the order of their file names. */
extern const Asset asset_lessons[];
extern const size_t asset_lesson_count;
