/* Through iconv and not mbrtowc, since names and files are UTF-8 even under LANG=C. */
#include "base/utf8.h"

#include <arpa/inet.h>
#include <iconv.h>
#include <string.h>

#include "base/memory.h"

/* The one name that glibc, musl, macOS and Android all know. */
static const char code_points[] = "UTF-32BE";

/* Converts as much as fits. Returns the bytes read, and sets `room` to what is left of it. */
static size_t convert(iconv_t *converter, const char *to, const char *from, const void *in,
                      size_t size, void *out, size_t *room) {
    char *unread = (char *)in;
    *converter = *converter != NULL ? *converter : iconv_open(to, from);
    if ((intptr_t)*converter == -1) {
        memory_give_up("this system's iconv cannot convert between UTF-8 and UTF-32");
    }
    (void)iconv(*converter, &unread, &size, &(char *){out}, room); /* the sizes tell all */
    return (size_t)(unread - (const char *)in);
}

Rune utf8_decode_wide(const char *text) {
    static iconv_t decoder;
    uint32_t code = 0;
    const size_t size = convert(&decoder, code_points, "UTF-8", text, strnlen(text, UTF8_MAX_BYTES),
                                &code, &(size_t){sizeof code});
    return size > 0 && ntohl(code) <= 0x10FFFF ? (Rune){ntohl(code), size}
                                               : (Rune){UTF8_INVALID, 1};
}

size_t utf8_encode(uint32_t code, char out[UTF8_MAX_BYTES]) {
    static iconv_t encoder;
    size_t room = UTF8_MAX_BYTES;
    convert(&encoder, "UTF-8", code_points, &(uint32_t){htonl(code)}, sizeof code, out, &room);
    return UTF8_MAX_BYTES - room;
}

size_t utf8_previous(const char *text, size_t offset) {
    while (offset > 0 && ((unsigned char)text[--offset] & 0xC0U) == 0x80U) {
    }
    return offset;
}
