/* Staircase Nim: move any number of stones down one stair. Stair 1 is the floor, and out of play.
 * The even stairs are Nim heaps, and moving stones onto one can win, as well as moving them off. */
#include "ai/dealer.h"
#include "ai/grundy.h"
#include "base/language.h"
#include "games/disguise.h"
#include "games/moves.h"
#include "state/notation.h"

/* Players count stairs from 1, so the even ones have odd places. */
static bool is_even_stair(uint64_t place) {
    return place % 2 == 1;
}

static uint64_t movable(const Position *board, size_t place) {
    return place > 0 ? board->piles[place] : 0;
}

static bool allows(const Position *board, Move move) {
    return move.detail == 0 && move.amount > 0 && move.amount <= movable(board, move.place);
}

/* Only `solve` can overfill a stair, which then is too full for any search to finish. */
static Edit edit(const Position *board, Move move) {
    const uint64_t below = board->piles[move.place - 1];
    const uint64_t stair = board->piles[move.place];
    Edit edit = {0};
    edit_set(&edit, board, move.place - 1, below + min_u64(move.amount, UINT64_MAX - below));
    edit_set(&edit, board, move.place, stair - move.amount);
    return edit;
}

static Move nudge(const Position *board, Move move, Nudge way) {
    return moves_nudge_amount(move, way, movable(board, move.place));
}

static const char *refusal(const Position *board, Move move) {
    const size_t stair = move.place + 1;
    if (move.place >= board->count) {
        return notation_no_such_place(board, move);
    }
    const uint64_t stones = board->piles[move.place];
    if (move.place == 0 || stones == 0) {
        return move.place == 0 ? _("Those stones are on the floor, so they cannot move.")
                               : phrase(_("Stair %zu is empty."), stair);
    }
    return move.amount == 0 ? _("A move must bring down at least 1 stone.")
                            : phrase(ngettext("Stair %1$zu has only %2$s stone.",
                                              "Stair %1$zu has only %2$s stones.", stones),
                                     stair, digits(stones));
}

static const GameRules game_rules = {
    .allows = allows,
    .edit = edit,
    .nudge = nudge,
    .move_for = moves_for_cut,
    .aim = moves_aim_at_only_pile,
    .fingerprint = position_hash,
};

#define ORDER N_("move {amount} down from stair {place}")

static const Notation notation = {
    MOVES_BY_FORMS,
    .board_label = N_("Stairs:"),
    .pile = &(const PileNames){N_("Stair {place}"), NC_("begins a sentence", "Stair {place}"),
                               N_("There is no stair {place}: choose from 1 to {last}."),
                               N_("There is no stair {place}: stair 1 is the only one.")},
    .operands = NC_("argument", "[STONES...]"),
    .answers = {"A", "B"},
    .dead_start = N_(
        "the first number is for the floor, and no stone is above it; give stairs such as 0 2 1"),
    .typed = (const char *const[]){ORDER, "{place} {amount}", "take {amount} from stair {place}",
                                   "{amount}", NULL},
    .forms =
        {
            [FORM_ORDER] = ORDER,
            [FORM_PLAYED] = N_("{name} moved {amount} down from stair {place}."),
            [FORM_YOU_PLAYED] = N_("You moved {amount} down from stair {place}."),
            [FORM_GERUND] = N_("moving {amount} down from stair {place}"),
            [FORM_JSON] = "\"stair\": {place}, \"take\": {amount}",
            [FORM_MARKED] = N_("move {amount} down from stair {place}, leaving {parts} there"),
            [FORM_BRIEF] = N_("move {amount}"),
        },
    .typing = {N_("STAIR TAKE"), N_("give the stair and then how many, such as 2 1")},
    .refusal = refusal,
};

static uint64_t value_of(const Rules *rules, uint64_t place, uint64_t stones) {
    (void)rules;
    return is_even_stair(place) ? stones : 0;
}

static bool is_odd_stair(size_t place) {
    return !is_even_stair(place);
}

static Move win_at(const Analysis *won, size_t place, Move last) {
    if (place == 0 || move_exists(last)) {
        return NO_MOVE;
    }
    const uint64_t *stairs = won->board->piles;
    const uint64_t worth = stairs[is_even_stair(place) ? place : place - 1];
    const uint64_t target = worth ^ won->tally.sum;
    if (is_even_stair(place)) {
        return target < worth ? move_taking(place, worth - target) : NO_MOVE;
    }
    return target > worth && target - worth <= stairs[place] ? move_taking(place, target - worth)
                                                             : NO_MOVE;
}

static uint64_t deal_stair(const Rules *rules, size_t place, uint64_t largest, Random *random) {
    (void)rules;
    return place > 0 ? random_between(random, 0, largest) : 0;
}

/* The usual test would refuse equal stairs, which here are no give-away, and are all that a lost
 * board of two even stairs can have. */
