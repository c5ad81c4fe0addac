/* Taking the terminal over, and giving it back as it was. */
#pragma once

#include "base/error.h"

/* If it cannot, `advice` says why. */
bool terminal_can_address_cursor(Error *advice);

/* Both ends must be a terminal that can. Writes nothing if it fails. */
bool terminal_open(void);
void terminal_close(void); /* if it is open */

/* These two may be asked before it is open. The width is 0 if it is not known. */
bool terminal_has_unicode(void);
int terminal_columns(void);

/* Sends what has been drawn. The cursor shows at the caret, or is hidden if that is negative. */
void terminal_show(int caret_x, int caret_y);
void terminal_repaint(void);

/* Suspends, continues and resizes. Returns the signal that should end the program, or 0. */
int terminal_handle_signals(void);
