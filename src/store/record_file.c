#include "store/record_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/date.h"
#include "base/random.h"
#include "store/record.h"

/* With the name of the game before it, this hides a match's next game until that one is over. */
static const char waiting_prefix[] = ".after-";

/* The date, for people who look in the folder, and enough chance to keep names apart. */
static const char *choose_new_path(const Player *player, Error *error) {
    const char *path = NULL;
    do {
        const unsigned chance = (unsigned)(random_fresh_seed() & UINT32_MAX);
        path = files_locate(
            player,
            phrase("%s/%s-%08x.txt", GAMES_FOLDER_NAME, dated(time(NULL), TIME_FOR_A_FILE), chance),
            error);
    } while (path != NULL && access(path, F_OK) == 0);
    return path;
}

static bool is_unchanged(const RecordFile *file) {
    Text content = {0};
    const bool same = files_read(file->path.data, REGULAR_FILE, &content, NULL) == FILE_OK &&
                      content.length == file->content.length &&
                      memcmp(text_str(&content), text_str(&file->content), content.length) == 0;
    text_finish(&content);
    return same;
}

/* `path` is not the file's own string. */
static void note_saved(RecordFile *file, const char *path, const Text *record) {
    text_set(&file->path, path);
    text_set(&file->content, text_str(record));
}

/* A file that exists needs its folder locked. */
static bool write_record(const Player *player, RecordFile *file, const Text *record, Error *error) {
    const bool stays =
        file->path.length > 0 && is_unchanged(file) && replace_is_allowed(file->path.data);
    const char *path = stays ? phrase("%s", file->path.data) : choose_new_path(player, error);
    const bool saved = path != NULL && replace_file(path, record, error);
    if (saved) {
        note_saved(file, path, record);
    }
    return saved;
}

bool record_file_save(const Player *player, RecordFile *file, const Text *record, Lock *lock,
                      Error *error) {
    if (file->path.length == 0) {
        return write_record(player, file, record, error);
    }
    if (!lock_take(lock, player, error)) {
        return false;
    }
    const bool saved = write_record(player, file, record, error);
    lock_release(lock);
    return saved;
}

/* Returns its new path, or NULL. */
static const char *let_in(const Player *player, const char *waiting, Error *error) {
    const char *path = choose_new_path(player, error);
    return path != NULL && (rename(waiting, path) == 0 || files_fail(error, waiting, errno)) ? path
                                                                                             : NULL;
}

bool record_file_save_with_next(const Player *player, RecordFile *file, const Text *record,
                                RecordFile *next, const Text *next_record, Lock *lock,
                                Error *error) {
    /* Unless an unfinished game is about to become a finished one, the order is enough. */
    if (file->path.length == 0 || next->path.length > 0) {
        return record_file_save(player, next, next_record, lock, error) &&
               record_file_save(player, file, record, lock, error);
    }
    if (!lock_take(lock, player, error)) {
        return false;
    }
    const char *waiting = phrase("%s/%s%s", files_folder(file->path.data), waiting_prefix,
                                 files_name(file->path.data));
    const bool ended =
        replace_file(waiting, next_record, error) && write_record(player, file, record, error);
    const char *path = ended ? let_in(player, waiting, error) : NULL;
    if (path != NULL) {
        note_saved(next, path, next_record);
    } else {
        (void)unlink(waiting); /* the caller still has that game, and will save it afresh */
    }
    lock_release(lock);
    return path != NULL;
}

static bool is_over(const char *path) {
    Match match;
    const bool loaded = record_peek(&match, path, NULL);
    const bool over = loaded && match_is_over(&match);
    if (loaded) {
        match_finish(&match);
    }
    return over;
}

bool record_file_recover(const Player *player, const char *folder, const char *name) {
    if (strncmp(name, waiting_prefix, strlen(waiting_prefix)) != 0) {
        return false;
    }
    const char *waiting = phrase("%s/%s", folder, name);
    Lock lock = {0};
    if (!lock_take(&lock, player, NULL)) {
        return false;
    }
    const bool is_due = is_over(phrase("%s/%s", folder, name + strlen(waiting_prefix)));
    const bool recovered = is_due && let_in(player, waiting, NULL) != NULL;
    if (!is_due) {
        (void)unlink(waiting); /* if it stays, it harms nothing */
    }
    lock_release(&lock);
    return recovered;
}

void record_file_finish(RecordFile *file) {
    text_finish(&file->path);
    text_finish(&file->content);
}
