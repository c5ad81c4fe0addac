/* Plain search, for a game that gives no strategy. It tries every move, and knows nothing else.
 * Play must always come to an end. */
#pragma once

#include "ai/dealer.h"

extern const Strategy search_strategy;
extern const Dealing search_dealing;
