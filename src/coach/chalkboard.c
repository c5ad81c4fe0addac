/* Everything that is said about the chalkboard game. */
#include "ai/verdict.h"
#include "coach/wording.h"

enum { LISTED_NUMBERS = 8, ERASURES_LENGTH = 88 };

static const char *name(const Rules *rules) {
    (void)rules;
    return "Chalkboard";
}

static const char *goal(const Rules *rules) {
    (void)rules;
    return "make the XOR 0 and you lose";
}

static void add_rules(Text *out, const Rules *rules) {
    (void)rules;
    text_add(out, "Take turns to erase one number. If the XOR of the numbers that remain is 0, or "
                  "none remain, you lose; begin a turn at XOR 0 and you win. XOR is adding in "
                  "binary with no carries: 5 XOR 3 = 6, and two equal numbers cancel.");
}

static const char *object(Move move) {
    return digits(move.amount);
}

static void add_zero_sum(Text *out, const Position *position) {
    if (position->tally.count < 2 || position->tally.count > LISTED_NUMBERS) {
        text_add(out, position->tally.count == 0 ? "the XOR of no numbers is 0"
                                                 : "the XOR of the board is 0");
        return;
    }
    const char *gap = "";
    for (size_t i = 0; i < position->count; i++) {
        if (!position->erased[i]) {
            text_addf(out, "%s%s", gap, digits(position->values[i]));
            gap = " XOR ";
        }
    }
    text_add(out, " = 0");
}

static void add_ending(Text *out, const Match *match) {
    const History *history = &match->history;
    const char *loser = say_name(&match->seating, seat_other(match_turn(match)));
    if (history->played == 0) {
        text_add(out, "Whoever begins a turn with XOR 0 wins at once, and ");
    } else if (history->now.tally.count == 0) {
        text_addf(out, "%s erased the last number. That loses, because ", loser);
    } else {
        text_addf(out, "%s erased %s and so made the XOR 0: ", loser,
                  digits(history->moves[history->played - 1].amount));
    }
    add_zero_sum(out, &history->now);
    text_add(out, ".");
}

static void add_reason(Text *out, const Position *position) {
    const Tally *tally = &position->tally;
    const Reason reason = verdict_of(position).reason;
    if (reason == REASON_XOR_ZERO) {
        text_add(out, "The XOR is 0, and whoever begins a turn with XOR 0 wins at once.");
        return;
    }
    text_addf(out, "The XOR is %s, not 0, and there %s %s, an ", digits(tally->sum),
              tally->count == 1 ? "is" : "are", counted(tally->count, "number"));
    text_add(out, reason == REASON_EVEN_COUNT
                      ? "even count. An even count always holds a safe number, one that does not "
                        "make the XOR 0, so the other side runs out first."
                      : "odd count. Any move either makes the XOR 0 or hands over an even count, "
                        "from which it can always be kept off 0.");
}

static void add_effect(Text *out, const Position *after, Vocabulary vocabulary) {
    (void)vocabulary;
    if (after->tally.sum == 0) {
        text_add(out, "left every column even: ");
        add_zero_sum(out, after);
    } else {
        text_addf(out, "left XOR %s and %s", digits(after->tally.sum),
                  counted(after->tally.count, "number"));
    }
}

static void add_erasures(Text *out, const Position *position) {
    const size_t start = out->length;
    for (size_t i = 0; i < position->count; i++) {
        const uint64_t value = position->values[i];
        if (position->erased[i] || position_find(position, value) != i) {
            continue;
        }
        if (out->length - start > ERASURES_LENGTH) {
            text_add(out, ", and so on");
            break;
        }
        text_addf(out, out->length == start ? " Erasing %s leaves XOR %s" : ", %s leaves %s",
                  digits(value), digits(value ^ position->tally.sum));
    }
    text_add(out, ".");
}

static void add_fatal_numbers(Text *out, const Position *position) {
    const char *sum = digits(position->tally.sum);
    text_add(out, "A number is fatal when it equals the XOR");
    if (position_find(position, position->tally.sum) == NO_INDEX) {
        text_addf(out, ". No %s is on the board, so nothing is fatal now.", sum);
    } else {
        text_addf(out, ", so %s is fatal.", sum);
    }
    add_erasures(out, position);
}

static void add_choice(Text *out, const Position *position, const Voice *voice, Move move) {
    const char *number = digits(move.amount);
    const uint64_t left = position->tally.sum ^ move.amount;
    const char *sum = phrase("%s XOR %s = %s", digits(position->tally.sum), number, digits(left));
    if (verdict_of(position).mover_wins) {
        text_addf(out, "%s is safe: %s, not 0. So erase %s, and %s faces an odd count.", number,
                  sum, number, voice->rival_within);
    } else if (left == 0) {
        text_addf(out, "No move helps: every number left is fatal. All you can do is erase %s.",
                  number);
    } else {
        text_addf(out,
                  "No move wins against best play. Your best try is to erase %s: %s, so you "
                  "stay in, and %s ",
                  number, sum, voice->rival_within);
        text_add(out, position_find(position, left) == NO_INDEX
                          ? "may yet slip later."
                          : phrase("could slip by erasing %s.", digits(left)));
    }
}

static void hint(Text *out, const Position *position, int step, const Voice *voice,
                 Pointing *pointing) {
    pointing->fatal = step > 1;
    if (step == 1) {
        text_addf(out, "%s should win. ",
                  verdict_of(position).mover_wins ? voice->mover : voice->rival);
        add_reason(out, position);
    } else if (step == 2) {
        add_fatal_numbers(out, position);
    } else {
        add_choice(out, position, voice, pointing->move);
    }
}

const Wording chalkboard_wording = {
    .board_label = "Board",
    .sum_name = "XOR",
    .ending_table = TABLE_FULL,
    .verbs = {"erase", "erased", "erasing"},
    .name = name,
    .goal = goal,
    .add_rules = add_rules,
    .object = object,
    .add_ending = add_ending,
    .add_reason = add_reason,
    .add_effect = add_effect,
    .hint = hint,
};
