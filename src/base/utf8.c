#include "base/utf8.h"

static bool is_continuation(char byte) {
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

Rune utf8_decode(const char *text) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const Rune invalid = {UTF8_INVALID, 1};
    const uint32_t lead = (unsigned char)text[0];
    if (lead < 0x80) {
        return (Rune){lead, 1};
    }
    if (lead < 0xC2 || lead > 0xF4) {
        return invalid;
    }
    const size_t size = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    uint32_t code = lead & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if (!is_continuation(text[i])) {
            return invalid;
        }
        code = code << 6 | ((unsigned char)text[i] & 0x3FU);
    }
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < smallest[size] || code > 0x10FFFF || surrogate ? invalid : (Rune){code, size};
}

size_t utf8_encode(uint32_t code, char out[UTF8_MAX_BYTES]) {
    static const uint32_t leads[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const size_t size = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t i = size - 1; i > 0; i--) {
        out[i] = (char)(0x80U | (code & 0x3FU));
        code >>= 6;
    }
    out[0] = (char)(leads[size] | code);
    return size;
}

size_t utf8_previous(const char *text, size_t offset) {
    while (offset > 0 && is_continuation(text[--offset])) {
    }
    return offset;
}

bool utf8_is_control(uint32_t code) {
    return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069) || code == UTF8_INVALID;
}

bool utf8_is_space(uint32_t code) {
    return code == ' ' || code == '\t' || code == 0xA0 || (code >= 0x2000 && code <= 0x200B) ||
           code == 0x202F || code == 0x3000 || code == 0xFEFF;
}
