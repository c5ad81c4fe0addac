/* A lesson file's lines as entries: which begin with a key, and which continue a text. */
#pragma once

#include "base/error.h"

typedef enum {
    LESSON_TITLE,
    LESSON_ABOUT,
    LESSON_RULES,
    LESSON_WORDS,
    LESSON_STEP,
    LESSON_BOARD,
    LESSON_SHOW,
    LESSON_HEAPS,
    LESSON_LARGEST,
    LESSON_UPTO,
    LESSON_TIMES,
    LESSON_GAMES,
    LESSON_SAY,
    LESSON_TIP,
    LESSON_MISS,
    LESSON_THEN,
    LESSON_ANSWER,
    LESSON_KEY_COUNT,
} LessonKey;

extern const char *const lesson_keys[LESSON_KEY_COUNT];

typedef struct {
    LessonKey key;
    size_t line;
    Text value; /* with the lines that continue it */
} LessonEntry;

typedef struct {
    LessonEntry *entries;
    size_t count;
    size_t capacity;
} LessonText;

/* It must be finished whether or not this succeeds. An error begins "line N: ". */
bool lesson_text_read(LessonText *text, Bytes file, Error *error);
void lesson_text_finish(LessonText *text);
