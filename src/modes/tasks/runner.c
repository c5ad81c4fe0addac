#include "modes/tasks/runner.h"

#include "ai/analysis.h"
#include "app/board.h"
#include "app/mode.h"
#include "base/language.h"
#include "coach/critique.h"
#include "coach/hint.h"
#include "coach/sentences.h"
#include "coach/table.h"
#include "course/quiz.h"
#include "modes/play/casual.h"

const Command command_claim = {{'c'}, NC_("command", "claim"), .help = N_("skip to your win")};
const Command command_reveal = {{'c'}, NC_("command", "show"), .help = N_("see the winning move")};

static Scene *scene_of(Runner *runner) {
    return &runner->activity.scene;
}

static const Position *board_of(const Runner *runner) {
    return match_position(&runner->match);
}

/* The picture that a question needs in order to be asked at all. */
static Emphasis setting_of(Runner *runner) {
    const TaskKind kind = runner->step->task.kind;
    if (kind == TASK_VALUE) {
        return (Emphasis){.picture = PICTURE_VALUES,
                          .outcomes = step_table(runner->step) != TABLE_CLOSED};
    }
    return (Emphasis){.covers = kind == TASK_SIZE,
                      .covered = scene_of(runner)->board.analysis.move.place};
}

static void pose(Runner *runner) {
    const Step *step = runner->step;
    board_note(scene_of(runner), TONE_PLAIN, runner->heading.data,
               PARAGRAPH(text_str(&step->say), step->task.kind == TASK_TEXT
                                                   ? text_str(&step->then)
                                                   : say_rule_aside(&board_of(runner)->rules)));
    board_emphasise(scene_of(runner), setting_of(runner));
}

/* Once no heap is beyond the limit, groups would be 8s and 4s in place of the step's bundles. */
static void show_table(Runner *runner) {
    const TableMode table = step_table(runner->step);
    const bool outgrown = table == TABLE_GROUPS && table_round(&runner->step->task.position) > 0 &&
                          table_round(board_of(runner)) == 0;
    scene_of(runner)->board.table = outgrown ? TABLE_CLOSED : table;
}

static void ask_for_move(Runner *runner) {
    Scene *scene = scene_of(runner);
    board_ask_turn(scene);
    if (runner->step->starts_unmarked) {
        scene->board.question.cursor = NO_MOVE;
    }
    if (runner->step->task.kind == TASK_DECIDE) {
        board_add_choice(scene, &command_none_fits,
                         command_with_key(&command_none_fits, _("no move wins")));
    }
}

/* Offers the win if it is plain; or "". */
static const char *say_claim(Runner *runner) {
    const char *finish = critique_easy_finish(&runner->match);
    return *finish == '\0'
               ? ""
               : PARAGRAPH(finish, phrase(_("Play on if you like, or %s to claim the win now."),
                                          app_say_how(runner->activity.app, &command_claim)));
}

static void ask(Runner *runner) {
    Scene *scene = scene_of(runner);
    const TaskKind kind = runner->step->task.kind;
    const char *claim = kind == TASK_PLAY ? say_claim(runner) : "";
    scene_offer(scene, (Offers){offer_if(*claim != '\0', &command_claim),
                                offer_if(kind != TASK_TEXT, &command_hint), runner->also_offers});
    show_table(runner);
    if (*claim != '\0') {
        board_note(scene, TONE_PLAIN, runner->heading.data, claim);
    }
    if (kind == TASK_VERDICT) {
        board_ask(scene, ASK_CHOICE, "");
        board_add_choice(scene, &command_won, _("Won: I can win"));
        board_add_choice(scene, &command_lost, C_("answer", "Lost"));
        scene->board.question.selected = NO_INDEX;
    } else if (quiz_of(kind) != NULL) {
        board_ask(scene, ASK_NUMBER, _("Your answer"));
        scene->board.question.wants_groups = quiz_of(kind)->wants_groups;
    } else if (kind == TASK_LIST) {
        size_grid_ask(&runner->activity, &runner->grid);
    } else if (kind == TASK_TEXT) {
        board_ask(scene, ASK_CHOICE, "");
    } else {
        ask_for_move(runner);
    }
    if (!scene_shows_position(scene)) {
        scene->fresh &= ~(unsigned)(FRESH_BOARD | FRESH_TABLE);
    }
}

