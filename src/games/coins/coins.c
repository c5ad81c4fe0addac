/* Coins in a row: slide one to the left, without landing on another or passing it. Paired from the
 * right, the gaps inside the pairs are Nim heaps. Widening one can win, as well as narrowing it. */
#include "ai/dealer.h"
#include "ai/grundy.h"
#include "ai/search.h"
#include "base/grammar.h"
#include "games/moves.h"
#include "games/strip.h"
#include "state/notation.h"

/* The square of the coin before this one. The edge counts as one on square 0. */
static uint64_t blocker(const Position *board, size_t place) {
    return place > 0 ? board->piles[place - 1] : 0;
}

static uint64_t gap_before(const Position *board, size_t place) {
    return board->piles[place] - blocker(board, place) - 1;
}

static bool allows(const Position *board, Move move) {
    return move.amount == board->piles[move.place] && move.detail < move.amount &&
           move.detail > blocker(board, move.place);
}

static Edit edit(const Position *board, Move move) {
    Edit edit = {0};
    edit_set(&edit, board, move.place, move.detail);
    return edit;
}

static Move sliding(const Position *board, size_t place, uint64_t squares) {
    return strip_move_for(board, (Cut){place, .count = squares});
}

static Move nudge(const Position *board, Move move, Nudge way) {
    const Move slide = move_taking(move.place, move.amount - move.detail);
    return sliding(board, move.place,
                   moves_nudge_amount(slide, way, gap_before(board, move.place)).amount);
}

static bool check_board(const uint64_t *squares, size_t count, Error *error) {
    const size_t fault = strip_find_fault(squares, count);
    if (fault == NO_INDEX) {
        return true;
    }
    return squares[fault] == 0
               ? error_set(error, _("there is no square 0; the squares are numbered from 1"))
               : error_set(error, _("two coins are on square %s; give each a square of its own"),
                           digits(squares[fault]));
}

static const char *refusal(const Position *board, Move move) {
    if (move.place >= board->count) {
        return phrase(_("There is no coin on square %s."), digits(move.amount));
    }
    if (gap_before(board, move.place) == 0) {
        return phrase(_("The coin on square %s has no room to slide."), digits(move.amount));
    }
    if (move.detail >= move.amount || move.detail == 0) {
        return move.detail == 0 ? _("The strip ends at square 1.")
                                : _("A coin must slide to the left, to a smaller number.");
    }
    return phrase(_("The coin on square %s is in the way."), digits(blocker(board, move.place)));
}

static const GameRules game_rules = {
    .allows = allows,
    .edit = edit,
    .nudge = nudge,
    .move_for = strip_move_for,
    .settle = strip_sort,
    .check_board = check_board,
    .aim = strip_aim,
};

#define ORDER N_("slide the coin from {amount} to {left}")

static const Notation notation = {
    MOVES_BY_FORMS,
    .board_label = N_("Coins:"),
    .operands = NC_("argument", "[SQUARE...]"),
    .answers = {"A", "B"},
    .dead_start = N_("no coin has room to slide; give squares such as 2 5 9"),
    .typed = (const char *const[]){ORDER, "{amount} {left}", N_("{amount} to {left}"), NULL},
    .forms =
        {
            [FORM_ORDER] = ORDER,
            [FORM_PLAYED] = N_("{name} slid the coin from {amount} to {left}."),
            [FORM_YOU_PLAYED] = N_("You slid the coin from {amount} to {left}."),
            [FORM_GERUND] = N_("sliding the coin from {amount} to {left}"),
            [FORM_JSON] = "\"from\": {amount}, \"to\": {left}",
            [FORM_BRIEF] = N_("{amount} to {left}"),
        },
    .typing = {N_("FROM TO"), N_("give the coin's square and then its new one, such as 9 6")},
    .refusal = refusal,
};

static bool ends_pair(const Position *board, size_t place) {
    return (board->count - place) % 2 == 1;
}

static uint64_t worth_at(const Position *board, size_t place) {
    return ends_pair(board, place) ? gap_before(board, place) : 0;
}

/* A pair's right coin narrows its gap, and its left coin widens it. */
static Move win_at(const Analysis *won, size_t place, Move last) {
    const Position *board = won->board;
    const bool narrows = ends_pair(board, place);
    const uint64_t gap = gap_before(board, narrows ? place : place + 1);
    const uint64_t target = gap ^ won->tally.sum;
    const uint64_t squares = narrows ? gap - target : target - gap;
    return !move_exists(last) && (target < gap) == narrows && squares <= gap_before(board, place)
               ? sliding(board, place, squares)
               : NO_MOVE;
}

static Move choose_win(const Analysis *won) {
    size_t place = 0;
    while (!has_bit(worth_at(won->board, place), highest_bit(won->tally.sum))) {
        place++;
    }
    return win_at(won, place, NO_MOVE);
}

