/* The problems of a worksheet, from the skills or from a lesson. */
#pragma once

#include "course/lesson.h"
#include "course/skill.h"

typedef struct {
    Task task;
    TableMode table;
    Vocabulary vocabulary;
    uint64_t times; /* moves to try in a lost position; 0 if the board was dealt */
    size_t step;    /* from 1, as the screen and the report count */
    char part;      /* a letter, if its step deals several boards; else 0 */
    Text say;       /* these two are the author's, and may be empty */
    Text then;
} Problem;

/* Starts as {0}, but for its seed. */
typedef struct {
    uint64_t seed;
    Text title;
    bool is_lesson;
    bool was_for_the_screen; /* so its words speak of the computer */
    Problem *problems;
    size_t count;
    size_t capacity;
} Sheet;

/* SKILL_COUNT stands for a mixture. */
void sheet_of_skill(Sheet *sheet, Skill skill);
void sheet_of_lesson(Sheet *sheet, const Lesson *lesson);
void sheet_finish(Sheet *sheet);
