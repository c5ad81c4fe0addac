#include "base/language.h"

#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

/* English has no catalogue, so gettext would pass on to a later choice. It does stop at "C". */
static void end_choices_at_english(void) {
    const char *choices = getenv("LANGUAGE");
    for (const char *at = choices; at != NULL && *at != '\0'; at += strspn(at, ":")) {
        if (strcspn(at, "_-.@:") == 2 && strncmp(at, "en", 2) == 0) {
            char *shorter = NULL;
            if (asprintf(&shorter, "%.*sC", (int)(at - choices), choices) >= 0) {
                (void)setenv("LANGUAGE", shorter, 1);
                free(shorter);
            }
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
