#include "play/plan.h"

#include "state/game.h"

bool plan_parse_board(NumberList *board, const char *string, Text *error) {
    if (!list_parse(board, string, PLAY_MAX_COUNT, PLAY_MAX_VALUE, error)) {
        return false;
    }
    /* A game takes over the screen, where a note of the skipped digits would go unseen. */
    return board->skipped.count == 0 ||
           text_fail(error, "%s may be a title or hold a number of the board; leave it out",
                     board->skipped.first);
}

bool plan_check_board(const NumberList *board, Game game, Text *error) {
    if (board->count == 0) {
        return text_fail(error, "the board is empty; give numbers such as 3 4 5");
    }
    const Rules rules = {.game = game};
    Tally tally = {0};
    tally_add(&tally, &rules, board->values, board->count);
    return tally.filled > 0 || game_rules(game)->erases ||
           text_fail(error, "there are no stones at all; give a heap of 1 or more");
}

/* A person who faces the computer can always win. One who chooses who starts has to look. */
static bool starter_should_win(const GameSettings *settings, Random *random) {
    if (settings->choose_starter) {
        return random_between(random, 0, 1) == 1;
    }
    return settings->seating.opponent == LEVEL_HUMAN || settings->seating.first == SEAT_ONE;
}

void plan_deal(const GameSettings *settings, const NumberList *board, Match *match) {
    const Rules *rules = &settings->seating.rules;
    Position start;
    if (board != NULL && board->count > 0) {
        position_init(&start, rules, board->values, board->count);
    } else {
        Random random = {settings->seating.seed};
        const bool starter_wins = starter_should_win(settings, &random);
        generate_board(&start, rules, generate_shape(rules->game, settings->size), starter_wins,
                       &random);
    }
    match_init(match, &settings->seating, &start);
    position_finish(&start);
}
