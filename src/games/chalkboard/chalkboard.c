/* The chalkboard: erase a number. Whoever begins a turn with XOR 0 has won, so a number is fatal
 * when it equals the XOR of the board. */
#include "games/chalkboard/chalkboard.h"

#include "ai/analysis.h"
#include "ai/dealer.h"
#include "ai/opponent.h"
#include "ai/pairs.h"
#include "base/language.h"
#include "games/lamp_rule.h"
#include "games/moves.h"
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
    .fingerprint = moves_fingerprint,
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

static Verdict verdict(const Tally *tally, const Rules *rules) {
    (void)rules;
    if (tally->sum == 0) {
        return (Verdict){true, CHALK_XOR_ZERO};
    }
    return tally->count % 2 == 0 ? (Verdict){true, CHALK_EVEN_COUNT}
                                 : (Verdict){false, CHALK_ODD_COUNT};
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
    .verdict = verdict,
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
    .keys = {.guides =
                 {
                     {{STEER_LEFT, STEER_UP, STEER_DOWN, STEER_RIGHT},
                      NC_("key bar", "choose"),
                      N_("choose a number")},
                     {{STEER_DIGIT, STEER_RUB_OUT}, NULL, N_("type the number")},
                     {{STEER_CONFIRM}, NC_("key bar", "erase"), N_("erase the marked number")},
                     {{STEER_HOME, STEER_END}, NULL, N_("first, last number")},
                     {{STEER_PAGE_UP, STEER_PAGE_DOWN}, NULL, N_("a page of numbers")},
                 }},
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
    .coach = &chalkboard_coach,
    .words = &chalkboard_words,
    .starts_unmarked = true,
    .lamps = &lamp_words,
};
