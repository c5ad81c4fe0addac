#include "base/typeset.h"

#include <string.h>

#include "base/phrase.h"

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
