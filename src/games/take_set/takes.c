#include "games/take_set/takes.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/letters.h"
#include "base/memory.h"
#include "base/number.h"
#include "games/heap_game.h"

static const char separators[] = " ,{}[]";

typedef struct {
    Range *items;
    size_t count;
    size_t capacity;
    bool has_ranges;
} Runs;

const TakeSet *takes_of(const Rules *rules) {
    static const TakeSet usual = {.count = 3, .amounts = {1, 3, 4}};
    return rules->options != NULL ? rules->options : &usual;
}

/* A set may be written as a word processor would, or as the screen words it: "2 to 5 or 9". */
static const char *written_plainly(const char *string) {
    static const char *const spellings[][2] = {
        {"–", "-"},  {"—", "-"},   {"~", "-"},    {" to ", "-"}, {" a ", "-"}, {"到", "-"},
        {"至", "-"}, {" - ", "-"}, {" or ", " "}, {" o ", " "},  {"或", " "}};
    string += strncmp(string, "de ", strlen("de ")) == 0 ? strlen("de ") : 0;
    char *plain = phrase_of(string, strlen(string));
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        respell(plain, spellings[i][0], spellings[i][1]);
    }
    return plain;
}

static bool read_run(const char *word, Range *run, bool *has_ranges, Error *error) {
    const char *dash = strchr(word + 1, '-');
    if (dash == NULL || !is_digit(dash[-1])) {
        const bool read = number_read(word, TAKES_LARGEST, &run->least, error);
        run->most = run->least;
        return read;
    }
    *has_ranges = true;
    if (dash[1] == '\0') {
        return error_set(error, _("%s has no end; write a range such as 2-5"), quoted(word));
    }
    return number_read(phrase_of(word, (size_t)(dash - word)), NO_TAKE - 1, &run->least, error) &&
           number_read(dash + 1, NO_TAKE - 1, &run->most, error) &&
           (run->least <= run->most ||
            error_set(error, _("%s goes downwards; write the smaller amount first"), quoted(word)));
}

static bool read_runs(Runs *runs, const char *string, Error *error) {
    string = written_plainly(squeezed(narrowed(string)));
    while (*(string += strspn(string, separators)) != '\0') {
        const char *word = next_item(&string, separators);
        runs->items = memory_reserve(runs->items, &runs->capacity, runs->count + 1, sizeof(Range));
        Range *run = &runs->items[runs->count++];
        if (!read_run(word, run, &runs->has_ranges, error)) {
            return false;
        }
        if (run->least == 0) {
            return error_set(error, _("%s takes nothing; use amounts of 1 or more"), quoted(word));
        }
    }
    if (runs->count == 0) {
        error_set(error, _("the set is empty; give amounts such as 1,3,4"));
    }
    return runs->count > 0;
}

/* A range sorts by its first member. */
static void merge_runs(Runs *runs) {
    qsort(runs->items, runs->count, sizeof(Range), compare_u64);
    Range *last = runs->items;
    for (const Range *run = runs->items + 1; run < runs->items + runs->count; run++) {
        if (run->least <= last->most + 1) {
            last->most = max_u64(last->most, run->most);
        } else {
            *++last = *run;
        }
    }
    runs->count = (size_t)(last - runs->items) + 1;
}

static bool list_amounts(TakeSet *takes, const Runs *runs, Error *error) {
    for (const Range *run = runs->items; run < runs->items + runs->count; run++) {
        if (run->most > TAKES_LARGEST || run->most - run->least >= TAKES_MOST - takes->count) {
            takes->count = 0;
            return error_set(error,
                             _("a set can have %1$d amounts at most, each up to %2$d, unless it is "
                               "a single range such as 3-1000"),
                             TAKES_MOST, TAKES_LARGEST);
        }
        for (uint64_t amount = run->least; amount <= run->most; amount++) {
            takes->amounts[takes->count++] = (uint32_t)amount;
        }
    }
    return true;
}

/* In any order: "4,1,3", "{1 3 4}" or "9,2-5". */
static bool read_takes(const char *string, Rules *rules, Error *error) {
    Runs runs = {0};
    bool read = read_runs(&runs, string, error);
    if (read) {
        merge_runs(&runs);
        TakeSet takes = {.range = runs.count == 1 ? runs.items[0] : (Range){0},
                         .has_ranges = runs.has_ranges};
        const bool is_range = runs.count == 1 && runs.has_ranges;
        read = list_amounts(&takes, &runs, is_range ? NULL : error) || is_range;
        if (read) {
            options_keep(rules, &takes, sizeof takes);
        }
    }
    free(runs.items);
    return read;
}

uint64_t takes_least(const TakeSet *takes) {
    return takes->count > 0 ? takes->amounts[0] : takes->range.least;
}

uint64_t takes_largest(const TakeSet *takes) {
    return takes->count > 0 ? takes->amounts[takes->count - 1] : takes->range.most;
}

/* There must be few enough. */
static const char *takes_listed(const TakeSet *takes,
                                const char *(*list)(const char *const *, size_t)) {
    const size_t count =
        takes->count > 0 ? takes->count : (size_t)(takes->range.most - takes->range.least + 1);
    const char *amounts[TAKES_MOST] = {0};
    for (size_t i = 0; i < count; i++) {
        amounts[i] = digits(takes->count > 0 ? takes->amounts[i] : takes->range.least + i);
    }
    return list(amounts, count);
}

static const char *list_as_json(const char *const *items, size_t count) {
    return phrase("[%s]", joined(items, count, ", ", ", "));
}

static const char *write_takes(const Rules *rules) {
    const TakeSet *takes = takes_of(rules);
    if (takes->count == 0) {
        return amounts_write_run(takes->range.least, takes->range.most);
    }
    return takes->has_ranges ? amounts_write(takes->amounts, takes->count)
                             : takes_listed(takes, paragraph_of);
}

static const char *write_json(const Rules *rules) {
    const Range range = rules != NULL ? takes_of(rules)->range : (Range){0};
    if (range.most - range.least >= TAKES_MOST) {
        return phrase("\"take\": null, \"take_range\": [%s, %s]", digits(range.least),
                      digits(range.most));
    }
    return phrase("\"take\": %s, \"take_range\": null",
                  rules != NULL ? takes_listed(takes_of(rules), list_as_json) : "null");
}

static const char *example_takes(size_t index) {
    static const char *const sets[] = {"", "1 4", "2 3", "2 4 7", "1 4 9 16 25", NULL};
    return sets[index];
}

const RuleOption takes_option = {
    .name = "take",
    .value = "A,B,C",
    .help = N_("Nim: take only these amounts, or a range: 2-5"),
    .list_example = "1,3,4",
    .read = read_takes,
    .write = write_takes,
    .json = write_json,
    .field = {"take", N_("Amounts"), .about = {"1, 3, 4"}, example_takes, NC_("command", "limit")},
};
