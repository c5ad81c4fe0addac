/* Nim's names, rules and endings, and its verdicts in textbook terms. */
#include "ai/analysis.h"
#include "base/grammar.h"
#include "base/language.h"
#include "coach/sentences.h"
#include "coach/table.h"
#include "games/disguise.h"
#include "games/heap_game.h"
#include "games/nim/nim.h"

static const char *say_amounts(const Rules *rules) {
    return nim_limit(rules) > 1 ? amounts_say_run(1, nim_limit(rules)) : digits(1);
}

static const char *say_last_stone(const Rules *rules) {
    return rules->misere ? _("The last stone loses.") : _("The last stone wins.");
}

static const char *say_lone_brief(const Rules *rules) {
    return PARAGRAPH(nim_limit(rules) > 0
                         ? phrase(ngettext("Take %s stone.", "Take %s stones.", nim_limit(rules)),
                                  say_amounts(rules))
                         : _("Take any number of stones."),
                     say_last_stone(rules));
}

static RuleWords say_rules(const Rules *rules) {
    const char *goal = rules->misere ? _("last stone loses") : _("last stone wins");
    const char *turn =
        _("On yours, choose one heap and take as many of its stones as you like, at least one.");
    const char *brief = _("Take any number of stones, all from one heap.");
    if (nim_limit(rules) > 0) {
        const char *amounts = say_amounts(rules);
        goal = phrase(typeset(rules->misere ? _("last stone loses · take %s")
                                            : _("last stone wins · take %s")),
                      amounts);
        brief = phrase(ngettext("Take %s stone from any one heap.",
                                "Take %s stones from any one heap.", nim_limit(rules)),
                       amounts);
        turn = phrase(ngettext("On yours, choose one heap and take %s stone from it.",
                               "On yours, choose one heap and take %s stones from it.",
                               nim_limit(rules)),
                      amounts);
    }
    return (RuleWords){.title = rules->misere ? N_("Misère Nim") : N_("Nim"),
                       .goal = goal,
                       .brief = PARAGRAPH(brief, say_last_stone(rules)),
                       .full = PARAGRAPH(_("Take turns."), turn,
                                         rules->misere ? _("Whoever takes the last stone loses.")
                                                       : _("Whoever takes the last stone wins."))};
}

static const char *ending(const Match *match) {
    return match_rules(match)->misere
               ? say_of_last_mover(
                     match, typeset(_("{name} took the last stone, and in misère that loses.")),
                     typeset(_("You took the last stone, and in misère that loses.")))
               : say_of_last_mover(match, _("{name} took the last stone."),
                                   _("You took the last stone."));
}

static const char *caption(const Analysis *analysis) {
    const Position *board = analysis->board;
    if (board->rules.misere && analysis->tally.big <= 1 && analysis->tally.filled > 0) {
        return typeset(nim_round(board) > 0 ? _("misère: leave an odd number of remainders of 1")
                                            : _("misère: leave an odd number of single stones"));
    }
    return nim_round(board) > 0
               ? phrase(_("remainders after dividing by %s"), digits(nim_limit(&board->rules) + 1))
               : "";
}

static const char *say_odd_columns(uint64_t sum) {
    if (sum == 0) {
        return _("Every column holds an even number of 1s, so the nim-sum is 0.");
    }
    return phrase(
        count_bits(sum) > 1
            ? _("The %1$s columns hold an odd number of 1s, so the nim-sum is %2$s, not 0.")
            : _("The %1$s column holds an odd number of 1s, so the nim-sum is %2$s, not 0."),
        say_columns(sum), digits(sum));
}

static const char *say_singles(const Position *board) {
    uint64_t singles = 0;
    for (size_t i = 0; i < board->count; i++) {
        singles += analysis_worth_at(board, i);
    }
    return phrase(typeset(nim_round(board) > 0
                              ? _("No remainder is above 1. This is the misère endgame, where the "
                                  "rule flips: it is won when the number of remainders of 1 is "
                                  "even, and lost when odd. Here it is %s.")
                              : _("No heap is above 1. This is the misère endgame, where the rule "
                                  "flips: it is won when the number of single stones is even, and "
                                  "lost when odd. Here it is %s.")),
                  digits(singles));
}

static const char *say_balance(const Analysis *analysis) {
    const bool misere = analysis->board->rules.misere;
    const bool limited = nim_round(analysis->board) > 0;
    const char *usual =
        limited ? _("With two or more remainders above 1, misère follows the usual rule.")
                : _("With two or more heaps above 1, misère follows the usual rule.");
    return PARAGRAPH(
        misere ? typeset(usual) : "",
        limited
            ? _("The table splits the remainders into groups of 1, 2, 4 and so on, which is "
                "binary.")
            : _("The table splits the heaps into groups of 1, 2, 4 and so on, which is binary."),
        say_odd_columns(analysis->tally.sum));
}

static const char *say_verdict(const Analysis *analysis) {
    const Position *board = analysis->board;
    switch (analysis->verdict.reason) {
    case NIM_NO_STONES:
        return board->rules.misere
                   ? typeset(_("There are no stones, so the other player took the last one, which "
                               "in misère loses."))
                   : _("There are no stones, so the other player took the last one, which wins.");
    case NIM_LAST_BIG:
        return typeset(
            nim_round(board) > 0
                ? _("Only one remainder is above 1, which is when misère differs from ordinary "
                    "Nim: cutting it down can leave an odd number of remainders of 1, and that "
                    "wins.")
                : _("Only one heap is above 1, which is when misère differs from ordinary Nim: "
                    "cutting it down can leave an odd number of single stones, and that wins."));
    case NIM_EVEN_SINGLES:
    case NIM_ODD_SINGLES:
        return say_singles(board);
    default:
        return say_balance(analysis);
    }
}

static const char *reason(const Analysis *analysis) {
    const uint64_t limit = nim_limit(&analysis->board->rules);
    return PARAGRAPH(
        nim_round(analysis->board) > 0
            ? phrase(_("With at most %1$s a move, only remainders after dividing by %2$s count."),
                     digits(limit), digits(limit + 1))
            : "",
        say_verdict(analysis));
}

static Teaching teaching(const Rules *rules) {
    if (!rules->misere && nim_limit(rules) == 0) {
        return (Teaching){.asks_groups = true, .fewest_dealt = 1, .tip_table = TABLE_BITS};
    }
    return (Teaching){.skill = rules->misere ? "misere" : "limit",
                      .asks_values = nim_limit(rules) > 0,
                      .fewest_dealt = 1,
                      .least_largest = nim_limit(rules),
                      .tip_table = TABLE_BITS};
}

const Words nim_words = {
    .help = N_("play Nim against the computer"),
    .about = N_("take stones from heaps"),
    .rules = say_rules,
    .lone_brief = say_lone_brief,
    .ending = ending,
    .counts_in_groups = true,
};

const Coach nim_coach = {
    .sum_name = N_("nim-sum"),
    .task = N_("Find a winning move."),
    .table = &table_of_groups,
    .table_about =
        N_("Each 1 in the table stands for a group of that size. A column with an odd number of 1s "
           "has a group with no partner. Those groups add up to the nim-sum, or XOR. Make it 0 on "
           "every turn, and the last stone is yours."),
    .teaching = teaching,
    .reason = reason,
    .leaving = nim_leaving,
    .values = disguise_list_values,
    .lesson = nim_lesson,
    .picture = nim_picture,
    .lead = nim_lead,
    .hints = {nim_hint_look, nim_hint_idea, nim_hint_move},
    .caption = caption,
    .round = nim_round,

    .easy_finish = nim_easy_finish,
    .false_rules = nim_false_rules,
};
