/* What can be practised, and how its boards grow with the player's points in it. */
#pragma once

#include "course/drill.h"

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
