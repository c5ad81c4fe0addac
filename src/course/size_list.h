/* The task of listing the lost sizes of one heap. Its board is a heap of the largest size, and a
 * set of sizes is a number with a bit for each, from size 1 on. */
#pragma once

#include "base/error.h"
#include "state/position.h"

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
