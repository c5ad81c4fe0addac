#include "modes/play/play.h"

#include "app/board.h"
#include "base/clock.h"
#include "base/grammar.h"
#include "base/language.h"
#include "coach/lamps.h"
#include "coach/sentences.h"
#include "modes/play/primer.h"
#include "state/notation.h"

const Command command_redo = {{'r'}, NC_("command", "redo"), .help = N_("redo what was undone")};
const Command command_pause = {{'p'}, NC_("command", "pause"), .help = N_("stop the clock")};
const Command command_names = {{'e'}, NC_("command", "names"), .help = N_("rename the players")};
const Command command_lamps = {{'l'}, NC_("command", "lamps"), .help = N_("harder: fewer lamps")};
const Command command_yes = {{'y'}, NC_("command", "yes"), .help = N_("yes")};
const Command command_no = {{'n'}, NC_("command", "no"), .help = N_("no")};
const Command command_first = {{'1'}, NC_("command", "first"), .help = N_("seat one starts")};
const Command command_second = {{'2'}, NC_("command", "second"), .help = N_("seat two starts")};

static uint64_t seconds_used(const Match *match) {
    return match->used_ms[match_turn(match)] / SECOND_MS;
}

/* A sequel is stored before it begins, so that it is there to be resumed. */
static void save(Play *play) {
    const Match *match = &play->match;
    Saver *saver = &play->activity.app->saver;
    play->saved_seconds = seconds_used(match);
    play->activity.scene.working = false;
    if (!play->terms->keeps_no_record &&
        (match->history.length > 0 || match->earlier_games > 0 || match_ran_out(match))) {
        saver_keep_game(saver, &play->files[play->file], match);
    }
    if (match_has_sequel(match)) {
        Match next;
        play->terms->deal_sequel(&next, match);
        saver_keep_sequel(saver, &play->files[play->file], &play->files[1 - play->file], &next);
        match_finish(&next);
    }
    app_save(play->activity.app);
}

/* A hint's count and the time used may be newer than the record. */
static void save_if_behind(Play *play) {
    if (play->activity.scene.working || play->clock_runs) {
        save(play);
    }
}

/* Adds the time since the last call to the mover's. */
static void charge_clock(Play *play) {
    Match *match = &play->match;
    const Seat seat = match_turn(match);
    const int64_t now = play->activity.app->clock();
    if (play->clock_runs) {
        match->used_ms[seat] +=
            min_u64((uint64_t)(now - play->charged_until), match_ms_left(match, seat));
    }
    play->charged_until = now;
}

/* While it runs, the scene is woken as each second goes. */
static void set_clock(Play *play) {
    const Match *match = &play->match;
    const bool thinks = play->phase == PHASE_PLAYING || play->phase == PHASE_CONFIRMING;
    const uint64_t to_next_second = (match_ms_left(match, match_turn(match)) - 1) % SECOND_MS + 1;
    play->clock_runs = thinks && !play->naming && !play->watching &&
                       match_is_timed(match, match_turn(match)) && !match_is_over(match);
    play->charged_until = play->activity.app->clock();
    play->activity.scene.wakes_at =
        play->clock_runs ? play->charged_until + (int64_t)to_next_second : 0;
}

/* A turn counts once, however much help it has. The count is saved after the hint is on show, so
 * that the disk does not delay it. */
static void count_hint(Play *play) {
    Scene *scene = &play->activity.scene;
    if (!play->hinted) {
        play->hinted = true;
        play->match.hints++;
        play->match.hints_by[match_turn(&play->match)]++;
        scene->working = true;
    }
}

void play_hint_at_move(Play *play) {
    App *app = play->activity.app;
    const Vocabulary vocabulary = app_vocabulary_in(app, &play->match);
    board_hint(&play->activity.scene, vocabulary,
               vocabulary != VOCABULARY_BINARY && play->terms->is_casual &&
                       scene_accepts(&play->activity.scene, &command_table)
                   ? phrase(_("If you are curious, %s to see the maths behind this."),
                            app_say_how(app, &command_table))
                   : "");
}

/* The last move of a resumed game, or who starts. Beside a rule, the screen leaves that to its
 * status line. */
