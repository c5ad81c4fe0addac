#include "cli/number_input.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/language.h"

/* A person who is typing gets each answer before the wait for more. */
static ptrdiff_t flush_and_read(void *context, char *buffer, size_t size) {
    (void)output_flush();
    return source_read_descriptor(context, buffer, size);
}

Status input_open(NumberInput *input, const char *path) {
    const bool standard = path == NULL || strcmp(path, "-") == 0;
    input->name = standard ? _("standard input") : path;
    input->descriptor = standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    const int code = errno;
    reader_init(&input->reader, flush_and_read, &input->descriptor, UINT64_MAX);
    input->reader.is_file = true;
    if (input->descriptor < 0) {
        input->reader.source.error = code;
        return input_fail(input);
    }
    if (standard && isatty(STDIN_FILENO) && isatty(STDERR_FILENO)) {
        output_error(STATUS_DONE, _("type the numbers, then Ctrl-D on a line of its own"));
    }
    return STATUS_DONE;
}

void input_close(NumberInput *input) {
    reader_finish(&input->reader);
    if (input->descriptor > STDIN_FILENO) {
        (void)close(input->descriptor);
    }
}

Status input_fail(NumberInput *input) {
    Reader *reader = &input->reader;
    const bool system = reader->source.error != 0 && reader->source.error != EILSEQ;
    if (system) {
        reader->error = strerror(reader->source.error);
    } else {
        error_locate(&reader->error, phrase(_("line %s"), digits(reader->line)));
    }
    error_locate(&reader->error, input->name);
    return output_error(system ? STATUS_SYSTEM : STATUS_USAGE, reader->error);
}
