#include "modes/practice/practice.h"

#include <string.h>

#include "ai/analysis.h"
#include "app/board.h"
#include "app/mode.h"
#include "base/grammar.h"
#include "base/language.h"
#include "characters/rival_hints.h"
#include "coach/sentences.h"
#include "modes/tasks/runner.h"

enum { MOST_MISTAKES = 50 }; /* in one sitting; older ones come up as these are solved */

typedef struct {
    uint64_t key; /* by which progress.txt knows it */
    Text drill;
} Mistake;

/* The positions that the player got wrong, in drills or in games, and has yet to solve. */
typedef struct {
    StringSet drills;                /* as task text, next first */
    Mistake mistakes[MOST_MISTAKES]; /* those of the drills that come from stored games */
    size_t mistake_count;
} MissedDrills;

/* Anything larger is no drill. */
enum { MOST_NUMBERS = 20, LARGEST_NUMBER = 1000000 };

/* The file is part of the key, so that the same mistake in a later game comes back afresh. */
static uint64_t mistake_key(const char *file, const Position *position) {
    return random_mix_text(position_hash(position), file);
}

/* A riddle of the day is left out, since its drill would give the answer away. */
static bool may_hold_drills(const Match *match, Skill skill) {
    const Task start = {TASK_MOVE, match->history.start};
    return match->seating.day == 0 && (skill == SKILL_COUNT || skill_of(&start) == skill) &&
           position_largest(&start.position) <= LARGEST_NUMBER &&
           analysis_is_quick(&start.position);
}

/* Stops at the first that is one too many. */
static bool is_small(const Position *position) {
    size_t numbers = 0;
    for (size_t i = 0; i < position->count && numbers <= MOST_NUMBERS; i++) {
        numbers += position->vacant[i] ? 0 : 1;
    }
    return numbers <= MOST_NUMBERS;
}

static void add_game(MissedDrills *missed, const Progress *progress, const char *file,
                     Match *match) {
    Review review;
    rival_review(&review, match);
    for (size_t at = review_next_mistake(&review, 0);
         at != NO_INDEX && missed->mistake_count < MOST_MISTAKES;
         at = review_next_mistake(&review, at + 1)) {
        history_seek(&match->history, at);
        const Position *position = match_position(match);
        if (match_is_computer(match, match_turn(match)) || !is_small(position)) {
            continue;
        }
        const uint64_t key = mistake_key(file, position);
        if (!strings_has(&progress->solved, digits(key))) {
            Mistake *mistake = &missed->mistakes[missed->mistake_count++];
            mistake->key = key;
            text_set(&mistake->drill, task_text(TASK_MOVE, position));
            strings_add(&missed->drills, mistake->drill.data);
        }
    }
    review_finish(&review);
}

/* Passes over long records, and games of another skill than this one unless it is SKILL_COUNT. */
static void missed_load(MissedDrills *missed, App *app, Skill skill) {
    const Progress *progress = app_progress(app);
    for (size_t i = 0; i < progress->missed.count; i++) {
        strings_add(&missed->drills, progress->missed.items[i].data);
    }
    Library library;
    app_open_library(app, &library);
    for (size_t i = 0; i < library.count && missed->mistake_count < MOST_MISTAKES; i++) {
        Match match;
        if (!library.entries[i].is_long && library_peek(&library, i, &match, NULL)) {
            if (may_hold_drills(&match, skill)) {
                add_game(missed, progress, library.entries[i].name, &match);
            }
            match_finish(&match);
        }
    }
    library_finish(&library);
}

static void missed_finish(MissedDrills *missed) {
    strings_finish(&missed->drills);
    for (size_t i = 0; i < missed->mistake_count; i++) {
        text_finish(&missed->mistakes[i].drill);
    }
}

static bool is_from_game(const MissedDrills *missed, const char *drill) {
    bool found = false;
    for (size_t i = 0; i < missed->mistake_count; i++) {
        found = found || strcmp(missed->mistakes[i].drill.data, drill) == 0;
    }
    return found;
}

/* Takes the next of that skill, or of any for SKILL_COUNT, which then goes to the back. Returns
 * false if there is none. */
