/* What a task shows: its question, its hints and its closing note. puzzle.c judges the answers. */
#pragma once

#include "flow/puzzle.h"

static inline Scene *puzzle_scene(const Puzzle *puzzle) {
    return &puzzle->owner->scene;
}

static inline const Position *puzzle_board(const Puzzle *puzzle) {
    return match_position(&puzzle->match);
}

void puzzle_pose(const Puzzle *puzzle);
void puzzle_ask(Puzzle *puzzle);
void puzzle_hint(Puzzle *puzzle);

/* Puts the task back in place of a hint. */
PuzzleEvent puzzle_close_hint(Puzzle *puzzle);

/* Opens the closing note, with its picture if it `explains`. */
void puzzle_conclude(Puzzle *puzzle, Tone tone, const char *title, bool explains, const char *body);
