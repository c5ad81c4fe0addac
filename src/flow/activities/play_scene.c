/* What a game in play shows, asks and offers in each phase. */
#include "flow/activities/play.h"

/* Where something is at stake, a move stands. */
static bool can_undo(const Play *play) {
    return play->exam == NULL && play->series.match.seating.rounds == 0 &&
           play->series.match.seating.clock_seconds == 0;
}

static void offer_in_play(Play *play) {
    Scene *scene = &play->activity.scene;
    const Seating *seating = &play->series.match.seating;
    const Request new_game =
        play->series.stored && seating->rounds == 0 ? REQUEST_NEW : REQUEST_NONE;
    const Request names = seating->opponent == LEVEL_HUMAN ? REQUEST_NAMES : REQUEST_NONE;
    const Request explore = new_game == REQUEST_NEW ? REQUEST_EXPLORE : REQUEST_NONE;
    if (play->exam != NULL || play->phase == PHASE_CONFIRMING) {
        scene_offer(scene, (Offers){REQUEST_NONE});
    } else if (play->phase == PHASE_CHOOSING) {
        scene_offer(scene, (Offers){REQUEST_TABLE, new_game});
    } else if (!can_undo(play)) {
        scene_offer(scene, (Offers){REQUEST_HINT,
                                    seating->clock_seconds > 0 ? REQUEST_PAUSE : REQUEST_NONE,
                                    REQUEST_TABLE, new_game, explore, names});
    } else if (play->series.match.history.played < play->series.match.history.length) {
        scene_offer(scene, (Offers){REQUEST_HINT, REQUEST_UNDO, REQUEST_REDO, REQUEST_TABLE,
                                    new_game, explore, names});
    } else {
        scene_offer(scene, (Offers){REQUEST_HINT, REQUEST_TABLE, REQUEST_UNDO, REQUEST_REDO,
                                    new_game, explore, names});
    }
}

static void present_turn(Play *play) {
    Scene *scene = &play->activity.scene;
    const Match *match = &play->series.match;
    scene->board.stage = STAGE_PLAY;
    offer_in_play(play);
    if (play->exam != NULL) { /* it tests the strategy, not the memory */
        text_set(&scene->board.rule,
                 say_values(match_rules(match), position_largest(&match->history.start)));
    }
    if (play->phase == PHASE_CONFIRMING) {
        board_ask(scene, ASK_CHOICE, "Leave this game and start a new one?");
        board_add_choice(scene, REQUEST_YES, "Yes, new game");
        board_add_choice(scene, REQUEST_NO, "No, play on");
    } else if (play->phase == PHASE_CHOOSING) {
        board_ask(scene, ASK_CHOICE, "Look at the board. Who should start?");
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
    if (play->phase == PHASE_SCOREBOARD) {
        play_show_scoreboard(scene);
    } else if (play->phase == PHASE_PAUSED) {
        board_put_away(scene, STAGE_SCORE);
        board_note(scene, TONE_PLAIN, "Paused", "The clock has stopped, and the board is hidden.");
        board_add_choice(scene, REQUEST_PLAY_ON, "Play on");
    } else if (match_is_over(&play->series.match)) {
        play_show_result(scene, play->exam != NULL || !play->series.stored, play->series.stored,
                         can_undo(play));
        if (play->series.given && scene_has_choice(scene, REQUEST_NEW)) {
            board_add_choice(scene, REQUEST_SIMILAR, "Similar");
        }
    } else {
        present_turn(play);
    }
}

const char *play_say_opening(const Match *match) {
    const size_t played = match->history.played;
    return PARAGRAPH(match->seating.rounds > 0 ? phrase("%s.", say_round(match)) : "",
                     played > 0 ? say_played(match, played - 1)
                                : phrase("%s.", say_starts(&match->seating, match->seating.first)));
}

const char *play_say_rule(const Play *play) {
    const Match *match = &play->series.match;
    const Seating *seating = &match->seating;
    if (play->exam != NULL || !play->series.stored || match->history.played > 0 ||
        match_is_over(match) || match_score(match, SEAT_ONE) + match_score(match, SEAT_TWO) > 0) {
        return "";
    }
    const bool unnamed = seating->opponent == LEVEL_HUMAN &&
                         seating_has_usual_name(seating, SEAT_ONE) &&
                         seating_has_usual_name(seating, SEAT_TWO);
    const char *renaming = play->activity.app->plain ? "Type names to use your own."
                                                     : "Press e to use your own names.";
    return PARAGRAPH(words_of(match_position(match))->rules(match_rules(match)).brief,
                     unnamed ? phrase("You two are %s and %s. %s", say_name(seating, SEAT_ONE),
                                      say_name(seating, SEAT_TWO), renaming)
                             : "");
}
