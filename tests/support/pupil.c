#include "support/pupil.h"

#include "app/app.h"
#include "support/check.h"
#include "support/oracle.h"

const char *pupil_note(const App *app) {
    return text_str(&app_scene(app)->board.note.body);
}

const char *pupil_note_title(const App *app) {
    return text_str(&app_scene(app)->board.note.title);
}

size_t pupil_covered_heap(const App *app) {
    const Emphasis *picture = &app_scene(app)->board.emphasis;
    return picture->covers ? picture->covered : NO_INDEX;
}

static uint64_t type_groups(uint64_t number) {
    uint64_t typed = 0;
    for (uint64_t group = 64; group > 0; group /= 2) {
        if (group <= number) {
            number -= group;
            typed = typed * (group > 9 ? 100 : 10) + group;
        }
    }
    return typed;
}

static uint64_t right_number(const App *app, const Position *board) {
    Move moves[ORACLE_MOST_MOVES];
    const size_t count = oracle_moves(board, true, moves);
    for (size_t i = 0; i < count; i++) {
        if (moves[i].place == pupil_covered_heap(app)) {
            return board->piles[moves[i].place] - moves[i].amount;
        }
    }
    return strstr(pupil_note(app), "Which heap") != NULL && count > 0 ? moves[count - 1].place + 1
                                                                      : oracle_nim_sum(board);
}

/* The last that will do, since the hints choose the first. */
static Move choose_move(const Position *board, bool rightly, size_t turn) {
    Move moves[ORACLE_MOST_MOVES];
    const size_t count = oracle_moves(board, false, moves);
    for (size_t i = count; oracle_mover_wins(board) && i-- > 0;) {
        if (oracle_move_wins(board, moves[i]) == rightly) {
            return moves[i];
        }
    }
    return count > 0 ? moves[turn % count] : NO_MOVE;
}

void pupil_answer(App *app, bool rightly) {
    static size_t turn;
    const Question *question = scene_question(app_scene(app));
    const Position *board = match_position(app_scene(app)->board.match);
    Action action = {.command = oracle_mover_wins(board) == rightly ? &command_won : &command_lost};
    if (question->ask == ASK_NUMBER) {
        const uint64_t number = right_number(app, board) + (rightly ? 0 : 8);
        action = (Action){.command = &command_answer,
                          .number = question->wants_groups ? type_groups(number) : number};
    } else if (question->ask == ASK_MOVE) {
        action = (Action){.command = &command_move, .move = choose_move(board, rightly, turn++)};
    }
    dispatch(app, &action);
}

bool pupil_goes_on(App *app) {
    const Question *question = scene_question(app_scene(app));
    if (question->ask == ASK_WAIT) {
        dispatch_proceed(app);
        return true;
    }
    const bool presses =
        question->ask == ASK_CHOICE && question->choices[0].command != &command_won;
    if (presses) {
        dispatch_command(app, question->choices[0].command);
    }
    return presses;
}
