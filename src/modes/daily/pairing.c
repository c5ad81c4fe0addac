#include "modes/daily/pairing.h"

#include "ai/analysis.h"
#include "coach/reach.h"

Likeness pairing_needed(const Position *start) {
    return analysis_count_won_piles(start) > 1 ? ALIKE_BY_WORTH : ALIKE_BY_SIZE;
}

bool pairing_is_whole(const Position *board, Likeness likeness) {
    uint64_t alone = 0;
    for (size_t i = 0; i < board->count; i++) {
        const uint64_t worth = analysis_worth_at(board, i);
        alone ^=
            worth > 0 ? bit_value((int)(likeness == ALIKE_BY_WORTH ? worth : board->piles[i])) : 0;
    }
    return alone == 0;
}

Move pairing_move(const Position *board, Likeness likeness) {
    Position next;
    position_copy(&next, board);
    Move move = NO_MOVE;
    for (bool pairs = false; !pairs && move_exists(move = position_next_move(board, move));) {
        const Edit edit = position_play(&next, move);
        pairs = pairing_is_whole(&next, likeness);
        position_unplay(&next, &edit);
    }
    position_finish(&next);
    return move;
}

bool pairing_can_split(const Position *board) {
    for (Move move = NO_MOVE; move_exists(move = position_next_move(board, move));) {
        if (position_edit(board, move).changes[0].parts > 1) {
            return true;
        }
    }
    return false;
}

uint64_t pairing_sizes_in_play(const Position *board) {
    uint64_t sizes = 0;
    for (size_t i = 0; i < board->count; i++) {
        sizes |= bit_value((int)board->piles[i]);
    }
    for (uint64_t size = position_largest(board); size > 0; size--) {
        const Position heap = POSITION_OF_ONE(board->rules, &size);
        for (Move move = NO_MOVE;
             has_bit(sizes, (int)size) && move_exists(move = position_next_move(&heap, move));) {
            const Change change = position_edit(&heap, move).changes[0];
            sizes |= bit_value((int)change.after[0]) | bit_value((int)change.after[1]);
        }
    }
    return sizes & ~bit_value(0);
}

/* Each worth that decides its note is reached by a move whose parts need no adding up. */
static bool is_easily_noted(const Position *heap, Likeness likeness) {
    const uint64_t worth = analysis_worth_at(heap, 0);
    uint64_t missing = bit_value((int)(likeness == ALIKE_BY_WORTH ? worth : min_u64(worth, 1))) - 1;
    Reach reach;
    reach_init_at(&reach, &heap->rules, heap->piles[0]);
    for (const Reached *left = reach.items; left < reach.items + reach.count; left++) {
        const uint64_t *marks = likeness == ALIKE_BY_WORTH ? left->worths : left->change.after;
        if (left->worths[0] == 0 || left->worths[1] == 0 || marks[0] == marks[1]) {
            missing &= ~bit_value((int)left->worth);
        }
    }
    reach_finish(&reach);
    return missing == 0;
}

/* If the two pair off, they can be made to again after any move. */
static bool stays_paired(const Rules *rules, uint64_t size, uint64_t other, Likeness likeness) {
    Position board;
    position_init(&board, rules, (uint64_t[]){size, other}, 2);
    const bool is_paired = pairing_is_whole(&board, likeness);
    bool stays = true;
    for (Move move = NO_MOVE;
         is_paired && stays && move_exists(move = position_next_move(&board, move));) {
        const Edit edit = position_play(&board, move);
        stays = move_exists(pairing_move(&board, likeness));
        position_unplay(&board, &edit);
    }
    position_finish(&board);
    return stays;
}

uint64_t pairing_fair_sizes(const Rules *rules, uint64_t largest, Likeness likeness) {
    uint64_t sizes = 0;
    for (uint64_t size = 1; size <= largest; size++) {
        bool is_fair = is_easily_noted(&POSITION_OF_ONE(*rules, &size), likeness);
        for (uint64_t other = 0; is_fair && other < size; other++) {
            is_fair = stays_paired(rules, size, other, likeness);
        }
        sizes |= is_fair ? bit_value((int)size) : 0;
    }
    return sizes;
}
