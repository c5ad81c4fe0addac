/* Endless drills, mixed with the positions that are due. */
#include "course/drill.h"
#include "flow/activities/activities.h"
#include "flow/due.h"
#include "flow/puzzle.h"

enum { FRESH_BETWEEN_OWED = 2 };

typedef struct {
    Activity activity;
    Random random;
    DrillLevel form;
    DueDrills due;
    unsigned fresh_left; /* generated drills before the next due one */
    uint64_t number;
    bool scored; /* only the first answer to a drill counts */
    Step step;
    Puzzle puzzle;
} Practice;

static void show_form(Practice *practice) {
    text_set(
        &practice->activity.scene.title,
        phrase("Level %u · streak %s", practice->form.rank + 1, digits(practice->form.streak)));
}

static void next_drill(Practice *practice) {
    Task task;
    bool from_game = false;
    const char *origin = "";
    if (practice->fresh_left == 0 && due_next(&practice->due, &task, &from_game)) {
        origin = from_game ? "This came up in one of your games." : "You missed this one before.";
        practice->fresh_left = FRESH_BETWEEN_OWED;
    } else {
        drill_generate(&task, &practice->form, &practice->random);
        practice->fresh_left -= practice->fresh_left > 0 ? 1 : 0;
    }
    step_finish(&practice->step);
    step_from_task(&practice->step, &task, origin, app_vocabulary(practice->activity.app));
    practice->scored = false;
    show_form(practice);
    puzzle_start(&practice->puzzle, &practice->activity, &practice->step,
                 phrase("Drill %s", digits(++practice->number)));
}

/* A right answer after a hint neither builds the streak nor breaks it. */
static void score(Practice *practice, bool right) {
    App *app = practice->activity.app;
    if (practice->scored || (right && practice->puzzle.helped)) {
        return;
    }
    practice->scored = true;
    drill_score(&practice->form, right);
    (right ? due_solved : due_missed)(&practice->due, app, &practice->step.task);
    if (!right) {
        practice->fresh_left = FRESH_BETWEEN_OWED;
    }
    if (practice->form.streak > app_progress(app)->best_streak) {
        app_record(app, (ProgressChange){.kind = PROGRESS_STREAK, .streak = practice->form.streak});
    }
    show_form(practice);
}

static bool act(Activity *activity, const Action *action) {
    Practice *practice = (Practice *)activity;
    if (action->request == REQUEST_CONTINUE) {
        next_drill(practice);
        return true;
    }
    const PuzzleEvent event = puzzle_act(&practice->puzzle, action);
    if (event == PUZZLE_MISSED || event == PUZZLE_SOLVED) {
        score(practice, event == PUZZLE_SOLVED);
        board_add_choice(&activity->scene, REQUEST_CONTINUE, "Next drill");
    }
    if (event == PUZZLE_MISSED && practice->step.task.kind == TASK_MOVE) {
        puzzle_offer_retry(&practice->puzzle);
    }
    return event != PUZZLE_IGNORED;
}

static void finish(Activity *activity) {
    Practice *practice = (Practice *)activity;
    puzzle_finish(&practice->puzzle);
    step_finish(&practice->step);
    due_finish(&practice->due);
}

void practice_open(App *app) {
    static const ActivityType type = {.act = act, .finish = finish};
    Practice *practice = app_push(app, &type, sizeof(Practice), SCENE_BOARD);
    practice->random.state = app_next_seed(app);
    due_load(&practice->due, app);
    next_drill(practice);
}
