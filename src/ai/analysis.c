#include "ai/analysis.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/long_work.h"
#include "state/notation.h"

static const Strategy *strategy_of(const Position *board) {
    return board->rules.game->strategy;
}

Valuation analysis_valuation(const Rules *rules) {
    const Strategy *strategy = rules->game->strategy;
    return strategy->valuation != NULL ? strategy->valuation(rules) : strategy->worth;
}

static Valuation valuation_of(const Position *board) {
    return analysis_valuation(&board->rules);
}

Tally analysis_tally(const Position *board) {
    const Strategy *strategy = strategy_of(board);
    Tally tally = {0};
    if (strategy->worth_at == NULL) {
        xor_reduce(&tally, &board->rules, valuation_of(board), 0, board->piles, board->count);
    }
    for (size_t i = 0; strategy->worth_at != NULL && i < board->count; i++) {
        xor_add_pile(&tally, board->piles[i], strategy->worth_at(board, i));
    }
    for (size_t i = 0; i < board->count; i++) {
        tally.count -= board->vacant[i] ? 1 : 0;
    }
    return tally;
}

bool analysis_mover_wins(const Position *board) {
    const Strategy *strategy = strategy_of(board);
    if (strategy->board_wins != NULL) {
        return strategy->board_wins(board);
    }
    const Tally tally = analysis_tally(board);
    return strategy->tally_wins(&tally, &board->rules);
}

Analysis analyse(const Position *board) {
    Analysis analysis = {.board = board, .tally = analysis_tally(board), .move = NO_MOVE};
    const Strategy *strategy = strategy_of(board);
    analysis.won = strategy->board_wins != NULL
                       ? strategy->board_wins(board)
                       : strategy->tally_wins(&analysis.tally, &board->rules);
    if (analysis.won && !position_is_over(board)) {
        analysis.move = strategy->choose_win(&analysis);
    }
    return analysis;
}

Move analysis_next_win(const Analysis *analysis, Move last) {
    const Position *board = analysis->board;
    if (!analysis->won || (!move_exists(last) && position_is_over(board))) {
        return NO_MOVE;
    }
    Move move =
        move_exists(last) ? strategy_of(board)->win_at(analysis, last.place, last) : NO_MOVE;
    for (size_t place = last.place + 1; place < board->count && !move_exists(move); place++) {
        move = analysis_win_at(analysis, place);
    }
    return move;
}

Move analysis_next_choice(const Analysis *analysis, Move last) {
    return analysis->won ? analysis_next_win(analysis, last)
                         : position_next_move(analysis->board, last);
}

WinList analysis_list_wins(const Analysis *analysis, size_t most) {
    const Position *board = analysis->board;
    const size_t places = move_exists(analysis->move) ? board->count : 0;
    MoveList wins = {0};
    LongWork work = {.through = THROUGH_PILES};
    for (size_t place = 0; place < places && wins.count <= most; place++) {
        long_work_note(&work, place + 1, places);
        for (Move move = NO_MOVE;
             wins.count <= most &&
             move_exists(move = strategy_of(board)->win_at(analysis, place, move));) {
            moves_add(&wins, move);
        }
    }
    long_work_end(&work);
    return (WinList){min_size(wins.count, most), wins.count > most, wins.items};
}

size_t analysis_count_wins(const Analysis *analysis) {
    const WinList wins = analysis_list_wins(analysis, analysis_most_wins(analysis));
    free(wins.moves);
    return wins.count;
}

Move analysis_win_at(const Analysis *won, size_t place) {
    return strategy_of(won->board)->win_at(won, place, NO_MOVE);
}

Move analysis_best_move(const Analysis *analysis) {
    return move_exists(analysis->move) ? analysis->move
                                       : strategy_of(analysis->board)->best_try(analysis);
}

Tally analysis_tally_after(const Analysis *analysis, Move move) {
    const Position *board = analysis->board;
    const Edit edit = position_edit(board, move);
    Tally tally = analysis->tally;
    Tally gone = {0};
    for (const Change *change = edit.changes; change < edit.changes + edit.count; change++) {
        xor_reduce(&gone, &board->rules, valuation_of(board), change->place, &change->before, 1);
        xor_reduce(&tally, &board->rules, valuation_of(board), change->place, change->after,
                   change->parts);
    }
    return (Tally){tally.count - gone.count, tally.filled - gone.filled, tally.big - gone.big,
                   tally.sum ^ gone.sum};
}

