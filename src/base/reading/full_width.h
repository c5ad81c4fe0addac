/* What a Chinese or Japanese keyboard types in place of ASCII. */
#pragma once

#include <stdbool.h>

/* False if no character that begins before `end` needs narrowing. */
bool width_may_narrow(const char *at, const char *end);

/* Rewrites full-width digits, letters and punctuation as ASCII, in place, and returns the new end.
 * A NUL must stand at `end`. */
char *width_narrow(char *at, const char *end);

/* The same, as a phrase. */
const char *narrowed(const char *string);
