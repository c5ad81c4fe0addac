/* Any heap game: the rule is an octal code or a name. */
#include <string.h>
#include <strings.h>

#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "games/own_rule/named_rules.h"
#include "state/game.h"

enum { OCTAL_MOST_DIGITS = 32 };

/* The options of the game. */
typedef struct {
    const NamedRule *named;                /* or NULL */
    uint8_t digits[OCTAL_MOST_DIGITS + 1]; /* of its code, by the amount that is taken */
    bool splits; /* these follow from the digits, but are asked for with every move */
    bool is_take_set;
} OwnRule;

/* An octal code, 0.d1d2d3..., says in digit k what taking k stones may leave of a heap. */
enum { LEAVES_NOTHING = 1, LEAVES_ONE_HEAP = 2, LEAVES_TWO_HEAPS = 4 };

static size_t last_digit(const OwnRule *own) {
    size_t last = OCTAL_MOST_DIGITS;
    while (last > 1 && own->digits[last] == 0) {
        last--;
    }
    return last;
}

static bool octal_parse(OwnRule *own, const char *code, Error *error) {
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

static const char *octal_text(const OwnRule *own) {
    Text code = {0};
    for (size_t take = 0; take <= last_digit(own); take++) {
        text_addf(&code, take == 0 ? "%d." : "%d", own->digits[take]);
    }
    return phrase_take(&code);
}

/* Those that a move may take: "1 3 4". */
static const char *octal_amounts(const OwnRule *own) {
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

static const char *octal_say_moves(const OwnRule *own) {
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

static const HeapRule *octal_rule(const OwnRule *own) {
    static const HeapRule splitting = {least_take, may_leave, .is_octal = true};
    static const HeapRule taking = {least_take, may_leave, .is_octal = true, .never_splits = true};
    static const HeapRule set = {least_take, .is_octal = true, .is_take_set = true};
    return own->splits ? &splitting : own->is_take_set ? &set : &taking;
}

/* The game, whose option gives either kind of rule. */

enum { MOST_NAMES = 16, MISERE_ID = 1000 };

static const OwnRule *own_rule_of(const Rules *rules) {
    static const OwnRule usual = {.named = named_rules};
    return rules->options != NULL ? rules->options : &usual;
}

static bool has_code(const OwnRule *own) {
    return own->named == NULL || own->named->code != NULL;
}

static const HeapRule *chosen_rule(const Rules *rules) {
    const OwnRule *own = own_rule_of(rules);
    return has_code(own) ? octal_rule(own) : own->named->rule;
}

static bool find_name(OwnRule *own, const char *name, Error *error) {
    const char *names[MOST_NAMES] = {0};
    for (size_t i = 0; i < named_rule_count; i++) {
        names[i] = named_rules[i].name;
        own->named = strcasecmp(name, names[i]) == 0 ? &named_rules[i] : own->named;
    }
    if (own->named == NULL) {
        return error_set(error,
                         _("there is no rule %1$s; use %2$s, or an octal code such as 0.137"),
                         quoted(name), list_with_commas(names, named_rule_count));
    }
    return own->named->code == NULL || octal_parse(own, own->named->code, error);
}

static bool read_rule(const char *value, Rules *rules, Error *error) {
    OwnRule own = {0};
    value = squeezed(narrowed(value));
    if (!(is_digit(*value) || *value == '.' ? octal_parse : find_name)(&own, value, error)) {
        return false;
    }
    options_keep(rules, &own, sizeof own);
    return true;
}

static const char *write_rule(const Rules *rules) {
    const OwnRule *own = own_rule_of(rules);
    return own->named != NULL ? own->named->name : octal_text(own);
}

static const char *suggest_rule(size_t index) {
    return index < named_rule_count ? named_rules[index].name : NULL;
}

static const char *write_json(const Rules *rules) {
    return phrase("\"rule\": %s", rules != NULL ? json_string(write_rule(rules)) : "null");
}

static uint64_t hash(const Rules *rules) {
    return random_mix_text(rules->game->id + (rules->misere ? MISERE_ID : 0), write_rule(rules));
}

static const char *plainer(const Rules *rules) {
    const OwnRule *own = own_rule_of(rules);
    return has_code(own) && octal_rule(own)->is_take_set
               ? phrase("nim, take %s", octal_amounts(own))
               : NULL;
}

static const char *say_named_goal(const Rules *rules, const NamedRule *named) {
    if (rules->misere) {
        /* TRANSLATORS: The slot is a rule in brief, as "take a square". */
        return phrase(typeset(_("last move loses · %s")), _(named->goal));
    }
    /* TRANSLATORS: The slot is a rule in brief, as "take a square". */
    return phrase(typeset(_("last move wins · %s")), _(named->goal));
}

static RuleWords say_rules(const Rules *rules) {
    const OwnRule *own = own_rule_of(rules);
    const char *moves = has_code(own) ? octal_say_moves(own) : _(own->named->moves);
    const char *brief = PARAGRAPH(moves, heap_say_end(rules));
    return (RuleWords){
        .title = N_("Heap game"),
        .goal = has_code(own) ? phrase(typeset(_("last move wins · rule %s")), write_rule(rules))
                              : say_named_goal(rules, own->named),
        .brief = brief,
        .full = PARAGRAPH(_("Take turns, making one move each."), brief),
        .refusal = _("The rule does not allow that move."),
    };
}

static const Words words = {
    .help = "",
    .about = N_("any rule, by name or code"),
    .rules = say_rules,
    .as_object = N_("a heap game"),
    .rule_is_new = true,
};

static const RuleOption option = {
    .name = "rule",
    .value = NC_("argument", "RULE"),
    .help = N_("Nim: an octal code, or a name such as grundy"),
    .suggest = suggest_rule,
    .read = read_rule,
    .write = write_rule,
    .json = write_json,
    .field = {"rule", N_("Rule"), .about = {"grundy"}, suggest_rule},
};

const Game own_rule_game = {
    HEAP_GAME,
    .id = 6,
    .name = "rule",
    .words = &words,
    .heap_rule = &(const HeapRule){.chosen_by = chosen_rule},
    .options = {&misere_option, &option},
    .plainer = plainer,
    .command = "nim",
    .hash = hash,
};
