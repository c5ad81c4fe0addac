/* Playing a game: turns, hints, undo, saving, and what is offered at the end. */
#include "course/outline.h"
#include "flow/activities/activities.h"

typedef struct {
    Activity activity;
    GameSettings settings; /* for the next new game */
    Match match;
    RecordFile file;
    bool stored;
    ExamGame *exam; /* NULL outside the exam */
    bool choosing;  /* who starts */
    bool confirming;
    bool hinted; /* on this turn */
} Play;

static void save(Play *play) {
    play->activity.scene.working = false;
    if (play->stored && play->match.history.length > 0) {
        saver_keep_game(&play->activity.app->saver, &play->file, &play->match);
        app_save(play->activity.app);
    }
}

static void offer_at_end(Play *play, bool teaches) {
    Scene *scene = &play->activity.scene;
    const bool has_moves = play->match.history.played > 0;
    if (play->exam != NULL || !play->stored) {
        board_add_choice(scene, REQUEST_CONTINUE, "Continue");
    } else {
        board_add_choice(scene, REQUEST_REMATCH, "Rematch");
        board_add_choice(scene, REQUEST_NEW, "New game");
    }
    if (has_moves && play->stored) {
        board_add_choice(scene, REQUEST_REVIEW, "Review");
    }
    if (play->exam == NULL && play->stored) {
        board_add_choice(scene, teaches ? REQUEST_LESSON : REQUEST_MENU,
                         teaches ? "Lesson" : "Menu");
    }
    const bool undoes = has_moves && play->exam == NULL;
    scene_offer(scene, (Offers){undoes ? REQUEST_UNDO : REQUEST_NONE,
                                teaches ? REQUEST_MENU : REQUEST_NONE});
}

static const char *say_advice(const Match *match) {
    const size_t lesson = lesson_for_loss(match);
    return phrase(
        "Review shows why. The lesson that would have helped is \"%s\" (nimsum learn %s).",
        lesson_title(lesson), lesson_id(lesson));
}

static void present_result(Play *play) {
    Scene *scene = &play->activity.scene;
    const Match *match = &play->match;
    const Seat winner = match_winner(match);
    const Tone tone = match_is_computer(match, winner) ? TONE_BAD : TONE_GOOD;
    const bool advises =
        tone == TONE_BAD && play->stored && play->exam == NULL && match->history.played > 0;
    Emphasis emphasis = {0};
    const char *ending = words_of(match_position(match))->ending(match, &emphasis);
    board_note(scene, tone, say_wins(&match->seating, winner),
               PARAGRAPH(ending, advises ? say_advice(match) : ""));
    board_emphasise(scene, emphasis);
    board_ask(scene, ASK_CHOICE, "");
    offer_at_end(play, advises);
    if (play->exam != NULL) {
        play->exam->won = winner == SEAT_ONE;
    }
}

static void offer_in_play(Play *play) {
    Scene *scene = &play->activity.scene;
    const Request new_game = play->stored ? REQUEST_NEW : REQUEST_NONE;
    if (play->exam != NULL || play->confirming) {
        scene_offer(scene, (Offers){REQUEST_NONE});
    } else if (play->choosing) {
        scene_offer(scene, (Offers){REQUEST_TABLE, new_game});
    } else if (play->match.history.played < play->match.history.length) {
        scene_offer(scene,
                    (Offers){REQUEST_HINT, REQUEST_UNDO, REQUEST_REDO, REQUEST_TABLE, new_game});
    } else {
        scene_offer(scene,
                    (Offers){REQUEST_HINT, REQUEST_TABLE, REQUEST_UNDO, REQUEST_REDO, new_game});
    }
}

static void present(Play *play) {
    Scene *scene = &play->activity.scene;
    const Match *match = &play->match;
    scene->board.stage = match_is_over(match) ? STAGE_RESULT : STAGE_PLAY;
    offer_in_play(play);
    if (match_is_over(match)) {
        present_result(play);
    } else if (play->confirming) {
        board_ask(scene, ASK_CHOICE, "Leave this game and start a new one?");
        board_add_choice(scene, REQUEST_YES, "Yes, new game");
        board_add_choice(scene, REQUEST_NO, "No, play on");
    } else if (play->choosing) {
        board_ask(scene, ASK_CHOICE, "Look at the board. Who should start?");
        board_add_choice(scene, REQUEST_FIRST, say_starts(&match->seating, SEAT_ONE));
        board_add_choice(scene, REQUEST_SECOND, say_starts(&match->seating, SEAT_TWO));
    } else if (match->history.played == PLAY_MAX_MOVES) {
        board_ask(scene, ASK_NOTHING, notation_refusal(&match->history, NO_MOVE));
    } else {
        board_ask_turn(scene);
    }
}

static void begin_turn(Play *play) {
    play->hinted = false;
    present(play);
}

static const char *say_opening(const Play *play) {
    const Match *match = &play->match;
    if (match->history.played > 0) {
        return say_played(match, match->history.played - 1);
    }
    return play->choosing ? "" : phrase("%s.", say_starts(&match->seating, match->seating.first));
}

static void begin_game(Play *play) {
    Scene *scene = &play->activity.scene;
    scene->board.match = &play->match;
    scene->fresh |= FRESH_TITLE;
    board_renew(scene, 0);
    const Rules *rules = match_rules(&play->match);
    const bool is_first =
        play->exam == NULL && play->stored && play->match.history.played == 0 &&
        !match_is_over(&play->match) &&
        match_score(&play->match, SEAT_ONE) + match_score(&play->match, SEAT_TWO) == 0;
    text_set(&scene->board.rule, is_first ? rules->game->words->rules(rules).brief : "");
    board_tell(scene, say_opening(play));
    begin_turn(play);
}

