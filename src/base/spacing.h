/* Where text may be parted and joined, in scripts that have spaces and in those that have none. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Whether the character is Chinese or Japanese, or their punctuation. */
bool spacing_is_unspaced(const char *character);

/* Whether the text ends with a full-width mark, which brings its own space. */
bool spacing_ends_wide(const char *text, size_t size);

/* Whether one is a Chinese character and the other a Latin letter or a digit, which stand apart. */
bool spacing_parts_scripts(const char *one, const char *other);

/* Whether a line may end after `size` bytes of the text, which are more than none. */
bool spacing_may_break(const char *text, size_t size);
