/* Rounds of ten drills, mixed with the positions that were missed before. */
#include "base/language.h"
#include "base/typeset.h"
#include "flow/activities/activities.h"
#include "flow/marking.h"
#include "flow/missed_drills.h"
#include "flow/puzzle.h"
#include "flow/skill_levels.h"

enum { ROUND_DRILLS = 10, FRESH_BETWEEN_MISSED = 2 };

typedef struct {
    unsigned asked;
    unsigned right;
} Score;

typedef struct {
    Activity activity;
    Skill chosen; /* SKILL_COUNT for all that have been taught */
    Skill last_fresh;
    Random random;
    SeenBoards seen;
    MissedDrills missed;
    unsigned fresh_left; /* generated drills before the next missed one */
    uint64_t streak;
    Score round;
    Score by_skill[SKILL_COUNT];
    bool marked; /* for the teacher, who is told of hints apart */
    bool scored; /* only the first answer to a drill counts */
    Step step;
    Puzzle puzzle;
} Practice;

static void show_form(Practice *practice) {
    const uint64_t points = player_points(practice->activity.app, skill_of(&practice->step.task));
    text_set(&practice->activity.scene.title,
             phrase(typeset(_("Level %1$u · streak %2$s")), skill_level(points),
                    digits(practice->streak)));
}

/* Skills come in turn, so that none is ever missed out. */
static Skill next_skill(Practice *practice) {
    if (practice->chosen != SKILL_COUNT) {
        return practice->chosen;
    }
    do {
        practice->last_fresh = (Skill)((practice->last_fresh + 1) % SKILL_COUNT);
    } while (!player_was_taught(practice->activity.app, practice->last_fresh));
    return practice->last_fresh;
}

static void deal(Practice *practice, Task *task) {
    const Skill skill = next_skill(practice);
    const unsigned level = skill_level(player_points(practice->activity.app, skill));
    const Recipe recipe = skill_recipe(skill, level, &practice->random);
    drill_deal(task, &recipe, &practice->seen, &practice->random);
    practice->fresh_left -= practice->fresh_left > 0 ? 1 : 0;
}

/* Its rules may not be those of the drills round it. */
static const char *say_game_origin(const Rules *rules) {
    const bool is_told = teaching_of(rules).skill == NULL || *say_rule_aside(rules) != '\0';
    return PARAGRAPH(_("This came up in one of your games."),
                     is_told ? "" : words_of_rules(rules).brief);
}

static void next_drill(Practice *practice) {
    Task task;
    bool from_game = false;
    const char *origin = "";
    if (practice->fresh_left == 0 &&
        missed_next(&practice->missed, practice->chosen, &task, &from_game)) {
        origin =
            from_game ? say_game_origin(&task.position.rules) : _("You missed this one before.");
        practice->fresh_left = FRESH_BETWEEN_MISSED;
    } else {
        deal(practice, &task);
    }
    drill_note(&practice->seen, &task.position);
    step_finish(&practice->step);
    step_from_task(&practice->step, &task, origin, app_vocabulary(practice->activity.app));
    practice->scored = practice->marked = false;
    practice->by_skill[skill_of(&task)].asked++;
    show_form(practice);
    puzzle_start(&practice->puzzle, &practice->activity, &practice->step,
                 phrase(_("Drill %1$u of %2$d"), ++practice->round.asked, ROUND_DRILLS));
}

/* Past the first level boards need groups, so the mixture waits there until those are taught. */
static void award_points(const Practice *practice, Skill skill, bool right) {
    App *app = practice->activity.app;
    const uint64_t before = player_points(app, skill);
    const uint64_t after = skill_points_after(before, right);
    const bool waits = practice->chosen == SKILL_COUNT && !player_was_taught(app, SKILL_SPLIT) &&
                       skill_level(before) == 1 && skill_level(after) > 1;
    if (!waits) {
        app_record(app, (ProgressChange){.kind = PROGRESS_SKILL,
                                         .subject = skills[skill].name,
                                         .number = right ? 1 : 0});
    }
}

