/* A game in play. play.c and play_help.c act on it; play_scene.c, play_over.c and play_stars.c say
 * what is shown and offered. play_daily.c does both for the daily game. */
#pragma once

#include "flow/activities/activities.h"
#include "flow/board.h"
#include "flow/series.h"

typedef enum {
    PHASE_PLAYING,
    PHASE_CHOOSING,
    PHASE_CONFIRMING,
    PHASE_PAUSED,
    PHASE_SCOREBOARD
} Phase;

typedef struct {
    Activity activity;
    Series series;
    Phase phase;
    Request pending; /* that is being confirmed */
    bool clock_runs;
    int64_t charged_until;  /* by the app's clock */
    uint64_t saved_seconds; /* that the mover had used at the last save */
    bool hinted;            /* on this turn */
    bool naming;
    unsigned new_stars; /* a bit for each that this game has earned */

    /* In the daily game: */
    Notebook notebook;
    bool filled_cell; /* by a hint on this turn */
    bool told_move;
} Play;

void play_present(Play *play);

/* Who starts, or the last move of a resumed game. */
const char *play_say_opening(const Play *play);

/* With the opponent that REQUEST_LEVEL or REQUEST_EASIER would give. */
Seating play_seating_after(const Play *play, Request request);

static inline bool play_is_challenge(const Play *play) {
    return play->series.match.seating.contest != CONTEST_NONE;
}

static inline bool play_is_daily(const Play *play) {
    return play->series.match.seating.day != 0;
}

/* Only a first game needs telling how to play, and who the players are. */
const char *play_say_rule(const Play *play);

/* A challenge sets its own. */
static inline bool play_offers_lamps(const Play *play) {
    return match_has_lamps(&play->series.match) && !play_is_challenge(play);
}

/* Where something is at stake, a move stands. */
static inline bool play_can_undo(const Play *play) {
    return play->series.match.seating.rounds == 0 && play->series.match.seating.clock_seconds == 0;
}

/* A turn counts once, however much help it has. */
void play_count_hint(Play *play);
void play_give_hint(Play *play);
/* Before the request is obeyed. */
void play_count_table(Play *play, Request request);
void play_put_table_away(Play *play);
void play_change_lamps(Play *play);

/* A trial leads back to where it was opened; any other, to more play. */
void play_show_result(Play *play);

/* Between the games of a match, and after the last. */
void play_show_scoreboard(Play *play);
/* In line mode a match or a challenge that was the whole command ends the program. So this is
 * app_say_how, or else the command with these arguments. */
bool play_ends_program(const Play *play);
const char *play_say_how(const Play *play, Request request, const char *arguments);

/* Of a challenge: stores the game that has just ended, with any stars; and shows the outcome. */
void play_log_game(Play *play);
void play_show_stars(Play *play);

void play_attach_notebook(Play *play, const Daily *daily);
bool play_hint_at_notebook(Play *play);  /* false if the hint is to be about the move */
void play_point_to_notebook(Play *play); /* puts the open hint in the notebook's words */
void play_log_try(Play *play);           /* that has just ended */
void play_show_daily_result(Play *play);
bool play_act_daily(Play *play, const Action *action);
