/* Turning Turtles: turn a head to tails, and any one coin to its left as well if you wish. A head
 * at place n is a Nim heap of n, and turning a second head is making twins. */
#include <string.h>

#include "ai/dealer.h"
#include "ai/grundy.h"
#include "ai/search.h"
#include "games/moves.h"
#include "games/strip.h"
#include "state/notation.h"

/* A move's detail is the second coin, or 0 for none. */
static bool allows(const Position *board, Move move) {
    return move.amount == board->piles[move.place] && move.detail < move.amount;
}

/* The heads stay in order, so a new one that has passed another splits off from that. */
static Edit edit(const Position *board, Move move) {
    const Change gone = {move.place, move.amount, .parts = 0};
    if (move.detail == 0) {
        return (Edit){1, {gone}};
    }
    const size_t next = position_seek_size(board, move.detail);
    const uint64_t head = board->piles[next];
    if (next == move.place) {
        return (Edit){1, {{next, head, 1, .after = {move.detail}}}};
    }
    return head == move.detail ? (Edit){2, {{next, head, .parts = 0}, gone}}
                               : (Edit){2, {{next, head, 2, .after = {move.detail, head}}, gone}};
}

/* First the head alone, and then with a coin further and further to its left. */
static Move nudge(const Position *board, Move move, Nudge way) {
    const uint64_t head = board->piles[move.place];
    const Move rank = move_taking(move.place, move.detail > 0 ? head - move.detail + 1 : 1);
    const uint64_t reach = moves_nudge_amount(rank, way, head).amount - 1;
    return (Move){move.place, head, reach > 0 ? head - reach : 0};
}

static bool check_board(const uint64_t *heads, size_t count, Error *error) {
    const size_t fault = strip_find_fault(heads, count);
    if (fault == NO_INDEX) {
        return true;
    }
    return heads[fault] == 0
               ? error_set(error, _("there is no coin 0; the coins are numbered from 1"))
               : error_set(error, _("coin %s is given twice; give each head once"),
                           digits(heads[fault]));
}

static const GameRules game_rules = {
    .allows = allows,
    .edit = edit,
    .nudge = nudge,
    .move_for = strip_move_for,
    .settle = strip_sort,
    .check_board = check_board,
    .aim = strip_aim,
    .fingerprint = position_in_any_order,
};

static const char *refusal(const Position *board, Move move) {
    return move.place >= board->count
               ? phrase(_("Coin %s is not a head. A move begins with a head."), digits(move.amount))
               : phrase(_("The second coin must be to the left of coin %s."), digits(move.amount));
}

/* "HTTH" is 1 4. A row with no head is left for the reader of numbers to refuse. */
static const char *to_numbers(const char *typed) {
    if (typed[strspn(typed, " ,\t\r\nHTht")] != '\0' || strpbrk(typed, "Hh") == NULL) {
        return typed;
    }
    Text heads = {0};
    for (uint64_t coin = 1; (typed = strpbrk(typed, "HTht")) != NULL; coin++, typed++) {
        if (*typed == 'H' || *typed == 'h') {
            text_addf(&heads, "%s ", digits(coin));
        }
    }
    return phrase_take(&heads);
}

#define TURN_ONE N_("turn over coin {amount}")
#define TURN_TWO N_("turn over coins {amount} and {left}")

static const char *const *forms_for(Move move) {
    static const char *const forms[2][FORM_COUNT] = {
        {
            [FORM_ORDER] = TURN_ONE,
            [FORM_PLAYED] = N_("{name} turned over coin {amount}."),
            [FORM_YOU_PLAYED] = N_("You turned over coin {amount}."),
            [FORM_GERUND] = N_("turning over coin {amount}"),
            [FORM_JSON] = "\"turn\": [{amount}]",
        },
        {
            [FORM_ORDER] = TURN_TWO,
            [FORM_PLAYED] = N_("{name} turned over coins {amount} and {left}."),
            [FORM_YOU_PLAYED] = N_("You turned over coins {amount} and {left}."),
            [FORM_GERUND] = N_("turning over coins {amount} and {left}"),
            [FORM_JSON] = "\"turn\": [{amount}, {left}]",
        }};
    return forms[move.detail > 0];
}

