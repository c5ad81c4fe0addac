#include "course/marks.h"
