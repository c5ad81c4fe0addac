/* Taking one lesson, step by step. */
#include "base/assets.h"
#include "base/language.h"
#include "base/typeset.h"
#include "course/outline.h"
#include "flow/exam.h"
#include "flow/marking.h"
#include "flow/next_up.h"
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
    Dealer dealer;
    Step dealt; /* the present board of a step that generates them */
} LessonRun;

static const Step *step_of(const LessonRun *self) {
    return &self->lesson.steps[self->at];
}

static bool is_last_step(const LessonRun *self) {
    return self->at + 1 == self->lesson.count;
}

/* The screen tells how far into the course it is, and line mode the number that can be typed. */
static const char *say_lesson(const LessonRun *self) {
    if (self->index == NO_INDEX) {
        return _("The lesson");
    }
    return self->activity.app->plain
               ? phrase(_("Lesson %zu"), self->index + 1)
               : phrase(_("Lesson %1$zu of %2$zu"), outline_position(self->index), outline_count);
}

static const char *say_done(const LessonRun *self) {
    if (self->index == NO_INDEX) {
        return _("The lesson is done.");
    }
    return self->activity.app->plain ? phrase(_("Lesson %zu is done."), self->index + 1)
                                     : phrase(_("Lesson %1$zu of %2$zu is done."),
                                              outline_position(self->index), outline_count);
}

static MarkedStep marked(const LessonRun *self, size_t at) {
    return (MarkedStep){self->activity.app, self->id.data, &self->lesson, at};
}

static void record(const LessonRun *self, ProgressKind kind, uint64_t number) {
    app_record(self->activity.app,
               (ProgressChange){.kind = kind, .subject = self->id.data, .number = number});
}

/* A pupil should see what the teacher will. */
static const char *say_marks(const LessonRun *self) {
    const Marks marks = marks_total(&app_progress(self->activity.app)->marks, self->id.data);
    return self->index != NO_INDEX || marks.asked == 0
               ? ""
               : phrase(_("You got %1$s of %2$s right at the first try."), digits(marks.right),
                        digits(marks.asked));
}

/* A lesson that a lost game led to leads back there. Any other can lead on to the next rival. */
static void offer_to_use_it(LessonRun *self) {
    const Activity *below = self->activity.below;
    if (below != NULL && below->scene.kind == SCENE_BOARD) {
        board_add_choice(&self->activity.scene, REQUEST_BACK, _("Back to the game"));
    } else if (self->index != NO_INDEX) {
        next_up_offer(&self->activity, false);
    }
}

static void step_done(LessonRun *self) {
    Scene *scene = &self->activity.scene;
    const char *label = _("Continue");
    self->done = true;
    marking_done(marked(self, self->at));
    if (is_last_step(self)) {
        record(self, PROGRESS_LESSON_DONE, 0);
        text_set(&scene->board.question.prompt, PARAGRAPH(say_done(self), say_marks(self)));
        offer_to_use_it(self);
        label = outline_next(self->index) != NO_INDEX ? _("Next lesson") : _("Finish");
    } else {
        record(self, PROGRESS_STEP, self->at + 1);
    }
    board_add_choice(scene, REQUEST_CONTINUE, label);
}

static void pose(LessonRun *self, const Step *step) {
    puzzle_start(&self->puzzle, &self->activity, step,
                 phrase(typeset(_("%1$s · %2$zu of %3$zu")), self->lesson.title.data, self->at + 1,
                        self->lesson.count));
}

static const char *say_tally(const LessonRun *self) {
    return phrase(_("That is %1$s right so far, and %2$s more to go."), digits(self->dealer.right),
                  digits(step_of(self)->times - self->dealer.right));
}

static void deal(LessonRun *self) {
    step_deal(&self->dealt, step_of(self), &self->dealer);
    pose(self, &self->dealt);
    board_tell(&self->activity.scene, self->dealer.right > 0 ? say_tally(self) : "");
}

/* A page is done only once it is left, or a pupil who stops there would never see it again.
 */
static void offer_after_reading(LessonRun *self) {
    if (is_last_step(self)) {
        step_done(self);
    } else {
        board_add_choice(&self->activity.scene, REQUEST_CONTINUE, _("Continue"));
    }
}

static void begin_step(LessonRun *self, size_t at) {
    self->at = at;
    self->done = false;
    const Marks so_far = marking_so_far(marked(self, at));
    self->dealer.right = min_u64(so_far.right, step_of(self)->times - 1);
    self->dealer.random.state += so_far.asked; /* or one seed would deal the same board again */
    self->dealer.missed = false;
    step_finish(&self->dealt);
    scene_set_title(&self->activity.scene, say_lesson(self));
    if (step_of(self)->task.kind == TASK_EXAM) {
        exam_start(&self->exam, &self->activity, step_of(self), self->lesson.title.data);
    } else if (step_is_dealt(step_of(self))) {
        deal(self);
    } else {
        pose(self, step_of(self));
    }
    if (step_of(self)->task.kind == TASK_TEXT) {
        offer_after_reading(self);
    }
}

