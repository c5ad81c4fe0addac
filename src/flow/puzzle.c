#include "flow/puzzle.h"

#include "base/language.h"
#include "coach/critique.h"
#include "coach/hint.h"
#include "course/quiz.h"
#include "course/size_list.h"
#include "flow/activities/activities.h"
#include "flow/puzzle_scene.h"
#include "flow/size_grid.h"

/* The task stays in view while it is worked on, but line mode need not print it again. */
static void keep_posed(const Puzzle *puzzle) {
    puzzle_pose(puzzle);
    puzzle_scene(puzzle)->fresh &= ~(unsigned)FRESH_NOTE;
}

void puzzle_start(Puzzle *puzzle, Activity *owner, const Step *step, const char *heading) {
    const Position *start = &step->task.position;
    const bool computer_starts = step->task.kind == TASK_PLAY && !analyse(start).verdict.won;
    const Seating seating = {.opponent = LEVEL_PERFECT,
                             .first = computer_starts ? SEAT_TWO : SEAT_ONE};
    puzzle_finish(puzzle);
    *puzzle = (Puzzle){.also_offers = puzzle->also_offers,
                       .is_marked = puzzle->is_marked,
                       .owner = owner,
                       .step = step};
    text_set(&puzzle->heading, heading);
    match_init(&puzzle->match, &seating, start);
    Scene *scene = &owner->scene;
    scene->board.stage = step->task.kind == TASK_LIST ? STAGE_SIZES
                         : start->count == 0          ? STAGE_TEXT
                                                      : STAGE_TASK;
    scene->board.sizes.marked = 0;
    scene->board.sizes.selected = 1;
    scene->board.match = &puzzle->match;
    scene->board.expects_table = step->vocabulary == VOCABULARY_BINARY;
    scene->fresh |= FRESH_TITLE;
    board_renew(scene, 0);
    board_tell(scene, "");
    puzzle_pose(puzzle);
    puzzle_ask(puzzle);
}

void puzzle_finish(Puzzle *puzzle) {
    match_finish(&puzzle->match);
    text_finish(&puzzle->heading);
}

/* A lesson has its own closing words; anything else gets the explanation. */
static PuzzleEvent approve(Puzzle *puzzle, const char *explanation) {
    const Step *step = puzzle->step;
    const bool scripted = step->then.length > 0;
    puzzle_conclude(
        puzzle, TONE_GOOD, step->task.kind == TASK_PLAY ? _("You win") : C_("answer", "Right"),
        !scripted || quiz_of(step->task.kind) != NULL, scripted ? step->then.data : explanation);
    return PUZZLE_SOLVED;
}

/* Each note speaks of the board beside it, so a winning move gets a note of its own. */
static PuzzleEvent correct(Puzzle *puzzle, bool has_winning_move, const char *correction) {
    puzzle->helped = true;
    puzzle_conclude(puzzle, TONE_BAD, _("Not quite"), true, correction);
    if (has_winning_move) {
        board_add_choice(puzzle_scene(puzzle), REQUEST_REVEAL, _("Show the winning move"));
        puzzle_scene(puzzle)->board.question.only_paces = true;
    }
    return has_winning_move ? PUZZLE_SLIPPED : PUZZLE_MISSED;
}

static PuzzleEvent reveal(Puzzle *puzzle) {
    Scene *scene = puzzle_scene(puzzle);
    history_seek(&puzzle->match.history, puzzle->retry_from);
    board_renew(scene, 0);
    board_tell(scene, "");
    const Analysis *analysis = &scene->board.analysis;
    puzzle_conclude(puzzle, TONE_HINT, _("The winning move"), true,
                    critique_way_to_win(analysis, puzzle->step->vocabulary));
    board_show_move(scene, hint_move(analysis));
    return PUZZLE_MISSED;
}

static PuzzleEvent judge_verdict(Puzzle *puzzle, bool says_won) {
    const Analysis *analysis = &puzzle_scene(puzzle)->board.analysis;
    const bool won = analysis->verdict.won;
    const char *explanation = critique_verdict(analysis, puzzle->step->vocabulary);
    board_tell(puzzle_scene(puzzle), "");
    if (says_won != won) {
        return correct(puzzle, won,
                       puzzle->step->miss.length > 0 ? puzzle->step->miss.data : explanation);
    }
    return approve(puzzle, PARAGRAPH(explanation,
                                     won ? phrase(_("You win by %s."),
                                                  say_gerund(analysis->board, hint_move(analysis)))
                                         : ""));
}