/* A miss halves the streak, and a right answer after a hint leaves it as it is. */
static void score(Practice *practice, bool right) {
    App *app = practice->activity.app;
    const Skill skill = skill_of(&practice->step.task);
    if (!practice->marked) {
        practice->marked = true;
        marking_add(
            app, WORK_SKILL, skills[skill].name,
            (Marks){.right = right ? 1 : 0, .asked = 1, .hints = practice->puzzle.hinted ? 1 : 0});
    }
    if (practice->scored || (right && practice->puzzle.helped)) {
        return;
    }
    practice->scored = true;
    practice->streak = right ? practice->streak + 1 : practice->streak / 2;
    practice->round.right += right ? 1 : 0;
    practice->by_skill[skill].right += right ? 1 : 0;
    award_points(practice, skill, right);
    (right ? missed_remove : missed_add)(&practice->missed, app, &practice->step.task);
    if (!right) {
        practice->fresh_left = FRESH_BETWEEN_MISSED;
    }
    show_form(practice);
}

static const char *say_summary(const Practice *practice) {
    App *app = practice->activity.app;
    const char *summary = "";
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        const Score *marks = &practice->by_skill[skill];
        if (marks->asked > 0) {
            summary = PARAGRAPH(summary, phrase(_("%1$s: %2$u of %3$u, level %4$u."),
                                                skill_title(skill), marks->right, marks->asked,
                                                skill_level(player_points(app, skill))));
        }
    }
    const bool limited = practice->chosen == SKILL_COUNT && !player_was_taught(app, SKILL_SPLIT);
    return PARAGRAPH(summary,
                     limited ? _("For harder boards, take the lessons or choose a skill.") : "");
}

static void end_round(Practice *practice) {
    Scene *scene = &practice->activity.scene;
    const unsigned right = practice->round.right;
    board_show_run(scene, right, ROUND_DRILLS);
    board_note(scene, 2 * right > ROUND_DRILLS ? TONE_GOOD : TONE_PLAIN,
               phrase(_("Round: %1$u of %2$d"), right, ROUND_DRILLS), say_summary(practice));
    scene->board.note.closes = true;
    board_add_choice(scene, REQUEST_CONTINUE, _("Next round"));
    board_add_choice(scene, REQUEST_SKILLS, _("Skills"));
    practice->round = (Score){0};
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        practice->by_skill[skill] = (Score){0};
    }
}

static bool act(Activity *activity, const Action *action) {
    Practice *practice = (Practice *)activity;
    if (action->request == REQUEST_CONTINUE) {
        (practice->round.asked == ROUND_DRILLS ? end_round : next_drill)(practice);
        return true;
    }
    const PuzzleEvent event = puzzle_act(&practice->puzzle, action);
    if (event == PUZZLE_SLIPPED) {
        score(practice, false);
    }
    if (event == PUZZLE_MISSED || event == PUZZLE_SOLVED) {
        score(practice, event == PUZZLE_SOLVED);
        board_add_choice(&activity->scene, REQUEST_CONTINUE,
                         practice->round.asked == ROUND_DRILLS ? _("Summary") : _("Next drill"));
    }
    if ((event == PUZZLE_SLIPPED || event == PUZZLE_MISSED) &&
        practice->step.task.kind == TASK_MOVE) {
        puzzle_offer_retry(&practice->puzzle);
    }
    app_save(activity->app);
    return event != PUZZLE_IGNORED;
}

static void finish(Activity *activity) {
    Practice *practice = (Practice *)activity;
    puzzle_finish(&practice->puzzle);
    step_finish(&practice->step);
    missed_finish(&practice->missed);
}

void practice_open(App *app, Skill skill) {
    static const ActivityType type = {.act = act, .finish = finish};
    Practice *practice = app_push(app, &type, sizeof(Practice), SCENE_BOARD);
    practice->chosen = skill;
    practice->random.state = app_next_seed(app);
    practice->puzzle.also_offers = REQUEST_SKILLS;
    missed_load(&practice->missed, app, skill);
    next_drill(practice);
}
