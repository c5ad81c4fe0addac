#include "tools/classroom/sheet.h"

#include <stdlib.h>
#include <string.h>

#include "ai/analysis.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/utf8.h"
#include "coach/hint.h"
#include "coach/reach.h"
#include "coach/sentences.h"
#include "coach/table.h"
#include "coach/who_wins.h"
#include "course/quiz.h"

/* Problems come in pairs under one rule, since they stand two abreast. */
enum { PAIRS = 5, MOST_REDEALS = 30 };

static Problem *add_problem(Sheet *sheet, Task task, Vocabulary vocabulary) {
    sheet->problems =
        memory_reserve(sheet->problems, &sheet->capacity, sheet->count + 1, sizeof(Problem));
    sheet->problems[sheet->count] =
        (Problem){.task = task, .vocabulary = vocabulary, .step = sheet->count + 1};
    return &sheet->problems[sheet->count++];
}

/* Nothing is marked on paper. */
static Problem *deal_problem(Sheet *sheet, Recipe recipe, Dealer *dealer, Vocabulary vocabulary) {
    Task task;
    recipe.unmarked = true;
    drill_deal(&task, &recipe, &dealer->seen, &dealer->random);
    drill_note(&dealer->seen, &task.position);
    return add_problem(sheet, task, vocabulary);
}

void sheet_of_skill(Sheet *sheet, Skill skill) {
    /* It goes the way of the lessons, from one heap to the whole strategy. */
    static const struct {
        Skill skill;
        unsigned level;
    } mixture[PAIRS] = {
        {SKILL_LIMIT, 1}, {SKILL_SPLIT, 2}, {SKILL_VERDICT, 2}, {SKILL_SUM, 3}, {SKILL_MOVE, 4}};
    Dealer dealer = {.random = {sheet->seed}};
    text_set(&sheet->title, skill == SKILL_COUNT ? _("Nim puzzles") : skill_title(skill));
    for (unsigned pair = 0; pair < PAIRS; pair++) {
        const Recipe recipe =
            skill == SKILL_COUNT
                ? skill_recipe(mixture[pair].skill, mixture[pair].level, &dealer.random)
                : skill_recipe(skill, pair + 1, &dealer.random);
        deal_problem(sheet, recipe, &dealer, VOCABULARY_GROUPS);
        deal_problem(sheet, recipe, &dealer, VOCABULARY_GROUPS);
    }
}

static bool are_all_alike(const Sheet *sheet, size_t first) {
    size_t won = 0;
    for (size_t i = first; i < sheet->count; i++) {
        won += analyse(&sheet->problems[i].task.position).won ? 1 : 0;
    }
    return won == 0 || won == sheet->count - first;
}

/* Three boards or more that may be won or lost should show both. With two, that would tell. */
static void deal_step(Sheet *sheet, const Step *step, Dealer *dealer) {
    const size_t first = sheet->count;
    for (uint64_t run = 0; run < step->times; run++) {
        const Recipe recipe = step_recipe(step, run);
        const bool must_mix = run > 1 && run + 1 == step->times && drill_may_be_lost(&recipe);
        Problem *problem = deal_problem(sheet, recipe, dealer, step->vocabulary);
        for (int tries = 0; must_mix && tries < MOST_REDEALS && are_all_alike(sheet, first);
             tries++) {
            task_finish(&sheet->problems[--sheet->count].task);
            problem = deal_problem(sheet, recipe, dealer, step->vocabulary);
        }
        problem->table = step_table_at(step, run);
        problem->part = (char)(step->times > 1 ? 'a' + run : 0);
    }
}

static void add_step(Sheet *sheet, const Step *step, Dealer *dealer) {
    const size_t first = sheet->count;
    if (step_is_dealt(step)) {
        deal_step(sheet, step, dealer);
    } else {
        Task task = {.kind = step->task.kind};
        position_copy(&task.position, &step->task.position);
        add_problem(sheet, task, step->vocabulary)->table = step_table(step);
        sheet->problems[first].times = step->times;
    }
    text_set(&sheet->problems[first].say, text_str(&step->say));
    text_set(&sheet->problems[sheet->count - 1].then, text_str(&step->then));
}

void sheet_of_lesson(Sheet *sheet, const Lesson *lesson) {
    Dealer dealer = {.random = {sheet->seed}};
    sheet->is_lesson = true;
    text_set(&sheet->title, lesson->title.data);
    lesson_note_boards(lesson, &dealer.seen);
    for (size_t i = 0; i < lesson->count; i++) {
        size_t first = sheet->count;
        add_step(sheet, &lesson->steps[i], &dealer);
        for (; first < sheet->count; first++) {
            sheet->problems[first].step = i + 1;
        }
    }
}

