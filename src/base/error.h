/* Why something failed, as a phrase. A function that takes an `Error *` sets it when it returns
 * false. The pointer may be NULL where the cause is not wanted. */
#pragma once

#include "base/text.h"

typedef const char *Error;

/* These return false, so that a parser can `return error_set(error, ...)`. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);
#define error_set(...) WITH_NUMBERED_SLOTS(error_set(__VA_ARGS__))

/* Puts "PLACE: " before the message. */
bool error_locate(Error *error, const char *place);
bool error_at_line(Error *error, size_t line);

/* Refuses text with a control character, or that is not UTF-8. */
bool error_unless_printable(const char *string, Error *error);
/* Which of those it is, with the text quoted; or NULL. */
const char *error_why_unprintable(const char *string);
