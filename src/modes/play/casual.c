#include "modes/play/casual.h"

#include "app/board.h"
#include "base/grammar.h"
#include "base/language.h"
#include "characters/opponents.h"
#include "coach/review.h"
#include "coach/sentences.h"
#include "course/outline.h"
#include "modes/play/play.h"
#include "modes/play/primer.h"

enum { USUAL_ROUNDS = 3 };

const Command command_rematch = {
    {'a'}, NC_("command", "rematch"), .help = N_("the same board again")};
const Command command_similar = {
    {'s'}, NC_("command", "similar"), .help = N_("a board like this one")};
const Command command_level = {
    {'o'}, NC_("command", "opponent"), .help = N_("the next level or rival")};
const Command command_easier = {{'e'}, NC_("command", "easier"), .help = N_("the level below")};
const Command command_match = {
    {'p'}, NC_("command", "match"), .help = N_("play a match of rounds")};
const Command command_harder = {{'g'}, NC_("command", "harder"), .help = N_("try a harder game")};
const Command command_decider = {
    {'d'}, NC_("command", "decider"), .help = N_("one more game settles it")};

typedef struct {
    Play play;
    bool is_given;     /* the board was the player's, or like one that was */
    bool wants_harder; /* there has been a game that skill could not have changed */
} Casual;

static const Terms free_terms;
static const Terms match_terms;

static bool is_hot_seat(const Play *play) {
    return play->match.seating.opponent == LEVEL_HUMAN;
}

/* In a match or on the clock, a move stands. */
static bool can_undo(const Play *play) {
    return play->match.seating.rounds == 0 && play->match.seating.clock_seconds == 0;
}

/* The key bar has room for only the first few, so what is of most use now goes second. */
static void offer(Play *play) {
    const History *history = &play->match.history;
    const bool is_free = play->terms == &free_terms;
    const Command *table = board_table_command(&play->activity.scene.board);
    if (play->phase == PHASE_CHOOSING) {
        scene_offer(&play->activity.scene,
                    (Offers){primer_offer_groups(play), table, offer_if(is_free, &command_new)});
        return;
    }
    const bool undoes = can_undo(play);
    const bool undone = undoes && history->played < history->length;
    const Command *players = is_hot_seat(play) ? &command_names : offer_if(is_free, &command_level);
    const Command *lamps = offer_if(match_has_lamps(&play->match), &command_lamps);
    scene_offer(
        &play->activity.scene,
        (Offers){&command_hint, offer_if(play->match.seating.clock_seconds > 0, &command_pause),
                 history->length == 0 ? players : offer_if(undone, &command_undo),
                 offer_if(undone, &command_redo),
                 match_has_lamps(&play->match) ? offer_if(history->length < SEAT_COUNT, lamps)
                                               : primer_offer_groups(play),
                 offer_if(undoes, &command_undo), table, offer_if(undoes, &command_redo), lamps,
                 offer_if(is_free, &command_new), offer_if(is_free, &command_explore), players});
}

static void deal(Casual *casual, const NumberList *board) {
    Play *play = &casual->play;
    play->settings.seating.seed = app_next_seed(play->activity.app);
    casual->is_given = board != NULL && board->count > 0;
    dealer_begin(&play->settings, board, &play->match);
}

static const char *say_lesson(const App *app, const Match *match) {
    if (lesson_for_loss(match) == NO_INDEX) {
        return "";
    }
    return phrase(_("The lesson \"%1$s\" teaches how to win such a game: %2$s."),
                  lesson_title(lesson_for_loss(match)), app_say_how(app, &command_lesson));
}

/* Two people at a game with lamps have usually come to it with no lesson. */
static bool suggests_lesson(const Match *match) {
    return match->seating.opponent == LEVEL_HUMAN && match_has_lamps(match) &&
           match->history.played > 0;
}

static const char *say_advice(const Play *play) {
    const App *app = play->activity.app;
    return review_finds_mistake_by(&play->match, SEAT_ONE)
               ? PARAGRAPH(
                     phrase(_("To see what went wrong, %s."), app_say_how(app, &command_review)),
                     say_lesson(app, &play->match))
               : _("You made no mistake. Your opponent had the winning side from the start, and "
                   "never slipped.");
}

/* Why the game that has just ended calls for a harder one, or "". */
static const char *say_why_harder(const Match *match) {
    const Words *words = words_of(match_position(match));
    return words->harder != NULL && match->seating.character == NULL && !match_ran_out(match)
               ? say_of_last_board(match, words->why_harder)
               : "";
}

