/* Standard output and standard error, with every write checked. */
#pragma once

#include "base/phrase.h"
#include "store/files.h"

typedef enum { STATUS_DONE = 0, STATUS_SYSTEM = 1, STATUS_USAGE = 2 } Status;

static inline Status status_of_file(FileStatus status) {
    return status == FILE_OK ? STATUS_DONE : status == FILE_BAD ? STATUS_USAGE : STATUS_SYSTEM;
}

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