static const char *say_opening(const Play *play) {
    const Match *match = &play->match;
    const size_t played = match->history.played;
    const char *starts = play->phase == PHASE_CHOOSING
                             ? ""
                             : with_stop(say_starts(&match->seating, match->seating.first));
    const bool has_rule = play->activity.scene.board.rule.length > 0;
    const char *usual = played > 0 ? say_played(match, played - 1)
                                   : app_either(play->activity.app, has_rule ? "" : starts, starts);
    return play->terms->say_opening != NULL ? play->terms->say_opening(play, usual) : usual;
}

const char *play_say_how(const Play *play, const Command *command, const char *arguments) {
    return app_ends_with(&play->activity) ? phrase(_("run 'nimsum %s'"), arguments)
                                          : app_say_how(play->activity.app, command);
}

void play_show_ending(Play *play, const char *advice) {
    Scene *scene = &play->activity.scene;
    const Match *match = &play->match;
    const Seat winner = match_winner(match);
    const bool timed_out = match_ran_out(match);
    board_note(scene, match_is_computer(match, winner) ? TONE_BAD : TONE_GOOD,
               say_wins(&match->seating, winner),
               PARAGRAPH(timed_out ? say_ran_out(match) : say_ending(match), advice));
    board_ask(scene, ASK_CHOICE, "");
    scene_offer(scene, (Offers){NULL});
    scene->board.question.selected = timed_out ? NO_INDEX : 0; /* a late Enter must not go on */
}

static void offer(Play *play) {
    play->terms->offer(play);
    if (scene_accepts(&play->activity.scene, &command_groups) && !primer_tells_of_groups(play)) {
        scene_unlist(&play->activity.scene, &command_groups);
    }
}

static void show_turn(Play *play) {
    Scene *scene = &play->activity.scene;
    const Match *match = &play->match;
    scene->board.stage = STAGE_PLAY;
    offer(play);
    if (play->phase == PHASE_CHOOSING) {
        board_ask(scene, ASK_CHOICE, _("Look at the board. Who should start?"));
        board_add_choice(scene, &command_first, say_starts(&match->seating, SEAT_ONE));
        board_add_choice(scene, &command_second, say_starts(&match->seating, SEAT_TWO));
        scene->board.question.selected =
            match_has_stakes(match) ? NO_INDEX : 0; /* a stray Enter must not choose */
    } else if (match->history.played == PLAY_MAX_MOVES) {
        board_ask(scene, ASK_NOTHING, notation_refusal(&match->history, NO_MOVE));
    } else {
        board_ask_turn(scene);
    }
    /* A table that is left open helps on every turn. */
    if (scene->board.table != TABLE_CLOSED &&
        (scene->board.question.ask == ASK_MOVE || play->phase == PHASE_CHOOSING)) {
        count_hint(play);
    }
}

static void show_pause(Scene *scene) {
    board_put_away(scene, STAGE_SCORE);
    board_note(scene, TONE_PLAIN, _("Paused"),
               _("The clock has stopped, and the board is hidden."));
    board_add_choice(scene, &command_play_on, _("Play on"));
}

void play_present(Play *play, Phase phase) {
    Scene *scene = &play->activity.scene;
    play->phase = phase;
    if (play->match.seating.character != NULL) {
        const Remark remark = voice_remark(&play->match);
        scene->board.mood = remark.mood;
        text_set(&scene->board.speech, remark.words);
    }
    if (phase == PHASE_OUTCOME) {
        play->terms->show_outcome(play);
    } else if (phase == PHASE_PAUSED) {
        show_pause(scene);
    } else if (match_is_over(&play->match)) {
        scene->board.stage = STAGE_RESULT;
        text_clear(&scene->board.rule);
        play->terms->show_result(play);
    } else {
        show_turn(play);
    }
    scene->board.question.may_end = match_is_over(&play->match);
    set_clock(play);
}

static void begin_turn(Play *play) {
    play->hinted = false;
    play_present(play, PHASE_PLAYING);
}