static bool missed_next(MissedDrills *missed, Skill skill, Task *task, bool *from_game) {
    for (size_t i = 0; i < missed->drills.count; i++) {
        const char *drill = phrase("%s", missed->drills.items[i].data);
        if (!task_parse(task, drill, NULL)) {
            continue;
        }
        if (skill == SKILL_COUNT || skill_of(task) == skill) {
            strings_remove(&missed->drills, drill);
            strings_add(&missed->drills, drill);
            *from_game = is_from_game(missed, drill);
            return true;
        }
        task_finish(task);
    }
    return false;
}

static void missed_add(MissedDrills *missed, App *app, const Task *task) {
    const char *drill = task_text(task->kind, &task->position);
    strings_add(&missed->drills, drill);
    if (!is_from_game(missed, drill)) {
        app_record(app, (ProgressChange){.kind = PROGRESS_DRILL_MISSED, .subject = drill});
    }
}

static void missed_remove(MissedDrills *missed, App *app, const Task *task) {
    const char *drill = task_text(task->kind, &task->position);
    strings_remove(&missed->drills, drill);
    if (strings_has(&app_progress(app)->missed, drill)) {
        app_record(app, (ProgressChange){.kind = PROGRESS_DRILL_SOLVED, .subject = drill});
    }
    for (size_t i = 0; i < missed->mistake_count; i++) {
        if (strcmp(missed->mistakes[i].drill.data, drill) == 0) {
            app_record(app, (ProgressChange){.kind = PROGRESS_MISTAKE_SOLVED,
                                             .subject = digits(missed->mistakes[i].key)});
        }
    }
}

enum { ROUND_DRILLS = 10, FRESH_BETWEEN_MISSED = 2 };

static const Command command_skills = {
    {'s'}, NC_("command", "skills"), .help = N_("practise something else")};

typedef struct {
    unsigned asked;
    unsigned right;
} Score;

typedef struct {
    Runner runner;
    Skill chosen; /* SKILL_COUNT for all that have been taught */
    Skill last_fresh;
    Random random;
    SeenBoards seen;
    MissedDrills missed;
    unsigned fresh_left; /* generated drills before the next missed one */
    uint64_t streak;
    Score round;
    Score by_skill[SKILL_COUNT];
    bool marked;         /* for the teacher, who is told of hints apart */
    bool scored;         /* only the first answer to a drill counts */
    unsigned last_right; /* of the round that has just ended */
} Practice;

static uint64_t player_points(App *app, Skill skill) {
    return counters_get(&app_progress(app)->skills, skills[skill].name);
}

/* By its lesson or its rival, or by points from the Owl or from choosing to practise it. */
static bool player_was_taught(App *app, Skill skill) {
    return skills[skill].lesson == NULL || app_knows(app, skills[skill].lesson) ||
           player_points(app, skill) > 0;
}

static void show_level(Practice *practice) {
    const uint64_t points =
        player_points(practice->runner.activity.app, skill_of(&practice->runner.dealt.task));
    text_set(&practice->runner.activity.scene.title,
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
    } while (!player_was_taught(practice->runner.activity.app, practice->last_fresh));
    return practice->last_fresh;
}

static void deal(Practice *practice, Task *task) {
    const Skill skill = next_skill(practice);
    const unsigned level = skill_level(player_points(practice->runner.activity.app, skill));
    const Recipe recipe = skill_recipe(skill, level, &practice->random);
    drill_deal(task, &recipe, &practice->seen, &practice->random);
    practice->fresh_left -= practice->fresh_left > 0 ? 1 : 0;
}

/* Its rules may not be those of the drills round it. */
static const char *say_game_origin(const Position *board) {
    const Rules *rules = &board->rules;
    const bool is_told = teaching_of(rules).asks_groups || *say_rule_aside(rules) != '\0';
    return PARAGRAPH(_("This came up in one of your games."), is_told ? "" : say_brief_rule(board));
}

