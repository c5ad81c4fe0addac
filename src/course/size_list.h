#include "course/quiz.h"
