#include "modes/daily/day.h"

#include <stdlib.h>
#include <string.h>

#include "ai/analysis.h"
#include "ai/grundy.h"
#include "base/fields.h"
#include "base/memory.h"
#include "characters/rival.h"
#include "games/registry.h"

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
static Rules rules_of(Date date) {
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
    const bool guesser_moves = analysis.verdict.won;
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
static bool suits(const Daily *daily) {
    Position board;
    position_init(&board, &daily->rules, daily->heaps, daily->count);

    bool all_move = true;
    for (size_t i = 0; i < board.count; i++) {

        all_move = all_move && move_exists(position_least_at(&board, i));
    }
    const Analysis analysis = analyse(&board);
    const bool suitable = all_move && analysis.verdict.won &&
                          (analysis_count_won_piles(&board) > 1) == daily->needs_worths &&
                          grundy_is_good_start(&analysis) && defies_guessing(&board);
    position_finish(&board);
    return suitable;
}

/* If the usual shape keeps giving no board, there may be more heaps, and then larger ones. */
Daily daily_of(Date date) {
    const Weekday *weekday = &weekdays[date_parts(date).weekday];
    Daily daily = {date, rules_of(date), .needs_worths = weekday->needs_worths};
    Random random = {random_mix(0, (uint64_t)date)};
    for (uint64_t draws = 0; draws == 0 || !suits(&daily); draws++) {
        const uint64_t largest =
            min_u64(weekday->largest + draws / DRAWS_PER_SIZE, DAILY_LARGEST_HEAP);
        const uint64_t most =
            min_u64(weekday->most + (draws >= DRAWS_PER_SIZE / 2 ? 1 : 0), DAILY_MOST_HEAPS);
        daily.count = (size_t)random_between(&random, weekday->fewest, most);
        for (size_t i = 0; i < daily.count; i++) {
            daily.heaps[i] =
                random_between(&random, i == 0 ? largest * 3 / 4 : SMALLEST_HEAP, largest);
        }
        qsort(daily.heaps, daily.count, sizeof(uint64_t), compare_u64);
    }
    return daily;
}
