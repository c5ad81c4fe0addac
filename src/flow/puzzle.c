#include "flow/puzzle.h"

#include "coach/critique.h"
#include "coach/hint.h"
#include "flow/activities/activities.h"

static Scene *scene_of(const Puzzle *puzzle) {
    return &puzzle->owner->scene;
}

static const Position *board_of(const Puzzle *puzzle) {
    return match_position(&puzzle->match);
}

static void pose(const Puzzle *puzzle) {
    board_note(scene_of(puzzle), TONE_PLAIN, puzzle->heading.data, puzzle->step->say.data);
}

static void ask(Puzzle *puzzle) {
    Scene *scene = scene_of(puzzle);
    const TaskKind kind = puzzle->step->task.kind;
    scene_offer(scene, (Offers){REQUEST_HINT});
    if (kind == TASK_VERDICT) {
        board_ask(scene, ASK_CHOICE, "");
        board_add_choice(scene, REQUEST_WON, "Won: I can win");
        board_add_choice(scene, REQUEST_LOST, "Lost");
    } else if (kind == TASK_SUM) {
        board_ask(scene, ASK_NUMBER, "Your answer");
    } else {
        board_ask_turn(scene);
    }
}

/* The task stays in view while it is worked on, but line mode need not print it again. */
static void keep_posed(const Puzzle *puzzle) {
    pose(puzzle);
    scene_of(puzzle)->fresh &= ~(unsigned)FRESH_NOTE;
}

void puzzle_start(Puzzle *puzzle, Activity *owner, const Step *step, const char *heading) {
    const Position *start = &step->task.position;
    const bool computer_starts = step->task.kind == TASK_PLAY && !analyse(start).verdict.won;
    const Seating seating = {.opponent = LEVEL_PERFECT,
                             .first = computer_starts ? SEAT_TWO : SEAT_ONE};
    puzzle_finish(puzzle);
    *puzzle = (Puzzle){.owner = owner, .step = step};
    text_set(&puzzle->heading, heading);
    match_init(&puzzle->match, &seating, start);
    Scene *scene = &owner->scene;
    scene->board.stage = STAGE_TASK;
    scene->board.match = &puzzle->match;
    scene->board.table = step->show;
    scene->fresh |= FRESH_TITLE;
    board_renew(scene, 0);
    board_tell(scene, "");
    pose(puzzle);
    ask(puzzle);
}

void puzzle_finish(Puzzle *puzzle) {
    match_finish(&puzzle->match);
    text_finish(&puzzle->effect);
    text_finish(&puzzle->heading);
}

/* Until the digits have been taught, a step that opens the table says how far. */
static void limit_table(const Puzzle *puzzle) {
    if (puzzle->step->show != TABLE_CLOSED && puzzle->step->vocabulary != VOCABULARY_BINARY) {
        scene_of(puzzle)->board.emphasis.table = TABLE_CLOSED;
    }
}

/* Opens the closing note, with as much of the table as the player has been taught. */
static void conclude(Puzzle *puzzle, Tone tone, const char *title, bool explains,
                     const char *body) {
    Scene *scene = scene_of(puzzle);
    puzzle->helped = puzzle->helped || tone == TONE_BAD;
    board_ask(scene, ASK_CHOICE, "");
    scene_offer(scene, (Offers){REQUEST_NONE});
    Emphasis picture = board_picture(scene, puzzle->step->vocabulary);
    if (puzzle->step->task.kind == TASK_SUM) {
        picture = (Emphasis){.picture = PICTURE_GROUPS, .table = TABLE_FULL};
    }
    board_emphasise(scene, explains ? picture : (Emphasis){0});
    limit_table(puzzle);
    board_note(scene, tone, title, body);
}

/* A lesson has its own closing words; anything else gets the explanation. */
static PuzzleEvent judge(Puzzle *puzzle, bool right, const char *explanation) {
    const Step *step = puzzle->step;
    const bool scripted = right && step->then.length > 0;
    const char *title = step->task.kind == TASK_PLAY ? "You win" : "Right";
    conclude(puzzle, right ? TONE_GOOD : TONE_BAD, right ? title : "Not quite",
             !scripted || step->task.kind == TASK_SUM, scripted ? step->then.data : explanation);
    return right ? PUZZLE_SOLVED : PUZZLE_MISSED;
}

static PuzzleEvent judge_verdict(Puzzle *puzzle, bool says_won) {
    const Analysis *analysis = &scene_of(puzzle)->board.analysis;
    return judge(puzzle, says_won == analysis->verdict.won,
                 critique_verdict(analysis, puzzle->step->vocabulary));
}

static PuzzleEvent judge_sum(Puzzle *puzzle, uint64_t answer) {
    const Analysis *analysis = &scene_of(puzzle)->board.analysis;
    return judge(puzzle, answer == analysis->tally.sum,
                 critique_sum(analysis, answer, puzzle->step->vocabulary));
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
    const uint64_t left = puzzle->step->times - puzzle->tried_count;
    if (left == 0) {
        conclude(puzzle, TONE_GOOD, "No way out", false, puzzle->step->then.data);
        return PUZZLE_SOLVED;
    }
    conclude(puzzle, TONE_PLAIN, "No luck", false,
             PARAGRAPH(refutation,
                       repeated ? "You have tried that one." : "Is there a better move?",
                       left == 1 ? "Try one more." : phrase("Try %s more.", digits(left))));
    return PUZZLE_MISSED;
}

