#include "flow/skill_levels.h"

#include "base/language.h"
#include "base/typeset.h"
#include "flow/report/standing.h"

uint64_t player_points(App *app, Skill skill) {
    return counters_get(&app_progress(app)->skills, skills[skill].name);
}

bool player_was_taught(App *app, Skill skill) {
    return skills[skill].lesson == NULL || app_knows(app, skills[skill].lesson) ||
           player_points(app, skill) > 0;
}

const char *player_say_level(App *app, Skill skill) {
    const unsigned level = standing_level(app_progress(app), skill);
    Text bar = {0};
    for (unsigned i = 0; !app->plain && i < SKILL_LEVELS; i++) {
        text_add(&bar, i < level ? "■" : typeset("·"));
    }
    return PARAGRAPH(
        phrase_take(&bar),
        level > 0 ? phrase(_("level %1$u of %2$d"), level, SKILL_LEVELS)
                  /* TRANSLATORS: In place of the level of a skill that has not been practised. */
                  : _("no points"));
}