static void deal(Play *play, const NumberList *board) {
    play->settings.seating.seed = app_next_seed(play->activity.app);
    play->choosing = play->settings.choose_starter;
    dealer_deal(&play->settings, board, &play->match);
}

/* A rematch has the same board, and in a hot-seat game the other starter. */
static void next_game(Play *play, bool rematch) {
    if (play->activity.scene.working) {
        save(play);
    }
    Match last = play->match;
    play->confirming = false;
    if (rematch) {
        match_init(&play->match, &last.seating, &last.history.start);
        if (last.seating.opponent == LEVEL_HUMAN) {
            play->match.seating.first = seat_other(last.seating.first);
        }
        play->match.seating.seed = app_next_seed(play->activity.app);
        play->choosing = play->settings.choose_starter;
    } else {
        deal(play, NULL);
    }
    for (Seat seat = SEAT_ONE; seat <= SEAT_TWO; seat++) {
        play->match.earlier_wins[seat] = match_score(&last, seat);
    }
    match_finish(&last);
    saver_leave_game(&play->activity.app->saver, &play->file);
    begin_game(play);
}

static void move(Play *play, Move chosen) {
    if (board_play(&play->activity.scene, &play->match, chosen)) {
        save(play);
        begin_turn(play);
    }
}

static void travel(Play *play, bool back) {
    Scene *scene = &play->activity.scene;
    Match *match = &play->match;
    const size_t from = match->history.played;
    if (!(back ? match_undo(match) : match_redo(match))) {
        text_set(&scene->refusal, back ? "There is nothing to undo." : "There is nothing to redo.");
        return;
    }
    const size_t to = match->history.played;
    save(play);
    board_renew(scene, match->history.turns[back ? to : to - 1].move.place);
    board_tell(scene, phrase(back ? "Took back %s." : "Replayed %s.",
                             counted(back ? from - to : to - from, "move")));
    begin_turn(play);
}

/* The count is saved after the hint is on show, so that the disk does not delay it. */
static void hint(Play *play) {
    Scene *scene = &play->activity.scene;
    board_hint(scene, app_vocabulary(play->activity.app));
    if (!play->hinted) {
        play->hinted = true;
        play->match.hints++;
        scene->working = true;
    }
}

static void choose_starter(Play *play, Seat first) {
    play->choosing = false;
    play->match.seating.first = first;
    if (play->exam != NULL) {
        play->exam->chose_badly =
            play->activity.scene.board.analysis.verdict.won != (first == SEAT_ONE);
    }
    board_tell(&play->activity.scene, say_opening(play));
    present(play);
}

static void confirm(Play *play, bool asking) {
    Scene *scene = &play->activity.scene;
    board_close_note(scene);
    scene->board.last_place = board_focus(&scene->board);
    play->confirming = asking;
    present(play);
}

static bool act(Activity *activity, const Action *action) {
    Play *play = (Play *)activity;
    switch (action->request) {
    case REQUEST_MOVE:
        move(play, action->move);
        return true;
    case REQUEST_WORK:
        save(play);
        return true;
    case REQUEST_HINT:
        hint(play);
        return true;
    case REQUEST_UNDO:
    case REQUEST_REDO:
        travel(play, action->request == REQUEST_UNDO);
        return true;
    case REQUEST_FIRST:
    case REQUEST_SECOND:
        choose_starter(play, action->request == REQUEST_FIRST ? SEAT_ONE : SEAT_TWO);
        return true;
    case REQUEST_NEW:
        if (match_is_over(&play->match) || play->choosing) {
            next_game(play, false);
        } else {
            confirm(play, true);
        }
        return true;
    case REQUEST_YES:
    case REQUEST_REMATCH:
        next_game(play, action->request == REQUEST_REMATCH);
        return true;
    case REQUEST_NO:
    case REQUEST_BACK:
        if (!play->confirming && activity->scene.board.hint_step == 0) {
            return false;
        }
        confirm(play, false);
        return true;
    default:
        return false;
    }
}

static void finish(Activity *activity) {
    Play *play = (Play *)activity;
    if (activity->scene.working) {
        save(play);
    }
    match_finish(&play->match);
    saver_leave_game(&play->activity.app->saver, &play->file);
}

static Play *push(App *app, const GameSettings *settings) {
    static const ActivityType type = {.act = act, .finish = finish};
    Play *play = app_push(app, &type, sizeof(Play), SCENE_BOARD);
    play->settings = *settings;
    play->stored = true;
    return play;
}

void game_open(App *app, const GameSettings *settings, const NumberList *board) {
    Play *play = push(app, settings);
    deal(play, board);
    begin_game(play);
}

void game_resume(App *app, Match *match, RecordFile *file) {
    Play *play =
        push(app, &(GameSettings){.rules = *match_rules(match), .seating = match->seating});
    play->match = *match;
    play->file = *file;
    begin_game(play);
}

void game_open_trial(App *app, const Match *match) {
    const Seating seating = {.opponent = LEVEL_PERFECT, .first = match_turn(match)};
    Play *play = push(app, &(GameSettings){.seating = seating});
    play->stored = false;
    match_init(&play->match, &seating, match_position(match));
    begin_game(play);
}

void game_open_exam(App *app, const Rules *rules, BoardSize size, ExamGame *exam) {
    const Seating seating = {.opponent = LEVEL_PERFECT};
    Play *play = push(
        app,
        &(GameSettings){.rules = *rules, .seating = seating, .size = size, .choose_starter = true});
    play->exam = exam;
    *exam = (ExamGame){.run = exam->run};
    deal(play, NULL);
    play->match.earlier_wins[SEAT_ONE] = exam->run;
    begin_game(play);
}