static const Strategy strategy = {
    .tally_wins = grundy_tally_wins,
    .choose_win = choose_win,
    .win_at = win_at,
    .best_try = grundy_best_try,
    .learner_move = grundy_learner_move,
    .worth_at = worth_at,
    .no_table = N_("coins have no table of sizes: each pair plays as the gap inside it"),
    .step_cost = length_cost_by_size,
};

/* No pair begins closed. */
static bool is_good_start(const Analysis *analysis) {
    return 2 * analysis_count_won_piles(analysis->board) >= analysis->board->count &&
           grundy_is_good_start(analysis);
}

static const Dealing dealing = {
    .shapes = {{4, 4, 13}, {5, 6, 17}, {7, 8, 24}},
    .rounds = {{3, 3, 10}, {4, 4, 13}, {5, 5, 15}, {6, 6, 17}},
    .is_good_start = is_good_start,
};

static const Look look = {
    .style = BOARD_COINS,
    .keys.guides =
        {
            {{STEER_LEFT, STEER_RIGHT}, NC_("key bar", "square"), N_("choose where to slide")},
            {{STEER_UP, STEER_DOWN}, NC_("key bar", "coin"), N_("choose a coin")},
            {{STEER_ALL}, NULL, N_("as far as it can go")},
            {{STEER_DIGIT, STEER_RUB_OUT}, NULL, N_("type the square")},
            {{STEER_CONFIRM}, NC_("key bar", "slide"), N_("play the marked move")},
        },
};

static RuleWords say_rules(const Rules *rules) {
    (void)rules;
    return (RuleWords){
        .title = N_("Coins"),
        .goal = _("last move wins"),
        .brief = _("Slide one coin to the left, but not onto another or past it. Whoever makes the "
                   "last move wins."),
        .full = _("Take turns. On yours, slide one coin to the left, as far as you like. It may "
                  "not land on another coin, or pass one. Whoever makes the last move wins.")};
}

/* For a board of a few pairs. */
static const char *say_pairs(const Position *board) {
    const char *pairs = "";
    for (size_t place = (board->count + 1) % 2; place < board->count; place += 2) {
        const char *right = digits(board->piles[place]);
        const char *pair = place == 0
                               ? phrase(_("%s with the edge"), right)
                               : phrase(_("%1$s with %2$s"), right, digits(blocker(board, place)));
        pairs = list_with_commas((const char *[]){pair, pairs}, 2);
    }
    return phrase(_("Pair the coins from the right: %s."), pairs);
}

static const char *say_gaps(const Position *board) {
    const char *gaps = disguise_list(board, true);
    return gaps == NULL ? ""
                        : phrase(board->count <= 2 ? _("The gap inside the pair is %s.")
                                                   : _("The gaps inside the pairs are %s."),
                                 gaps);
}

static const char *hint_look(Hint *hint) {
    const Position *board = hint->analysis->board;
    const char *gaps = say_gaps(board);
    return strip_look(
        hint, PARAGRAPH(*gaps != '\0' ? say_pairs(board) : _("Pair the coins from the right."),
                        _("Only the gap inside a pair matters: if its left coin slides, its right "
                          "coin can follow just as far."),
                        gaps));
}

static const char *hint_idea(Hint *hint) {
    if (analysis_count_won_piles(hint->analysis->board) == 0) {
        return phrase(_("Every pair is closed, and that is a trap. Any move of yours opens one, "
                        "and %s can close it again."),
                      hint->rival_within);
    }
    return PARAGRAPH(_("Each gap shrinks like a heap of stones."), disguise_hint_idea(hint));
}

static const char *leaving(const Analysis *after, Vocabulary vocabulary) {
    (void)vocabulary;
    const char *gaps = disguise_list(after->board, true);
    return disguise_leaving(
        after,
        gaps == NULL
            ? _("That changes the gaps inside the pairs.")
            : phrase(after->board->count <= 2
                         ? _("That leaves a gap of %s before the last coin.")
                         : _("That leaves gaps of %s, with the coins paired from the right."),
                     gaps));
}

static const char *reason(const Analysis *analysis) {
    return position_is_over(analysis->board)
               ? disguise_say_sum(analysis)
               : PARAGRAPH(_("Pair the coins from the right, and an odd one out with the edge. "
                             "Each pair has the value of the gap inside it."),
                           say_gaps(analysis->board), disguise_say_sum(analysis));
}

static const Coach coach = {
    STRIP_COACH(hint_look, hint_idea),
    .reason = reason,
    .leaving = leaving,
    .speaks_of = ends_pair,
};

static const Words words = {
    .help = N_("slide coins along a strip"),
    .about = N_("slide coins along a strip"),
    .rules = say_rules,
    .last_move = {N_("{name} made the last slide."), N_("You made the last slide.")},
    .keeps_to_groups = true,
};

const Game coins_game = {
    .name = "coins",
    .look = &look,
    .usual_opponent = LEVEL_PERFECT,
    .rules = &game_rules,
    .notation = &notation,
    .strategy = &strategy,
    .dealing = &dealing,
    .coach = &coach,
    .words = &words,
};
