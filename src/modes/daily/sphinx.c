#include "modes/daily/sphinx.h"

#include "app/board.h"
#include "base/grammar.h"
#include "base/language.h"
#include "coach/review.h"
#include "coach/sentences.h"
#include "modes/daily/note_pictures.h"
#include "modes/daily/notebook.h"
#include "modes/play/opening.h"
#include "modes/play/play.h"
#include "modes/review/reviewing.h"
#include "ui/presenter.h"

extern const char asset_sphinx[];

const Command command_play_riddle = {{'p'}, NC_("command", "play"), .help = N_("play the riddle")};
const Command command_try_size = {{'t'},
                                  NC_("command", "try"),
                                  .help = N_("practise on one heap, of the size that you give"),
                                  .takes = TAKES_TEXT};
const Command command_riddle = {{'r'},
                                NC_("command", "riddle"),
                                .help = N_("go to the next riddle, or give its number"),
                                .label = NC_("key bar", "next riddle"),
                                .takes = TAKES_TEXT};
const Command command_days = {{'d'}, NC_("command", "days"), .help = N_("choose another day")};

typedef struct {
    Play play;
    Notebook notebook;
    size_t told_on;  /* the turn, from 1, on which help was last counted */
    unsigned gained; /* the star that this game has earned */
} Try;

static const Character *sphinx(void) {
    static Rival rival = {.character.id = "sphinx"};
    if (rival.drawing == NULL) {
        rival_load(&rival, &(Asset){rival.character.id, asset_sphinx});
    }
    return &rival.character;
}

void sphinx_seat(Match *match, const Riddle *riddle, const uint64_t *heaps, size_t count,
                 const char *name) {
    Seating seating = {.seed = (uint64_t)riddle->date,
                       .day = riddle->date,
                       .contest = &daily_contest,
                       .opponent = LEVEL_PERFECT,
                       .character = sphinx()};
    seating_set_name(&seating, SEAT_ONE, name, NULL);
    rival_settle_names(&seating);
    match_init_on(match, &seating, &riddle->rules, heaps, count);
    match_choose_coach(match);
}

const char *sphinx_say_title(RiddleKind kind) {
    return with_label(phrase(_("Riddle %1$d of %2$d"), (int)kind + 1, RIDDLE_COUNT),
                      riddle_say_kind(kind));
}

static Riddle riddle_in(const Match *match) {
    return riddle_of(match->seating.day, riddle_kind_of(&match->history.start));
}

/* A record that was written by hand may not begin as any of that day's riddles does. */
static bool fits(const Match *match) {
    const Riddle riddle = riddle_in(match);
    Position own;
    position_init(&own, &riddle.rules, riddle.heaps, riddle.count);
    const bool same = position_hash(&own) == position_hash(&match->history.start);
    position_finish(&own);
    return same && match->seating.first == SEAT_ONE;
}

/* Until there is one, the notes would only be noise. */
static void print_notes(Text *out, const Scene *scene) {
    const Notebook *notebook = scene->subject;
    if ((scene->fresh & FRESH_OWN) != 0 && !notebook_is_blank(notebook)) {
        notebook_add_text(out, notebook);
    }
}

static const Presenter game_presenter = {notes_draw_beside_heaps, .print_aside = print_notes};

bool sphinx_is_waiting(const Activity *activity) {
    return activity != NULL && activity->scene.presenter == &game_presenter;
}

/* The notes may have changed since it was last on show. */
static void attach_notebook(Play *play) {
    Scene *scene = &play->activity.scene;
    Notebook *notebook = &((Try *)play)->notebook;
    const Riddle riddle = notebook->riddle.count > 0 ? notebook->riddle : riddle_in(&play->match);
    *notebook = notebook_load(play->activity.app, &riddle);
    scene_set_title(scene, sphinx_say_title(riddle.kind));
    scene->presenter = &game_presenter;
    scene->subject = notebook;
    scene->fresh |= FRESH_OWN;
}

static void offer(Play *play) {
    scene_offer(&play->activity.scene, (Offers){&command_notebook, &command_hint, &command_riddle,
                                                &command_note, &command_days});
    scene_unlist(&play->activity.scene, &command_days);
}

/* Once for a turn, or for a lost game's review. */
static void count_help(Try *self) {
    const size_t turn = self->play.match.history.played + 1;
    if (self->told_on != turn) {
        notebook_count_hint(&self->notebook, self->play.activity.app);
    }
    self->told_on = turn;
}

/* On a lost board there is nothing to give away. */
static void give_hint(Play *play) {
    if (play->activity.scene.board.analysis.won) {
        count_help((Try *)play);
    }
    play_hint_at_move(play);
}

static void count_try(Play *play) {
    Try *self = (Try *)play;
    const unsigned held = day_log_stars(&self->notebook.log);
    Review review;
    review_init(&review, &play->match);
    const size_t right_until = min_size(review_next_mistake(&review, 0), review.moves + 1);
    review_finish(&review);
    notebook_count_try(&self->notebook, play->activity.app, right_until / 2,
                       match_winner(&play->match) == SEAT_ONE);
    self->gained = day_log_stars(&self->notebook.log) & ~held;
}

static const char *say_how_here(const Play *play, const Command *command) {
    return play_say_how(play, command, PARAGRAPH("daily", date_text(play->match.seating.day)));
}

