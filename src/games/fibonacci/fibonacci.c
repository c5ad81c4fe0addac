/* Fibonacci Nim: take from one heap at most twice what was last taken. Split the heap into
 * Fibonacci numbers, biggest first, and take the smallest. It is lost if you may not. */
#include "ai/dealer.h"
#include "ai/opponent.h"
#include "ai/search.h"
#include "coach/hint.h"
#include "coach/sentences.h"
#include "games/moves.h"
#include "state/notation.h"

/* A board's two numbers. What may be taken is never more than there is. */
enum { STONES, MOST, NUMBERS };

static bool allows(const Position *board, Move move) {
    return move_equals(move, move_taking(STONES, move.amount)) && move.amount > 0 &&
           move.amount <= board->piles[MOST];
}

static uint64_t most_after(uint64_t taken, uint64_t left) {
    return taken > left / 2 ? left : 2 * taken;
}

static Edit edit(const Position *board, Move move) {
    const uint64_t left = board->piles[STONES] - move.amount;
    Edit edit = {0};
    edit_set(&edit, board, STONES, left);
    edit_set(&edit, board, MOST, most_after(move.amount, left));
    return edit;
}

static Move nudge(const Position *board, Move move, Nudge way) {
    return moves_nudge_amount(move, way, board->piles[MOST]);
}

/* The first move may take any number but all. */
static void settle(NumberList *numbers) {
    if (numbers->count == 1) {
        list_push(numbers, max_u64(numbers->values[STONES], 1) - 1);
    } else if (numbers->count == NUMBERS) {
        numbers->values[MOST] = min_u64(numbers->values[MOST], numbers->values[STONES]);
    }
}

static bool check_board(const uint64_t *numbers, size_t count, Error *error) {
    (void)numbers;
    return count == NUMBERS || error_set(error, _("Fibonacci Nim has one heap; give its stones "
                                                  "and, if you wish, the most that may be taken"));
}

static const GameRules game_rules = {
    .allows = allows,
    .edit = edit,
    .nudge = nudge,
    .move_for = moves_for_cut,
    .settle = settle,
    .check_board = check_board,
    .aim = moves_aim_at_only_pile,
};

static const char *refusal(const Position *board, Move move) {
    const uint64_t most = board->piles[MOST];
    return move.amount == 0 ? _("A move must take at least 1 stone.")
                            : phrase(ngettext("This move may take at most %s stone.",
                                              "This move may take at most %s stones.", most),
                                     digits(most));
}

static const char *say_lines(const Position *board) {
    return phrase("%s\n%s", PARAGRAPH(_("Heaps:"), digits(board->piles[STONES])),
                  PARAGRAPH(_("At most:"), digits(board->piles[MOST])));
}

static const Notation notation = {
    MOVES_BY_FORMS,
    .board_label = N_("Heaps:"),
    .operands = NC_("argument", "[STONES [MOST]]"),
    .answers = {"A", "B"},
    .dead_start = N_("no stone may be taken; give a heap of 2 or more, and a limit of 1 or more"),
    .typed = (const char *const[]){N_("take {amount}"), "{amount}", NULL},
    .forms =
        {
            [FORM_ORDER] = N_("take {amount}"),
            [FORM_PLAYED] = N_("{name} took {amount}."),
            [FORM_YOU_PLAYED] = N_("You took {amount}."),
            [FORM_GERUND] = N_("taking {amount}"),
            [FORM_JSON] = "\"take\": {amount}",
            [FORM_MARKED] = N_("take {amount}, leaving {parts}"),
        },
    .typing = {N_("how many to take"), N_("give how many stones to take, such as 3")},
    .refusal = refusal,
    .say_board = say_lines,
};

/* The biggest of 1, 2, 3, 5, 8, ... that fits in a heap that is not empty. */
static uint64_t biggest_group(uint64_t stones) {
    uint64_t group = 1;
    for (uint64_t before = 1; before <= stones - group;) {
        group += before;
        before = group - before;
    }
    return group;
}

