#include "base/letters.h"

#include <locale.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

#include "base/utf8.h"

/* Returns the locale to go back to. If there is no such locale, uselocale changes nothing. */
static locale_t use_unicode(void) {
    static locale_t unicode;
    unicode = unicode != (locale_t)0 ? unicode : newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    return uselocale(unicode);
}

static wint_t code_at(const char *text) {
    return (wint_t)utf8_decode(text).code;
}

const char *letters_recased(const char *text, bool capitals) {
    const locale_t before = use_unicode();
    Text out = {0};
    for (const char *at = text; *at != '\0'; at += utf8_decode(at).size) {
        const wint_t small = towlower(code_at(at));
        /* Some capitals, such as that of a final sigma, would come back as another letter. */
        const bool is_capital =
            capitals && (at == text || at[-1] == ' ') && towlower(towupper(small)) == small;
        char bytes[UTF8_MAX_BYTES];
        text_add_bytes(&out, bytes,
                       utf8_encode((uint32_t)(is_capital ? towupper(small) : small), bytes));
    }
    (void)uselocale(before);
    return phrase_take(&out);
}

/* By way of the capital, since two small letters can share one. */
static wint_t folded(const char *text) {
    return towlower(towupper(code_at(text)));
}

bool letters_match(const char *a, const char *b) {
    const locale_t before = use_unicode();
    while (*a != '\0' && *b != '\0' && folded(a) == folded(b)) {
        a += utf8_decode(a).size;
        b += utf8_decode(b).size;
    }
    (void)uselocale(before);
    return *a == '\0' && *b == '\0';
}

size_t letters_width(const char *text) {
    const locale_t before = use_unicode();
    size_t columns = 0;
    for (; *text != '\0'; text += utf8_decode(text).size) {
        const int width = wcwidth((wchar_t)code_at(text));
        columns += width < 0 ? 1 : (size_t)width;
    }
    (void)uselocale(before);
    return columns;
}

const char *letters_capitalised(const char *text) {
    const size_t size = *text != '\0' ? utf8_decode(text).size : 0;
    return phrase("%s%s", letters_recased(phrase_of(text, size), true), text + size);
}

const char *letters_flush_left(const char *text, int columns) {
    return phrase("%s%*s", text, max_int(columns - (int)letters_width(text), 0), "");
}

const char *letters_flush_right(const char *text, int columns) {
    return phrase("%*s%s", max_int(columns - (int)letters_width(text), 0), "", text);
}

const char *letters_unaccented(const char *text) {
    static const char *const plain[][2] = {{"á", "a"}, {"é", "e"}, {"è", "e"}, {"í", "i"},
                                           {"ó", "o"}, {"ú", "u"}, {"ü", "u"}, {"ñ", "n"}};
    const char *small = letters_recased(text, false);
    char *bare = phrase_of(small, strlen(small));
    for (size_t i = 0; i < COUNT_OF(plain); i++) {
        respell(bare, plain[i][0], plain[i][1]);
    }
    return bare;
}

bool letters_spell(const char *typed, const char *word) {
    return letters_match(typed, word) || letters_match(typed, letters_unaccented(word));
}
