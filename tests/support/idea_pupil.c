#include "support/idea_pupil.h"

#include "characters/rival_moves.h"
#include "games/nim/nim.h"
#include "support/check.h"
#include "support/oracle.h"

static bool is_game(const Position *board, const char *name) {
    return strcmp(board->rules.game->name, name) == 0;
}

static uint64_t limit_of(const Position *board) {
    return is_game(board, "nim") ? nim_limit(&board->rules) : 0;
}

static bool is_misere(const Position *board) {
    return is_game(board, "nim") && board->rules.misere;
}

/* What the pupil sees when it takes every pile for a heap of ordinary Nim. */
typedef struct {
    size_t heaps;
    uint64_t stones;
    uint64_t largest;
    uint64_t sum;
    uint64_t lone; /* a bit for each size that has no twin */
} Glance;

static Glance glance_at(const Position *board) {
    Glance glance = {0};
    for (size_t i = is_game(board, "stairs") ? 1 : 0; i < board->count; i++) {
        const uint64_t heap = board->piles[i];
        glance.heaps += heap > 0 ? 1 : 0;
        glance.stones += heap;
        glance.largest = max_u64(glance.largest, heap);
        glance.sum ^= heap;
        glance.lone ^= heap > 0 ? bit_value((int)heap) : 0;
    }
    return glance;
}

/* Whoever left this board has won, or in misère has left only the last stone. */
static bool is_finished(const Position *after) {
    return is_misere(after) ? glance_at(after).stones == 1
                            : position_outcome(after) == OUTCOME_MOVER_LOST;
}

static bool has_move_to(const Position *board, bool (*is_wanted)(const Position *after)) {
    Move moves[ORACLE_MOST_MOVES];
    bool found = false;
    for (size_t i = oracle_moves(board, false, moves); i-- > 0 && !found;) {
        Position after;
        position_copy_after(&after, board, moves[i]);
        found = is_wanted(&after);
        position_finish(&after);
    }
    return found;
}

static bool cannot_finish(const Position *board) {
    return position_is_over(board) ? position_outcome(board) != OUTCOME_MOVER_WON
                                   : !has_move_to(board, is_finished);
}

static bool must_hand_over(const Position *board) {
    return !has_move_to(board, cannot_finish);
}

/* The idea that settles every board of these rules. */
static unsigned knowledge_for(const Position *board) {
    static const char *const games[] = {[HAS_FATAL_NUMBERS] = "chalkboard",
                                        [HAS_EVEN_STAIRS] = "stairs",
                                        [HAS_VALUES] = "kayles",
                                        [HAS_GAPS] = "coins",
                                        [HAS_HEADS] = "turtles",
                                        [HAS_QUEEN_TRAPS] = "wythoff",
                                        [HAS_FIBONACCI_GROUPS] = "fibonacci"};
    for (unsigned knowledge = HAS_FATAL_NUMBERS; knowledge < COUNT_OF(games); knowledge++) {
        if (is_game(board, games[knowledge])) {
            return knowledge;
        }
    }
    return is_misere(board) ? HAS_MISERE : limit_of(board) > 0 ? HAS_LEFTOVERS : HAS_ALL_GROUPS;
}

/* Under rules that it has not met, it goes on using what worked before, if the board looks at all
 * like Nim. */
static bool looks_like_trap(unsigned knowledge, const Position *after) {
    if (knowledge_for(after) > HAS_VALUES) {
        return false;
    }
    const Glance seen = glance_at(after);
    const uint64_t one_two_three = bit_value(1) | bit_value(2) | bit_value(3);
    if (seen.heaps == 1 && limit_of(after) > 0) {
        return knowledge >= HAS_FOURS && seen.stones % (limit_of(after) + 1) == 0;
    }
    return (knowledge >= HAS_EQUAL_HEAPS && seen.heaps == 2 && seen.lone == 0) ||
           (knowledge >= HAS_TWINS && seen.lone == 0) ||
           (knowledge >= HAS_ONE_TWO_THREE && seen.lone == one_two_three) ||
           (knowledge >= HAS_SMALL_GROUPS && seen.largest <= 7 && seen.sum == 0) ||
           (knowledge >= HAS_ALL_GROUPS && seen.sum == 0);
}

enum { GIVES_GAME_AWAY, GUESS, LOOKS_GOOD, SURE, FINISHES };

/* To look ahead on the chalkboard is to find the fatal numbers, so before that it only guesses. */
static int appeal_of(unsigned knowledge, const Position *after) {
    if (is_finished(after)) {
        return FINISHES;
    }
    if (knowledge >= knowledge_for(after) && !oracle_mover_wins(after)) {
        return SURE;
    }
    if (knowledge == HAS_NO_IDEA || is_game(after, "chalkboard")) {
        return GUESS;
    }
    if (!cannot_finish(after)) {
        return GIVES_GAME_AWAY;
    }
    return must_hand_over(after) ? SURE : looks_like_trap(knowledge, after) ? LOOKS_GOOD : GUESS;
}

Move idea_pupil_move(IdeaPupil pupil, const Position *board, Random *random) {
    const bool errs = pupil.errs_once_in > 0 && random_between(random, 1, pupil.errs_once_in) == 1;
    Move moves[ORACLE_MOST_MOVES];
    Move chosen = NO_MOVE;
    int best = -1;
    uint64_t equals = 0;
    for (size_t i = oracle_moves(board, false, moves); i-- > 0;) {
        Position after;
        position_copy_after(&after, board, moves[i]);
        int appeal = appeal_of(pupil.knowledge, &after);
        appeal = errs && appeal == SURE ? GIVES_GAME_AWAY : appeal;
        position_finish(&after);
        equals = appeal > best ? 1 : equals + (appeal == best ? 1 : 0);
        best = max_int(best, appeal);
        chosen = appeal == best && random_between(random, 1, equals) == 1 ? moves[i] : chosen;
    }
    return chosen;
}

/* One who knows all the groups takes the side that wins, unless it errs. */
static Seat choose_starter(IdeaPupil pupil, const Position *board, Random *random) {
    const bool errs = pupil.errs_once_in > 0 && random_between(random, 1, pupil.errs_once_in) == 1;
    return (appeal_of(pupil.knowledge, board) == SURE) != errs ? SEAT_TWO : SEAT_ONE;
}

void idea_pupil_play(IdeaPupil pupil, Match *match, Random *random) {
    if (rival_of(&match->seating)->is_master) {
        match->seating.first = choose_starter(pupil, match_position(match), random);
    }
    while (!match_is_over(match)) {
        assert_true(history_play(&match->history,
                                 match_turn(match) == SEAT_ONE
                                     ? idea_pupil_move(pupil, match_position(match), random)
                                     : rival_reply(match)));
    }
}
