/* Taking one lesson, step by step. */
#include "base/assets.h"
#include "base/typeset.h"
#include "course/outline.h"
#include "flow/exam.h"
#include "flow/puzzle.h"

typedef struct {
    Activity activity;
    size_t index; /* NO_INDEX for a lesson from a file */
    Text id;
    Lesson lesson;
    size_t at; /* the step */
    bool done; /* that step is */
    Puzzle puzzle;
    Exam exam;
    Random random;
    Step dealt;   /* the present board of a step that generates them */
    uint64_t run; /* right answers in a row there */
} Study;

static const Step *step_of(const Study *study) {
    return &study->lesson.steps[study->at];
}

static bool is_last_step(const Study *study) {
    return study->at + 1 == study->lesson.count;
}

/* The exam comes eighth, so only line mode, which takes numbers, calls it by its own. */
static const char *say_lesson(const Study *study) {
    if (study->index == NO_INDEX) {
        return "The lesson";
    }
    return step_of(study)->task.kind == TASK_EXAM && !study->activity.app->plain
               ? study->lesson.title.data
               : phrase("Lesson %zu", study->index + 1);
}

static void record(const Study *study, ProgressKind kind, uint64_t number) {
    app_record(study->activity.app, (ProgressChange){kind, study->id.data, number});
}

static void step_done(Study *study) {
    Scene *scene = &study->activity.scene;
    const char *label = "Continue";
    study->done = true;
    if (is_last_step(study)) {
        record(study, PROGRESS_LESSON_DONE, 0);
        text_set(&scene->board.question.prompt, phrase("%s is done.", say_lesson(study)));
        label = outline_next(study->index) != NO_INDEX ? "Next lesson" : "Finish";
    } else {
        record(study, PROGRESS_STEP, study->at + 1);
    }
    board_add_choice(scene, REQUEST_CONTINUE, label);
}

static void pose(Study *study, const Step *step) {
    puzzle_start(&study->puzzle, &study->activity, step,
                 phrase(typeset("%s · %zu of %zu"), study->lesson.title.data, study->at + 1,
                        study->lesson.count));
}

static void tell_run(Study *study) {
    board_tell(&study->activity.scene, phrase("Right in a row: %s of %s.", digits(study->run),
                                              digits(step_of(study)->times)));
}

static void deal(Study *study) {
    step_deal(&study->dealt, step_of(study), study->run, &study->random);
    pose(study, &study->dealt);
    tell_run(study);
}

static void begin_step(Study *study, size_t at) {
    study->at = at;
    study->done = false;
    study->run = 0;
    step_finish(&study->dealt);
    scene_set_title(&study->activity.scene, say_lesson(study));
    if (step_of(study)->task.kind == TASK_EXAM) {
        exam_start(&study->exam, &study->activity, step_of(study), study->lesson.title.data);
    } else if (step_is_dealt(step_of(study))) {
        deal(study);
    } else {
        pose(study, step_of(study));
    }
}

static void go_on(Study *study) {
    if (!study->done) {
        deal(study);
    } else if (!is_last_step(study)) {
        begin_step(study, study->at + 1);
    } else {
        study->activity.closed = true;
        if (outline_next(study->index) != NO_INDEX) {
            lesson_open(study->activity.app, outline_next(study->index));
        }
    }
}

/* A miss starts the run again, and so brings the help back. */
static void follow_answer(Study *study, bool right) {
    const Step *step = step_of(study);
    study->run = right ? study->run + 1 : 0;
    if (step_is_dealt(step)) {
        tell_run(study);
    }
    if (right && (!step_is_dealt(step) || study->run == step->times)) {
        step_done(study);
    } else if (step_is_dealt(step)) {
        board_add_choice(&study->activity.scene, REQUEST_CONTINUE, "Another");
    } else {
        puzzle_offer_retry(&study->puzzle);
        puzzle_offer_play_on(&study->puzzle, "Play it out");
    }
}

static bool act(Activity *activity, const Action *action) {
    Study *study = (Study *)activity;
    if (action->request == REQUEST_CONTINUE) {
        go_on(study);
        return true;
    }
    if (action->request == REQUEST_RESTART) {
        record(study, PROGRESS_STEP, 0);
        study->puzzle.also_offers = REQUEST_NONE;
        begin_step(study, 0);
        return true;
    }
    if (step_of(study)->task.kind == TASK_EXAM) {
        if (action->request == REQUEST_PLAY_ON) {
            exam_play(&study->exam);
        }
        return action->request == REQUEST_PLAY_ON;
    }
    const PuzzleEvent event = puzzle_act(&study->puzzle, action);
    if (event == PUZZLE_MISSED || event == PUZZLE_SOLVED) {
        follow_answer(study, event == PUZZLE_SOLVED);
    }
    return event != PUZZLE_IGNORED;
}

static void wake(Activity *activity) {
    Study *study = (Study *)activity;
    if (exam_wake(&study->exam)) {
        step_done(study);
    }
}

static void finish(Activity *activity) {
    Study *study = (Study *)activity;
    puzzle_finish(&study->puzzle);
    exam_finish(&study->exam);
    text_finish(&study->id);
    step_finish(&study->dealt);
    lesson_finish(&study->lesson);
}

static void begin_where_left(Study *study) {
    App *app = study->activity.app;
    const uint64_t reached = counters_get(&app_progress(app)->steps, study->id.data);
    const bool resumes = reached > 0 && reached < study->lesson.count;
    study->random.state = random_mix(app->seeds.state, study->index); /* uses up no game's seed */
    study->puzzle.also_offers = resumes ? REQUEST_RESTART : REQUEST_NONE;
    begin_step(study, resumes ? (size_t)reached : 0);
    if (resumes) {
        board_tell(&study->activity.scene, "This is where you left off.");
    }
}

static void take(App *app, const Lesson *lesson, size_t index, const char *id) {
    static const ActivityType type = {.act = act, .wake = wake, .finish = finish};
    Study *study = app_push(app, &type, sizeof(Study), SCENE_BOARD);
    study->index = index;
    study->lesson = *lesson;
    text_set(&study->id, id);
    begin_where_left(study);
}

void lesson_open_own(App *app, Lesson *lesson, const char *id) {
    take(app, lesson, NO_INDEX, id);
}

void lesson_open(App *app, size_t index) {
    Lesson lesson;
    Error error = NULL;
    if (lesson_load(&lesson, index, &error)) {
        take(app, &lesson, index, lesson_id(index));
    } else {
        error_locate(&error, asset_lessons[index].name);
        app_notify(app, error);
        lesson_finish(&lesson);
    }
}
