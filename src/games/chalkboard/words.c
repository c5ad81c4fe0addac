/* All that is said of the chalkboard: its three hints, its rules, and its verdicts for `solve`. */
#include "coach/sentences.h"
#include "coach/table.h"
#include "games/chalkboard/chalkboard.h"

enum { EXAMPLE_MOST_GROUPS = 3 };

/* "6 is 4 + 2", for a number on the board that splits. */
static const char *say_example(const Position *board) {
    for (size_t i = 0; i < board->count; i++) {
        const size_t groups = count_bits(board->piles[i]);
        if (groups > 1 && groups <= EXAMPLE_MOST_GROUPS) {
            return phrase(" (%s is %s)", digits(board->piles[i]), say_split(board->piles[i]));
        }
    }
    return "";
}

static const char *hint_xor(Hint *hint) {
    const uint64_t sum = hint->analysis->tally.sum;
    const char *verdict = hint->analysis->verdict.won ? "You can win." : "You cannot force a win.";
    return PARAGRAPH(
        hint->keeps_verdict ? "" : verdict,
        phrase("To XOR numbers, split each into 1s, 2s, 4s...%s and cancel equal pairs.",
               say_example(hint->analysis->board)),
        phrase("That leaves %s: the XOR is %s.", say_split(sum), digits(sum)));
}

static const char *hint_fatal(Hint *hint) {
    const Analysis *analysis = hint->analysis;
    const char *sum = digits(analysis->tally.sum);
    hint->emphasis.outcomes = true;
    return PARAGRAPH(phrase(position_find(analysis->board, analysis->tally.sum) == NO_INDEX
                                ? "No number equals the XOR, %s, so none is fatal now."
                                : "Erasing %s would cancel the XOR to 0: it is fatal.",
                            sum),
                     analysis->verdict.won
                         ? phrase("You face %s numbers, and an even count always holds a safe one. "
                                  "Your count stays even, so you never run out.",
                                  digits(analysis->tally.count))
                         : phrase("You face %s, an odd count, so %s always faces an even one, and "
                                  "that always holds a safe number.",
                                  counted(analysis->tally.count, "number"), hint->rival_within));
}

/* A slip is spoken of only where the very next move can be one. */
static const char *hint_move(Hint *hint) {
    const uint64_t sum = hint->analysis->tally.sum;
    const uint64_t left = sum ^ hint->move.amount;
    const char *number = digits(hint->move.amount);
    const char *working = phrase("%s XOR %s = %s", digits(sum), number, digits(left));
    hint->emphasis.outcomes = true;
    if (hint->analysis->verdict.won) {
        return PARAGRAPH(phrase("%s is safe: %s, not 0. So erase %s.", number, working, number),
                         say_other_wins(hint->analysis));
    }
    if (left == 0) {
        return phrase("No move wins: every number left is fatal. All you can do is erase %s.",
                      number);
    }
    return position_find(hint->analysis->board, left) == NO_INDEX
               ? phrase("No move wins. To stay in for now, erase %s: %s, not 0.", number, working)
               : phrase("No move wins, but %s could still go wrong. Your best try is to erase %s: "
                        "%s, which makes the %s fatal.",
                        hint->rival_within, number, working, digits(left));
}

enum { LISTED_NUMBERS = 8 };

static RuleWords say_rules(const Rules *rules) {
    (void)rules;
    return (RuleWords){
        .title = "Chalkboard",
        .goal = "make the XOR 0 and you lose",
        .brief = "Erase one number. If the XOR of the rest is 0, you lose. XOR cancels equal "
                 "parts: 1, 2 "
                 "and 3 make 0, since 3 is 2 + 1. Try b to see it.",
        .full =
            "Take turns to erase one number. If the XOR of the numbers that remain is 0, or none "
            "remain, you lose; begin a turn at XOR 0 and you win. XOR is adding in binary with no "
            "carries: 5 XOR 3 = 6, and two equal numbers cancel."};
}

