/* A scratch HOME, and the files in it. No test touches the real one. */
#pragma once

#include "base/text.h"

/* cmocka fixtures. The first also pins the locale and the terminal's name. */
int home_set_up(void **state);
int home_tear_down(void **state);
#define HOME_TEST(name) cmocka_unit_test_setup_teardown(name, home_set_up, home_tear_down)

#define DATA_FOLDER ".local/share/nimsum"
#define GAMES_FOLDER DATA_FOLDER "/games"

/* Names are relative to the scratch HOME, which is also the working directory. */
void home_write_bytes(const char *name, const char *bytes, size_t size);
void home_write(const char *name, const char *content);

/* Valid until the next call. */
const char *home_read(const char *name);

size_t home_count_files(const char *folder);

/* The name of the one stored game. */
const char *home_only_game(void);
