/* Each of these puts an activity on top of the stack. Its file's name begins as its own does,
 * except that game_ is play.c and daily_ is day_list.c. */
#pragma once

#include "ai/dealer.h"
#include "coach/sentences.h"
#include "course/lesson.h"
#include "course/skill.h"
#include "flow/app.h"
#include "games/registry.h"
#include "state/notation.h"
#include "store/library.h"

void menu_open(App *app);
void help_open(App *app, const Scene *about);
void two_players_open(App *app);
void past_open(App *app);
void lesson_list_open(App *app);
void lesson_open(App *app, size_t index);
void player_list_open(App *app);
void rival_map_open(App *app);

/* On the player's stored set-up; or, with who wins, on a position, which is dealt if it has no
 * piles. */
void free_play_open(App *app, bool with_winner);
void free_play_visit(App *app, const Position *board);

/* Takes over a lesson from a file. `content` is what it was read from. `seed` deals its boards,
 * unless it has dealt this player one before. */
void lesson_open_own(App *app, Lesson *lesson, const char *content, uint64_t seed);
void skills_open(App *app);

/* SKILL_COUNT stands for all that the player has been taught. */
void practice_open(App *app, Skill skill);

/* Goes on with such a challenge if one is unfinished, or else begins one. */
void rival_challenge(App *app, const Rival *rival, Contest contest);

/* "Yesterday · You vs Hare · Nim 3 4 5", or as much as fits in that many columns. */
const char *past_say_game(const LibraryEntry *entry, const Match *match, size_t columns);

/* Resumes a stored game, or reviews it if it is over or if `review` says so. Returns whether it
 * could be opened. */
bool past_open_game(App *app, const Library *library, size_t index, bool review);

/* Resumes the latest game with this seating's rival, contest and day, if that is unfinished. */
bool past_resume_latest(App *app, const Seating *like);

/* A day's game begins with its notebook, which leads to the game unless it lies over that. */
void daily_open(App *app, Date date);
void daily_open_today(App *app);
void day_list_open(App *app);
void notebook_open(App *app, const Daily *daily, bool over_game);
void game_open_daily(App *app, const Daily *daily);

/* `board` may be NULL. The settings' seed is replaced by the app's next. */
void game_open(App *app, const GameSettings *settings, const NumberList *board);

/* A new one. `name` is the player's, or "". */
void game_open_challenge(App *app, const Rival *rival, Contest contest, const char *name);

/* Takes over the match and the file. */
void game_resume(App *app, Match *match, RecordFile *file);
void past_reopen(App *app, Match *match, RecordFile *file, bool review);

/* Play on against the perfect computer from the match's position. Nothing is stored. `name` is the
 * player's, or "". */
void game_open_trial(App *app, const Match *match, const char *name);

/* Changes the names in `seating`, which must outlive it. */
void naming_open(App *app, Seating *seating);

/* These copy what they need of the match. */
void review_open(App *app, const Match *match);
void retry_open(App *app, const Match *match);
