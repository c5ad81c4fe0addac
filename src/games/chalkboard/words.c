/* All that is said of the chalkboard: its three hints, its rules, and its verdicts for `solve`. */
#include "coach/hint.h"
#include "coach/sentences.h"
#include "coach/table.h"
#include "games/chalkboard/chalkboard.h"

enum { EXAMPLE_MOST_GROUPS = 3, USUAL_EXAMPLE = 6 };

/* Of a number on the board that lights a few lamps, or else of 6. */
static uint64_t choose_example(const Position *board) {
    for (size_t i = 0; i < board->count; i++) {
        const size_t groups = count_bits(board->piles[i]);
        if (groups > 1 && groups <= EXAMPLE_MOST_GROUPS) {
            return board->piles[i];
        }
    }
    return USUAL_EXAMPLE;
}

static const char *hint_xor(Hint *hint) {
    const uint64_t sum = hint->analysis->tally.sum;
    const uint64_t example = choose_example(hint->analysis->board);
    return PARAGRAPH(
        hint_say_verdict(hint),
        phrase("Each number lights some lamps: %s lights %s. Two lamps of the same size put each "
               "other out.",
               digits(example), say_groups(example)),
        phrase(hint->vocabulary == VOCABULARY_BINARY
                   ? "The lamps that stay lit add up to the XOR, which is %s."
                   : "The lamps that stay lit add up to %s, and whoever puts them all out loses.",
               digits(sum)));
}

static const char *hint_fatal(Hint *hint) {
    const Analysis *analysis = hint->analysis;
    const char *count = counted(analysis->tally.count, "number");
    hint->emphasis.outcomes = true;
    return PARAGRAPH(
        position_find(analysis->board, analysis->tally.sum) == NO_INDEX
            ? "No number would put all the lamps out, so none is fatal now."
            : phrase("Erasing %s would put all the lamps out, so that number is fatal.",
                     digits(analysis->tally.sum)),
        analysis->verdict.won
            ? phrase("There are %s, which is an even count, and it will be even on all your turns.",
                     count)
            : phrase("You choose from %s, which is an odd count, so %s always gets an even count.",
                     count, hint->rival_within),
        "An even count always includes a safe number, because only one value is ever fatal, and if "
        "every number had that value they would have paired off already.");
}

/* A slip is spoken of only where the very next move can be one. */
static const char *hint_erasure(Hint *hint) {
    const uint64_t sum = hint->analysis->tally.sum;
    const uint64_t left = sum ^ hint->move.amount;
    const char *number = digits(hint->move.amount);
    const char *working =
        hint->vocabulary == VOCABULARY_BINARY
            ? phrase("That is safe, because the XOR of the rest is %s, which is not 0.",
                     digits(left))
            : "That is safe, because some lamps stay lit.";
    hint->emphasis.outcomes = true;
    if (hint->analysis->verdict.won) {
        return PARAGRAPH(phrase("So erase %s.", number), working, say_other_wins(hint->analysis));
    }
    if (left == 0) {
        return phrase("No move wins: every number left is fatal. All you can do is erase %s.",
                      number);
    }
    return position_find(hint->analysis->board, left) == NO_INDEX
               ? PARAGRAPH(phrase("No move wins. To stay in the game for now, erase %s.", number),
                           working)
               : phrase("No move wins, but %s could still go wrong. Your best try is to erase %s, "
                        "which makes the %s fatal.",
                        hint->rival_within, number, digits(left));
}

enum { LISTED_NUMBERS = 8 };

static RuleWords say_rules(const Rules *rules) {
    (void)rules;
    return (RuleWords){
        .title = "Chalkboard",
        .goal = "make the XOR 0 and you lose",
        .brief = "Erase one number. You lose if the XOR of the rest is 0, which means that their "
                 "1s, 2s, 4s and so on all pair off. Try h to see it.",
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
    const uint64_t sum = after->tally.sum;
    if (vocabulary != VOCABULARY_BINARY) {
        return sum == 0 ? "That puts all the lamps out."
                        : phrase("That leaves %s, with some lamps still lit.",
                                 counted(after->tally.count, "number"));
    }
    return sum == 0 ? phrase("That makes the XOR 0, because %s.", say_zero_sum(after))
                    : phrase("That leaves %s, with an XOR of %s.",
                             counted(after->tally.count, "number"), digits(sum));
}

static const char *lesson(const Analysis *analysis) {
    (void)analysis;
    return "chalkboard";
}

static Emphasis picture(const Analysis *analysis, Vocabulary vocabulary) {
    (void)analysis;
    return (Emphasis){.table = vocabulary == VOCABULARY_BINARY ? TABLE_FULL : TABLE_GROUPS};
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
    .table_about = "Each number lights lamps worth 1, 2, 4 and so on, which is how binary writes "
                   "it. Two lamps of the same size put each other out. The lamps that stay lit add "
                   "up to the XOR, and whoever makes that 0 loses.",
    .teaching = teaching,
    .who_starts = who_starts,
    .reason = reason,
    .leaving = leaving,
    .lesson = lesson,
    .picture = picture,
    .lead = analysis_best_move,
    .hints = {hint_xor, hint_fatal, hint_erasure},
};
