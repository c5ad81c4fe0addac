#include "modes/rivals/finale_pictures.h"

#include "app/board.h"
#include "base/grammar.h"
#include "coach/sentences.h"
#include "coach/table.h"
#include "state/notation.h"
#include "ui/screens/draw.h"
#include "ui/widgets/face.h"
#include "ui/widgets/pixels.h"

extern const char asset_xor[];

enum { MOST_SCALE = 4, GUEST_GAP = 4 };
enum {
    LABEL_WIDTH = 7,
    LEAST_COLUMN = 3,
    COLUMN_GAP = 4,
    MOST_DRAWN_BITS = 4,
    ROWS_ROUND_HEAPS = 3
};

static void draw_names(Company company, Rect area) {
    Text names = {0};
    for (size_t i = 0; i < company.present; i++) {
        text_addf(&names, "%s%s  ", face_in_a_line(MOOD_PLEASED),
                  rival_name(rival_at(company.first + i)));
    }
    const char *text = phrase_take(&names);
    paint_wrapped(rect_centred(area, area.width, paint_count_lines(area.width, text)), 0,
                  ROLE_SEAT_TWO, text);
}

static void draw_guest(const Rival *rival, Rect cell, int scale) {
    const int y = cell.y + FACE_ROWS * scale;
    face_draw(rival, MOOD_PLEASED, rect_centred(cell, FACE_WIDTH * scale, 1).x, cell.y, scale);
    paint_centred(cell.x, y, cell.width, ROLE_STRONG, rival_name(rival));
    paint_centred(cell.x, y + 1, cell.width, ROLE_FAINT, rival_say(rival, RIVAL_PLAYS));
}

/* In two rows, each in the middle. */
void finale_draw_company(Company company, Rect area) {
    const int across = ((int)company.count + 1) / 2;
    const int scale =
        min_int(face_scale(MOST_SCALE),
                min_int((area.width / across - 1) / FACE_WIDTH, (area.height / 2 - 2) / FACE_ROWS));
    if (scale < 1) {
        draw_names(company, area);
        return;
    }
    const Rect cell = {.width = min_int(area.width / across, (FACE_WIDTH + GUEST_GAP) * scale),
                       .height = FACE_ROWS * scale + 2};
    for (int i = 0; i < (int)company.present; i++) {
        const int in_row = i < across ? across : (int)company.count - across;
        const Rect block = rect_centred(area, in_row * cell.width, 2 * cell.height);
        draw_guest(rival_at(company.first + (size_t)i),
                   (Rect){block.x + i % across * cell.width, block.y + i / across * cell.height,
                          cell.width, cell.height},
                   scale);
    }
}

const char *finale_say_sum(const Analysis *analysis) {
    return phrase("%s = %s", with_slot(notation_board(analysis->board), " ", " XOR "),
                  digits(analysis->tally.sum));
}

void finale_draw_name(Frame *frame, Rect area) {
    const char *sum = finale_say_sum(&frame->scene->board.analysis);
    const Rect one = pixels_picture_size(asset_xor, 1);
    const int gap = frame_is_roomy(frame) ? 1 : 0;
    const int scale = clamp_int(
        min_int(area.width / one.width, (area.height - 1 - 3 * gap) / one.height), 1, MOST_SCALE);
    const Rect size = pixels_picture_size(asset_xor, scale);
    const Rect block =
        rect_centred(area, max_int(size.width, paint_width(sum)) + 2, size.height + gap + 1);
    sparks_draw(frame, area, block.x + block.width / 2, block.y + size.height / 2);
    paint_fill(block, ROLE_PLAIN, " ");
    pixels_picture(asset_xor, rect_centred(block, size.width, 1).x, block.y, scale, ROLE_STONE,
                   ROLE_SEAT_ONE);
    paint_centred(block.x, block.y + size.height + gap, block.width, ROLE_STRONG, sum);
}

typedef struct {
    int bits;
    int stone; /* the size of those under each 1, or 0 where there is no room for them */
    int pitch; /* from one heap to the next */
    int x;
} Columns;

static int column_width(const Columns *columns, int bit) {
    return columns->stone == 0
               ? LEAST_COLUMN
               : (int)bit_value(bit) * (stone_width(columns->stone) + 1) - 1 + COLUMN_GAP;
}

