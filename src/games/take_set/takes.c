#include "games/take_set/takes.h"

#include <string.h>

#include "base/number.h"
#include "base/reading/full_width.h"

static const char separators[] = " ,{}[]";

const TakeSet *takes_of(const Rules *rules) {
    static const TakeSet usual = {3, {1, 3, 4}};
    return rules->options != NULL ? rules->options : &usual;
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

/* In any order: "4,1,3" or "{1 3 4}". */
static bool read_takes(const char *string, Rules *rules, Error *error) {
    TakeSet read = {0};
    string = squeezed(narrowed(string));
    while (*(string += strspn(string, separators)) != '\0') {
        const char *word = next_item(&string, separators);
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
    }
    if (read.count == 0) {
        return error_set(error, "the set is empty; give amounts such as 1,3,4");
    }
    options_keep(rules, &read, sizeof read);
    return true;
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

static const char *write_takes(const Rules *rules) {
    return takes_joined(takes_of(rules), " ", " ");
}

static bool change_takes(const char *typed, Rules *rules, Error *error) {
    static const char *const sets[] = {"1 3 4", "1 4", "2 3", "2 4 7", "1 4 9 16 25"};
    size_t next = 0;
    for (size_t i = 0; i + 1 < COUNT_OF(sets); i++) {
        next = strcmp(write_takes(rules), sets[i]) == 0 ? i + 1 : next;
    }
    return read_takes(*typed != '\0' ? typed : sets[next], rules, error);
}

const RuleOption takes_option = {
    .name = "take",
    .value = "A,B,C",
    .help = "Nim: only these amounts may be taken",
    .list_example = "1,3,4",
    .read = read_takes,
    .write = write_takes,
    .field = {"take", "Amounts", .about = {"1, 3, 4"}},
    .tool = {'l', "limit", "the next limit or set", change_takes},
};
