/* What is shown when a game is over: its result and, in a match, the scoreboard. */
#include "flow/activities/play.h"

#include "base/grammar.h"
#include "base/language.h"
#include "coach/review.h"
#include "coach/sentences.h"
#include "course/outline.h"

static const char *say_lesson(const App *app, const Match *match) {
    return phrase(_("The lesson \"%1$s\" teaches how to win such a game: %2$s."),
                  lesson_title(lesson_for_loss(match)), app_say_how(app, REQUEST_LESSON));
}

/* Two people at a game with lamps have usually come to it with no lesson. */
static bool suggests_lesson(const Match *match) {
    return match->seating.opponent == LEVEL_HUMAN && match_has_lamps(match) &&
           match->history.played > 0;
}

/* They are told of it once, and only where they can then ask for it. */
static const char *say_advice(const Play *play, bool teaches) {
    const App *app = play->activity.app;
    const Match *match = &play->series.match;
    if (teaches && !review_finds_mistake_by(match, SEAT_ONE)) {
        return _("You made no mistake. Your opponent had the winning side from the start, and "
                 "never slipped.");
    }
    if (teaches) {
        return PARAGRAPH(phrase(_("To see what went wrong, %s."), app_say_how(app, REQUEST_REVIEW)),
                         say_lesson(app, match));
    }
    const bool is_first = match_score(match, SEAT_ONE) + match_score(match, SEAT_TWO) == 1;
    return suggests_lesson(match) && is_first && !app->plain ? say_lesson(app, match) : "";
}

/* A loss leads to the level below, and a win to the one above. Returns the request for a change of
 * level if no button has it. */
static Request offer_level(Scene *scene) {
    const Match *match = scene->board.match;
    const bool won = match_winner(match) == SEAT_ONE;
    if (match->seating.character == NULL &&
        match->seating.opponent != (won ? LEVEL_PERFECT : LEVEL_EASY)) {
        board_add_choice(scene, won ? REQUEST_LEVEL : REQUEST_EASIER,
                         /* TRANSLATORS: A button: play against the next level of the computer. */
                         won ? _("Harder") : _("Easier"));
    }
    return scene_has_choice(scene, REQUEST_LEVEL) ? REQUEST_NONE : REQUEST_LEVEL;
}

static void offer_more_play(Play *play, bool teaches, Request undo) {
    Scene *scene = &play->activity.scene;
    const Match *match = &play->series.match;
    const bool hot_seat = match->seating.opponent == LEVEL_HUMAN;
    board_add_choice(scene, REQUEST_REMATCH, _("Rematch"));
    board_add_choice(scene, REQUEST_NEW, _("New game"));
    const Request players = hot_seat ? REQUEST_NAMES : offer_level(scene);
    if (match->history.played > 0) {
        board_add_choice(scene, REQUEST_REVIEW, _("Review"));
    }
    if (hot_seat) {
        board_add_choice(scene, REQUEST_MATCH, C_("several games", "Match"));
    } else {
        board_add_choice(scene, teaches ? REQUEST_LESSON : REQUEST_MENU,
                         teaches ? _("Lesson") : _("Menu"));
    }
    if (play->series.given) {
        board_add_choice(scene, REQUEST_SIMILAR, C_("board", "Similar"));
    }
    scene_offer(scene, (Offers){undo, offer_if(hot_seat || teaches, REQUEST_MENU), players,
                                offer_if(suggests_lesson(match), REQUEST_LESSON)});
}

void play_show_result(Play *play) {
    Scene *scene = &play->activity.scene;
    const Match *match = &play->series.match;
    const Seat winner = match_winner(match);
    const Tone tone = match_is_computer(match, winner) ? TONE_BAD : TONE_GOOD;
    const bool leads_back = !play->series.stored;
    const bool in_match = match_has_stakes(match);
    const bool timed_out = match_ran_out(match);
    const bool has_moves = match->history.played > 0;
    const bool teaches = tone == TONE_BAD && !leads_back && !in_match && !timed_out && has_moves;
    const Request undo = offer_if(play_can_undo(play) && has_moves, REQUEST_UNDO);
    const char *ending = timed_out ? say_ran_out(match) : say_ending(match);

    board_note(scene, tone, say_wins(&match->seating, winner),
               PARAGRAPH(ending, say_advice(play, teaches)));
    board_ask(scene, ASK_CHOICE, "");
    if (play_is_challenge(play)) {
        board_add_choice(scene, REQUEST_CONTINUE,
                         match_is_decided(match) ? _("Continue") : _("Next game"));
        scene_offer(scene, (Offers){REQUEST_NONE});
    } else if (leads_back || in_match) {
        board_add_choice(scene, REQUEST_CONTINUE, in_match ? _("Scoreboard") : _("Continue"));
        if (play->series.stored && has_moves) {
            board_add_choice(scene, REQUEST_REVIEW, _("Review"));
        }
        scene_offer(scene, (Offers){undo, offer_if(suggests_lesson(match), REQUEST_LESSON)});
    } else {
        offer_more_play(play, teaches, undo);
    }
    scene->board.question.only_paces = in_match;
    scene->board.question.selected = timed_out ? NO_INDEX : 0; /* a late Enter must not go on */
}

