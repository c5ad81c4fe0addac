#include "state/takes.h"

#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/reading/full_width.h"

static const char separators[] = " ,{}[]";

/* Each set is kept once, however many records name it. */
static const TakeSet *keep(const TakeSet *takes) {
    static struct Kept {
        TakeSet takes;
        struct Kept *earlier;
    } * latest;
    for (const struct Kept *kept = latest; kept != NULL; kept = kept->earlier) {
        if (takes_equal(&kept->takes, takes)) {
            return &kept->takes;
        }
    }
    struct Kept *kept = memory_new(1, sizeof *kept);
    *kept = (struct Kept){*takes, latest};
    latest = kept;
    return &kept->takes;
}

static bool insert(TakeSet *takes, uint32_t amount, Error *error) {
    size_t at = 0;
    while (at < takes->count && takes->amounts[at] < amount) {
        at++;
    }
    if (at < takes->count && takes->amounts[at] == amount) {
        return true;
    }
    if (takes->count == TAKES_MOST) {
        return error_set(error, "a set can have %d amounts at most", TAKES_MOST);
    }
    memmove(takes->amounts + at + 1, takes->amounts + at, (takes->count++ - at) * sizeof amount);
    takes->amounts[at] = amount;
    return true;
}

bool takes_parse(const char *string, const TakeSet **takes, Error *error) {
    TakeSet read = {0};
    string = squeezed(narrowed(string));
    while (*(string += strspn(string, separators)) != '\0') {
        const char *word = phrase_of(string, strcspn(string, separators));
        uint64_t amount = 0;
        if (!number_read(word, TAKES_LARGEST, &amount, error)) {
            return false;
        }
        if (amount == 0) {
            return error_set(error, "%s takes nothing; use amounts of 1 or more", quoted(word));
        }
        if (!insert(&read, (uint32_t)amount, error)) {
            return false;
        }
        string += strlen(word);
    }
    if (read.count == 0) {
        return error_set(error, "the set is empty; give amounts such as 1,3,4");
    }
    *takes = keep(&read);
    return true;
}

bool takes_equal(const TakeSet *a, const TakeSet *b) {
    return a == b || (a != NULL && b != NULL && a->count == b->count &&
                      memcmp(a->amounts, b->amounts, a->count * sizeof *a->amounts) == 0);
}

uint64_t takes_largest(const TakeSet *takes) {
    return takes->amounts[takes->count - 1];
}

const char *takes_joined(const TakeSet *takes, const char *gap, const char *last) {
    const char *amounts[TAKES_MOST] = {0};
    for (size_t i = 0; i < takes->count; i++) {
        amounts[i] = digits(takes->amounts[i]);
    }
    return joined(amounts, takes->count, gap, last);
}
