#include "course/step.h"

#include <string.h>
#include <strings.h>

#include "ai/analysis.h"
#include "base/language.h"
#include "base/number.h"
#include "coach/sentences.h"
#include "course/quiz.h"
#include "state/notation.h"

static uint64_t stage_at(const Stages *stages, uint64_t run) {
    return stages->count > 0 ? stages->values[min_u64(run, stages->count - 1)] : 0;
}

bool step_is_dealt(const Step *step) {
    return step->heaps.count > 0 || step->task.kind == TASK_EXAM;
}

uint64_t step_questions(const Step *step) {
    if (step->task.kind == TASK_TEXT || step->task.kind == TASK_EXPLORE) {
        return 0;
    }
    return step_is_dealt(step) ? step->times : 1;
}

static const Rules *rules_at(const Step *step, uint64_t run) {
    return step->game_count > 0 ? &step->games[run % step->game_count] : &step->task.position.rules;
}

TableMode step_table_at(const Step *step, uint64_t run) {
    return (TableMode)stage_at(&step->shows, run);
}

TableMode step_table(const Step *step) {
    return step_table_at(step, 0);
}

const char *step_tip(const Step *step) {
    const Quiz *quiz = quiz_of(step->task.kind);
    if (step->has_own_tip) {
        return text_str(&step->tip);
    }
    return quiz != NULL                   ? _(quiz->tip)
           : step->task.kind == TASK_LIST ? size_list_tip(&step->task.position.rules)
                                          : "";
}

static const char *question_of(const Task *task) {
    const Quiz *quiz = quiz_of(task->kind);
    if (quiz != NULL) {
        const Analysis analysis = analyse(&task->position);
        return quiz->question(&analysis);
    }
    switch (task->kind) {
    case TASK_PLAY:
        return _("Beat the computer.");
    case TASK_DECIDE:
        return _("Find a winning move, or say that there is none.");
    case TASK_VERDICT:
        return _(
            "It is your move, and both sides will play their best. Is this won or lost for you?");
    default:
        return _(coach_of(&task->position)->task);
    }
}

void step_from_task(Step *step, const Task *task, const char *origin, Vocabulary vocabulary) {
    *step = (Step){.task = *task,
                   .vocabulary = task->kind == TASK_SUM ? VOCABULARY_BINARY : vocabulary};
    const Position *board = &task->position;
    /* On one pile, the values would be the answer. */
    const bool needs_values =
        quiz_of(task->kind) == NULL && board->count > 1 && teaching_of(&board->rules).gives_values;
    text_add(&step->say,
             PARAGRAPH(origin,
                       needs_values ? say_values(&board->rules, position_largest(board)) : "",
                       question_of(task)));
}

BoardShape step_shape(const Step *step, uint64_t run) {
    const size_t heaps = (size_t)stage_at(&step->heaps, run);
    return (BoardShape){heaps, heaps, stage_at(&step->largest, run)};
}

/* Every other board lets a false rule work, lest "never the biggest heap" become the next one. */
Recipe step_recipe(const Step *step, uint64_t run) {
    const TaskKind kind = step->task.kind;
    const Rules *rules = rules_at(step, run);
    if (kind == TASK_EXAM) {
        return (Recipe){TASK_PLAY, *rules, .shape = rules->game->dealing->shapes[SIZE_SMALL]};
    }
    const size_t heaps = step_shape(step, run).most;
    return (Recipe){
        .kind = kind,
        .rules = *rules,
        .shape = step_shape(step, run),
        .tricky =
            run % 2 == 0 && heaps > 1 &&
            (kind == TASK_MOVE || kind == TASK_DECIDE || kind == TASK_HEAP || kind == TASK_SIZE),
        .unmarked = heaps == 1,
    };
}

bool step_can_deal(const Step *step, Error *error) {
    for (uint64_t run = 0; run < step->times; run++) {
        const Recipe recipe = step_recipe(step, run);
        if (!dealer_admits(&recipe.rules, error)) {
            return false;
        }
        if (step->task.kind != TASK_EXAM && !drill_can_deal(&recipe)) {
            return error_set(error,
                             _("too few boards suit this question with 'heaps: %1$zu' and "
                               "'largest: %2$s'; change those or the rules, or give a 'board:'"),
                             recipe.shape.most, digits(recipe.shape.largest));
        }
    }
    return true;
}

/* Holding what a lesson's author claims against the board. */

enum { LISTED_MOVES = 5 };

