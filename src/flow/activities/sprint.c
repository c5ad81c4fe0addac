/* As many drills as possible in a minute. They never grow harder, so that scores compare. */
#include "base/language.h"
#include "base/typeset.h"
#include "flow/activities/activities.h"
#include "flow/puzzle.h"

enum { SPRINT_MS = 60000, SPRINT_LEVEL = 2 };

typedef struct {
    Activity activity;
    Random random;
    SeenBoards seen;
    int64_t ends; /* 0 between sprints */
    uint64_t dealt;
    uint64_t score;
    Step step;
    Puzzle puzzle;
} Sprint;

static int64_t time_left(const Sprint *sprint) {
    return sprint->ends - sprint->activity.app->clock();
}

static void show_time(Sprint *sprint) {
    Scene *scene = &sprint->activity.scene;
    const int64_t seconds = (time_left(sprint) + SECOND_MS - 1) / SECOND_MS;
    text_set(&scene->title,
             phrase(typeset(_("Score %1$s · %2$d s left")), digits(sprint->score), (int)seconds));
    scene->wakes_at = sprint->ends - (seconds - 1) * SECOND_MS;
}

static void next_drill(Sprint *sprint, const char *news) {
    Task task;
    const Skill skill = sprint->dealt++ % 2 == 0 ? SKILL_VERDICT : SKILL_MOVE;
    const Recipe recipe = skill_recipe(skill, SPRINT_LEVEL, &sprint->random);
    drill_deal(&task, &recipe, &sprint->seen, &sprint->random);
    drill_note(&sprint->seen, &task.position);
    step_finish(&sprint->step);
    step_from_task(&sprint->step, &task, "", VOCABULARY_GROUPS);
    puzzle_start(&sprint->puzzle, &sprint->activity, &sprint->step, _("Sprint"));
    board_tell(&sprint->activity.scene, news);
}

static void rest(Sprint *sprint, Tone tone, const char *title, const char *body) {
    Scene *scene = &sprint->activity.scene;
    const uint64_t best = app_progress(sprint->activity.app)->best_sprint;
    const bool has_run = sprint->ends != 0;
    sprint->ends = scene->wakes_at = 0;
    text_set(&scene->title, phrase(_("Best sprint %s"), digits(best)));
    board_show_run(scene, has_run ? sprint->score : SPRINT_MS / SECOND_MS, best);
    scene->board.run.names[0] = has_run ? _("your score") : C_("under a number", "seconds");
    scene->board.run.names[1] = _("your best");
    board_note(scene, tone, title, body);
    board_add_choice(scene, REQUEST_PLAY_ON, _("Start the clock"));
    board_add_choice(scene, REQUEST_SKILLS, _("Skills"));
}

static void time_up(Sprint *sprint) {
    App *app = sprint->activity.app;
    const uint64_t best = app_progress(app)->best_sprint;
    const char *score = digits(sprint->score);
    if (sprint->score > best) {
        app_record(app, (ProgressChange){.kind = PROGRESS_SPRINT, .number = sprint->score});
        rest(sprint, TONE_GOOD, _("Time is up"),
             phrase(_("You scored %s, your best so far."), score));
    } else {
        rest(sprint, TONE_PLAIN, _("Time is up"),
             phrase(_("You scored %1$s. Your best is %2$s."), score, digits(best)));
    }
    sprint->activity.scene.board.question.selected =
        NO_INDEX; /* a late Enter must not start again */
}

static void answer(Sprint *sprint, bool right) {
    sprint->score = right ? sprint->score + 1 : sprint->score - min_u64(sprint->score, 1);
    next_drill(sprint, phrase(right ? _("Right. Your score is %s.") : _("Wrong. Your score is %s."),
                              digits(sprint->score)));
}

static bool act(Activity *activity, const Action *action) {
    Sprint *sprint = (Sprint *)activity;
    if (action->request == REQUEST_PLAY_ON) {
        sprint->ends = activity->app->clock() + SPRINT_MS;
        sprint->score = sprint->dealt = 0;
        next_drill(sprint, "");
        show_time(sprint);
        return true;
    }
    if (sprint->ends == 0) {
        return false;
    }
    if (time_left(sprint) <= 0) {
        time_up(sprint);
        return action->request != REQUEST_QUIT;
    }
    const PuzzleEvent event = puzzle_act(&sprint->puzzle, action);
    if (event != PUZZLE_IGNORED && event != PUZZLE_BUSY) {
        answer(sprint, event == PUZZLE_SOLVED);
    }
    show_time(sprint);
    return event != PUZZLE_IGNORED;
}

static void finish(Activity *activity) {
    Sprint *sprint = (Sprint *)activity;
    puzzle_finish(&sprint->puzzle);
    step_finish(&sprint->step);
}

void sprint_open(App *app) {
    static const ActivityType type = {.act = act, .finish = finish};
    Sprint *sprint = app_push(app, &type, sizeof(Sprint), SCENE_BOARD);
    sprint->random.state = app_next_seed(app);
    sprint->puzzle.unaided = true;
    next_drill(sprint, ""); /* never shown: it lends the scene its rules */
    rest(sprint, TONE_PLAIN, _("Sprint"),
         _("You have one minute, and no hints. Judge positions and find winning moves: each right "
           "answer scores a point, and each miss costs one."));
}
