#include "course/drill.h"

#include "ai/analysis.h"
#include "coach/coach.h"
#include "coach/critique.h"
#include "state/rule_option.h"

/* Some shapes hold few tricky boards, or none that suits at all, so the dealer gives way in turn.
 */
enum { TRICKY_DRAWS = 4000, UNSEEN_DRAWS = 4025, FRESH_DRAWS = 4050, MOST_DRAWS = 4075 };
enum { FUSSY_PILES = 100000 }; /* drawn in search of good starts, for one task */
enum { SAMPLE_DRAWS = 4096, ENOUGH_FOUND = 3 };

static bool wants_won(TaskKind kind, Random *random) {
    if (kind == TASK_SUM || kind == TASK_LONE) {
        return random_between(random, 1, 6) > 1;
    }
    if (kind == TASK_DECIDE || kind == TASK_PLAY) {
        return random_between(random, 1, 3) > 1;
    }
    return kind != TASK_VERDICT || random_between(random, 0, 1) == 1;
}

static void draw_endgame(Position *board, const Recipe *recipe, Random *random) {
    uint64_t piles[DEALER_MOST_PILES];
    const size_t count =
        (size_t)random_between(random, recipe->shape.fewest, recipe->shape.most + 1);
    const size_t big = (size_t)random_between(random, 1, count) - 1;
    for (size_t i = 0; i < count; i++) {
        piles[i] = i == big ? random_between(random, 2, recipe->shape.largest) : 1;
    }
    position_init(board, &recipe->rules, piles, count);
}

/* Past the sizes that need no thought, and never one that has no move. */
static void draw_one_pile(Position *board, const Recipe *recipe, Random *random) {
    const uint64_t least = dealer_least_pile(&recipe->rules);
    const uint64_t largest = max_u64(recipe->shape.largest, least);
    const uint64_t pile = random_between(random, max_u64(largest - largest / 3, least), largest);
    position_init(board, &recipe->rules, &pile, 1);
}

static bool false_rule_wins(const Analysis *analysis) {
    const size_t mark = phrase_mark();
    bool wins = false;
    for (Move move = NO_MOVE; !wins && move_exists(move = analysis_next_win(analysis, move));) {
        wins = *critique_false_rules(analysis, move, VOCABULARY_BINARY) != '\0';
    }
    phrase_release(mark);
    return wins;
}

static bool suits(const Position *board, const Recipe *recipe, bool tricky) {
    const Analysis analysis = analyse(board);
    if (recipe->kind == TASK_SPLIT) {
        return count_bits(analysis.tally.sum) > 1 &&
               3 * analysis.tally.sum >= recipe->shape.largest;
    }
    const Teaching teaching = teaching_of(&board->rules);
    const bool preselected = (recipe->kind == TASK_MOVE || recipe->kind == TASK_DECIDE) &&
                             !recipe->unmarked && !teaching.most_moves_win &&
                             analysis_move_wins(&analysis, position_nearest(board, 0, 1));
    const bool teaches = teaching.least_largest < position_largest(board);
    return !preselected && teaches && !(tricky && false_rule_wins(&analysis));
}

static bool is_worth_asking(const Position *board, const Recipe *recipe, bool won) {
    const Analysis analysis = analyse(board);
    return !position_is_over(board) && analysis.verdict.won == won &&
           (suits(board, recipe, false) || board->rules.game->dealing->is_good_start(&analysis));
}

static bool has_enough(const Recipe *recipe, bool won) {
    Random random = {0};
    size_t found = 0;
    for (size_t draws = 0; draws < SAMPLE_DRAWS && found < ENOUGH_FOUND; draws++) {
        Position board;
        dealer_draw(&board, &recipe->rules, recipe->shape, &random);
        found += is_worth_asking(&board, recipe, won) ? 1 : 0;
        position_finish(&board);
    }
    return found == ENOUGH_FOUND;
}

bool drill_may_be_lost(const Recipe *recipe) {
    return recipe->kind == TASK_VERDICT || recipe->kind == TASK_DECIDE || recipe->kind == TASK_PLAY;
}

bool drill_can_deal(const Recipe *recipe) {
    if (recipe->kind == TASK_VALUE) {
        return dealer_least_pile(&recipe->rules) <= recipe->shape.largest;
    }
    return has_enough(recipe, true) && (!drill_may_be_lost(recipe) || has_enough(recipe, false));
}

static uint64_t print_of(const Position *board) {
    return random_mix_text(position_fingerprint(board), rule_text_of(&board->rules));
}

void drill_note(SeenBoards *seen, const Position *board) {
    seen->prints[seen->count++ % BOARDS_REMEMBERED] = print_of(board);
}

static bool is_among_latest(const SeenBoards *seen, size_t latest, const Position *board) {
    const uint64_t print = print_of(board);
    bool found = false;
    for (size_t back = 1; back <= min_size(latest, seen->count); back++) {
        found = found || seen->prints[(seen->count - back) % BOARDS_REMEMBERED] == print;
    }
    return found;
}

/* A tricky board that was seen is better than a new one that a false rule solves. */
static size_t boards_to_avoid(size_t draws) {
    if (draws < TRICKY_DRAWS / 2 || (draws >= TRICKY_DRAWS && draws < UNSEEN_DRAWS)) {
        return BOARDS_REMEMBERED;
    }
    return draws < FRESH_DRAWS ? 1 : 0;
}

void drill_deal(Task *task, const Recipe *recipe, const SeenBoards *seen, Random *random) {
    size_t piles_drawn = 0;
    const bool won = wants_won(recipe->kind, random);
    task->kind = recipe->kind;
    for (size_t draws = 0;; draws++) {
        if (recipe->kind == TASK_VALUE) {
            draw_one_pile(&task->position, recipe, random);
        } else if (recipe->endgame) {
            draw_endgame(&task->position, recipe, random);
        } else {
            const Dealing *dealing = recipe->rules.game->dealing;
            piles_drawn += recipe->shape.most *
                           dealer_generate_where(
                               &task->position, &recipe->rules, recipe->shape, won,
                               piles_drawn < FUSSY_PILES ? dealing->is_good_start : NULL, random);
        }
        const bool repeats = is_among_latest(seen, boards_to_avoid(draws), &task->position);
        if (draws == MOST_DRAWS ||
            (!repeats && suits(&task->position, recipe, recipe->tricky && draws < TRICKY_DRAWS))) {
            return;
        }
        task_finish(task);
    }
}
