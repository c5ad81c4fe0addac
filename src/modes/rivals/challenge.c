#include "modes/rivals/challenge.h"

#include "ai/analysis.h"
#include "app/board.h"
#include "base/language.h"
#include "characters/rival_hints.h"
#include "characters/stars.h"
#include "coach/sentences.h"
#include "course/outline.h"
#include "modes/play/opening.h"
#include "modes/play/play.h"
#include "modes/play/primer.h"
#include "modes/rivals/finale.h"

enum { CHALLENGE_WINS = 2 };

const Command command_rivals = {{'m'}, NC_("command", "map"), .help = N_("the map of the rivals")};
const Command command_next_rival = {
    {'n'}, NC_("command", "next"), .help = N_("meet the next rival")};
const Command command_swindle = {
    {'s'}, NC_("command", "swindle"), .help = N_("play for the third star"), .takes = TAKES_ENTRY};

typedef struct {
    Play play;
    unsigned new_stars; /* a bit for each that this game has earned */
} Challenge;

static RivalText boards_for(const Seating *seating, uint64_t game) {
    static const RivalText games[] = {RIVAL_GAME_ONE, RIVAL_GAME_TWO, RIVAL_GAME_THREE};
    if (seating->contest == &challenge_contest) {
        return games[game];
    }
    return rival_has_flaw(rival_of(seating)) ? RIVAL_SWINDLE : RIVAL_HARD;
}

static void deal_game(Match *match, const Seating *seating, uint64_t game) {
    rival_deal(match, seating, boards_for(seating, game));
    match->earlier_games = game;
}

void challenge_begin(Match *match, const Seating *seating) {
    deal_game(match, seating, 0);
}

void challenge_next(Match *next, const Match *last) {
    deal_game(next, &last->seating, last->earlier_games + 1);
    next->earlier_help = last->earlier_help || match_had_help(last);
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        next->earlier_wins[seat] = match_score(last, seat);
    }
}

bool challenge_shows_idea(const Match *match) {
    const Rival *rival = rival_of(&match->seating);
    const Ideas ideas = rival_ideas(rival);
    bool needed = false;
    bool missed = false;
    Position board;
    position_copy(&board, &match->history.start);
    for (size_t played = 0; played < match->history.played; played++) {
        const Move move = match->history.turns[played].move;
        const Analysis analysis = analyse(&board);
        if (match_seat_at(match, played) == SEAT_ONE && analysis.won &&
            ideas_find_for_board(&ideas, &analysis) != NULL) {
            missed = missed || !analysis_move_wins(&analysis, move);
            needed = needed || ideas_find_for_move(&ideas, &board, move) == rival->beaten_by;
        }
        position_play(&board, move);
    }
    position_finish(&board);
    return needed && !missed;
}

static const Rival *rival_in(const Play *play) {
    return rival_of(&play->match.seating);
}

static const StringSet *stars_of(const Play *play) {
    return &app_progress(play->activity.app)->stars;
}

static void award_stars(Play *play) {
    App *app = play->activity.app;
    const Match *match = &play->match;
    const Rival *rival = rival_in(play);
    const unsigned earned = ((Challenge *)play)->new_stars =
        stars_earned(match) & ~stars_held(stars_of(play), rival);
    for (Star star = 0; star < STAR_COUNT; star++) {
        if (has_bit(earned, (int)star)) {
            app_keep(app,
                     (ProgressChange){.kind = PROGRESS_STAR, .subject = stars_name(rival, star)});
        }
    }
    if (match->seating.contest == &challenge_contest) {
        app_keep(app, (ProgressChange){.kind = PROGRESS_CHALLENGE,
                                       .subject = rival->character.id,
                                       .number = match_winner(match) == SEAT_ONE});
    }
}

/* The game counts for the teacher too. */
static void award(Play *play) {
    const Match *match = &play->match;
    app_keep_marks(play->activity.app, WORK_RIVAL, rival_in(play)->character.id,
                   (Marks){.right = match_winner(match) == SEAT_ONE ? 1 : 0,
                           .asked = 1,
                           .hints = match->hints});
    if (match_is_decided(match)) {
        award_stars(play);
    }
    app_save(play->activity.app);
}

