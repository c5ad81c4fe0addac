/* The player's language, through gettext. docs/contributing.md says how to write for it. */
#pragma once

#include <libintl.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef NIMSUM_LOCALE_DIR
#else
#define ngettext(one, many, count) ((count) == 1 ? (one) : (many))
#endif

/* The second is for a short text that means different things in different places. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#define _(text) language_translate(text)
#define C_(context, text) language_translate_as(context, text)

/* These only mark a constant for the catalogue. Whoever shows it calls one of the above. */
#define N_(text) text
#define NC_(context, text) text

/* Each gives back a text that has no translation, and "" and NULL too. */
const char *language_translate(const char *text) __attribute__((format_arg(1)));
const char *language_translate_as(const char *context, const char *text)
    __attribute__((format_arg(2)));

/* Takes the language from the environment. `program` is the path by which it was started. */
void language_begin(const char *program);
/* Changes between that language and English, and returns whether the first was in use. */
bool language_translate_now(bool translates);

/* As HTML names it: "en", "zh-Hans". */
const char *language_tag(void);
bool language_is_english(void);

/* Lists, punctuation and named slots, as the player's language has them. All give phrases. */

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
