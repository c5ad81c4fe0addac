#include "course/drills.h"

#include <string.h>
#include <strings.h>

#include "ai/analysis.h"
#include "base/grammar.h"
#include "base/language.h"
#include "coach/coach.h"
#include "coach/critique.h"
#include "games/registry.h"
#include "state/game.h"

/* Some shapes hold few tricky boards, or none that suits, so each wish is given up in turn. */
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
    return !position_is_over(board) && analysis.won == won &&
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
    const bool has_room =
        !teaching_of(&recipe->rules).differ || recipe->shape.largest >= 2 * recipe->shape.most;
    return has_room && has_enough(recipe, true) &&
           (!drill_may_be_lost(recipe) || has_enough(recipe, false));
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

enum { POINTS_PER_LEVEL = 5, MISS_COST = 2, MOST_POINTS = SKILL_LEVELS * POINTS_PER_LEVEL };
enum { FIRST_TRICKY_LEVEL = 4, LAST_ENDGAME_LEVEL = 2 };

const SkillFacts skills[SKILL_COUNT] = {
    [SKILL_SPLIT] = {"split", N_("Split a heap"), "groups"},
    [SKILL_VERDICT] = {"verdict", N_("Won or lost"), NULL},
    [SKILL_SUM] = {"sum", N_("The nim-sum"), "binary"},
    [SKILL_MOVE] = {"move", N_("Find the move"), NULL},
    [SKILL_MISERE] = {"misere", N_("Misère"), "misere"},
    [SKILL_LIMIT] = {"limit", N_("Take limits"), "remainders"},
    [SKILL_CHALKBOARD] = {"chalkboard", N_("Chalkboard"), "chalkboard"},
    [SKILL_VALUE] = {"value", N_("Hidden values"), "values"},
};

static const BoardShape heap_shapes[SKILL_LEVELS] = {
    {2, 2, 7},  {3, 3, 7},  {3, 3, 11}, {3, 3, 15}, {4, 4, 15},
    {4, 5, 15}, {3, 4, 31}, {4, 5, 31}, {5, 6, 31}, {4, 6, 63},
};

/* Counts are even, so that a safe number is also a winning one. */
static const BoardShape slate_shapes[SKILL_LEVELS] = {
    {4, 4, 3},  {4, 4, 5},  {4, 4, 7},  {6, 6, 7},    {6, 6, 15},
    {8, 8, 15}, {6, 6, 31}, {8, 8, 31}, {10, 10, 31}, {10, 10, 63},
};

Skill skill_find(const char *name) {
    Skill skill = 0;
    while (skill < SKILL_COUNT && strcasecmp(name, skills[skill].name) != 0) {
        skill++;
    }
    return skill;
}

const char *skill_title(Skill skill) {
    return typeset(_(skills[skill].title));
}

const char *skill_list(void) {
    const char *names[SKILL_COUNT];
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        names[skill] = skills[skill].name;
    }
    return list_with_or(names, SKILL_COUNT);
}

Skill skill_of(const Task *task) {
    const char *name = teaching_of(&task->position.rules).skill;
    if (name != NULL) {
        return skill_find(name);
    }
    static const Skill by_kind[] = {[TASK_MOVE] = SKILL_MOVE,
                                    [TASK_VERDICT] = SKILL_VERDICT,
                                    [TASK_SUM] = SKILL_SUM,
                                    [TASK_SPLIT] = SKILL_SPLIT};
    return by_kind[task->kind];
}

unsigned skill_level(uint64_t points) {
    return (unsigned)min_u64(points / POINTS_PER_LEVEL + 1, SKILL_LEVELS);
}