static void show_board(Play *play, Phase phase) {
    Scene *scene = &play->activity.scene;
    const Vocabulary vocabulary = app_vocabulary_in(play->activity.app, &play->match);
    scene->board.match = &play->match;
    scene->board.expects_table = vocabulary == VOCABULARY_BINARY;
    scene->board.hints_are_plain = vocabulary == VOCABULARY_PLAIN;
    scene->board.in_groups =
        play->activity.app->lays_out_groups && primer_offer_groups(play) != NULL;
    scene->presenter = NULL;
    scene->board.stars = (StarRows){0};
    scene->fresh |= FRESH_TITLE;
    if (play->terms->prepare != NULL) {
        play->terms->prepare(play);
    }
    board_renew(scene, 0);
    text_set(&scene->board.rule, primer_say(play));
    play->phase = phase;
    board_tell(scene, say_opening(play));
    play_present(play, phase);
}

void play_begin(Play *play) {
    const Match *match = &play->match;
    const bool is_asked = play->terms->lets_choose != NULL
                              ? play->terms->lets_choose(match)
                              : play->settings.choose_starter && match->seating.rounds == 0;
    play->hinted = false;
    show_board(play, is_asked ? PHASE_CHOOSING : PHASE_PLAYING);
    play->watching = primer_demonstrate(play);
    set_clock(play);
}

void play_leave_game(Play *play) {
    save_if_behind(play);
    saver_leave_game(&play->activity.app->saver, &play->files[play->file]);
    play->file = 1 - play->file;
}

void play_begin_sequel(Play *play) {
    play_leave_game(play);
    Match last = play->match;
    play->terms->deal_sequel(&play->match, &last);
    match_finish(&last);
    play_begin(play);
}

static void close_note(Scene *scene) {
    board_close_note(scene);
    scene->board.last_place = board_focus(&scene->board);
}

bool play_may_leave(Play *play, void (*again)(void *self), const char *question, const char *yes) {
    Scene *scene = &play->activity.scene;
    if (play->phase != PHASE_PLAYING || match_is_over(&play->match)) {
        return true;
    }
    play->pending = again;
    play->phase = PHASE_CONFIRMING;
    close_note(scene);
    scene_offer(scene, (Offers){NULL});
    board_ask(scene, ASK_CHOICE, question);
    board_add_choice(scene, &command_yes, yes);
    board_add_choice(scene, &command_no, _("No, play on"));
    return false;
}

static void confirm(void *self) {
    ((Play *)self)->pending(self);
}

/* Out of a question or a hint, if one is open. */
static void go_back(void *self) {
    Play *play = self;
    Scene *scene = &play->activity.scene;
    if (play->phase == PHASE_CONFIRMING || scene->board.note.tone == TONE_HINT) {
        close_note(scene);
        play_present(play, play->phase == PHASE_CHOOSING ? PHASE_CHOOSING : PHASE_PLAYING);
    } else {
        play->activity.closed = true;
    }
}

/* In a match, one person's table must not be counted against the other. */
static void put_table_away(Play *play) {
    if (play->match.seating.rounds > 0 && play->match.seating.opponent == LEVEL_HUMAN) {
        play->activity.scene.board.table = TABLE_CLOSED;
    }
}

/* What is won is stored first: after a kill between the two, the last move can be played again. */
static void move(void *self, const Action *action) {
    Play *play = self;
    if (!board_play(&play->activity.scene, &play->match, action->move)) {
        return;
    }
    put_table_away(play);
    if (play->terms->award != NULL && match_is_over(&play->match)) {
        play->terms->award(play);
    }
    save(play);
    begin_turn(play);
}

static void travel(void *self, const Action *action) {
    Play *play = self;
    const bool back = action->command == &command_undo;
    Scene *scene = &play->activity.scene;
    Match *match = &play->match;
    const size_t from = match->history.played;
    if (!(back ? match_undo(match) : match_redo(match))) {
        text_set(&scene->refusal,
                 back ? _("There is nothing to undo.") : _("There is nothing to redo."));
        return;
    }
    const size_t to = match->history.played;
    save(play);
    board_renew(scene, match->history.turns[back ? to : to - 1].move.place);
    text_set(&scene->board.rule, say_rule_in(match));
    const size_t moves = back ? from - to : to - from;
    board_tell(scene, phrase(back ? ngettext("Took back %zu move.", "Took back %zu moves.", moves)
                                  : ngettext("Replayed %zu move.", "Replayed %zu moves.", moves),
                             moves));
    begin_turn(play);
}