/* Whether the smallest group may be taken. A few of the biggest are usually enough to tell. */
static bool can_win(uint64_t stones, uint64_t most) {
    while (stones > most) {
        stones -= biggest_group(stones);
    }
    return stones > 0;
}

static uint64_t smallest_group(uint64_t stones) {
    uint64_t group = 0;
    for (; stones > 0; stones -= group) {
        group = biggest_group(stones);
    }
    return group;
}

static bool board_wins(const Position *board) {
    return can_win(board->piles[STONES], board->piles[MOST]);
}

/* Several of the smallest groups may go at once, if the next is then out of reach. */
static Move win_at(const Analysis *won, size_t place, Move last) {
    const uint64_t *numbers = won->board->piles;
    for (uint64_t taken = last.amount; place == STONES && taken < numbers[MOST];) {
        taken += smallest_group(numbers[STONES] - taken);
        const uint64_t left = numbers[STONES] - taken;
        if (taken <= numbers[MOST] && !can_win(left, most_after(taken, left))) {
            return move_taking(STONES, taken);
        }
    }
    return NO_MOVE;
}

static Move choose_win(const Analysis *won) {
    const uint64_t stones = won->board->piles[STONES];
    return move_taking(STONES, won->board->piles[MOST] == stones ? stones : smallest_group(stones));
}

/* One stone leaves the fewest replies, but on a large heap that would drag. */
static Move best_try(const Analysis *lost) {
    const uint64_t *numbers = lost->board->piles;
    return move_taking(STONES, min_u64(numbers[STONES] / 32 + 1, numbers[MOST]));
}

/* Whoever takes a third or more lets the other player take the rest. */
static Move learner_move(const Analysis *analysis, Level level, Random *random) {
    const uint64_t *numbers = analysis->board->piles;
    const Cut safe = {STONES, .count = min_u64((numbers[STONES] - 1) / 3, numbers[MOST])};
    return opponent_recall_or_guess(analysis, level == LEVEL_EASY ? 0 : 8, safe, random);
}

static const Strategy strategy = {
    .choose_win = choose_win,
    .win_at = win_at,
    .best_try = best_try,
    .learner_move = learner_move,
    .board_wins = board_wins,
    .no_table = N_("Fibonacci Nim has no table of sizes, since who wins depends on the last move "
                   "too; for the first move on each size, run: seq 30 | nimsum judge fibonacci"),
    .step_cost = length_cost_by_size,
};

/* The upper half always holds a Fibonacci number. */
static uint64_t deal_heap(const Rules *rules, size_t place, uint64_t largest, Random *random) {
    (void)rules, (void)place;
    return random_between(random, largest / 2 + 1, largest);
}

/* The cursor begins on one stone, which should not be the answer. */
static bool is_good_start(const Analysis *analysis) {
    return smallest_group(analysis->board->piles[STONES]) > 1;
}

static const Dealing dealing = {
    .shapes = {{1, 1, 21}, {1, 1, 40}, {1, 1, 100}},
    .rounds = {{1, 1, 13}, {1, 1, 21}, {1, 1, 34}},
    .is_good_start = is_good_start,
    .deal_pile = deal_heap,
};

static const Look look = {
    .style = BOARD_RATION,
    .keys.guides =
        {
            {{STEER_LEFT, STEER_RIGHT}, NC_("key bar", "amount"), N_("one fewer, one more")},
            {{STEER_ALL}, NULL, N_("all that is allowed")},
            {{STEER_DIGIT, STEER_RUB_OUT}, NULL, N_("type the amount")},
            {{STEER_CONFIRM}, NC_("key bar", "take"), N_("take the marked stones")},
        },
};

static RuleWords say_rules(const Rules *rules) {
    (void)rules;
    return (RuleWords){.title = N_("Fibonacci Nim"),
                       .goal = _("last stone wins"),
                       .brief = _("The first move may not take all. After that, take up to twice "
                                  "what was last taken. Whoever takes the last stone wins."),
                       .full =
                           _("Take turns taking stones from one heap. The first move may take any "
                             "number, but not all. After that, a move may take up to twice as many "
                             "as the move before it. Whoever takes the last stone wins.")};
}

