/* Typed lines as actions. */
#pragma once

#include "app/app.h"

/* Carries out one typed line, if it makes sense here. */
bool line_obey(App *app, const char *text, Error *error);

/* A number from 1 to `count`, as an index. */
bool line_read_index(const char *text, size_t count, size_t *index, Error *error);

/* Whether the word is that command's, in English or in the player's language. */
bool line_is_word_of(const char *word, const Command *command);
