#include "ai/analysis.h"
