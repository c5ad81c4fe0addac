#include "modes/review/reviewing.h"

#include "app/board.h"
#include "app/mode.h"
#include "base/grammar.h"
#include "base/language.h"
#include "characters/rival_hints.h"
#include "coach/lamps.h"
#include "coach/sentences.h"
#include "modes/tasks/runner.h"
#include "ui/line/typed.h"
#include "ui/steering/steer.h"
#include "ui/terminal/paint.h"

static const Command command_previous = {
    {PRESS_LEFT, PRESS_UP}, NC_("command", "previous"), .help = N_("the move before")};
static const Command command_next = {
    {PRESS_RIGHT, PRESS_DOWN}, NC_("command", "next"), .help = N_("the move after")};
static const Command command_to_start = {
    {PRESS_HOME}, NC_("command", "start"), .help = N_("the first move")};
static const Command command_to_end = {
    {PRESS_END}, NC_("command", "end"), .help = N_("the end of the game")};
static const Command command_mistake = {
    {'m'}, NC_("command", "mistake"), .help = N_("the next mistake")};

typedef struct {
    Activity activity;
    Match match;
    Review review;
    bool has_next_game; /* or next try, which Free play could give away */
} Reviewing;

static void present_move(Reviewing *self) {
    Scene *scene = &self->activity.scene;
    const Match *match = &self->match;
    const size_t played = match->history.played;
    const bool mistake = review_is_mistake(&self->review, played);
    const char *title = phrase(_("Move %1$zu of %2$zu"), played + 1, self->review.moves);
    board_note(scene, mistake || played == self->review.turned ? TONE_BAD : TONE_PLAIN, title,
               review_comment(&self->review, match));
    board_ask(scene, ASK_OWN, phrase(_("The marked move: %s"), say_played(match, played)));
    board_tell(scene, phrase(_("The board before move %zu:"), played + 1));
    board_emphasise(scene, board_picture(scene, self->review.vocabulary));
    board_show_move(scene, match->history.turns[played].move);
    self->activity.app->has_seen_groups |=
        self->review.explains_groups && review_speaks_of_groups(&self->review, match);
}

static void present_end(Reviewing *self) {
    Scene *scene = &self->activity.scene;
    const Match *match = &self->match;
    const char *title =
        match_is_over(match) ? say_wins(&match->seating, match_winner(match)) : _("Unfinished");
    board_note(scene, TONE_PLAIN, title, review_summary(&self->review, match));
    board_ask(scene, ASK_OWN,
              phrase(ngettext("This is the board after %zu move.",
                              "This is the board after %zu moves.", self->review.moves),
                     self->review.moves));
    board_tell(scene, "");
}

static void go_to(Reviewing *self, size_t played) {
    Scene *scene = &self->activity.scene;
    review_seek(&self->review, &self->match, played);
    played = self->match.history.played;
    board_renew(scene, played > 0 ? self->match.history.turns[played - 1].move.place : 0);
    (played < self->review.moves ? present_move : present_end)(self);
    const bool erred = review_next_mistake(&self->review, 0) != NO_INDEX;
    scene->board.question.may_end = !erred;
    scene_offer(scene,
                (Offers){&command_previous, &command_next,
                         offer_if(review_is_mistake(&self->review, played), &command_retry),
                         offer_if(erred, &command_mistake), board_table_command(&scene->board),
                         offer_if(!self->has_next_game, &command_explore), &command_to_start,
                         &command_to_end});
    if (self->review.vocabulary != VOCABULARY_BINARY && self->match.seating.contest != NULL) {
        scene_unlist(scene, &command_table);
    }
}

static void offer_after_try(Runner *runner, Answer answer) {
    if (answer == ANSWER_RIGHT) {
        runner_offer_play_on(runner, _("Play on"));
    } else {
        runner_offer_retry(runner);
    }
    if (answer != ANSWER_SLIPPED) {
        board_add_choice(&runner->activity.scene, &command_continue, _("Back to the review"));
    }
}

