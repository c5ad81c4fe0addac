#include "games/strip.h"

#include <stdlib.h>

/* `judge` sorts each of a million short boards, which would spend most of their time in qsort. */
enum { SHORT_LIST = 32 };

void strip_sort(NumberList *squares) {
    uint64_t *values = squares->values;
    if (squares->count > SHORT_LIST) {
        qsort(values, squares->count, sizeof *values, compare_u64);
        return;
    }
    for (size_t sorted = 1; sorted < squares->count; sorted++) {
        uint64_t carried = values[sorted];
        for (size_t i = 0; i < sorted; i++) {
            const uint64_t here = values[i];
            values[i] = min_u64(here, carried);
            carried = max_u64(here, carried);
        }
        values[sorted] = carried;
    }
}

size_t strip_find_fault(const uint64_t *squares, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (squares[i] == (i > 0 ? squares[i - 1] : 0)) {
            return i;
        }
    }
    return NO_INDEX;
}

bool strip_aim(const Position *board, Move *move) {
    const size_t place = position_seek_size(board, move->amount);
    move->place =
        place < board->count && board->piles[place] == move->amount ? place : board->count;
    return true;
}

Move strip_move_for(const Position *board, Cut cut) {
    const uint64_t square = board->piles[cut.place];
    return (Move){cut.place, square, square - cut.count};
}

const char *strip_look(Hint *hint, const char *text) {
    const char *look = disguise_look(hint, text);
    hint->emphasis.begins = true;
    return look;
}
