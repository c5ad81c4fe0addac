/* Bytes from the terminal as events.
 * They are read with getch, because get_wch swallows the keys that follow an invalid byte.
 * Mouse reports are decoded here, because curses blocks on one that is cut short or unexpected. */
#include <curses.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "app/commands.h"
#include "base/clock.h"
#include "base/letters.h"
#include "base/utf8.h"
#include "ui/terminal/terminal.h"

enum {
    ESCAPE = 0x1B,
    CONTROL_L = 0x0C,
    SEQUENCE_WAIT_MS = 50,
    PASTE_WAIT_MS = 500,
    FIRST_REPEAT_MS = 1500, /* a held key starts to repeat sooner than this */
    NEXT_REPEAT_MS = 120,   /* and then repeats faster than this */
    EMPTY_WAKES = 3,        /* readable with nothing to read, this often in a row, is a hang-up */
    GIBBERISH = 3,          /* stray letters in one burst */
    MOUSE_OFFSET = 32,      /* of each byte in an old-style report */
    MOUSE_MODIFIERS = 4 | 8 | 16,
    MOUSE_WHEEL_UP = 64,
};

static int read_code(int wait_ms) {
    timeout(wait_ms);
    return getch();
}

/* A slow link splits every kind of sequence, not only those that curses knows. */
static int read_more(int least_wait_ms) {
    return read_code(max_int(least_wait_ms, ESCDELAY));
}

/* The next byte of a sequence, if it is in the range; anything else is left for later. */
static int read_within(int low, int high) {
    const int code = read_more(SEQUENCE_WAIT_MS);
    if (code != ERR && (code < low || code > high)) {
        ungetch(code);
        return ERR;
    }
    return code;
}

static Event key_event(int key) {
    return (Event){.kind = EVENT_KEY, .key = key};
}

static Event mouse_event(long button, long column, long row) {
    Event event = {.x = (int)(column % INT16_MAX) - 1, .y = (int)(row % INT16_MAX) - 1};
    button &= ~(long)MOUSE_MODIFIERS;
    if (button == 0) {
        event.kind = EVENT_CLICK;
    } else if (button == MOUSE_WHEEL_UP || button == MOUSE_WHEEL_UP + 1) {
        event.kind = EVENT_WHEEL;
        event.step = button == MOUSE_WHEEL_UP ? -1 : 1;
    }
    return event;
}

static Event read_old_mouse(void) {
    long parts[3];
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const int byte = read_within(0, UINT8_MAX);
        if (byte == ERR) {
            return (Event){0};
        }
        parts[i] = byte - MOUSE_OFFSET;
    }
    return mouse_event(parts[0], parts[1], parts[2]);
}

static Event parse_sgr_mouse(const char *parameters) {
    long parts[3];
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        char *end = NULL;
        if (*parameters != (i == 0 ? '<' : ';')) {
            return (Event){0};
        }
        parts[i] = strtol(parameters + 1, &end, 10);
        parameters = end;
    }
    return mouse_event(parts[0], parts[1], parts[2]);
}

static Event read_paste(EventReader *input) {
    static const char end[] = "\033[201~";
    size_t matched = 0;
    text_clear(&input->paste);
    for (int code; matched < strlen(end) && (code = read_more(PASTE_WAIT_MS)) != ERR;) {
        matched = code == end[matched] ? matched + 1 : code == ESCAPE ? 1 : 0;
        if (matched == 0 && code > 0 && code <= UINT8_MAX &&
            input->paste.length <= PASTE_MAX_BYTES) {
            text_add_bytes(&input->paste, &(char){(char)code}, 1);
        }
    }
    return (Event){.kind = EVENT_PASTE, .text = text_str(&input->paste)};
}

static Event read_control_sequence(EventReader *input) {
    char parameters[32] = {0};
    size_t size = 0;
    for (int code; (code = read_within(' ', '~')) != ERR;) {
        if (code == 'M') {
            return size == 0 ? read_old_mouse() : parse_sgr_mouse(parameters);
        }
        if (code == '~' && strcmp(parameters, "200") == 0) {
            return read_paste(input);
        }
        if (code >= '@' && (code != '[' || size > 0)) { /* the console's F2 is ESC [ [ B */
            break;
        }
        parameters[size] = (char)code;
        size = min_size(size + 1, sizeof parameters - 2);
    }
    return (Event){0};
}

/* A terminal's reply to a query, ended by BEL or by ESC and a backslash. */
static void skip_control_string(void) {
    int code = 0;
    do {
        code = read_more(SEQUENCE_WAIT_MS);
    } while (code != ERR && code != '\a' && code != ESCAPE);
    if (code == ESCAPE) {
        read_within('\\', '\\');
    }
}

/* What follows ESC O: any parameters, as in Shift-F1's "1;2", and then one letter. */
static void skip_function_key(void) {
    int code = 0;
    do {
        code = read_within(' ', '~');
    } while (is_digit(code) || code == ';');
}

