/* Playing a game: turns, undo and the clock. */
#include "flow/activities/play.h"

#include "base/language.h"
#include "rivals/stars.h"

static uint64_t seconds_used(const Match *match) {
    return match->used_ms[match_turn(match)] / SECOND_MS;
}

static void save(Play *play) {
    play->saved_seconds = seconds_used(&play->series.match);
    play->activity.scene.working = false;
    series_save(&play->series);
}

/* Adds the time since the last call to the mover's. */
static void charge_clock(Play *play) {
    Match *match = &play->series.match;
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
    const Match *match = &play->series.match;
    const bool thinks = play->phase == PHASE_PLAYING || play->phase == PHASE_CONFIRMING;
    const uint64_t to_next_second = (match_ms_left(match, match_turn(match)) - 1) % SECOND_MS + 1;
    play->clock_runs = thinks && !play->naming && match_is_timed(match, match_turn(match)) &&
                       !match_is_over(match);
    play->charged_until = play->activity.app->clock();
    play->activity.scene.wakes_at =
        play->clock_runs ? play->charged_until + (int64_t)to_next_second : 0;
}

/* A table that is left open helps on every turn. */
static void present(Play *play, Phase phase) {
    const BoardScene *board = &play->activity.scene.board;
    play->phase = phase;
    play_present(play);
    if (board->table != TABLE_CLOSED &&
        (board->question.ask == ASK_MOVE || phase == PHASE_CHOOSING)) {
        play_count_hint(play);
    }
    set_clock(play);
}

static void begin_turn(Play *play) {
    play->hinted = play->filled_cell = play->told_move = false;
    present(play, PHASE_PLAYING);
}

static void show_board(Play *play, Phase phase) {
    Scene *scene = &play->activity.scene;
    App *app = play->activity.app;
    scene->board.match = &play->series.match;
    scene->board.expects_table =
        !app->plain && app_vocabulary_in(app, &play->series.match) == VOCABULARY_BINARY;
    scene->fresh |= FRESH_TITLE;
    board_renew(scene, 0);
    text_set(&scene->board.rule, play_say_rule(play));
    board_tell(scene, phase == PHASE_CHOOSING ? "" : play_say_opening(play));
    present(play, phase);
}

static void begin_game(Play *play) {
    const bool chooses =
        play->series.settings.choose_starter && play->series.match.seating.rounds == 0;
    play->hinted = play->filled_cell = play->told_move = false;
    show_board(play, chooses ? PHASE_CHOOSING : PHASE_PLAYING);
}

/* A hint's count and the time used may be newer than the record. */
static void save_if_behind(Play *play) {
    if (play->activity.scene.working || play->clock_runs) {
        save(play);
    }
}

static void next_game(Play *play, Request request) {
    save_if_behind(play);
    if (request == REQUEST_LEVEL || request == REQUEST_EASIER) {
        const Seating seating = play_seating_after(play, request);
        series_change_opponent(&play->series, &seating);
    } else {
        series_go_on(&play->series, request);
    }
    begin_game(play);
}

/* A table left open would cost the next challenge its star for no help. */
static void next_challenge(Play *play, Request request) {
    const Seating last = play->series.match.seating;
    const Rival *rival = rival_of(&last);
    Contest contest = request == REQUEST_SWINDLE ? CONTEST_SWINDLE : last.contest;
    if (request == REQUEST_NEXT_RIVAL) {
        const Rival *next =
            stars_next_rival(&app_progress(play->activity.app)->stars, rival->index + 1);
        rival = next != NULL ? next : rival;
        contest = CONTEST_CHALLENGE;
    }
    series_challenge(&play->series, rival, contest, last.names[SEAT_ONE]);
    play->activity.scene.board.table = TABLE_CLOSED;
    play->new_stars = 0;
    begin_game(play);
}

/* Stars and tries are stored first: after a kill between the two, the last move can be played
 * again. */
static void move(Play *play, Move chosen) {
    if (!board_play(&play->activity.scene, &play->series.match, chosen)) {
        return;
    }
    play_put_table_away(play);
    if (play_is_challenge(play) && match_is_over(&play->series.match)) {
        play_log_game(play);
    } else if (play_is_daily(play) && match_is_over(&play->series.match)) {
        play_log_try(play);
    }
    save(play);
    begin_turn(play);
}

