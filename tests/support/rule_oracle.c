#include "support/rule_oracle.h"

#include <stdio.h>

#include "base/lookup.h"
#include "base/memory.h"
#include "base/random.h"
#include "support/check.h"

enum { LARGEST_HEAP = 48, CERTAIN = 1 << 30 };

/* How many heaps there are of each size. */
typedef struct {
    uint8_t counts[LARGEST_HEAP + 1];
} Heaps;

static char current[200];
static HashMap verdicts;
static HashMap chances;

void rule_oracle_use(const char *rule) {
    assert_between(
        snprintf(current, sizeof current, "%s", strcmp(rule, "dawson") == 0 ? "0.137" : rule), 1,
        sizeof current - 1);
    hash_map_finish(&verdicts);
    hash_map_finish(&chances);
}

static bool is_listed(uint64_t take) {
    for (char *at = current + strlen("take"); *at != '\0';) {
        const uint64_t least = strtoull(at, &at, 10);
        const uint64_t most = *at == '-' ? strtoull(at + 1, &at, 10) : least;
        if (take >= least && take <= most) {
            return true;
        }
    }
    return false;
}

static bool allows_taking(uint64_t heap, uint64_t take) {
    uint64_t factor = 2;
    switch (*current) {
    case 's':
        while (factor * factor < take) {
            factor++;
        }
        return take == 1 || factor * factor == take;
    case 'p':
        while (factor * factor <= take && take % factor != 0) {
            factor++;
        }
        return take > 1 && factor * factor > take;
    case 'd':
        return take < heap && heap % take == 0;
    case 'h':
        return take <= heap - take;
    default:
        return *current == 'l' || (*current == 't' && is_listed(take));
    }
}

bool rule_oracle_allows(uint64_t heap, uint64_t take, uint64_t smaller, uint64_t larger) {
    const int parts = (smaller > 0 ? 1 : 0) + (larger > 0 ? 1 : 0);
    if (take == 0) {
        return parts == 2 &&
               (*current == '4' || *current == 'l' || (*current == 'g' && smaller < larger));
    }
    if (current[1] == '.') {
        return take + 1 < strlen(current) && ((current[take + 1] - '0') >> parts & 1) != 0;
    }
    return parts < 2 && allows_taking(heap, take);
}

static size_t add_moves(size_t place, uint64_t heap, Move *moves, size_t count) {
    for (uint64_t smaller = 0; 2 * smaller <= heap; smaller++) {
        for (uint64_t take = 0; 2 * smaller + take <= heap; take++) {
            if (rule_oracle_allows(heap, take, smaller, heap - take - smaller)) {
                assert_true(count < RULE_ORACLE_MOST_MOVES);
                moves[count++] = (Move){place, take, smaller};
            }
        }
    }
    return count;
}

size_t rule_oracle_moves(const Position *board, Move moves[RULE_ORACLE_MOST_MOVES]) {
    size_t count = 0;
    for (size_t place = 0; place < board->count; place++) {
        count = add_moves(place, board->piles[place], moves, count);
    }
    return count;
}

/* Here a move's place is the size of its heap. */
static size_t list_moves(const Heaps *heaps, Move *moves) {
    size_t count = 0;
    for (size_t size = 1; size <= LARGEST_HEAP; size++) {
        for (int copy = 0; copy < heaps->counts[size]; copy++) {
            count = add_moves(size, size, moves, count);
        }
    }
    return count;
}

static Heaps after(Heaps heaps, Move move) {
    heaps.counts[move.place]--;
    heaps.counts[move.detail]++;
    heaps.counts[move.place - move.detail - move.amount]++;
    heaps.counts[0] = 0;
    return heaps;
}

static uint64_t key_of(const Heaps *heaps) {
    uint64_t key = 0;
    for (uint64_t size = 1; size <= LARGEST_HEAP; size++) {
        key = heaps->counts[size] > 0 ? random_mix(key, size << 8 | heaps->counts[size]) : key;
    }
    return key;
}

/* NOLINTNEXTLINE(misc-no-recursion): a game tree is recursive, and as deep as a small game. */
static bool wins(Heaps heaps) {
    size_t won = 0;
    if (!hash_map_get(&verdicts, key_of(&heaps), &won)) {
        Move moves[RULE_ORACLE_MOST_MOVES];
        for (size_t i = list_moves(&heaps, moves); won == 0 && i-- > 0;) {
            won = !wins(after(heaps, moves[i]));
        }
        hash_map_set(&verdicts, key_of(&heaps), won);
    }
    return won != 0;
}

/* The guesser moves where the mover can win, and the opponent where not. Out of CERTAIN. */
/* NOLINTNEXTLINE(misc-no-recursion): as above. */
static size_t chance_of(Heaps heaps) {
    size_t chance = 0;
    if (hash_map_get(&chances, key_of(&heaps), &chance)) {
        return chance;
    }
    Move moves[RULE_ORACLE_MOST_MOVES];
    const size_t count = list_moves(&heaps, moves);
    chance = count == 0 ? CERTAIN : 0;
    for (size_t i = 0; i < count; i++) {
        const Heaps next = after(heaps, moves[i]);
        if (!wins(heaps)) {
            chance = (size_t)max_u64(chance, chance_of(next));
        } else if (!wins(next)) {
            chance += chance_of(next) / count;
        }
    }
    hash_map_set(&chances, key_of(&heaps), chance);
    return chance;
}

static Heaps heaps_of(const Position *board) {
    Heaps heaps = {0};
    for (size_t i = 0; i < board->count; i++) {
        assert_true(board->piles[i] <= LARGEST_HEAP);
        heaps.counts[board->piles[i]]++;
    }
    return heaps;
}

bool rule_oracle_wins(const Position *board, Move move) {
    if (!move_exists(move)) {
        return wins(heaps_of(board));
    }
    move.place = (size_t)board->piles[move.place];
    return wins(after(heaps_of(board), move));
}

double rule_oracle_guessers_chance(const Position *board) {
    return wins(heaps_of(board)) ? (double)chance_of(heaps_of(board)) / (double)CERTAIN : 0;
}

uint32_t *rule_oracle_values(size_t count) {
    uint32_t *values = memory_new(count, sizeof *values);
    size_t *seen_at = memory_new(4 * count, sizeof *seen_at);
    for (size_t heap = 1; heap < count; heap++) {
        for (size_t take = 0; take <= (current[1] == '.' ? min_size(heap, 40) : heap); take++) {
            const size_t rest = heap - take;
            const bool splits = rule_oracle_allows(take + 3, take, 1, 2);
            for (size_t part = 0; part <= (splits ? rest / 2 : 0); part++) {
                if ((part > 0 && 2 * part < rest) ||
                    rule_oracle_allows(heap, take, part, rest - part)) {
                    seen_at[values[part] ^ values[rest - part]] = heap;
                }
            }
        }
        while (seen_at[values[heap]] == heap) {
            values[heap]++;
        }
    }
    free(seen_at);
    return values;
}
