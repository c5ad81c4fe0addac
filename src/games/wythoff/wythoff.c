/* Wythoff's game: take any number from one of two heaps, or the same from both. That is a queen
 * moving to the corner. Its traps have heaps in the golden ratio: 1 2, 3 5, 4 7, 6 10. */
#include "ai/dealer.h"
#include "ai/opponent.h"
#include "ai/search.h"
#include "base/grammar.h"
#include "coach/hint.h"
#include "games/heap_game.h"
#include "games/moves.h"
#include "state/notation.h"

/* A move from both heaps stands at the first, and has this for its detail. */
enum { BOTH = 1 };

static Move taking_both(uint64_t amount) {
    return (Move){0, amount, BOTH};
}

static uint64_t smaller(const Position *board) {
    return min_u64(board->piles[0], board->piles[1]);
}

static uint64_t most_taken(const Position *board, Move move) {
    return move.detail == BOTH ? smaller(board) : board->piles[move.place];
}

static bool allows(const Position *board, Move move) {
    return (move.detail == 0 || move_equals(move, taking_both(move.amount))) && move.amount > 0 &&
           move.amount <= most_taken(board, move);
}

static Edit edit(const Position *board, Move move) {
    Edit edit = {0};
    for (size_t place = move.place; place <= move.place + move.detail; place++) {
        edit_set(&edit, board, place, board->piles[place] - move.amount);
    }
    return edit;
}

/* After all of the first heap come the moves from both. */
static Move nudge(const Position *board, Move move, Nudge way) {
    if (way == NUDGE_MORE && move_equals(move, move_taking(0, board->piles[0])) &&
        smaller(board) > 0) {
        return taking_both(1);
    }
    if (way == NUDGE_FEWER && move_equals(move, taking_both(1))) {
        return move_taking(0, board->piles[0]);
    }
    move.detail = way != NUDGE_LEAST && move.place == 0 && move.detail == BOTH ? BOTH : 0;
    move.amount = moves_nudge_amount(move, way, most_taken(board, move)).amount;
    return move;
}

/* Only a move from both is typed without a heap. */
static bool aim(const Position *board, Move *move) {
    (void)board;
    *move = move_exists(*move) ? *move : taking_both(move->amount);
    return true;
}

static bool check_board(const uint64_t *heaps, size_t count, Error *error) {
    (void)heaps;
    return count == 2 ||
           error_set(error,
                     _("Wythoff's game has two heaps, not %zu; give two numbers such as 3 5"),
                     count);
}

static const GameRules game_rules = {
    .allows = allows,
    .edit = edit,
    .nudge = nudge,
    .move_for = moves_for_cut,
    .check_board = check_board,
    .aim = aim,
    .fingerprint = position_in_any_order,
};

static const char *refusal(const Position *board, Move move) {
    if (move.place >= board->count || move.amount == 0) {
        return move.place >= board->count ? notation_no_such_place(board, move)
                                          : _("A move must take at least 1 stone.");
    }
    const size_t place = move.detail == BOTH ? position_find(board, smaller(board)) : move.place;
    return board->piles[place] == 0 ? phrase(_("Heap %zu is empty."), place + 1)
                                    : heap_say_too_few(board, place);
}

#define FROM_BOTH N_("take {amount} from both heaps")
#define FROM_ONE(json)                                                                             \
    {                                                                                              \
        [FORM_ORDER] = N_("take {amount} from heap {place}"),                                      \
        [FORM_PLAYED] = N_("{name} took {amount} from heap {place}."),                             \
        [FORM_YOU_PLAYED] = N_("You took {amount} from heap {place}."),                            \
        [FORM_GERUND] = N_("taking {amount} from heap {place}"), [FORM_JSON] = (json),             \
        [FORM_BRIEF] = N_("take {amount}"),                                                        \
    }

static const char *const *forms_for(Move move) {
    static const char *const forms[3][FORM_COUNT] = {
        FROM_ONE("\"takes\": [{amount}, 0]"),
        FROM_ONE("\"takes\": [0, {amount}]"),
        {
            [FORM_ORDER] = FROM_BOTH,
            [FORM_PLAYED] = N_("{name} took {amount} from both heaps."),
            [FORM_YOU_PLAYED] = N_("You took {amount} from both heaps."),
            [FORM_GERUND] = N_("taking {amount} from both heaps"),
            [FORM_JSON] = "\"takes\": [{amount}, {amount}]",
            [FORM_BRIEF] = N_("both {amount}"),
        }};
    return forms[move.detail == BOTH ? 2 : move.place];
}

