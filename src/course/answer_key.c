/* Holds what a lesson's author claims against the board. */
#include <string.h>
#include <strings.h>

#include "ai/analysis.h"
#include "base/language.h"
#include "base/number.h"
#include "course/quiz.h"
#include "course/size_list.h"
#include "course/step.h"
#include "state/notation.h"

enum { LISTED_MOVES = 5 };

static bool moves_win(const Analysis *analysis, const char *list) {
    for (; *list != '\0'; list += strcspn(list, ";"), list += strspn(list, "; ")) {
        Move move;
        if (!notation_parse_move(analysis->board, squeezed(phrase_of(list, strcspn(list, ";"))),
                                 &move, NULL) ||
            !position_allows(analysis->board, move) || !analysis_move_wins(analysis, move)) {
            return false;
        }
    }
    return true;
}

static const char *say_wins(const Analysis *analysis) {
    const char *moves[LISTED_MOVES];
    size_t count = 0;
    for (Move move = NO_MOVE;
         count < LISTED_MOVES && move_exists(move = analysis_next_win(analysis, move));) {
        moves[count++] = notation_fixed_move(analysis->board, FORM_EXACT, move);
    }
    return joined(moves, count, "; ", "; ");
}

/* NULL if the claim holds. */
static const char *correct(const Task *task, const char *claim) {
    const Analysis analysis = analyse(&task->position);
    const Quiz *quiz = quiz_of(task->kind);
    if (task->kind == TASK_LIST) {
        uint64_t sizes = 0;
        const bool read = size_list_read(&task->position, claim, &sizes, NULL);
        return read && sizes == size_list_lost(&task->position)
                   ? NULL
                   : size_list_say_lost(&task->position);
    }
    if (task->kind == TASK_DECIDE && !analysis.verdict.won) {
        return strcasecmp(claim, "none") == 0 || strcasecmp(claim, "lost") == 0
                   ? NULL
                   /* TRANSLATORS: The slot is the right answer, as a lesson file has it. */
                   : phrase(_("It is: %s"), "none");
    }
    if (task->kind == TASK_MOVE || task->kind == TASK_DECIDE) {
        return moves_win(&analysis, claim) ? NULL : phrase(_("It is: %s"), say_wins(&analysis));
    }
    if (quiz != NULL) {
        uint64_t number = 0;
        const bool read = number_read(quiz->wants_groups ? quiz_run_together(claim) : claim,
                                      UINT64_MAX, &number, NULL);
        return read && quiz->slip(&analysis, number) == NULL ? NULL : quiz->working(&analysis);
    }
    const char *verdict = analysis.verdict.won ? "won" : "lost";
    return strcasecmp(claim, verdict) == 0 ? NULL : phrase(_("It is: %s"), verdict);
}

static uint64_t count_moves(const Position *board, uint64_t most) {
    uint64_t count = 0;
    for (Move move = NO_MOVE;
         count < most && move_exists(move = position_next_move(board, move));) {
        count++;
    }
    return count;
}

bool answer_key_check(const Step *step, Error *error) {
    if (step->task.position.count == 0) {
        return true;
    }
    const uint64_t most =
        step->task.kind == TASK_EXPLORE ? count_moves(&step->task.position, STEP_MOST_TIMES) : 1;
    if (step->times > most) {
        return error_set(error, _("'times:' can be %s at most on this board"), digits(most));
    }
    const char *right = step->answer.length > 0 ? correct(&step->task, step->answer.data) : NULL;
    return right == NULL ||
           /* TRANSLATORS: The second slot is a sentence that gives the right answer. */
           error_set(error, _("%1$s is not the answer. %2$s"), quoted(step->answer.data), right);
}
