#include "games/amounts.h"

#include "base/grammar.h"
#include "base/language.h"
#include "base/phrase.h"

enum { SHORTEST_SAID = 4, SHORTEST_WRITTEN = 2 };

const char *amounts_say_run(uint64_t least, uint64_t most) {
    return phrase(C_("range", "%1$s to %2$s"), digits(least), digits(most));
}

const char *amounts_write_run(uint64_t least, uint64_t most) {
    return phrase("%s-%s", digits(least), digits(most));
}

static size_t list_runs(const char *items[AMOUNTS_MOST], const uint32_t *amounts, size_t count,
                        size_t shortest, const char *(*name_run)(uint64_t least, uint64_t most)) {
    size_t listed = 0;
    for (size_t at = 0; at < count; at++) {
        size_t last = at;
        while (last + 1 < count && amounts[last + 1] == amounts[last] + 1) {
            last++;
        }
        items[listed] = digits(amounts[at]);
        if (last - at + 1 >= shortest) {
            items[listed] = name_run(amounts[at], amounts[last]);
            at = last;
        }
        listed++;
    }
    return listed;
}

const char *amounts_say(const uint32_t *amounts, size_t count) {
    const char *items[AMOUNTS_MOST];
    return list_with_or(items, list_runs(items, amounts, count, SHORTEST_SAID, amounts_say_run));
}

const char *amounts_write(const uint32_t *amounts, size_t count) {
    const char *items[AMOUNTS_MOST];
    return joined(items, list_runs(items, amounts, count, SHORTEST_WRITTEN, amounts_write_run), " ",
                  " ");
}
