/* Practice: its skills, and boards for them. */
#pragma once

#include "ai/dealer.h"
#include "base/random.h"
#include "course/task.h"

/* Tasks on generated boards. */

typedef struct {
    TaskKind kind;
    Rules rules;
    BoardShape shape;
    bool tricky;  /* no false rule finds a winning move */
    bool endgame; /* all heaps but one are single stones */
    /* No move is marked at the start, so the least move may be the answer. One heap has too few
     * moves to do without it. */
    bool unmarked;
} Recipe;

/* Whether its boards are sometimes won and sometimes lost. */
bool drill_may_be_lost(const Recipe *recipe);

/* Whether the shape holds enough boards that are worth asking about, as a fixed sample shows. */
bool drill_can_deal(const Recipe *recipe);

enum { BOARDS_REMEMBERED = 32 };

/* The latest boards that were asked about. Starts as {0}. */
typedef struct {
    uint64_t prints[BOARDS_REMEMBERED];
    size_t count; /* ever */
} SeenBoards;

void drill_note(SeenBoards *seen, const Position *board);

/* Never a board that was seen if the shape holds another, and then not the latest. */
void drill_deal(Task *task, const Recipe *recipe, const SeenBoards *seen, Random *random);

/* What can be practised, and how its boards grow with the player's points in it. */

typedef enum {
    SKILL_SPLIT,
    SKILL_VERDICT,
    SKILL_SUM,
    SKILL_MOVE,
    SKILL_MISERE,
    SKILL_LIMIT,
    SKILL_CHALKBOARD,
    SKILL_VALUE,
    SKILL_COUNT,
} Skill;

enum { SKILL_LEVELS = 10 };

typedef struct {
    const char *name; /* on the command line, and in progress.txt */
    const char *title;
    const char *lesson; /* that teaches it; NULL if its first level needs none */
} SkillFacts;

extern const SkillFacts skills[SKILL_COUNT];

/* SKILL_COUNT if there is none of that name. */
Skill skill_find(const char *name);
const char *skill_title(Skill skill); /* in the player's language */
/* Their names, for an error: "a, b or c". */
const char *skill_list(void);

Skill skill_of(const Task *task);

/* From 1. Five right answers make a level, and a miss costs two of them. */
unsigned skill_level(uint64_t points);
/* The points that finishing this lesson, or earning this star, proves, as a start for practice. */
uint64_t skill_points_shown(Skill skill, const char *lesson);

uint64_t skill_points_after(uint64_t points, bool right);

Recipe skill_recipe(Skill skill, unsigned level, Random *random);
