/* `nimsum --complete WORD...`: what the last word may become, as "WORD<tab>MEANING" lines, and the
 * line ":files" if it may be a file. The three shells' scripts only pass this on, so they cannot
 * drift. */
#pragma once

#include "cli/output.h"

Status complete_words(char *const *words, size_t count);
