/* A day's notebook in use, by itself or beside the game. Each change goes into progress at once. */
#pragma once

#include "course/notebook.h"
#include "flow/app.h"

void day_book_open(Notebook *notebook, App *app, const Daily *daily);

/* Or refuses it on the activity's scene. */
bool day_book_write(Notebook *notebook, Activity *activity, const char *text);

/* Helps with the next cell up to this size, and returns false if none needs it. */
bool day_book_hint(Notebook *notebook, Activity *activity, uint64_t largest);

/* Once the day is solved, its result stands. */
void day_book_count_hint(Notebook *notebook, App *app);
void day_book_count_try(Notebook *notebook, App *app, size_t right_moves, bool won);

/* How a right notebook wins the game. */
const char *day_book_say_use(bool with_worths);

/* Has a solved day's result printed when the screen closes, where it can be copied. */
void day_book_leave_result(const Notebook *notebook, App *app);