static const Notation notation = {
    MOVES_BY_FORMS,
    .board_label = N_("Heads:"),
    .operands = NC_("argument", "[PLACE...]"),
    .answers = {"A", "B"},
    .dead_start = "",
    .typed = (const char *const[]){TURN_ONE, TURN_TWO, "{amount}", "{amount} {left}",
                                   N_("turn {amount}"), N_("turn {amount} and {left}"), NULL},
    .forms_for = forms_for,
    .typing = {N_("HEAD or HEAD COIN"),
               N_("give a head, and a coin to its left if you wish, such as 7 or 7 3")},
    .refusal = refusal,
    .to_numbers = to_numbers,
};

static Move win_at(const Analysis *won, size_t place, Move last) {
    const uint64_t head = won->board->piles[place];
    const uint64_t target = head ^ won->tally.sum;
    return target < head && !move_exists(last) ? (Move){place, head, target} : NO_MOVE;
}

static const Strategy strategy = {
    GRUNDY_STRATEGY,
    .win_at = win_at,
    .no_table = N_("Turning Turtles has no table of sizes: each head plays as its own number"),
    .step_cost = length_cost_by_size,
};

static const Dealing dealing = {
    .shapes = {{3, 4, 9}, {4, 6, 13}, {6, 9, 18}},
    .rounds = {{3, 3, 7}, {4, 4, 9}, {5, 5, 11}, {6, 6, 13}},
    .is_good_start = grundy_is_good_start,
};

static const Look look = {
    .style = BOARD_HEADS,
    .keys.guides =
        {
            {{STEER_UP, STEER_DOWN}, NC_("key bar", "head"), N_("choose a head")},
            {{STEER_LEFT, STEER_RIGHT}, NC_("key bar", "second coin"), N_("choose a second coin")},
            {{STEER_DIGIT, STEER_RUB_OUT}, NULL, N_("type the second coin")},
            {{STEER_CONFIRM}, NC_("key bar", "turn"), N_("play the marked move")},
        },
};

static RuleWords say_rules(const Rules *rules) {
    (void)rules;
    return (RuleWords){
        .title = N_("Turning Turtles"),
        .goal = _("last head wins"),
        .brief = _("Turn a head over. If you like, also turn any one coin to its left. Whoever "
                   "turns the last head wins."),
        .full = _(
            "Take turns. On yours, turn one coin from heads to tails. If you like, also turn over "
            "any one coin to its left, whichever side it shows. Whoever leaves only tails wins.")};
}

static const char *hint_look(Hint *hint) {
    return strip_look(hint,
                      _("A head is like a Nim heap as big as its number. Turning it alone takes "
                        "the whole heap. Turning a tail too cuts the heap down to that number. "
                        "Turning a second head is like making twins, which cancel out."));
}

static const char *leaving(const Analysis *after, Vocabulary vocabulary) {
    (void)vocabulary;
    const char *heads = disguise_list(after->board, true);
    return disguise_leaving(
        after,
        heads == NULL
            ? _("That changes the pretend heaps.")
            : phrase(after->tally.count == 1
                         ? _("That leaves a head at %s, which is like a Nim heap of that size.")
                         : _("That leaves heads at %s, which are like Nim heaps of those sizes."),
                     heads));
}

static const char *reason(const Analysis *analysis) {
    return PARAGRAPH(position_is_over(analysis->board)
                         ? ""
                         : _("A head at place n plays as a Nim heap of n, so that is its value."),
                     disguise_say_sum(analysis));
}

static const Coach coach = {STRIP_COACH(hint_look, disguise_hint_idea), .reason = reason,
                            .leaving = leaving};

static const Words words = {
    .help = N_("turn heads, such as 1 4 or HTTH, to tails"),
    .about = N_("turn every coin to tails"),
    .rules = say_rules,
    .last_move = {N_("{name} turned the last head."), N_("You turned the last head.")},
    .keeps_to_groups = true,
};

const Game turtles_game = {
    .name = "turtles",
    .look = &look,
    .usual_opponent = LEVEL_PERFECT,
    .rules = &game_rules,
    .notation = &notation,
    .strategy = &strategy,
    .dealing = &dealing,
    .coach = &coach,
    .words = &words,
};
