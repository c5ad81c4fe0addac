#include "state/match.h"
