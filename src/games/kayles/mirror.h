/* The reason that needs no values: a move in one row can be mirrored in another of its length. */
#pragma once

#include "games/disguise.h"

extern const Shortcut kayles_mirror;
