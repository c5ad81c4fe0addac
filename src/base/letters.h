/* The case, accents and width of letters, which are the same whatever the user's locale. */
#pragma once

#include "base/text.h"

/* In small letters; with `capitals`, each word begins with a large one. */
const char *letters_recased(const char *text, bool capitals);

/* Of its capitals, or of its small letters. */
size_t letters_count_in_case(const char *text, bool capitals);

/* With a large first letter, and the rest as it is. */
const char *letters_capitalised(const char *text);

/* With each accent and its letter as one character, however they were typed. */
const char *letters_composed(const char *text);

/* Composed and in small letters, to file a title or a name under. */
const char *letters_key(const char *text);

/* The same with letters such as ς and σ, or ı and i, made one, to compare and never to show. */
const char *letters_folded(const char *text);

/* Whether two names differ only in case, as Νίκος and ΝΊΚΟΣ do, or in how an accent was typed. */
bool letters_match(const char *a, const char *b);

/* In small letters, and as they are often typed: "Lección" as "leccion". */
const char *letters_unaccented(const char *text);
/* Whether `typed` is the word, in any case, and with or without its accents. */
bool letters_spell(const char *typed, const char *word);

/* The ASCII character that a Chinese or Japanese keyboard types this in place of; else `code`. */
uint32_t letters_narrow(uint32_t code);
/* The same for a text: in place, up to its NUL at `end`, giving the new end; or as a phrase. */
char *letters_narrow_all(char *text, const char *end);
const char *narrowed(const char *text);

/* In a terminal's columns. */
size_t letters_width(const char *text);
/* With spaces after it, or before it, up to that many columns. */
const char *letters_flush_left(const char *text, int columns);
const char *letters_flush_right(const char *text, int columns);
