/* What is shown when a game is over: its result and, in a match, the scoreboard. */
#include "flow/activities/play.h"

#include "coach/sentences.h"
#include "course/outline.h"

static const char *say_advice(const App *app, const Match *match) {
    return phrase(
        "To see what went wrong, %s. The lesson \"%s\" teaches how to win such a game: %s.",
        app_say_how(app, REQUEST_REVIEW), lesson_title(lesson_for_loss(match)),
        app_say_how(app, REQUEST_LESSON));
}

/* A loss leads to the level below, and a win to the one above. Returns the request for a change of
 * level if no button has it. */
static Request offer_level(Scene *scene) {
    const Match *match = scene->board.match;
    const bool won = match_winner(match) == SEAT_ONE;
    if (match->seating.character == NULL &&
        match->seating.opponent != (won ? LEVEL_PERFECT : LEVEL_EASY)) {
        board_add_choice(scene, won ? REQUEST_LEVEL : REQUEST_EASIER, won ? "Harder" : "Easier");
    }
    return scene_has_choice(scene, REQUEST_LEVEL) ? REQUEST_NONE : REQUEST_LEVEL;
}

static void offer_more_play(Play *play, bool teaches, Request undo) {
    Scene *scene = &play->activity.scene;
    const Match *match = &play->series.match;
    const bool hot_seat = match->seating.opponent == LEVEL_HUMAN;
    board_add_choice(scene, REQUEST_REMATCH, "Rematch");
    board_add_choice(scene, REQUEST_NEW, "New game");
    const Request players = hot_seat ? REQUEST_NAMES : offer_level(scene);
    if (match->history.played > 0) {
        board_add_choice(scene, REQUEST_REVIEW, "Review");
    }
    if (hot_seat) {
        board_add_choice(scene, REQUEST_MATCH, "Match");
    } else {
        board_add_choice(scene, teaches ? REQUEST_LESSON : REQUEST_MENU,
                         teaches ? "Lesson" : "Menu");
    }
    if (play->series.given) {
        board_add_choice(scene, REQUEST_SIMILAR, "Similar");
    }
    scene_offer(scene, (Offers){undo, hot_seat || teaches ? REQUEST_MENU : REQUEST_NONE, players});
}

void play_show_result(Play *play) {
    Scene *scene = &play->activity.scene;
    const Match *match = &play->series.match;
    const Seat winner = match_winner(match);
    const Tone tone = match_is_computer(match, winner) ? TONE_BAD : TONE_GOOD;
    const bool leads_back = play->exam != NULL || !play->series.stored;
    const bool in_match = match_has_stakes(match);
    const bool timed_out = match_ran_out(match);
    const bool has_moves = match->history.played > 0;
    const bool teaches = tone == TONE_BAD && !leads_back && !in_match && !timed_out && has_moves;
    const Request undo = play_can_undo(play) && has_moves ? REQUEST_UNDO : REQUEST_NONE;
    Emphasis emphasis = {0};
    const char *ending = timed_out ? say_ran_out(match) : say_ending(match, &emphasis);
    scene->board.stage = STAGE_RESULT;
    board_note(scene, tone, say_wins(&match->seating, winner),
               PARAGRAPH(ending, teaches ? say_advice(play->activity.app, match) : ""));
    board_emphasise(scene, emphasis);
    board_ask(scene, ASK_CHOICE, "");
    if (play_is_challenge(play)) {
        board_add_choice(scene, REQUEST_CONTINUE,
                         match_is_decided(match) ? "Continue" : "Next game");
        scene_offer(scene, (Offers){REQUEST_NONE});
    } else if (leads_back || in_match) {
        board_add_choice(scene, REQUEST_CONTINUE, in_match ? "Scoreboard" : "Continue");
        if (play->series.stored && has_moves) {
            board_add_choice(scene, REQUEST_REVIEW, "Review");
        }
        scene_offer(scene, (Offers){undo});
    } else {
        offer_more_play(play, teaches, undo);
    }
    scene->board.question.only_paces = in_match;
    scene->board.question.selected = timed_out ? NO_INDEX : 0; /* a late Enter must not go on */
}

static const char *say_each(const Match *match, uint64_t one, uint64_t two) {
    return phrase("%s %s, %s %s", say_name(&match->seating, SEAT_ONE), digits(one),
                  say_name(&match->seating, SEAT_TWO), digits(two));
}

/* Scripts read this line, so it keeps its form even for a player called "You". */
static const char *say_match_result(const Match *match) {
    const uint64_t one = match_score(match, SEAT_ONE);
    const uint64_t two = match_score(match, SEAT_TWO);
    const char *score = phrase("%s : %s", digits(max_u64(one, two)), digits(min_u64(one, two)));
    return one == two
               ? phrase("Match: drawn %s", score)
               : phrase("Match: %s wins %s",
                        seating_name(&match->seating, one > two ? SEAT_ONE : SEAT_TWO), score);
}

void play_show_scoreboard(Scene *scene) {
    const Match *match = scene->board.match;
    const uint64_t played = match->earlier_games + 1;
    const char *tally =
        phrase("Games won: %s. Hints used: %s.",
               say_each(match, match_score(match, SEAT_ONE), match_score(match, SEAT_TWO)),
               say_each(match, match->hints_by[SEAT_ONE], match->hints_by[SEAT_TWO]));
    board_put_away(scene, STAGE_SCORE);
    if (match_has_sequel(match)) {
        board_note(scene, TONE_PLAIN,
                   phrase("After game %s of %s", digits(played), digits(2 * match->seating.rounds)),
                   tally);
        board_add_choice(scene, REQUEST_CONTINUE, "Next game");
        scene->board.question.only_paces = true;
    } else {
        board_note(scene, TONE_GOOD, say_match_result(match), tally);
        scene->board.note.closes = true;
        board_add_choice(scene, REQUEST_MATCH, "New match");
        board_add_choice(scene, REQUEST_MENU, "Menu");
    }
    scene_offer(scene,
                (Offers){match->seating.opponent == LEVEL_HUMAN ? REQUEST_NAMES : REQUEST_NONE});
}