static const char *offer_after_loss(Play *play) {
    Scene *scene = &play->activity.scene;
    const Notebook *notebook = scene->subject;
    const char *warning = _("Seeing why you lost counts as a hint.");
    const bool wants_notes = notebook_first_gap(notebook) > 0;
    board_add_choice(scene, &command_notebook, _("Notebook"));
    board_add_choice(scene, &command_again, _("Try again"));
    board_add_choice(scene, &command_review, _("See why"));
    scene->board.question.selected = wants_notes ? 0 : 1;
    return PARAGRAPH(
        app_either(play->activity.app, say_played(&play->match, play->match.history.played - 1),
                   ""),
        _("You had no move left."),
        !wants_notes ? notebook_say_use(&notebook->riddle)
        : notebook->likeness == ALIKE_BY_SIZE
            ? _("Your notebook helps you to find the lost sizes, and costs nothing.")
            : _("Your notebook helps you to find each size's worth, and costs nothing."),
        app_either(play->activity.app, warning,
                   PARAGRAPH(phrase(_("To try again, %s."), say_how_here(play, &command_again)),
                             app_ends_with(&play->activity) ? "" : warning)));
}

static const char *say_standing(unsigned stars) {
    if (count_bits(stars) == 1) {
        return _("This day now counts as solved. The other riddles are there if you want them.");
    }
    return count_bits(stars) < RIDDLE_COUNT ? _("One riddle is left, if you want it.")
                                            : _("You have all three stars for this day.");
}

static const char *offer_after_win(Play *play) {
    Scene *scene = &play->activity.scene;
    const App *app = play->activity.app;
    const Notebook *notebook = scene->subject;
    const bool has_next = day_log_first_unsolved(&notebook->log) < RIDDLE_COUNT;
    board_add_choice(scene, has_next ? &command_riddle : &command_days,
                     has_next ? _("Next riddle") : _("Other days"));
    board_add_choice(scene, &command_review, _("Review"));
    board_add_choice(scene, &command_menu, _("Menu"));
    return PARAGRAPH(
        say_standing(day_log_stars(&notebook->log)),
        app_either(
            app, _("When you quit, your result stays in the terminal, to paste to a friend."),
            PARAGRAPH(
                _("You can paste those four lines to a friend, since they give nothing away."),
                has_next
                    ? phrase(_("For the next riddle, %s."), say_how_here(play, &command_riddle))
                    : "")));
}

void sphinx_show_stars(Activity *activity, const DayLog *log) {
    StarRows *stars = &activity->scene.board.stars;
    stars->held = day_log_stars(log);
    for (RiddleKind kind = 0; kind < RIDDLE_COUNT; kind++) {
        stars->aims[kind] = riddle_say_kind(kind);
    }
    text_clear(&activity->app->farewell);
    if (stars->held != 0) {
        day_log_add_share(&activity->app->farewell, log);
    }
}

static void print_share(Text *out, const Scene *scene) {
    if ((scene->fresh & FRESH_NOTE) != 0 && scene->board.note.body.length > 0) {
        day_log_add_share(out, &((const Notebook *)scene->subject)->log);
    }
}

static void show_result(Play *play) {
    static const Presenter presenter = {.print_aside = print_share};
    Try *self = (Try *)play;
    Scene *scene = &play->activity.scene;
    const Seat winner = match_winner(&play->match);
    scene->presenter = &presenter;
    sphinx_show_stars(&play->activity, &self->notebook.log);
    scene->board.stars.gained = self->gained;
    board_ask(scene, ASK_CHOICE, "");
    board_note(scene, winner == SEAT_ONE ? TONE_GOOD : TONE_BAD,
               say_wins(&play->match.seating, winner),
               winner == SEAT_ONE ? offer_after_win(play) : offer_after_loss(play));
    scene_offer(scene, (Offers){&command_riddle, &command_days, &command_menu});
}

static void begin_try(void *context) {
    Try *self = context;
    Play *play = &self->play;
    const Riddle *riddle = &self->notebook.riddle;
    play_leave_game(play);
    match_finish(&play->match);
    sphinx_seat(&play->match, riddle, riddle->heaps, riddle->count,
                app_player(play->activity.app)->name);
    self->told_on = self->gained = 0;
    play_begin(play);
}

static void take_note(void *context, const Action *action) {
    Try *self = context;
    const uint64_t size = notebook_take_note(&self->notebook, &self->play.activity, action->text);
    if (size > 0 && notebook_is_wrong(&self->notebook, size)) {
        notebook_refute(&self->notebook, &self->play.activity.scene, size);
    }
}

static void see_why(void *context) {
    Try *self = context;
    count_help(self);
    review_open(self->play.activity.app, &self->play.match);
}

static const Binding bindings[] = {
    {&command_again, .run = begin_try},
    {&command_note, .run_with = take_note},
    {&command_review, .run = see_why},
    {0},
};

static const Terms terms = {sizeof(Try),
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
    .coach_for = notebook_coach_for,
};

void sphinx_open(App *app, const Riddle *riddle) {
    Match like;
    sphinx_seat(&like, riddle, riddle->heaps, riddle->count, "");
    if (!game_resume_latest(app, &like.seating, &like.history.start)) {
        Try *self = (Try *)play_push(app, &terms, &(GameSettings){.rules = riddle->rules});
        self->notebook.riddle = *riddle;
        begin_try(self);
    }
    match_finish(&like);
}
