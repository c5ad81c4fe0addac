#include "state/game.h"
