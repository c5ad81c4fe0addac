#include "modes/lessons/lesson_steps.h"

#include "app/board.h"
#include "base/assets.h"
#include "base/grammar.h"
#include "base/language.h"
#include "characters/stars.h"
#include "course/marks.h"
#include "course/outline.h"
#include "modes/lessons/assignment.h"
#include "modes/rivals/challenge.h"
#include "modes/tasks/runner.h"

const Command command_restart = {
    {'r'}, NC_("command", "restart"), .help = N_("the lesson from its start")};
const Command command_challenge = {{'p'}, NC_("command", "play"), .help = N_("play the rival")};

typedef struct {
    Runner runner;
    size_t index; /* NO_INDEX for homework, which is a lesson from a file */
    Lesson lesson;
    Marking marking;
    uint64_t seed;     /* of homework's boards */
    size_t at;         /* the step */
    bool done;         /* with that step */
    bool has_answered; /* a question, since the lesson was opened */
    Dealer dealer;
} LessonRun;

static const Step *step_of(const LessonRun *self) {
    return &self->lesson.steps[self->at];
}

static bool is_last_step(const LessonRun *self) {
    return self->at + 1 == self->lesson.count;
}

static const char *say_lesson(const LessonRun *self) {
    if (self->index == NO_INDEX) {
        const char *name = app_player(self->runner.activity.app)->name;
        return *name != '\0' ? name : _("The lesson");
    }
    return phrase(_("Lesson %1$zu of %2$zu"), self->index + 1, asset_lesson_count);
}

static const char *say_done(const LessonRun *self) {
    if (self->index == NO_INDEX) {
        return _("The lesson is done.");
    }
    return phrase(_("Lesson %1$zu of %2$zu is done."), self->index + 1, asset_lesson_count);
}

static void record(const LessonRun *self, ProgressKind kind, uint64_t number) {
    app_record(
        self->runner.activity.app,
        (ProgressChange){.kind = kind, .subject = self->marking.name.data, .number = number});
}

static size_t part_of(const LessonRun *self) {
    return step_is_dealt(step_of(self)) ? (size_t)self->dealer.dealt : 0;
}

static void mark(const LessonRun *self, Marks marks) {
    marking_note(&self->marking, self->at, part_of(self), marks);
}

static bool has_point_at_stake(const LessonRun *self) {
    return self->dealer.is_homework &&
           marking_awaits_answer(&self->marking, self->at, part_of(self));
}

/* A small screen leaves out the news, but never the note. */
static void add_to_note(LessonRun *self, const char *before, const char *after) {
    Text *body = &self->runner.activity.scene.board.note.body;
    text_set(body, PARAGRAPH(before, text_str(body), after));
}

static bool ends_a_part(const LessonRun *self) {
    return lesson_after(self->index) == NO_INDEX || lesson_heading(self->index + 1) != NULL;
}

/* Of those that this lesson's idea beats: the next to be met, or at the end of a part the last,
 * which is its test. NULL if there is none. */
static const Rival *find_rival(const LessonRun *self) {
    const StringSet *stars = &app_progress(self->runner.activity.app)->stars;
    const Rival *found = NULL;
    for (size_t i = 0; self->index != NO_INDEX && i < rival_count(); i++) {
        const Rival *rival = rival_at(i);
        if (lesson_find(rival_text(rival, RIVAL_LESSON)) == self->index &&
            (ends_a_part(self) || (found == NULL && !stars_has(stars, rival, STAR_WON)))) {
            found = rival;
        }
    }
    return found;
}

/* A lesson that a lost game led to leads back there. */
static void offer_ways_on(LessonRun *self) {
    Scene *scene = &self->runner.activity.scene;
    const Activity *below = self->runner.activity.below;
    const bool leads_back = below != NULL && below->scene.kind == SCENE_BOARD;
    const Rival *rival = leads_back ? NULL : find_rival(self);
    if (leads_back) {
        board_add_choice(scene, &command_back, _("Back to the game"));
    }
    board_add_choice(scene, &command_continue,
                     lesson_after(self->index) != NO_INDEX ? _("Next lesson") : _("Finish"));
    if (rival != NULL) {
        /* TRANSLATORS: A button. The slot is a rival, as "the Hare". */
        board_add_choice(scene, &command_challenge, phrase(_("Challenge %s"), rival_within(rival)));
        scene->board.question.selected = ends_a_part(self) ? 1 : 0;
    }
}

