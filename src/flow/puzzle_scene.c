#include "flow/puzzle_scene.h"

#include "flow/size_grid.h"

#include "base/language.h"
#include "coach/critique.h"
#include "coach/hint.h"
#include "coach/sentences.h"
#include "coach/table.h"
#include "course/quiz.h"
#include "course/size_list.h"

/* The picture that a question needs in order to be asked at all. */
static Emphasis setting_of(const Puzzle *puzzle) {
    const TaskKind kind = puzzle->step->task.kind;
    if (kind == TASK_VALUE) {
        return (Emphasis){.picture = PICTURE_VALUES,
                          .outcomes = step_table(puzzle->step) != TABLE_CLOSED};
    }
    return (Emphasis){.covers = kind == TASK_SIZE,
                      .covered = puzzle_scene(puzzle)->board.analysis.move.place};
}

void puzzle_pose(const Puzzle *puzzle) {
    const Step *step = puzzle->step;
    board_note(puzzle_scene(puzzle), TONE_PLAIN, puzzle->heading.data,
               PARAGRAPH(text_str(&step->say), step->task.kind == TASK_TEXT
                                                   ? text_str(&step->then)
                                                   : say_rule_aside(&puzzle_board(puzzle)->rules)));
    board_emphasise(puzzle_scene(puzzle), setting_of(puzzle));
}

/* Once no heap is beyond the limit, groups would be 8s and 4s in place of the step's bundles. */
static void show_table(const Puzzle *puzzle) {
    const TableMode table = step_table(puzzle->step);
    const bool outgrown = table == TABLE_GROUPS && table_round(&puzzle->step->task.position) > 0 &&
                          table_round(puzzle_board(puzzle)) == 0;
    puzzle_scene(puzzle)->board.table = outgrown ? TABLE_CLOSED : table;
}

static void ask_for_move(const Puzzle *puzzle) {
    Scene *scene = puzzle_scene(puzzle);
    board_ask_turn(scene);
    if (puzzle->step->starts_unmarked) {
        scene->board.question.cursor = NO_MOVE;
    }
    if (puzzle->step->task.kind == TASK_DECIDE) {
        board_add_choice(scene, REQUEST_NONE_FITS,
                         command_with_key(REQUEST_NONE_FITS, _("no move wins")));
    }
}

/* Offers the win if it is plain; or "". */
static const char *say_claim(const Puzzle *puzzle) {
    const char *finish = critique_easy_finish(&puzzle->match);
    return *finish == '\0'
               ? ""
               : PARAGRAPH(finish, phrase(_("Play on if you like, or %s to claim the win now."),
                                          app_say_how(puzzle->owner->app, REQUEST_CLAIM)));
}

void puzzle_ask(Puzzle *puzzle) {
    Scene *scene = puzzle_scene(puzzle);
    const TaskKind kind = puzzle->step->task.kind;
    const char *claim = kind == TASK_PLAY ? say_claim(puzzle) : "";
    scene_offer(scene, (Offers){offer_if(*claim != '\0', REQUEST_CLAIM),
                                offer_if(kind != TASK_TEXT, REQUEST_HINT), puzzle->also_offers});
    show_table(puzzle);
    if (*claim != '\0') {
        board_note(scene, TONE_PLAIN, puzzle->heading.data, claim);
    }
    if (kind == TASK_VERDICT) {
        board_ask(scene, ASK_CHOICE, "");
        board_add_choice(scene, REQUEST_WON, _("Won: I can win"));
        board_add_choice(scene, REQUEST_LOST, C_("answer", "Lost"));
        scene->board.question.selected = NO_INDEX;
    } else if (quiz_of(kind) != NULL) {
        board_ask(scene, ASK_NUMBER, _("Your answer"));
        scene->board.question.wants_groups = quiz_of(kind)->wants_groups;
    } else if (kind == TASK_LIST) {
        size_grid_ask(puzzle->owner);
    } else if (kind == TASK_TEXT) {
        board_ask(scene, ASK_CHOICE, "");
    } else {
        ask_for_move(puzzle);
    }
    if (!scene_shows_position(scene)) {
        scene->fresh &= ~(unsigned)(FRESH_BOARD | FRESH_TABLE);
    }
}