static void choose_starter(void *self, const Action *action) {
    Play *play = self;
    play->match.seating.first = action->command == &command_first ? SEAT_ONE : SEAT_TWO;
    board_close_note(&play->activity.scene);
    board_tell(&play->activity.scene,
               with_stop(say_starts(&play->match.seating, play->match.seating.first)));
    play_present(play, PHASE_PLAYING);
}

static void give_hint(void *self) {
    Play *play = self;
    Scene *scene = &play->activity.scene;
    App *app = play->activity.app;
    if (play->phase == PHASE_CHOOSING) {
        board_hint_at_start(scene, app_vocabulary_in(app, &play->match));
    } else {
        (play->terms->give_hint != NULL ? play->terms->give_hint : play_hint_at_move)(play);
    }
    count_hint(play);
    app->has_seen_groups = app->has_seen_groups || scene->board.emphasis.picture == PICTURE_GROUPS;
    offer(play);
}

/* It is what anyone could do with real stones, and so is no help. */
static void toggle_groups(void *self) {
    Play *play = self;
    Scene *scene = &play->activity.scene;
    App *app = play->activity.app;
    scene->board.in_groups = app->lays_out_groups = !scene->board.in_groups;
    scene->board.question.aimed = false;
    scene->fresh |= FRESH_TABLE;
    if (scene->board.rule.length > 0) {
        text_set(&scene->board.rule, primer_say(play));
    }
    const char *news =
        app_either(app, "", scene->board.in_groups ? "" : _("The heaps are no longer in groups."));
    if (*news != '\0') {
        board_tell(scene, news);
    }
}

/* The choice is the mover's own, and holds for their later games too. */
static void change_lamps(void *self) {
    Play *play = self;
    Scene *scene = &play->activity.scene;
    Seating *seating = &play->match.seating;
    const Seat seat = match_turn(&play->match);
    seating->lamps[seat] = (seating->lamps[seat] + 1) % LAMPS_COUNT;
    play->settings.seating.lamps[seat] = seating->lamps[seat];
    board_close_note(scene);
    board_tell(scene, match_rules(&play->match)->game->lamps->help(seating, seat));
    scene->fresh |= FRESH_BOARD;
    scene->working = true;
}

static void pause_clock(void *self) {
    play_present(self, PHASE_PAUSED);
    save(self);
}

static void play_on(void *self) {
    show_board(self, PHASE_PLAYING);
}

/* The form that renames the two people of a hot-seat game, for this game and for later ones. */
typedef struct {
    Activity activity;
    Seating *seating;
    Text typed[SEAT_COUNT];
} Naming;

/* Rebuilds the form, and returns whether its names, which go into `seating`, will do. */
static bool list_names(Naming *naming, Seating *seating) {
    Scene *scene = &naming->activity.scene;
    bool valid = true;
    scene_clear_items(scene);
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        const char *name = text_str(&naming->typed[seat]);
        Item *item =
            /* TRANSLATORS: Of the first player. */
            scene_add_named(scene, ITEM_TEXT, seat == SEAT_ONE ? N_("Name 1") : N_("Name 2"), name);
        Error error = NULL;
        text_set(&item->about, say_usual_name(seating, seat));
        if (!seating_set_name(seating, seat, name, &error) ||
            (seat == SEAT_TWO && valid && !seating_check_names(seating, &error))) {
            text_set(&item->problem, error);
            valid = false;
        }
    }
    scene_add_named(scene, ITEM_ENTRY, N_("Done"), "")->word = "start";
    return valid;
}

static bool act_on_names(Activity *activity, const Action *action) {
    Naming *naming = (Naming *)activity;
    const size_t selected = activity->scene.list.selected;
    Seating seating = *naming->seating;
    if (action->command == &command_edit) {
        text_set(&naming->typed[selected], action->text);
    } else if (action->command != &command_pick) {
        return false;
    }
    const bool valid = list_names(naming, &seating);
    if (action->command == &command_pick && selected == SEAT_ONE) {
        activity->scene.list.selected = SEAT_TWO;
    } else if (action->command == &command_pick && valid) {
        *naming->seating = seating;
        activity->closed = true;
        app_keep_names(activity->app, &seating);
    }
    return true;
}

static void finish_naming(Activity *activity) {
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        text_finish(&((Naming *)activity)->typed[seat]);
    }
}

