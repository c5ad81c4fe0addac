/* A player who sees only the scene, and gets every answer from the oracle. */
#pragma once

#include "app/app.h"

const char *pupil_note(const App *app);
const char *pupil_note_title(const App *app);

/* The heap that the question says to cover, or NO_INDEX. */
size_t pupil_covered_heap(const App *app);

/* Gives the right answer, or else a wrong one. In a lost position any move is given. */
void pupil_answer(App *app, bool rightly);

/* Lets the computer move, or presses the first button. False if an answer is wanted instead. */
bool pupil_goes_on(App *app);