static bool moves_win(const Analysis *analysis, const char *list) {
    for (; *list != '\0'; list += strspn(list, "; ")) {
        Move move;
        if (!notation_parse_move(analysis->board, squeezed(next_item(&list, ";")), &move, NULL) ||
            !position_allows(analysis->board, move) || !analysis_move_wins(analysis, move)) {
            return false;
        }
    }
    return true;
}

static const char *say_winning_moves(const Analysis *analysis) {
    const char *moves[LISTED_MOVES];
    size_t count = 0;
    for (Move move = NO_MOVE;
         count < LISTED_MOVES && move_exists(move = analysis_next_win(analysis, move));) {
        moves[count++] = notation_fixed_move(analysis->board, FORM_EXACT, move);
    }
    return joined(moves, count, "; ", "; ");
}

/* A sentence with the right answer, or NULL if the claim holds. */
static const char *correction(const Task *task, const char *claim) {
    const Analysis analysis = analyse(&task->position);
    const Quiz *quiz = quiz_of(task->kind);
    if (task->kind == TASK_LIST) {
        uint64_t sizes = 0;
        const bool read = size_list_read(&task->position, claim, &sizes, NULL);
        return read && sizes == size_list_lost(&task->position)
                   ? NULL
                   : size_list_say_lost(&task->position);
    }
    if (task->kind == TASK_DECIDE && !analysis.won) {
        return strcasecmp(claim, "none") == 0 || strcasecmp(claim, "lost") == 0
                   ? NULL
                   /* TRANSLATORS: The slot is the right answer, as a lesson file has it. */
                   : phrase(_("It is: %s"), "none");
    }
    if (task->kind == TASK_MOVE || task->kind == TASK_DECIDE) {
        return moves_win(&analysis, claim) ? NULL
                                           : phrase(_("It is: %s"), say_winning_moves(&analysis));
    }
    if (quiz != NULL) {
        uint64_t number = 0;
        const bool read = number_read(quiz->wants_groups ? quiz_run_together(claim) : claim,
                                      UINT64_MAX, &number, NULL);
        return read && quiz->slip(&analysis, number) == NULL ? NULL : quiz->working(&analysis);
    }
    const char *verdict = analysis.won ? "won" : "lost";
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

bool step_check_claims(const Step *step, Error *error) {
    if (step->task.position.count == 0) {
        return true;
    }
    const uint64_t most =
        step->task.kind == TASK_EXPLORE ? count_moves(&step->task.position, STEP_MOST_TIMES) : 1;
    if (step->times > most) {
        return error_set(error, _("'times:' can be %s at most on this board"), digits(most));
    }
    const char *right = step->answer.length > 0 ? correction(&step->task, step->answer.data) : NULL;
    return right == NULL ||
           /* TRANSLATORS: The second slot is a sentence that gives the right answer. */
           error_set(error, _("%1$s is not the answer. %2$s"), quoted(step->answer.data), right);
}

/* Homework asks everyone the same questions, whatever they answer. */
static bool is_fixed(const Step *step, const Dealer *dealer) {
    return dealer->is_homework && dealer->dealt < step->times;
}

/* Which entry of the step's lists the next board takes. */
static uint64_t next_stage(const Step *step, const Dealer *dealer) {
    return is_fixed(step, dealer) ? dealer->dealt : min_u64(dealer->right, step->times - 1);
}

void step_deal(Step *dealt, const Step *step, Dealer *dealer) {
    const uint64_t run = next_stage(step, dealer);
    const bool helps_more = dealer->missed && run > 0 && !is_fixed(step, dealer);
    const Recipe recipe = step_recipe(step, run);
    const bool is_first = dealt->task.position.count == 0;
    Task task;
    drill_deal(&task, &recipe, &dealer->seen, &dealer->random);
    drill_note(&dealer->seen, &task.position);
    step_finish(dealt);
    step_from_task(dealt, &task, is_first ? step->say.data : "", step->vocabulary);
    dealt->starts_unmarked = recipe.unmarked;
    dealt->shows = (Stages){{step_table_at(step, helps_more ? run - 1 : run)}, 1};
    text_set(&dealt->then, dealer->right + 1 == step->times ? step->then.data : "");
    dealer->dealt++;
}

void step_finish(Step *step) {
    task_finish(&step->task);
    text_finish(&step->say);
    text_finish(&step->tip);
    text_finish(&step->miss);
    text_finish(&step->then);
    text_finish(&step->answer);
}
