#include "modes/daily/riddle.h"

#include "app/board.h"
#include "base/grammar.h"
#include "base/language.h"
#include "coach/hint.h"
#include "coach/review.h"
#include "coach/sentences.h"
#include "modes/daily/notebook.h"
#include "modes/play/opening.h"
#include "modes/play/play.h"
#include "modes/review/reviewing.h"
#include "ui/terminal/paint.h"

extern const char asset_sphinx[];

const Command command_days = {{'d'}, NC_("command", "days"), .help = N_("choose another day")};

typedef struct {
    Play play;
    Notebook notebook;
    /* The turns, from 1, on which a hint last filled a cell, and last spoke of the move. */
    size_t filled_on;
    size_t told_on;
} Riddle;

static const Character *sphinx(void) {
    static Rival rival = {.character.id = "sphinx"};
    if (rival.drawing == NULL) {
        rival_load(&rival, &(Asset){rival.character.id, asset_sphinx});
    }
    return &rival.character;
}

void daily_seat(Match *match, const Daily *daily, const uint64_t *heaps, size_t count,
                const char *name) {
    Seating seating = {.seed = (uint64_t)daily->date,
                       .day = daily->date,
                       .contest = &daily_contest,
                       .opponent = LEVEL_PERFECT,
                       .character = sphinx()};
    seating_set_name(&seating, SEAT_ONE, name, NULL);
    rival_settle_names(&seating);
    match_init_on(match, &seating, &daily->rules, heaps, count);
}

/* A record that was written by hand may not begin as that day's game does. */
static bool fits(const Match *match) {
    const Daily daily = daily_of(match->seating.day);
    Match own;
    daily_seat(&own, &daily, daily.heaps, daily.count, "");
    const bool same = position_hash(&own.history.start) == position_hash(&match->history.start) &&
                      match->seating.first == SEAT_ONE;
    match_finish(&own);
    return same;
}

/* The notes may have changed since it was last on show. */
static void attach_notebook(Play *play) {
    Notebook *notebook = &((Riddle *)play)->notebook;
    const Date day = play->match.seating.day;
    const Daily daily = notebook->daily.date == day ? notebook->daily : daily_of(day);
    notebook_load(notebook, play->activity.app, &daily);
    play->activity.scene.presenter = &notebook_presenter;
    play->activity.scene.subject = notebook;
    play->activity.scene.fresh |= FRESH_OWN;
}

static void offer(Play *play) {
    scene_offer(&play->activity.scene, (Offers){&command_hint, &command_notebook, &command_note});
}

static size_t turn_of(const Riddle *riddle) {
    return riddle->play.match.history.played + 1;
}

/* Once for a turn, or for a lost game's review. */
static void count_telling(Riddle *riddle) {
    if (riddle->told_on != turn_of(riddle)) {
        notebook_count_hint(&riddle->notebook, riddle->play.activity.app);
    }
    riddle->told_on = turn_of(riddle);
}

/* Puts the open hint in its words. On a day that needs no worths, none are spoken of while the
 * board allows that. */
static void point_to_notebook(Riddle *riddle) {
    BoardScene *board = &riddle->play.activity.scene.board;
    const Position *position = board->analysis.board;
    const bool is_plain =
        !riddle->notebook.daily.needs_worths && analysis_count_won_piles(position) == 1;
    const Hint hint = hint_in_match(&board->analysis, VOCABULARY_GROUPS, board->match);
    const char *text = NULL;
    if (board->hint_step == 1) {
        text = PARAGRAPH(hint_say_verdict(&hint), _("Look up each heap in your notebook."),
                         notebook_say_use(!is_plain));
    } else if (is_plain) {
        const Move move = hint_move(&board->analysis);
        text =
            board->hint_step < HINT_STEPS
                ? phrase(_("Only heap %zu is a won size. Find a move that makes it a lost one."),
                         move.place + 1)
                : phrase(_("So %s. Then every heap is a lost size."), say_marked(position, move));
    }
    if (text != NULL) {
        text_set(&board->note.body, text);
    }
    board->emphasis = is_plain ? (Emphasis){0} : board->emphasis;
}

/* On each turn the notebook gets one cell's help first, so that a move is never given unasked. */
static void give_hint(Play *play) {
    Riddle *riddle = (Riddle *)play;
    BoardScene *board = &play->activity.scene.board;
    if (riddle->filled_on == turn_of(riddle) || board->hint_step > 0 ||
        !notebook_give_hint(&riddle->notebook, &play->activity,
                            position_largest(board->analysis.board))) {
        count_telling(riddle);
        play_hint_at_move(play);
        point_to_notebook(riddle);
    } else if (riddle->notebook.hinted == 0) {
        riddle->filled_on = turn_of(riddle);
        text_set(&board->note.body,
                 PARAGRAPH(board->note.body.data,
                           phrase(_("For help with your move, %s again."),
                                  app_say_how(play->activity.app, &command_hint))));
    }
}

