/* What is shown when a game is over: its result and, in a match, the scoreboard. */
#include "flow/activities/play.h"

#include "coach/sentences.h"
#include "course/outline.h"

static const char *say_advice(const Match *match) {
    const size_t lesson = lesson_for_loss(match);
    return phrase(
        "Review shows why. The lesson that would have helped is \"%s\" (nimsum learn %s).",
        lesson_title(lesson), lesson_id(lesson));
}

static void offer_more_play(Scene *scene, bool teaches, bool can_review, Request undo) {
    const bool hot_seat = scene->board.match->seating.opponent == LEVEL_HUMAN;
    board_add_choice(scene, REQUEST_REMATCH, "Rematch");
    board_add_choice(scene, REQUEST_NEW, "New game");
    if (can_review) {
        board_add_choice(scene, REQUEST_REVIEW, "Review");
    }
    if (hot_seat) {
        board_add_choice(scene, REQUEST_MATCH, "Match");
    } else {
        board_add_choice(scene, teaches ? REQUEST_LESSON : REQUEST_MENU,
                         teaches ? "Lesson" : "Menu");
    }
    scene_offer(scene, (Offers){undo, hot_seat || teaches ? REQUEST_MENU : REQUEST_NONE,
                                hot_seat ? REQUEST_NAMES : REQUEST_NONE});
}

void play_show_result(Scene *scene, bool leads_back, bool can_review, bool can_undo) {
    const Match *match = scene->board.match;
    const Seat winner = match_winner(match);
    const Tone tone = match_is_computer(match, winner) ? TONE_BAD : TONE_GOOD;
    const bool in_match = match->seating.rounds > 0;
    const bool timed_out = match_ran_out(match);
    const bool has_moves = match->history.played > 0;
    const bool teaches = tone == TONE_BAD && !leads_back && !in_match && !timed_out && has_moves;
    const Request undo = can_undo && has_moves ? REQUEST_UNDO : REQUEST_NONE;
    Emphasis emphasis = {0};
    const char *ending = timed_out ? say_ran_out(match) : say_ending(match, &emphasis);
    scene->board.stage = STAGE_RESULT;
    board_note(scene, tone, say_wins(&match->seating, winner),
               PARAGRAPH(ending, teaches ? say_advice(match) : ""));
    board_emphasise(scene, emphasis);
    board_ask(scene, ASK_CHOICE, "");
    if (leads_back || in_match) {
        board_add_choice(scene, REQUEST_CONTINUE, in_match ? "Scoreboard" : "Continue");
        if (can_review && has_moves) {
            board_add_choice(scene, REQUEST_REVIEW, "Review");
        }
        scene_offer(scene, (Offers){undo});
    } else {
        offer_more_play(scene, teaches, can_review && has_moves, undo);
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