/* A board that begins at XOR 0 is over before anyone can choose. */
static const char *who_starts(const Rules *rules) {
    (void)rules;
    return "Count the numbers. If their count is odd, let the computer start; if not, start "
           "yourself.";
}

static const char *say_zero_sum(const Analysis *analysis) {
    const Position *board = analysis->board;
    const char *numbers[LISTED_NUMBERS];
    size_t count = 0;
    if (analysis->tally.count < 2 || analysis->tally.count > LISTED_NUMBERS) {
        return analysis->tally.count == 0 ? "the XOR of no numbers is 0"
                                          : "the XOR of the board is 0";
    }
    for (size_t i = 0; i < board->count; i++) {
        if (!board->vacant[i]) {
            numbers[count++] = digits(board->piles[i]);
        }
    }
    return phrase("%s = 0", joined(numbers, count, " XOR ", " XOR "));
}

static const char *ending(const Match *match, Emphasis *emphasis) {
    const History *history = &match->history;
    const Analysis end = analyse(&history->now);
    const char *loser = say_last_mover(match);
    emphasis->table = TABLE_FULL;
    if (history->played == 0) {
        return phrase("Whoever begins a turn with XOR 0 wins at once, and %s.", say_zero_sum(&end));
    }
    return end.tally.count == 0 ? phrase("%s erased the last number. That loses, because %s.",
                                         loser, say_zero_sum(&end))
                                : phrase("%s erased %s and so made the XOR 0: %s.", loser,
                                         digits(history->turns[history->played - 1].move.amount),
                                         say_zero_sum(&end));
}

static const char *reason(const Analysis *analysis) {
    const Tally *tally = &analysis->tally;
    if (analysis->verdict.reason == CHALK_XOR_ZERO) {
        return "The XOR is 0, and whoever begins a turn with XOR 0 wins at once.";
    }
    if (analysis->verdict.reason == CHALK_EVEN_COUNT) {
        return phrase("The XOR is %s, not 0, and there are %s numbers, an even count. An even "
                      "count always holds a safe number, one that does not make the XOR 0, so the "
                      "other side runs out first.",
                      digits(tally->sum), digits(tally->count));
    }
    return PARAGRAPH(phrase(tally->count == 1
                                ? "The XOR is %s, not 0, and there is %s number, an odd count."
                                : "The XOR is %s, not 0, and there are %s numbers, an odd count.",
                            digits(tally->sum), digits(tally->count)),
                     "Any move either makes the XOR 0 or hands over an even count, from which it "
                     "can always be kept off 0.");
}

static const char *leaving(const Analysis *after, Vocabulary vocabulary) {
    (void)vocabulary;
    return after->tally.sum == 0 ? phrase("XOR 0 (%s)", say_zero_sum(after))
                                 : phrase("XOR %s and %s", digits(after->tally.sum),
                                          counted(after->tally.count, "number"));
}

static const char *lesson(const Analysis *analysis) {
    (void)analysis;
    return "chalkboard";
}

static Emphasis picture(const Analysis *analysis, Vocabulary vocabulary) {
    (void)analysis, (void)vocabulary;
    return (Emphasis){.table = TABLE_FULL};
}

static Teaching teaching(const Rules *rules) {
    (void)rules;
    return (Teaching){.skill = "chalkboard", .most_moves_win = true, .tip_table = TABLE_BITS};
}

const Words chalkboard_words = {
    .help = "play the chalkboard game, hot-seat",
    .about = "for two at one keyboard",
    .rules = say_rules,
    .form_about = "erase numbers; never leave XOR 0",
    .as_object = "the chalkboard game",
    .ending = ending,
};

const Coach chalkboard_coach = {
    .sum_name = "XOR",
    .task = "Find a safe number: one that does not leave the XOR at 0.",
    .table = &table_of_groups,
    .teaching = teaching,
    .who_starts = who_starts,
    .reason = reason,
    .leaving = leaving,
    .lesson = lesson,
    .picture = picture,
    .lead = analysis_best_move,
    .hints = {hint_xor, hint_fatal, hint_move},
};
