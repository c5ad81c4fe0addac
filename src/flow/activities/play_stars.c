/* The end of a challenge: the stars that it earns, and where a win or a loss leads. */
#include "flow/activities/play.h"
#include "flow/marking.h"

#include "base/language.h"
#include "course/outline.h"
#include "rivals/challenge.h"
#include "rivals/stars.h"

static const Rival *rival_in(const Play *play) {
    return rival_of(&play->series.match.seating);
}

static const StringSet *stars_of(const Play *play) {
    return &app_progress(play->activity.app)->stars;
}

static void award_stars(Play *play) {
    App *app = play->activity.app;
    const Match *match = &play->series.match;
    const Rival *rival = rival_in(play);
    play->new_stars = stars_earned(match) & ~stars_held(stars_of(play), rival);
    for (Star star = 0; star < STAR_COUNT; star++) {
        if (has_bit(play->new_stars, (int)star)) {
            app_keep(app,
                     (ProgressChange){.kind = PROGRESS_STAR, .subject = stars_name(rival, star)});
        }
    }
    if (match->seating.contest == CONTEST_CHALLENGE) {
        app_keep(app, (ProgressChange){.kind = PROGRESS_CHALLENGE,
                                       .subject = rival->character.id,
                                       .number = match_winner(match) == SEAT_ONE});
    }
}

void play_log_game(Play *play) {
    const Match *match = &play->series.match;
    marking_add(play->activity.app, WORK_RIVAL, rival_in(play)->character.id,
                (Marks){.right = match_winner(match) == SEAT_ONE ? 1 : 0,
                        .asked = 1,
                        .hints = match->hints});
    if (match_is_decided(match)) {
        award_stars(play);
    }
    app_save(play->activity.app);
}

static const char *say_how_to_challenge(const Play *play, Request request, const Rival *rival,
                                        Contest contest) {
    return play_say_how(
        play, request,
        PARAGRAPH("rivals", rival->character.id, contest == CONTEST_SWINDLE ? "--swindle" : ""));
}

static const char *say_nudge(const Play *play) {
    App *app = play->activity.app;
    const Rival *rival = rival_in(play);
    if (play->series.match.seating.contest == CONTEST_SWINDLE) {
        return rival_say(rival, RIVAL_FLAW);
    }
    const StringSet *nudges = &rival->texts[RIVAL_NUDGE];
    const uint64_t losses =
        max_u64(counters_get(&app_progress(app)->losses, rival->character.id), 1);
    return PARAGRAPH(_(rival_pick(nudges, min_u64(losses, nudges->count) - 1)),
                     losses > nudges->count
                         ? phrase(_("On any turn, you can %s three times to be shown the move."),
                                  app_say_how(app, REQUEST_HINT))
                         : "");
}

/* The lessons are about perfect play, and would teach that a swindle's board is hopeless. */
static const char *offer_lesson(Play *play) {
    const Match *match = &play->series.match;
    if (challenge_is_swindle(match)) {
        return "";
    }
    board_add_choice(&play->activity.scene, REQUEST_LESSON, _("Lesson"));
    return phrase(
        _("For a lesson, %s."),
        play_say_how(play, REQUEST_LESSON, PARAGRAPH("learn", lesson_id(lesson_for_loss(match)))));
}

static const char *offer_after_loss(Play *play) {
    Scene *scene = &play->activity.scene;
    const Match *match = &play->series.match;
    board_add_choice(scene, REQUEST_AGAIN, _("Try again"));
    board_add_choice(scene, REQUEST_REVIEW, _("See why"));
    return PARAGRAPH(
        say_nudge(play),
        phrase(_("To try again, %1$s. To see where the game turned, %2$s."),
               say_how_to_challenge(play, REQUEST_AGAIN, rival_in(play), match->seating.contest),
               play_say_how(play, REQUEST_REVIEW, "review")),
        offer_lesson(play));
}

static const char *say_what_won(const Match *match) {
    const Rival *rival = rival_of(&match->seating);
    if (challenge_is_swindle(match)) {
        return phrase(_("A perfect player would have beaten you, but you knew what %s would do."),
                      rival_within(rival));
    }
    return challenge_shows_idea(match) ? rival_say(rival, RIVAL_USED) : "";
}