static Emphasis explanation_of(Runner *runner) {
    const TaskKind kind = runner->step->task.kind;
    const bool binary = runner->step->vocabulary == VOCABULARY_BINARY;
    if (kind == TASK_SPLIT || kind == TASK_VALUE) {
        return kind == TASK_SPLIT ? (Emphasis){.table = TABLE_GROUPS}
                                  : (Emphasis){.picture = PICTURE_VALUES, .outcomes = true};
    }
    return quiz_of(kind) != NULL
               ? (Emphasis){.picture = PICTURE_GROUPS, .table = binary ? TABLE_FULL : TABLE_GROUPS}
               : board_picture(scene_of(runner), runner->step->vocabulary);
}

/* Opens the closing note, with its picture if it `explains`. */
static void conclude(Runner *runner, Tone tone, const char *title, bool explains,
                     const char *body) {
    Scene *scene = scene_of(runner);
    board_ask(scene, ASK_CHOICE, "");
    scene_offer(scene, (Offers){runner->also_offers});
    show_table(runner);
    scene->board.hint_step = 0;
    board_emphasise(scene, explains && scene_shows_position(scene) ? explanation_of(runner)
                                                                   : (Emphasis){0});
    board_note(scene, tone, title, body);
    if (runner->step->task.kind == TASK_SIZE) {
        board_show_move(scene, scene->board.analysis.move);
    }
}

static void give_tip(Runner *runner, const char *title) {
    const Step *step = runner->step;
    Scene *scene = scene_of(runner);
    board_note(scene, TONE_HINT, title, step_tip(step));
    const TableMode table = teaching_of(&board_of(runner)->rules).tip_table;
    Emphasis emphasis = setting_of(runner);
    emphasis.outcomes = step->task.kind == TASK_VALUE;
    if (step->vocabulary == VOCABULARY_BINARY && step->task.kind != TASK_SPLIT &&
        scene_shows_position(scene)) {
        emphasis.table = table;
    }
    board_emphasise(scene, emphasis);
}

/* Puts the task back in place of a hint. */
static void close_hint(Runner *runner) {
    board_close_note(scene_of(runner));
    pose(runner);
}

/* Who wins is the question, so only the first step is given, and without the verdict. On one
 * pile that step may list the lost sizes, which a marked question cannot allow. */
static void give_look(Runner *runner) {
    Scene *scene = scene_of(runner);
    const Position *board = board_of(runner);
    if (runner->is_marked && scene->board.analysis.tally.filled == 1 &&
        teaching_of(&board->rules).asks_values) {
        board_note(scene, TONE_HINT, _("Hint"), size_list_tip(&board->rules));
        return;
    }
    Hint hint = hint_about(&scene->board.analysis, runner->step->vocabulary);
    hint.keeps_verdict = true;
    board_note(scene, TONE_HINT, _("Hint"), hint_say(&hint, 1));
    board_emphasise(scene, hint.emphasis);
}

/* The step's tip stands in for the first hint, until the game's own can do better. Each further
 * press gives more away or, where there is no more, brings the question back. */
static void give_hint(Runner *runner) {
    const Step *step = runner->step;
    BoardScene *board = &scene_of(runner)->board;
    const bool wants_move = step->task.kind == TASK_MOVE || step->task.kind == TASK_PLAY;
    const bool tips = *step_tip(step) != '\0' && runner->match.history.played <= 1;
    runner->helped = runner->hinted = true;
    if (wants_move && (board->hint_step > 0 || !tips)) {
        board_hint(scene_of(runner), step->vocabulary, "");
    } else if (board->hint_step > 0) {
        close_hint(runner);
    } else if (tips) {
        board->hint_step = 1;
        give_tip(runner, wants_move ? phrase(_("Hint %1$d of %2$d"), 1, HINT_STEPS) : _("Hint"));
    } else {
        board->hint_step = 1;
        give_look(runner);
    }
}

/* The task stays in view while it is worked on, but line mode need not print it again. */
static void keep_posed(Runner *runner) {
    pose(runner);
    scene_of(runner)->fresh &= ~(unsigned)FRESH_NOTE;
}