/* Changes the names in `seating`, which must outlive it. */
static void open_naming(App *app, Seating *seating) {
    static const ActivityType type = {.act = act_on_names, .finish = finish_naming};
    Naming *naming = app_push(app, &type, sizeof(Naming), SCENE_FORM);
    naming->seating = seating;
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        text_set(&naming->typed[seat],
                 seating_has_usual_name(seating, seat) ? "" : seating->names[seat]);
    }
    scene_set_title(&naming->activity.scene, _("Names"));
    naming->activity.scene.list.submits = C_("ends a form", "done");
    Seating scratch = *seating;
    list_names(naming, &scratch);
}

static void rename_players(void *self) {
    Play *play = self;
    play->naming = true;
    open_naming(play->activity.app, &play->match.seating);
}

static void catch_up(void *self) {
    Play *play = self;
    if (play->activity.scene.working) {
        save(play);
    }
}

static const Binding bindings[] = {
    {&command_move, .run_with = move},
    {&command_work, .run = catch_up},
    {&command_hint, .run = give_hint},
    {&command_groups, .run = toggle_groups},
    {&command_lamps, .run = change_lamps},
    {&command_undo, .run_with = travel},
    {&command_redo, .run_with = travel},
    {&command_pause, .run = pause_clock},
    {&command_play_on, .run = play_on},
    {&command_names, .run = rename_players},
    {&command_first, .run_with = choose_starter},
    {&command_second, .run_with = choose_starter},
    {&command_yes, .run = confirm},
    {&command_no, .run = go_back},
    {&command_back, .run = go_back},
    {0},
};

/* The table and Free play are opened by the app, not here, but count as hints. Asking for tables as
 * sentences opens one too. */
static void count_usual_help(Play *play, const Command *command) {
    Scene *scene = &play->activity.scene;
    const bool opens_table =
        scene_accepts(scene, &command_table) &&
        (command == &command_table
             ? !table_has_digits(board_table(&scene->board))
             : command == &command_sentences && !play->activity.app->tables_as_sentences);
    if (opens_table && match_has_stakes(&play->match) && !play->hinted) {
        board_tell(scene, _("Opening the table counts as a hint."));
    }
    if (opens_table || command == &command_explore) {
        count_hint(play);
    }
}

static bool act(Activity *activity, const Action *action) {
    Play *play = (Play *)activity;
    charge_clock(play);
    if (play->clock_runs && match_ran_out(&play->match)) {
        board_close_note(&activity->scene);
        put_table_away(play);
        save(play);
        begin_turn(play);
        return action->command != &command_quit;
    }
    count_usual_help(play, action->command);
    const bool handled =
        bindings_run(play->terms->bindings, play, action) || bindings_run(bindings, play, action);
    set_clock(play);
    return handled;
}

static void wake(Activity *activity) {
    Play *play = (Play *)activity;
    const bool renamed = play->naming;
    play->naming = play->watching = false;
    if (renamed) {
        for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
            seating_set_name(&play->settings.seating, seat, play->match.seating.names[seat], NULL);
        }
        save(play);
    }
    if (renamed || (play->terms->prepare != NULL && !match_is_over(&play->match))) {
        show_board(play, play->phase);
    }
    charge_clock(play);
    set_clock(play);
}

/* So that a kill gives back no more than the second that has begun. */
static bool tick(Activity *activity) {
    Play *play = (Play *)activity;
    Match *match = &play->match;
    charge_clock(play);
    if (play->clock_runs && seconds_used(match) != play->saved_seconds) {
        save(play);
    }
    return play->clock_runs && !match_ran_out(match);
}

static void finish(Activity *activity) {
    Play *play = (Play *)activity;
    charge_clock(play);
    save_if_behind(play);
    for (size_t i = 0; i < COUNT_OF(play->files); i++) {
        saver_leave_game(&activity->app->saver, &play->files[i]);
    }
    match_finish(&play->match);
}

Play *play_push(App *app, const Terms *terms, const GameSettings *settings) {
    static const ActivityType type = {.act = act, .wake = wake, .tick = tick, .finish = finish};
    Play *play = app_push(app, &type, terms->size, SCENE_BOARD);
    play->terms = terms;
    play->settings = *settings;
    return play;
}