/* With a bit of -1, where the last one ends. */
static Rect column_at(const Columns *columns, int bit) {
    int x = columns->x + LABEL_WIDTH;
    for (int higher = columns->bits - 1; higher > bit; higher--) {
        x += column_width(columns, higher);
    }
    return (Rect){.x = x, .width = bit < 0 ? 0 : column_width(columns, bit)};
}

static Columns lay_out_columns(const BoardScene *board, Rect area) {
    const int heaps = (int)board->analysis.board->count;
    Columns columns = {.bits = table_columns(&board->match->history.start)};
    for (columns.stone = columns.bits <= MOST_DRAWN_BITS ? STONE_BALL : 0; columns.stone > 0;
         columns.stone--) {
        const bool is_drawable = columns.stone <= STONE_PEBBLE || !theme_is_ascii();
        if (is_drawable && column_at(&columns, -1).x + LABEL_WIDTH <= area.width &&
            heaps * (columns.stone + 1) + ROWS_ROUND_HEAPS <= area.height) {
            break;
        }
    }
    columns.pitch = columns.stone + 1;
    columns.pitch += heaps * (columns.pitch + 1) + ROWS_ROUND_HEAPS <= area.height ? 1 : 0;
    return columns;
}

/* The `lone` 1s, which do not cancel, stand out. */
static void draw_digits(const Columns *columns, int y, uint64_t number, uint64_t lone, int stone) {
    for (int bit = 0; bit < columns->bits; bit++) {
        const Rect cell = column_at(columns, bit);
        const Role role = has_bit(lone, bit) ? ROLE_HINT : ROLE_STONE;
        const bool is_one = has_bit(number, bit);
        paint_centred(cell.x, y, cell.width,
                      is_one ? role | STYLE_BOLD | STYLE_INVERSE : ROLE_FAINT,
                      is_one ? " 1 " : " 0 ");
        for (int i = 0; is_one && stone > 0 && i < (int)bit_value(bit); i++) {
            stone_draw((Stone){cell.x + COLUMN_GAP / 2 + i * (stone_width(stone) + 1), y + 1, stone,
                               role, .kind = KIND_STONE});
        }
    }
}

/* On a low screen the XOR stands beside the last heap, and not under it. */
static void draw_total(Columns columns, Rect area, int y, uint64_t sum) {
    const int end = column_at(&columns, -1).x;
    if (y + 1 >= area.y + area.height) {
        paint_text(end + 2, y - 1, ROLE_STRONG, phrase("→ %s", digits(sum)));
        return;
    }
    paint_fill((Rect){columns.x, y, end - columns.x, 1}, ROLE_FAINT, "─");
    paint_right(columns.x + LABEL_WIDTH - 2, y + 1, ROLE_STRONG, phrase("→ %s", digits(sum)));
    draw_digits(&columns, y + 1, sum, sum, 0);
}

void finale_draw_columns(Frame *frame, Rect area) {
    const BoardScene *board = &frame->scene->board;
    const Position *position = board->analysis.board;
    const int heaps = (int)position->count;
    Columns columns = lay_out_columns(board, area);
    const Rect block = rect_centred(area, column_at(&columns, -1).x + LABEL_WIDTH / 2,
                                    heaps * columns.pitch + ROWS_ROUND_HEAPS);
    const int top = block.y + (heaps < area.height ? 1 : 0);
    columns.x = block.x;
    for (int bit = 0; bit < columns.bits; bit++) {
        const Rect cell = column_at(&columns, bit);
        paint_centred(cell.x, top - 1, cell.width, ROLE_FAINT, say_column(bit));
    }
    uint64_t lone = board->analysis.tally.sum;
    for (int i = heaps; i-- > 0;) {
        const int y = top + i * columns.pitch;
        paint_right(block.x + LABEL_WIDTH - 2, y, ROLE_STRONG, digits(position->piles[i]));
        draw_digits(&columns, y, position->piles[i], lone, columns.stone);
        lone &= ~position->piles[i];
    }
    if (board_table(board) == TABLE_FULL) {
        draw_total(columns, area, top + heaps * columns.pitch, board->analysis.tally.sum);
    }
}