bool analysis_move_wins(const Analysis *analysis, Move move) {
    const Position *board = analysis->board;
    const Strategy *strategy = strategy_of(board);
    if (strategy->board_wins == NULL && strategy->worth_at == NULL) {
        const Tally tally = analysis_tally_after(analysis, move);
        return !strategy->tally_wins(&tally, &board->rules);
    }
    Position after;
    position_copy_after(&after, board, move);
    const bool wins = !analysis_mover_wins(&after);
    position_finish(&after);
    return wins;
}

uint64_t analysis_worth(const Position *board, size_t place, uint64_t pile) {
    const Valuation valuation = valuation_of(board);
    return valuation != NULL ? valuation(&board->rules, place, pile) : pile;
}

uint64_t analysis_worth_at(const Position *board, size_t place) {
    const Strategy *strategy = strategy_of(board);
    return strategy->worth_at != NULL ? strategy->worth_at(board, place)
                                      : analysis_worth(board, place, board->piles[place]);
}

bool analysis_is_trap(const Rules *rules, uint64_t size) {
    Tally tally = {0};
    xor_reduce(&tally, rules, analysis_valuation(rules), 0, &size, 1);
    return !rules->game->strategy->tally_wins(&tally, rules);
}

uint64_t analysis_worth_after(const Position *board, const Change *change) {
    Tally parts = {0};
    xor_reduce(&parts, &board->rules, valuation_of(board), change->place, change->after,
               change->parts);
    return parts.sum;
}

const Change *analysis_change_of_worth(const Position *board, const Edit *edit) {
    for (const Change *change = edit->changes; change < edit->changes + edit->count; change++) {
        if (analysis_worth_after(board, change) != analysis_worth_at(board, change->place)) {
            return change;
        }
    }
    return edit->changes;
}

size_t analysis_count_won_piles(const Position *board) {
    size_t count = 0;
    for (size_t place = 0; place < board->count; place++) {
        count += analysis_worth_at(board, place) > 0 ? 1 : 0;
    }
    return count;
}

bool analysis_can_stream(const Rules *rules) {
    const Game *game = rules->game;
    return game->strategy->tally_wins != NULL && game->strategy->worth_at == NULL &&
           game->rules->check_board == NULL && game->most_piles == 0;
}

bool analysis_admits_sizes(const Rules *rules, const uint64_t *piles, size_t count, Error *error) {
    const Game *game = rules->game;
    for (size_t i = 0; game->largest_pile > 0 && i < count; i++) {
        if (piles[i] > game->largest_pile) {
            return error_set(error, _("%1$s is too large for this game; the limit is %2$s"),
                             digits(piles[i]), digits(game->largest_pile));
        }
    }
    return game->strategy->admits == NULL || game->strategy->admits(rules, piles, count, error);
}

static bool is_within_limits(const Rules *rules, const uint64_t *piles, size_t count,
                             Error *error) {
    const size_t most = rules->game->most_piles;
    if (most > 0 && count > most) {
        return error_set(
            error, _("a board of this game can have %zu numbers at most, and this one has more"),
            most);
    }
    return analysis_admits_sizes(rules, piles, count, error);
}

bool analysis_admits(const Rules *rules, NumberList *board, Error *error) {
    return rules_settle_board(rules, board, error) &&
           is_within_limits(rules, board->values, board->count, error);
}

bool analysis_is_quick(const Position *board) {
    enum { QUICK_HEAP = 1000 };
    return (strategy_of(board)->admits == NULL || position_largest(board) <= QUICK_HEAP) &&
           is_within_limits(&board->rules, board->piles, board->count, NULL);
}

bool analysis_check_start(NumberList *board, const Rules *rules, Error *error) {
    if (!analysis_admits(rules, board, error)) {
        return false;
    }
    const char *dead_start = rules->game->notation->dead_start;
    Position start;
    position_init(&start, rules, board->values, board->count);
    const bool dead = *dead_start != '\0' && position_is_over(&start);
    position_finish(&start);
    return !dead || error_set(error, "%s", _(dead_start));
}
