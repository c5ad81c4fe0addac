#include "state/match.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/fields.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/memory.h"
#include "base/number.h"

const char *const level_names[LEVEL_COUNT] = {NC_("level", "human"), NC_("level", "easy"),
                                              NC_("level", "medium"), NC_("level", "perfect")};
const char *const lamp_names[LAMPS_COUNT] = {"all", "board", "none"};

const char *seating_opponent(const Seating *seating) {
    return seating->character != NULL ? seating->character->id : level_names[seating->opponent];
}

const char *seating_usual_name(const Seating *seating, Seat seat) {
    static const char *const hot_seat[SEAT_COUNT] = {
        /* TRANSLATORS: Two friends who have given no names. Any two short ones will do. */
        NC_("name", "Radha"), NC_("name", "Bob")};
    static const char *const solo[SEAT_COUNT] = {
        /* TRANSLATORS: The name of someone who plays the computer, and the computer's. */
        NC_("name", "You"), NC_("name", "Computer")};
    if (seat == SEAT_TWO && seating->character != NULL) {
        return seating->character->name;
    }
    return seating->opponent == LEVEL_HUMAN ? hot_seat[seat] : solo[seat];
}

const char *seating_name(const Seating *seating, Seat seat) {
    const char *name = seating->names[seat];
    return *name != '\0' ? name : seating_usual_name(seating, seat);
}

bool seating_has_usual_name(const Seating *seating, Seat seat) {
    return strcmp(seating_name(seating, seat), seating_usual_name(seating, seat)) == 0;
}

bool seating_set_name(Seating *seating, Seat seat, const char *name, Error *error) {
    if (!error_unless_printable(name, error)) {
        return false;
    }
    if (strlen(name) > NAME_MAX_BYTES) {
        return error_set(error, _("%1$s is too long; the limit is %2$d bytes"), quoted(name),
                         NAME_MAX_BYTES);
    }
    name = squeezed(name);
    memcpy(seating->names[seat], name, strlen(name) + 1);
    return true;
}

static bool refuse_shared_name(const Seating *seating, Error *error) {
    return error_set(error, _("both players are called %s; use different names"),
                     quoted(seating_name(seating, SEAT_TWO)));
}

bool seating_check_names(const Seating *seating, Error *error) {
    return !letters_match(seating_name(seating, SEAT_ONE), seating_name(seating, SEAT_TWO)) ||
           refuse_shared_name(seating, error);
}

bool seating_check_stored_names(const Seating *seating, Error *error) {
    return strcasecmp(seating_name(seating, SEAT_ONE), seating_name(seating, SEAT_TWO)) != 0 ||
           refuse_shared_name(seating, error);
}

static bool read_count(const char *text, uint64_t most, uint64_t *count) {
    return number_read(text, most, count, NULL) && *count > 0;
}

bool seating_set_rounds(Seating *seating, const char *text, Error *error) {
    return read_count(text, MOST_ROUNDS, &seating->rounds) ||
           error_set(error, _("%1$s is not a whole number of rounds from 1 to %2$d"), quoted(text),
                     MOST_ROUNDS);
}

bool seating_set_clock(Seating *seating, const char *text, Error *error) {
    return read_count(text, MOST_CLOCK_SECONDS, &seating->clock_seconds) ||
           error_set(error, _("%1$s is not a whole number of seconds from 1 to %2$d"), quoted(text),
                     MOST_CLOCK_SECONDS);
}

bool seating_set_lamps(Seating *seating, const char *text, Error *error) {
    const char *rest = text;
    int choice = 0;
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        const Bytes word = text_next_word(&rest);
        if ((seat == SEAT_ONE || word.size > 0) &&
            !fields_choose(phrase_of(word.at, word.size), lamp_names, LAMPS_COUNT, &choice,
                           error)) {
            return false;
        }
        seating->lamps[seat] = (Lamps)choice;
    }
    return text_next_word(&rest).size == 0 ||
           error_set(error, _("%s names more than two seats"), quoted(text));
}

void history_init(History *history, const Position *start) {
    *history = (History){0};
    position_copy(&history->start, start);
    position_copy(&history->now, start);
}

void history_finish(History *history) {
    position_finish(&history->start);
    position_finish(&history->now);
    free(history->turns);
    *history = (History){0};
}

bool history_play(History *history, Move move) {
    if (!position_allows(&history->now, move) || history->played == PLAY_MAX_MOVES) {
        return false;
    }
    history->turns =
        memory_reserve(history->turns, &history->capacity, history->played + 1, sizeof(Turn));
    history->turns[history->played++] = (Turn){move, position_play(&history->now, move)};
    history->length = history->played;
    return true;
}

void history_seek(History *history, size_t played) {
    while (history->played > played) {
        position_unplay(&history->now, &history->turns[--history->played].edit);
    }
    while (history->played < min_size(played, history->length)) {
        position_play(&history->now, history->turns[history->played++].move);
    }
}

