/* Free play: a board to edit, beside all that a game can be set up with. On command, who wins. */
#include <stdlib.h>
#include <string.h>

#include "ai/analysis.h"
#include "app/board.h"
#include "app/mode.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/memory.h"
#include "cli/options.h"
#include "coach/hint.h"
#include "coach/sentences.h"
#include "coach/who_wins.h"
#include "modes/free_play/setup_form.h"
#include "modes/play/casual.h"
#include "state/notation.h"

/* Piles that a search for the game's length may look at: within a key, and after it. */
enum { QUICK_BUDGET = 1500, IDLE_BUDGET = 150000 };
enum { MOST_EDITS = 200, WINS_NAMED = 20 };
enum { FRESH_POSITION = FRESH_BOARD | FRESH_TABLE | FRESH_NOTE };

static const Command command_take_back = {
    {'u'}, NC_("command", "undo"), .help = N_("take a change back")};
static const Command command_deal = {
    {'n'}, NC_("command", "new"), .help = N_("deal another board"), .begins_anew = true};
static const Command command_who_wins = {{'x'},
                                         NC_("command", "explore"),
                                         .help = N_("show or hide who wins"),
                                         .label = NC_("key bar", "who wins")};
static const Command command_mark = {
    {0}, NC_("command", "mark"), .help = N_("followed by a move: its reply"), .takes = TAKES_TEXT};

/* All that undo brings back. */
typedef struct {
    Setup setup;
    uint64_t seed; /* the app's, which deals the board */
    Seat turn;
} Choices;

typedef struct {
    Activity activity;
    Setup setup;
    Seat turn;        /* which only a move that is tried out changes */
    Choices *earlier; /* what each edit replaced, oldest first */
    size_t edits;
    Setup as_opened;
    bool is_visit; /* to a position from elsewhere, which must not replace the player's set-up */
    bool is_changed;
    bool wants_winner;
    bool is_stale; /* the fields make no board, so who wins the one on show would mislead */
    Text opening;  /* the sentence on who would start a game, or "" */
    Match match;   /* on the latest board that made sense */
    uint64_t told[FIELD_COUNT]; /* a hash of what line mode last printed of each */
} FreePlay;

/* What the choices come to. */
typedef struct {
    GameSettings settings;
    NumberList board; /* empty if it is dealt */
    Error problems[FIELD_COUNT];
    bool is_valid;
} Plan;

static Plan plan_of(const FreePlay *self) {
    Plan plan = {0};
    plan.is_valid = setup_settings(&self->setup, &plan.settings, &plan.board, plan.problems);
    plan.settings.seating.seed = self->activity.app->seeds.state;
    app_recall_names(self->activity.app, &plan.settings.seating);
    return plan;
}

static bool is_dealt(const FreePlay *self) {
    return self->setup.choices[FIELD_BOARD] < BOARD_TYPED;
}

static bool shows_winner(const FreePlay *self) {
    return self->wants_winner && !self->is_stale;
}

/* Why there is no board to show, or NULL. One that is over cannot be played, but can be shown. */
static Error find_obstacle(const FreePlay *self, const Plan *plan) {
    for (SetupField field = FIELD_RULE_OPTIONS; setup_option(field) != NULL; field++) {
        if (plan->problems[field] != NULL) {
            return plan->problems[field];
        }
    }
    const Rules *rules = &plan->settings.rules;
    NumberList piles = {0};
    const bool fits =
        plan->problems[FIELD_NUMBERS] == NULL ||
        (notation_parse_board(
             &piles, notation_numbers(rules, setup_text(&self->setup, FIELD_NUMBERS)), NULL) &&
         analysis_admits(rules, &piles, NULL));
    list_finish(&piles);
    return fits ? NULL : plan->problems[FIELD_NUMBERS];
}

/* The very board that a game would begin on. */
static void lay_out(FreePlay *self, const Plan *plan) {
    Seating sides = {.first = self->turn};
    seating_set_name(&sides, SEAT_ONE, _("First player"), NULL);
    seating_set_name(&sides, SEAT_TWO, _("Second player"), NULL);
    match_finish(&self->match);
    dealer_begin(&plan->settings, &plan->board, &self->match);
    self->match.seating = sides;
    const Seating *seating = &plan->settings.seating;
    const bool is_known = !plan->settings.choose_starter && self->turn == SEAT_ONE;
    text_set(&self->opening, is_known ? with_stop(say_starts(seating, seating->first)) : "");
}