static const char *say_each(const Match *match, uint64_t one, uint64_t two) {
    return list_with_commas(
        (const char *[]){PARAGRAPH(say_name(&match->seating, SEAT_ONE), digits(one)),
                         PARAGRAPH(say_name(&match->seating, SEAT_TWO), digits(two))},
        SEAT_COUNT);
}

static const char *say_final_score(const Match *match) {
    const uint64_t one = match_score(match, SEAT_ONE);
    const uint64_t two = match_score(match, SEAT_TWO);
    return phrase("%s : %s", digits(max_u64(one, two)), digits(min_u64(one, two)));
}

/* In English lines it keeps one form, even for a player called "You". */
static const char *say_match_result(const Play *play) {
    const Match *match = &play->series.match;
    const Seat champion = match_leader(match);
    const char *score = say_final_score(match);
    if (champion == SEAT_COUNT) {
        return phrase(_("Match: drawn %s"), score);
    }
    const char *named = phrase(_("Match: {name} wins %s"), score);
    return play->activity.app->plain && language_is_english()
               ? with_slot(named, "{name}", seating_name(&match->seating, champion))
               : say_about(&match->seating, champion, named, phrase(_("Match: you win %s"), score));
}

bool play_ends_program(const Play *play) {
    const App *app = play->activity.app;
    return app->plain && !app->has_menu && play->activity.below == NULL;
}

const char *play_say_how(const Play *play, Request request, const char *arguments) {
    return play_ends_program(play) ? phrase(_("run 'nimsum %s'"), arguments)
                                   : app_say_how(play->activity.app, request);
}

static const char *offer_harder_game(Play *play) {
    const Rules harder = {.game = series_harder_game(&play->series)};
    if (harder.game == NULL) {
        return "";
    }
    const char *arguments = PARAGRAPH(game_command(harder.game), rule_flags_of(&harder));
    board_add_choice(&play->activity.scene, REQUEST_HARDER, phrase(_("Try %s"), say_game(&harder)));
    return PARAGRAPH(_(match_rules(&play->series.match)->game->words->why_harder),
                     phrase(_("To try it, %s."), play_say_how(play, REQUEST_HARDER, arguments)));
}

void play_show_scoreboard(Play *play) {
    Scene *scene = &play->activity.scene;
    const Match *match = scene->board.match;
    const uint64_t played = match->earlier_games + 1;
    const char *tally =
        phrase(_("Games won: %1$s. Hints used: %2$s."),
               say_each(match, match_score(match, SEAT_ONE), match_score(match, SEAT_TWO)),
               say_each(match, match->hints_by[SEAT_ONE], match->hints_by[SEAT_TWO]));
    board_put_away(scene, STAGE_SCORE);
    if (match_has_sequel(match)) {
        board_note(
            scene, TONE_PLAIN,
            phrase(_("After game %1$s of %2$s"), digits(played), digits(2 * match->seating.rounds)),
            tally);
        board_add_choice(scene, REQUEST_CONTINUE, _("Next game"));
        scene->board.question.only_paces = true;
    } else {
        board_add_choice(scene, REQUEST_MATCH, _("New match"));
        board_note(scene, TONE_GOOD, say_match_result(play),
                   PARAGRAPH(tally, offer_harder_game(play)));
        scene->board.note.closes = true;
        board_add_choice(scene, REQUEST_MENU, _("Menu"));
    }
    scene_offer(scene, (Offers){offer_if(match->seating.opponent == LEVEL_HUMAN, REQUEST_NAMES)});
}
