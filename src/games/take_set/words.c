/* A take set's names and rules, and the pattern that explains one heap more simply than values do.
 */
#include "base/typeset.h"
#include "coach/sentences.h"
#include "games/take_set/subtraction.h"

enum { NAMED_AMOUNTS = 6, NAMED_TRAPS = 6 };

const char *take_set_say(const TakeSet *takes) {
    return takes->count <= NAMED_AMOUNTS
               ? takes_joined(takes, ", ", " or ")
               : phrase("one of %zu amounts from %s to %s", takes->count, digits(takes->amounts[0]),
                        digits(takes_largest(takes)));
}

static RuleWords say_rules(const Rules *rules) {
    const char *amounts = take_set_say(rules->takes);
    return (RuleWords){
        "Take set", phrase(typeset("last move wins · take %s"), amounts),
        phrase("Take exactly %s from any one heap. Whoever cannot move loses.", amounts),
        phrase("Take turns. On yours, choose one heap and take exactly %s from it. Whoever cannot "
               "move loses, even if stones are left.",
               takes_joined(rules->takes, ", ", " or "))};
}

/* The only heap that can be played, if its lost sizes make a pattern to be seen at a glance. */
typedef struct {
    uint64_t heap;
    uint64_t every; /* 0 if there is no such heap or pattern */
    const char *traps;
} Pattern;

static Pattern pattern_of(const Position *board) {
    const Move only = position_seek(board, 0, 1);
    if (!move_exists(only) || move_exists(position_seek(board, only.place + 1, 1))) {
        return (Pattern){0};
    }
    const uint64_t every = sieve_short_pattern(board->rules.takes);
    const char *traps[NAMED_TRAPS] = {0};
    size_t count = 0;
    for (uint64_t size = 0; size < 2 * every; size++) {
        if (sieve_value(board->rules.takes, size) == 0 && count++ < NAMED_TRAPS) {
            traps[count - 1] = digits(size);
        }
    }
    return count > NAMED_TRAPS
               ? (Pattern){0}
               : (Pattern){board->piles[only.place], every, joined(traps, count, ", ", ", ")};
}

static const char *hint_look(Hint *hint) {
    const Pattern pattern = pattern_of(hint->analysis->board);
    if (pattern.every == 0) {
        return disguise_hint_look(hint);
    }
    return PARAGRAPH(disguise_say_verdict(hint),
                     "Some sizes are traps: whoever must move from one loses.",
                     phrase("The traps are %s and so on, repeating every %s.", pattern.traps,
                            digits(pattern.every)));
}

static const char *hint_idea(Hint *hint) {
    const Pattern pattern = pattern_of(hint->analysis->board);
    if (pattern.every == 0) {
        return disguise_hint_idea(hint);
    }
    return phrase(hint->analysis->verdict.won
                      ? "%s is not a trap, so some move lands on one. No move leads from a trap to "
                        "a trap, so %s must then step off, and you can land on another."
                      : "%s is a trap. No move leads from a trap to a trap, so whatever you take, "
                        "%s can hand you another.",
                  digits(pattern.heap), hint->rival_within);
}

static Emphasis picture(const Analysis *analysis, Vocabulary vocabulary) {
    return pattern_of(analysis->board).every > 0 ? (Emphasis){.picture = PICTURE_TRAPS}
                                                 : disguise_picture(analysis, vocabulary);
}

static const char *leaving(const Analysis *after, Vocabulary vocabulary) {
    const Pattern pattern = pattern_of(after->board);
    return pattern.every == 0
               ? disguise_leaving(after, vocabulary)
               : phrase(after->verdict.won ? "%s, which is not a trap" : "%s, a trap",
                        digits(pattern.heap));
}

static const char *ending(const Match *match, Emphasis *emphasis) {
    (void)emphasis;
    return PARAGRAPH(
        phrase("%s made the last move.", say_name(&match->seating, seat_other(match_turn(match)))),
        position_largest(match_position(match)) > 0 ? "No heap has enough stones left for another."
                                                    : "");
}

static const char *lesson(const Analysis *analysis) {
    return pattern_of(analysis->board).every > 0 ? "stuck" : "values";
}

const Words take_set_words = {
    DISGUISE_WORDS,
    WORDS_OF_HEAPS,
    .command = "",
    .help = "",
    .as_object = "a take set",
    .menu_about = "take only 1, 3 or 4",
    .form_about = "only some amounts may be taken",
    .rules = say_rules,
    .ending = ending,
    .reason = disguise_reason,
    .leaving = leaving,
    .lesson = lesson,
    .picture = picture,
    .lead = disguise_lead,
    .hints = {hint_look, hint_idea, disguise_hint_move},
};
