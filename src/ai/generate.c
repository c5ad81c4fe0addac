#include "ai/generate.h"

#include "ai/strategy.h"

/* A tiny shape may hold no good start; after this many draws any board with the verdict will do. */
enum { FUSSY_DRAWS = 4000 };

BoardShape generate_shape(Game game, BoardSize size) {
    return strategy_of(game)->shapes[size];
}

static void draw_board(Position *position, const Rules *rules, BoardShape shape, Random *random) {
    uint64_t values[GENERATED_MAX_COUNT];
    const size_t count = (size_t)random_between(random, shape.fewest, shape.most);
    for (size_t i = 0; i < count; i++) {
        values[i] = random_between(random, 1, shape.largest);
    }
    position_init(position, rules, values, count);
}

void generate_board(Position *position, const Rules *rules, BoardShape shape, bool mover_wins,
                    Random *random) {
    const Strategy *strategy = strategy_of(rules->game);
    for (size_t draws = 0;; draws++) {
        draw_board(position, rules, shape, random);
        if (position_outcome(position) == OUTCOME_OPEN &&
            verdict_of(position).mover_wins == mover_wins &&
            (draws >= FUSSY_DRAWS || strategy->is_good_start(position))) {
            return;
        }
        position_finish(position);
    }
}
