/* The move that a person is choosing. These are for a scene that asks for one. */
#pragma once

#include "app/scene.h"

/* Goes so many places, then on to the nearest playable one, and turns back at the edge. */
void cursor_travel(Scene *scene, int places);
void cursor_nudge(Scene *scene, Nudge nudge);

/* The move that a typed number makes of the marked one. */
typedef Move (*Numbered)(const Position *board, Move mark, uint64_t number);

/* Follows the digits that have been typed, of which there may be none. */
void cursor_follow_typed(Scene *scene, Numbered numbered);

/* Takes that many, unless that is against the rules and a split after so many is not. Where both
 * are, it is of the kind that this pile has, so that its refusal makes sense. */
Move cursor_take_or_split(const Position *board, size_t place, uint64_t stones);

/* The split that leaves so many on the left and takes the fewest, or NO_MOVE. */
Move cursor_split_after(const Position *board, size_t place, uint64_t left);

/* What a click on a stone, counted from 0, marks: a longer take from the marked cut; or taking all
 * up to it; or a cut after it; or a split that takes it. */
Move cursor_on_stone(const BoardScene *scene, size_t place, uint64_t stone);

/* Turns taking so many into a cut after so many, and back. */
void cursor_toggle_split(Scene *scene);