static bool is_good_start(const Analysis *analysis) {
    return analysis->tally.filled + 1 == analysis->board->count &&
           analysis->board->piles[1] != analysis->board->piles[2];
}

static const Strategy strategy = {
    GRUNDY_STRATEGY,
    .worth = value_of,
    .no_table = N_("stairs have no table of sizes: an even stair plays as all its stones, and an "
                   "odd one as none"),
    .win_at = win_at,
    .ignores = is_odd_stair,
};

static const Dealing dealing = {
    .shapes = {{4, 5, 4}, {6, 6, 5}, {8, 9, 7}},
    .deal_pile = deal_stair,
    .is_good_start = is_good_start,
    .rounds = {{4, 4, 4}, {5, 5, 4}, {6, 6, 4}, {6, 6, 6}, {8, 8, 6}},
};

static const Look look = {
    .style = BOARD_STAIRCASE,
    .keys.guides =
        {
            {{STEER_UP, STEER_DOWN}, NC_("key bar", "stair"), N_("choose a stair")},
            {{STEER_LEFT, STEER_RIGHT}, NC_("key bar", "amount"), N_("one fewer, one more")},
            {{STEER_MORE}, NULL, N_("one more")},
            {{STEER_FEWER}, NULL, N_("one fewer")},
            {{STEER_ALL}, NULL, N_("all on this stair")},
            {{STEER_DIGIT, STEER_RUB_OUT}, NULL, N_("type the amount")},
            {{STEER_CONFIRM}, NC_("key bar", "move"), N_("move the marked down")},
            {{STEER_HOME, STEER_END}, NULL, N_("lowest, highest stair")},
            {{STEER_PAGE_UP, STEER_PAGE_DOWN}, NULL, N_("a flight up or down")},
        },
};

/* The names and rules of staircase Nim, and why only its even stairs count. */

static RuleWords say_rules(const Rules *rules) {
    (void)rules;
    return (RuleWords){
        .title = N_("Stairs"),
        .goal = _("last move wins"),
        .brief = _("Move stones down one stair. Whoever moves the last to the floor wins."),
        .full = _("Take turns. On yours, choose one stair and move as many of its stones as you "
                  "like, at least one, down to the next. Stones that reach the floor stay there, "
                  "and whoever moves the last stone there wins. The numbers begin at the floor, so "
                  "the lowest stair that you can move from is stair 2.")};
}

static const char *hint_look(Hint *hint) {
    const Position *board = hint->analysis->board;
    const char *heaps = disguise_list(board, true);
    return disguise_look(
        hint, PARAGRAPH(_("Stones on the odd stairs are worth nothing: if one player moves some "
                          "down, the other can move the same stones down again."),
                        heaps == NULL ? _("Each even stair is like a heap in Nim.")
                                      : phrase(board->count < 4
                                                   ? _("Stair 2 is like a Nim heap of %s.")
                                                   : _("The even stairs are like Nim heaps of %s."),
                                               heaps)));
}

static const char *leaving(const Analysis *after, Vocabulary vocabulary) {
    (void)vocabulary;
    const char *heaps = disguise_list(after->board, true);
    return disguise_leaving(after, heaps == NULL
                                       ? _("That changes the even stairs.")
                                       : phrase(after->board->count < 4
                                                    ? _("That leaves %s on stair 2.")
                                                    : _("That leaves %s on the even stairs."),
                                                heaps));
}

static const char *reason(const Analysis *analysis) {
    return PARAGRAPH(position_is_over(analysis->board)
                         ? _("Stair 1 is the floor, and no stone is above it.")
                         : _("Each even stair plays as a Nim heap of its stones, and each odd one "
                             "has the value 0, since what comes down from it can be passed on."),
                     disguise_say_sum(analysis));
}

/* An empty one too, since stones can land on it. */
static bool speaks_of(const Position *board, size_t place) {
    (void)board;
    return is_even_stair(place);
}

static const Words words = {
    .help = N_("play staircase Nim, floor first"),
    .about = N_("move stones down to the floor"),
    .rules = say_rules,
    /* TRANSLATORS: The game, in mid-sentence. */
    .as_object = N_("stairs"),
    .last_move = {N_("{name} moved the last stone to the floor."),
                  N_("You moved the last stone to the floor.")},
    .lesson = "stairs",
    .keeps_to_groups = true,
};

static const Coach coach = {
    DISGUISE_COACH(hint_look), .teaching = {.skill = "value", .fewest_dealt = 4},
    .reason = reason,          .leaving = leaving,
    .speaks_of = speaks_of,
};

const Game stairs_game = {
    .id = 4,
    .name = "stairs",
    .look = &look,
    .usual_opponent = LEVEL_PERFECT,
    .rules = &game_rules,
    .notation = &notation,
    .strategy = &strategy,
    .dealing = &dealing,
    .coach = &coach,
    .words = &words,
};