static void next_drill(Practice *practice) {
    Task task;
    bool from_game = false;
    const char *origin = "";
    if (practice->fresh_left == 0 &&
        missed_next(&practice->missed, practice->chosen, &task, &from_game)) {
        origin = from_game ? say_game_origin(&task.position) : _("You missed this one before.");
        practice->fresh_left = FRESH_BETWEEN_MISSED;
    } else {
        deal(practice, &task);
    }
    drill_note(&practice->seen, &task.position);
    step_finish(&practice->runner.dealt);
    step_from_task(&practice->runner.dealt, &task, origin,
                   app_vocabulary(practice->runner.activity.app));
    practice->scored = practice->marked = false;
    practice->by_skill[skill_of(&task)].asked++;
    show_level(practice);
    runner_start(&practice->runner, &practice->runner.dealt,
                 phrase(_("Drill %1$u of %2$d"), ++practice->round.asked, ROUND_DRILLS));
}

/* Past the first level boards need groups, so the mixture waits there until those are taught. */
static void award_points(const Practice *practice, Skill skill, bool right) {
    App *app = practice->runner.activity.app;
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
    App *app = practice->runner.activity.app;
    const Skill skill = skill_of(&practice->runner.dealt.task);
    if (!practice->marked) {
        practice->marked = true;
        app_keep_marks(
            app, WORK_SKILL, skills[skill].name,
            (Marks){.right = right ? 1 : 0, .asked = 1, .hints = practice->runner.hinted ? 1 : 0});
    }
    if (practice->scored || (right && practice->runner.helped)) {
        return;
    }
    practice->scored = true;
    practice->streak = right ? practice->streak + 1 : practice->streak / 2;
    practice->round.right += right ? 1 : 0;
    practice->by_skill[skill].right += right ? 1 : 0;
    award_points(practice, skill, right);
    (right ? missed_remove : missed_add)(&practice->missed, app, &practice->runner.dealt.task);
    if (!right) {
        practice->fresh_left = FRESH_BETWEEN_MISSED;
    }
    show_level(practice);
}

static const char *say_summary(const Practice *practice) {
    App *app = practice->runner.activity.app;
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

/* A stone for each drill of the round, in place of the board. */
static void draw_round(Frame *frame, Rect area) {
    const Practice *practice = frame->scene->subject;
    const int count = ROUND_DRILLS;
    const int rows = clamp_int(min_int(area.height - 2, area.width / (3 * count)), STONE_DOT,
                               theme_is_ascii() ? STONE_PEBBLE : LARGEST_STONE);
    const int pitch = stone_width(rows) + rows;
    const Rect block = rect_centred(area, count * pitch - rows, rows);
    for (int i = 0; i < count; i++) {
        const bool won = (unsigned)i < practice->last_right;
        stone_draw((Stone){block.x + i * pitch, block.y, rows, won ? ROLE_GOOD : ROLE_FAINT,
                           won ? STONE_SOLID : STONE_DIM, .kind = KIND_STONE});
    }
}

static void end_round(Practice *practice) {
    Scene *scene = &practice->runner.activity.scene;
    static const Presenter presenter = {.draw = draw_round};
    const unsigned right = practice->last_right = practice->round.right;
    board_put_away(scene, STAGE_AWAY);
    scene->board.table = TABLE_CLOSED;
    scene->presenter = &presenter;
    scene->subject = practice;
    board_note(scene, 2 * right > ROUND_DRILLS ? TONE_GOOD : TONE_PLAIN,
               phrase(_("Round: %1$u of %2$d"), right, ROUND_DRILLS), say_summary(practice));
    scene->board.note.closes = true;
    board_add_choice(scene, &command_continue, _("Next round"));
    board_add_choice(scene, &command_skills, _("Skills"));
    practice->round = (Score){0};
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        practice->by_skill[skill] = (Score){0};
    }
}

static void go_on(void *self) {
    Practice *practice = self;
    (practice->round.asked == ROUND_DRILLS ? end_round : next_drill)(practice);
}