static const char *offer_harder_game(Play *play) {
    const Rules harder = {.game = words_of(match_position(&play->match))->harder};
    const char *arguments = PARAGRAPH(game_command(harder.game), rule_flags_of(&harder));
    board_add_choice(&play->activity.scene, &command_harder,
                     phrase(_("Try %s"), say_game(&harder)));
    return phrase(match_has_sequel(&play->match) ? _("To leave this match and try %1$s, %2$s.")
                                                 : _("To try %1$s, %2$s."),
                  say_game(&harder), play_say_how(play, &command_harder, arguments));
}

/* The reason is given once, and from then on the button stays. */
static void follow_game_with_harder(Play *play) {
    Casual *casual = (Casual *)play;
    Text *note = &play->activity.scene.board.note.body;
    const char *why = casual->wants_harder ? "" : say_why_harder(&play->match);
    casual->wants_harder = casual->wants_harder || *why != '\0';
    const char *how = casual->wants_harder ? offer_harder_game(play) : "";
    const char *offer = *why != '\0' ? PARAGRAPH(why, how) : "";
    /* Line mode does not stop between the games of a match, and has the offer at its end. */
    text_set(note, PARAGRAPH(text_str(note), app_either(play->activity.app, offer,
                                                        play->terms == &match_terms ? "" : offer)));
}

static void offer_review(Play *play) {
    if (play->match.history.played > 0) {
        board_add_choice(&play->activity.scene, &command_review,
                         words_of(match_position(&play->match))->why_ended != NULL ? _("See why")
                                                                                   : _("Review"));
    }
}

/* A loss leads to the level below, and a win to the one above. Returns the command for the next
 * level, unless a button has it. */
static const Command *offer_level(Scene *scene) {
    const Match *match = scene->board.match;
    const bool won = match_winner(match) == SEAT_ONE;
    if (match->seating.character == NULL &&
        match->seating.opponent != (won ? LEVEL_PERFECT : LEVEL_EASY)) {
        board_add_choice(scene, won ? &command_level : &command_easier,
                         /* TRANSLATORS: A button: play against the next level of the computer. */
                         won ? _("Harder") : _("Easier"));
    }
    return scene_has_choice(scene, &command_level) ? NULL : &command_level;
}

static const Command *offer_undo(const Play *play) {
    return offer_if(can_undo(play) && play->match.history.played > 0, &command_undo);
}

static void show_free_result(Play *play) {
    Scene *scene = &play->activity.scene;
    const Match *match = &play->match;
    const bool hot_seat = is_hot_seat(play);
    const bool was_beaten = match_is_computer(match, match_winner(match)) &&
                            !match_ran_out(match) && match->history.played > 0;
    const bool teaches = was_beaten && lesson_for_loss(match) != NO_INDEX;
    play_show_ending(play, was_beaten ? say_advice(play) : "");
    board_add_choice(scene, &command_rematch, _("Rematch"));
    board_add_choice(scene, &command_new, _("New game"));
    const Command *players = hot_seat ? &command_names : offer_level(scene);
    if (hot_seat) {
        follow_game_with_harder(play);
    }
    offer_review(play);
    if (hot_seat) {
        board_add_choice(scene, &command_match, C_("several games", "Match"));
    } else {
        board_add_choice(scene, teaches ? &command_lesson : &command_menu,
                         teaches ? _("Lesson") : _("Menu"));
    }
    if (((Casual *)play)->is_given) {
        board_add_choice(scene, &command_similar, C_("board", "Similar"));
    }
    scene_offer(scene, (Offers){offer_undo(play), offer_if(hot_seat || teaches, &command_menu),
                                players, offer_if(suggests_lesson(match), &command_lesson)});
}

/* The score carries on. After a finished hot-seat game, the other seat starts. */
static void play_another(Casual *casual, const Command *command) {
    Play *play = &casual->play;
    play_leave_game(play);
    Match last = play->match;
    Seating *seating = &play->settings.seating;
    const bool hot_seat = is_hot_seat(play);
    if (hot_seat && match_is_over(&last)) {
        seating->first = seat_other(last.seating.first);
    }
    if (command == &command_rematch) {
        match_init(&play->match, &last.seating, &last.history.start);
        play->match.seating.first = hot_seat ? seating->first : last.seating.first;
        play->match.seating.seed = app_next_seed(play->activity.app);
    } else if (command == &command_similar) {
        seating->seed = app_next_seed(play->activity.app);
        dealer_deal_like(&play->settings, &last.history.start, &play->match);
    } else {
        deal(casual, NULL);
    }
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        play->match.earlier_wins[seat] = match_score(&last, seat);
    }
    match_finish(&last);
    play_begin(play);
}

