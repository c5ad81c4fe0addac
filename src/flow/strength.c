#include "flow/strength.h"

#include "base/typeset.h"

uint64_t strength_points(App *app, Skill skill) {
    return counters_get(&app_progress(app)->skills, skills[skill].name);
}

bool strength_is_taught(App *app, Skill skill) {
    return skills[skill].lesson == NULL || app_has_done(app, skills[skill].lesson) ||
           (skill <= SKILL_MOVE && app_has_done(app, "exam")) || strength_points(app, skill) > 0;
}

const char *strength_say(App *app, Skill skill) {
    const uint64_t points = strength_points(app, skill);
    const unsigned level = points > 0 ? skill_level(points) : 0;
    Text bar = {0};
    for (unsigned i = 0; !app->plain && i < SKILL_LEVELS; i++) {
        text_add(&bar, i < level ? "■" : typeset("·"));
    }
    return PARAGRAPH(phrase_take(&bar),
                     level > 0 ? phrase("level %u of %d", level, SKILL_LEVELS) : "no points");
}