/* Returns the mark, which someone who has only typed the name and turned a page is not told. */
static const char *end_homework(LessonRun *self) {
    if (assignment_can_be_handed_in()) {
        add_to_note(self, "", assignment_say_hand_in(app_player(self->runner.activity.app)->name));
    }
    return self->has_answered ? assignment_say_mark(&self->marking) : "";
}

static void step_done(LessonRun *self) {
    Scene *scene = &self->runner.activity.scene;
    self->done = true;
    self->has_answered |= step_questions(step_of(self)) > 0;
    marking_done(&self->marking, self->at);
    if (is_last_step(self)) {
        text_set(&scene->board.question.prompt,
                 PARAGRAPH(say_done(self), self->dealer.is_homework ? end_homework(self) : ""));
        record(self, PROGRESS_LESSON_DONE, 0);
        offer_ways_on(self);
    } else {
        record(self, PROGRESS_STEP, self->at + 1);
        board_add_choice(scene, &command_continue, _("Continue"));
    }
}

static void pose(LessonRun *self, const Step *step) {
    runner_start(&self->runner, step,
                 phrase(typeset(_("%1$s · %2$zu of %3$zu")), self->lesson.title.data, self->at + 1,
                        self->lesson.count));
}

/* Not in homework, where it would be a part of the mark. */
static const char *say_tally(const LessonRun *self) {
    return self->dealer.right == 0 ? ""
                                   : phrase(_("That is %1$s right so far, and %2$s more to go."),
                                            digits(self->dealer.right),
                                            digits(step_of(self)->times - self->dealer.right));
}

static const char *say_board_number(const LessonRun *self) {
    if (!has_point_at_stake(self)) {
        return phrase(
            _("This board is for practice, and earns no point. Get %s more right to go on."),
            digits(step_of(self)->times - self->dealer.right));
    }
    return step_of(self)->times == 1
               ? ""
               : phrase(_("This is board %1$s of %2$s."), digits(self->dealer.dealt),
                        digits(step_of(self)->times));
}

static void deal(LessonRun *self) {
    step_deal(&self->runner.dealt, step_of(self), &self->dealer);
    pose(self, &self->runner.dealt);
    board_tell(&self->runner.activity.scene,
               self->dealer.is_homework ? say_board_number(self) : say_tally(self));
}

/* A step of homework deals the same boards each time, and passes over those that were answered. */
static void set_dealer(LessonRun *self) {
    const Step *step = step_of(self);
    const Marks so_far = marking_so_far(&self->marking, self->at);
    const bool is_done = marking_is_done(&self->marking, self->at);
    if (self->dealer.is_homework && step_is_dealt(step)) {
        self->dealer = assignment_dealer(&self->marking, self->at, self->seed);
        while (self->dealer.dealt < min_u64(so_far.asked, step->times)) {
            step_deal(&self->runner.dealt, step, &self->dealer);
        }
    } else if (!is_done) {
        self->dealer.random.state += so_far.asked; /* or one seed would deal the same board again */
    }
    self->dealer.dealt = so_far.asked;
    /* The practice that was still owed would tell the mark, so one board stands for it. */
    const bool is_in_practice = self->dealer.is_homework && so_far.asked >= step->times;
    self->dealer.right =
        is_done ? 0 : min_u64(is_in_practice ? so_far.asked : so_far.right, step->times - 1);
    self->dealer.missed = false;
}

/* A page is done only once it is left, or a pupil who stops there would never see it again. */
static void offer_after_reading(LessonRun *self) {
    if (is_last_step(self)) {
        step_done(self);
    } else {
        board_add_choice(&self->runner.activity.scene, &command_continue, _("Continue"));
    }
}

static void begin_step(LessonRun *self, size_t at) {
    self->at = at;
    self->done = false;
    set_dealer(self);
    step_finish(&self->runner.dealt);
    scene_set_title(&self->runner.activity.scene, say_lesson(self));
    if (step_is_dealt(step_of(self))) {
        deal(self);
    } else {
        pose(self, step_of(self));
    }
    if (step_of(self)->task.kind == TASK_TEXT) {
        offer_after_reading(self);
    }
}

static void go_on(void *context) {
    LessonRun *self = context;
    if (!self->done && step_of(self)->task.kind == TASK_TEXT) {
        step_done(self);
    }
    if (!self->done) {
        deal(self);
    } else if (!is_last_step(self)) {
        begin_step(self, self->at + 1);
    } else {
        self->runner.activity.closed = true;
        if (lesson_after(self->index) != NO_INDEX) {
            lesson_open(self->runner.activity.app, lesson_after(self->index));
        }
    }
}