static void play_again(void *self, const Action *action) {
    play_another(self, action->command);
}

static void play_new_game(void *self) {
    if (play_may_leave(self, play_new_game, _("Leave this game and start a new one?"),
                       _("Yes, new game"))) {
        play_another(self, &command_new);
    }
}

/* The board stays. The score starts again, since it was against another opponent. */
static void change_opponent(Play *play, const Seating *seating) {
    play_leave_game(play);
    Match last = play->match;
    const Seat usual_first = play->settings.seating.first;
    play->settings.seating = *seating;
    play->settings.seating.first = usual_first;
    match_init(&play->match, seating, &last.history.start);
    match_finish(&last);
    play_begin(play);
}

static void play_easier(void *self) {
    Seating seating = ((Play *)self)->match.seating;
    seating.opponent = seating.opponent == LEVEL_PERFECT ? LEVEL_MEDIUM : LEVEL_EASY;
    change_opponent(self, &seating);
}

/* Until a person has moved, that loses nothing. */
static void play_next_opponent(void *self) {
    Play *play = self;
    const Match *match = &play->match;
    Seating next = match->seating;
    opponents_seat_next(&next, match_rules(match), &app_progress(play->activity.app)->stars);
    const size_t opening = match_is_computer(match, match->seating.first) ? 1 : 0;
    const char *question =
        next.character != NULL
            ? phrase(_("Start this board again, against %s?"), _(next.character->within))
            : phrase(_("Start this board again, with the computer at level %s?"),
                     say_level(next.opponent));
    if (match->history.length <= opening ||
        play_may_leave(play, play_next_opponent, question, _("Yes, start again"))) {
        change_opponent(play, &next);
    }
}

static void begin_match(void *self) {
    Casual *casual = self;
    Play *play = &casual->play;
    play_leave_game(play);
    Match last = play->match;
    const NumberList board = {.values = last.history.start.piles,
                              .count = last.history.start.count};
    const bool keeps_board =
        last.keeps_board && rules_equal(&play->settings.rules, match_rules(&last));
    play->settings.seating.rounds = last.seating.rounds > 0 ? last.seating.rounds : USUAL_ROUNDS;
    play->terms = &match_terms;
    deal(casual, keeps_board ? &board : NULL);
    match_finish(&last);
    play_begin(play);
}

/* The score starts again. A match gives way to a match. */
static void play_harder(void *self) {
    Play *play = self;
    ((Casual *)self)->wants_harder = false;
    play->settings.rules = (Rules){.game = words_of(match_position(&play->match))->harder};
    if (play->terms == &match_terms) {
        begin_match(self);
        return;
    }
    play_leave_game(play);
    match_finish(&play->match);
    deal(self, NULL);
    play_begin(play);
}

static const Binding free_bindings[] = {
    {&command_new, .run = play_new_game},       {&command_rematch, .run_with = play_again},
    {&command_similar, .run_with = play_again}, {&command_level, .run = play_next_opponent},
    {&command_easier, .run = play_easier},      {&command_match, .run = begin_match},
    {&command_harder, .run = play_harder},      {0},
};

static const Terms free_terms = {sizeof(Casual), free_bindings, offer, show_free_result,
                                 .is_casual = true};

static const char *say_round_opening(const Play *play, const char *usual) {
    return PARAGRAPH(with_stop(say_game_of_match(&play->match)),
                     match_is_decider(&play->match) && play->match.history.played == 0
                         ? _("Who starts was drawn by lot.")
                         : "",
                     usual);
}

static void show_round_result(Play *play) {
    Scene *scene = &play->activity.scene;
    play_show_ending(play, "");
    board_add_choice(scene, &command_continue,
                     match_has_sequel(&play->match) ? _("Next game") : _("Scoreboard"));
    follow_game_with_harder(play);
    offer_review(play);
    scene_offer(scene, (Offers){offer_if(suggests_lesson(&play->match), &command_lesson)});
    scene->board.question.only_paces = true;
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
    const Match *match = &play->match;
    const Seat champion = match_leader(match);
    const char *score = say_final_score(match);
    if (champion == SEAT_COUNT) {
        return phrase(_("Match: drawn %s"), score);
    }
    const char *named = phrase(_("Match: {name} wins %s"), score);
    const char *usual =
        say_about(&match->seating, champion, named, phrase(_("Match: you win %s"), score));
    return app_either(play->activity.app, usual,
                      language_is_english()
                          ? with_slot(named, "{name}", seating_name(&match->seating, champion))
                          : usual);
}

