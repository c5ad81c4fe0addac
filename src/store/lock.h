/* Keeps other running copies from changing a folder between a read and the write that follows. */
#pragma once

#include "store/files.h"

/* Starts as {0}, and serves one save after another. */
typedef struct {
    bool optional;  /* there is no later chance, so a busy folder is written to all the same */
    bool was_busy;  /* it is not waited for again, or every move would stall */
    int descriptor; /* between lock_take and lock_release */
} Lock;

/* Locks the folder that holds `path`, making it if need be. Fails if someone else holds it for a
 * second. Where it cannot be locked at all, going on without is all that can be done. */
bool lock_take(Lock *lock, const char *path, Error *error);

/* Only after lock_take has succeeded. */
void lock_release(Lock *lock);
