/* Rules as files hold them: "nim, misere, max-take 3", or "nim, take 1 3 4". */
#pragma once

#include "base/error.h"
#include "state/game.h"

bool rule_text_parse(const char *string, Rules *rules, Error *error);
const char *rule_text_of(const Rules *rules);

bool rule_text_parse_max_take(const char *string, uint64_t *max_take, Error *error);

/* Makes Nim's rules those of the game with this take set. */
bool rule_text_parse_takes(const char *string, Rules *rules, Error *error);