/* A second try at the position of a mistake. */
static void open_second_try(App *app, const Match *match) {
    static const Script script = {sizeof(Runner), .answered = offer_after_try};
    Runner *runner = runner_push(app, &script);
    Task task = {.kind = TASK_MOVE};
    position_copy(&task.position, match_position(match));
    step_from_task(&runner->dealt, &task, "", app_vocabulary_in(app, match));
    if (match_has_lamps(match) && lamps_in_play(match) == LAMPS_ALL) {
        runner->dealt.shows = (Stages){{TABLE_GROUPS}, 1};
    }
    scene_set_title(&runner->activity.scene, _("Try again"));
    runner_start(runner, &runner->dealt, phrase(_("Before move %zu"), match->history.played + 1));
}

/* The move in `number`, from 1, or else the present one. */
static void try_move(void *context, const Action *action) {
    Reviewing *self = context;
    Scene *scene = &self->activity.scene;
    const size_t played =
        action->number > 0 ? (size_t)action->number - 1 : self->match.history.played;
    if (!review_is_mistake(&self->review, played)) {
        text_set(&scene->refusal, phrase(_("Move %zu was not a mistake."), played + 1));
        return;
    }
    go_to(self, played);
    scene->fresh = 0;
    open_second_try(self->activity.app, &self->match);
}

static void step(void *context, const Action *action) {
    Reviewing *self = context;
    const size_t played = self->match.history.played;
    go_to(self, action->command == &command_next ? played + 1 : played - min_size(played, 1));
}

static void jump(void *context, const Action *action) {
    Reviewing *self = context;
    go_to(self, action->command == &command_to_end ? self->review.moves : action->index);
}

/* Goes round to the first again. Only asked for when there is one. */
static void go_to_mistake(void *context) {
    Reviewing *self = context;
    const size_t next = review_next_mistake(&self->review, self->match.history.played + 1);
    go_to(self, next != NO_INDEX ? next : review_next_mistake(&self->review, 0));
}

static const Binding bindings[] = {
    {&command_previous, .run_with = step},  {&command_next, .run_with = step},
    {&command_to_start, .run_with = jump},  {&command_to_end, .run_with = jump},
    {&command_go_to, .run_with = jump},     {&command_mistake, .run = go_to_mistake},
    {&command_retry, .run_with = try_move}, {0},
};

static void steer_review(App *app, const Frame *frame, Steer steer, int key) {
    (void)key;
    if (steer == STEER_CONFIRM) {
        dispatch_command(app, &command_next);
    } else if (steer == STEER_PAGE_UP || steer == STEER_PAGE_DOWN) {
        steer_scroll(app_scene(app), frame, steer_travel(steer, frame->page, 0));
    }
}

/* The whole game at once, when it is opened. */
static bool print_game(Text *out, const Scene *scene) {
    (void)out;
    if ((scene->fresh & FRESH_TITLE) != 0) {
        review_tell(scene->subject, scene->board.match, output_write);
    }
    return (scene->fresh & FRESH_TITLE) != 0;
}

static const char *say_prompt(const Scene *scene) {
    return PARAGRAPH(text_str(&scene->board.question.prompt),
                     _("Type try and a move's number to try a mistake again, or back."));
}

static bool read_try(const Scene *scene, const char *line, Action *action, Error *error) {
    const Review *review = scene->subject;
    const char *rest = line;
    size_t index = 0;
    if (!line_is_word_of(next_item(&rest, " ,"), &command_retry)) {
        return error_set(error, _("%s is not one of the choices"), quoted(line));
    }
    const bool read = line_read_index(rest, review->moves, &index, error);
    *action = (Action){&command_retry, .number = index + 1};
    return read;
}

enum { GAP = 2, WIDEST_CELL = 4 };

/* The widest marker that fits: the present step, a mistake, or both. Empty for neither. */
static const char *marker(bool current, bool mistake, const char *pointer, int width) {
    const char *both = phrase("%s%s", current ? pointer : "", mistake ? "✗" : "");
    return paint_width(both) <= width ? both : phrase("%s", current ? pointer : "✗");
}

