/* The progress page. */
#include <string.h>

#include "base/assets.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/typeset.h"
#include "coach/sentences.h"
#include "course/outline.h"
#include "flow/activities/activities.h"
#include "flow/calendar.h"
#include "flow/report/standing.h"
#include "flow/skill_levels.h"
#include "rivals/stars.h"

enum { RESULT_WIDTH = 9 };

typedef struct {
    Activity activity;
    GameStats stats;
} ProgressPage;

static void gather(App *app, GameStats *stats) {
    Library library;
    app_open_library(app, &library);
    for (size_t i = 0; i < library.count; i++) {
        Match match;
        if (library_peek(&library, i, &match, NULL)) {
            stats_add(stats, &match);
            match_finish(&match);
        }
    }
    library_finish(&library);
}

/* Only rivals with a star are listed, so that the page stays short for a beginner. */
static void add_stars(Scene *scene, App *app) {
    const StringSet *stars = &app_progress(app)->stars;
    if (stars_count(stars) > 0) {
        scene_add_item(scene, ITEM_HEADING, _("Stars from each rival"), "");
    }
    for (size_t i = 0; i < rival_count(); i++) {
        if (stars_held(stars, rival_at(i)) != 0) {
            scene_add_item(scene, ITEM_ROW, rival_name(rival_at(i)),
                           stars_say_held(stars, rival_at(i), app->plain));
        }
    }
}

static void add_skills(Scene *scene, App *app) {
    scene_add_item(scene, ITEM_HEADING, _("Skills"), "");
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        scene_add_item(scene, ITEM_ROW, skill_title(skill), player_say_level(app, skill));
    }
}

static size_t count_solved(const DayLogs *days) {
    size_t count = 0;
    for (size_t i = 0; i < days->count; i++) {
        count += day_log_is_solved(&days->items[i]) ? 1 : 0;
    }
    return count;
}

static void add_learning(Scene *scene, const Progress *progress) {
    const size_t done = standing_count_done(progress, WORK_LESSON);
    /* TRANSLATORS: Heads the player's figures for lessons and drills. */
    scene_add_item(scene, ITEM_HEADING, _("Learning"), "");
    scene_add_item(scene, ITEM_ROW, _("Stars won"), stars_say_total(&progress->stars));
    scene_add_item(scene, ITEM_ROW, _("Lessons done"),
                   phrase(_("%1$zu of %2$zu"), done, asset_lesson_count));
    scene_add_item(scene, ITEM_ROW, _("Days solved"), digits(count_solved(&progress->days)));
    scene_add_item(scene, ITEM_ROW, _("Best streak"),
                   phrase(ngettext("%s drill", "%s drills", progress->best_streak),
                          digits(progress->best_streak)));
    scene_add_item(scene, ITEM_ROW, _("Best sprint"),
                   phrase(ngettext("%s point", "%s points", progress->best_sprint),
                          digits(progress->best_sprint)));
}

static const char *say_results(const Results *results) {
    return phrase("%s : %s", digits(results->won), digits(results->lost));
}

static const char *in_columns(const char *unaided, const char *assisted) {
    /* TRANSLATORS: Of games played with no hint and no undo. */
    const int width = max_int((int)letters_width(_("unaided")), RESULT_WIDTH);
    return phrase("%s %s", letters_flush_left(unaided, width), assisted);
}

/* Unaided, and then assisted. */
static void add_result_row(Scene *scene, const char *opponent, const Results results[2]) {
    scene_add_item(scene, ITEM_ROW, opponent,
                   in_columns(say_results(&results[0]), say_results(&results[1])));
}

/* Records keep the usual names in English. */
static const char *say_stored_name(const char *name) {
    Seating pair = {.opponent = LEVEL_HUMAN};
    const Seat seat = strcmp(name, seating_usual_name(&pair, SEAT_ONE)) == 0 ? SEAT_ONE : SEAT_TWO;
    seating_set_name(&pair, seat, name, NULL);
    return say_name(&pair, seat);
}

static void add_results(Scene *scene, const GameStats *stats) {
    scene_add_item(scene, ITEM_HEADING, _("Finished games (won : lost)"), "");
    /* TRANSLATORS: Heads a column of opponents. */
    scene_add_item(scene, ITEM_ROW, _("Against"), in_columns(_("unaided"), _("hints or undo")));
    for (int level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        add_result_row(scene, say_level((Level)level), stats->results[level]);
    }
    add_result_row(scene, C_("heading", "rivals"), stats->against_rivals);
    scene_add_item(scene, ITEM_ROW, say_level(LEVEL_HUMAN),
                   phrase(ngettext("%s game played", "%s games played", stats->hot_seat_games),
                          digits(stats->hot_seat_games)));
    for (size_t i = 0; i < stats->named_count; i++) {
        scene_add_item(scene, ITEM_ROW, phrase("  %s", say_stored_name(stats->named[i].name)),
                       say_results(&stats->named[i].results));
    }
}

static const char *say_accuracy(const GameStats *stats, bool assisted) {
    Accuracy total = {0};
    for (size_t i = 0; i < stats->recent_count; i++) {
        if (stats->recent[i].assisted == assisted) {
            total.chances += stats->recent[i].chances;
            total.found += stats->recent[i].found;
        }
    }
    return total.chances == 0 ? _("no games yet")
                              : phrase(_("%1$u%% (%2$s of %3$s)"), stats_percent(&total),
                                       digits(total.found), digits(total.chances));
}

static void add_accuracy(Scene *scene, const GameStats *stats) {
    scene_add_item(scene, ITEM_HEADING, _("Winning moves found, game by game"), "");
    if (stats->recent_count == 0) {
        scene_add_item(scene, ITEM_PARAGRAPH,
                       _("Finish a game against the computer, and a chart here will show how often "
                         "you found a winning move when there was one."),
                       "");
        return;
    }
    Item *chart = scene_add_item(scene, ITEM_CHART, _("Oldest first (* with hints or undo):"), "");
    chart->stats = stats;
    for (size_t i = stats->recent_count; i-- > 0;) {
        text_addf(&chart->label, " %u%%%s", stats_percent(&stats->recent[i]),
                  stats->recent[i].assisted ? "*" : "");
    }
    scene_add_item(scene, ITEM_ROW, _("Unaided"), say_accuracy(stats, false));
    scene_add_item(scene, ITEM_ROW, _("Hints or undo"), say_accuracy(stats, true));
}

void progress_open(App *app) {
    static const ActivityType type = {0};
    ProgressPage *page = app_push(app, &type, sizeof(ProgressPage), SCENE_PAGE);
    Scene *scene = &page->activity.scene;
    gather(app, &page->stats);
    const bool is_named = *app_player(app)->name != '\0';
    scene_set_title(scene, is_named ? phrase(typeset(_("Progress · %s")), app_player(app)->name)
                                    : _("Progress"));
    add_stars(scene, app);
    calendar_add(scene, &app_progress(app)->days);
    add_skills(scene, app);
    add_learning(scene, app_progress(app));
    add_results(scene, &page->stats);
    add_accuracy(scene, &page->stats);
}
