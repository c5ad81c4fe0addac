/* The map of lost positions: a strip for one heap, or a grid for two. */
#include <string.h>

#include "base/typeset.h"
#include "ui/screens/draw.h"

enum { CELL_WIDTH = 3, LONGEST_STRIP = 32, STRIP_ROWS = 2, SPAN_STEP = 4, WIDEST_SPAN = 16 };

typedef struct {
    int columns;
    int rows;
    Rect cell; /* the top left one */
    uint64_t at[2];
    uint64_t first[2];
} Chart;

static int span_for(int room, int most) {
    return clamp_int(room < SPAN_STEP ? room : room - room % SPAN_STEP, 1, most);
}

static Chart lay_out(const BoardScene *scene, Rect area) {
    const uint64_t *piles = scene->analysis.board->piles;
    const bool is_strip = scene->axes.down == NO_INDEX;
    Chart chart = {.at = {piles[scene->axes.across], is_strip ? 0 : piles[scene->axes.down]}};
    const int margin = is_strip ? 0 : (int)strlen(digits(chart.at[1] + WIDEST_SPAN)) + 1;
    const int scale =
        area.height > 2 * WIDEST_SPAN && area.width > 2 * CELL_WIDTH * LONGEST_STRIP ? 2 : 1;
    chart.cell = (Rect){0, 0, CELL_WIDTH * scale,
                        is_strip ? min_int(STRIP_ROWS * scale, area.height - 1) : scale};
    chart.columns =
        span_for((area.width - margin) / chart.cell.width, is_strip ? LONGEST_STRIP : WIDEST_SPAN);
    chart.rows = is_strip ? 1 : span_for((area.height - 1) / scale, WIDEST_SPAN);
    const Rect block = rect_centred(area, margin + chart.columns * chart.cell.width,
                                    1 + chart.rows * chart.cell.height);
    chart.cell.x = block.x + margin;
    chart.cell.y = block.y + 1;
    chart.first[0] = map_first_size(chart.at[0], chart.columns);
    chart.first[1] = map_first_size(chart.at[1], chart.rows);
    return chart;
}

static void draw_cell(Frame *frame, const Chart *chart, int column, int row) {
    const BoardScene *scene = &frame->scene->board;
    const uint64_t across = chart->first[0] + (uint64_t)column;
    const uint64_t down = chart->first[1] + (uint64_t)row;
    const MapCell verdict = map_cell(&scene->analysis, scene->axes, across, down);
    Rect cell = chart->cell;
    cell.x += column * cell.width;
    cell.y += row * cell.height;
    if (verdict == CELL_LOST) {
        paint_fill(cell, ROLE_HINT | STYLE_SOLID, "█");
    } else {
        paint_centred(cell.x, cell.y + (cell.height - 1) / 2, cell.width, ROLE_FAINT,
                      verdict == CELL_WON ? typeset("·") : "?");
    }
    if (across == chart->at[0] && down == chart->at[1]) {
        paint_fill((Rect){cell.x, cell.y, 1, cell.height}, ROLE_SEAT_ONE | STYLE_BOLD, "[");
        paint_fill((Rect){cell.x + cell.width - 1, cell.y, 1, cell.height},
                   ROLE_SEAT_ONE | STYLE_BOLD, "]");
    }
    frame_add_hit(frame, (Hit){.area = cell, .kind = HIT_CELL, .cell = {across, down}});
}

static Style label_style(bool chosen) {
    return chosen ? ROLE_SEAT_ONE | STYLE_BOLD : ROLE_FAINT;
}

void map_draw(Frame *frame, Rect area) {
    const BoardScene *scene = &frame->scene->board;
    const Chart chart = lay_out(scene, area);
    /* Long numbers leave room for only every few of them. */
    const int every =
        (int)strlen(digits(chart.first[0] + (uint64_t)chart.columns)) / chart.cell.width + 1;
    for (int column = 0; column < chart.columns; column += every) {
        const uint64_t size = chart.first[0] + (uint64_t)column;
        paint_text(chart.cell.x + column * chart.cell.width +
                       (every == 1 ? (chart.cell.width - 1) / 2 : 0),
                   chart.cell.y - 1, label_style(size == chart.at[0]), digits(size));
    }
    for (int row = 0; row < chart.rows; row++) {
        const uint64_t size = chart.first[1] + (uint64_t)row;
        paint_right(chart.cell.x - 1, chart.cell.y + row * chart.cell.height,
                    label_style(size == chart.at[1]),
                    scene->axes.down != NO_INDEX ? digits(size) : "");
        for (int column = 0; column < chart.columns; column++) {
            draw_cell(frame, &chart, column, row);
        }
    }
}
