/* Taking one lesson, step by step. */
#include "base/assets.h"
#include "flow/activities/activities.h"
#include "flow/puzzle.h"

typedef struct {
    Activity activity;
    size_t index;
    Lesson lesson;
    size_t at; /* the step */
    Puzzle puzzle;
    Match exam_board; /* a backdrop between the exam's games */
    bool exam_running;
    ExamGame exam;
} Study;

static const Step *step_of(const Study *study) {
    return &study->lesson.steps[study->at];
}

static bool is_last_step(const Study *study) {
    return study->at + 1 == study->lesson.count;
}

static void step_done(Study *study) {
    Scene *scene = &study->activity.scene;
    const char *label = "Continue";
    if (is_last_step(study)) {
        app_record(study->activity.app, (ProgressChange){.kind = PROGRESS_LESSON_DONE,
                                                         .subject = lesson_id(study->index)});
        text_set(&scene->board.question.prompt, phrase("Lesson %zu is done.", study->index + 1));
        label = study->index + 1 < asset_lesson_count ? "Next lesson" : "Finish";
    }
    board_add_choice(scene, REQUEST_CONTINUE, label);
}

static void present_exam(Study *study, Tone tone, const char *title, const char *text) {
    Scene *scene = &study->activity.scene;
    const uint64_t needed = step_of(study)->times;
    board_note(scene, tone, title, text);
    board_ask(scene, ASK_CHOICE, "");
    scene->board.run.wins = study->exam.run;
    scene->board.run.needed = needed;
    if (study->exam.run == needed) {
        step_done(study);
        return;
    }
    text_set(&scene->board.question.prompt,
             phrase("Wins in a row: %s of %s.", digits(study->exam.run), digits(needed)));
    board_add_choice(scene, REQUEST_PLAY_ON, phrase("Play game %s", digits(study->exam.run + 1)));
}

static void begin_step(Study *study) {
    Scene *scene = &study->activity.scene;
    const Step *step = step_of(study);
    const char *title = study->lesson.title.data;
    scene_set_title(scene, phrase("Lesson %zu", study->index + 1));
    if (step->task.kind != TASK_EXAM) {
        puzzle_start(&study->puzzle, &study->activity, step,
                     phrase("%s · %zu of %zu", title, study->at + 1, study->lesson.count));
        return;
    }
    match_finish(&study->exam_board);
    match_init(&study->exam_board, &(Seating){.opponent = LEVEL_PERFECT}, &step->task.position);
    scene->board.match = &study->exam_board;
    scene->board.table = TABLE_CLOSED;
    scene->board.stage = STAGE_RUN;
    board_renew(scene, 0);
    board_tell(scene, "");
    scene->fresh = FRESH_TITLE;
    study->exam.run = 0;
    present_exam(study, TONE_PLAIN, title, step->say.data);
}

static void go_on(Study *study) {
    if (!is_last_step(study)) {
        study->at++;
        begin_step(study);
        return;
    }
    study->activity.closed = true;
    if (study->index + 1 < asset_lesson_count) {
        lesson_open(study->activity.app, study->index + 1);
    }
}

static bool act_in_exam(Study *study, Request request) {
    if (request != REQUEST_PLAY_ON) {
        return false;
    }
    const bool deciding = study->exam.run + 1 == step_of(study)->times;
    study->exam_running = true;
    game_open_exam(study->activity.app, &step_of(study)->task.position.rules,
                   deciding ? SIZE_MEDIUM : SIZE_SMALL, &study->exam);
    return true;
}

static bool act(Activity *activity, const Action *action) {
    Study *study = (Study *)activity;
    if (action->request == REQUEST_CONTINUE) {
        go_on(study);
        return true;
    }
    if (step_of(study)->task.kind == TASK_EXAM) {
        return act_in_exam(study, action->request);
    }
    const PuzzleEvent event = puzzle_act(&study->puzzle, action);
    if (event == PUZZLE_MISSED) {
        puzzle_offer_retry(&study->puzzle);
        puzzle_offer_play_on(&study->puzzle, "Play it out");
    } else if (event == PUZZLE_SOLVED) {
        step_done(study);
    }
    return event != PUZZLE_IGNORED;
}

/* Leaving an exam game counts as losing it. */
static void wake(Activity *activity) {
    Study *study = (Study *)activity;
    if (!study->exam_running) {
        return;
    }
    study->exam_running = false;
    study->exam.run = study->exam.won ? study->exam.run + 1 : 0;
    if (study->exam.run == step_of(study)->times) {
        present_exam(study, TONE_GOOD, "Passed", step_of(study)->then.data);
    } else if (study->exam.won) {
        present_exam(study, TONE_GOOD, "Well played", "That one counts. Keep going.");
    } else if (study->exam.chose_badly) {
        present_exam(study, TONE_BAD, "The run starts again",
                     "That game was lost when you chose who starts. If the nim-sum is 0, let the "
                     "computer start; if not, start yourself.");
    } else {
        present_exam(study, TONE_BAD, "The run starts again",
                     "Work out the nim-sum before you choose who starts, and again before each "
                     "move. The game is under Past games, where Review shows what happened.");
    }
}

static void finish(Activity *activity) {
    Study *study = (Study *)activity;
    puzzle_finish(&study->puzzle);
    match_finish(&study->exam_board);
    lesson_finish(&study->lesson);
}

void lesson_open(App *app, size_t index) {
    static const ActivityType type = {.act = act, .wake = wake, .finish = finish};
    Lesson lesson;
    Error error = NULL;
    if (lesson_parse(&lesson, asset_lessons[index].text, &error)) {
        Study *study = app_push(app, &type, sizeof(Study), SCENE_BOARD);
        study->index = index;
        study->lesson = lesson;
        begin_step(study);
    } else {
        error_locate(&error, asset_lessons[index].name);
        app_notify(app, error);
        lesson_finish(&lesson);
    }
}
