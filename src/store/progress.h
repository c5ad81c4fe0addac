/* What has been learned, as far as the records cannot tell it. */
#pragma once

#include "base/lookup.h"
#include "course/drills.h"
#include "course/marks.h"
#include "state/match.h"
#include "store/files.h"

/* A mode's own lines in the file, and what it keeps of them, which starts as zeros. */
typedef struct {
    const char *key;
    size_t size;
    size_t change_size;
    bool (*read)(void *kept, const char *value, Error *error);
    void (*write)(Text *out, const void *kept);
    void (*apply)(void *kept, const void *change);
    void (*finish)(void *kept);
} ProgressPart;

enum { MOST_PROGRESS_PARTS = 4 };

/* Those of all the modes; NULL past the last. */
const ProgressPart *progress_part_at(size_t index);

/* Starts as {0}. */
typedef struct {
    StringSet lessons;                /* the ids of those done */
    StringSet missed;                 /* drills that wait to be solved */
    StringSet solved;                 /* keys of mistakes in games that have since been put right */
    Counters steps;                   /* done, in each lesson that was left half way */
    Counters skills;                  /* the points in each */
    StringSet stars;                  /* see characters/stars.h */
    Counters losses;                  /* of challenges, to each rival since it was last beaten */
    void *parts[MOST_PROGRESS_PARTS]; /* NULL until it has a line */
    MarkBook marks;
    size_t being_read;      /* the list that the file's next marks are for, from 1 */
    Counters seeds;         /* of each homework that has dealt a board */
    Text player;            /* the name, if its folder does not show how it is spelled */
    Text names[SEAT_COUNT]; /* last given in a hot-seat game; empty for the usual one */
    StringSet retired; /* whole lines whose keys mean nothing now, which a save carries through */
} Progress;

typedef enum {
    PROGRESS_LESSON_DONE,
    PROGRESS_LESSON_GONE, /* it is kept under another name now */
    PROGRESS_DRILL_MISSED,
    PROGRESS_DRILL_SOLVED,
    PROGRESS_MISTAKE_SOLVED,
    PROGRESS_STEP,  /* `number` steps of a lesson are done */
    PROGRESS_SKILL, /* an answer in it; `number` is 1 if that was right */
    PROGRESS_NAME,  /* of the seat in `number` */
    PROGRESS_PLAYER,
    PROGRESS_SEED,
    PROGRESS_STAR,
    PROGRESS_CHALLENGE, /* against a rival; `number` is 1 if it was won */
    PROGRESS_PART,      /* has `part` make the change in `payload` */
    PROGRESS_MARKS,     /* adds `marks` */
} ProgressKind;

typedef struct {
    ProgressKind kind;
    const char *subject;
    uint64_t number;
    StepMarks marks;
    const ProgressPart *part;
    const void *payload;
} ProgressChange;

typedef struct LoggedChange LoggedChange;

/* The changes that the file does not have yet, in order. Starts as {0}. */
typedef struct {
    Progress *progress; /* that they were made to */
    LoggedChange *changes;
    size_t count;
    size_t capacity;
} ProgressLog;

/* A file that does not exist yet is no error. What `progress` holds already is merged with it. */
bool progress_load(const Player *player, Progress *progress, Error *error);
bool progress_load_file(const char *path, Progress *progress, Error *error);
void progress_finish(Progress *progress);

/* What that part keeps, or NULL. */
const void *progress_part(const Progress *progress, const ProgressPart *part);

typedef struct {
    const char *name; /* in progress */
    const char *item; /* a title, or the word that names it on the command line */
    bool begun;
    bool done; /* of a skill, at its top level; of a rival, beaten */
    Marks marks;
} Standing;

/* Homework is out of all its questions, from the first answer on. */
Standing standing_in(const Progress *progress, const char *name);

/* 0 until it has a point. */
unsigned standing_level(const Progress *progress, Skill skill);

/* Only `player`, which is quick; or "". */
const char *progress_peek_player(const Player *player);

/* A file of the same kind, with only that name and the homework. */
void progress_write_homework(Text *out, const Progress *progress, const char *player);

/* Changes `progress`, and notes the change in `log`. */
void progress_record(Progress *progress, ProgressLog *log, const ProgressChange *change);

/* Makes the changes to the file as it is now, since another copy may have written to it. On success
 * the log is empty, and its progress is what the file holds. */
bool progress_save(const Player *player, ProgressLog *log, Lock *lock, Error *error);
void progress_log_finish(ProgressLog *log);
