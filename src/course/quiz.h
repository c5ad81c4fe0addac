/* The tasks that are answered by typing numbers: how each is asked, judged and explained. */
#pragma once

#include "ai/analysis.h"
#include "course/task.h"

/* Groups are typed one after another, as 841 for 8 + 4 + 1, which is clear up to this heap. */
enum { QUIZ_LARGEST_HEAP = 127 };

/* A question with one number for its answer: a part of finding a move. */
typedef struct {
    bool wants_groups;
    const char *tip;
    const char *(*question)(const Analysis *analysis);
    /* Where the answer went astray, without giving the right one; NULL if it is right. */
    const char *(*slip)(const Analysis *analysis, uint64_t answer);
    const char *(*working)(const Analysis *analysis);
} Quiz;

extern const Quiz value_quiz;

/* NULL for a task that is answered in another way. */
const Quiz *quiz_of(TaskKind kind);

/* "8 + 4, 1" as "841". */
const char *quiz_run_together(const char *groups);

/* "841" as "8 + 4 + 1". */
const char *quiz_spell_groups(const char *typed);

/* The task of listing the lost sizes of one heap. Its board is a heap of the largest size, and a
 * set of sizes is a number with a bit for each, from size 1 on. */

enum { SIZE_LIST_MOST = 60 };

const char *size_list_tip(const Rules *rules);

uint64_t size_list_lost(const Position *board);

/* Numbers in any order, or "none". Size 0 is never asked about, and is passed over. */
bool size_list_read(const Position *board, const char *text, uint64_t *sizes, Error *error);

/* "The lost sizes are 4, 8 and 12." */
const char *size_list_say_lost(const Position *board);

/* The least size that an answer has wrong, or 0. */
uint64_t size_list_first_slip(const Position *board, uint64_t sizes);

/* Why that size is won or lost. */
const char *size_list_say_why(const Position *board, uint64_t size);

/* What its moves leave, which gives nothing away; "" if they are too many to read. */
const char *size_list_say_moves(const Position *board, uint64_t size);