static const char *say_how_to_challenge(const Play *play, const Command *command,
                                        const Rival *rival, const Contest *contest) {
    return play_say_how(
        play, command,
        PARAGRAPH("rivals", rival->character.id, contest == &swindle_contest ? "--swindle" : ""));
}

/* It comes after each lost game, and each lost challenge makes it stronger. */
static const char *say_nudge(const Play *play) {
    App *app = play->activity.app;
    const Match *match = &play->match;
    const Rival *rival = rival_in(play);
    if (match->seating.contest == &swindle_contest) {
        return rival_say(rival, RIVAL_FLAW);
    }
    if (rival->is_master &&
        analyse(&match->history.start).won != (match->seating.first == SEAT_ONE)) {
        return match->seating.first == SEAT_ONE ? _("You chose to start, but every group had a "
                                                    "partner, and whoever moves then loses.")
                                                : _("You chose to go second, but a group had no "
                                                    "partner, and whoever moves then can win.");
    }
    const StringSet *nudges = &rival->texts[RIVAL_NUDGE];
    const uint64_t losses = counters_get(&app_progress(app)->losses, rival->character.id);
    return PARAGRAPH(_(rival_pick(nudges, min_u64(losses, nudges->count - 1))),
                     losses >= nudges->count
                         ? phrase(_("On any turn, you can %s three times to be shown the move."),
                                  app_say_how(app, &command_hint))
                         : "");
}

/* The lessons are about perfect play, and would teach that a swindle's board is hopeless. */
static const char *offer_lesson(Play *play) {
    const Match *match = &play->match;
    if (rival_is_swindle(match) || lesson_for_loss(match) == NO_INDEX) {
        return "";
    }
    board_add_choice(&play->activity.scene, &command_lesson, _("Lesson"));
    return phrase(
        _("For a lesson, %s."),
        play_say_how(play, &command_lesson, PARAGRAPH("learn", lesson_id(lesson_for_loss(match)))));
}

static const char *offer_after_loss(Play *play) {
    Scene *scene = &play->activity.scene;
    const Match *match = &play->match;
    board_add_choice(scene, &command_again, _("Try again"));
    board_add_choice(scene, &command_review, _("See why"));
    const char *commands = PARAGRAPH(
        phrase(_("To try again, %1$s. To see where the game turned, %2$s."),
               say_how_to_challenge(play, &command_again, rival_in(play), match->seating.contest),
               play_say_how(play, &command_review, "review")),
        offer_lesson(play));
    return PARAGRAPH(say_nudge(play), app_either(play->activity.app, "", commands));
}

static const char *say_what_won(const Match *match) {
    const Rival *rival = rival_of(&match->seating);
    if (rival_is_swindle(match)) {
        return phrase(_("A perfect player would have beaten you, but you knew what %s would do."),
                      rival_within(rival));
    }
    return challenge_shows_idea(match) ? rival_say(rival, RIVAL_USED) : "";
}

static const char *offer_swindle(Play *play) {
    const Rival *rival = rival_in(play);
    const char *how = say_how_to_challenge(play, &command_swindle, rival, &swindle_contest);
    board_add_choice(&play->activity.scene, &command_swindle,
                     /* TRANSLATORS: A board that is lost against perfect play, but can be won
                        against a rival's habit. */
                     rival_has_flaw(rival) ? _("Swindle") : _("Hard board"));
    const bool is_first_win = stars_of(play)->count < (size_t)STAR_COUNT;
    return PARAGRAPH(
        rival_has_flaw(rival) && is_first_win
            ? phrase(_("The third star is for the swindle, a board where only "
                       "%s's habit can save you."),
                     rival_within(rival))
            : "",
        app_either(play->activity.app, "", phrase(_("To play for the third star, %s."), how)));
}

