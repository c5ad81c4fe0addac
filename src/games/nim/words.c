/* Nim's names, rules and endings, and the reasons behind its verdicts. */
#include "coach/sentences.h"
#include "games/nim/nim.h"

static RuleWords say_rules(const Rules *rules) {
    const char *goal = rules->misere ? "last stone loses" : "last stone wins";
    const char *turn =
        "On yours, choose one heap and take as many of its stones as you like, at least one.";
    if (rules->max_take > 0) {
        const char *from = rules->max_take > 1 ? "1 to " : "";
        goal = phrase("%s · take %s%s", goal, from, digits(rules->max_take));
        turn = phrase("On yours, choose one heap and take %s%s from it.", from,
                      counted(rules->max_take, "stone"));
    }
    return (RuleWords){rules->misere ? "Misère Nim" : "Nim", goal,
                       PARAGRAPH("Take turns.", turn,
                                 rules->misere ? "Whoever takes the last stone loses."
                                               : "Whoever takes the last stone wins.")};
}

static const char *marked(const Position *board, Move move) {
    return phrase("%s, leaving %s", say_order(board, move),
                  digits(board->piles[move.place] - move.amount));
}

static const char *recital(const Analysis *analysis) {
    const Position *board = analysis->board;
    Text heaps = {0};
    for (size_t i = 0; i < board->count; i++) {
        text_add(&heaps, i == 0 ? "" : board->count == 2 ? " and " : "-");
        text_add(&heaps,
                 board->count == 1 ? counted(board->piles[i], "stone") : digits(board->piles[i]));
    }
    return phrase_take(&heaps);
}

static const char *ending(const Match *match, Emphasis *emphasis) {
    (void)emphasis;
    return phrase(match_rules(match)->misere ? "%s took the last stone, and in misère that loses."
                                             : "%s took the last stone.",
                  say_name(&match->seating, seat_other(match_turn(match))));
}

const char *nim_singles(const Position *board) {
    return table_has_remainders(board) ? "remainders of 1" : "single stones";
}

static const char *counted_thing(const Position *board) {
    return table_has_remainders(board) ? "remainder" : "heap";
}

static const char *caption(const Analysis *analysis) {
    const Position *board = analysis->board;
    if (board->rules.misere && analysis->tally.big <= 1 && analysis->tally.filled > 0) {
        return phrase("misère: leave an odd number of %s", nim_singles(board));
    }
    return table_has_remainders(board)
               ? phrase("remainders after dividing by %s", digits(board->rules.max_take + 1))
               : "";
}

static bool has_several_bits(uint64_t sum) {
    return (sum & (sum - 1)) != 0;
}

static const char *say_odd_columns(uint64_t sum) {
    if (sum == 0) {
        return "Every column holds an even number of 1s, so the nim-sum is 0.";
    }
    return phrase(has_several_bits(sum)
                      ? "The %s columns hold an odd number of 1s, so the nim-sum is %s, not 0."
                      : "The %s column holds an odd number of 1s, so the nim-sum is %s, not 0.",
                  say_columns(sum), digits(sum));
}

static const char *say_singles(const Position *board) {
    uint64_t singles = 0;
    for (size_t i = 0; i < board->count; i++) {
        singles += table_worth(board, i);
    }
    return phrase("No %s is above 1. This is the misère endgame, where the rule flips: it is won "
                  "when the number of %s is even, and lost when odd. Here it is %s.",
                  counted_thing(board), nim_singles(board), digits(singles));
}

static const char *say_balance(const Analysis *analysis) {
    const Position *board = analysis->board;
    const bool misere = board->rules.misere;
    return PARAGRAPH(
        misere ? phrase("With two or more %ss above 1, misère follows the usual rule.",
                        counted_thing(board))
               : "",
        phrase("The table splits %s into groups of 1, 2, 4 and so on, which is binary.",
               misere || table_has_remainders(board) ? "them" : "the heaps"),
        say_odd_columns(analysis->tally.sum));
}

static const char *say_verdict(const Analysis *analysis) {
    const Position *board = analysis->board;
    switch (analysis->verdict.reason) {
    case NIM_NO_STONES:
        return board->rules.misere
                   ? "There are no stones, so the other player took the last one, which in misère "
                     "loses."
                   : "There are no stones, so the other player took the last one, which wins.";
    case NIM_LAST_BIG:
        return phrase("Only one %s is above 1, which is when misère differs from ordinary Nim: "
                      "cutting it down can leave an odd number of %s, and that wins.",
                      counted_thing(board), nim_singles(board));
    case NIM_EVEN_SINGLES:
    case NIM_ODD_SINGLES:
        return say_singles(board);
    default:
        return say_balance(analysis);
    }
}

static const char *reason(const Analysis *analysis) {
    const uint64_t limit = analysis->board->rules.max_take;
    return PARAGRAPH(table_has_remainders(analysis->board)
                         ? phrase("With at most %s a move, only remainders after dividing by %s "
                                  "count.",
                                  digits(limit), digits(limit + 1))
                         : "",
                     say_verdict(analysis));
}

static const char *say_unpartnered(uint64_t sum) {
    const char *groups[64] = {0};
    size_t count = 0;
    for (int bit = highest_bit(sum); bit >= 0; bit--) {
        if (has_bit(sum, bit)) {
            groups[count++] = phrase(bit == 3 ? "an %s" : "a %s", digits(bit_value(bit)));
        }
    }
    return phrase(count == 1 ? "%s without a partner" : "%s without partners",
                  joined(groups, count, ", ", " and "));
}

static const char *leaving(const Analysis *after, Vocabulary vocabulary) {
    const Position *board = after->board;
    const uint64_t sum = after->tally.sum;
    const bool groups = vocabulary == VOCABULARY_GROUPS;
    if (after->verdict.reason == NIM_NO_STONES || vocabulary == VOCABULARY_PLAIN) {
        return after->verdict.reason == NIM_NO_STONES ? "no stones" : recital(after);
    }
    switch (after->verdict.reason) {
    case NIM_UNBALANCED:
        return groups ? say_unpartnered(sum)
                      : phrase(has_several_bits(sum) ? "the %s columns odd (nim-sum %s)"
                                                     : "the %s column odd (nim-sum %s)",
                               say_columns(sum), digits(sum));
    case NIM_BALANCED:
        return groups ? "every group with a partner" : "every column even (nim-sum 0)";
    case NIM_LAST_BIG:
        return phrase("just one %s above 1, which can be cut to leave an odd number of %s",
                      counted_thing(board), nim_singles(board));
    default:
        return phrase(after->verdict.won ? "an even number of %s, and no %s above 1"
                                         : "an odd number of %s, and no %s above 1",
                      nim_singles(board), counted_thing(board));
    }
}

const Words nim_words = {
    .command = "[HEAP...]",
    .help = "play Nim against the computer",
    .as_object = "Nim",
    .menu_about = "against the computer",
    .form_about = "take stones from heaps",
    .pile = "Heap",
    .sum_name = "nim-sum",
    .task = "Find a winning move.",
    .order = "take {amount} from heap {place}",
    .past = "took {amount} from heap {place}",
    .gerund = "taking {amount} from heap {place}",
    .object = "{amount} from heap {place}",
    .rules = say_rules,
    .marked = marked,
    .recital = recital,
    .ending = ending,
    .caption = caption,
    .reason = reason,
    .leaving = leaving,
    .hints = {nim_hint_verdict, nim_hint_idea, nim_hint_move},
};
