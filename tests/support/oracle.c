#include "support/oracle.h"

#include "games/nim/nim.h"
#include "games/take_set/takes.h"
#include "support/check.h"

enum { MEMO_SIZE = 1 << 19 };

typedef enum { HEAPS, CHALKBOARD, PINS, STAIRS, ENDS, COINS, HEADS, QUEEN, RATION } Kind;

/* Boards whose order does not matter are kept sorted. No padding: they
 * are compared as bytes. */
typedef struct {
    uint8_t kind;
    uint8_t misere;
    uint8_t limit;
    uint8_t amounts[2]; /* a bit for each one in the take set, if there is a set */
    uint8_t spare;      /* a heap of plain Nim that is played beside the rest */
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

static bool is_erased(const Board *board) {
    return board->kind == CHALKBOARD || board->kind == ENDS;
}

static bool keeps_zeros(const Board *board) {
    return board->kind == STAIRS || board->kind == QUEEN || board->kind == RATION;
}

static void insert(Board *board, unsigned value) {
    const bool keeps_order = keeps_zeros(board) || board->kind == ENDS;
    if (value == 0 && !is_erased(board) && !keeps_zeros(board)) {
        return;
    }
    assert_true(board->count < ORACLE_MOST && value <= UINT8_MAX);
    size_t at = board->count++;
    for (; !keeps_order && at > 0 && board->values[at - 1] > value; at--) {
        board->values[at] = board->values[at - 1];
    }
    board->values[at] = (uint8_t)value;
}

static Board emptied(Board board) {
    memset(board.values, 0, sizeof board.values);
    board.count = 0;
    return board;
}

/* A coin that turns to heads is added twice if it was a head already. */
static void cancel_twin_heads(Board *board) {
    const Board doubled = *board;
    if (board->kind != HEADS) {
        return;
    }
    *board = emptied(doubled);
    for (size_t i = 0; i < doubled.count; i++) {
        if (i + 1 < doubled.count && doubled.values[i] == doubled.values[i + 1]) {
            i++;
        } else {
            insert(board, doubled.values[i]);
        }
    }
}

/* Adds what the move leaves of the pile at this place. Stones on the floor are forgotten. */
static void insert_after(Board *board, size_t place, unsigned pile, Move move) {
    const unsigned take = (unsigned)move.amount;
    if (board->kind == STAIRS) {
        pile += move.place == place + 1 ? take : 0;
        insert(board, place == 0 ? 0 : pile - (move.place == place ? take : 0));
    } else if (board->kind == ENDS) {
        const size_t depth = move.detail == 0 ? place - move.place : move.place - place;
        if (depth >= move.amount) {
            insert(board, pile);
        }
    } else if (board->kind == QUEEN) {
        insert(board, pile - (move.place == place || move.detail == 1 ? take : 0));
    } else if (board->kind == RATION && take > 0) {
        insert(board,
               place == 0 ? pile - take : (unsigned)min_u64(2 * move.amount, board->values[0]));
    } else if (move.place != place) {
        insert(board, pile);
    } else if (board->kind == COINS || board->kind == HEADS) {
        insert(board, (unsigned)move.detail);
    } else if (board->kind != CHALKBOARD) {
        insert(board, (unsigned)move.detail);
        insert(board, pile - take - (unsigned)move.detail);
    }
}

static bool is_legal(const Board *board, unsigned pile, Move move) {
    const unsigned set = board->amounts[0] | (unsigned)board->amounts[1] << 8;
    switch (board->kind) {
    case CHALKBOARD:
        return move.amount == pile;
    case PINS:
        return move.amount > 0 && move.detail + move.amount <= pile;
    case STAIRS:
        return move.amount > 0 && move.place > 0;
    case COINS:
        return move.amount == pile &&
               move.detail > (move.place > 0 ? board->values[move.place - 1] : 0);
    case HEADS:
        return move.amount == pile;
    case QUEEN:
        return move.amount > 0 &&
               (move.detail == 0 || (move.place == 0 && move.amount <= board->values[1]));
    case RATION:
        return move.amount > 0 && move.place == 0 && move.amount <= board->values[1];
    default:
        return move.amount > 0 && (board->limit == 0 || move.amount <= board->limit) &&
               (set == 0 || (move.amount < 16 && (set >> move.amount & 1) != 0));
    }
}

/* `rank` counts only the piles that are still there. One number alone is at the left end. */
static size_t add_end_moves(const Board *board, size_t place, size_t rank, Move *moves,
                            size_t count) {
    for (unsigned take = 1; take <= 2 && take <= board->count; take++) {
        if (rank == 0 || rank + 1 == board->count) {
            moves[count++] = (Move){place, take, rank == 0 ? 0 : 1};
        }
    }
    return count;
}

static size_t add_moves(const Board *board, size_t place, size_t rank, unsigned pile, Move *moves,
                        size_t count) {
    if (board->kind == ENDS) {
        return add_end_moves(board, place, rank, moves, count);
    }
    const bool has_squares = board->kind == PINS || board->kind == COINS || board->kind == HEADS;
    for (unsigned first = 0; first < (has_squares ? pile : board->kind == QUEEN ? 2 : 1); first++) {
        for (unsigned take = 0; take <= (board->kind == PINS ? 2 : pile); take++) {
            if (is_legal(board, pile, (Move){place, take, first})) {
                assert_true(count < ORACLE_MOST_MOVES);
                moves[count++] = (Move){place, take, first};
            }
        }
    }
    return count;
}

/* The chalkboard's XOR here is its rule of winning, not a strategy. */
static bool is_won_at_once(const Board *board) {
    unsigned sum = 0;
    for (size_t i = 0; i < board->count; i++) {
        sum ^= board->values[i];
    }
    return is_erased(board) && sum == 0;
}

static size_t list_options(const Board *board, Board options[ORACLE_MOST_MOVES]) {
    Move moves[ORACLE_MOST_MOVES];
    size_t count = 0;
    for (size_t i = 0; i < board->count && !is_won_at_once(board); i++) {
        count = add_moves(board, i, i, board->values[i], moves, count);
    }
    for (size_t option = 0; option < count; option++) {
        options[option] = emptied(*board);
        for (size_t i = 0; i < board->count; i++) {
            insert_after(&options[option], i, board->values[i], moves[option]);
        }
        cancel_twin_heads(&options[option]);
    }
    for (uint8_t spare = 0; spare < board->spare; spare++) {
        assert_true(count < ORACLE_MOST_MOVES);
        options[count] = *board;
        options[count++].spare = spare;
    }
    return count;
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
    const size_t slot = memo_slot(board);
    if (memo[slot].known && memcmp(&memo[slot].board, board, sizeof *board) == 0) {
        return memo[slot].outcome;
    }
    Board options[ORACLE_MOST_MOVES];
    const size_t count = list_options(board, options);
    Solution outcome = {.wins = count == 0 && (is_erased(board) || board->misere)};
    bool can_lose = false;
    unsigned quickest_win = UINT8_MAX;
    unsigned longest = 0;
    for (size_t i = 0; i < count; i++) {
        const Solution theirs = solve(&options[i]);
        outcome.wins = outcome.wins || !theirs.wins;
        quickest_win = !theirs.wins && theirs.length < quickest_win ? theirs.length : quickest_win;
        longest = theirs.length > longest ? theirs.length : longest;
        can_lose = can_lose || theirs.wins;
        outcome.mover_can_slip = outcome.mover_can_slip || theirs.rival_can_slip;
        outcome.rival_can_slip = outcome.rival_can_slip || theirs.mover_can_slip;
    }
    outcome.mover_can_slip = outcome.mover_can_slip || (outcome.wins && can_lose);
    outcome.length = count == 0 ? 0 : 1 + (outcome.wins ? quickest_win : longest);
    memo[slot].board = *board;
    memo[slot].known = true;
    memo[slot].outcome = outcome;
    return outcome;
}

static bool wins(const Board *board) {
    return solve(board).wins;
}

static Board empty_board(const Rules *rules) {
    static const Game *const games[] = {
        [CHALKBOARD] = &chalkboard_game, [PINS] = &kayles_game,
        [STAIRS] = &stairs_game,         [ENDS] = &ends_game,
        [COINS] = &coins_game,           [HEADS] = &turtles_game,
        [QUEEN] = &wythoff_game,         [RATION] = &fibonacci_game};
    Kind kind = HEAPS;
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        kind = games[i] == rules->game ? (Kind)i : kind;
    }
    const uint64_t limit = rules->game == &nim_game ? nim_limit(rules) : 0;
    Board board = {.kind = (uint8_t)kind, .misere = rules->misere, .limit = (uint8_t)limit};
    assert_true(limit <= UINT8_MAX);
    for (size_t i = 0; rules->game == &take_set_game && i < takes_of(rules)->count; i++) {
        const uint32_t amount = takes_of(rules)->amounts[i];
        assert_true(amount < 16);
        board.amounts[amount / 8 % 2] |= (uint8_t)(1U << amount % 8);
    }
    return board;
}

