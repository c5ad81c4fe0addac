/* A second try at the position of a mistake. */
#include "base/language.h"
#include "coach/lamps.h"
#include "flow/activities/activities.h"
#include "flow/puzzle.h"

typedef struct {
    Activity activity;
    Step step;
    Puzzle puzzle;
} Retry;

static bool act(Activity *activity, const Action *action) {
    Puzzle *puzzle = &((Retry *)activity)->puzzle;
    const PuzzleEvent event = puzzle_act(puzzle, action);
    if (event == PUZZLE_SLIPPED || event == PUZZLE_MISSED) {
        puzzle_offer_retry(puzzle);
    } else if (event == PUZZLE_SOLVED) {
        puzzle_offer_play_on(puzzle, _("Play on"));
    }
    if (event == PUZZLE_MISSED || event == PUZZLE_SOLVED) {
        board_add_choice(&activity->scene, REQUEST_CONTINUE, _("Back to the review"));
    }
    return event != PUZZLE_IGNORED;
}

static void finish(Activity *activity) {
    Retry *retry = (Retry *)activity;
    puzzle_finish(&retry->puzzle);
    step_finish(&retry->step);
}

void retry_open(App *app, const Match *match) {
    static const ActivityType type = {.act = act, .finish = finish};
    Retry *retry = app_push(app, &type, sizeof(Retry), SCENE_BOARD);
    Task task = {.kind = TASK_MOVE};
    position_copy(&task.position, match_position(match));
    step_from_task(&retry->step, &task, "", app_vocabulary_in(app, match));
    if (match_has_lamps(match) && lamps_in_play(match) == LAMPS_ALL) {
        retry->step.shows = (Stages){{TABLE_GROUPS}, 1};
    }
    scene_set_title(&retry->activity.scene, _("Try again"));
    puzzle_start(&retry->puzzle, &retry->activity, &retry->step,
                 phrase(_("Before move %zu"), match->history.played + 1));
}