static void count_try(Play *play) {
    const Match *match = &play->match;
    Review review;
    review_init(&review, match);
    const size_t right_until = min_size(review_next_mistake(&review, 0), review.moves + 1);
    review_finish(&review);
    notebook_count_try(&((Riddle *)play)->notebook, play->activity.app, right_until / 2,
                       match_winner(match) == SEAT_ONE);
}

static const char *offer_after_loss(Play *play) {
    Scene *scene = &play->activity.scene;
    const char *command = PARAGRAPH("daily", date_text(play->match.seating.day));
    board_add_choice(scene, &command_again, _("Try again"));
    board_add_choice(scene, &command_notebook, _("Notebook"));
    board_add_choice(scene, &command_review, _("See why"));
    board_add_choice(scene, &command_lesson, _("Lesson"));
    return PARAGRAPH(
        say_ending(&play->match), notebook_say_use(((Riddle *)play)->notebook.daily.needs_worths),
        phrase(_("To try again, %s."), play_say_how(play, &command_again, command)),
        app_ends_with(&play->activity) ? "" : _("Seeing why you lost counts as a hint."));
}

static const char *offer_after_win(Play *play) {
    Scene *scene = &play->activity.scene;
    board_add_choice(scene, &command_menu, _("Menu"));
    board_add_choice(scene, &command_days, _("Other days"));
    board_add_choice(scene, &command_review, _("Review"));
    notebook_leave_result(&((Riddle *)play)->notebook, play->activity.app);
    return PARAGRAPH(
        typeset(_("Each ● is a right move, and each ✗ is where a try went wrong.")),
        app_either(
            play->activity.app,
            _("When you quit, those three lines stay in your terminal, to paste to a friend."),
            _("You can paste those three lines to a friend, since they give nothing away.")));
}

static void draw_share(const Scene *scene, Rect area) {
    const DayLog *log = &((const Notebook *)scene->subject)->log;
    for (int line = 0; line < SHARE_LINES; line++) {
        paint_text(area.x, area.y + line, line + 1 < SHARE_LINES ? ROLE_STRONG : ROLE_HINT,
                   day_log_share(log, line));
    }
}

static void print_share(Text *out, const Scene *scene) {
    notebook_print(out, scene);
    if ((scene->fresh & FRESH_NOTE) != 0 && scene->board.note.body.length > 0) {
        day_log_add_share(out, &((const Notebook *)scene->subject)->log);
    }
}

static void show_result(Play *play) {
    static const Presenter presenter = {.draw_standing = draw_share, .print_aside = print_share};
    Scene *scene = &play->activity.scene;
    const Match *match = &play->match;
    const bool won = match_winner(match) == SEAT_ONE;

    scene->presenter = &presenter;
    board_ask(scene, ASK_CHOICE, "");
    board_note(scene, won ? TONE_GOOD : TONE_BAD, say_wins(&match->seating, match_winner(match)),
               won ? offer_after_win(play) : offer_after_loss(play));
    scene_offer(scene, (Offers){&command_menu, &command_days});
}

static void begin_try(Riddle *riddle, const Daily *daily) {
    Play *play = &riddle->play;
    play_leave_game(play);
    match_finish(&play->match);
    daily_seat(&play->match, daily, daily->heaps, daily->count,
               app_player(play->activity.app)->name);
    riddle->notebook.daily = *daily;
    riddle->filled_on = riddle->told_on = 0;
    play_begin(play);
}

static void try_again(void *self) {
    const Daily daily = ((Riddle *)self)->notebook.daily;
    begin_try(self, &daily);
}

static void take_note(void *self, const Action *action) {
    Riddle *riddle = self;
    notebook_take_note(&riddle->notebook, &riddle->play.activity, action->text);
}

static void see_why(void *self) {
    Riddle *riddle = self;
    count_telling(riddle);
    review_open(riddle->play.activity.app, &riddle->play.match);
}

static const Binding bindings[] = {
    {&command_again, .run = try_again},
    {&command_note, .run_with = take_note},
    {&command_review, .run = see_why},
    {0},
};

static const Terms terms = {sizeof(Riddle),
                            bindings,
                            offer,
                            show_result,
                            fits,
                            attach_notebook,
                            .give_hint = give_hint,
                            .award = count_try,
                            .skips_primer = true};

const Contest daily_contest = {
    .key = "day",
    .refusal = N_("a daily game is one game against the Sphinx, with no clock"),
    .terms = &terms,
    .host = sphinx,
    .hosts_only_this = N_("the Sphinx plays only the daily game; run 'nimsum daily'"),
    .title = N_("Daily game"),
    .verb = "daily",
};

void riddle_open(App *app, const Daily *daily) {
    if (!game_resume_latest(
            app,
            &(Seating){.character = sphinx(), .contest = &daily_contest, .day = daily->date})) {
        begin_try((Riddle *)play_push(app, &terms, &(GameSettings){.rules = daily->rules}), daily);
    }
}
