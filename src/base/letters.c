#include "base/letters.h"

#include <string.h>
#include <unicase.h>
#include <uninorm.h>

#include "base/memory.h"
#include "base/utf8.h"

static void add_letter(Text *out, uint32_t code) {
    char bytes[UTF8_MAX_BYTES];
    text_add_bytes(out, bytes, utf8_encode(code, bytes));
}

/* Letter by letter, since players' folders are named so: as a word, "İpek" would gain a dot. */
const char *letters_recased(const char *text, bool capitals) {
    Text out = {0};
    for (const char *at = text; *at != '\0'; at += utf8_decode(at).size) {
        const ucs4_t small = uc_tolower(utf8_decode(at).code);
        /* Some capitals, such as that of a final sigma, would come back as another letter. */
        const bool is_capital =
            capitals && (at == text || at[-1] == ' ') && uc_tolower(uc_toupper(small)) == small;
        add_letter(&out, is_capital ? uc_toupper(small) : small);
    }
    return phrase_take(&out);
}

size_t letters_count_in_case(const char *text, bool capitals) {
    size_t count = 0;
    for (; *text != '\0'; text += utf8_decode(text).size) {
        const ucs4_t code = utf8_decode(text).code;
        count += (capitals ? uc_tolower(code) : uc_toupper(code)) != code ? 1 : 0;
    }
    return count;
}

const char *letters_capitalised(const char *text) {
    const size_t size = *text != '\0' ? utf8_decode(text).size : 0;
    return phrase("%s%s", letters_recased(phrase_of(text, size), true), text + size);
}

static const char *normalised(uninorm_t form, const char *text) {
    size_t size = 0;
    char *bytes =
        memory_checked(u8_normalize(form, (const uint8_t *)text, strlen(text) + 1, NULL, &size));
    return phrase_take(&(Text){bytes, size - 1, size});
}

const char *letters_composed(const char *text) {
    return normalised(UNINORM_NFC, text);
}

const char *letters_key(const char *text) {
    return letters_recased(letters_composed(text), false);
}

/* By way of the capital, since two small letters can share one. */
const char *letters_folded(const char *text) {
    Text out = {0};
    for (const char *at = letters_composed(text); *at != '\0'; at += utf8_decode(at).size) {
        add_letter(&out, uc_tolower(uc_toupper(utf8_decode(at).code)));
    }
    return phrase_take(&out);
}

bool letters_match(const char *a, const char *b) {
    const size_t mark = phrase_mark();
    const bool match = strcmp(letters_folded(a), letters_folded(b)) == 0;
    phrase_release(mark);
    return match;
}

const char *letters_unaccented(const char *text) {
    Text out = {0};
    for (const char *at = normalised(UNINORM_NFD, text); *at != '\0'; at += utf8_decode(at).size) {
        if (uc_combining_class(utf8_decode(at).code) == UC_CCC_NR) {
            add_letter(&out, uc_tolower(utf8_decode(at).code));
        }
    }
    return phrase_take(&out);
}

bool letters_spell(const char *typed, const char *word) {
    return letters_match(typed, word) || letters_match(typed, letters_unaccented(word));
}

uint32_t letters_narrow(uint32_t code) {
    /* Unicode counts these as signs of their own. */
    static const uint32_t signs[][2] = {{U'、', ','}, {U'､', ','},  {U'「', '['}, {U'【', '['},
                                        {U'」', ']'}, {U'】', ']'}, {U'〜', '~'}};
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        if (code == signs[i][0]) {
            return signs[i][1];
        }
    }
    ucs4_t parts[UC_DECOMPOSITION_MAX_LENGTH];
    int kind = 0;
    const bool is_wide = uc_decomposition(code, &kind, parts) == 1 && kind == UC_DECOMP_WIDE;
    return is_wide && parts[0] < 0x80 ? parts[0] : code;
}

char *letters_narrow_all(char *text, const char *end) {
    char *out = text;
    while (text < end) {
        const Rune rune = utf8_decode(text);
        const uint32_t narrow = rune.size > 1 ? letters_narrow(rune.code) : rune.code;
        *out++ = (char)(narrow != rune.code ? (char)narrow : *text);
        text += narrow != rune.code ? rune.size : 1;
    }
    *out = '\0';
    return out;
}

const char *narrowed(const char *text) {
    char *copy = phrase_of(text, strlen(text));
    letters_narrow_all(copy, copy + strlen(copy));
    return copy;
}

size_t letters_width(const char *text) {
    return (size_t)u8_strwidth((const uint8_t *)text, "UTF-8");
}

const char *letters_flush_left(const char *text, int columns) {
    return phrase("%s%*s", text, max_int(columns - (int)letters_width(text), 0), "");
}

const char *letters_flush_right(const char *text, int columns) {
    return phrase("%*s%s", max_int(columns - (int)letters_width(text), 0), "", text);
}
