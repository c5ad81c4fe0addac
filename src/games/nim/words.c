/* Nim's names, rules and endings, and its verdicts in textbook terms. */
#include "base/typeset.h"
#include "coach/sentences.h"
#include "coach/table.h"
#include "games/nim/nim.h"

static RuleWords say_rules(const Rules *rules) {
    const char *goal = nim_is_misere(rules) ? "last stone loses" : "last stone wins";
    const char *turn =
        "On yours, choose one heap and take as many of its stones as you like, at least one.";
    const char *brief = "Take any number of stones, all from one heap.";
    if (nim_limit(rules) > 0) {
        const char *from = nim_limit(rules) > 1 ? "1 to " : "";
        goal = phrase(typeset("%s · take %s%s"), goal, from, digits(nim_limit(rules)));
        brief = phrase("Take %s%s from any one heap.", from, counted(nim_limit(rules), "stone"));
        turn = phrase("On yours, choose one heap and take %s%s from it.", from,
                      counted(nim_limit(rules), "stone"));
    }
    return (RuleWords){.title = nim_is_misere(rules) ? typeset("Misère Nim") : "Nim",
                       .goal = goal,
                       .brief = PARAGRAPH(brief, nim_is_misere(rules) ? "The last stone loses."
                                                                      : "The last stone wins."),
                       .full =
                           PARAGRAPH("Take turns.", turn,
                                     nim_is_misere(rules) ? "Whoever takes the last stone loses."
                                                          : "Whoever takes the last stone wins.")};
}

static const char *who_starts(const Rules *rules) {
    if (nim_limit(rules) == 1) {
        return nim_is_misere(rules)
                   ? "Count the stones. If their number is odd, let the computer start; "
                     "if not, start yourself."
                   : "Count the stones. If their number is even, let the computer start; "
                     "if not, start yourself.";
    }
    if (nim_limit(rules) == 0 || nim_limit(rules) >= PLAY_MAX_VALUE) {
        return PARAGRAPH("If the nim-sum is 0, let the computer start; if not, start yourself.",
                         nim_is_misere(rules) ? "But if no heap is above 1, do the opposite." : "");
    }
    return PARAGRAPH(phrase("Divide each heap by %s, and keep the remainders. If their nim-sum is "
                            "0, let the computer start; if not, start yourself.",
                            digits(nim_limit(rules) + 1)),
                     nim_is_misere(rules) ? "But if no remainder is above 1, do the opposite."
                                          : "");
}

static const char *ending(const Match *match) {
    return phrase(nim_is_misere(match_rules(match))
                      ? typeset("%s took the last stone, and in misère that loses.")
                      : "%s took the last stone.",
                  say_last_mover(match));
}

static const char *singles_name(const Position *board) {
    return nim_round(board) > 0 ? "remainders of 1" : "single stones";
}

static const char *counted_thing(const Position *board) {
    return nim_round(board) > 0 ? "remainder" : "heap";
}

static const char *caption(const Analysis *analysis) {
    const Position *board = analysis->board;
    if (nim_is_misere(&board->rules) && analysis->tally.big <= 1 && analysis->tally.filled > 0) {
        return phrase(typeset("misère: leave an odd number of %s"), singles_name(board));
    }
    return nim_round(board) > 0
               ? phrase("remainders after dividing by %s", digits(nim_limit(&board->rules) + 1))
               : "";
}

static const char *say_odd_columns(uint64_t sum) {
    if (sum == 0) {
        return "Every column holds an even number of 1s, so the nim-sum is 0.";
    }
    return phrase(count_bits(sum) > 1
                      ? "The %s columns hold an odd number of 1s, so the nim-sum is %s, not 0."
                      : "The %s column holds an odd number of 1s, so the nim-sum is %s, not 0.",
                  say_columns(sum), digits(sum));
}

static const char *say_singles(const Position *board) {
    uint64_t singles = 0;
    for (size_t i = 0; i < board->count; i++) {
        singles += analysis_worth_at(board, i);
    }
    return phrase(
        typeset("No %s is above 1. This is the misère endgame, where the rule flips: it is won "
                "when the number of %s is even, and lost when odd. Here it is %s."),
        counted_thing(board), singles_name(board), digits(singles));
}

static const char *say_balance(const Analysis *analysis) {
    const Position *board = analysis->board;
    const bool misere = nim_is_misere(&board->rules);
    return PARAGRAPH(
        misere ? phrase(typeset("With two or more %ss above 1, misère follows the usual rule."),
                        counted_thing(board))
               : "",
        phrase("The table splits %s into groups of 1, 2, 4 and so on, which is binary.",
               misere || nim_round(board) > 0 ? "them" : "the heaps"),
        say_odd_columns(analysis->tally.sum));
}

static const char *say_verdict(const Analysis *analysis) {
    const Position *board = analysis->board;
    switch (analysis->verdict.reason) {
    case NIM_NO_STONES:
        return nim_is_misere(&board->rules)
                   ? typeset("There are no stones, so the other player took the last one, which in "
                             "misère loses.")
                   : "There are no stones, so the other player took the last one, which wins.";
    case NIM_LAST_BIG:
        return phrase(
            typeset("Only one %s is above 1, which is when misère differs from ordinary Nim: "
                    "cutting it down can leave an odd number of %s, and that wins."),
            counted_thing(board), singles_name(board));
    case NIM_EVEN_SINGLES:
    case NIM_ODD_SINGLES:
        return say_singles(board);
    default:
        return say_balance(analysis);
    }
}

static const char *reason(const Analysis *analysis) {
    const uint64_t limit = nim_limit(&analysis->board->rules);
    return PARAGRAPH(nim_round(analysis->board) > 0
                         ? phrase("With at most %s a move, only remainders after dividing by %s "
                                  "count.",
                                  digits(limit), digits(limit + 1))
                         : "",
                     say_verdict(analysis));
}

static bool wants_lone_stone(const Analysis *analysis) {
    return nim_is_misere(&analysis->board->rules) && analysis->tally.big <= 1;
}

static Teaching teaching(const Rules *rules) {
    if (!nim_is_misere(rules) && nim_limit(rules) == 0) {
        return (Teaching){.asks_groups = true, .fewest_dealt = 1, .tip_table = TABLE_BITS};
    }
    return (Teaching){.skill = nim_is_misere(rules) ? "misere" : "limit",
                      .fewest_dealt = 1,
                      .least_largest = nim_limit(rules),
                      .tip_table = TABLE_BITS};
}

const Words nim_words = {
    .help = "play Nim against the computer",
    .about = "against the computer",
    .rules = say_rules,
    .form_about = "take stones from heaps",
    .ending = ending,
};

const Coach nim_coach = {
    .sum_name = "nim-sum",
    .task = "Find a winning move.",
    .table = &table_of_groups,
    .table_about =
        "Each 1 in the table stands for a group of that size. A column with an odd number of 1s "
        "has a group with no partner. Add up those groups, and you get the nim-sum. You usually "
        "win by leaving a nim-sum of 0. This way of adding is called XOR.",
    .teaching = teaching,
    .who_starts = who_starts,
    .reason = reason,
    .leaving = nim_leaving,
    .lesson = nim_lesson,
    .picture = nim_picture,
    .lead = nim_lead,
    .hints = {nim_hint_look, nim_hint_idea, nim_hint_move},
    .caption = caption,
    .round = nim_round,
    .wants_lone_stone = wants_lone_stone,
    .easy_finish = nim_easy_finish,
    .false_rules = nim_false_rules,
};