static void travel(Play *play, bool back) {
    Scene *scene = &play->activity.scene;
    Match *match = &play->series.match;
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

static void choose_starter(Play *play, Seat first) {
    play->series.match.seating.first = first;
    board_tell(&play->activity.scene, play_say_opening(play));
    present(play, PHASE_PLAYING);
}

static void confirm(Play *play, bool asking) {
    Scene *scene = &play->activity.scene;
    board_close_note(scene);
    scene->board.last_place = board_focus(&scene->board);
    present(play, asking ? PHASE_CONFIRMING : PHASE_PLAYING);
}

/* Until a person has moved, a change of level loses nothing. */
static bool needs_confirming(const Play *play, Request request) {
    const Match *match = &play->series.match;
    const size_t opening = match_is_computer(match, match->seating.first) ? 1 : 0;
    return !match_is_over(match) && play->phase != PHASE_CHOOSING &&
           (request == REQUEST_NEW ||
            (request == REQUEST_LEVEL && match->history.length > opening));
}

/* The requests that end one game or begin another. */
static bool act_between_games(Play *play, Request request) {
    const bool in_match = match_has_stakes(&play->series.match);
    const bool has_scoreboard = !play_is_challenge(play) || match_is_decided(&play->series.match);
    if (needs_confirming(play, request)) {
        play->pending = request;
        confirm(play, true);
    } else if (request == REQUEST_AGAIN && play_is_daily(play)) {
        series_begin_daily(&play->series, &play->notebook.daily);
        play->activity.scene.fresh |= FRESH_NOTEBOOK;
        begin_game(play);
    } else if (request == REQUEST_AGAIN || request == REQUEST_SWINDLE ||
               request == REQUEST_NEXT_RIVAL) {
        next_challenge(play, request);
    } else if (request == REQUEST_CONTINUE && in_match && has_scoreboard &&
               play->phase != PHASE_SCOREBOARD) {
        present(play, PHASE_SCOREBOARD);
    } else if (request == REQUEST_NEW || request == REQUEST_YES || request == REQUEST_REMATCH ||
               request == REQUEST_SIMILAR || request == REQUEST_MATCH ||
               request == REQUEST_HARDER || request == REQUEST_LEVEL || request == REQUEST_EASIER ||
               (request == REQUEST_CONTINUE && in_match)) {
        next_game(play, request == REQUEST_YES ? play->pending : request);
    } else if (request == REQUEST_FIRST || request == REQUEST_SECOND) {
        choose_starter(play, request == REQUEST_FIRST ? SEAT_ONE : SEAT_TWO);
    } else {
        return false;
    }
    return true;
}

static bool act_in_time(Play *play, const Action *action) {
    const Scene *scene = &play->activity.scene;
    switch (action->request) {
    case REQUEST_MOVE:
        move(play, action->move);
        return true;
    case REQUEST_WORK:
        if (scene->working) {
            save(play);
        }
        return true;
    case REQUEST_HINT:
        play_give_hint(play);
        return true;
    case REQUEST_EXPLORE:
        play_count_hint(play);
        return false;
    case REQUEST_TABLE:
    case REQUEST_SENTENCES:
        play_count_table(play, action->request);
        return false;
    case REQUEST_LAMPS:
        play_change_lamps(play);
        return true;
    case REQUEST_UNDO:
    case REQUEST_REDO:
        travel(play, action->request == REQUEST_UNDO);
        return true;
    case REQUEST_PAUSE:
        present(play, PHASE_PAUSED);
        save(play);
        return true;
    case REQUEST_PLAY_ON:
        show_board(play, PHASE_PLAYING);
        return true;
    case REQUEST_NAMES:
        play->naming = true;
        naming_open(play->activity.app, &play->series.match.seating);
        return true;
    case REQUEST_NO:
    case REQUEST_BACK:
        if (play->phase != PHASE_CONFIRMING &&
            (play->phase != PHASE_PLAYING || scene->board.note.tone != TONE_HINT)) {
            return false;
        }
        confirm(play, false);
        return true;
    default:
        return act_between_games(play, action->request);
    }
}

static bool act(Activity *activity, const Action *action) {
    Play *play = (Play *)activity;
    charge_clock(play);
    if (play->clock_runs && match_ran_out(&play->series.match)) {
        board_close_note(&activity->scene);
        text_clear(&activity->scene.board.rule);
        play_put_table_away(play);
        save(play);
        begin_turn(play);
        return action->request != REQUEST_QUIT;
    }
    const bool handled =
        (play_is_daily(play) && play_act_daily(play, action)) || act_in_time(play, action);
    set_clock(play);
    return handled;
}

static void wake(Activity *activity) {
    Play *play = (Play *)activity;
    if (play_is_daily(play) &&
        !match_is_over(&play->series.match)) { /* the notes may have changed */
        const Daily daily = play->notebook.daily;
        play_attach_notebook(play, &daily);
        show_board(play, play->phase);
    }
    if (!play->naming) {
        return;
    }
    play->naming = false;
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        seating_set_name(&play->series.settings.seating, seat,
                         play->series.match.seating.names[seat], NULL);
    }
    save(play);
    show_board(play, play->phase);
}

/* So that a kill gives back no more than the second that has begun. */
static bool tick(Activity *activity) {
    Play *play = (Play *)activity;
    Match *match = &play->series.match;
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
    series_finish(&play->series);
}

static Play *push(App *app, const GameSettings *settings) {
    static const ActivityType type = {.act = act, .wake = wake, .tick = tick, .finish = finish};
    Play *play = app_push(app, &type, sizeof(Play), SCENE_BOARD);
    play->series = (Series){.app = app, .settings = *settings, .stored = true};
    return play;
}

void game_open(App *app, const GameSettings *settings, const NumberList *board) {
    Play *play = push(app, settings);
    app_recall_names(app, &play->series.settings.seating);
    series_deal(&play->series, board);
    begin_game(play);
}

void game_open_challenge(App *app, const Rival *rival, Contest contest, const char *name) {
    Play *play = push(app, &(GameSettings){.rules = rival->rules});
    series_challenge(&play->series, rival, contest, name);
    begin_game(play);
}

void game_open_daily(App *app, const Daily *daily) {
    Play *play = push(app, &(GameSettings){.rules = daily->rules});
    series_begin_daily(&play->series, daily);
    play_attach_notebook(play, daily);
    begin_game(play);
}

void game_resume(App *app, Match *match, RecordFile *file) {
    Play *play =
        push(app, &(GameSettings){.rules = *match_rules(match), .seating = match->seating});
    play->series.match = *match;
    play->series.files[0] = *file;
    play->series.given = true; /* for all that its record tells */
    if (play_is_daily(play)) {
        const Daily daily = daily_of(match->seating.day);
        play_attach_notebook(play, &daily);
    }
    begin_game(play);
}

void game_open_trial(App *app, const Match *match, const char *name) {
    Seating seating = {.opponent = LEVEL_PERFECT, .first = match_turn(match)};
    seating_set_name(&seating, SEAT_ONE, name, NULL);
    Play *play = push(app, &(GameSettings){.seating = seating});
    play->series.stored = false;
    match_init(&play->series.match, &seating, match_position(match));
    begin_game(play);
}