void sheet_finish(Sheet *sheet) {
    for (size_t i = 0; i < sheet->count; i++) {
        task_finish(&sheet->problems[i].task);
        text_finish(&sheet->problems[i].say);
        text_finish(&sheet->problems[i].then);
    }
    free(sheet->problems);
    text_finish(&sheet->title);
}

enum { LISTED_MOVES = 8 };

const char *sheet_say_terms(const Sheet *sheet) {
    bool asks[TASK_KIND_COUNT] = {false};
    bool has_worths = false;
    bool has_misere = false;
    for (size_t i = 0; i < sheet->count; i++) {
        asks[sheet->problems[i].task.kind] = true;
        has_misere = has_misere || sheet->problems[i].task.position.rules.misere;
        has_worths = has_worths || *problem_say_given(&sheet->problems[i]) != '\0';
    }
    has_worths = has_worths || asks[TASK_VALUE];
    asks[TASK_SUM] = asks[TASK_SUM] || has_worths;
    return PARAGRAPH(
        sheet->was_for_the_screen ? _("Where this sheet speaks of the computer, let a partner take "
                                      "its place. A trap is another name for a lost position.")
                                  : "",
        asks[TASK_VERDICT] || asks[TASK_LIST] || asks[TASK_MOVE] || asks[TASK_DECIDE]
            ? _("A position is won if the player to move can be sure of winning, and lost if not. "
                "A winning move leaves the other player a lost position.")
            : "",
        asks[TASK_SPLIT] || asks[TASK_SUM] || asks[TASK_LONE] || asks[TASK_HEAP] || asks[TASK_SIZE]
            ? _("Every heap splits into groups of 1, 2, 4, 8 and so on, with no size used twice. "
                "Two groups of the same size are partners.")
            : "",
        asks[TASK_SUM] ? _("The nim-sum is the total of the groups that have no partner.") : "",
        has_worths ? _("A size is worth the first number, counting up from 0, that none of its "
                       "moves leaves. Several heaps together are worth the nim-sum of their "
                       "worths, and a position that is worth 0 is lost.")
                   : "",
        has_worths && has_misere
            ? _("Where the last move loses, that changes once no heap is worth more than 1: then a "
                "position that is worth 1 is lost, and one that is worth 0 is won.")
            : "");
}

const char *problem_say_given(const Problem *problem) {
    const Position *board = &problem->task.position;
    const bool is_dealt_sum =
        problem->times == 0 && board->count > 1 && teaching_of(&board->rules).gives_values;
    return is_dealt_sum ? say_values(&board->rules, position_largest(board)) : "";
}

size_t problem_covered(const Problem *problem) {
    return problem->task.kind == TASK_SIZE ? analyse(&problem->task.position).move.place : NO_INDEX;
}

const char *problem_say_task(const Problem *problem) {
    static const char *const tasks[TASK_KIND_COUNT] = {
        [TASK_MOVE] = N_("Write down a winning move."),
        [TASK_VERDICT] = N_("It is your move. Is this won or lost?"),
        [TASK_SUM] = N_("What is the nim-sum?"),
        [TASK_VALUE] = N_("Work upward from size 0, which is worth 0. What is this size worth?"),
        [TASK_SPLIT] = N_("Ring the groups, and write down their sizes."),
        [TASK_LONE] = N_("Which groups have no partner?"),
        [TASK_HEAP] = N_("Which heap has the biggest group with no partner?"),
        [TASK_SIZE] =
            N_("How many stones must the covered heap have, so that every group gets a partner?"),
        [TASK_PLAY] = N_("Play it with a partner. Should you go first? If so, with which move?"),
        [TASK_EXPLORE] = N_("Write down each move that you try, and the reply that beats it."),
        [TASK_DECIDE] = N_("Write down a winning move, or \"none\" if no move wins."),
        [TASK_LIST] = N_("Ring every lost size."),
        [TASK_TEXT] = "",
    };
    const TaskKind kind = problem->task.kind;
    const char *say = text_str(&problem->say);
    const char *last = say + utf8_previous(say, problem->say.length);
    const bool was_asked =
        problem->times > 0 && (strcmp(last, "?") == 0 || strcmp(last, "？") == 0);
    return was_asked && (kind == TASK_VERDICT || quiz_of(kind) != NULL) ? "" : _(tasks[kind]);
}

static const char *write_table(const Analysis *analysis, TableMode mode, const Emphasis *emphasis) {
    Text table = {0};
    if (mode != TABLE_CLOSED) {
        table_add_text(&table, analysis, mode, emphasis);
    }
    return phrase_take(&table);
}