/* Those of ordinary play. With the rest, too few letters would be left to tell pasted words by. */
static bool is_everyday_key(int key) {
    static const char everyday[] = "abchjklmnpqrtuvwyABCHJKLMNPQRTUVWY0123456789+-/? ";
    return key >= PRESS_UP
               ? key <= PRESS_F1 && key != PRESS_DELETE
               : memchr(everyday, key <= SCHAR_MAX ? key : 0, sizeof everyday - 1) != NULL;
}

/* Curses has already waited for the rest of any sequence that it knows. */
static Event read_escape(EventReader *input) {
    const int next = read_code(0);
    if (next == '[') {
        return read_control_sequence(input);
    }
    if (next == 'O') {
        skip_function_key();
    } else if (next == ']' || next == 'P' || next == '_' || next == '^') {
        skip_control_string();
    } else if (next == ERR || next == ESCAPE || next > UINT8_MAX ||
               (next > ' ' && is_everyday_key(next))) {
        if (next != ERR) {
            ungetch(next);
        }
        return key_event(PRESS_ESCAPE);
    }
    return (Event){0}; /* a chord with Alt, or a sequence with no meaning here */
}

static Event read_character(int lead) {
    char bytes[UTF8_MAX_BYTES + 1] = {(char)lead};
    for (size_t size = 1; size < UTF8_MAX_BYTES && utf8_decode(bytes).code == UTF8_INVALID;
         size++) {
        const int byte = read_within(0x80, 0xBF);
        if (byte == ERR) {
            break;
        }
        bytes[size] = (char)byte;
    }
    const uint32_t code = utf8_decode(bytes).code;
    return utf8_is_control(code) ? (Event){0} : key_event((int)code);
}

static Event decode(EventReader *input, int code) {
    static const int keys[][2] = {
        {KEY_UP, PRESS_UP},         {KEY_DOWN, PRESS_DOWN},
        {KEY_LEFT, PRESS_LEFT},     {KEY_RIGHT, PRESS_RIGHT},
        {KEY_HOME, PRESS_HOME},     {KEY_END, PRESS_END},
        {KEY_PPAGE, PRESS_PAGE_UP}, {KEY_NPAGE, PRESS_PAGE_DOWN},
        {KEY_ENTER, PRESS_ENTER},   {'\n', PRESS_ENTER},
        {'\r', PRESS_ENTER},        {KEY_BACKSPACE, PRESS_BACKSPACE},
        {'\b', PRESS_BACKSPACE},    {0x7F, PRESS_BACKSPACE},
        {KEY_DC, PRESS_DELETE},     {'\t', PRESS_TAB},
        {KEY_BTAB, PRESS_UP},       {PRESS_CLEAR_LINE, PRESS_CLEAR_LINE},
        {KEY_F(1), PRESS_F1},
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (code == keys[i][0]) {
            return key_event(keys[i][1]);
        }
    }
    if (code == ESCAPE) {
        return read_escape(input);
    }
    if (code == CONTROL_L) {
        return (Event){.kind = EVENT_REDRAW};
    }
    return code <= UINT8_MAX ? read_character(code) : (Event){0};
}

static void note_arrival(EventReader *input, int code) {
    const int64_t now = clock_now_ms();
    input->may_repeat =
        code == input->last_code && (input->held || now - input->last_ms < FIRST_REPEAT_MS);
    input->held = input->held && input->may_repeat;
    input->last_code = code;
    input->last_ms = now;
}

/* Nothing marks a repeat, and the first looks just like a second press. Only what follows tells. */
bool events_key_is_held(EventReader *input) {
    if (!input->may_repeat) {
        return false;
    }
    const bool was_held = input->held;
    const int next = read_code(NEXT_REPEAT_MS);
    if (next != ERR) {
        ungetch(next);
    }
    input->held = next == input->last_code;
    return was_held || input->held;
}

static Event decode_in_burst(EventReader *input, int code, bool is_text) {
    note_arrival(input, code);
    Event event = decode(input, code);
    event.key = is_text ? event.key : (int)letters_narrow((uint32_t)event.key);
    if (event.kind == EVENT_KEY && !is_everyday_key(event.key)) {
        input->strays = min_int(input->strays + 1, GIBBERISH);
    }
    event.in_gibberish = input->strays == GIBBERISH;
    return event;
}

Event events_next(EventReader *input, int timeout_ms, bool is_text) {
    for (int empty_wakes = 0; empty_wakes < EMPTY_WAKES;) {
        if (signals_pending()) {
            return (Event){.kind = EVENT_SIGNAL};
        }
        const int code = read_code(0);
        if (code != ERR) {
            const Event event = decode_in_burst(input, code, is_text);
            if (event.kind != EVENT_NONE) {
                return event;
            }
            empty_wakes = 0;
            continue;
        }
        input->strays = 0;
        const WaitResult result = signals_wait(timeout_ms);
        if (result == WAIT_TIMEOUT) {
            return (Event){.kind = EVENT_TIMEOUT};
        }
        empty_wakes += result == WAIT_SIGNAL ? 0 : 1;
    }
    return (Event){.kind = EVENT_HANG_UP};
}

void events_finish(EventReader *input) {
    text_finish(&input->paste);
}