static const char *say_reason(const FreePlay *self) {
    const BoardScene *board = &self->activity.scene.board;
    const Analysis *analysis = &board->analysis;
    if (position_is_over(analysis->board)) {
        return coach_of(analysis->board)->reason(analysis);
    }
    Hint hint = hint_about(analysis,
                           table_has_digits(board->table) ? VOCABULARY_BINARY : VOCABULARY_GROUPS);
    hint.keeps_verdict = true;
    return PARAGRAPH(text_str(&self->opening), hint_say(&hint, 1),
                     who_wins_say_moves(analysis, WINS_NAMED),
                     say_rule_aside(&analysis->board->rules));
}

/* What a quick search cannot count is counted once no key is waiting. */
static void say_who_wins(FreePlay *self, uint64_t budget) {
    Scene *scene = &self->activity.scene;
    const Seat turn = match_turn(&self->match);
    const Seating *sides = &self->match.seating;
    bool guessed = false;
    const char *verdict = who_wins_say(&scene->board.analysis, seating_name(sides, turn),
                                       seating_name(sides, seat_other(turn)), budget, &guessed);
    board_note(scene, TONE_PLAIN, verdict, say_reason(self));
    scene->working = guessed && budget < IDLE_BUDGET;
}

/* It only completes the note, which line mode may have no need to print again. */
static void count_moves(void *context) {
    FreePlay *self = context;
    const unsigned fresh = self->activity.scene.fresh;
    say_who_wins(self, IDLE_BUDGET);
    self->activity.scene.fresh = fresh;
}

static void present_board(FreePlay *self) {
    Scene *scene = &self->activity.scene;
    const Position *board = match_position(&self->match);
    const bool explores = shows_winner(self);
    board_renew(scene, min_size(scene->board.last_place, board->count - 1));
    scene->working = false;
    scene->board.stage = explores ? STAGE_EXPLORE : STAGE_SET_UP;
    scene->board.table = explores ? scene->board.table : TABLE_CLOSED;
    scene->board.expects_table = scene->board.table != TABLE_CLOSED;
    text_set(&scene->board.rule, explores ? "" : say_brief_rule(board));
    if (explores && !position_is_over(board)) {
        Emphasis picture = board_picture(scene, VOCABULARY_GROUPS);
        picture.table = TABLE_CLOSED;
        board_emphasise(scene, picture);
    }
    if (explores) {
        say_who_wins(self, QUICK_BUDGET);
    }
    scene_offer(scene,
                (Offers){&command_who_wins, offer_if(explores, board_table_command(&scene->board)),
                         &command_deal, &command_take_back, &command_grow, &command_shrink,
                         &command_add, &command_remove, &command_mark});
}

/* A field that is still empty is not wrong until the player tries to start. Line mode has the
 * numbers in the board's own line. */
static void present_fields(FreePlay *self, const Plan *plan, bool forgives_blanks) {
    Scene *scene = &self->activity.scene;
    form_list_fields(scene, &self->setup, &plan->settings.seating,
                     form_numbers(match_position(&self->match)), plan->problems);
    for (Item *item = scene->list.items; item->id != FORM_START; item++) {
        if (forgives_blanks && item->value.length == 0) {
            text_clear(&item->problem);
        }
        const bool is_on_board = item->takes_board && item->value.length > 0;
        const uint64_t hash =
            random_mix_text(1, text_str(is_on_board ? &item->label : &item->value));
        item->is_told = self->told[item->id] == hash && item->problem.length == 0;
        self->told[item->id] = hash;
    }
}