const char *problem_table(const Problem *problem) {
    const TaskKind kind = problem->task.kind;
    if (problem->task.position.count == 0 || kind == TASK_LIST || problem->table == TABLE_CLOSED) {
        return "";
    }
    const Analysis analysis = analyse(&problem->task.position);
    if (kind == TASK_VALUE) {
        Text moves = {0};
        reach_add_text(&moves, &analysis, true);
        return phrase_take(&moves);
    }
    return write_table(&analysis, problem->table,
                       &(Emphasis){.covers = kind == TASK_SIZE, .covered = analysis.move.place});
}

static const char *say_heaps_to_change(const Analysis *analysis) {
    const char *heaps[LISTED_MOVES] = {0};
    size_t count = 0;
    for (size_t i = 0; i < analysis->board->count && count < LISTED_MOVES; i++) {
        if (move_exists(who_wins_at(analysis, i))) {
            heaps[count++] = digits(i + 1);
        }
    }
    return phrase(_("Heap %s."), list_with_or(heaps, count));
}

static Solution solve_quiz(const Problem *problem, const Analysis *analysis) {
    const TaskKind kind = problem->task.kind;
    const uint64_t sum = analysis->tally.sum;
    const char *answer = with_stop(
        digits(kind == TASK_SIZE ? sum ^ analysis->board->piles[analysis->move.place] : sum));
    if (kind == TASK_HEAP) {
        answer = say_heaps_to_change(analysis);
    } else if (quiz_of(kind)->wants_groups) {
        answer = sum == 0 ? _("None.") : with_stop(say_bit_values(sum));
    }
    const char *smaller = kind == TASK_VALUE
                              ? say_values(&analysis->board->rules, analysis->board->piles[0] - 1)
                              : "";
    return (Solution){
        answer, PARAGRAPH(smaller, quiz_of(kind)->working(analysis)),
        write_table(analysis,
                    kind == TASK_SPLIT || kind == TASK_VALUE ? TABLE_CLOSED : TABLE_GROUPS,
                    &(Emphasis){0})};
}

static const char *say_try(const Position *board, Move move) {
    Position next;
    position_copy_after(&next, board, move);
    const Analysis after = analyse(&next);
    const char *said = position_is_over(&next)
                           ? phrase(_("If you %s, you lose on the spot."), say_order(board, move))
                           : phrase(_("If you %1$s, the reply is to %2$s."), say_order(board, move),
                                    say_order(&next, hint_move(&after)));
    position_finish(&next);
    return said;
}

static const char *say_tries(const Position *board) {
    const char *tries = _("Every move loses.");
    size_t count = 0;
    for (Move move = NO_MOVE;
         count <= LISTED_MOVES && move_exists(move = position_next_move(board, move));) {
        if (position_is_first_of_its_like(board, move)) {
            tries = PARAGRAPH(tries, count++ < LISTED_MOVES
                                         ? say_try(board, move)
                                         : _("The other moves are beaten in the same way."));
        }
    }
    return tries;
}

static const char *say_answer(const Problem *problem, const Analysis *analysis) {
    const bool won = analysis->won;
    const char *moves = who_wins_say_moves(analysis, LISTED_MOVES);
    switch (problem->task.kind) {
    case TASK_VERDICT:
        return won ? _("Won.") : _("Lost.");
    case TASK_PLAY:
        return won ? PARAGRAPH(_("Go first."), moves) : _("Go second.");
    case TASK_EXPLORE:
        return say_tries(analysis->board);
    default:
        return won ? moves : _("None.");
    }
}

/* The reason is that of the hints, so that paper and screen teach alike. On a won board the second
 * hint only asks a question. */
static Solution solve_position(const Problem *problem, const Analysis *analysis) {
    Hint hint = hint_about(analysis, problem->vocabulary);
    hint.keeps_verdict = true;
    hint.rival_within = _("the other player");
    const char *look = hint_say(&hint, 1);
    const char *table = write_table(analysis, hint.emphasis.table, &(Emphasis){0});
    return (Solution){say_answer(problem, analysis),
                      PARAGRAPH(look, hint_say(&hint, analysis->won ? HINT_STEPS : 2)), table};
}

Solution problem_solve(const Problem *problem) {
    const Position *board = &problem->task.position;
    if (problem->task.kind == TASK_LIST) {
        const uint64_t first = max_u64(size_list_first_slip(board, 0), 1);
        const char *next = first < board->piles[0] ? size_list_say_why(board, first + 1) : "";
        return (Solution){size_list_say_lost(board),
                          PARAGRAPH(size_list_say_why(board, first), next,
                                    _("The other sizes follow in the same way.")),
                          ""};
    }
    const Analysis analysis = analyse(board);
    return quiz_of(problem->task.kind) != NULL ? solve_quiz(problem, &analysis)
                                               : solve_position(problem, &analysis);
}
