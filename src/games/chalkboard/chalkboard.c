/* The chalkboard: erase a number. Whoever begins a turn with XOR 0 has won, so a number is fatal
 * when it equals the XOR of the board. */
#include "ai/analysis.h"
#include "ai/dealer.h"
#include "ai/opponent.h"
#include "ai/pairs.h"
#include "base/grammar.h"
#include "base/language.h"
#include "coach/hint.h"
#include "coach/sentences.h"
#include "games/lamp_rule.h"
#include "games/moves.h"
#include "games/registry.h"
#include "state/notation.h"

static bool allows(const Position *board, Move move) {
    return board->piles[move.place] == move.amount;
}

static Edit edit(const Position *board, Move move) {
    return (Edit){1, {{move.place, .before = board->piles[move.place]}}};
}

/* A place has one move. */
static Move nudge(const Position *board, Move move, Nudge way) {
    (void)way;
    return (Move){.place = move.place, .amount = board->piles[move.place]};
}

static bool aim(const Position *board, Move *move) {
    move->place = position_find(board, move->amount);
    return true;
}

static const char *refusal(const Position *board, Move move) {
    return phrase(position_find(board, move.amount) == NO_INDEX ? _("%s is not on the board.")
                                                                : _("%s is not at that place."),
                  digits(move.amount));
}

static const GameRules game_rules = {
    .edit = edit,
    .allows = allows,
    .nudge = nudge,
    .move_for = moves_for_cut,
    .outcome = lamp_rule_outcome,
    .aim = aim,
    .fingerprint = position_in_any_order,
};

static const Notation notation = {
    MOVES_BY_FORMS,
    .board_label = N_("Board:"),
    .operands = NC_("argument", "[NUMBER...]"),
    .answers = {"true", "false"},
    .dead_start = "",
    .typed = (const char *const[]){N_("erase {amount} at place {place}"), "{amount}",
                                   N_("erase {amount}"), NULL},
    .forms =
        {
            [FORM_ORDER] = N_("erase {amount}"),
            [FORM_PLAYED] = N_("{name} erased {amount}."),
            [FORM_YOU_PLAYED] = N_("You erased {amount}."),
            [FORM_GERUND] = N_("erasing {amount}"),
            [FORM_JSON] = "\"index\": {place}, \"number\": {amount}",
            [FORM_EXACT] = N_("erase {amount} at place {place}"),
        },
    .typing =
        {/* TRANSLATORS: What to type for a move: the number to erase. */
         N_("NUMBER"), N_("give one number from the board")},
    .refusal = refusal,
};

/* The most numbers that a learner can XOR in its head. Medium first cancels pairs. */
enum { LEARNER_SPAN = 3 };

static bool tally_wins(const Tally *tally, const Rules *rules) {
    (void)rules;
    return tally->sum == 0 || tally->count % 2 == 0;
}

static Move win_at(const Analysis *won, size_t place, Move last) {
    const Move move = position_least_at(won->board, place);
    return move_exists(last) || move.amount == won->tally.sum ? NO_MOVE : move;
}

static Move choose_win(const Analysis *won) {
    return analysis_next_win(won, NO_MOVE);
}

/* A safe number, if there is one, that leaves the most fatal numbers behind. */
static Move best_try(const Analysis *lost) {
    Pairs pairs;
    pairs_init(&pairs, lost->board);
    Move best = NO_MOVE;
    size_t best_score = 0;
    for (Move move = NO_MOVE; move_exists(move = position_seek(lost->board, move.place + 1, 1));) {
        const uint64_t left = lost->tally.sum ^ move.amount;
        const size_t score = left == 0 ? 1 : 2 + pairs_copies(&pairs, left);
        if (score > best_score) {
            best = move;
            best_score = score;
        }
    }
    pairs_finish(&pairs);
    return best;
}

static Move learner_move(const Analysis *analysis, Level level, Random *random) {
    Pairs pairs;
    pairs_init(&pairs, analysis->board);
    const bool sees_xor = (level == LEVEL_EASY ? pairs.count : pairs.unpaired) <= LEARNER_SPAN;
    pairs_finish(&pairs);
    return sees_xor ? analysis_best_move(analysis) : opponent_guess(analysis->board, random);
}

/* At least half of all first moves leave a fatal number, and yet the board is more than a few
 * numbers over and over. Sets `fatal` to how many are fatal at once. */
static bool has_traps(const Analysis *analysis, size_t *fatal) {
    const Position *board = analysis->board;
    const uint64_t sum = analysis->tally.sum;
    Pairs pairs;
    pairs_init(&pairs, board);
    size_t traps = 0;
    size_t different = 0;
    for (size_t i = 0; i < board->count; i++) {
        traps += pairs_copies(&pairs, sum ^ board->piles[i]) > 0 ? 1 : 0;
        different += position_find(board, board->piles[i]) == i ? 1 : 0;
    }
    *fatal = pairs_copies(&pairs, sum);
    pairs_finish(&pairs);
    return 2 * traps >= board->count && 2 * different > board->count;
}

