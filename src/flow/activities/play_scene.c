/* What a game in play shows, asks and offers in each phase. */
#include "flow/activities/play.h"

#include "base/grammar.h"
#include "base/language.h"
#include "coach/sentences.h"
#include "rivals/challenge.h"
#include "rivals/opponents.h"

Seating play_seating_after(const Play *play, Request request) {
    const Match *match = &play->series.match;
    Seating seating = match->seating;
    if (request == REQUEST_EASIER) {
        seating.opponent = seating.opponent == LEVEL_PERFECT ? LEVEL_MEDIUM : LEVEL_EASY;
    } else {
        opponents_seat_next(&seating, match_rules(match), &app_progress(play->activity.app)->stars);
    }
    return seating;
}

static bool is_free_play(const Play *play) {
    return play->series.stored && !match_has_stakes(&play->series.match);
}

/* The key bar has room for only the first few, so what is of most use now goes second. */
static void offer_in_turn(Play *play) {
    const Match *match = &play->series.match;
    const History *history = &match->history;
    const bool hot_seat = match->seating.opponent == LEVEL_HUMAN;
    const bool undoes = play_can_undo(play);
    const bool undone = undoes && history->played < history->length;
    const Request level = offer_if(is_free_play(play) && !hot_seat, REQUEST_LEVEL);
    const Request lamps = offer_if(play_offers_lamps(play), REQUEST_LAMPS);
    scene_offer(
        &play->activity.scene,
        (Offers){REQUEST_HINT, offer_if(match->seating.clock_seconds > 0, REQUEST_PAUSE),
                 history->length == 0 ? level : offer_if(undone, REQUEST_UNDO),
                 offer_if(undone, REQUEST_REDO), offer_if(history->length < SEAT_COUNT, lamps),
                 REQUEST_TABLE, offer_if(undoes, REQUEST_UNDO), offer_if(undoes, REQUEST_REDO),
                 lamps, offer_if(is_free_play(play), REQUEST_NEW),
                 offer_if(is_free_play(play), REQUEST_EXPLORE), hot_seat ? REQUEST_NAMES : level});
}

static void offer_in_play(Play *play) {
    Scene *scene = &play->activity.scene;
    if (play->phase == PHASE_CONFIRMING) {
        scene_offer(scene, (Offers){REQUEST_NONE});
    } else if (play->phase == PHASE_CHOOSING) {
        scene_offer(scene, (Offers){REQUEST_TABLE, offer_if(is_free_play(play), REQUEST_NEW)});
    } else {
        offer_in_turn(play);
    }
}

static const char *ask_about_opponent(const Play *play) {
    const Seating next = play_seating_after(play, play->pending);
    return next.character != NULL
               ? phrase(_("Start this board again, against %s?"), _(next.character->within))
               : phrase(_("Start this board again, with the computer at level %s?"),
                        say_level(next.opponent));
}

static void ask_to_leave(Play *play) {
    Scene *scene = &play->activity.scene;
    const bool is_new = play->pending == REQUEST_NEW;
    board_ask(scene, ASK_CHOICE,
              is_new ? _("Leave this game and start a new one?") : ask_about_opponent(play));
    board_add_choice(scene, REQUEST_YES, is_new ? _("Yes, new game") : _("Yes, start again"));
    board_add_choice(scene, REQUEST_NO, _("No, play on"));
}

static void present_turn(Play *play) {
    Scene *scene = &play->activity.scene;
    const Match *match = &play->series.match;
    scene->board.stage = STAGE_PLAY;
    if (play_is_challenge(play)) {
        /* The table gives the last idea away, so it is the first to drop out of the key bar. */
        scene_offer(scene, (Offers){REQUEST_HINT, REQUEST_UNDO, REQUEST_REDO, REQUEST_TABLE});
    } else if (play_is_daily(play)) {
        scene_offer(scene, (Offers){REQUEST_HINT, REQUEST_NOTEBOOK, REQUEST_NOTE});
    } else {
        offer_in_play(play);
    }
    if (play->phase == PHASE_CONFIRMING) {
        ask_to_leave(play);
    } else if (play->phase == PHASE_CHOOSING) {
        board_ask(scene, ASK_CHOICE, _("Look at the board. Who should start?"));
        board_add_choice(scene, REQUEST_FIRST, say_starts(&match->seating, SEAT_ONE));
        board_add_choice(scene, REQUEST_SECOND, say_starts(&match->seating, SEAT_TWO));
    } else if (match->history.played == PLAY_MAX_MOVES) {
        board_ask(scene, ASK_NOTHING, notation_refusal(&match->history, NO_MOVE));
    } else {
        board_ask_turn(scene);
    }
}

