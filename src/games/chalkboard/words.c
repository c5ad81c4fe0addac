/* All that is said of the chalkboard: its three hints, its rules, and its verdicts for `solve`. */
#include "ai/analysis.h"
#include "base/grammar.h"
#include "base/language.h"
#include "coach/hint.h"
#include "coach/sentences.h"
#include "games/chalkboard/chalkboard.h"
#include "games/lamp_rule.h"
#include "games/registry.h"

static const char *hint_xor(Hint *hint) {
    const uint64_t sum = hint->analysis->tally.sum;
    return PARAGRAPH(
        hint_say_verdict(hint),
        phrase(_("Two lamps with the same number put each other out, and that leaves %s lit."),
               lamps_say(sum)),
        hint->vocabulary == VOCABULARY_BINARY
            ? phrase(_("So the XOR is %s. Is that number on the board?"), digits(sum))
            : _("A number is fatal if its own lamps are just the same. Is there one like that?"));
}

static const char *hint_fatal(Hint *hint) {
    const Analysis *analysis = hint->analysis;
    const uint64_t count = analysis->tally.count;
    hint->emphasis.outcomes = true;
    return PARAGRAPH(
        position_find(analysis->board, analysis->tally.sum) == NO_INDEX
            ? _("No number would put all the lamps out, so none is fatal now.")
            : phrase(_("Erasing %s would put all the lamps out, so that number is fatal."),
                     digits(analysis->tally.sum)),
        analysis->verdict.won ? phrase(_("There are %s numbers, which is an even count, and it "
                                         "will be even on all your turns."),
                                       digits(count))
                              : phrase(ngettext("You choose from %1$s number, which is an odd "
                                                "count, so %2$s always gets an even count.",
                                                "You choose from %1$s numbers, which is an odd "
                                                "count, so %2$s always gets an even count.",
                                                count),
                                       digits(count), hint->rival_within),
        _("An even count always includes a safe number. If all were fatal, they would all be "
          "equal, and their lamps would have cancelled already."));
}

/* A slip is spoken of only where the very next move can be one. */
static const char *hint_erasure(Hint *hint) {
    const uint64_t sum = hint->analysis->tally.sum;
    const uint64_t left = sum ^ hint->move.amount;
    const char *number = digits(hint->move.amount);
    const char *working =
        hint->vocabulary == VOCABULARY_BINARY
            ? phrase(_("That is safe, because the XOR of the rest is %s, which is not 0."),
                     digits(left))
            : _("That is safe, because some lamps stay lit.");
    hint->emphasis.outcomes = true;
    if (hint->analysis->verdict.won) {
        return PARAGRAPH(phrase(_("So erase %s."), number), working,
                         say_other_wins(hint->analysis));
    }
    if (left == 0) {
        return phrase(_("No move wins: every number left is fatal. All you can do is erase %s."),
                      number);
    }
    return position_find(hint->analysis->board, left) == NO_INDEX
               ? PARAGRAPH(
                     phrase(_("No move wins. To stay in the game for now, erase %s."), number),
                     working)
               : phrase(_("No move wins, but %1$s could still go wrong. Your best try is to erase "
                          "%2$s, which makes the %3$s fatal."),
                        hint->rival_within, number, digits(left));
}

enum { LISTED_NUMBERS = 8 };

static RuleWords say_rules(const Rules *rules) {
    (void)rules;
    return (RuleWords){.title = N_("Chalkboard"),
                       .goal = _(lamp_rule_goal),
                       .brief = _("Erase a number, and its lamps flip in the row for the whole "
                                  "board. Whoever puts the last lamp out loses."),
                       .full =
                           PARAGRAPH(_("Take turns to erase one number."), _(lamp_rule_in_full))};
}

