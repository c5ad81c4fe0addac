/* Reading and checking the command line. */
#pragma once

#include "cli/usage.h"

/* The options must be finished whether or not this succeeds. */
bool options_parse(Options *options, int argc, char *const *argv, Error *error);
void options_finish(Options *options);

/* The operands as one list, for the reader. Refuses a comment that would hide later ones. */
bool options_join_operands(const char **list, const Options *options, Error *error);

/* The same as a board within the limits of play. */
bool options_read_board(NumberList *board, const Options *options, Error *error);

/* Splits "A,B". Neither half may be blank, but both are set either way. */
bool options_split_pair(const char *value, const char *halves[2], Error *error);
