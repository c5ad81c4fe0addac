#include "characters/rival_moves.h"

#include "ai/analysis.h"
#include "ai/opponent.h"
#include "base/lookup.h"

/* The budget is of the rival's replies, each weighed by the piles on its board. */
enum { DEEPEST_TRICK = 12, TRICK_BUDGET = 4000 };

/* Every rival's last way has a move on any open board. */
RivalChoice rival_choose(const Rival *rival, const Position *board, uint64_t seed) {
    Position plain = *board;
    plain.rules.coach = NULL; /* or the words of a contest's hints would choose its move */
    const Analysis analysis = analyse(&plain);
    Random random = {random_mix(seed, position_hash(board))};
    RivalChoice choice = {NO_MOVE, rival->ways};
    for (size_t i = 0; i < rival->way_count && !move_exists(choice.move); i++) {
        const Way *way = choice.way = &rival->ways[i];
        choice.move = way->idea != NULL ? idea_find_win(way->idea, &analysis)
                                        : habit_move(way->habit, &analysis, &random);
    }
    return choice;
}

Move rival_reply(const Match *match) {
    const Rival *rival = rival_of(&match->seating);
    return rival != NULL ? rival_choose(rival, match_position(match), match->seating.seed).move
                         : opponent_reply(match);
}

bool rival_is_hopeless(const Rival *rival, const Analysis *analysis) {
    for (size_t i = 0; i < rival->way_count; i++) {
        if (rival->ways[i].idea != NULL && idea_sees_trap(rival->ways[i].idea, analysis)) {
            return true;
        }
    }
    return false;
}

typedef struct {
    const Rival *rival;
    Ideas stage;
    uint64_t seed;
    Position board;
    bool must_force; /* then a guess is never relied on, and any won board will do */
    uint64_t budget;
    HashMap failures; /* the most turns in which a board has been searched in vain */
} TrickSearch;

static Move search_turns(TrickSearch *search, size_t turns);

static bool is_guess(RivalChoice choice) {
    return choice.way->habit != NULL && choice.way->habit->kind == HABIT_GUESS;
}

/* The rival is to move. */
/* NOLINTNEXTLINE(misc-no-recursion): a game tree is recursive, and DEEPEST_TRICK bounds it. */
static bool is_led_astray(TrickSearch *search, size_t turns) {
    Position *board = &search->board;
    if (position_is_over(board)) {
        return position_outcome(board) == OUTCOME_MOVER_LOST;
    }
    const RivalChoice choice = rival_choose(search->rival, board, search->seed);
    if (search->must_force && is_guess(choice)) {
        return !analyse(board).won;
    }
    const Edit reply = position_play(board, choice.move);
    const Analysis analysis = analyse(board);
    const bool over = position_is_over(board);
    const bool astray =
        (analysis.won &&
         (over || search->must_force || ideas_find_for_board(&search->stage, &analysis) != NULL)) ||
        (!over && turns > 1 && move_exists(search_turns(search, turns - 1)));
    position_unplay(board, &reply);
    return astray;
}

/* A trick never gives up a win that the player holds. */
/* NOLINTNEXTLINE(misc-no-recursion): as above. */
static Move search_turns(TrickSearch *search, size_t turns) {
    Position *board = &search->board;
    size_t failed = 0;
    if (hash_map_get(&search->failures, position_hash(board), &failed) && failed >= turns) {
        return NO_MOVE;
    }
    const Analysis analysis = analyse(board);
    for (Move move = NO_MOVE; search->budget >= board->count &&
                              move_exists(move = analysis_next_choice(&analysis, move));) {
        search->budget -= board->count;
        const Edit edit = position_play(board, move);
        const bool works = is_led_astray(search, turns);
        position_unplay(board, &edit);
        if (works) {
            return move;
        }
    }
    hash_map_set(&search->failures, position_hash(board), turns);
    return NO_MOVE;
}

Move rival_find_trick(const Rival *rival, const Position *board, uint64_t seed) {
    TrickSearch search = {rival, rival_ideas(rival), seed, .budget = TRICK_BUDGET};
    position_copy(&search.board, board);
    Move trick = NO_MOVE;
    for (size_t turns = 1; turns <= DEEPEST_TRICK && !move_exists(trick); turns++) {
        trick = search_turns(&search, turns);
    }
    position_finish(&search.board);
    hash_map_finish(&search.failures);
    return trick;
}

bool rival_forces_win(const Rival *rival, const Position *board, Move move) {
    TrickSearch search = {rival, .must_force = true, .budget = TRICK_BUDGET};
    position_copy_after(&search.board, board, move);
    const bool forces = is_led_astray(&search, DEEPEST_TRICK);
    position_finish(&search.board);
    hash_map_finish(&search.failures);
    return forces;
}
