/* Standard output and standard error, with every write checked. */
#pragma once

#include "store/files.h"

typedef enum { STATUS_DONE = 0, STATUS_SYSTEM = 1, STATUS_USAGE = 2 } Status;

static inline Status status_of_file(FileStatus status) {
    return status == FILE_OK ? STATUS_DONE : status == FILE_BAD ? STATUS_USAGE : STATUS_SYSTEM;
}

/* What goes to a pipe or a file is in English, so the two streams can differ in language. A
 * sentence is translated when it is made, and a command words its errors until it has all its
 * input. */
void output_set_translated(bool is_translated);
void output_word_errors(void);
void output_word_results(void);

/* After one failure nothing more is written, and output_close reports it. */
void output_write(const char *string);
void output_write_line(const char *string);

bool output_flush(void);
bool output_failed(void);
Status output_close(Status status);

/* On standard error, which must be a terminal, in place of the line before. */
void output_show_progress(const char *line);

/* Prints "nimsum: MESSAGE" on standard error, and returns `status`. */
Status output_error(Status status, const char *message);
