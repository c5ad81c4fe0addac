#include "modes/daily/riddle.h"

#include <stdlib.h>
#include <string.h>

#include "ai/analysis.h"
#include "ai/grundy.h"
#include "base/fields.h"
#include "base/language.h"
#include "base/memory.h"
#include "characters/rival.h"
#include "games/registry.h"
#include "modes/daily/pairing.h"

/* Chances are whole numbers out of CERTAIN, so that every machine deals alike. */
enum { CERTAIN = 1 << 20, MOST_CHANCE = CERTAIN / 10, SMALLEST_HEAP = 4, DRAWS_PER_SIZE = 200 };
enum { MOST_GUESSES = 8, MOST_BOARDS_SEARCHED = 1000 };

extern const char asset_daily[];

typedef struct {
    size_t fewest;
    size_t most;
    uint64_t largest;
    bool needs_worths;
} Weekday;

static const Weekday weekdays[WEEK_DAYS] = {
    {2, 2, 12, false}, {2, 2, 14, true}, {3, 3, 12, true}, {3, 3, 16, true},
    {3, 4, 16, true},  {2, 3, 12, true}, {3, 4, 16, true},
};

typedef struct {
    const char *weekday;
    StringSet rules;
} RuleList;

static bool add_rule(void *context, const Field *field, Error *error) {
    RuleList *list = context;
    (void)error;
    if (strcmp(field->key, list->weekday) == 0) {
        strings_add(&list->rules, field->value);
    }
    return true;
}

/* Each weekday goes round a list of its own. */
Rules riddle_rules(Date date) {
    static const char *const keys[WEEK_DAYS] = {"mon", "tue", "wed", "thu", "fri", "sat", "sun"};
    RuleList list = {.weekday = keys[date_parts(date).weekday]};
    Rules rules;
    Error error = NULL;
    if (!fields_parse((Bytes){asset_daily, strlen(asset_daily)}, &(FieldFormat){.handle = add_rule},
                      &list, &error) ||
        !rule_text_parse(rival_pick(&list.rules, (uint64_t)date / WEEK_DAYS), &rules, &error)) {
        memory_give_up(error); /* the list is part of the program */
    }
    strings_finish(&list.rules);
    return rules;
}

/* At most the chance that random moves keep the win for so many guesses, even if the loser's
 * replies are those that help most. */
/* NOLINTNEXTLINE(misc-no-recursion): `guesses` bounds it. */
static size_t guessers_chance(Position *board, int guesses, HashMap *known) {
    const uint64_t key = position_fingerprint(board) + (uint64_t)guesses;
    size_t chance = 0;
    if (guesses == 0 || position_is_over(board) || hash_map_get(known, key, &chance)) {
        return chance > 0 ? chance : CERTAIN;
    }
    const Analysis analysis = analyse(board);
    const bool guesser_moves = analysis.won;
    size_t moves = 0;
    for (Move move = NO_MOVE; move_exists(move = position_next_move(board, move)); moves++) {
        if (!guesser_moves || analysis_move_wins(&analysis, move)) {
            const Edit edit = position_play(board, move);
            const size_t after = guessers_chance(board, guesses - (guesser_moves ? 1 : 0), known);
            position_unplay(board, &edit);
            chance = guesser_moves ? chance + after : (size_t)max_u64(chance, after);
        }
    }
    chance = guesser_moves && moves > 0 ? (chance + moves - 1) / moves : chance;
    hash_map_set(known, key, chance);
    return chance;
}

/* Looks one guess deeper each time. A board that would take long to show it is passed over. */
static bool defies_guessing(Position *board) {
    HashMap known = {0};
    bool defies = false;
    for (int guesses = 1; !defies && guesses <= MOST_GUESSES && known.count < MOST_BOARDS_SEARCHED;
         guesses++) {
        defies = guessers_chance(board, guesses, &known) <= MOST_CHANCE;
    }
    hash_map_finish(&known);
    return defies;
}

/* With one heap that is won by itself, a player can keep every heap lost and needs no worths. */
static bool suits(const Riddle *riddle, const Weekday *weekday) {
    Position board;
    position_init(&board, &riddle->rules, riddle->heaps, riddle->count);
    bool all_move = true;
    for (size_t i = 0; i < board.count; i++) {
        all_move = all_move && move_exists(position_least_at(&board, i));
    }
    const Analysis analysis = analyse(&board);
    const bool suitable = all_move && analysis.won &&
                          (analysis_count_won_piles(&board) > 1) == weekday->needs_worths &&
                          grundy_is_good_start(&analysis) && defies_guessing(&board);
    position_finish(&board);
    return suitable;
}

/* If the usual shape keeps giving no board, there may be more heaps, and then larger ones. */
static Riddle deal_full_board(Date date) {
    const Weekday *weekday = &weekdays[date_parts(date).weekday];
    Riddle riddle = {date, RIDDLE_FULL_BOARD, .rules = riddle_rules(date)};
    Random random = {random_mix(0, (uint64_t)date)};
    for (uint64_t draws = 0; draws == 0 || !suits(&riddle, weekday); draws++) {
        const uint64_t largest =
            min_u64(weekday->largest + draws / DRAWS_PER_SIZE, DAILY_LARGEST_HEAP);
        const uint64_t most =
            min_u64(weekday->most + (draws >= DRAWS_PER_SIZE / 2 ? 1 : 0), DAILY_MOST_HEAPS);
        riddle.count = (size_t)random_between(&random, weekday->fewest, most);
        for (size_t i = 0; i < riddle.count; i++) {
            riddle.heaps[i] =
                random_between(&random, i == 0 ? largest * 3 / 4 : SMALLEST_HEAP, largest);
        }
        qsort(riddle.heaps, riddle.count, sizeof(uint64_t), compare_u64);
    }
    return riddle;
}

