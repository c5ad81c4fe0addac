/* Values as JSON writes them. */
#pragma once

#include "base/phrase.h"

/* In quotes, and escaped. `string` is UTF-8. */
const char *json_string(const char *string);
const char *json_bool(bool value);
