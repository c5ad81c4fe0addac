#include "base/language.h"

#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#ifdef NIMSUM_LOCALE_DIR

enum { LONGEST_KEY = 256 };

static const char domain[] = "nimsum";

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

/* A build that is not installed has its catalogues beside it. Any failure here leaves English. */
void language_begin(const char *program) {
    char beside[PATH_MAX];
    const char *slash = strrchr(program, '/');
    const bool is_beside = slash != NULL &&
                           snprintf(beside, sizeof beside, "%.*s/assets/po", (int)(slash - program),
                                    program) < PATH_MAX &&
                           access(beside, F_OK) == 0;
    (void)setlocale(LC_MESSAGES, "");
    (void)bindtextdomain(domain, is_beside ? beside : NIMSUM_LOCALE_DIR);
    (void)textdomain(domain);
}

/* The locale goes too, since the C library words its own errors by that. */
void language_end(void) {
    (void)setlocale(LC_MESSAGES, "C");
    (void)textdomain("messages");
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

void language_end(void) {
}

#endif

const char *language_tag(void) {
    /* TRANSLATORS: Your language's own tag, as HTML's "lang" takes it, such as es or zh-Hans. */
    return C_("language tag", "en");
}

bool language_is_english(void) {
    return strcmp(language_tag(), "en") == 0;
}
