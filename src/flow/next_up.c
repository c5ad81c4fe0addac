#include "flow/next_up.h"

#include "base/language.h"
#include "base/typeset.h"
#include "course/outline.h"
#include "flow/board.h"
#include "flow/skill_levels.h"
#include "rivals/stars.h"

/* Below this level, a skill wants practice before another lesson adds to the load. */
enum { SOUND_LEVEL = 3 };

static Skill weakest_skill(App *app) {
    Skill weakest = SKILL_MOVE;
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        if (player_was_taught(app, skill) &&
            player_points(app, skill) < player_points(app, weakest)) {
            weakest = skill;
        }
    }
    return weakest;
}

/* After its last nudge has failed too, a rival's lesson comes before another try. */
static NextUp choose_for(App *app, const Rival *rival) {
    const char *lesson = rival_text(rival, RIVAL_LESSON);
    const bool is_stuck = counters_get(&app_progress(app)->losses, rival->character.id) >
                              rival->texts[RIVAL_NUDGE].count &&
                          !app_has_done(app, lesson);
    return (NextUp){.lesson = lesson_find(lesson), .rival = is_stuck ? NULL : rival};
}

/* A newcomer is led to the rivals, except in line mode, whose scripts expect a lesson. */
static bool follows_rivals(App *app) {
    return app_has_met_rivals(app) || (!app->plain && app_progress(app)->lessons.count == 0);
}

/* A lesson left half way; else the next rival, for one who follows them; else the way to the
 * exam; else weak skills and other rules in turn. */
NextUp next_up_choose(App *app) {
    const Skill weakest = weakest_skill(app);
    const bool passed = app_has_done(app, "exam");
    const char *lesson = NULL;
    bool skips = passed;
    for (size_t row = 0; row < outline_count; row++) {
        const char *id = lesson_id(outline[row].index);
        skips = skips && (row == 0 || outline[row].part == NULL);
        if (!app_has_done(app, id) && counters_get(&app_progress(app)->steps, id) > 0) {
            return (NextUp){lesson_find(id), weakest, NULL};
        }
        lesson = lesson == NULL && !skips && !app_knows(app, id) ? id : lesson;
    }
    const Rival *rival = stars_next_rival(&app_progress(app)->stars, 0);
    if (rival != NULL && follows_rivals(app)) {
        return choose_for(app, rival);
    }
    const bool practises =
        lesson == NULL || (passed && skill_level(player_points(app, weakest)) < SOUND_LEVEL);
    return (NextUp){practises ? NO_INDEX : lesson_find(lesson), weakest, NULL};
}

const char *next_up_say(App *app) {
    const NextUp next = next_up_choose(app);
    if (next.rival != NULL) {
        return phrase(_("rival: %1$s (%2$s stars)"), rival_name(next.rival),
                      stars_say_total(&app_progress(app)->stars));
    }
    return next.lesson != NO_INDEX ? phrase(_("lesson: %s"), lesson_title(next.lesson))
                                   : phrase(_("practice: %s"), skill_title(next.skill));
}

void next_up_offer(Activity *activity, bool wants_lesson) {
    const NextUp next = next_up_choose(activity->app);
    if (next.rival != NULL) {
        /* TRANSLATORS: A button. The slot is a rival, as "the Hare". */
        const char *label = phrase(_("Play %s"), rival_within(next.rival));
        board_add_choice(&activity->scene, REQUEST_NEXT_UP, label);
    } else if (wants_lesson && next.lesson != NO_INDEX) {
        board_add_choice(&activity->scene, REQUEST_NEXT_UP, _("Next lesson"));
    }
}
