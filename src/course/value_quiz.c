/* The question of what one pile is worth: the least value that no move reaches. */
#include "coach/reach.h"
#include "coach/sentences.h"
#include "course/quiz.h"

static const char *ask(const Analysis *analysis) {
    const uint64_t size = analysis->board->piles[0];
    return PARAGRAPH(say_values(&analysis->board->rules, size - 1),
                     phrase("What is size %s worth?", digits(size)));
}

static const char *slip(const Analysis *analysis, uint64_t answer) {
    Reach reach;
    reach_init(&reach, analysis);
    const bool reached = reach_has(&reach, answer);
    reach_finish(&reach);
    if (answer == analysis->tally.sum) {
        return NULL;
    }
    return phrase(reached ? "It is not %s, because one of the moves leaves something worth that."
                          : "It is not %s, because a smaller number is missing.",
                  digits(answer));
}

static const char *working(const Analysis *analysis) {
    Reach reach;
    reach_init(&reach, analysis);
    const char *worths = reach_say_worths(&reach, " and ");
    reach_finish(&reach);
    return phrase(
        "The moves leave worths of %s. Counting up from 0, the first number that is missing is %s.",
        worths, digits(analysis->tally.sum));
}

const Quiz value_quiz = {false,
                         "Look at what each move leaves, and at what that is worth. Then count up "
                         "from 0. The first number that is missing is the answer.",
                         ask, slip, working};
