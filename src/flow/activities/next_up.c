/* The most useful thing to do next. */
#include "base/language.h"
#include "base/typeset.h"
#include "course/outline.h"
#include "flow/activities/activities.h"
#include "flow/skill_levels.h"
#include "rivals/stars.h"

/* Below this level, a skill wants practice before another lesson adds to the load. */
enum { SOUND_LEVEL = 3 };

typedef struct {
    size_t lesson; /* or NO_INDEX, for the skill */
    Skill skill;
    const Rival *rival; /* or NULL; it goes before both */
} NextUp;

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

/* A lesson left half way; else the next rival, for one who has begun on them; else the way to the
 * exam; else weak skills and other rules in turn. */
static NextUp choose(App *app) {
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
        lesson = lesson == NULL && !skips && !app_has_done(app, id) ? id : lesson;
    }
    const Rival *rival = stars_next_rival(&app_progress(app)->stars, 0);
    if (rival != NULL && app_has_met_rivals(app)) {
        return choose_for(app, rival);
    }
    const bool practises =
        lesson == NULL || (passed && skill_level(player_points(app, weakest)) < SOUND_LEVEL);
    return (NextUp){practises ? NO_INDEX : lesson_find(lesson), weakest, NULL};
}

const char *next_up_say(App *app) {
    const NextUp next = choose(app);
    if (next.rival != NULL) {
        return phrase(_("rival: %1$s (%2$s stars)"), rival_name(next.rival),
                      stars_say_total(&app_progress(app)->stars));
    }
    return next.lesson != NO_INDEX ? phrase(_("lesson: %s"), lesson_title(next.lesson))
                                   : phrase(_("practice: %s"), skill_title(next.skill));
}

void next_up_open(App *app) {
    const NextUp next = choose(app);
    if (next.rival != NULL) {
        rival_challenge(app, next.rival, CONTEST_CHALLENGE);
    } else if (next.lesson != NO_INDEX) {
        lesson_open(app, next.lesson);
    } else {
        practice_open(app, next.skill);
    }
}
