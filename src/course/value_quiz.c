/* The question of what one pile is worth: the least value that no move reaches. */
#include "base/grammar.h"
#include "base/language.h"
#include "coach/reach.h"
#include "coach/sentences.h"
#include "course/quiz.h"

static const char *ask(const Analysis *analysis) {
    const uint64_t size = analysis->board->piles[0];
    return PARAGRAPH(say_values(&analysis->board->rules, size - 1),
                     phrase(_("What is size %s worth?"), digits(size)));
}

static const char *slip(const Analysis *analysis, uint64_t answer) {
    Reach reach;
    reach_init(&reach, analysis);
    const bool reached = reach_has(&reach, answer);
    reach_finish(&reach);
    if (answer == analysis->tally.sum) {
        return NULL;
    }
    return phrase(reached ? _("It is not %s, because one of the moves leaves something worth that.")
                          : _("It is not %s, because a smaller number is missing."),
                  digits(answer));
}

static const char *working(const Analysis *analysis) {
    Reach reach;
    reach_init(&reach, analysis);
    const char *worths = reach_say_worths(&reach, list_with_and);
    reach_finish(&reach);
    return phrase(_("The moves leave worths of %1$s. Counting up from 0, the first number that is "
                    "missing is %2$s."),
                  worths, digits(analysis->tally.sum));
}

const Quiz value_quiz = {false,
                         N_("Look at what each move leaves, and at what that is worth. Then count "
                            "up from 0. The first number that is missing is the answer."),
                         ask, slip, working};
