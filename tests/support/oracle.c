#include "support/oracle.h"

#include "support/check.h"

enum { MEMO_SIZE = 1 << 19 };

/* Order never matters, so boards are kept sorted. No padding: they are compared as bytes. */
typedef struct {
    uint8_t chalkboard;
    uint8_t misere;
    uint8_t limit;
    uint8_t count;
    uint8_t values[ORACLE_MOST];
} Board;

typedef struct {
    bool wins;
    bool mover_can_slip;
    bool rival_can_slip;
    unsigned length;
} Solution;

static struct {
    Board board;
    bool known;
    Solution outcome;
} memo[MEMO_SIZE];

static void insert(Board *board, uint8_t value) {
    size_t at = board->count++;
    for (; at > 0 && board->values[at - 1] > value; at--) {
        board->values[at] = board->values[at - 1];
    }
    board->values[at] = value;
}

static Board board_after(const Board *board, size_t index, unsigned take) {
    Board next = {board->chalkboard, board->misere, board->limit, 0, {0}};
    for (size_t i = 0; i < board->count; i++) {
        if (i != index) {
            insert(&next, board->values[i]);
        } else if (!board->chalkboard && take < board->values[i]) {
            insert(&next, (uint8_t)(board->values[i] - take));
        }
    }
    return next;
}

/* The chalkboard's XOR here is its rule of winning, not a strategy. */
static bool is_over(const Board *board) {
    unsigned sum = 0;
    for (size_t i = 0; i < board->count; i++) {
        sum ^= board->values[i];
    }
    return board->chalkboard ? sum == 0 : board->count == 0;
}

static size_t memo_slot(const Board *board) {
    const uint8_t *bytes = (const uint8_t *)board;
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < sizeof *board; i++) {
        hash = (hash ^ bytes[i]) * 16777619U;
    }
    return hash % MEMO_SIZE;
}

/* NOLINTNEXTLINE(misc-no-recursion): a game tree is recursive, and as deep as a small game. */
static Solution solve(const Board *board) {
    if (is_over(board)) {
        return (Solution){.wins = board->chalkboard || board->misere};
    }
    const size_t slot = memo_slot(board);
    if (memo[slot].known && memcmp(&memo[slot].board, board, sizeof *board) == 0) {
        return memo[slot].outcome;
    }
    Solution outcome = {0};
    bool can_lose = false;
    unsigned quickest_win = UINT8_MAX;
    unsigned longest = 0;
    for (size_t i = 0; i < board->count; i++) {
        const unsigned most = board->chalkboard ? 1 : board->values[i];
        for (unsigned take = 1; take <= most && (board->limit == 0 || take <= board->limit);
             take++) {
            const Board next = board_after(board, i, take);
            const Solution theirs = solve(&next);
            outcome.wins = outcome.wins || !theirs.wins;
            quickest_win =
                !theirs.wins && theirs.length < quickest_win ? theirs.length : quickest_win;
            longest = theirs.length > longest ? theirs.length : longest;
            can_lose = can_lose || theirs.wins;
            outcome.mover_can_slip = outcome.mover_can_slip || theirs.rival_can_slip;
            outcome.rival_can_slip = outcome.rival_can_slip || theirs.mover_can_slip;
        }
    }
    outcome.mover_can_slip = outcome.mover_can_slip || (outcome.wins && can_lose);
    outcome.length = 1 + (outcome.wins ? quickest_win : longest);
    memo[slot].board = *board;
    memo[slot].known = true;
    memo[slot].outcome = outcome;
    return outcome;
}

static bool wins(const Board *board) {
    return solve(board).wins;
}

static Board board_of(const Position *position, Move move) {
    const Rules *rules = &position->rules;
    Board board = {
        rules->game == &chalkboard_game, rules->misere, (uint8_t)rules->max_take, 0, {0}};
    assert_true(position->count <= ORACLE_MOST && rules->max_take <= UINT8_MAX);
    for (size_t i = 0; i < position->count; i++) {
        const uint64_t value = position->piles[i] - (i == move.place ? move.amount : 0);
        assert_true(value <= UINT8_MAX);
        if (board.chalkboard ? !position->vacant[i] && i != move.place : value > 0) {
            insert(&board, (uint8_t)value);
        }
    }
    return board;
}

bool oracle_mover_wins(const Position *position) {
    const Board board = board_of(position, NO_MOVE);
    return wins(&board);
}

bool oracle_move_wins(const Position *position, Move move) {
    const Board board = board_of(position, move);
    return !wins(&board);
}

unsigned oracle_length(const Position *position) {
    const Board board = board_of(position, NO_MOVE);
    return solve(&board).length;
}

bool oracle_can_slip(const Position *position, bool rival) {
    const Board board = board_of(position, NO_MOVE);
    return rival ? solve(&board).rival_can_slip : solve(&board).mover_can_slip;
}

size_t oracle_count_wins(const Position *position) {
    Move moves[ORACLE_MOST_MOVES];
    const size_t count = oracle_moves(position, true, moves);
    size_t repeats = 0;
    for (size_t i = 0; position->rules.game == &chalkboard_game && i < count; i++) {
        repeats += position_find(position, moves[i].amount) != moves[i].place ? 1 : 0;
    }
    return count - repeats;
}

size_t oracle_moves(const Position *position, bool winning_only, Move moves[ORACLE_MOST_MOVES]) {
    const Board board = board_of(position, NO_MOVE);
    size_t count = 0;
    for (size_t i = 0; i < position->count && !is_over(&board); i++) {
        const uint64_t value = position->piles[i];
        const uint64_t most = board.limit > 0 && board.limit < value ? board.limit : value;
        for (uint64_t take = board.chalkboard ? value : 1; take <= most && !position->vacant[i];
             take++) {
            if (!winning_only || oracle_move_wins(position, (Move){.place = i, .amount = take})) {
                assert_true(count < ORACLE_MOST_MOVES);
                moves[count++] = (Move){.place = i, .amount = take};
            }
        }
    }
    return count;
}

/* The heap that, beside `board`, makes a lost position. */
static uint8_t balancing_heap(const Board *board) {
    for (uint8_t heap = 0;; heap++) {
        Board extended = *board;
        if (heap > 0) {
            insert(&extended, heap);
        }
        if (!wins(&extended)) {
            return heap;
        }
    }
}

uint64_t oracle_worth(const Position *position, size_t index) {
    const uint8_t heap = (uint8_t)position->piles[index];
    const uint8_t limit = (uint8_t)position->rules.max_take;
    static uint8_t worth_and_one[UINT8_MAX + 1][UINT8_MAX + 1];
    if (worth_and_one[limit][heap] == 0) {
        worth_and_one[limit][heap] =
            (uint8_t)(1 + balancing_heap(&(Board){0, 0, limit, heap > 0, {heap}}));
    }
    return worth_and_one[limit][heap] - 1U;
}

uint64_t oracle_nim_sum(const Position *position) {
    Board worths = {0};
    for (size_t i = 0; i < position->count; i++) {
        if (oracle_worth(position, i) > 0) {
            insert(&worths, (uint8_t)oracle_worth(position, i));
        }
    }
    return balancing_heap(&worths);
}

bool oracle_next_board(uint64_t *values, size_t count, uint64_t largest) {
    for (size_t i = 0; i < count; i++) {
        if (values[i]++ < largest) {
            return true;
        }
        values[i] = 0;
    }
    return false;
}
