#include "ai/grundy.h"

#include "ai/analysis.h"
#include "ai/opponent.h"
#include "ai/pairs.h"

enum {
    FEW_MOVES = 24,      /* at one place: up to here each is weighed, or may be guessed */
    WORK_BUDGET = 16384, /* moves weighed, times piles: keeps the largest board instant */
    EASY_SIGHT = 3,      /* moves that a learner looks ahead, counting both sides' */
    MEDIUM_SIGHT = 5,
    MOST_BRANCHES = 12, /* and how many it keeps in mind at each */
    FRESH_SIGHT = 3,    /* a start that is won this soon is no game */
};

bool grundy_tally_wins(const Tally *tally, const Rules *rules) {
    return tally->sum != (xor_is_turned(tally, rules->misere) ? 1U : 0U);
}

/* A pile can come to be worth any less, so the highest set bit finds a move that a learner can
 * follow. Only in misère, with every pile worth 0, is there none. */
Move grundy_choose_win(const Analysis *won) {
    const Rules *rules = &won->board->rules;
    const uint64_t excess = xor_is_turned(&won->tally, rules->misere) ? 1 : won->tally.sum;
    const size_t place = xor_choose(won->board, analysis_valuation(rules), excess);
    return place != NO_INDEX ? analysis_win_at(won, place) : analysis_next_win(won, NO_MOVE);
}

/* Returns their number, or 0 if they are more than a few. */
static size_t list_moves(const Position *board, size_t place, Move moves[FEW_MOVES]) {
    size_t count = 0;
    for (Move move = position_seek(board, place, 1); move.place == place;
         move = position_next_move(board, move)) {
        if (count == FEW_MOVES) {
            return 0;
        }
        moves[count++] = move;
    }
    return count;
}

Replies grundy_replies(const Position *board, Move move) {
    Position next;
    position_copy_after(&next, board, move);
    const Analysis after = analyse(&next);
    Replies replies = {analysis_count_wins(&after), false};
    Move reply = position_next_move(&next, NO_MOVE);
    for (size_t i = 0; i <= replies.right && move_exists(reply) && !replies.can_err; i++) {
        replies.can_err = !analysis_move_wins(&after, reply);
        reply = position_next_move(&next, reply);
    }
    position_finish(&next);
    return replies;
}

/* The fewest right replies, among the moves that have a wrong one. Where a place has many moves
 * only the greatest is weighed, so that no game drags. */
Move grundy_best_try(const Analysis *lost) {
    const Position *board = lost->board;
    Move best = NO_MOVE;
    size_t best_ease = 0;
    size_t work = 0;
    for (Move at = position_seek(board, 0, 1); move_exists(at) && work < WORK_BUDGET;
         at = position_seek(board, at.place + 1, 1)) {
        Move moves[FEW_MOVES];
        size_t count = list_moves(board, at.place, moves);
        if (count == 0) {
            moves[count++] = position_nudge(board, at, NUDGE_MOST);
        }
        for (size_t i = 0; i < count && work < WORK_BUDGET; i++) {
            const Replies replies = grundy_replies(board, moves[i]);
            const size_t ease = replies.can_err ? replies.right : SIZE_MAX;
            work += board->count + replies.right;
            if (!move_exists(best) || ease < best_ease) {
                best = moves[i];
                best_ease = ease;
            }
        }
    }
    return best;
}

static Move find_quick_win(const Analysis *analysis, int sight);

/* NOLINTNEXTLINE(misc-no-recursion): `sight` bounds it. */
static bool loses_quickly(Position *board, int sight) {
    int branches = 0;
    for (Move move = NO_MOVE; move_exists(move = position_next_move(board, move));) {
        if (sight == 0 || ++branches > MOST_BRANCHES) {
            return false;
        }
        const Edit edit = position_play(board, move);
        const Analysis after = analyse(board);
        const bool answered = position_outcome(board) == OUTCOME_MOVER_WON ||
                              move_exists(find_quick_win(&after, sight - 1));
        position_unplay(board, &edit);
        if (!answered) {
            return false;
        }
    }
    return true;
}

/* A move clears one place at most. */
static bool is_too_wide(const Position *board, int sight) {
    Move move = position_seek(board, 0, 1);
    for (; move_exists(move) && sight > 0; sight--) {
        move = position_seek(board, move.place + 1, 1);
    }
    return move_exists(move);
}

/* NOLINTNEXTLINE(misc-no-recursion): `sight` bounds it. */
static Move find_quick_win(const Analysis *analysis, int sight) {
    Move move =
        is_too_wide(analysis->board, sight) ? NO_MOVE : analysis_next_win(analysis, NO_MOVE);
    for (int branches = 0; move_exists(move) && branches < MOST_BRANCHES; branches++) {
        Position next;
        position_copy_after(&next, analysis->board, move);
        const bool quick = loses_quickly(&next, sight - 1);
        position_finish(&next);
        if (quick) {
            return move;
        }
        move = analysis_next_win(analysis, move);
    }
    return NO_MOVE;
}

static bool leaves_pairs(const Position *board, Move move) {
    Position next;
    Pairs pairs;
    position_copy_after(&next, board, move);
    for (size_t i = 0; i < next.count; i++) {
        next.piles[i] = move_exists(position_least_at(&next, i)) ? next.piles[i] : 0;
    }
    pairs_init(&pairs, &next);
    const bool paired = pairs.unpaired == 0;
    pairs_finish(&pairs);
    position_finish(&next);
    return paired;
}

static Move find_pairing_win(const Analysis *analysis) {
    Move move = analysis_next_win(analysis, NO_MOVE);
    for (int branches = 1; move_exists(move) && !leaves_pairs(analysis->board, move); branches++) {
        move = branches < MOST_BRANCHES ? analysis_next_win(analysis, move) : NO_MOVE;
    }
    return move;
}

Move grundy_learner_move(const Analysis *analysis, Level level, Random *random) {
    const Position *board = analysis->board;
    Move move = level == LEVEL_EASY ? NO_MOVE : find_pairing_win(analysis);
    if (!move_exists(move)) {
        move = find_quick_win(analysis, level == LEVEL_EASY ? EASY_SIGHT : MEDIUM_SIGHT);
    }
    if (move_exists(move)) {
        return move;
    }
    Move moves[FEW_MOVES];
    move = opponent_guess(board, random);
    const size_t count = list_moves(board, move.place, moves);
    return count > 0 ? moves[random_between(random, 1, count) - 1]
                     : position_nudge(board, move, NUDGE_MOST);
}

/* No pair to begin with, no win by making pairs, and none that can be seen at a glance. */
bool grundy_is_good_start(const Analysis *analysis) {
    Pairs pairs;
    pairs_init(&pairs, analysis->board);
    const bool unlike = pairs.unpaired == pairs.count;
    pairs_finish(&pairs);
    return unlike && !move_exists(find_pairing_win(analysis)) &&
           !move_exists(find_quick_win(analysis, FRESH_SIGHT));
}