static void refresh(FreePlay *self) {
    Scene *scene = &self->activity.scene;
    const char *rules_before = rule_text_of(match_rules(&self->match));
    Plan plan = plan_of(self);
    const bool has_board = find_obstacle(self, &plan) == NULL;
    self->is_stale = !has_board && (self->edits > 0 || !self->is_visit);
    if (has_board) {
        self->setup.rival = plan.settings.seating.character; /* it leaves with its rules */
        lay_out(self, &plan);
    }
    present_board(self);
    if (self->is_stale) {
        scene->fresh &= ~(unsigned)FRESH_POSITION;
    }
    if (strcmp(rules_before, rule_text_of(match_rules(&self->match))) != 0) {
        scene->fresh |= FRESH_TITLE;
    }
    present_fields(self, &plan, true);
    list_finish(&plan.board);
}

static void keep_for_undo(FreePlay *self) {
    if (self->edits == MOST_EDITS) {
        setup_finish(&self->earlier[0].setup);
        memmove(self->earlier, self->earlier + 1, --self->edits * sizeof(Choices));
    }
    Choices *kept = &self->earlier[self->edits++];
    *kept = (Choices){.seed = self->activity.app->seeds.state, .turn = self->turn};
    setup_copy(&kept->setup, &self->setup);
    self->turn = SEAT_ONE;
    self->is_changed = true;
}

static void restore_earlier(FreePlay *self) {
    const Choices *kept = &self->earlier[--self->edits];
    setup_finish(&self->setup);
    self->setup = kept->setup;
    self->turn = kept->turn;
}

static void refuse_edit(FreePlay *self, Error error) {
    restore_earlier(self);
    scene_refuse(&self->activity.scene, error);
}

static void undo(void *context) {
    FreePlay *self = context;
    if (self->edits == 0) {
        text_set(&self->activity.scene.refusal, _("There is nothing to undo."));
        return;
    }
    self->activity.app->seeds.state = self->earlier[self->edits - 1].seed;
    restore_earlier(self);
    refresh(self);
}

static bool spells_board(SetupField field) {
    return field == FIELD_NUMBERS || setup_option(field) != NULL;
}

/* A text that is finished and wrong is refused. Emptying a field never is. */
static bool set_text(FreePlay *self, SetupField field, const char *text, bool is_finished,
                     Error *error) {
    setup_edit(&self->setup, field, text);
    if (is_finished && *text != '\0') {
        Plan plan = plan_of(self);
        *error = spells_board(field) ? find_obstacle(self, &plan) : plan.problems[field];
        list_finish(&plan.board);
    }
    return *error == NULL;
}

static bool change_setup(FreePlay *self, SetupField field, const Action *action, Error *error) {
    App *app = self->activity.app;
    Setup *setup = &self->setup;
    const char *numbers = form_numbers(match_position(&self->match));
    /* Whoever is watching who wins wants to see what the rule does to this board. */
    if (shows_winner(self) && is_dealt(self) && setup_option(field) != NULL) {
        setup_edit(setup, FIELD_NUMBERS, numbers);
    }
    if (action->command == &command_cycle) {
        form_step_field(app, setup, field, action->step);
    } else if (setup_spec(field).options == NULL) {
        /* What an empty field shows, such as "no limit", empties it. */
        const Item *item = scene_selected(&self->activity.scene);
        const bool empties = action->is_finished && item->has_examples &&
                             letters_match(action->text, text_str(&item->about));
        return set_text(self, field, empties ? "" : action->text, action->is_finished, error);
    } else if (!form_choose(app, setup, field, action->text, error)) {
        return false;
    }
    if (field == FIELD_BOARD && !is_dealt(self) && *setup_text(setup, FIELD_NUMBERS) == '\0') {
        setup_edit(setup, FIELD_NUMBERS, numbers);
    }
    return true;
}

static void change_field(void *context, const Action *action) {
    FreePlay *self = context;
    Scene *scene = &self->activity.scene;
    const SetupField field = (SetupField)scene_selected(scene)->id;
    const uint64_t before = position_hash(match_position(&self->match));
    Error error = NULL;
    keep_for_undo(self);
    if (!change_setup(self, field, action, &error)) {
        refuse_edit(self, with_label(scene_selected(scene)->label.data, error));
        return;
    }
    self->told[field] = field == FIELD_NUMBERS ? self->told[field] : 0;
    refresh(self);
    if (field != FIELD_NUMBERS && position_hash(match_position(&self->match)) == before) {
        scene->fresh &= ~(unsigned)FRESH_POSITION;
    }
}

