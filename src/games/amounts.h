/* Rising lists of amounts, in which a run of neighbours may be given by its ends. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { AMOUNTS_MOST = 100 };

/* "1, 2 or 5 to 9". */
const char *amounts_say(const uint32_t *amounts, size_t count);

/* "1-2 5-9". */
const char *amounts_write(const uint32_t *amounts, size_t count);
/* "5 to 9", and "5-9". */
const char *amounts_say_run(uint64_t least, uint64_t most);
const char *amounts_write_run(uint64_t least, uint64_t most);