void play_present(Play *play) {
    Scene *scene = &play->activity.scene;
    const Match *match = &play->series.match;
    if (match->seating.character != NULL) {
        const Remark remark = voice_remark(match);
        scene->board.mood = remark.mood;
        text_set(&scene->board.speech, remark.words);
    }
    /* Line mode first names the winner of the game, and lamps must be seen to go out. */
    const bool closes =
        play->phase == PHASE_SCOREBOARD || (!play->activity.app->plain && !match_has_lamps(match));
    if (play_is_challenge(play) && match_is_decided(match) && closes) {
        play_show_stars(play);
    } else if (play->phase == PHASE_SCOREBOARD) {
        play_show_scoreboard(play);
    } else if (play->phase == PHASE_PAUSED) {
        board_put_away(scene, STAGE_SCORE);
        board_note(scene, TONE_PLAIN, _("Paused"),
                   _("The clock has stopped, and the board is hidden."));
        board_add_choice(scene, REQUEST_PLAY_ON, _("Play on"));
    } else if (match_is_over(match)) {
        scene->board.stage = STAGE_RESULT;
        text_clear(&scene->board.rule);
        (play_is_daily(play) ? play_show_daily_result : play_show_result)(play);
    } else {
        present_turn(play);
    }
}

static bool is_first_turn(const Play *play) {
    const Match *match = &play->series.match;
    return play->series.stored && match->history.played == 0 && !match_is_over(match) &&
           match_score(match, SEAT_ONE) + match_score(match, SEAT_TWO) == 0;
}

static const char *say_stakes(const Match *match) {
    if (match->seating.character != NULL && match->seating.contest == CONTEST_SWINDLE) {
        return challenge_is_swindle(match)
                   ? phrase(_("A perfect player would beat you here, so use %s's habit."),
                            _(match->seating.character->within))
                   : _("This is the hard board.");
    }
    if (match->seating.contest == CONTEST_CHALLENGE) {
        return phrase(_("Game %s, best of three."), digits(match->earlier_games + 1));
    }
    return match->seating.rounds > 0 ? with_stop(say_round(match)) : "";
}

const char *play_say_opening(const Play *play) {
    const App *app = play->activity.app;
    const Match *match = &play->series.match;
    const Level level = match->seating.opponent;
    const size_t played = match->history.played;
    const bool tells_level = is_first_turn(play) && is_free_play(play) && level != LEVEL_HUMAN &&
                             match->seating.character == NULL && !app->plain;
    if (match->seating.contest == CONTEST_SWINDLE && played == 0) {
        return say_stakes(match); /* the player always starts, and this is long enough */
    }
    return PARAGRAPH(say_stakes(match),
                     played > 0 ? say_played(match, played - 1)
                                : with_stop(say_starts(&match->seating, match->seating.first)),
                     tells_level ? phrase(_("The computer's level is %s. Press o to change it."),
                                          say_level(level))
                                 : "");
}

const char *play_say_rule(const Play *play) {
    const Match *match = &play->series.match;
    const Seating *seating = &match->seating;
    if (!is_first_turn(play) || match->seating.contest == CONTEST_SWINDLE || play_is_daily(play)) {
        return say_rule_in(match);
    }

    const bool unnamed = seating->opponent == LEVEL_HUMAN &&
                         seating_has_usual_name(seating, SEAT_ONE) &&
                         seating_has_usual_name(seating, SEAT_TWO);

    const Words *words = words_of(match_position(match));
    /* The computer's first move would make it false. */
    const bool has_example = words->example != NULL && !match_is_computer(match, seating->first);
    return PARAGRAPH(words_of_rules(match_rules(match)).brief,
                     has_example ? words->example(match_position(match)) : "",
                     play_offers_lamps(play) && !match_has_own_lamps(match)
                         ? phrase(_("To make it harder for yourself, %s."),
                                  app_say_how(play->activity.app, REQUEST_LAMPS))
                         : "",
                     unnamed ? phrase(_("You two are %1$s and %2$s. To use your own names, %3$s."),
                                      say_name(seating, SEAT_ONE), say_name(seating, SEAT_TWO),
                                      app_say_how(play->activity.app, REQUEST_NAMES))
                             : "");
}