static const Notation notation = {
    MOVES_BY_FORMS,
    .board_label = N_("Heaps:"),
    .pile = &heap_names,
    .operands = NC_("argument", "[A B]"),
    .answers = {"A", "B"},
    .dead_start = N_("there are no stones at all; give a heap of 1 or more"),
    .typed =
        (const char *const[]){N_("take {amount} from heap {place}"), FROM_BOTH, "{place} {amount}",
                              N_("both {amount}"), "take {amount} from both", NULL},
    .forms_for = forms_for,
    .typing = {N_("HEAP TAKE or both TAKE"),
               N_("give the heap and then how many, such as 1 2, or both 2")},
    .refusal = refusal,
};

/* Whether a/b is less than the golden ratio. Since that is 1 + 1/itself, the same question can be
 * asked the other way round of b/(a - b). Whole numbers keep it exact, where a double is not. */
static bool is_below_golden(uint64_t a, uint64_t b) {
    bool is_turned = false;
    while (a > b && a - b < b) {
        b = a - b;
        a -= b;
        is_turned = !is_turned;
    }
    return (a <= b) != is_turned;
}

/* The smaller heap is the difference times the golden ratio, rounded down. */
static bool is_trap(uint64_t one, uint64_t other) {
    const uint64_t least = min_u64(one, other);
    const uint64_t difference = max_u64(one, other) - least;
    return is_below_golden(least, difference) && !is_below_golden(least + 1, difference);
}

static bool board_wins(const Position *board) {
    return !is_trap(board->piles[0], board->piles[1]);
}

/* Rounded down. */
static uint64_t over_golden(uint64_t number) {
    uint64_t quotient = 0;
    for (int bit = highest_bit(number); bit >= 0; bit--) {
        quotient |= is_below_golden(number, quotient | bit_value(bit)) ? 0 : bit_value(bit);
    }
    return quotient;
}

/* The same, or UINT64_MAX if it is more. */
static uint64_t times_golden(uint64_t number) {
    return number + min_u64(over_golden(number), UINT64_MAX - number);
}

/* Each size makes a trap with just one other. UINT64_MAX if that is more. */
static uint64_t partner_of(uint64_t heap) {
    const uint64_t less = over_golden(heap);
    return is_trap(less, heap) ? less : heap + min_u64(less + 1, UINT64_MAX - heap);
}

/* There is one trap in the queen's row, one in its column and one on its diagonal. */
static Move win_at(const Analysis *won, size_t place, Move last) {
    const Position *board = won->board;
    const uint64_t target = move_exists(last) ? UINT64_MAX : partner_of(board->piles[1 - place]);
    if (target < board->piles[place]) {
        return move_taking(place, board->piles[place] - target);
    }
    const uint64_t least = times_golden(position_largest(board) - smaller(board));
    return place == 0 && last.detail != BOTH && least < smaller(board)
               ? taking_both(smaller(board) - least)
               : NO_MOVE;
}

/* The one that takes most from a heap, which is the corner if that is in reach. */
static Move choose_win(const Analysis *won) {
    Move best = NO_MOVE;
    for (Move move = NO_MOVE; move_exists(move = analysis_next_win(won, move));) {
        best = move.amount > best.amount ? move : best;
    }
    return best;
}

/* Enough that a long game does not drag, and too little to reach the edge or the diagonal. */
static Cut modest_cut(const Position *board) {
    const uint64_t larger = position_largest(board);
    return (Cut){position_find(board, larger), .count = max_u64((larger - smaller(board)) / 2, 1)};
}

static Move best_try(const Analysis *lost) {
    return position_move_for(lost->board, modest_cut(lost->board));
}

static Move learner_move(const Analysis *analysis, Level level, Random *random) {
    const Position *board = analysis->board;
    const Cut both = {0, smaller(board) / 2, BOTH};
    const bool slants = both.count > 0 && random_between(random, 0, 1) == 1;
    return opponent_recall_or_guess(analysis, level == LEVEL_EASY ? 0 : 5,
                                    slants ? both : modest_cut(board), random);
}

static const Strategy strategy = {
    .choose_win = choose_win,
    .win_at = win_at,
    .best_try = best_try,
    .learner_move = learner_move,
    .board_wins = board_wins,
    .no_table = N_("Wythoff's game has no table of sizes, since its two heaps are played together"),
    .step_cost = length_cost_by_size,
};

/* Neither the corner nor the trap next to it is in reach. */
static bool is_good_start(const Analysis *analysis) {
    return smaller(analysis->board) > 2 &&
           position_largest(analysis->board) - smaller(analysis->board) > 1;
}

static const Dealing dealing = {
    .shapes = {{2, 2, 11}, {2, 2, 20}, {2, 2, 40}},
    .rounds = {{2, 2, 8}, {2, 2, 11}, {2, 2, 13}},
    .is_good_start = is_good_start,
};

