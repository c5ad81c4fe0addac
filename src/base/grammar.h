/* Lists, punctuation and named slots, as the player's language has them. All give phrases. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* "a, b and c", "a, b or c" and "a, b, c". Empty items are left out. */
const char *list_with_and(const char *const *items, size_t count);
const char *list_with_or(const char *const *items, size_t count);
const char *list_with_commas(const char *const *items, size_t count);
/* "3 and 5". */
const char *both_numbers(uint64_t one, uint64_t other);

/* With a full stop. */
const char *with_stop(const char *words);
/* "Label: value", and "words (aside)". */
const char *with_label(const char *label, const char *value);
const char *with_aside(const char *words, const char *aside);

/* Puts `value` in place of each such slot as "{name}". A text in a table has these, since the
 * compiler could not check it as a format. */
const char *with_slot(const char *text, const char *slot, const char *value);

/* The program's own typography, "misère" and "·", where only ASCII will do. It is respelled before
 * any slot is filled, so that a player's name or a teacher's text stays as it was typed. */

/* From now on. */
void typeset_in_ascii(void);

/* For a text or a format of the program's own. The result may be a phrase. */
const char *typeset(const char *own) __attribute__((format_arg(1)));

/* In ASCII, whatever else is. */
const char *typeset_plainly(const char *own);