void match_init(Match *match, const Seating *seating, const Position *start) {
    *match = (Match){.seating = *seating};
    history_init(&match->history, start);
}

void match_init_on(Match *match, const Seating *seating, const Rules *rules, const uint64_t *piles,
                   size_t count) {
    Position start;
    position_init(&start, rules, piles, count);
    match_init(match, seating, &start);
    position_finish(&start);
}

void match_choose_coach(Match *match) {
    const Contest *contest = match->seating.contest;
    History *history = &match->history;
    history->start.rules.coach = history->now.rules.coach =
        contest != NULL && contest->coach_for != NULL
            ? contest->coach_for(&history->start, match->seating.day)
            : NULL;
}

void match_copy_rewound(Match *copy, const Match *match, size_t moves) {
    match_init(copy, &match->seating, &match->history.start);
    History *history = &copy->history;
    history->turns = memory_new(moves, sizeof(Turn));
    history->length = history->capacity = moves;
    for (size_t i = 0; i < moves; i++) {
        history->turns[i] = match->history.turns[i];
    }
}

void match_copy(Match *copy, const Match *match, size_t moves) {
    match_copy_rewound(copy, match, moves);
    history_seek(&copy->history, moves);
}

void match_finish(Match *match) {
    history_finish(&match->history);
}

const Position *match_position(const Match *match) {
    return &match->history.now;
}

const Rules *match_rules(const Match *match) {
    return &match->history.start.rules;
}

Seat match_seat_at(const Match *match, size_t played) {
    return played % 2 == 0 ? match->seating.first : seat_other(match->seating.first);
}

Seat match_turn(const Match *match) {
    return match_seat_at(match, match->history.played);
}

bool match_is_computer(const Match *match, Seat seat) {
    return seat == SEAT_TWO && match->seating.opponent != LEVEL_HUMAN;
}

bool match_is_timed(const Match *match, Seat seat) {
    return match->seating.clock_seconds > 0 && !match_is_computer(match, seat);
}

uint64_t match_ms_left(const Match *match, Seat seat) {
    const uint64_t allowed = match->seating.clock_seconds * SECOND_MS;
    return allowed - min_u64(match->used_ms[seat], allowed);
}

bool match_ran_out(const Match *match) {
    return match_is_timed(match, match_turn(match)) &&
           match_ms_left(match, match_turn(match)) == 0 && !position_is_over(match_position(match));
}

bool match_is_over(const Match *match) {
    return position_is_over(match_position(match)) || match_ran_out(match);
}

bool match_has_stakes(const Match *match) {
    return match->seating.rounds > 0 || seating_wins_needed(&match->seating) > 0;
}

bool match_has_sequel(const Match *match) {
    if (match->seating.contest != NULL) {
        return match_is_over(match) &&
               match_score(match, match_winner(match)) < match->seating.contest->wins;
    }
    return match->earlier_games + 1 < 2 * match->seating.rounds && match_is_over(match);
}

bool match_is_decided(const Match *match) {
    return match_has_stakes(match) && match_is_over(match) && !match_has_sequel(match);
}

bool match_is_decider(const Match *match) {
    return match->seating.rounds > 0 && match->earlier_games == 2 * match->seating.rounds;
}

bool match_had_help(const Match *match) {
    return match->hints > 0 || match->undos > 0;
}

bool match_has_lamps(const Match *match) {
    return match_rules(match)->game->lamps != NULL;
}

bool match_has_own_lamps(const Match *match) {
    const Lamps *lamps = match->seating.lamps;
    return match_has_lamps(match) && (lamps[SEAT_ONE] != LAMPS_ALL || lamps[SEAT_TWO] != LAMPS_ALL);
}

Seat match_winner(const Match *match) {
    const bool mover_won = position_outcome(match_position(match)) == OUTCOME_MOVER_WON;
    return mover_won ? match_turn(match) : seat_other(match_turn(match));
}

uint64_t match_score(const Match *match, Seat seat) {
    return match->earlier_wins[seat] + (match_is_over(match) && match_winner(match) == seat);
}

Seat match_leader(const Match *match) {
    const uint64_t one = match_score(match, SEAT_ONE);
    const uint64_t two = match_score(match, SEAT_TWO);
    return one == two ? SEAT_COUNT : one > two ? SEAT_ONE : SEAT_TWO;
}

bool match_undo(Match *match) {
    for (size_t played = match->history.played; played > 0; played--) {
        if (!match_is_computer(match, match_seat_at(match, played - 1))) {
            history_seek(&match->history, played - 1);
            match->undos++;
            return true;
        }
    }
    return false;
}

bool match_redo(Match *match) {
    History *history = &match->history;
    if (history->played == history->length) {
        return false;
    }
    const bool reply_follows = match_is_computer(match, seat_other(match_turn(match)));
    history_seek(history, history->played + (reply_follows ? 2 : 1));
    return true;
}