void runner_start(Runner *runner, const Step *step, const char *heading) {
    const Position *start = &step->task.position;
    const bool computer_starts = step->task.kind == TASK_PLAY && !analyse(start).won;
    const bool lists = step->task.kind == TASK_LIST;
    runner->step = step;
    runner->grid = (SizeGrid){.selected = 1};
    runner->retry_from = runner->tried_count = 0;
    runner->hinted = runner->helped = false;
    text_set(&runner->heading, heading);
    match_finish(&runner->match);
    match_init(
        &runner->match,
        &(Seating){.opponent = LEVEL_PERFECT, .first = computer_starts ? SEAT_TWO : SEAT_ONE},
        start);
    Scene *scene = scene_of(runner);
    scene->board.stage = lists ? STAGE_AWAY : start->count == 0 ? STAGE_TEXT : STAGE_TASK;
    scene->presenter = lists ? &size_grid_presenter : NULL;
    scene->subject = &runner->grid;
    scene->board.match = &runner->match;
    scene->board.expects_table = step->vocabulary == VOCABULARY_BINARY;
    scene->fresh |= FRESH_TITLE;
    board_renew(scene, 0);
    board_tell(scene, "");
    pose(runner);
    ask(runner);
}

/* A lesson has its own closing words; anything else gets the explanation. */
static Answer approve(Runner *runner, const char *explanation) {
    const Step *step = runner->step;
    const bool scripted = step->then.length > 0;
    conclude(runner, TONE_GOOD, step->task.kind == TASK_PLAY ? _("You win") : C_("answer", "Right"),
             !scripted || quiz_of(step->task.kind) != NULL,
             scripted ? step->then.data : explanation);
    return ANSWER_RIGHT;
}

/* Each note speaks of the board beside it, so a winning move gets a note of its own. */
static Answer correct(Runner *runner, bool has_winning_move, const char *correction) {
    runner->helped = true;
    conclude(runner, TONE_BAD, _("Not quite"), true, correction);
    if (has_winning_move) {
        board_add_choice(scene_of(runner), &command_reveal, _("Show the winning move"));
        scene_of(runner)->board.question.only_paces = true;
    }
    return has_winning_move ? ANSWER_SLIPPED : ANSWER_MISSED;
}

static void take_back_try(Runner *runner) {
    history_seek(&runner->match.history, runner->retry_from);
    board_renew(scene_of(runner), 0);
    board_tell(scene_of(runner), "");
}

static Answer reveal(Runner *runner) {
    Scene *scene = scene_of(runner);
    take_back_try(runner);
    const Analysis *analysis = &scene->board.analysis;
    conclude(runner, TONE_HINT, _("The winning move"), true,
             critique_way_to_win(analysis, runner->step->vocabulary));
    board_show_move(scene, hint_move(analysis));
    return ANSWER_MISSED;
}

static Answer judge_verdict(Runner *runner, bool says_won) {
    const Analysis *analysis = &scene_of(runner)->board.analysis;
    const bool won = analysis->won;
    const char *explanation = critique_verdict(analysis, runner->step->vocabulary);
    board_tell(scene_of(runner), "");
    if (says_won != won) {
        return correct(runner, won,
                       runner->step->miss.length > 0 ? runner->step->miss.data : explanation);
    }
    return approve(runner, PARAGRAPH(explanation,
                                     won ? phrase(_("You win by %s."),
                                                  say_gerund(analysis->board, hint_move(analysis)))
                                         : ""));
}

static Answer judge_typed(Runner *runner, uint64_t answer) {
    const Analysis *analysis = &scene_of(runner)->board.analysis;
    const Quiz *quiz = quiz_of(runner->step->task.kind);
    const char *slip = quiz->slip(analysis, answer);
    board_tell(scene_of(runner), "");
    return slip == NULL ? approve(runner, quiz->working(analysis))
                        : correct(runner, false, PARAGRAPH(slip, quiz->working(analysis)));
}

/* Only the first slip is told, since the sizes after it rest on that one. */
static Answer judge_sizes(Runner *runner, uint64_t sizes) {
    const Position *board = board_of(runner);
    const uint64_t slip = size_list_first_slip(board, sizes);
    board_tell(scene_of(runner), "");
    if (slip == 0) {
        return approve(runner, "");
    }
    runner->grid.selected = slip;
    return correct(runner, false,
                   PARAGRAPH(size_list_say_why(board, slip), text_str(&runner->step->miss)));
}

