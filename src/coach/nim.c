/* Nim's names, rules and endings, and the reasons behind its verdicts. */
#include "ai/verdict.h"
#include "coach/table.h"
#include "coach/wording.h"

static const char *name(const Rules *rules) {
    return rules->misere ? "Misère Nim" : "Nim";
}

static const char *goal(const Rules *rules) {
    const char *last = rules->misere ? "last stone loses" : "last stone wins";
    if (rules->max_take == 0) {
        return phrase("%s", last);
    }
    return rules->max_take == 1 ? phrase("%s · take 1", last)
                                : phrase("%s · take 1 to %s", last, digits(rules->max_take));
}

static void add_rules(Text *out, const Rules *rules) {
    text_add(out, "Take turns. On yours, choose one heap and take ");
    if (rules->max_take == 0) {
        text_add(out, "as many of its stones as you like, at least one.");
    } else {
        text_addf(out, "%s%s from it.", rules->max_take == 1 ? "" : "1 to ",
                  counted(rules->max_take, "stone"));
    }
    text_addf(out, " Whoever takes the last stone %s.", rules->misere ? "loses" : "wins");
}

static const char *object(Move move) {
    return phrase("%s from heap %zu", digits(move.amount), move.index + 1);
}

static void add_ending(Text *out, const Match *match) {
    text_addf(out, "%s took the last stone%s.",
              say_name(&match->seating, seat_other(match_turn(match))),
              match->seating.rules.misere ? ", and in misère that loses" : "");
}

static uint64_t count_singles(const Position *position) {
    uint64_t singles = 0;
    for (size_t i = 0; i < position->count; i++) {
        singles += position_worth(position, i) == 1 ? 1 : 0;
    }
    return singles;
}

static void add_columns(Text *out, uint64_t sum, const char *what) {
    text_addf(out, "The table splits %s into groups of 1, 2, 4 and so on, which is binary. ", what);
    if (sum == 0) {
        text_add(out, "Every column holds an even number of 1s, so the nim-sum is 0.");
        return;
    }
    const bool several = (sum & (sum - 1)) != 0;
    text_add(out, "The ");
    say_columns(out, sum);
    text_add(out, several ? " columns hold" : " column holds");
    text_addf(out, " an odd number of 1s, so the nim-sum is %s, not 0.", digits(sum));
}

static void add_singles(Text *out, const Position *position, const char *noun) {
    const uint64_t singles = count_singles(position);
    text_addf(out,
              "No %s is above 1. This is the misère endgame, where the rule flips: it is won when "
              "the number of %s is even, and lost when odd. Here it is %s.",
              noun, table_singles(position), digits(singles));
}

void nim_add_reason(Text *out, const Position *position) {
    const Rules *rules = &position->rules;
    const Reason reason = verdict_of(position).reason;
    const bool limited = table_has_remainders(position);
    const char *noun = limited ? "remainder" : "heap";
    if (limited) {
        text_addf(out, "With at most %s a move, only remainders after dividing by %s count. ",
                  digits(rules->max_take), digits(rules->max_take + 1));
    }
    if (reason == REASON_NO_STONES) {
        text_addf(out, "There are no stones, so the other player took the last one, which %s.",
                  rules->misere ? "in misère loses" : "wins");
    } else if (reason == REASON_LAST_BIG) {
        text_addf(out,
                  "Only one %s is above 1, which is when misère differs from ordinary Nim: cutting "
                  "it down can leave an odd number of %s, and that wins.",
                  noun, table_singles(position));
    } else if (reason == REASON_EVEN_SINGLES || reason == REASON_ODD_SINGLES) {
        add_singles(out, position, noun);
    } else {
        if (rules->misere) {
            text_addf(out, "With two or more %ss above 1, misère follows the usual rule. ", noun);
        }
        add_columns(out, position->tally.sum, limited || rules->misere ? "them" : "the heaps");
    }
}

static void add_unpartnered(Text *out, uint64_t sum) {
    const size_t count = (size_t)__builtin_popcountll(sum);
    size_t listed = 0;
    text_add(out, "left ");
    for (int bit = highest_bit(sum); bit >= 0; bit--) {
        if (has_bit(sum, bit)) {
            text_addf(out, "%s%s %s", list_separator(listed++, count, " and "),
                      bit == 3 ? "an" : "a", digits(bit_value(bit)));
        }
    }
    text_add(out, count == 1 ? " without a partner" : " without partners");
}

static void add_odd_columns(Text *out, uint64_t sum) {
    text_add(out, "left the ");
    say_columns(out, sum);
    text_addf(out, " column%s odd (nim-sum %s)", (sum & (sum - 1)) != 0 ? "s" : "", digits(sum));
}

static void add_effect(Text *out, const Position *after, Vocabulary vocabulary) {
    const Reason reason = verdict_of(after).reason;
    const char *noun = table_has_remainders(after) ? "remainder" : "heap";
    if (reason == REASON_NO_STONES) {
        text_add(out, "left no stones");
    } else if (vocabulary == VOCABULARY_PLAIN) {
        text_add(out, "left ");
        say_heaps(out, after);
    } else if (reason == REASON_UNBALANCED) {
        (vocabulary == VOCABULARY_GROUPS ? add_unpartnered : add_odd_columns)(out,
                                                                              after->tally.sum);
    } else if (reason == REASON_BALANCED) {
        text_add(out, vocabulary == VOCABULARY_GROUPS ? "left every group with a partner"
                                                      : "left every column even (nim-sum 0)");
    } else if (reason == REASON_LAST_BIG) {
        text_addf(out, "left just one %s above 1, which can be cut to leave an odd number of %s",
                  noun, table_singles(after));
    } else {
        text_addf(out, "left an %s number of %s, and no %s above 1",
                  reason == REASON_ODD_SINGLES ? "odd" : "even", table_singles(after), noun);
    }
}

const Wording nim_wording = {
    .board_label = "Heaps",
    .place_label = "Heap",
    .sum_name = "nim-sum",
    .verbs = {"take", "took", "taking"},
    .name = name,
    .goal = goal,
    .add_rules = add_rules,
    .object = object,
    .add_ending = add_ending,
    .add_reason = nim_add_reason,
    .add_effect = add_effect,
    .hint = nim_hint,
};