uint64_t skill_points_shown(Skill skill, const char *lesson) {
    /* Each is the level whose boards are like that lesson's last. */
    static const struct {
        const char *lesson;
        unsigned levels[SKILL_COUNT];
    } shown[] = {
        {"groups", {[SKILL_SPLIT] = 3, [SKILL_VERDICT] = 2, [SKILL_MOVE] = 2}},
        {"binary", {[SKILL_SUM] = 4, [SKILL_VERDICT] = 4}},
        {"the-move", {[SKILL_MOVE] = 4}},
        {"owl unaided",
         {[SKILL_SPLIT] = 4, [SKILL_VERDICT] = 5, [SKILL_SUM] = 5, [SKILL_MOVE] = 5}},
        {"misere", {[SKILL_MISERE] = 3}},
        {"remainders", {[SKILL_LIMIT] = 3}},
        {"chalkboard", {[SKILL_CHALKBOARD] = 4}},
        {"values", {[SKILL_VALUE] = 3}},
        {"adding", {[SKILL_VALUE] = 4}},
        /* Only stored files name these two. */
        {"exam", {[SKILL_SPLIT] = 4, [SKILL_VERDICT] = 5, [SKILL_SUM] = 5, [SKILL_MOVE] = 5}},
        {"final", {[SKILL_VALUE] = 6}},
    };
    for (size_t i = 0; i < COUNT_OF(shown); i++) {
        if (shown[i].levels[skill] > 0 && strcmp(shown[i].lesson, lesson) == 0) {
            return (uint64_t)(shown[i].levels[skill] - 1) * POINTS_PER_LEVEL;
        }
    }
    return 0;
}

uint64_t skill_points_after(uint64_t points, bool right) {
    points = min_u64(points, MOST_POINTS);
    return right ? min_u64(points + 1, MOST_POINTS) : points - min_u64(points, MISS_COST);
}

static Rules rules_named(const char *text) {
    Rules rules;
    rule_text_parse(text, &rules, NULL); /* the tests deal every recipe */
    return rules;
}

/* A level has one heap fewer than usual, and heaps that reach well past the limit. */
static void add_limit(Recipe *recipe, unsigned level, Random *random) {
    const uint64_t limit = level <= 2 ? 3 : random_between(random, 2, level);
    recipe->rules = rules_named(phrase("nim, max-take %s", digits(limit)));
    recipe->shape.fewest--;
    recipe->shape.most--;
    recipe->shape.largest += 3 * limit;
}

/* First one heap's value, in ever more games; then, half the time, a move that needs several. */
static Recipe disguise_recipe(unsigned level, bool by_chance, Random *random) {
    static const char *const sets[] = {"1 3 4", "2 3", "1 4", "2 4 7", "1 3 4 7"};
    const uint64_t choice = random_between(random, 0, min_u64(level - 1, COUNT_OF(sets)));
    Recipe recipe = {.kind = by_chance && level >= FIRST_TRICKY_LEVEL ? TASK_MOVE : TASK_VALUE,
                     .rules = rules_named("kayles"),
                     .shape = {2, level / 4 + 1, level + 2}};
    if (choice < COUNT_OF(sets)) {
        recipe.rules = rules_named(phrase("nim, take %s", sets[choice]));
        recipe.shape.largest += 4;
    }
    if (recipe.kind == TASK_MOVE && random_between(random, 1, 3) == 1) {
        recipe.rules = rules_named("stairs");
        recipe.shape = (BoardShape){4, level < 7 ? 5 : 6, level / 2 + 1};
    }
    return recipe;
}

Recipe skill_recipe(Skill skill, unsigned level, Random *random) {
    const bool by_chance = random_between(random, 0, 1) == 1;
    Recipe recipe = {
        .kind = TASK_MOVE, .rules = rules_named("nim"), .shape = heap_shapes[level - 1]};
    switch (skill) {
    case SKILL_SPLIT:
        recipe.kind = TASK_SPLIT;
        recipe.shape = (BoardShape){1, 1, max_u64(6 * level + 3, 15)};
        break;
    case SKILL_VERDICT:
    case SKILL_SUM:
        recipe.kind = skill == SKILL_SUM ? TASK_SUM : TASK_VERDICT;
        break;
    case SKILL_MOVE:
        recipe.tricky = by_chance && level >= FIRST_TRICKY_LEVEL;
        break;
    case SKILL_MISERE:
        recipe.rules = rules_named("nim, misere");
        recipe.endgame = by_chance || level <= LAST_ENDGAME_LEVEL;
        break;
    case SKILL_LIMIT:
        add_limit(&recipe, level, random);
        break;
    case SKILL_VALUE:
        return disguise_recipe(level, by_chance, random);
    default:
        recipe.rules = rules_named("chalkboard");
        recipe.shape = slate_shapes[level - 1];
    }
    return recipe;
}