static PuzzleEvent finish_refutation(Puzzle *puzzle) {
    const Position *board = board_of(puzzle);
    const History *history = &puzzle->match.history;
    const char *refutation = PARAGRAPH(
        puzzle->effect.data, history->played == puzzle->retry_from + 1
                                 ? "That loses on the spot."
                                 : critique_reply(board, history->turns[history->played - 1].move,
                                                  puzzle->step->vocabulary));
    if (puzzle->step->task.kind == TASK_EXPLORE) {
        return count_try(puzzle, refutation);
    }
    return judge(puzzle, false,
                 PARAGRAPH(refutation, position_is_over(board) ? "" : critique_play_out(board)));
}

static PuzzleEvent after_move(Puzzle *puzzle) {
    const bool over = match_is_over(&puzzle->match);
    if (puzzle->erred && (over || match_turn(&puzzle->match) == SEAT_ONE)) {
        return finish_refutation(puzzle);
    }
    if (!puzzle->erred && (over || puzzle->step->task.kind == TASK_MOVE)) {
        return judge(puzzle, true, puzzle->effect.data);
    }
    keep_posed(puzzle);
    ask(puzzle);
    return PUZZLE_BUSY;
}

static PuzzleEvent try_move(Puzzle *puzzle, Move move) {
    const Position *board = board_of(puzzle);
    if (match_turn(&puzzle->match) == SEAT_ONE && position_allows(board, move)) {
        puzzle->retry_from = puzzle->match.history.played;
        puzzle->erred = !analysis_move_wins(&scene_of(puzzle)->board.analysis, move);
        text_set(&puzzle->effect, (puzzle->erred ? critique_try : critique_effect)(
                                      board, move, puzzle->step->vocabulary));
    }
    return board_play(scene_of(puzzle), &puzzle->match, move) ? after_move(puzzle) : PUZZLE_BUSY;
}

static void retry(Puzzle *puzzle) {
    Scene *scene = scene_of(puzzle);
    history_seek(&puzzle->match.history, puzzle->retry_from);
    puzzle->erred = false;
    board_renew(scene, 0);
    board_tell(scene, "Another go.");
    pose(puzzle);
    ask(puzzle);
}

static void give_tip(const Puzzle *puzzle, const char *title) {
    const Step *step = puzzle->step;
    Scene *scene = scene_of(puzzle);
    board_note(scene, TONE_HINT, title, step->tip.data);
    if (step->vocabulary == VOCABULARY_BINARY) {
        board_emphasise(scene, (Emphasis){.table = TABLE_BITS});
    }
}

/* Puts the task back in place of a hint. */
static PuzzleEvent close_hint(Puzzle *puzzle) {
    Scene *scene = scene_of(puzzle);
    if (scene->board.note.tone != TONE_HINT) {
        return PUZZLE_IGNORED;
    }
    board_close_note(scene);
    pose(puzzle);
    return PUZZLE_BUSY;
}

/* Who wins is the question, so only the first step is given, and without the verdict. */
static void give_look(const Puzzle *puzzle) {
    Scene *scene = scene_of(puzzle);
    Hint hint = hint_about(&scene->board.analysis, puzzle->step->vocabulary);
    hint.keeps_verdict = true;
    board_note(scene, TONE_HINT, "Hint", hint_say(&hint, 1));
    board_emphasise(scene, hint.emphasis);
}

/* The step's tip stands in for the first hint, until the game's own can do better. Each further
 * press gives more away or, where there is no more, brings the question back. */
static void hint(Puzzle *puzzle) {
    const Step *step = puzzle->step;
    BoardScene *board = &scene_of(puzzle)->board;
    const bool wants_move = step->task.kind == TASK_MOVE || step->task.kind == TASK_PLAY;
    const bool tips = step->tip.length > 0 && puzzle->match.history.played <= 1;
    puzzle->helped = true;
    if (wants_move && (board->hint_step > 0 || !tips)) {
        board_hint(scene_of(puzzle), step->vocabulary);
    } else if (board->hint_step > 0) {
        close_hint(puzzle);
    } else if (tips) {
        board->hint_step = 1;
        give_tip(puzzle, wants_move ? phrase("Hint 1 of %d", HINT_STEPS) : "Hint");
    } else {
        board->hint_step = 1;
        give_look(puzzle);
    }
}

PuzzleEvent puzzle_act(Puzzle *puzzle, const Action *action) {
    switch (action->request) {
    case REQUEST_MOVE:
        return try_move(puzzle, action->move);
    case REQUEST_WON:
    case REQUEST_LOST:
        return judge_verdict(puzzle, action->request == REQUEST_WON);
    case REQUEST_ANSWER:
        return judge_sum(puzzle, action->number);
    case REQUEST_HINT:
        hint(puzzle);
        limit_table(puzzle);
        return PUZZLE_BUSY;
    case REQUEST_RETRY:
        retry(puzzle);
        return PUZZLE_BUSY;
    case REQUEST_PLAY_ON:
        game_open_trial(puzzle->owner->app, &puzzle->match);
        return PUZZLE_BUSY;
    case REQUEST_BACK:
        return close_hint(puzzle);
    default:
        return PUZZLE_IGNORED;
    }
}

void puzzle_offer_retry(const Puzzle *puzzle) {
    board_add_choice(scene_of(puzzle), REQUEST_RETRY, "Try again");
}

void puzzle_offer_play_on(const Puzzle *puzzle, const char *label) {
    if (puzzle->match.history.played > 0 && !match_is_over(&puzzle->match)) {
        board_add_choice(scene_of(puzzle), REQUEST_PLAY_ON, label);
    }
}