static void follow_answer(Runner *runner, Answer answer) {
    Practice *practice = (Practice *)runner;
    score(practice, answer == ANSWER_RIGHT);
    if (answer != ANSWER_SLIPPED) {
        board_add_choice(&runner->activity.scene, &command_continue,
                         practice->round.asked == ROUND_DRILLS ? _("Summary") : _("Next drill"));
    }
    if (answer != ANSWER_RIGHT && runner->dealt.task.kind == TASK_MOVE) {
        runner_offer_retry(runner);
    }
}

static void finish(Runner *runner) {
    missed_finish(&((Practice *)runner)->missed);
}

void practice_open(App *app, Skill skill) {
    static const Binding bindings[] = {{&command_continue, .run = go_on}, {0}};
    static const Script script = {sizeof(Practice), follow_answer, bindings, .finish = finish};
    Practice *practice = (Practice *)runner_push(app, &script);
    practice->chosen = skill;
    practice->random.state = app_next_seed(app);
    practice->runner.also_offers = &command_skills;
    missed_load(&practice->missed, app, skill);
    next_drill(practice);
}

enum { ID_MIXED = SKILL_COUNT };

/* "level 3", after a bar where there is a screen to draw it on. */
static const char *say_skill_level(App *app, Skill skill) {
    const unsigned level = standing_level(app_progress(app), skill);
    Text bar = {0};
    for (unsigned i = 0; i < SKILL_LEVELS; i++) {
        text_add(&bar, i < level ? "■" : typeset("·"));
    }
    return PARAGRAPH(
        app_either(app, phrase_take(&bar), ""),
        level > 0 ? phrase(_("level %1$u of %2$d"), level, SKILL_LEVELS)
                  /* TRANSLATORS: In place of the level of a skill that has not been practised. */
                  : _("no points"));
}

static void add_entry(Scene *scene, size_t id, const char *word, const char *label,
                      const char *value) {
    Item *item = scene_add_named(scene, ITEM_ENTRY, label, value);
    item->id = id;
    item->word = word;
}

static void list_skills(Activity *activity) {
    Scene *scene = &activity->scene;
    scene_clear_items(scene);
    scene_set_title(scene, _("Skills"));
    /* TRANSLATORS: Drills from every skill. */
    add_entry(scene, ID_MIXED, "", N_("Mixed"), _("all that you have been taught"));
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        add_entry(scene, skill, skills[skill].name, skills[skill].title,
                  say_skill_level(activity->app, skill));
    }
}

static void practise_selected(void *self) {
    Activity *list = self;
    list->closed = true;
    if (list->below != NULL && list->below->scene.kind == SCENE_BOARD) {
        list->below->closed = true; /* the drills that this list was opened from */
    }
    practice_open(list->app, (Skill)scene_selected(&list->scene)->id);
}

void skills_open(App *app) {
    static const Binding bindings[] = {{&command_pick, .run = practise_selected}, {0}};
    static const ActivityType type = {bindings, .wake = list_skills};
    list_skills(app_push(app, &type, sizeof(Activity), SCENE_LIST));
}

static void leave_for_skills(void *self) {
    skills_open(((Activity *)self)->app);
}

static Status open_practice(App *app, const Options *options, Error *error) {
    const char *name = options->operand_count > 0 ? options->operands[0] : NULL;
    if (name == NULL || skill_find(name) != SKILL_COUNT) {
        practice_open(verb_begin(app), name != NULL ? skill_find(name) : SKILL_COUNT);
        return STATUS_DONE;
    }
    error_set(error, _("there is no skill %1$s; use %2$s"), quoted(name), skill_list());
    return STATUS_USAGE;
}

static const char *suggest_skill(size_t index) {
    return index < SKILL_COUNT ? skills[index].name : NULL;
}

static const Verb practice_verb = {"practice",
                                   NC_("argument", "[SKILL]"),
                                   1,
                                   N_("do drills at your own level"),
                                   .open = open_practice,
                                   .suggest = suggest_skill};

const Mode practice_mode = {
    .verbs = (const Verb *const[]){&practice_verb, NULL},
    .commands = (const Command *const[]){&command_skills, NULL},
    .answers = (const Binding[]){{&command_skills, .run = leave_for_skills}, {0}},
};