/* Moves that are typed alike, such as erasing one 6 or another, come to the same. */
static Move as_typed(const Position *board, Move move) {
    position_aim(board, &move);
    return move;
}

/* Of moves that differ from all those tried, and from each other; up to `most`. */
static uint64_t count_untried(const Runner *runner, uint64_t most) {
    const Position *start = &runner->step->task.position;
    uint64_t count = 0;
    for (Move move = NO_MOVE;
         count < most && move_exists(move = position_next_move(start, move));) {
        bool is_new = position_is_first_of_its_like(start, move);
        for (size_t i = 0; i < runner->tried_count; i++) {
            is_new = is_new && !move_equals(as_typed(start, runner->tried[i]), move);
        }
        count += is_new ? 1 : 0;
    }
    return count;
}

static Answer count_try(Runner *runner, const char *refutation) {
    const Move move = runner->match.history.turns[runner->retry_from].move;
    bool repeated = false;
    for (size_t i = 0; i < runner->tried_count; i++) {
        repeated = repeated || move_equals(runner->tried[i], move);
    }
    if (!repeated) {
        runner->tried[runner->tried_count++] = move;
    }
    const uint64_t left = count_untried(runner, runner->step->times - runner->tried_count);
    if (left == 0) {
        conclude(runner, TONE_GOOD, _("No way out"), false, runner->step->then.data);
        return ANSWER_RIGHT;
    }
    conclude(runner, TONE_PLAIN, _("No luck"), false,
             PARAGRAPH(
                 refutation,
                 repeated ? _("You have tried that one.") : _("Is there a better move?"),
                 phrase(ngettext("Try one more move.", "Try %s more moves.", left), digits(left))));
    return ANSWER_MISSED;
}

/* A step that shows the sum is about what a try does to it, and the answer has put it back. */
static const char *say_vanished_sum(const Runner *runner) {
    if (step_table(runner->step) != TABLE_FULL || !has_table(board_of(runner))) {
        return "";
    }
    Match tried;
    match_copy(&tried, &runner->match, runner->retry_from + 1);
    const uint64_t sum = analyse(match_position(&tried)).tally.sum;
    match_finish(&tried);
    return phrase(_("Your move made the %1$s %2$s."), _(coach_of(board_of(runner))->sum_name),
                  digits(sum));
}

/* Each try is answered on the board, and the note speaks of the board that the answer leaves. */
static Answer after_exploring(Runner *runner) {
    const History *history = &runner->match.history;
    if (history->played == runner->retry_from + 1) {
        return count_try(runner, _("That loses on the spot."));
    }
    return count_try(
        runner, PARAGRAPH(say_vanished_sum(runner),
                          critique_reply(board_of(runner), &history->turns[history->played - 1],
                                         runner->step->vocabulary)));
}

/* A wrong move gets no reply, so that its correction stands beside the board that it left. */
static Answer try_move(Runner *runner, Move move) {
    const Step *step = runner->step;
    const Position *board = board_of(runner);
    const bool is_players = match_turn(&runner->match) == SEAT_ONE && position_allows(board, move);
    const bool is_hopeless = !scene_of(runner)->board.analysis.won;
    const bool errs = is_players && !analysis_move_wins(&scene_of(runner)->board.analysis, move);
    const char *effect =
        is_players ? (errs ? critique_miss : critique_effect)(board, move, step->vocabulary) : "";
    runner->retry_from = is_players ? runner->match.history.played : runner->retry_from;
    if (!board_play(scene_of(runner), &runner->match, move)) {
        return ANSWER_OPEN;
    }
    const bool over = match_is_over(&runner->match);
    if (step->task.kind == TASK_EXPLORE && (over || !is_players)) {
        return after_exploring(runner);
    }
    if (step->task.kind == TASK_DECIDE && is_hopeless) {
        return correct(runner, false, PARAGRAPH(effect, _("No other move would have won either.")));
    }
    if (step->task.kind != TASK_EXPLORE && (errs || over || step->task.kind != TASK_PLAY)) {
        return errs ? correct(runner, true, effect) : approve(runner, effect);
    }
    keep_posed(runner);
    ask(runner);
    return ANSWER_OPEN;
}

static void retry(void *self) {
    take_back_try(self);
    pose(self);
    ask(self);
}

/* With the last move, even if it has been taken back. */
static Match as_played(const Runner *runner) {
    Match match;
    match_copy(&match, &runner->match, runner->match.history.length);
    return match;
}

