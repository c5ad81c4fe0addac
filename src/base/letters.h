/* The case and width of letters, which are the same whatever the user's locale. */
#pragma once

#include "base/phrase.h"

/* In small letters; with `capitals`, each word begins with a large one. */
const char *letters_recased(const char *text, bool capitals);

/* With a large first letter, and the rest as it is. */
const char *letters_capitalised(const char *text);

/* Whether two names differ in case at most, as Νίκος and ΝΊΚΟΣ do. */
bool letters_match(const char *a, const char *b);

/* In small letters, and as they are often typed: "Lección" as "leccion". */
const char *letters_unaccented(const char *text);
/* Whether `typed` is the word, in any case, and with or without its accents. */
bool letters_spell(const char *typed, const char *word);

/* In a terminal's columns. */
size_t letters_width(const char *text);
/* With spaces after it, or before it, up to that many columns. */
const char *letters_flush_left(const char *text, int columns);
const char *letters_flush_right(const char *text, int columns);