static const char *offer_swindle(Play *play) {
    const Rival *rival = rival_in(play);
    const char *how = say_how_to_challenge(play, REQUEST_SWINDLE, rival, CONTEST_SWINDLE);
    board_add_choice(&play->activity.scene, REQUEST_SWINDLE,
                     /* TRANSLATORS: A board that is lost against perfect play, but can be won
                        against a rival's habit. */
                     rival_has_flaw(rival) ? _("Swindle") : _("Hard board"));
    return rival_has_flaw(rival)
               ? phrase(_("The third star is for the swindle, a board where only %1$s's habit can "
                          "save you. To try it, %2$s."),
                        rival_within(rival), how)
               : phrase(_("The third star is for a much harder board. To try it, %s."), how);
}

static const char *offer_after_win(Play *play) {
    Scene *scene = &play->activity.scene;
    const Match *match = &play->series.match;
    const Rival *rival = rival_in(play);
    const Rival *next = stars_next_rival(stars_of(play), rival->index + 1);
    const bool was_swindle = match->seating.contest == CONTEST_SWINDLE;
    const bool missed_star =
        !stars_has(stars_of(play), rival, was_swindle ? STAR_SWINDLE : STAR_UNAIDED);
    if (next != NULL) {
        board_add_choice(scene, REQUEST_NEXT_RIVAL, _("Next rival"));
    }
    const char *swindle =
        was_swindle || stars_has(stars_of(play), rival, STAR_SWINDLE) ? "" : offer_swindle(play);
    /* TRANSLATORS: A button: challenge this rival again. */
    board_add_choice(scene, REQUEST_AGAIN, _("Again"));
    return PARAGRAPH(
        say_what_won(match),
        missed_star ? was_swindle ? _("You had help. To earn the third star, win with no hint, no "
                                      "undo and no binary table.")
                                  : _("You had help. To earn the second star, win with no hint, no "
                                      "undo and no binary table.")
                    : "",
        swindle,
        next != NULL && play_ends_program(play)
            ? phrase(_("To meet %1$s, %2$s."), rival_within(next),
                     say_how_to_challenge(play, REQUEST_NEXT_RIVAL, next, CONTEST_CHALLENGE))
            : "");
}

static const char *say_outcome(const Match *match) {
    const char *rival = rival_within(rival_of(&match->seating));
    if (match_winner(match) == SEAT_ONE) {
        return phrase(_("You beat %s"), rival);
    }
    return challenge_is_swindle(match) ? _("You lost the swindle")
                                       : phrase(_("You lost to %s"), rival);
}

/* Where the screen has shown no result of the last game, it tells that too. */
void play_show_stars(Play *play) {
    Scene *scene = &play->activity.scene;
    const Rival *rival = rival_in(play);
    const bool won = match_winner(&play->series.match) == SEAT_ONE;

    const bool showed_result = scene->board.stage == STAGE_RESULT;
    const char *earlier = phrase("%s", text_str(&scene->board.earlier));
    board_put_away(scene, STAGE_STARS);
    scene->board.stars.held = stars_held(stars_of(play), rival);
    scene->board.stars.fresh = play->new_stars;
    const char *body = won ? offer_after_win(play) : offer_after_loss(play);
    /* TRANSLATORS: A button that leads to all the rivals. */
    board_add_choice(scene, REQUEST_RIVALS, _("Map"));
    if (play->activity.app->plain) {
        board_note(scene, TONE_PLAIN, won ? _("Challenge: won") : _("Challenge: lost"),
                   PARAGRAPH(body, phrase(_("Against %1$s you have %2$s."), rival_within(rival),
                                          stars_say_held(stars_of(play), rival, true))));
        scene->board.note.closes = true;
    } else {
        board_tell(scene, showed_result ? "" : say_ending(&play->series.match));
        text_set(&scene->board.earlier, earlier);
        board_note(scene, won ? TONE_GOOD : TONE_BAD, say_outcome(&play->series.match), body);
    }
}