static void play_on(void *self) {
    Runner *runner = self;
    Match match = as_played(runner);
    App *app = runner->activity.app;
    game_open_trial(app, &match, runner->is_marked ? app_player(app)->name : "");
    match_finish(&match);
}

static void report(Runner *runner, Answer answer) {
    if (answer != ANSWER_OPEN) {
        runner->script->answered(runner, answer);
    }
}

static void take_move(void *self, const Action *action) {
    report(self, try_move(self, action->move));
}

static void take_verdict(void *self, const Action *action) {
    report(self, judge_verdict(self, action->command == &command_won));
}

/* A list of sizes is a number too, and "none" is its 0. */
static void take_number(void *self, const Action *action) {
    Runner *runner = self;
    if (runner->step->task.kind == TASK_LIST) {
        report(runner, judge_sizes(runner, action->number));
    } else {
        report(runner, action->command == &command_none_fits ? judge_verdict(runner, false)
                                                             : judge_typed(runner, action->number));
    }
}

/* The same key ended the step before, and one press too many must not cost the first try. */
static void check_grid(void *self) {
    Runner *runner = self;
    if (runner->grid.marked == 0) {
        text_set(&scene_of(runner)->refusal,
                 _("Mark a size first, with the arrow keys and Enter."));
    } else {
        report(runner, judge_sizes(runner, runner->grid.marked));
    }
}

static void use_grid(void *self, const Action *action) {
    Runner *runner = self;
    runner->grid.marked ^= action->command == &command_cell ? bit_value((int)action->index) : 0;
    size_grid_select(&runner->activity, &runner->grid, action->index);
}

static void take_hint(void *self) {
    Runner *runner = self;
    give_hint(runner);
    if (runner->script->hinted != NULL) {
        runner->script->hinted(runner);
    }
}

static void claim_win(void *self) {
    board_tell(scene_of(self), _("You claimed the win."));
    report(self, approve(self, ""));
}

static void reveal_win(void *self) {
    report(self, reveal(self));
}

static void go_back(void *self) {
    Runner *runner = self;
    runner->activity.closed = scene_of(runner)->board.hint_step == 0;
    if (!runner->activity.closed) {
        close_hint(runner);
    }
}

static const Binding bindings[] = {
    {&command_move, .run_with = take_move},
    {&command_won, .run_with = take_verdict},
    {&command_lost, .run_with = take_verdict},
    {&command_answer, .run_with = take_number},
    {&command_none_fits, .run_with = take_number},
    {&command_check, .run = check_grid},
    {&command_cell, .run_with = use_grid},
    {&command_go_to, .run_with = use_grid},
    {&command_hint, .run = take_hint},
    {&command_claim, .run = claim_win},
    {&command_reveal, .run = reveal_win},
    {&command_retry, .run = retry},
    {&command_play_on, .run = play_on},
    {&command_back, .run = go_back},
    {0},
};

/* A slip is saved at once, or quitting would undo it. */
static bool act(Activity *activity, const Action *action) {
    Runner *runner = (Runner *)activity;
    const bool handled = bindings_run(runner->script->bindings, runner, action) ||
                         bindings_run(bindings, runner, action);
    app_save(activity->app);
    return handled;
}

static void finish(Activity *activity) {
    Runner *runner = (Runner *)activity;
    if (runner->script->finish != NULL) {
        runner->script->finish(runner);
    }
    match_finish(&runner->match);
    text_finish(&runner->heading);
    step_finish(&runner->dealt);
}

Runner *runner_push(App *app, const Script *script) {
    static const ActivityType type = {.act = act, .finish = finish};
    Runner *runner = app_push(app, &type, script->size, SCENE_BOARD);
    runner->script = script;
    return runner;
}

void runner_offer_retry(Runner *runner) {
    board_add_choice(scene_of(runner), &command_retry, _("Try again"));
}

void runner_offer_play_on(Runner *runner, const char *label) {
    Match match = as_played(runner);
    if (match.history.played > 0 && !match_is_over(&match)) {
        board_add_choice(scene_of(runner), &command_play_on, label);
    }
    match_finish(&match);
}

const Mode tasks_mode = {.commands = (const Command *const[]){&command_claim, &command_reveal,
                                                              &command_none_fits, NULL}};
