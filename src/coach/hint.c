#include "coach/hint.h"

#include "coach/sentences.h"

const char *hint_give(const Match *match, int step, Emphasis *emphasis, Move *move) {
    const Analysis analysis = analyse(match_position(match));
    const Seat rival = seat_other(match_turn(match));
    const bool unnamed =
        match_is_computer(match, rival) && seating_has_usual_name(&match->seating, rival);
    Hint hint = {
        .analysis = &analysis,
        .move = step == HINT_STEPS ? analysis_best_move(&analysis) : NO_MOVE,
        .mover = say_name(&match->seating, match_turn(match)),
        .rival = say_name(&match->seating, rival),
        .rival_within = unnamed ? "the computer" : say_name(&match->seating, rival),
    };
    const char *text = words_of(analysis.board)->hints[step - 1](&hint);
    *emphasis = hint.emphasis;
    *move = hint.move;
    return text;
}