static Board board_of(const Position *position, Move move) {
    Board board = empty_board(&position->rules);
    for (size_t i = 0; i < position->count; i++) {
        assert_true(position->piles[i] <= UINT8_MAX);
        if (!position->vacant[i]) {
            insert_after(&board, i, (unsigned)position->piles[i], move);
        }
    }
    cancel_twin_heads(&board);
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

const char *oracle_say_after(const Position *position, Move move) {
    const Board board = board_of(position, move);
    const char *numbers = "";
    for (size_t i = 0; i < board.count; i++) {
        numbers = phrase(i > 0 ? "%s %u" : "%s%u", numbers, board.values[i]);
    }
    return numbers;
}

bool oracle_move_is_fatal(const Position *position, Move move) {
    const Board board = board_of(position, move);
    return wins(&board) && solve(&board).length == 0;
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
    size_t kept = 0;
    for (size_t i = 0, rank = 0; i < position->count && !is_won_at_once(&board); i++) {
        if (!position->vacant[i]) {
            count = add_moves(&board, i, rank++, (unsigned)position->piles[i], moves, count);
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (!winning_only || oracle_move_wins(position, moves[i])) {
            moves[kept++] = moves[i];
        }
    }
    return kept;
}

/* The heap of plain Nim that, beside `board`, makes a lost position. */
static uint8_t balancing_heap(Board board) {
    while (wins(&board)) {
        board.spare++;
    }
    return board.spare;
}

uint64_t oracle_worth(const Position *position, size_t index) {
    Board board = empty_board(&position->rules);
    board.misere = 0;
    board.kind = is_erased(&board) ? HEAPS : board.kind;
    for (size_t i = 0; i <= index; i++) {
        insert_after(&board, i, i == index ? (unsigned)position->piles[i] : 0, NO_MOVE);
    }
    return balancing_heap(board);
}

uint64_t oracle_nim_sum(const Position *position) {
    Board worths = {0};
    for (size_t i = 0; i < position->count; i++) {
        insert(&worths, (unsigned)oracle_worth(position, i));
    }
    return balancing_heap(worths);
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