static PuzzleEvent judge_typed(Puzzle *puzzle, uint64_t answer) {
    const Analysis *analysis = &puzzle_scene(puzzle)->board.analysis;
    const Quiz *quiz = quiz_of(puzzle->step->task.kind);
    const char *slip = quiz->slip(analysis, answer);
    board_tell(puzzle_scene(puzzle), "");
    return slip == NULL ? approve(puzzle, quiz->working(analysis))
                        : correct(puzzle, false, PARAGRAPH(slip, quiz->working(analysis)));
}

/* Only the first slip is told, since the sizes after it rest on that one. */
static PuzzleEvent judge_sizes(Puzzle *puzzle, uint64_t sizes) {
    const Position *board = puzzle_board(puzzle);
    const uint64_t slip = size_list_first_slip(board, sizes);
    board_tell(puzzle_scene(puzzle), "");
    if (slip == 0) {
        return approve(puzzle, "");
    }
    puzzle_scene(puzzle)->board.sizes.selected = slip;
    return correct(puzzle, false,
                   PARAGRAPH(size_list_say_why(board, slip), text_str(&puzzle->step->miss)));
}

/* Moves that are typed alike, such as erasing one 6 or another, come to the same. */
static Move as_typed(const Position *board, Move move) {
    position_aim(board, &move);
    return move;
}

/* Of moves that differ from all those tried, and from each other; up to `most`. */
static uint64_t count_untried(const Puzzle *puzzle, uint64_t most) {
    const Position *start = &puzzle->step->task.position;
    uint64_t count = 0;
    for (Move move = NO_MOVE;
         count < most && move_exists(move = position_next_move(start, move));) {
        bool is_new = position_is_first_of_its_like(start, move);
        for (size_t i = 0; i < puzzle->tried_count; i++) {
            is_new = is_new && !move_equals(as_typed(start, puzzle->tried[i]), move);
        }
        count += is_new ? 1 : 0;
    }
    return count;
}

static PuzzleEvent count_try(Puzzle *puzzle, const char *refutation) {
    const Move move = puzzle->match.history.turns[puzzle->retry_from].move;
    bool repeated = false;
    for (size_t i = 0; i < puzzle->tried_count; i++) {
        repeated = repeated || move_equals(puzzle->tried[i], move);
    }
    if (!repeated) {
        puzzle->tried[puzzle->tried_count++] = move;
    }
    const uint64_t left = count_untried(puzzle, puzzle->step->times - puzzle->tried_count);
    if (left == 0) {
        puzzle_conclude(puzzle, TONE_GOOD, _("No way out"), false, puzzle->step->then.data);
        return PUZZLE_SOLVED;
    }
    puzzle_conclude(
        puzzle, TONE_PLAIN, _("No luck"), false,
        PARAGRAPH(
            refutation, repeated ? _("You have tried that one.") : _("Is there a better move?"),
            phrase(ngettext("Try one more move.", "Try %s more moves.", left), digits(left))));
    return PUZZLE_MISSED;
}

/* A step that shows the sum is about what a try does to it, and the answer has put it back. */
static const char *say_vanished_sum(const Puzzle *puzzle) {
    if (step_table(puzzle->step) != TABLE_FULL) {
        return "";
    }
    Match tried;
    match_copy(&tried, &puzzle->match, puzzle->retry_from + 1);
    const uint64_t sum = analyse(match_position(&tried)).tally.sum;
    match_finish(&tried);
    return phrase(_("Your move made the %1$s %2$s."), _(coach_of(puzzle_board(puzzle))->sum_name),
                  digits(sum));
}

/* Each try is answered on the board, and the note speaks of the board that the answer leaves. */
static PuzzleEvent after_exploring(Puzzle *puzzle) {
    const History *history = &puzzle->match.history;
    if (history->played == puzzle->retry_from + 1) {
        return count_try(puzzle, _("That loses on the spot."));
    }
    return count_try(
        puzzle, PARAGRAPH(say_vanished_sum(puzzle),
                          critique_reply(puzzle_board(puzzle), &history->turns[history->played - 1],
                                         puzzle->step->vocabulary)));
}