/* A miss takes nothing away: it only does not count. */
static void follow_answer(Runner *runner, Answer answer) {
    LessonRun *self = (LessonRun *)runner;
    const Step *step = step_of(self);
    const bool right = answer == ANSWER_RIGHT;
    mark(self, (Marks){.right = right ? 1 : 0, .asked = 1});
    if (answer == ANSWER_SLIPPED) {
        if (!step_is_dealt(step)) {
            runner_offer_retry(runner);
        }
        return;
    }
    self->dealer.right += right ? 1 : 0;
    self->dealer.missed = !right;
    if (right && (!step_is_dealt(step) || self->dealer.right == step->times)) {
        step_done(self);
    } else if (step_is_dealt(step)) {
        if (right && !self->dealer.is_homework) {
            board_tell(&runner->activity.scene, say_tally(self));
        }
        board_add_choice(&runner->activity.scene, &command_continue,
                         C_("one more board", "Another"));
    } else {
        runner_offer_retry(runner);
        runner_offer_play_on(runner, _("Play my move out"));
    }
}

/* The last hint names the answer, so it stands for a wrong one. */
static void mark_hint(Runner *runner) {
    LessonRun *self = (LessonRun *)runner;
    const int step = self->runner.activity.scene.board.hint_step;
    if (has_point_at_stake(self) && step + 1 >= HINT_STEPS) {
        add_to_note(self, "",
                    step == HINT_STEPS
                        ? _("After this hint, the question earns no point.")
                        : _("The next hint names the move, and costs this question's point."));
    }
    mark(self, (Marks){.hints = 1});
    if (step == HINT_STEPS) {
        mark(self, (Marks){.asked = 1});
    }
}

static void restart(void *context) {
    LessonRun *self = context;
    record(self, PROGRESS_STEP, 0);
    self->runner.also_offers = NULL;
    begin_step(self, 0);
}

static void challenge_rival(void *context) {
    LessonRun *self = context;
    self->runner.activity.closed = true;
    challenge_open(self->runner.activity.app, find_rival(self), &challenge_contest);
}

static const Binding bindings[] = {
    {&command_continue, .run = go_on},
    {&command_restart, .run = restart},
    {&command_challenge, .run = challenge_rival},
    {0},
};

static void finish(Runner *runner) {
    LessonRun *self = (LessonRun *)runner;
    marking_finish(&self->marking);
    lesson_finish(&self->lesson);
}

static LessonRun *take(App *app, const Lesson *lesson, size_t index) {
    static const Script script = {sizeof(LessonRun), follow_answer, bindings, mark_hint, finish};
    LessonRun *self = (LessonRun *)runner_push(app, &script);
    self->index = index;
    self->lesson = *lesson;
    self->marking = (Marking){.app = app, .lesson = &self->lesson};
    homework_list_keys(lesson, &self->marking.keys);
    lesson_note_boards(lesson, &self->dealer.seen);
    self->dealer.random.state = random_mix(app->seeds.state, index); /* uses up no game's seed */
    self->dealer.is_homework = self->runner.is_marked = index == NO_INDEX;
    return self;
}

static void begin_where_left(LessonRun *self) {
    const size_t reached = marking_place_to_resume(&self->marking);
    self->runner.also_offers = offer_if(reached > 0, &command_restart);
    begin_step(self, reached);
    if (reached > 0) {
        const Text *news = &self->runner.activity.scene.board.news;
        board_tell(&self->runner.activity.scene,
                   PARAGRAPH(_("This is where you left off."),
                             self->dealer.is_homework ? text_str(news) : ""));
    }
}

void lesson_open_own(App *app, Lesson *lesson, const char *content, uint64_t seed) {
    LessonRun *self = take(app, lesson, NO_INDEX);
    const char *earlier = assignment_open(&self->marking, content);
    self->seed = seed;
    begin_where_left(self);
    add_to_note(self, earlier, "");
    if (*app_player(app)->name != '\0' && assignment_can_be_handed_in()) {
        text_add_line(&app->farewell, assignment_say_hand_in(app_player(app)->name));
    }
}

void lesson_open(App *app, size_t index) {
    Lesson lesson;
    Error error = NULL;
    if (lesson_load(&lesson, index, &error)) {
        LessonRun *self = take(app, &lesson, index);
        text_set(&self->marking.name, lesson_id(index));
        begin_where_left(self);
    } else {
        error_locate(&error, asset_lessons[index].name);
        app_notify(app, error);
        lesson_finish(&lesson);
    }
}