static Emphasis explanation_of(const Puzzle *puzzle) {
    const TaskKind kind = puzzle->step->task.kind;
    const bool binary = puzzle->step->vocabulary == VOCABULARY_BINARY;
    if (kind == TASK_SPLIT || kind == TASK_VALUE) {
        return kind == TASK_SPLIT ? (Emphasis){.table = TABLE_GROUPS}
                                  : (Emphasis){.picture = PICTURE_VALUES, .outcomes = true};
    }
    return quiz_of(kind) != NULL
               ? (Emphasis){.picture = PICTURE_GROUPS, .table = binary ? TABLE_FULL : TABLE_GROUPS}
               : board_picture(puzzle_scene(puzzle), puzzle->step->vocabulary);
}

void puzzle_conclude(Puzzle *puzzle, Tone tone, const char *title, bool explains,
                     const char *body) {
    Scene *scene = puzzle_scene(puzzle);
    board_ask(scene, ASK_CHOICE, "");
    scene_offer(scene, (Offers){puzzle->also_offers});
    show_table(puzzle);
    scene->board.hint_step = 0;
    board_emphasise(scene, explains && scene_shows_position(scene) ? explanation_of(puzzle)
                                                                   : (Emphasis){0});
    board_note(scene, tone, title, body);
    if (puzzle->step->task.kind == TASK_SIZE) {
        board_show_move(scene, scene->board.analysis.move);
    }
}

static void give_tip(const Puzzle *puzzle, const char *title) {
    const Step *step = puzzle->step;
    Scene *scene = puzzle_scene(puzzle);
    board_note(scene, TONE_HINT, title, step_tip(step));
    const TableMode table = teaching_of(&puzzle_board(puzzle)->rules).tip_table;
    Emphasis emphasis = setting_of(puzzle);
    emphasis.outcomes = step->task.kind == TASK_VALUE;
    if (step->vocabulary == VOCABULARY_BINARY && step->task.kind != TASK_SPLIT &&
        scene_shows_position(scene)) {
        emphasis.table = table;
    }
    board_emphasise(scene, emphasis);
}

PuzzleEvent puzzle_close_hint(Puzzle *puzzle) {
    Scene *scene = puzzle_scene(puzzle);
    if (scene->board.hint_step == 0) {
        return PUZZLE_IGNORED;
    }
    board_close_note(scene);
    puzzle_pose(puzzle);
    return PUZZLE_BUSY;
}

/* Who wins is the question, so only the first step is given, and without the verdict. On one
 * pile that step may list the lost sizes, which a marked question cannot allow. */
static void give_look(const Puzzle *puzzle) {
    Scene *scene = puzzle_scene(puzzle);
    const Position *board = puzzle_board(puzzle);
    if (puzzle->is_marked && scene->board.analysis.tally.filled == 1 &&
        teaching_of(&board->rules).asks_values) {
        board_note(scene, TONE_HINT, _("Hint"), _(size_list_tip));
        return;
    }
    Hint hint = hint_about(&scene->board.analysis, puzzle->step->vocabulary);
    hint.keeps_verdict = true;
    board_note(scene, TONE_HINT, _("Hint"), hint_say(&hint, 1));
    board_emphasise(scene, hint.emphasis);
}

/* The step's tip stands in for the first hint, until the game's own can do better. Each further
 * press gives more away or, where there is no more, brings the question back. */
void puzzle_hint(Puzzle *puzzle) {
    const Step *step = puzzle->step;
    BoardScene *board = &puzzle_scene(puzzle)->board;
    const bool wants_move = step->task.kind == TASK_MOVE || step->task.kind == TASK_PLAY;
    const bool tips = *step_tip(step) != '\0' && puzzle->match.history.played <= 1;
    puzzle->helped = puzzle->hinted = true;
    if (wants_move && (board->hint_step > 0 || !tips)) {
        board_hint(puzzle_scene(puzzle), step->vocabulary, "");
    } else if (board->hint_step > 0) {
        puzzle_close_hint(puzzle);
    } else if (tips) {
        board->hint_step = 1;
        give_tip(puzzle, wants_move ? phrase(_("Hint %1$d of %2$d"), 1, HINT_STEPS) : _("Hint"));
    } else {
        board->hint_step = 1;
        give_look(puzzle);
    }
}