static const char *say_safe_numbers(const Analysis *before) {
    const Position *board = before->board;
    const char *numbers[LISTED_NUMBERS];
    size_t count = 0;
    for (size_t i = 0; i < board->count; i++) {
        const uint64_t number = board->piles[i];
        if (number == before->tally.sum || position_find(board, number) != i) {
            continue;
        }
        if (count == LISTED_NUMBERS) {
            return phrase(_("Any number but %s was safe."), digits(before->tally.sum));
        }
        numbers[count++] = digits(number);
    }
    return count == 0 ? ""
                      : phrase(count == 1 ? _("The only safe number was %s.")
                                          : _("The safe numbers were %s."),
                               list_with_and(numbers, count));
}

/* With no safe number, all are equal and do not cancel, so their count is odd. */
static const char *say_why(const Match *match, const Analysis *before) {
    const char *safe = say_safe_numbers(before);
    if (*safe != '\0' || match->history.played == 1) {
        return *safe != '\0' ? safe : _("No number was safe.");
    }
    const Seat winner = match_turn(match);
    return PARAGRAPH(_("No number was safe."),
                     say_about_within(match, winner,
                                      _("An even count of numbers always holds a safe one, and "
                                        "{name} had an even count on every turn."),
                                      _("An even count of numbers always holds a safe one, and you "
                                        "had an even count on every turn.")),
                     say_about_within(match, seat_other(winner),
                                      _("So {name} could only hope for a slip."),
                                      _("So you could only hope for a slip.")));
}

static const char *ending(const Match *match) {
    return lamp_rule_ending(match, say_why);
}

static const char *reason(const Analysis *analysis) {
    const Tally *tally = &analysis->tally;
    if (analysis->verdict.reason == CHALK_XOR_ZERO) {
        return _(lamp_rule_won_at_once);
    }
    if (analysis->verdict.reason == CHALK_EVEN_COUNT) {
        return phrase(_("The XOR is %1$s, not 0, and there are %2$s numbers, an even count. An "
                        "even count always holds a safe number, one that does not make the XOR 0, "
                        "so the other side runs out first."),
                      digits(tally->sum), digits(tally->count));
    }
    return PARAGRAPH(
        phrase(ngettext("The XOR is %1$s, not 0, and there is %2$s number, an odd count.",
                        "The XOR is %1$s, not 0, and there are %2$s numbers, an odd count.",
                        tally->count),
               digits(tally->sum), digits(tally->count)),
        _("Any move either makes the XOR 0 or hands over an even count, from which it can always "
          "be kept off 0."));
}

static const char *leaving(const Analysis *after, Vocabulary vocabulary) {
    const uint64_t sum = after->tally.sum;
    const uint64_t count = after->tally.count;
    if (vocabulary != VOCABULARY_BINARY) {
        return sum == 0
                   ? _("That puts all the lamps out.")
                   : phrase(ngettext("That leaves %s number, with some lamps still lit.",
                                     "That leaves %s numbers, with some lamps still lit.", count),
                            digits(count));
    }
    return sum == 0 ? _("That makes the XOR 0, which puts all the lamps out.")
                    : phrase(ngettext("That leaves %1$s number, with an XOR of %2$s.",
                                      "That leaves %1$s numbers, with an XOR of %2$s.", count),
                             digits(count), digits(sum));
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
    .help = N_("play the chalkboard game, hot-seat"),
    .about = N_("erase any number; keep a lamp lit"),
    .rules = say_rules,
    .as_object = N_("the chalkboard game"),
    .ending = ending,
    .example = lamp_rule_example,
    .harder = &ends_game,
    .why_harder = N_("That was careful play, and between careful players the count settles this "
                     "game from the start. Ends has the same lamps, but you must plan ahead."),
};

const Coach chalkboard_coach = {
    .sum_name = N_("XOR"),
    .task = N_("Find a safe number: one that does not leave the XOR at 0."),
    .table = &lamp_rule_table,
    .table_about = lamp_rule_table_about,
    .teaching = teaching,
    .reason = reason,
    .leaving = leaving,
    .lesson = lesson,
    .picture = picture,
    .lead = analysis_best_move,
    .hints = {hint_xor, hint_fatal, hint_erasure},
};
