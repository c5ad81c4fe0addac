#include "support/languages.h"

#include <ctype.h>

#include "base/letters.h"

#include "support/check.h"
#include "support/home.h"
#include "support/shell.h"

static void make_up_language(void) {
    assert_int_equal(
        shell("[ -d pseudo ] || \"$NIMSUM_SOURCE\"/tests/languages/pseudo pseudo").status, 0);
}

void languages_use(const char *locale) {
    const char *home = getenv("HOME");
    assert_int_equal(
        shell(phrase("mkdir -p locales && ln -sfn /usr/lib/locale/C.utf8 locales/%s.UTF-8", locale))
            .status,
        0);
    if (strcmp(locale, "xx_XX") == 0) {
        make_up_language();
        assert_int_equal(setenv("NIMSUM", phrase("%s/pseudo/nimsum", home), 1), 0);
    }
    assert_int_equal(setenv("LOCPATH", phrase("%s/locales", home), 1), 0);
    assert_int_equal(setenv("LANG", phrase("%s.UTF-8", locale), 1), 0);
}

static size_t count_letters(const char *text) {
    size_t size = 0;
    while (isalpha((unsigned char)text[size])) {
        size++;
    }
    return size;
}

static const char *after_escape(const char *escape) {
    const char *end = escape + 1 + strspn(escape + 1, "[(?0123456789;");
    return *end != '\0' ? end + 1 : end;
}

/* As in --names 'Radha,Bob', which is a command and so the same in every language. */
static bool is_in_a_pair_of_names(const char *text, const char *word, size_t size) {
    return word > text &&
           ((word[-1] == '\'' && word[size] == ',') || (word[-1] == ',' && word[size] == '\''));
}

void languages_assert_no_english(const char *text, const char *allowed) {
    text = phrase("%s", text);
    make_up_language();
    const char *english = home_read("pseudo/words");
    for (const char *at = text; *at != '\0';) {
        const size_t size = count_letters(at);
        const char *word =
            size > 0 ? phrase(" %s ", letters_recased(phrase_of(at, size), false)) : NULL;
        if (word != NULL && strstr(english, word) != NULL &&
            !is_in_a_pair_of_names(text, at, size) &&
            strstr(allowed, phrase_of(at, size)) == NULL) {
            FAIL("this is English:%sin: %.200s", word, at - min_size((size_t)(at - text), 100));
        }
        at = *at == '\033' ? after_escape(at) : at + max_u64(size, 1);
    }
}