/* "20 = 13 + 5 + 2", or "13". */
static const char *say_sum(uint64_t stones) {
    Text sum = {0};
    text_add(&sum, digits(stones));
    for (uint64_t rest = stones; rest > 0 && biggest_group(stones) < stones;
         rest -= biggest_group(rest)) {
        text_addf(&sum, rest == stones ? " = %s" : " + %s", digits(biggest_group(rest)));
    }
    return phrase_take(&sum);
}

static const char *hint_look(Hint *hint) {
    const uint64_t stones = hint->analysis->board->piles[STONES];
    return PARAGRAPH(
        hint_say_verdict(hint),
        _("The Fibonacci numbers are 1, 2, 3, 5, 8, 13 and so on: add the last two to get the "
          "next. Split the heap into groups of those sizes, always making the biggest that fits."),
        phrase(biggest_group(stones) == stones ? _("Here, %s is one whole group.") : _("Here, %s."),
               say_sum(stones)));
}

static const char *hint_idea(Hint *hint) {
    const uint64_t *numbers = hint->analysis->board->piles;
    if (numbers[MOST] == numbers[STONES]) {
        return _("This time you need no groups, since you may take every stone.");
    }
    return hint->analysis->won
               ? phrase(_("Take the whole smallest group. The next is more than twice as big, so "
                          "%s can only break into it. What is left of it falls into smaller "
                          "groups, and the smallest of those is always in your reach."),
                        hint->rival_within)
               : phrase(_("The smallest group is %1$s, but you may take only %2$s. What you leave "
                          "of it falls into smaller groups, and %3$s can always take the smallest "
                          "of those."),
                        digits(smallest_group(numbers[STONES])), digits(numbers[MOST]),
                        hint->rival_within);
}

static const char *leaving(const Analysis *after, Vocabulary vocabulary) {
    (void)vocabulary;
    const uint64_t *numbers = after->board->piles;
    if (position_is_over(after->board) || numbers[MOST] == numbers[STONES]) {
        return numbers[MOST] == 0 ? _("That ends the game.")
                                  : _("That lets the next move take all the rest.");
    }
    return phrase(after->won ? _("That leaves %1$s, with a limit of %2$s. The smallest "
                                 "group, %3$s, is in reach, so it is not a trap.")
                             : _("That leaves %1$s, with a limit of %2$s. The smallest "
                                 "group, %3$s, is out of reach, so it is a trap."),
                  say_sum(numbers[STONES]), digits(numbers[MOST]),
                  digits(smallest_group(numbers[STONES])));
}

static const char *reason(const Analysis *analysis) {
    const uint64_t *numbers = analysis->board->piles;
    if (position_is_over(analysis->board)) {
        return _("No move is possible, and whoever cannot move loses.");
    }
    return phrase(
        _("Split into Fibonacci numbers, biggest first, the heap is %1$s. A position is won just "
          "when the smallest of those may be taken. That is %2$s, and the limit is %3$s."),
        say_sum(numbers[STONES]), digits(smallest_group(numbers[STONES])), digits(numbers[MOST]));
}

static Emphasis picture(const Analysis *analysis, Vocabulary vocabulary) {
    (void)analysis, (void)vocabulary;
    return (Emphasis){.unmasks = true};
}

static const Coach coach = {
    .task = N_("Find a winning move."),
    .teaching = {.fewest_dealt = 1},
    .reason = reason,
    .leaving = leaving,
    .picture = picture,
    .lead = analysis_best_move,
    .hints = {hint_look, hint_idea, hint_say_last_step},
    .biggest_group = biggest_group,
};

static const Words words = {
    .help = N_("take up to twice the last move"),
    .about = N_("take up to twice the last move"),
    .rules = say_rules,
    .last_move = {N_("{name} took the last stone."), N_("You took the last stone.")},
};

const Game fibonacci_game = {
    .name = "fibonacci",
    .look = &look,
    .usual_opponent = LEVEL_PERFECT,
    .rules = &game_rules,
    .notation = &notation,
    .strategy = &strategy,
    .dealing = &dealing,
    .coach = &coach,
    .words = &words,
    .usual_piles = 1,
};
