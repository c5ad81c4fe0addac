/* A game in play: turns, undo, help, the clock and its record. All that differs between a free
 * game, a match, a challenge and a riddle is in their terms. */
#pragma once

#include "app/app.h"

typedef struct Play Play;

typedef struct Terms {
    size_t size;                     /* of its own struct, which begins with a Play */
    const Binding *bindings;         /* which come before those of any game */
    void (*offer)(Play *play);       /* the help that is allowed, and its other commands */
    void (*show_result)(Play *play); /* of one game */
    /* The rest may be left out. */
    bool (*fits)(const Match *stored); /* if not, that goes on as a free game */
    void (*prepare)(Play *play);       /* whenever a game begins or is come back to */
    const char *(*say_opening)(const Play *play, const char *usual);
    bool (*lets_choose)(const Match *match); /* who starts, in place of the settings */
    void (*give_hint)(Play *play);
    void (*award)(Play *play); /* what the game that has just ended has won */
    void (*deal_sequel)(Match *next, const Match *last);
    void (*show_outcome)(Play *play); /* of all the games so far, in PHASE_OUTCOME */
    bool is_casual;    /* the players choose their lamps, and are told of the table */
    bool skips_primer; /* on how to play, which a first turn otherwise has */
    bool keeps_no_record;
} Terms;

typedef enum { PHASE_PLAYING, PHASE_CHOOSING, PHASE_CONFIRMING, PHASE_PAUSED, PHASE_OUTCOME } Phase;

struct Play {
    Activity activity;
    const Terms *terms;
    GameSettings settings; /* for the next new game */
    Match match;
    Phase phase;
    RecordFile files[2]; /* this game's and, once it is over, that of its sequel */

    /* The rest is play.c's own. */
    size_t file;                 /* which of those is this game's */
    void (*pending)(void *self); /* what a yes calls */
    bool clock_runs;
    int64_t charged_until;  /* by the app's clock */
    uint64_t saved_seconds; /* that the mover had used at the last save */
    bool hinted;            /* on this turn */
    bool naming;
    bool watching; /* a demonstration */
};

extern const Command command_redo;
extern const Command command_pause;
extern const Command command_names;
extern const Command command_lamps;
extern const Command command_yes;
extern const Command command_no;
extern const Command command_first;
extern const Command command_second;

/* Set its match, and then begin. */
Play *play_push(App *app, const Terms *terms, const GameSettings *settings);
void play_begin(Play *play);

/* Before another match is put in this one's place. */
void play_leave_game(Play *play);

void play_begin_sequel(Play *play);
void play_present(Play *play, Phase phase);

/* Asks first if a game would be left unfinished, and returns false. A yes then calls `again`. */
bool play_may_leave(Play *play, void (*again)(void *self), const char *question, const char *yes);

/* The usual hint, for terms that add to it. */
void play_hint_at_move(Play *play);

/* Who won and how, and then `advice`. It asks for a choice, and the caller adds them. */
void play_show_ending(Play *play, const char *advice);

/* As app_say_how, or if the program ends with this game, the command with these arguments. */
const char *play_say_how(const Play *play, const Command *command, const char *arguments);
