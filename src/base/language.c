#include "base/language.h"

#include <ctype.h>
#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "base/utf8.h"

#ifdef NIMSUM_LOCALE_DIR

enum { LONGEST_KEY = 256 };

static const char domain[] = "nimsum";
static bool has_begun;
static bool is_translating;

/* The catalogue keeps its own header under "". */
const char *language_translate(const char *text) {
    return text != NULL && *text != '\0' ? gettext(text) : text;
}

/* A catalogue joins the two with this control character. */
const char *language_translate_as(const char *context, const char *text) {
    char key[LONGEST_KEY];
    if (text == NULL || snprintf(key, sizeof key, "%s\004%s", context, text) >= LONGEST_KEY) {
        return text;
    }
    const char *found = gettext(key);
    return found != key ? found : text;
}

/* English has no catalogue, so gettext would pass over it to a later choice. It does stop at "C".
 */
static void end_choices_at_english(void) {
    const char *choices = getenv("LANGUAGE");
    for (const char *at = choices; at != NULL && *at != '\0'; at += strspn(at, ":")) {
        if (strcspn(at, "_-.@:") == 2 && strncmp(at, "en", 2) == 0) {
            (void)setenv("LANGUAGE", phrase("%.*sC", (int)(at - choices), choices), 1);
            return;
        }
        at += strcspn(at, ":");
    }
}

/* A build that is not installed has its catalogues beside it. Any failure here leaves English. */
void language_begin(const char *program) {
    char beside[PATH_MAX];
    const char *slash = strrchr(program, '/');
    const bool is_beside = slash != NULL &&
                           snprintf(beside, sizeof beside, "%.*s/assets/po", (int)(slash - program),
                                    program) < PATH_MAX &&
                           access(beside, F_OK) == 0;
    (void)bindtextdomain(domain, is_beside ? beside : NIMSUM_LOCALE_DIR);
    end_choices_at_english();
    has_begun = true;
}

/* The locale changes too, since the C library words its own errors by that. */
bool language_translate_now(bool translates) {
    const bool before = is_translating;
    is_translating = translates && has_begun;
    if (is_translating != before) {
        (void)setlocale(LC_MESSAGES, is_translating ? "" : "C");
        (void)textdomain(is_translating ? domain : "messages");
    }
    return before;
}

#else

const char *language_translate(const char *text) {
    return text;
}

const char *language_translate_as(const char *context, const char *text) {
    (void)context;
    return text;
}

void language_begin(const char *program) {
    (void)program;
}

bool language_translate_now(bool translates) {
    (void)translates;
    return false;
}

#endif

const char *language_tag(void) {
    /* TRANSLATORS: Your language's own tag, as HTML's "lang" takes it, such as es or zh-Hans. */
    return C_("language tag", "en");
}

bool language_is_english(void) {
    return strcmp(language_tag(), "en") == 0;
}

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