void riddle_find_pair(const Rules *rules, uint64_t pair[2]) {
    const Position board = {.rules = *rules};
    for (pair[0] = 2;; pair[0]++) { /* every day's rule has a short period */
        const uint64_t worth = analysis_worth(&board, 0, pair[0]);
        for (pair[1] = 1; worth > 0 && pair[1] < pair[0]; pair[1]++) {
            if (analysis_worth(&board, 0, pair[1]) == worth) {
                return;
            }
        }
    }
}

/* The two small riddles are the boards that cost least. A cost is counted in moves to be looked at
 * in the notebook. These are as bad as: a note, a sure guess, a board with nothing to find (or
 * half, with no first move that loses), one where the cursor begins on the answer, and a tiny heap.
 */
enum { NOTE_COST = 2, GUESS_COST = 80, DULL_COST = 80, HASTE_COST = 12, TINY_COST = 8 };
enum { TINY_HEAP = 4, LARGEST_SMALL_HEAP = 12 };

static uint64_t cost_of_notes(const Rules *rules, uint64_t sizes) {
    uint64_t cost = 0;
    for (uint64_t size = 1; size <= LARGEST_SMALL_HEAP; size++) {
        const Position heap = POSITION_OF_ONE(*rules, &size);
        for (Move move = NO_MOVE;
             has_bit(sizes, (int)size) && move_exists(move = position_next_move(&heap, move));) {
            cost++;
        }
    }
    return cost + NOTE_COST * count_bits(sizes);
}

/* One move ends it, or makes real twins, or the pair that the Sphinx has just shown. */
static bool is_dull(const Position *board, const uint64_t pair[2]) {
    const Analysis analysis = analyse(board);
    bool dull = board->count > 1 && move_exists(pairing_move(board, ALIKE_BY_SIZE));
    for (Move move = NO_MOVE; !dull && move_exists(move = analysis_next_win(&analysis, move));) {
        Position next;
        position_copy_after(&next, board, move);
        dull = position_is_over(&next) ||
               (board->count > 1 && position_find(&next, pair[0]) != NO_INDEX &&
                position_find(&next, pair[1]) != NO_INDEX);
        position_finish(&next);
    }
    return dull;
}

static uint64_t cost_of_shape(const Position *board, const uint64_t pair[2]) {
    const Analysis analysis = analyse(board);
    Move move = position_next_move(board, NO_MOVE);
    const bool rewards_haste = analysis_move_wins(&analysis, move);
    while (move_exists(move) && analysis_move_wins(&analysis, move)) {
        move = position_next_move(board, move);
    }
    return (is_dull(board, pair) ? DULL_COST : 0U) + (move_exists(move) ? 0U : DULL_COST / 2) +
           (rewards_haste ? HASTE_COST : 0U) + (board->piles[0] <= TINY_HEAP ? TINY_COST : 0U);
}

typedef struct {
    Riddle best;
    uint64_t least_cost; /* in parts of CERTAIN */
    uint64_t fair_sizes;
    uint64_t pair[2];
    HashMap chances;
} Search;

static void weigh(Search *search, const uint64_t heaps[2]) {
    Position board;
    position_init(&board, &search->best.rules, heaps, search->best.count);
    const uint64_t sizes = pairing_sizes_in_play(&board);
    uint64_t cost = cost_of_notes(&board.rules, sizes) * CERTAIN;
    if (cost < search->least_cost && (sizes & ~search->fair_sizes) == 0 &&
        analysis_count_won_piles(&board) == board.count && analyse(&board).won) {
        cost += GUESS_COST * guessers_chance(&board, MOST_GUESSES, &search->chances) +
                CERTAIN * cost_of_shape(&board, search->pair);
        if (cost < search->least_cost) {
            search->least_cost = cost;
            memcpy(search->best.heaps, heaps, board.count * sizeof *heaps);
        }
    }
    position_finish(&board);
}

/* Of two heaps the larger comes first, as it never does on the full board. */
static Riddle choose_small_board(Date date, RiddleKind kind) {
    const bool is_lone = kind == RIDDLE_ONE_HEAP;
    Search search = {{date, kind, riddle_rules(date), .count = is_lone ? 1 : 2},
                     .least_cost = UINT64_MAX};
    search.fair_sizes = pairing_fair_sizes(&search.best.rules, LARGEST_SMALL_HEAP,
                                           is_lone ? ALIKE_BY_SIZE : ALIKE_BY_WORTH);
    riddle_find_pair(&search.best.rules, search.pair);
    for (uint64_t larger = 2; larger <= LARGEST_SMALL_HEAP; larger++) {
        for (uint64_t smaller = 1; smaller < (is_lone ? 2 : larger); smaller++) {
            weigh(&search, (uint64_t[]){larger, smaller});
        }
    }
    hash_map_finish(&search.chances);
    return search.best;
}

Riddle riddle_of(Date date, RiddleKind kind) {
    return kind == RIDDLE_FULL_BOARD ? deal_full_board(date) : choose_small_board(date, kind);
}

RiddleKind riddle_kind_of(const Position *start) {
    if (start->count == 1) {
        return RIDDLE_ONE_HEAP;
    }
    return start->piles[0] > start->piles[1] ? RIDDLE_TWO_HEAPS : RIDDLE_FULL_BOARD;
}

const char *riddle_say_kind(RiddleKind kind) {
    static const char *const names[RIDDLE_COUNT] = {
        NC_("riddle", "One heap"), NC_("riddle", "Two heaps"), NC_("riddle", "The full board")};
    return C_("riddle", names[kind]);
}
