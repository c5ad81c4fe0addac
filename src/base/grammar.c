#include "base/grammar.h"

#include <ctype.h>
#include <string.h>

#include "base/language.h"
#include "base/text.h"
#include "base/utf8.h"

static const char *comma(void) {
    /* TRANSLATORS: Between the items of a list, as in "1, 2 and 3". */
    return C_("list", ", ");
}

const char *list_with_and(const char *const *items, size_t count) {
    /* TRANSLATORS: Before the last item of a list, as in "1, 2 and 3". */
    return joined(items, count, comma(), C_("list", " and "));
}

const char *list_with_or(const char *const *items, size_t count) {
    /* TRANSLATORS: Before the last item of a list, as in "1, 2 or 3". */
    return joined(items, count, comma(), C_("list", " or "));
}

const char *list_with_commas(const char *const *items, size_t count) {
    return joined(items, count, comma(), comma());
}

const char *both_numbers(uint64_t one, uint64_t other) {
    return list_with_and((const char *[]){digits(one), digits(other)}, 2);
}

const char *with_stop(const char *words) {
    /* TRANSLATORS: Ends a sentence. */
    return phrase(C_("sentence", "%s."), words);
}

const char *with_label(const char *label, const char *value) {
    /* TRANSLATORS: A label, and then what it introduces. */
    return phrase(C_("label", "%1$s: %2$s"), label, value);
}

const char *with_aside(const char *words, const char *aside) {
    /* TRANSLATORS: A few words, and then a remark on them. */
    return phrase(C_("aside", "%1$s (%2$s)"), words, aside);
}

static bool parts_scripts(const char *chinese, const char *latin) {
    return isalnum((unsigned char)*latin) && utf8_is_unspaced_letter(utf8_decode(chinese).code);
}

/* A translator cannot know whether a name will be in Latin letters. */
static void add_spaced(Text *out, const char *words) {
    const char *last = text_str(out) + utf8_previous(text_str(out), out->length);
    text_add(out, parts_scripts(last, words) || parts_scripts(words, last) ? " " : "");
    text_add(out, words);
}

const char *with_slot(const char *text, const char *slot, const char *value) {
    Text out = {0};
    for (const char *at; (at = strstr(text, slot)) != NULL; text = at + strlen(slot)) {
        add_spaced(&out, phrase_of(text, (size_t)(at - text)));
        add_spaced(&out, value);
    }
    add_spaced(&out, text);
    return phrase_take(&out);
}

static bool ascii_only;

void typeset_in_ascii(void) {
    ascii_only = true;
}

/* Not by iconv's //TRANSLIT, which under LANG=C gives '?'. */
const char *typeset_plainly(const char *own) {
    char *text = phrase_of(own, strlen(own));
    respell(text, "isère", "isere");
    respell(text, " · ", " - ");
    respell(text, "·", ".");
    respell(text, "●", "o");
    respell(text, "✗", "x");
    respell(text, "★", "*");
    return text;
}

const char *typeset(const char *own) {
    return ascii_only ? typeset_plainly(own) : own;
}
