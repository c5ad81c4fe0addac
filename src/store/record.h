/* A game as plain text. docs/reference/files.md describes the format. */
#pragma once

#include "state/match.h"
#include "store/files.h"

void record_add(Text *out, const Match *match);

/* The moves are replayed through the rules. `match` is set only on success. */
bool record_parse(Match *match, Bytes text, Error *error);

/* Leaves the file's text in `content`, by which a later save can tell whether it has changed. */
FileStatus record_load(Match *match, const char *path, FileKind kind, Text *content, Error *error);

/* For a list. It does not work out what the heaps are worth, which can take seconds and may fail.
 * So the game must not be analysed, unless analysis_is_quick allows that. */
bool record_peek(Match *match, const char *path, Error *error);
