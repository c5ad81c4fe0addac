/* Times a program's frames on a pty. A frame is done when its last byte has arrived. */
#pragma once

#include "support/pty.h"

#define FRAME_MS 16.0 /* a key that takes longer can be felt */

typedef struct {
    double ms;
    double bytes;
} Cost;

/* Makes a scratch HOME, in memory, and returns the binary under test. */
char *frames_set_up(void);

Cost frames_start(Pty *pty, char *const *argv); /* at 80x24 */
Cost frames_start_sized(Pty *pty, char *const *argv, int columns, int rows);
Cost frames_press(const Pty *pty, const char *key);
double frames_peak_megabytes(const Pty *pty);
