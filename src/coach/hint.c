#include "coach/hint.h"

#include <string.h>

#include "ai/verdict.h"
#include "coach/wording.h"

static Voice hint_voice(const Match *match) {
    const Seat rival = seat_other(match_turn(match));
    Voice voice = {
        .mover = say_name(&match->seating, match_turn(match)),
        .rival = say_name(&match->seating, rival),
    };
    const bool unnamed = match_is_computer(match, rival) &&
                         strcmp(voice.rival, seating_usual_name(LEVEL_PERFECT, rival)) == 0;
    voice.rival_within = unnamed ? "the computer" : voice.rival;
    return voice;
}

void hint_give(Text *out, const Match *match, int step, Pointing *pointing) {
    const Position *position = match_position(match);
    const Voice voice = hint_voice(match);
    *pointing = (Pointing){.has_move = step == HINT_STEPS};
    if (pointing->has_move) {
        pointing->move = verdict_best_move(position);
    }
    wording_of(position->rules.game)->hint(out, position, step, &voice, pointing);
}
