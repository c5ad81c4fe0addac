/* Learn: the lessons, of which none is locked, and the way to practice. */
#include "app/mode.h"
#include "base/assets.h"
#include "base/grammar.h"
#include "base/language.h"
#include "characters/stars.h"
#include "cli/input.h"
#include "course/outline.h"
#include "modes/lessons/assignment.h"
#include "modes/lessons/lesson_steps.h"
#include "modes/practice/practice.h"

/* Line mode numbers every entry itself. */
static void add_lesson(Activity *list, size_t index) {
    Scene *scene = &list->scene;
    const Progress *progress = app_progress(list->app);
    Lesson lesson;
    Error error = NULL;
    const bool parsed = lesson_load(&lesson, index, &error);
    const uint64_t reached = counters_get(&progress->steps, lesson_id(index));
    const char *title = parsed ? lesson.title.data : asset_lessons[index].name;
    Item *item = scene_add_item(scene, ITEM_ENTRY,
                                app_either(list->app, phrase("%2zu  %s", index + 1, title), title),
                                parsed ? lesson.about.data : error);
    const Rival *proof = stars_proof_of(&progress->stars, lesson_id(index));
    if (reached > 0 && reached < lesson.count) {
        text_set(&item->value,
                 phrase(_("go on at step %1$s of %2$zu"), digits(reached + 1), lesson.count));
    } else if (proof != NULL && !app_has_done(list->app, lesson_id(index))) {
        text_set(&item->value, phrase(_("you used this against %s"), rival_within(proof)));
    }
    item->id = index;
    item->word = lesson_id(index);
    text_set(&item->english, typeset(lesson_title_in_english(index)));
    item->done = strings_has(&progress->lessons, lesson_id(index));
    lesson_finish(&lesson);
}

/* Selects the first lesson whose idea is new to the player, or else practice. */
static void wake(Activity *activity) {
    Scene *scene = &activity->scene;
    size_t first_open = 0;
    scene_clear_items(scene);
    scene_set_title(scene, _("Learn"));
    for (size_t index = 0; index < asset_lesson_count; index++) {
        const char *heading = lesson_heading(index);
        if (heading != NULL) {
            scene_add_item(scene, ITEM_HEADING, heading, "");
        }
        add_lesson(activity, index);
        if (first_open == 0 && !app_knows(activity->app, lesson_id(index))) {
            first_open = scene->list.count - 1;
        }
    }
    scene_add_item(scene, ITEM_HEADING, _("Skills"), "");
    scene_add_named(scene, ITEM_ENTRY, N_("Practice"), _("drills at your own level"))->id =
        NO_INDEX;
    scene->list.selected = first_open > 0 ? first_open : scene->list.count - 1;
}

static void open_selected(void *self) {
    Activity *list = self;
    const size_t index = scene_selected(&list->scene)->id;
    if (index == NO_INDEX) {
        skills_open(list->app);
    } else {
        lesson_open(list->app, index);
    }
}

static void lesson_list_open(App *app) {
    static const Binding bindings[] = {{&command_pick, .run = open_selected}, {0}};
    static const ActivityType type = {bindings, .wake = wake};
    Activity *activity = app_push(app, &type, sizeof(Activity), SCENE_LIST);
    activity->scene.list.has_ticks = true;
    wake(activity);
}

static void teach_lost_game(void *self) {
    Activity *activity = self;
    lesson_open(activity->app, lesson_for_loss(activity->scene.board.match));
}

/* Unless a seed is given, a pupil's boards follow from their name, on whichever computer. */
static void open_homework(App *app, const Options *options, Lesson *lesson, const char *content) {
    if (pupil_name_is_wanted(options)) {
        Player *player = &app->saver.player;
        const char *if_none =
            assignment_is_half_done(player, lesson, content)
                ? _("To go on with the work that was begun here with no name, just press Enter.")
                : NULL;
        if (!pupil_name_ask(player, if_none)) {
            lesson_finish(lesson);
            return;
        }
    }
    const char *folder = app_player(app)->folder;
    const bool by_name = *folder != '\0' && !options_has(options, &option_seed);
    lesson_open_own(app, lesson, content, by_name ? random_mix_text(0, folder) : app->seeds.state);
}

static Status open_lesson(App *app, const Options *options, Error *error) {
    if (options->operand_count == 0) {
        lesson_list_open(verb_begin(app));
        return STATUS_DONE;
    }
    const size_t index = lesson_find(options->operands[0]);
    if (index != NO_INDEX) {
        lesson_open(verb_begin(app), index);
        return STATUS_DONE;
    }
    Text content = {0};
    Lesson lesson;
    const Status status = lesson_file_read(&lesson, &content, options->operands[0], error);
    if (status == STATUS_DONE) {
        open_homework(verb_begin(app), options, &lesson, content.data);
    }
    text_finish(&content);
    return status;
}

static const char *suggest_lesson(size_t index) {
    return index < asset_lesson_count ? lesson_id(index) : NULL;
}

static const Verb learn_verb = {"learn",
                                NC_("argument", "[LESSON|FILE]"),
                                1,
                                N_("take the lessons, or one from a file"),
                                .open = open_lesson,
                                .suggest = suggest_lesson};

const Mode lessons_mode = {
    .verbs = (const Verb *const[]){&learn_verb, NULL},
    .entry = &(const MenuEntry){N_("Learn"), .about = N_("lessons and practice"),
                                .open = lesson_list_open},
    .commands = (const Command *const[]){&command_restart, &command_challenge, NULL},
    .answers = (const Binding[]){{&command_lesson, .run = teach_lost_game}, {0}},
};
