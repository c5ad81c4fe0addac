#include "ai/search.h"
