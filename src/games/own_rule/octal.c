/* An octal code, 0.d1d2d3..., says in digit k what taking k stones may leave of a heap. */
#include "base/language.h"
#include "games/heap_game.h"
#include "games/own_rule/own_rule.h"

#include <string.h>

enum { LEAVES_NOTHING = 1, LEAVES_ONE_HEAP = 2, LEAVES_TWO_HEAPS = 4 };

static size_t last_digit(const OwnRule *own) {
    size_t last = OCTAL_MOST_DIGITS;
    while (last > 1 && own->digits[last] == 0) {
        last--;
    }
    return last;
}

bool octal_parse(OwnRule *own, const char *code, Error *error) {
    const char *point = code + (*code == '0' || *code == '4' ? 1 : 0);
    const size_t count = *point == '.' ? strspn(point + 1, "0123456789") : 0;
    if (*point != '.' || point[count + 1] != '\0') {
        return error_set(error,
                         _("%s is not an octal code; write 0. or 4. and then digits, as in 0.137"),
                         quoted(code));
    }
    if (count > OCTAL_MOST_DIGITS) {
        return error_set(error,
                         _("%1$s is too long; a code has %2$d digits at most after its point"),
                         quoted(code), OCTAL_MOST_DIGITS);
    }
    if (strpbrk(code, "89") != NULL) {
        return error_set(error,
                         _("%1$s has the digit %2$c, but those of an octal code go from 0 to 7"),
                         quoted(code), *strpbrk(code, "89"));
    }
    own->splits = strpbrk(code, "4567") != NULL;
    own->is_take_set = strpbrk(code, "124567") == NULL;
    own->digits[0] = *code == '4' ? LEAVES_TWO_HEAPS : 0;
    for (size_t take = 1; take <= count; take++) {
        own->digits[take] = (uint8_t)(point[take] - '0');
    }
    return own->digits[0] != 0 || own->digits[last_digit(own)] != 0 ||
           error_set(error, _("%s allows no move; use a digit above 0"), quoted(code));
}

const char *octal_text(const OwnRule *own) {
    Text code = {0};
    for (size_t take = 0; take <= last_digit(own); take++) {
        text_addf(&code, take == 0 ? "%d." : "%d", own->digits[take]);
    }
    return phrase_take(&code);
}

const char *octal_amounts(const OwnRule *own) {
    const char *amounts[OCTAL_MOST_DIGITS + 1];
    for (size_t take = 0; take <= OCTAL_MOST_DIGITS; take++) {
        amounts[take] = own->digits[take] != 0 ? digits(take) : "";
    }
    return paragraph_of(amounts, COUNT_OF(amounts));
}

/* The amounts whose digits have these of the bits in `mask`: "1 stone", "2 or 3 stones", or NULL.
 */
static const char *say_stones(const OwnRule *own, unsigned mask, unsigned bits) {
    uint32_t amounts[OCTAL_MOST_DIGITS];
    size_t count = 0;
    for (uint32_t take = 1; take <= OCTAL_MOST_DIGITS; take++) {
        if ((own->digits[take] & mask) == bits) {
            amounts[count++] = take;
        }
    }
    return count == 0 ? NULL
                      : phrase(ngettext("%s stone", "%s stones", amounts[count - 1]),
                               amounts_say(amounts, count));
}

const char *octal_say_moves(const OwnRule *own) {
    const unsigned unsplit = LEAVES_NOTHING | LEAVES_ONE_HEAP;
    const char *any = say_stones(own, unsplit, unsplit);
    const char *part = say_stones(own, unsplit, LEAVES_ONE_HEAP);
    const char *whole = say_stones(own, unsplit, LEAVES_NOTHING);
    const char *split = say_stones(own, LEAVES_TWO_HEAPS, LEAVES_TWO_HEAPS);
    const char *text = any != NULL ? phrase(_("You may take %s from one heap."), any) : "";
    if (part != NULL) {
        text = PARAGRAPH(
            text,
            phrase(*text == '\0'
                       ? _("You may take %s from one heap, but you must leave at least one.")
                       : _("Or you may take %s, but you must leave at least one in that heap."),
                   part));
    }
    if (split != NULL) {
        text = PARAGRAPH(
            text,
            phrase(*text == '\0'
                       ? _("You may take %s from one heap, but you must then split the rest into "
                           "two heaps.")
                       : _("Or you may take %s from a heap and split the rest into two heaps."),
                   split));
    }
    if (own->digits[0] != 0) {
        text = PARAGRAPH(
            text, *text == '\0' ? _("You may split one heap into two heaps, taking nothing.")
                                : _("Or you may split one heap into two heaps, taking nothing."));
    }
    if (whole != NULL) {
        text =
            PARAGRAPH(text, phrase(*text == '\0' ? _("You may take a whole heap of exactly %s.")
                                                 : _("Or you may take a whole heap of exactly %s."),
                                   whole));
    }
    return text;
}

static uint64_t least_take(const Rules *rules, uint64_t heap, uint64_t from) {
    const OwnRule *own = rules->options;
    (void)heap;
    while (from <= OCTAL_MOST_DIGITS && own->digits[from] == 0) {
        from++;
    }
    return from <= OCTAL_MOST_DIGITS ? from : NO_TAKE;
}

static bool may_leave(const Rules *rules, uint64_t take, uint64_t smaller, uint64_t larger) {
    const OwnRule *own = rules->options;
    return has_bit(own->digits[take], (smaller > 0) + (larger > 0));
}

const HeapRule *octal_rule(const OwnRule *own) {
    static const HeapRule splitting = {least_take, may_leave, .is_octal = true};
    static const HeapRule taking = {least_take, may_leave, .is_octal = true, .never_splits = true};
    static const HeapRule set = {least_take, .is_octal = true, .is_take_set = true};
    return own->splits ? &splitting : own->is_take_set ? &set : &taking;
}