static const char *offer_after_win(Play *play) {
    Scene *scene = &play->activity.scene;
    const Match *match = &play->match;
    const Rival *rival = rival_in(play);
    const Rival *next = stars_next_rival(stars_of(play), rival->index + 1);
    const bool was_swindle = match->seating.contest == &swindle_contest;
    const bool missed_star =
        !stars_has(stars_of(play), rival, was_swindle ? STAR_SWINDLE : STAR_UNAIDED);
    if (next != NULL) {
        board_add_choice(scene, &command_next_rival, _("Next rival"));
    }
    const char *swindle =
        was_swindle || stars_has(stars_of(play), rival, STAR_SWINDLE) ? "" : offer_swindle(play);
    /* TRANSLATORS: A button: challenge this rival again. */
    board_add_choice(scene, &command_again, _("Again"));
    return PARAGRAPH(
        say_what_won(match),
        !missed_star  ? ""
        : was_swindle ? _("You had help. To earn the third star, win with no hint and no undo.")
                      : _("You had help. To earn the second star, win with no hint and no undo."),
        swindle,
        next != NULL && app_ends_with(&play->activity)
            ? phrase(_("To meet %1$s, %2$s."), rival_within(next),
                     say_how_to_challenge(play, &command_next_rival, next, &challenge_contest))
            : "");
}

static const char *say_outcome(const Match *match) {
    const char *rival = rival_within(rival_of(&match->seating));
    if (match_winner(match) == SEAT_ONE) {
        return phrase(_("You beat %s"), rival);
    }
    return rival_is_swindle(match) ? _("You lost the swindle") : phrase(_("You lost to %s"), rival);
}

static void show_stars(Play *play) {
    Scene *scene = &play->activity.scene;
    const App *app = play->activity.app;
    const Rival *rival = rival_in(play);
    const bool won = match_winner(&play->match) == SEAT_ONE;
    board_put_away(scene, STAGE_OUTCOME);
    scene->board.stars =
        (StarRows){.held = stars_held(stars_of(play), rival), ((Challenge *)play)->new_stars};
    for (Star star = 0; star < STAR_COUNT; star++) {
        scene->board.stars.aims[star] = stars_say_aim(rival, star);
    }
    const char *body = won ? offer_after_win(play) : offer_after_loss(play);
    const char *stars = phrase(_("Against %1$s you have %2$s."), rival_within(rival),
                               stars_say_row(scene->board.stars.held, true));
    /* TRANSLATORS: A button that leads to all the rivals. */
    board_add_choice(scene, &command_rivals, _("Map"));
    board_note(
        scene, won ? TONE_GOOD : TONE_BAD,
        app_either(app, say_outcome(&play->match),
                   won ? _("Challenge: won") : _("Challenge: lost")),
        PARAGRAPH(*body != '\0' ? body : say_ending(&play->match), app_either(app, "", stars)));
    scene->board.note.closes = true;
}

/* After the last game the stars come at once, unless lamps must be seen to go out. */
static void show_result(Play *play) {
    Scene *scene = &play->activity.scene;
    const bool is_decided = match_is_decided(&play->match);
    const bool nudges = !is_decided && match_winner(&play->match) == SEAT_TWO;
    play_show_ending(play, nudges ? say_nudge(play) : "");
    board_add_choice(scene, &command_continue, is_decided ? _("Continue") : _("Next game"));
    if (nudges) {
        board_add_choice(scene, &command_review, _("See why"));
    }
    scene->board.question.only_paces = true;
    scene->board.question.is_unseen = is_decided && !match_has_lamps(&play->match);
}

/* The table gives the last idea away, so the key bar leaves it out until XOR has been named. */
static void offer(Play *play) {
    Scene *scene = &play->activity.scene;
    App *app = play->activity.app;
    const History *history = &play->match.history;
    const bool plays = play->phase != PHASE_CHOOSING;
    scene_offer(scene,
                (Offers){&command_hint, primer_offer_groups(play), offer_if(plays, &command_undo),
                         offer_if(plays, &command_redo), board_table_command(&scene->board)});
    if (history->played == history->length) {
        scene_unlist(scene, &command_redo);
    }
    if (app_vocabulary(app) != VOCABULARY_BINARY &&
        !stars_has(stars_of(play), finale_master(), STAR_WON)) {
        scene_unlist(scene, &command_table);
    }
}

static bool lets_choose(const Match *match) {
    return rival_of(&match->seating)->is_master && match->history.length == 0;
}

static const char *say_challenge_opening(const Play *play, const char *usual) {
    return PARAGRAPH(phrase(_("Game %s, best of three."), digits(play->match.earlier_games + 1)),
                     usual);
}