/* Where there is no third row, the marker takes the row of the seat that did not hold the win. */
static void draw_step(Frame *frame, Rect cell, size_t played) {
    const Review *review = frame->scene->subject;
    const bool current = played == frame->scene->board.match->history.played;
    const bool mistake = review_is_mistake(review, played);
    const int width = max_int(cell.width - 1, 1);
    const Seat holder = review->holders[played];
    const int other_row = (int)seat_other(holder);
    const int marker_row = cell.height > SEAT_COUNT ? SEAT_COUNT : other_row;
    paint_fill((Rect){cell.x, cell.y + (int)holder, width, 1}, theme_seat(holder), "■");
    paint_centred(cell.x, cell.y + other_row, width, ROLE_FAINT, typeset("·"));
    paint_centred(cell.x, cell.y + marker_row, width, mistake ? ROLE_BAD : ROLE_STRONG,
                  marker(current, mistake, marker_row == 0 ? "▼" : "▲", width));
    frame_add_hit(
        frame,
        (Hit){.area = cell, .kind = HIT_COMMAND, .command = &command_go_to, .index = played});
}

/* A row for each seat, filled wherever that seat held the win. */
static void draw_strip(Frame *frame, Rect area) {
    const Review *review = frame->scene->subject;
    const Match *match = frame->scene->board.match;
    const int indent = area.height > SEAT_COUNT ? 2 : 0;
    const char *suffix =
        /* TRANSLATORS: After a player's name, which may be "You". It labels the turns on which that
           player could force a win. */
        area.width >= 60 ? phrase(" %s", _("can win")) : "";
    const int steps = (int)review->moves + 1;
    const int spare = area.width - indent - paint_width(suffix) - GAP - steps * WIDEST_CELL;
    int names = 0;
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        const int y = area.y + (int)seat;
        const int end = paint_fit(area.x + indent, y, max_int(spare, area.width / 4),
                                  theme_seat(seat), say_name(&match->seating, seat));
        names = max_int(names, paint_text(end, y, ROLE_FAINT, suffix) + GAP - area.x);
    }
    const int pitch = clamp_int((area.width - names) / steps, 1, WIDEST_CELL);
    const int shown = min_int(steps, (area.width - names) / pitch);
    const int first = clamp_int((int)match->history.played - shown / 2, 0, steps - shown);
    for (int i = 0; i < shown; i++) {
        draw_step(frame, (Rect){area.x + names + i * pitch, area.y, pitch, area.height},
                  (size_t)first + (size_t)i);
    }
}

static const Presenter presenter = {.draw_under = draw_strip,
                                    .print = print_game,
                                    .steer = steer_review,
                                    .prompt = say_prompt,
                                    .read = read_try};

static void finish(Activity *activity) {
    Reviewing *self = (Reviewing *)activity;
    review_finish(&self->review);
    match_finish(&self->match);
}

void review_open(App *app, const Match *match) {
    static const ActivityType type = {bindings, .finish = finish};
    Reviewing *self = app_push(app, &type, sizeof(Reviewing), SCENE_BOARD);
    match_copy_rewound(&self->match, match, match->history.played);
    self->has_next_game = (match_has_stakes(match) && !match_is_decided(match)) ||
                          (match->seating.contest != NULL && !match_has_stakes(match) &&
                           match_winner(match) != SEAT_ONE);
    rival_review(&self->review, match);
    rival_mark_turn(match, &self->review);
    Scene *scene = &self->activity.scene;
    scene->board.match = &self->match;
    scene->board.stage = STAGE_REVIEW;
    scene->presenter = &presenter;
    scene->subject = &self->review;
    self->review.vocabulary = app_vocabulary_in(app, match);
    self->review.explains_groups = !app_has_met_groups(app);
    scene->board.hints_are_plain = self->review.vocabulary == VOCABULARY_PLAIN;
    scene->board.expects_table = self->review.vocabulary == VOCABULARY_BINARY;
    scene_set_title(scene, _("Review"));
    const size_t turned = self->review.turned;
    const size_t mistake = turned != NO_INDEX ? turned : review_next_mistake(&self->review, 0);
    go_to(self, mistake != NO_INDEX             ? mistake
                : *say_why_ended(match) != '\0' ? self->review.moves
                                                : 0);
}

static void review_scene(void *self) {
    Activity *activity = self;
    review_open(activity->app, activity->scene.board.match);
}

const Mode review_mode = {
    .commands = (const Command *const[]){&command_previous, &command_next, &command_to_start,
                                         &command_to_end, &command_mistake, NULL},
    .answers = (const Binding[]){{&command_review, .run = review_scene}, {0}},
};
