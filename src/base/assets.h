/* The files under assets/ that the program needs, embedded at build time. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *name; /* the file's name without its folder or ".txt" */
    const char *text;
} Asset;

extern const char asset_title[];
extern const char asset_digits[];
extern const char asset_moods[];

/* In the order of their file names. */
extern const Asset asset_lessons[];
extern const size_t asset_lesson_count;
extern const Asset asset_rivals[];
extern const size_t asset_rival_count;

/* Its name without the number in front: what a player types, and what files store. */
const char *asset_id(const Asset *asset);

/* By its number, from 1, or by its id in any case. `count` if there is none. */
size_t asset_find(const Asset *assets, size_t count, const char *name);

/* The ids, for an error: "a, b or c". */
const char *asset_list(const Asset *assets, size_t count);
