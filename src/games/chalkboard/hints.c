/* The chalkboard's three hints: what XOR is, which numbers are fatal, and one that is not. */
#include "coach/sentences.h"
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

const char *chalkboard_hint_xor(Hint *hint) {
    const uint64_t sum = hint->analysis->tally.sum;
    const char *verdict = hint->analysis->verdict.won ? "You can win." : "You cannot force a win.";
    return PARAGRAPH(
        hint->keeps_verdict ? "" : verdict,
        phrase("To XOR numbers, split each into 1s, 2s, 4s...%s and cancel equal pairs.",
               say_example(hint->analysis->board)),
        phrase("That leaves %s: the XOR is %s.", say_split(sum), digits(sum)));
}

const char *chalkboard_hint_fatal(Hint *hint) {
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
const char *chalkboard_hint_move(Hint *hint) {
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
