/* Nim's names, rules and endings, and the reasons behind its verdicts. */
#include "ai/verdict.h"
#include "coach/table.h"
#include "coach/wording.h"

static const char *name(const Rules *rules) {
    return rules->misere ? "Misère Nim" : "Nim";
}

static Phrase goal(const Rules *rules) {
    const char *last = rules->misere ? "last stone loses" : "last stone wins";
    if (rules->max_take == 0) {
        return phrase("%s", last);
    }
    return rules->max_take == 1 ? phrase("%s · take 1", last)
                                : phrase("%s · take 1 to %s", last, digits(rules->max_take).s);
}

static void add_rules(Text *out, const Rules *rules) {
    text_add(out, "Take turns. On yours, choose one heap and take ");
    if (rules->max_take == 0) {
        text_add(out, "as many of its stones as you like, at least one.");
    } else {
        text_addf(out, "%s%s from it.", rules->max_take == 1 ? "" : "1 to ",
                  counted(rules->max_take, "stone").s);
    }
    text_addf(out, " Whoever takes the last stone %s.", rules->misere ? "loses" : "wins");
}

static Phrase object(Move move) {
    return phrase("%s from heap %zu", digits(move.amount).s, move.index + 1);
}

static void add_ending(Text *out, const Match *match) {
    text_addf(out, "%s took the last stone%s.",
              say_name(&match->terms, seat_other(match_turn(match))).s,
              match->terms.rules.misere ? ", and in misère that loses" : "");
}

static uint64_t count_singles(const Position *position) {
    uint64_t singles = 0;
    for (size_t i = 0; i < position->count; i++) {
        singles += position_worth(position, i) == 1 ? 1 : 0;
    }
    return singles;
}

static void add_odd_columns(Text *out, uint64_t sum) {
    const bool several = (sum & (sum - 1)) != 0;
    text_add(out, "In binary, the ");
    say_columns(out, sum);
    text_addf(out, " %s an odd number of 1s, so the nim-sum is %s.",
              several ? "columns hold" : "column holds", digits(sum).s);
}

static void add_singles(Text *out, const Position *position, const char *noun) {
    const uint64_t singles = count_singles(position);
    text_addf(out,
              "No %s is above 1, so this is the misère endgame, where the rule flips: the player "
              "to move wins when the number of 1s is even. Here there %s %s, which is %s.",
              noun, singles == 1 ? "is" : "are", digits(singles).s,
              singles % 2 == 0 ? "even" : "odd");
}

void nim_add_reason(Text *out, const Position *position) {
    const Rules *rules = &position->rules;
    const Reason reason = verdict_of(position).reason;
    const char *noun = table_has_remainders(position) ? "remainder" : "heap";
    if (table_has_remainders(position)) {
        text_addf(out,
                  "With at most %s a move, only each heap's remainder after dividing by %s "
                  "counts. ",
                  digits(rules->max_take).s, digits(rules->max_take + 1).s);
    }
    if (reason == REASON_NO_STONES) {
        text_addf(out, "There are no stones, so the other player took the last one, which %s.",
                  rules->misere ? "in misère loses" : "wins");
    } else if (reason == REASON_LAST_BIG) {
        text_addf(out,
                  "Only one %s is above 1, and there misère parts from ordinary Nim: the "
                  "player to move can cut it down so that an odd number of 1s is left.",
                  noun);
    } else if (reason == REASON_EVEN_SINGLES || reason == REASON_ODD_SINGLES) {
        add_singles(out, position, noun);
    } else {
        if (rules->misere) {
            text_addf(out, "With two or more %ss above 1, misère follows the usual rule. ", noun);
        }
        if (reason == REASON_UNBALANCED) {
            add_odd_columns(out, position->tally.sum);
        } else {
            text_add(out,
                     "In binary, every column holds an even number of 1s, so the nim-sum is 0.");
        }
    }
}

static void add_unbalanced(Text *out, uint64_t sum, Vocabulary vocabulary) {
    text_add(out, vocabulary == VOCABULARY_GROUPS ? "left an odd number of " : "left the ");
    say_columns(out, sum);
    if (vocabulary == VOCABULARY_BINARY) {
        text_addf(out, " column%s odd (nim-sum %s)", (sum & (sum - 1)) != 0 ? "s" : "",
                  digits(sum).s);
    }
}

void nim_add_effect(Text *out, const Position *after, Vocabulary vocabulary) {
    const Reason reason = verdict_of(after).reason;
    const char *noun = table_has_remainders(after) ? "remainder" : "heap";
    if (reason == REASON_NO_STONES) {
        text_add(out, "took the last stone");
    } else if (vocabulary == VOCABULARY_PLAIN) {
        text_add(out, "left ");
        say_heaps(out, after);
    } else if (reason == REASON_UNBALANCED) {
        add_unbalanced(out, after->tally.sum, vocabulary);
    } else if (reason == REASON_BALANCED) {
        text_add(out, vocabulary == VOCABULARY_GROUPS ? "left every group with a partner"
                                                      : "left every column even (nim-sum 0)");
    } else if (reason == REASON_LAST_BIG) {
        text_addf(out, "left just one %s above 1, which can be cut to leave an odd number of 1s",
                  noun);
    } else {
        text_addf(out, "left no %s above 1 and an %s number of 1s", noun,
                  reason == REASON_ODD_SINGLES ? "odd" : "even");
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
    .add_effect = nim_add_effect,
    .hint = nim_hint,
};
