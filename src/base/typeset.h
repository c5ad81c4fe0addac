/* The program's own typography, "misère" and "·", where only ASCII will do. It is respelled before
 * any slot is filled, so that a player's name or a teacher's text stays as it was typed. */
#pragma once

/* From now on. */
void typeset_in_ascii(void);

/* For a text or a format of the program's own. The result may be a phrase. */
const char *typeset(const char *own) __attribute__((format_arg(1)));

/* In ASCII, whatever else is. */
const char *typeset_plainly(const char *own);
