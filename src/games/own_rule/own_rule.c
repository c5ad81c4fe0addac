/* Any heap game: the rule is an octal code or a name. */
#include "games/own_rule/own_rule.h"

#include <strings.h>

#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "state/rule_option.h"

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