static const char *offer_decider(Play *play) {
    if (match_leader(&play->match) != SEAT_COUNT || app_ends_with(&play->activity)) {
        return "";
    }
    /* TRANSLATORS: A button: one more game, to settle a drawn match. */
    board_add_choice(&play->activity.scene, &command_decider, _("Decider"));
    return phrase(_("To settle it with one more game, %s."),
                  app_say_how(play->activity.app, &command_decider));
}

static void show_scoreboard(Play *play) {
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
        board_add_choice(scene, &command_continue, _("Next game"));
        /* The screen has just shown the score. */
        scene->board.question.only_paces = scene->board.question.is_unseen = true;
    } else {
        const char *decider = offer_decider(play);
        board_add_choice(scene, &command_match, _("New match"));
        board_note(scene, TONE_GOOD, say_match_result(play),
                   PARAGRAPH(tally, decider,
                             ((Casual *)play)->wants_harder ? offer_harder_game(play) : ""));
        scene->board.note.closes = true;
        board_add_choice(scene, &command_menu, _("Menu"));
    }
    scene_offer(scene, (Offers){offer_if(is_hot_seat(play), &command_names)});
}

static void go_on_with_match(void *self) {
    Play *play = self;
    if (play->phase != PHASE_OUTCOME) {
        play_present(play, PHASE_OUTCOME);
    } else {
        play_begin_sequel(play);
    }
}

static const Binding match_bindings[] = {
    {&command_continue, .run = go_on_with_match},
    {&command_decider, .run = go_on_with_match},
    {&command_match, .run = begin_match},
    {&command_harder, .run = play_harder},
    {0},
};

static const Terms match_terms = {sizeof(Casual),
                                  match_bindings,
                                  offer,
                                  show_round_result,
                                  .say_opening = say_round_opening,
                                  .deal_sequel = dealer_next_of_rounds,
                                  .show_outcome = show_scoreboard,
                                  .is_casual = true};

/* It leads back to where it was opened. */
static void show_trial_result(Play *play) {
    play_show_ending(play, "");
    board_add_choice(&play->activity.scene, &command_continue, _("Continue"));
    scene_offer(&play->activity.scene, (Offers){offer_undo(play)});
}

static const Terms trial_terms = {
    sizeof(Casual), NULL, offer, show_trial_result, .is_casual = true, .keeps_no_record = true};

static Casual *push_casual(App *app, const GameSettings *settings) {
    return (Casual *)play_push(app, settings->seating.rounds > 0 ? &match_terms : &free_terms,
                               settings);
}

void game_open(App *app, const GameSettings *settings, const NumberList *board) {
    Casual *casual = push_casual(app, settings);
    app_recall_names(app, &casual->play.settings.seating);
    deal(casual, board);
    play_begin(&casual->play);
}

void game_open_trial(App *app, const Match *match, const char *name) {
    Seating seating = {.opponent = LEVEL_PERFECT, .first = match_turn(match)};
    seating_set_name(&seating, SEAT_ONE, name, NULL);
    Play *play = play_push(app, &trial_terms, &(GameSettings){.seating = seating});
    match_init(&play->match, &seating, match_position(match));
    play_begin(play);
}

void game_resume(App *app, Match *match, RecordFile *file) {
    const Terms *terms = match->seating.contest != NULL ? match->seating.contest->terms : NULL;
    if (terms != NULL && terms->fits != NULL && !terms->fits(match)) {
        match->seating = (Seating){.opponent = LEVEL_PERFECT, .first = match->seating.first};
        match_choose_coach(match);
        terms = NULL;
    }
    const GameSettings settings = {.rules = *match_rules(match), .seating = match->seating};
    Play *play =
        terms != NULL ? play_push(app, terms, &settings) : &push_casual(app, &settings)->play;
    if (terms == NULL) {
        ((Casual *)play)->is_given = true; /* a record does not say whether its board was dealt */
    }
    play->match = *match;
    play->files[0] = *file;
    play_begin(play);
}