static void change_number(void *context, const Action *action) {
    FreePlay *self = context;
    Scene *scene = &self->activity.scene;
    Error error = NULL;
    const char *numbers = form_change_number(match_position(&self->match), action->command,
                                             action->text, &scene->board.last_place, &error);
    keep_for_undo(self);
    if (numbers != NULL && set_text(self, FIELD_NUMBERS, numbers, true, &error)) {
        refresh(self);
    } else {
        refuse_edit(self, error);
    }
}

/* A small shape holds few boards, and the same one again would look like a dead key. */
static void deal_again(void *context) {
    enum { MOST_DEALS = 8 };
    FreePlay *self = context;
    const uint64_t before = position_hash(match_position(&self->match));
    keep_for_undo(self);
    if (!is_dealt(self)) {
        self->setup.choices[FIELD_BOARD] = SIZE_SMALL;
    }
    int deals = 0;
    do {
        app_next_seed(self->activity.app);
        refresh(self);
    } while (++deals < MOST_DEALS && position_hash(match_position(&self->match)) == before);
}

static void try_move(void *context, const Action *action) {
    FreePlay *self = context;
    if (!board_play(&self->activity.scene, &self->match, action->move)) {
        return;
    }
    keep_for_undo(self);
    self->turn = match_turn(&self->match);
    self->is_stale = false;
    text_clear(&self->opening);
    setup_edit(&self->setup, FIELD_NUMBERS, form_numbers(match_position(&self->match)));
    Plan plan = plan_of(self);
    present_board(self);
    present_fields(self, &plan, true);
    list_finish(&plan.board);
}

static void tell_of_move(void *context, const Action *action) {
    FreePlay *self = context;
    Scene *scene = &self->activity.scene;
    const Analysis *analysis = &scene->board.analysis;
    Error error = NULL;
    Move move;
    if (!notation_parse_move(analysis->board, action->text, &move, &error)) {
        scene_refuse(scene, error);
    } else if (!position_allows(analysis->board, move)) {
        text_set(&scene->refusal, notation_refusal(&self->match.history, move));
    } else {
        board_tell(scene, who_wins_say_after(analysis, move, IDLE_BUDGET));
    }
}

static void store_setup(FreePlay *self) {
    if (self->is_changed && !self->is_visit) {
        setup_undo_mistakes(&self->setup, &self->as_opened);
        saver_keep_setup(&self->activity.app->saver, &self->setup);
        app_save(self->activity.app);
    }
    self->is_changed = false;
}

static void begin_game(FreePlay *self, const Plan *plan) {
    App *app = self->activity.app;
    const Text *texts = self->setup.texts;
    store_setup(self);
    if (plan->settings.seating.opponent == LEVEL_HUMAN &&
        texts[FIELD_NAME_ONE].length + texts[FIELD_NAME_TWO].length > 0) {
        app_keep_names(app, &plan->settings.seating); /* for the other games for two */
    }
    game_open(app, &plan->settings, &plan->board);
}

static void start(void *context) {
    FreePlay *self = context;
    Scene *scene = &self->activity.scene;
    Plan plan = plan_of(self);
    if (plan.is_valid) {
        begin_game(self, &plan);
    } else {
        present_fields(self, &plan, false);
        for (scene->list.selected = 0; scene_selected(scene)->problem.length == 0;) {
            scene->list.selected++;
        }
    }
    list_finish(&plan.board);
}

static void toggle_winner(void *context) {
    FreePlay *self = context;
    self->wants_winner = !self->wants_winner;
    present_board(self);
}

static const Binding bindings[] = {
    {&command_pick, .run = start},
    {&command_cycle, .run_with = change_field},
    {&command_edit, .run_with = change_field},
    {&command_grow, .run_with = change_number},
    {&command_shrink, .run_with = change_number},
    {&command_add, .run_with = change_number},
    {&command_remove, .run_with = change_number},
    {&command_deal, .run = deal_again},
    {&command_take_back, .run = undo},
    {&command_move, .run_with = try_move},
    {&command_mark, .run_with = tell_of_move},
    {&command_who_wins, .run = toggle_winner},
    {&command_work, .run = count_moves},
    {0},
};

