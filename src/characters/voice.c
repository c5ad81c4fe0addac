#include "characters/voice.h"

#include "ai/analysis.h"
#include "base/grammar.h"
#include "base/language.h"
#include "characters/rival_moves.h"

/* Each remark takes the next of its kind, so that none comes twice running. */
static const char *pick(const StringSet *lines, const Match *match) {
    const size_t turns = match_is_over(match) ? 0 : match->history.played / 2;
    return _(rival_pick(lines, match->seating.seed % SEED_RANGE + match->earlier_games + turns));
}

static Remark remark_on(const Match *match, Mood mood, RivalText occasion) {
    return (Remark){mood, pick(&rival_of(&match->seating)->texts[occasion], match)};
}

static Remark open_game(const Match *match) {
    const uint64_t player = match->earlier_wins[SEAT_ONE];
    const uint64_t own = match->earlier_wins[SEAT_TWO];
    if (seating_is_dare(&match->seating)) {
        return remark_on(match, MOOD_PLEASED, RIVAL_DARES);
    }
    if (own == player) {
        return remark_on(match, MOOD_CALM, own == 0 ? RIVAL_GREETS : RIVAL_LEVEL);
    }
    return remark_on(match, own > player ? MOOD_PLEASED : MOOD_CALM,
                     own > player ? RIVAL_LEADS : RIVAL_TRAILS);
}

static Remark close_game(const Match *match) {
    if (match_winner(match) == SEAT_TWO) {
        return remark_on(match, MOOD_PLEASED, RIVAL_WINS);
    }
    if (match->seating.contest == NULL || !match_is_decided(match)) {
        return remark_on(match, MOOD_SAD, RIVAL_LOSES);
    }
    return remark_on(match, MOOD_SAD,
                     seating_is_dare(&match->seating) ? RIVAL_OUTDONE : RIVAL_BEATEN);
}

static uint64_t sum_of(const uint64_t *piles, size_t count) {
    uint64_t sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += piles[i];
    }
    return sum;
}

static const char *fill_slots(const char *line, const Turn *turn, const Position *board) {
    const Change *change = edit_at(&turn->edit, turn->move.place);
    line = with_slot(line, "{taken}", digits(edit_cut(&turn->edit, turn->move.place).count));
    line = with_slot(line, "{left}", digits(change != NULL ? change->after[0] : 0));
    return with_slot(line, "{total}", digits(sum_of(board->piles, board->count)));
}

/* It has just done to one pile what the player did to another of the same size. */
static bool has_copied(const History *history) {
    if (history->played < 2) {
        return false;
    }
    const Change *own = history->turns[history->played - 1].edit.changes;
    const Change *player = history->turns[history->played - 2].edit.changes;
    return own->before == player->before && own->after[0] == player->after[0];
}

/* The rival's earlier moves, up to `most`, that were made in a row with the same verdict as this
 * board's. */
static size_t count_like_turns(const History *history, const Position *before, size_t most) {
    const bool won = analyse(before).won;
    Position board;
    position_copy(&board, before);
    size_t count = 0;
    for (size_t played = history->played - 1; played >= SEAT_COUNT && count < most;
         played -= SEAT_COUNT) {
        position_unplay(&board, &history->turns[played - 1].edit);
        position_unplay(&board, &history->turns[played - 2].edit);
        if (analyse(&board).won != won) {
            break;
        }
        count++;
    }
    position_finish(&board);
    return count;
}

/* A master's verdict turns only once in a game, when the player slips. When it has said all that it
 * has to say of one, it keeps quiet. */
static const char *pick_unsaid(const StringSet *lines, const Match *match, const Position *before) {
    const size_t said = count_like_turns(&match->history, before, lines->count);
    const uint64_t first =
        match->seating.seed % SEED_RANGE + match->earlier_games * (lines->count / 2);
    return said < lines->count ? _(rival_pick(lines, first + said)) : "";
}

static Remark explain_move(const Match *match, const Position *before) {
    const Rival *rival = rival_of(&match->seating);
    const Analysis then = analyse(before);
    const Analysis now = analyse(match_position(match));
    const RivalChoice choice = rival_choose(rival, before, match->seating.seed);
    if (!move_equals(choice.move, match->history.turns[match->history.played - 1].move)) {
        return (Remark){MOOD_CALM, ""}; /* a record that was written by hand */
    }
    if (rival->is_master) {
        return then.won ? (Remark){MOOD_PLEASED, pick_unsaid(&choice.way->remarks, match, before)}
                        : (Remark){MOOD_WORRIED,
                                   pick_unsaid(&rival->texts[RIVAL_TRAPPED], match, before)};
    }
    if (rival_is_hopeless(rival, &then) ||
        move_exists(idea_find_win(idea_named("last-move"), &now))) {
        return remark_on(match, MOOD_WORRIED, RIVAL_TRAPPED);
    }
    const bool is_sure = choice.way->idea != NULL || choice.way->habit->kind == HABIT_BELIEF;
    if (is_sure && rival->texts[RIVAL_COPIES].count > 0 && has_copied(&match->history)) {
        return remark_on(match, MOOD_PLEASED, RIVAL_COPIES);
    }
    return (Remark){is_sure ? MOOD_PLEASED : MOOD_CALM, pick(&choice.way->remarks, match)};
}

Remark voice_remark(const Match *match) {
    const History *history = &match->history;
    if (match_is_over(match)) {
        /* Its closing words speak of a last move. */
        const bool was_played_out = history->played > 0 && !match_ran_out(match);
        return was_played_out ? close_game(match) : (Remark){MOOD_CALM, ""};
    }
    if (match_turn(match) == SEAT_TWO) {
        return (Remark){MOOD_THINKING, ""};
    }
    if (history->played == 0) {
        return open_game(match);
    }
    const Turn *turn = &history->turns[history->played - 1];
    Position before;
    position_copy(&before, &history->now);
    position_unplay(&before, &turn->edit);
    const Remark remark = explain_move(match, &before);
    position_finish(&before);
    return (Remark){remark.mood, fill_slots(remark.words, turn, &history->now)};
}
