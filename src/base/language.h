/* The player's language, through gettext. docs/contributing.md says how to write for it. */
#pragma once

#include <stdbool.h>

#ifdef NIMSUM_LOCALE_DIR
#include <libintl.h>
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