/* A wrong move gets no reply, so that its correction stands beside the board that it left. */
static PuzzleEvent try_move(Puzzle *puzzle, Move move) {
    const Step *step = puzzle->step;
    const Position *board = puzzle_board(puzzle);
    const bool is_players = match_turn(&puzzle->match) == SEAT_ONE && position_allows(board, move);
    const bool is_hopeless = !puzzle_scene(puzzle)->board.analysis.verdict.won;
    const bool errs =
        is_players && !analysis_move_wins(&puzzle_scene(puzzle)->board.analysis, move);
    const char *effect =
        is_players ? (errs ? critique_miss : critique_effect)(board, move, step->vocabulary) : "";
    puzzle->retry_from = is_players ? puzzle->match.history.played : puzzle->retry_from;
    if (!board_play(puzzle_scene(puzzle), &puzzle->match, move)) {
        return PUZZLE_BUSY;
    }
    const bool over = match_is_over(&puzzle->match);
    if (step->task.kind == TASK_EXPLORE && (over || !is_players)) {
        return after_exploring(puzzle);
    }
    if (step->task.kind == TASK_DECIDE && is_hopeless) {
        return correct(puzzle, false, PARAGRAPH(effect, _("No other move would have won either.")));
    }
    if (step->task.kind != TASK_EXPLORE && (errs || over || step->task.kind != TASK_PLAY)) {
        return errs ? correct(puzzle, true, effect) : approve(puzzle, effect);
    }
    keep_posed(puzzle);
    puzzle_ask(puzzle);
    return PUZZLE_BUSY;
}

static void retry(Puzzle *puzzle) {
    Scene *scene = puzzle_scene(puzzle);
    history_seek(&puzzle->match.history, puzzle->retry_from);
    board_renew(scene, 0);
    board_tell(scene, "");
    puzzle_pose(puzzle);
    puzzle_ask(puzzle);
}

/* With the last move, even if it has been taken back. */
static Match as_played(const Puzzle *puzzle) {
    Match match;
    match_copy(&match, &puzzle->match, puzzle->match.history.length);
    return match;
}

static void play_on(const Puzzle *puzzle) {
    Match match = as_played(puzzle);
    App *app = puzzle->owner->app;
    game_open_trial(app, &match, puzzle->is_marked ? app_player(app)->name : "");
    match_finish(&match);
}

PuzzleEvent puzzle_act(Puzzle *puzzle, const Action *action) {
    const bool lists = puzzle->step->task.kind == TASK_LIST;
    if (lists && size_grid_act(puzzle_scene(puzzle), action)) {
        return PUZZLE_BUSY;
    }
    switch (action->request) {
    case REQUEST_MOVE:
        return try_move(puzzle, action->move);
    case REQUEST_WON:
    case REQUEST_LOST:
        return judge_verdict(puzzle, action->request == REQUEST_WON);
    case REQUEST_NONE_FITS:
        return lists ? judge_sizes(puzzle, 0) : judge_verdict(puzzle, false);
    case REQUEST_CHECK:
        return judge_sizes(puzzle, puzzle_scene(puzzle)->board.sizes.marked);
    case REQUEST_ANSWER:
        return (lists ? judge_sizes : judge_typed)(puzzle, action->number);
    case REQUEST_HINT:
        puzzle_hint(puzzle);
        return PUZZLE_BUSY;
    case REQUEST_CLAIM:
        board_tell(puzzle_scene(puzzle), _("You claimed the win."));
        return approve(puzzle, "");
    case REQUEST_REVEAL:
        return reveal(puzzle);
    case REQUEST_RETRY:
        retry(puzzle);
        return PUZZLE_BUSY;
    case REQUEST_PLAY_ON:
        play_on(puzzle);
        return PUZZLE_BUSY;
    case REQUEST_BACK:
        return puzzle_close_hint(puzzle);
    default:
        return PUZZLE_IGNORED;
    }
}

void puzzle_offer_retry(const Puzzle *puzzle) {
    board_add_choice(puzzle_scene(puzzle), REQUEST_RETRY, _("Try again"));
}

void puzzle_offer_play_on(const Puzzle *puzzle, const char *label) {
    Match match = as_played(puzzle);
    if (match.history.played > 0 && !match_is_over(&match)) {
        board_add_choice(puzzle_scene(puzzle), REQUEST_PLAY_ON, label);
    }
    match_finish(&match);
}
