#include "cli/input.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/assets.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/text.h"
#include "store/players.h"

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

Status lesson_file_read(Lesson *lesson, Text *content, const char *path, Error *error) {
    const FileStatus status = files_read(path, ANY_FILE, content, error);
    if (status == FILE_MISSING) {
        error_set(
            error,
            _("there is no lesson %1$s, and no such file; use a number from 1 to %2$zu, or %3$s"),
            quoted(path), asset_lesson_count, asset_list(asset_lessons, asset_lesson_count));
        return STATUS_USAGE;
    }
    if (status == FILE_OK &&
        !lesson_parse(lesson, (Bytes){text_str(content), content->length}, error)) {
        error_locate(error, path);
        lesson_finish(lesson);
        return STATUS_USAGE;
    }
    return status_of_file(status);
}

bool pupil_name_is_wanted(const Options *options) {
    return !options_has(options, &option_player) && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

/* A terminal gives one line at a time, so nothing that is typed later is lost here. */
static const char *read_name(void) {
    char *line = NULL;
    size_t capacity = 0;
    output_write(phrase("%s\n> ", _("What is your name?")));
    const ssize_t size = output_flush() ? getline(&line, &capacity, stdin) : -1;
    const char *name =
        size > 0 && line[size - 1] == '\n' ? phrase_of(line, (size_t)size - 1) : NULL;
    free(line);
    return name;
}

bool pupil_name_ask(Player *player, const char *if_none) {
    output_word_results();
    output_write_line(
        PARAGRAPH(_("Your marks are kept under your name, so type it the same way every time."),
                  if_none != NULL ? if_none : ""));
    for (const char *name; (name = read_name()) != NULL;) {
        Error error = NULL;
        if (*squeezed(name) == '\0' && if_none == NULL) {
            continue;
        }
        if (players_choose(player, squeezed(name), &error)) {
            return true;
        }
        output_write_line(with_stop(letters_capitalised(error)));
    }
    output_write("\n");
    return false;
}
