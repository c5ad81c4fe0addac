/* The question of what one pile plays as: the least value that no move reaches. */
#include "coach/sentences.h"
#include "course/quiz.h"

enum { MOST_VALUE = 2 * QUIZ_LARGEST_HEAP };

/* The values that moves reach, as far as a value can be. */
typedef struct {
    bool has[MOST_VALUE + 1];
} Reach;

static Reach reach_of(const Analysis *analysis) {
    Reach reach = {0};
    for (Move move = NO_MOVE; move_exists(move = position_next_move(analysis->board, move));) {
        const uint64_t value = analysis_tally_after(analysis, move).sum;
        if (value < COUNT_OF(reach.has)) {
            reach.has[value] = true;
        }
    }
    return reach;
}

static const char *ask(const Analysis *analysis) {
    const uint64_t size = analysis->board->piles[0];
    return PARAGRAPH(say_values(&analysis->board->rules, size - 1),
                     phrase("What does %s play as?", digits(size)));
}

static const char *slip(const Analysis *analysis, uint64_t answer) {
    const Reach reach = reach_of(analysis);
    if (answer == analysis->tally.sum) {
        return NULL;
    }
    return phrase(answer < COUNT_OF(reach.has) && reach.has[answer]
                      ? "Not %s: a move reaches that value, so it is not missing."
                      : "Not %s: that is missing, but a smaller value is missing too.",
                  digits(answer));
}

static const char *working(const Analysis *analysis) {
    const Reach reach = reach_of(analysis);
    const char *values[COUNT_OF(reach.has)];
    for (size_t value = 0; value < COUNT_OF(values); value++) {
        values[value] = reach.has[value] ? digits(value) : "";
    }
    return phrase("From %s, the values in reach are %s. The least that is missing is %s.",
                  digits(analysis->board->piles[0]),
                  joined(values, COUNT_OF(values), ", ", " and "), digits(analysis->tally.sum));
}

const Quiz value_quiz = {false,
                         "Try each move, and note the value of what it leaves. Then count up from "
                         "0 to the first value that you did not note.",
                         ask, slip, working};