static void go_on(LessonRun *self) {
    if (!self->done && step_of(self)->task.kind == TASK_TEXT) {
        step_done(self);
    }
    if (!self->done) {
        deal(self);
    } else if (!is_last_step(self)) {
        begin_step(self, self->at + 1);
    } else {
        self->activity.closed = true;
        if (outline_next(self->index) != NO_INDEX) {
            lesson_open(self->activity.app, outline_next(self->index));
        }
    }
}

/* A miss takes nothing away: it only does not count. */
static void follow_answer(LessonRun *self, bool right) {
    const Step *step = step_of(self);
    self->dealer.right += right ? 1 : 0;
    self->dealer.missed = !right;
    if (right && step_is_dealt(step) && self->dealer.right < step->times) {
        board_tell(&self->activity.scene, say_tally(self));
    }
    if (right && (!step_is_dealt(step) || self->dealer.right == step->times)) {
        step_done(self);
    } else if (step_is_dealt(step)) {
        board_add_choice(&self->activity.scene, REQUEST_CONTINUE, C_("one more board", "Another"));
    } else {
        puzzle_offer_retry(&self->puzzle);
        puzzle_offer_play_on(&self->puzzle, _("Play my move out"));
    }
}

/* Trying moves in a lost position is no question. A slip is saved at once, or quitting would undo
 * it. */
static PuzzleEvent act_and_mark(LessonRun *self, const Action *action) {
    const bool was_hinted = self->puzzle.hinted;
    const PuzzleEvent event = puzzle_act(&self->puzzle, action);
    if (self->puzzle.hinted && !was_hinted) {
        marking_hint(marked(self, self->at));
    }
    if (event != PUZZLE_IGNORED && event != PUZZLE_BUSY && action->request != REQUEST_REVEAL &&
        step_of(self)->task.kind != TASK_EXPLORE) {
        marking_answer(marked(self, self->at), event == PUZZLE_SOLVED);
    }
    return event;
}

static bool act(Activity *activity, const Action *action) {
    LessonRun *self = (LessonRun *)activity;
    if (action->request == REQUEST_CONTINUE) {
        go_on(self);
        return true;
    }
    if (action->request == REQUEST_RESTART) {
        record(self, PROGRESS_STEP, 0);
        self->puzzle.also_offers = REQUEST_NONE;
        begin_step(self, 0);
        return true;
    }
    if (step_of(self)->task.kind == TASK_EXAM) {
        if (action->request == REQUEST_PLAY_ON) {
            exam_play(&self->exam);
        }
        return action->request == REQUEST_PLAY_ON;
    }
    const PuzzleEvent event = act_and_mark(self, action);
    if (event == PUZZLE_MISSED || event == PUZZLE_SOLVED) {
        follow_answer(self, event == PUZZLE_SOLVED);
    } else if (event == PUZZLE_SLIPPED && !step_is_dealt(step_of(self))) {
        puzzle_offer_retry(&self->puzzle);
    }
    app_save(activity->app);
    return event != PUZZLE_IGNORED;
}

static void wake(Activity *activity) {
    LessonRun *self = (LessonRun *)activity;
    if (self->exam.running) {
        marking_answer(marked(self, self->at), self->exam.game.won);
    }
    if (exam_wake(&self->exam)) {
        step_done(self);
    }
    app_save(activity->app);
}

static void finish(Activity *activity) {
    LessonRun *self = (LessonRun *)activity;
    puzzle_finish(&self->puzzle);
    exam_finish(&self->exam);
    text_finish(&self->id);
    step_finish(&self->dealt);
    lesson_finish(&self->lesson);
}

static void begin_where_left(LessonRun *self) {
    App *app = self->activity.app;
    const size_t reached = marking_place_to_resume(marked(self, 0));
    const bool resumes = reached > 0;
    lesson_note_boards(&self->lesson, &self->dealer.seen);
    self->dealer.random.state =
        random_mix(app->seeds.state, self->index); /* uses up no game's seed */
    self->puzzle.also_offers = offer_if(resumes, REQUEST_RESTART);
    begin_step(self, reached);
    if (resumes) {
        board_tell(&self->activity.scene, _("This is where you left off."));
    }
}

static void take(App *app, const Lesson *lesson, size_t index, const char *id) {
    static const ActivityType type = {.act = act, .wake = wake, .finish = finish};
    LessonRun *self = app_push(app, &type, sizeof(LessonRun), SCENE_BOARD);
    self->index = index;
    self->lesson = *lesson;
    text_set(&self->id, id);
    begin_where_left(self);
}

void lesson_open_own(App *app, Lesson *lesson, const char *content) {
    take(app, lesson, NO_INDEX, marking_name_homework(app, lesson, content));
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
