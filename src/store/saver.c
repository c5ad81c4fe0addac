#include "store/saver.h"

#include <stdlib.h>
#include <string.h>

#include "base/grammar.h"
#include "base/language.h"
#include "base/memory.h"
#include "store/record.h"

struct UnsavedGame {
    RecordFile *file; /* the player's, or `left` once play has moved on */
    RecordFile left;
    Text record;
    bool has_sequel; /* which is `next` */
    UnsavedGame *next;
};

/* The link to the file's game, or the one that ends the list. */
static UnsavedGame **find_game(Saver *saver, const RecordFile *file) {
    UnsavedGame **link = &saver->games;
    while (*link != NULL && (*link)->file != file) {
        link = &(*link)->next;
    }
    return link;
}

static void drop_game(UnsavedGame **link) {
    UnsavedGame *game = *link;
    *link = game->next;
    record_file_finish(&game->left);
    text_finish(&game->record);
    free(game);
}

void saver_keep_game(Saver *saver, RecordFile *file, const Match *match) {
    UnsavedGame **link = find_game(saver, file);
    if (*link == NULL) {
        *link = memory_new(1, sizeof(UnsavedGame));
        (*link)->file = file;
    }
    text_clear(&(*link)->record);
    record_add(&(*link)->record, match);
}

void saver_keep_sequel(Saver *saver, const RecordFile *ended, RecordFile *file,
                       const Match *match) {
    saver_keep_game(saver, file, match);
    UnsavedGame *before = *find_game(saver, ended);
    if (before != NULL) {
        before->has_sequel = before->next == *find_game(saver, file);
    }
}

void saver_leave_game(Saver *saver, RecordFile *file) {
    UnsavedGame *game = *find_game(saver, file);
    if (game == NULL) {
        record_file_finish(file);
        return;
    }
    game->left = *file;
    game->file = &game->left;
    *file = (RecordFile){0};
}

void saver_keep_setup(Saver *saver, const Setup *setup) {
    setup_copy(&saver->setup, setup);
    saver->has_setup = true;
}

bool saver_load_setup(const Saver *saver, Setup *setup, Error *error) {
    if (saver->has_setup) {
        setup_copy(setup, &saver->setup);
        return true;
    }
    return setup_file_load(&saver->player, setup, error);
}

/* The sequel stays kept. Its own save then makes it the newest, or tries again. */
static bool save_game(const Player *player, UnsavedGame *game, Lock *lock, Error *error) {
    const UnsavedGame *sequel = game->has_sequel ? game->next : NULL;
    game->has_sequel = false;
    return sequel != NULL ? record_file_save_with_next(player, game->file, &game->record,
                                                       sequel->file, &sequel->record, lock, error)
                          : record_file_save(player, game->file, &game->record, lock, error);
}

static bool flush_games(Saver *saver, Error *error) {
    for (UnsavedGame **link = &saver->games; *link != NULL;) {
        if (save_game(&saver->player, *link, &saver->lock, error)) {
            drop_game(link);
        } else {
            link = &(*link)->next;
        }
    }
    return saver->games == NULL;
}

static bool flush_progress(Saver *saver, Error *error) {
    return saver->progress.count == 0 ||
           progress_save(&saver->player, &saver->progress, &saver->lock, error);
}

static bool flush_setup(Saver *saver, Error *error) {
    saver->has_setup =
        saver->has_setup && !setup_file_save(&saver->player, &saver->setup, &saver->lock, error);
    return !saver->has_setup;
}

static const struct {
    const char *loss;
    bool (*flush)(Saver *saver, Error *error);
} kinds[SAVE_KIND_COUNT] = {
    [SAVE_GAMES] = {N_("could not save your latest moves"), flush_games},
    [SAVE_PROGRESS] = {N_("could not save your progress"), flush_progress},
    [SAVE_SETUP] = {N_("could not save the set-up"), flush_setup},
};

static const char *without_place(const Text *cause) {
    const char *last = text_str(cause);
    const char *colon = with_label("", "");
    for (const char *at; (at = strstr(last, colon)) != NULL;) {
        last = at + strlen(colon);
    }
    return last;
}

/* A full disk is one outage, however many files it stops. */
static bool shares_cause(const Saver *saver, size_t kind) {
    for (size_t other = 0; other < SAVE_KIND_COUNT; other++) {
        if (other != kind && strcmp(without_place(&saver->causes[other]),
                                    without_place(&saver->causes[kind])) == 0) {
            return true;
        }
    }
    return false;
}

bool saver_flush(Saver *saver, Error *outage) {
    bool saved = true;
    for (size_t kind = 0; kind < SAVE_KIND_COUNT; kind++) {
        Text *cause = &saver->causes[kind];
        const bool was_failing = cause->length > 0;
        Error error = "";
        const bool flushed = kinds[kind].flush(saver, &error);
        text_set(cause, flushed ? "" : error);
        saved = saved && flushed;
        if (!flushed && !was_failing && !shares_cause(saver, kind)) {
            *outage = error;
        }
    }
    return saved;
}

bool saver_finish(Saver *saver, Error *loss) {
    saver->lock.optional = true;
    const bool saved = saver_flush(saver, loss);
    const char *losses[SAVE_KIND_COUNT];
    for (size_t kind = 0; kind < SAVE_KIND_COUNT; kind++) {
        Text *cause = &saver->causes[kind];
        losses[kind] = cause->length > 0 ? with_label(_(kinds[kind].loss), cause->data) : "";
        text_finish(cause);
    }
    *loss = joined(losses, SAVE_KIND_COUNT, "; ", "; ");
    while (saver->games != NULL) {
        drop_game(&saver->games);
    }
    progress_log_finish(&saver->progress);
    setup_finish(&saver->setup);
    replace_remove_stale_drafts(&saver->player);
    return saved;
}