static bool is_good_start(const Analysis *analysis) {
    size_t fatal = 0;
    return has_traps(analysis, &fatal) && fatal >= 2;
}

/* No game of a match ends on its first move. */
static bool is_good_round(const Analysis *analysis) {
    size_t fatal = 0;
    return has_traps(analysis, &fatal) && fatal == 0;
}

/* From four numbers with none fatal the winner cannot go wrong, so a match begins with five. */
static RoundPlan plan_round(uint64_t round) {
    const size_t count = 5 + (size_t)(round < 8 ? round : 8 + round % 2);
    const uint64_t largest = count <= 7 ? 7 : count <= 12 ? 15 : 31;
    return (RoundPlan){{count, count, largest}, count % 2 == 0};
}

static const Strategy strategy = {
    .no_table = N_("the chalkboard has no table: its numbers are not separate games, since the "
                   "whole board decides when it ends"),
    .tally_wins = tally_wins,
    .choose_win = choose_win,
    .win_at = win_at,
    .best_try = best_try,
    .learner_move = learner_move,
};

static const Dealing dealing = {
    .shapes = {{6, 8, 7}, {10, 12, 15}, {16, 20, 15}},
    .is_good_start = is_good_start,
    .plan_round = plan_round,
    .is_good_round = is_good_round,
};

static const Look look = {
    .style = BOARD_SLATE,
    .keys.guides =
        {
            {{STEER_LEFT, STEER_UP, STEER_DOWN, STEER_RIGHT},
             NC_("key bar", "choose"),
             N_("choose a number")},
            {{STEER_DIGIT, STEER_RUB_OUT}, NULL, N_("type the number")},
            {{STEER_CONFIRM}, NC_("key bar", "erase"), N_("erase the marked number")},
            {{STEER_HOME, STEER_END}, NULL, N_("first, last number")},
            {{STEER_PAGE_UP, STEER_PAGE_DOWN}, NULL, N_("a page of numbers")},
        },
};

/* All that is said of the chalkboard: its three hints, its rules, and its verdicts for `solve`. */

static const char *hint_xor(Hint *hint) {
    const uint64_t sum = hint->analysis->tally.sum;
    if (hint->vocabulary != VOCABULARY_BINARY) {
        return PARAGRAPH(hint_say_verdict(hint), phrase(_("The board has %s lit."), lamps_say(sum)),
                         _("A number is fatal, and loses at once, if it would put just those out. "
                           "Is there one like that?"));
    }
    return PARAGRAPH(
        hint_say_verdict(hint),
        phrase(_("Two lamps with the same number put each other out, and that leaves %s lit."),
               lamps_say(sum)),
        phrase(_("So the XOR is %s. Is that number on the board?"), digits(sum)));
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
        analysis->won ? phrase(_("There are %s numbers, which is an even count, and it "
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
    if (hint->analysis->won) {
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
                       .brief = _("Erasing a number flips the lamps that add up to it, and whoever "
                                  "puts the last lamp out loses."),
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

static const char *say_if_counted_out(const Match *match, const Analysis *before) {
    return match->history.played > 1 && *say_safe_numbers(before) == '\0'
               ? _("When nobody slips, the count of numbers decides this game. Ends needs more "
                   "skill.")
               : "";
}

static const char *reason(const Analysis *analysis) {
    const Tally *tally = &analysis->tally;
    if (tally->sum == 0) {
        return _(lamp_rule_won_at_once);
    }
    if (analysis->won) {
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

static const Words words = {
    .help = N_("play the chalkboard game, hot-seat"),
    .about = N_("erase any number; keep a lamp lit"),
    .rules = say_rules,
    .as_object = N_("the chalkboard game"),
    .ending = lamp_rule_ending,
    .why_ended = say_why,
    .harder = &ends_game,
    .why_harder = say_if_counted_out,
};

static const Coach coach = {
    .sum_name = N_("XOR"),
    .task = N_("Find a safe number: one that does not leave the XOR at 0."),
    .table = &lamp_rule_table,
    .table_about = lamp_rule_table_about,
    .teaching = {.skill = "chalkboard", .most_moves_win = true, .tip_table = TABLE_BITS},
    .reason = reason,
    .leaving = leaving,
    .lesson = lesson,
    .picture = picture,
    .lead = analysis_best_move,
    .hints = {hint_xor, hint_fatal, hint_erasure},
};

const Game chalkboard_game = {
    .id = 1,
    .name = "chalkboard",
    .look = &look,
    .usual_opponent = LEVEL_HUMAN,
    .rules = &game_rules,
    .notation = &notation,
    .strategy = &strategy,
    .dealing = &dealing,
    .coach = &coach,
    .words = &words,
    .starts_unmarked = true,
    .lamps = &lamp_words,
};