static const Look look = {
    .style = BOARD_QUEEN,
    .keys.guides =
        {
            {{STEER_LEFT, STEER_UP, STEER_DOWN, STEER_RIGHT},
             NC_("key bar", "choose"),
             N_("choose a move")},
            {{STEER_ALL}, NULL, N_("all that is allowed")},
            {{STEER_DIGIT, STEER_RUB_OUT}, NULL, N_("type the amount")},
            {{STEER_CONFIRM}, NC_("key bar", "play"), N_("play the marked move")},
        },
};

static RuleWords say_rules(const Rules *rules) {
    (void)rules;
    return (RuleWords){.title = N_("Wythoff's game"),
                       .goal = _("last stone wins"),
                       .brief = _("Take from one heap, or the same from both: the queen goes left, "
                                  "down or slantwise. Whoever reaches the corner wins."),
                       .full =
                           _("Take turns. On yours, take as many stones as you like from one heap, "
                             "or the same number from both. Whoever takes the last stone wins. It "
                             "is the same game as moving a chess queen left, down or slantwise to "
                             "the corner: heap 1 is her column, and heap 2 her row.")};
}

static const char *say_trap(uint64_t difference) {
    const uint64_t least = times_golden(difference);
    return phrase("(%s,%s)", digits(least), digits(least + difference));
}

enum { LISTED_TRAPS = 8 };

/* As far as the board needs them, but enough to show how they go on. */
static const char *list_traps(const Position *board) {
    const char *traps[LISTED_TRAPS];
    size_t count = 0;
    while (count < LISTED_TRAPS && (count < 3 || times_golden(count + 1) <= smaller(board))) {
        traps[count] = say_trap(count + 1);
        count++;
    }
    return list_with_commas(traps, count);
}

/* Where the question is who wins, the first trap may be the very board. */
static const char *hint_look(Hint *hint) {
    if (hint->keeps_verdict) {
        hint->emphasis = (Emphasis){0};
        return _("Work outward from the corner, which is a trap. The next trap is always the "
                 "nearest square that cannot reach one.");
    }
    hint->emphasis.begins = true;
    return PARAGRAPH(
        hint_say_verdict(hint),
        _("Work outward from the corner. Heaps of 1 and 2 are a trap: every move from there lets "
          "the other player finish. The next trap is the nearest square that cannot reach one."));
}

static const char *hint_idea(Hint *hint) {
    const Position *board = hint->analysis->board;
    return PARAGRAPH(
        phrase(_("The traps, either way round, are %s and so on. Each starts at the first number "
                 "in no earlier trap, and its heaps are 1 further apart."),
               list_traps(board)),
        smaller(board) > times_golden(LISTED_TRAPS)
            ? phrase(_("The one with the same difference as yours is %s."),
                     say_trap(position_largest(board) - smaller(board)))
            : "",
        hint->analysis->won ? _("Every other square can reach one, and no trap can.")
                            : _("You are on a trap, and no trap can reach another."));
}

static const char *leaving(const Analysis *after, Vocabulary vocabulary) {
    (void)vocabulary;
    return hint_say_if_trap(after, both_numbers(after->board->piles[0], after->board->piles[1]));
}

static const char *reason(const Analysis *analysis) {
    const uint64_t difference = position_largest(analysis->board) - smaller(analysis->board);
    const uint64_t least = times_golden(difference);
    return PARAGRAPH(
        _("A position is lost just when the smaller heap is the difference of the heaps times the "
          "golden ratio, rounded down."),
        least == UINT64_MAX
            ? _("Here it is less than that.")
            : phrase(_("A difference of %1$s needs %2$s, and the smaller heap is %3$s."),
                     digits(difference), digits(least), digits(smaller(analysis->board))));
}

static Emphasis picture(const Analysis *analysis, Vocabulary vocabulary) {
    (void)analysis, (void)vocabulary;
    return (Emphasis){.unmasks = true};
}

static const Coach coach = {
    .task = N_("Find a winning move."),
    .teaching = {.fewest_dealt = 2},
    .reason = reason,
    .leaving = leaving,
    .picture = picture,
    .lead = analysis_best_move,
    .hints = {hint_look, hint_idea, hint_say_last_step},
};

static const Words words = {
    .help = N_("take from one heap, or alike from both"),
    .about = N_("race a queen to the corner"),
    .rules = say_rules,
    .last_move = {N_("{name} reached the corner."), N_("You reached the corner.")},
};

const Game wythoff_game = {
    .name = "wythoff",
    .look = &look,
    .usual_opponent = LEVEL_PERFECT,
    .rules = &game_rules,
    .notation = &notation,
    .strategy = &strategy,
    .dealing = &dealing,
    .coach = &coach,
    .words = &words,
    .usual_piles = 2,
};
