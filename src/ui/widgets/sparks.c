/* The celebration of a win. */
#include "base/grammar.h"
#include "ui/screens/draw.h"
#include "ui/terminal/paint.h"

enum { CELLS_PER_SPARK = 24 };

void sparks_draw(const Frame *frame, Rect area, int x, int y) {
    static const Role colours[] = {ROLE_HINT, ROLE_GOOD, ROLE_STONE, ROLE_SEAT_TWO, ROLE_SEAT_ONE};
    static const char *const shapes[] = {"*", "•", "+", "·"};
    const int left = MOTION_WHOLE - motion_progress(&frame->motion);
    const int reach = MOTION_WHOLE - left * left / MOTION_WHOLE;
    const int count = area.width * area.height / CELLS_PER_SPARK;
    for (int i = 0; i < count; i++) {
        /* Steps by the plastic number's powers scatter evenly, and the same way every time. */
        const int to_x = area.x + i * 7549 % 10000 * area.width / 10000;
        const int to_y = area.y + (i * 5698 + 5000) % 10000 * area.height / 10000;
        paint_text(x + (to_x - x) * reach / MOTION_WHOLE, y + (to_y - y) * reach / MOTION_WHOLE,
                   colours[(size_t)i % COUNT_OF(colours)],
                   typeset(shapes[(size_t)i % COUNT_OF(shapes)]));
    }
}
