/* Keeps everything that is to be saved until it is on disk. */
#pragma once

#include "store/library.h"
#include "store/progress.h"
#include "store/setup.h"

enum { SAVE_GAMES, SAVE_PROGRESS, SAVE_SETUP, SAVE_KIND_COUNT };

typedef struct UnsavedGame UnsavedGame;

/* Starts as {0}. */
typedef struct {
    Player player;      /* changed only while nothing is unsaved */
    UnsavedGame *games; /* oldest first */
    ProgressLog progress;
    bool has_setup;
    Setup setup;
    Text causes[SAVE_KIND_COUNT]; /* of each kind's outage; empty while there is none */
    Lock lock;
} Saver;

/* `file` must stay where it is until saver_leave_game. */
void saver_keep_game(Saver *saver, RecordFile *file, const Match *match);

/* The next game of a match, which is saved in one step with the kept game that has just ended. */
void saver_keep_sequel(Saver *saver, const RecordFile *ended, RecordFile *file, const Match *match);

/* Empties the file. A game that is still unsaved stays kept. */
void saver_leave_game(Saver *saver, RecordFile *file);

void saver_keep_setup(Saver *saver, const Setup *setup);

/* The last choices, whether or not they have reached the disk. */
bool saver_load_setup(const Saver *saver, Setup *setup, Error *error);

/* Tries to write all that is kept, and returns whether it did. `outage` is set only when a new one
 * begins, to its cause. */
bool saver_flush(Saver *saver, Error *outage);

/* Tries one last time. If that fails, `loss` says what is lost and why. */
bool saver_finish(Saver *saver, Error *loss);
