/* Running the real binary in another language. These need the scratch HOME. */
#pragma once

/* Sets LANG to such a locale as "es_ES", which this machine need not have. "xx_XX" is the
 * language that tests/languages/pseudo makes up. */
void languages_use(const char *locale);

/* Fails on any word of the English catalogue that is no part of `allowed`. Escape sequences are
 * passed over. */
void languages_assert_no_english(const char *text, const char *allowed);
