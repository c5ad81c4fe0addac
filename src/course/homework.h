/* What makes two lesson files the same homework, and the names that progress keeps one under. */
#pragma once

#include "base/lookup.h"

typedef struct Lesson Lesson;

/* What each step's marks are known by, so that it can be reworded or moved: its task_text, and
 * after that how many steps so far have the same, if it is not the first. */
void homework_list_keys(const Lesson *lesson, StringSet *keys);

/* "questions 8 / FINGERPRINT / Two heaps". Only the title and the questions go into it. */
const char *homework_name(const Lesson *lesson, const StringSet *keys);

/* 1.2 knew a lesson file by its title alone, and 1.1 by all of its content. */
const char *homework_name_by_title(const Lesson *lesson);
const char *homework_name_by_content(const char *content);

typedef struct {
    const char *title;       /* "" if a release kept none; NULL for work that is no homework */
    const char *fingerprint; /* of the questions; "" if a release kept none */
    uint64_t questions;      /* 0 then too */
} HomeworkName;

HomeworkName homework_read_name(const char *name);
