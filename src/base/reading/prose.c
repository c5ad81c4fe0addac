#include "base/reading/prose.h"

#include <string.h>

#include "base/number.h"
#include "base/reading/labels.h"
#include "base/reading/lexical.h"
#include "base/utf8.h"

/* So that endless words are refused. */
enum { MOST_TITLES = 50, STATEMENT_MAX = 16384 };

static void note_title(Reader *reader, size_t size, Doubt doubt) {
    if (reader->titles == 0 || doubt != DOUBT_NONE) {
        text_set(&reader->title, quoted_bytes(reader->source.at, size));
        reader->title_line = reader->line;
        reader->doubt = doubt;
    }
    reader->titles += reader->started ? 0 : 1;
    reader->source.at += size;
}

static bool skip_title(Reader *reader, Title title) {
    if (title.size == 0 || reader->titles == MOST_TITLES) {
        return false;
    }
    note_title(reader, title.size, title.may_be_data ? DOUBT_TITLE : DOUBT_NONE);
    reader->headed |= reader->source.at[-1] != ':';
    return true;
}

static bool number_follows(const char *at) {
    while (lexical_separator(at) > 0) {
        at += lexical_separator(at);
    }
    if (lexical_closer(*at) != '\0') {
        at += 1 + strspn(at + 1, " \t,");
    }
    uint64_t value = 0;
    const Bytes token = lexical_unquote(at, lexical_token(at));
    return token.size > 0 && number_parse(token.at, token.size, UINT64_MAX, &value) != NUMBER_WORD;
}

/* "Heaps: 3" could pass for a title, but its number is data. */
static bool skip_title_or_label(Reader *reader) {
    const char *at = reader->source.at;
    const Label label = labels_label(at);
    if (!reader->started && (label.size == 0 || !number_follows(at + label.size)) &&
        skip_title(reader, labels_title(at))) {
        return true;
    }
    if (label.size == 0 || (at[-1] == ']' && at[label.size] == '{')) { /* []int{3} is one list */
        return false;
    }
    reader->source.at += label.size;
    reader->declared_length = label.length;
    reader->assigned = at[label.size - 1] == '=';
    return true;
}

static bool is_among_numbers(const Reader *reader) {
    return reader->started && !reader->after_list;
}

/* After "#", words that go on are only a comment. */
bool prose_skip_heading(Reader *reader) {
    source_look(&reader->source, SOURCE_LOOKAHEAD);
    const char *at = reader->source.at;
    const Heading heading = labels_heading(at);
    const char *after = at + heading.size;
    if (heading.kind == HEADING_NONE ||
        (*at == '#' && !lexical_ends_line(after + strspn(after, " \t")))) {
        return false;
    }
    if (heading.kind == HEADING_OUTPUT || is_among_numbers(reader)) {
        reader->example_ended = reader->in_page && reader->open_line == 0;
        return reader->example_ended;
    }
    if (reader->titles == MOST_TITLES) {
        return false;
    }
    reader->doubt = DOUBT_NONE;
    note_title(reader, heading.size,
               heading.may_be_data && !reader->in_page ? DOUBT_HEADING : DOUBT_NONE);
    reader->in_page |= heading.kind == HEADING_INPUT;
    reader->headed = false;
    return true;
}

/* A label among bare numbers is refused: "Total: 12" must not become a heap. */
bool prose_skip(Reader *reader) {
    return prose_skip_heading(reader) || (!is_among_numbers(reader) && skip_title_or_label(reader));
}

/* Within a line only "Input:" will do, so that "for the input: [1]" stays prose. */
static bool begins_example(const char *at, bool begins_line) {
    if (!begins_line && (at[-1] != ' ' || *at == 'i' || !labels_begin(at))) {
        return false;
    }
    const Heading heading = labels_heading(at);
    if (heading.kind == HEADING_INPUT) {
        return begins_line || heading.has_colon;
    }
    const char *after = at + heading.size;
    return heading.kind == HEADING_EXAMPLE && begins_line && heading.has_digit &&
           lexical_ends_line(after + strspn(after, " \t"));
}

/* Stops short at binary data and at the end, and after `most` characters. */
static bool find_example(Reader *reader, bool begins_line, uint64_t most) {
    Source *source = &reader->source;
    for (; most > 0; most--) {
        source_look(source, SOURCE_LOOKAHEAD);
        if (lexical_is_binary(*source->at)) {
            return false;
        }
        if (lexical_space(source->at) == 0 && begins_example(source->at, begins_line)) {
            return true;
        }
        const size_t line_end = lexical_line_end(source->at);
        begins_line = line_end > 0 || (begins_line && lexical_space(source->at) > 0);
        reader->line += line_end > 0 ? 1 : 0;
        source->at += line_end > 0 ? line_end : utf8_decode(source->at).size;
    }
    return false;
}

bool prose_skip_statement(Reader *reader) {
    const uint64_t line = reader->line;
    if (reader->started || reader->in_page || reader->titles == MOST_TITLES ||
        !find_example(reader, false, STATEMENT_MAX)) {
        reader->line = line;
        return false;
    }
    return true;
}

bool prose_skip_output(Reader *reader) {
    const Source *source = &reader->source;
    const HeadingKind kind = labels_heading(source->at).kind;
    if (kind == HEADING_EXAMPLE || kind == HEADING_INPUT) { /* there was no output */
        return true;
    }
    return find_example(reader, false, UINT64_MAX) || source->at < source->end ||
           source->error != 0; /* binary data and a failed read are the reader's to report */
}
