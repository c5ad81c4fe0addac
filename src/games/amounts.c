#include "games/amounts.h"

#include "base/phrase.h"

enum { SHORTEST_SAID = 4, SHORTEST_WRITTEN = 2 };

static size_t list_runs(const char *items[AMOUNTS_MOST], const uint32_t *amounts, size_t count,
                        size_t shortest, const char *through) {
    size_t listed = 0;
    for (size_t at = 0; at < count; at++) {
        size_t last = at;
        while (last + 1 < count && amounts[last + 1] == amounts[last] + 1) {
            last++;
        }
        items[listed] = digits(amounts[at]);
        if (last - at + 1 >= shortest) {
            items[listed] = phrase("%s%s%s", items[listed], through, digits(amounts[last]));
            at = last;
        }
        listed++;
    }
    return listed;
}

const char *amounts_say(const uint32_t *amounts, size_t count) {
    const char *items[AMOUNTS_MOST];
    return joined(items, list_runs(items, amounts, count, SHORTEST_SAID, " to "), ", ", " or ");
}

const char *amounts_write(const uint32_t *amounts, size_t count) {
    const char *items[AMOUNTS_MOST];
    return joined(items, list_runs(items, amounts, count, SHORTEST_WRITTEN, "-"), " ", " ");
}