/* The player always starts, and this is long enough without that. */
static const char *say_swindle_opening(const Play *play, const char *usual) {
    return PARAGRAPH(rival_is_swindle(&play->match)
                         ? phrase(_("A perfect player would beat you here, so use %s's habit."),
                                  rival_within(rival_in(play)))
                         : _("This is the hard board."),
                     play->match.history.played > 0 ? usual : "");
}

/* Another try has other boards. But a swindle is a puzzle, so one that was lost comes again. */
static uint64_t seed_for(const Play *play, const Rival *rival, const Contest *contest) {
    const Match *last = &play->match;
    if (rival_of(&last->seating) != rival || last->seating.contest != contest) {
        return app_next_seed(play->activity.app);
    }
    return last->seating.seed +
           (contest == &swindle_contest && match_winner(last) == SEAT_TWO ? 0 : 1);
}

static void begin(Play *play, const Rival *rival, const Contest *contest, const char *name) {
    Seating seating = {.contest = contest, .seed = seed_for(play, rival, contest)};
    /* With lamps on every number, there would be nothing to work out. */
    seating.lamps[SEAT_ONE] = LAMPS_BOARD;
    rival_seat(&seating, rival);
    seating_set_name(&seating, SEAT_ONE, name, NULL);
    rival_settle_names(&seating);
    play_leave_game(play);
    match_finish(&play->match);
    challenge_begin(&play->match, &seating);
    play->terms = contest->terms;
    play->activity.scene.board.table = TABLE_CLOSED; /* or it would cost a star for no help */
    ((Challenge *)play)->new_stars = 0;
    play_begin(play);
}

static void try_again(void *self, const Action *action) {
    Play *play = self;
    const Seating *last = &play->match.seating;
    begin(play, rival_in(play),
          action->command == &command_swindle ? &swindle_contest : last->contest,
          last->names[SEAT_ONE]);
}

static void meet_next_rival(void *self) {
    Play *play = self;
    const Rival *next = stars_next_rival(stars_of(play), rival_in(play)->index + 1);
    begin(play, next != NULL ? next : rival_in(play), &challenge_contest,
          play->match.seating.names[SEAT_ONE]);
}

static void go_on(void *self) {
    Play *play = self;
    if (match_is_decided(&play->match)) {
        play_present(play, PHASE_OUTCOME);
        if (play->match.seating.contest == &challenge_contest &&
            match_winner(&play->match) == SEAT_ONE) {
            finale_follow_win(play->activity.app, &play->match);
        }
    } else {
        play_begin_sequel(play);
    }
}

static const Binding bindings[] = {
    {&command_continue, .run = go_on},
    {&command_again, .run_with = try_again},
    {&command_swindle, .run_with = try_again},
    {&command_next_rival, .run = meet_next_rival},
    {0},
};

static const Terms challenge_terms = {sizeof(Challenge),
                                      bindings,
                                      offer,
                                      show_result,
                                      .say_opening = say_challenge_opening,
                                      .lets_choose = lets_choose,
                                      .award = award,
                                      .deal_sequel = challenge_next,
                                      .show_outcome = show_stars};
static const Terms swindle_terms = {sizeof(Challenge),
                                    bindings,
                                    offer,
                                    show_result,
                                    .say_opening = say_swindle_opening,
                                    .award = award,
                                    .show_outcome = show_stars,
                                    .skips_primer = true};

static const char refusal[] =
    N_("a challenge needs a rival as its opponent, and has no rounds or clock");

const Contest challenge_contest = {"challenge", "best of three", CHALLENGE_WINS, .refusal = refusal,
                                   .terms = &challenge_terms};
const Contest swindle_contest = {"challenge",     "swindle",          1,
                                 .is_dare = true, .refusal = refusal, .terms = &swindle_terms};

void challenge_open_new(App *app, const Rival *rival, const Contest *contest, const char *name) {
    begin(play_push(app, contest->terms, &(GameSettings){.rules = rival->rules}), rival, contest,
          name);
}

void challenge_open(App *app, const Rival *rival, const Contest *contest) {
    if (!game_resume_latest(app, &(Seating){.character = &rival->character, .contest = contest},
                            NULL)) {
        challenge_open_new(app, rival, contest, app_player(app)->name);
    }
}
