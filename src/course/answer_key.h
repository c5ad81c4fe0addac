/* Holds what a lesson's author claims against the board. */
#pragma once

#include "course/step.h"

/* Checks `answer` and `times`, as far as the step has been read. An error gives the right value. */
bool answer_key_check(const Step *step, Error *error);