/* After a game, another board is dealt. */
static void wake(Activity *activity) {
    FreePlay *self = (FreePlay *)activity;
    memset(self->told, 0, sizeof self->told);
    activity->scene.fresh |= FRESH_TITLE | FRESH_POSITION;
    refresh(self);
}

static void finish(Activity *activity) {
    FreePlay *self = (FreePlay *)activity;
    store_setup(self);
    while (self->edits > 0) {
        restore_earlier(self);
    }
    free(self->earlier);
    setup_finish(&self->setup);
    setup_finish(&self->as_opened);
    match_finish(&self->match);
    text_finish(&self->opening);
}

static FreePlay *push(App *app, bool with_winner) {
    static const ActivityType type = {bindings, .wake = wake, .finish = finish};
    FreePlay *self = app_push(app, &type, sizeof(FreePlay), SCENE_EDITOR);
    Scene *scene = &self->activity.scene;
    self->earlier = memory_new(MOST_EDITS, sizeof(Choices));
    setup_init(&self->setup);
    scene_set_title(scene, _("Free play"));
    scene->list.submits = C_("ends a form", "start");
    scene->board.match = &self->match;
    self->wants_winner = with_winner;
    /* It stays on show if a stored set-up makes no board. */
    lay_out(self, &(Plan){.settings = dealer_usual_settings(&nim_game)});
    return self;
}

/* On the player's stored set-up. */
static void free_play_open(App *app, bool with_winner) {
    FreePlay *self = push(app, with_winner);
    Error error = NULL;
    const bool before = app_begin_notice(app);
    if (!saver_load_setup(&app->saver, &self->setup, &error)) {
        app_notify(app, error);
    }
    app_end_notice(before);
    setup_copy(&self->as_opened, &self->setup);
    wake(&self->activity);
}

/* With who wins, on a position, which is dealt if it has no piles. */
static void free_play_visit(App *app, const Position *board) {
    FreePlay *self = push(app, true);
    self->is_visit = true;
    setup_adopt(&self->setup, &board->rules, board->count > 0 ? form_numbers(board) : "");
    if (board->count > 0) { /* which splits may have made too long to be read back */
        const Seating sides = self->match.seating;
        match_finish(&self->match);
        match_init(&self->match, &sides, board);
    }
    wake(&self->activity);
}

static void visit_scene(void *self) {
    Activity *activity = self;
    Position board = *match_position(activity->scene.board.match);
    board.rules.coach = NULL; /* a contest's words stay with the contest */
    free_play_visit(activity->app, &board);
}

static void open_entry(App *app) {
    free_play_open(app, false);
}

static Status open_explore(App *app, const Options *options, Error *error) {
    if (!options->names_rules) {
        free_play_open(verb_begin(app), true);
        return STATUS_DONE;
    }
    NumberList piles = {0};
    const Rules *rules = &options->settings.rules;
    const bool valid = options->operand_count == 0 || (options_read_board(&piles, options, error) &&
                                                       analysis_admits(rules, &piles, error));
    if (valid) {
        Position board;
        position_init(&board, rules, piles.values, piles.count);
        free_play_visit(verb_begin(app), &board);
        position_finish(&board);
    }
    list_finish(&piles);
    return valid ? STATUS_DONE : STATUS_USAGE;
}

static const Verb explore_verb = {"explore",
                                  NC_("argument", "[GAME [NUMBER...]]"),
                                  SIZE_MAX,
                                  N_("edit a board, and see which moves win"),
                                  .open = open_explore,
                                  .game = GAME_MAY_FOLLOW};

const Mode free_play_mode = {
    .verbs = (const Verb *const[]){&explore_verb, NULL},
    .entry = &(const MenuEntry){N_("Free play"), .about = N_("any game, any board, any opponent"),
                                .open = open_entry},
    .commands = (const Command *const[]){&command_grow, &command_shrink, &command_add,
                                         &command_remove, &command_mark, NULL},
    .answers = (const Binding[]){{&command_explore, .run = visit_scene}, {0}},
};
