/* One heap, of which only so many stones may be taken: the board's second number. An explanation
 * slides the stones into their groups, with the smallest on top, where the taking begins. */
#include <string.h>

#include "app/board.h"
#include "base/language.h"
#include "ui/boards/pile_line.h"
#include "ui/boards/styles.h"

enum { MOST_DRAWN = 400, MOST_GROUPS = 48, GROUP_LABEL = 5, CAPTION_ROWS = 2, RUN = 5 };

/* Smallest first. A heap that is not being explained is one group. */
typedef struct {
    uint64_t sizes[MOST_GROUPS];
    int count;
} Groups;

static Groups split(const Position *board, uint64_t stones, bool is_explained) {
    Groups groups = {0};
    for (; stones > 0; stones -= groups.sizes[0]) {
        memmove(groups.sizes + 1, groups.sizes, (size_t)groups.count++ * sizeof stones);
        groups.sizes[0] = is_explained ? coach_of(board)->biggest_group(stones) : stones;
    }
    return groups;
}

static int count_lines(const Groups *groups, int across) {
    int lines = 0;
    for (int i = 0; i < groups->count; i++) {
        lines += ((int)groups->sizes[i] - 1) / across + 1;
    }
    return lines;
}

/* For every heap that the game can come to, in its groups or not. Returns the stones in a line, or
 * 0 if they are too many to draw. */
static int lay_out(PileLine *line, Rect area, bool in_groups) {
    const Position *board = line->scene->analysis.board;
    const uint64_t largest = line->largest;
    for (line->size = stone_most_size(line->frame->screen); largest <= MOST_DRAWN && line->size > 0;
         line->size--) {
        line->pitch = stone_width(line->size) + stone_least_gap(line->size);
        const int across = (area.width - 2 * GROUP_LABEL) / (RUN * line->pitch + 1) * RUN;
        const bool breaks_small_groups =
            across < 2 * RUN && largest > RUN && line->size > STONE_DOT;
        int lines = across == 0 || breaks_small_groups ? area.height + 1 : 0;
        for (uint64_t stones = 1; across > 0 && stones <= largest; stones++) {
            const Groups groups = split(board, stones, in_groups);
            lines = max_int(lines, count_lines(&groups, across));
        }
        if (lines * line->size <= area.height) {
            line->width = min_int(across, (int)largest) * (RUN * line->pitch + 1) / RUN;
            return across;
        }
    }
    return 0;
}

/* The stones that may not be taken are dim, but the smallest group keeps its colour. */
static void draw_stone(const PileLine *line, int index, Rect cell, Role role) {
    const Position *board = line->scene->analysis.board;
    const Move move = position_move_for(board, (Cut){.count = (uint64_t)index + 1});
    const bool is_in_reach = position_allows(board, move);
    pile_line_put(line,
                  (Stone){cell.x, cell.y, line->size,
                          is_in_reach || role != ROLE_STONE ? role : ROLE_FAINT,
                          is_in_reach ? STONE_SOLID : STONE_DIM, .kind = KIND_STONE},
                  0, index, 0);
    pile_line_offer(line, cell, move);
}

static void draw_groups(const PileLine *line, const Groups *groups, int across, Rect area,
                        bool is_explained) {
    const int lines = count_lines(groups, across);
    const int spare = area.height - lines * line->size;
    const int gap = !is_explained && spare >= lines - 1 ? 1 : 0;
    const int group_gap = spare >= groups->count - 1 ? 1 : 0;
    Rect cell = rect_centred(area, line->width,
                             lines * (line->size + gap) - gap + (groups->count - 1) * group_gap);
    const int left = cell.x;
    cell = (Rect){left, cell.y, line->pitch, line->size};
    for (int group = 0, index = 0; group < groups->count; group++, cell.y += group_gap) {
        const Role role = is_explained && group == 0 ? ROLE_HINT : ROLE_STONE;
        const int size = (int)groups->sizes[group];
        paint_right(left - 2, cell.y + line->size / 2, role | STYLE_BOLD,
                    is_explained ? digits((uint64_t)size) : "");
        for (int i = 0; i < size; i++) {
            cell.x = left + i % across * line->pitch + i % across / RUN;
            draw_stone(line, index++, cell, role);
            cell.y += i + 1 == size || (i + 1) % across == 0 ? line->size + gap : 0;
        }
    }
}

/* With what the marked move would make of it, if there is room. */
static const char *say_limit(const PileLine *line, int room) {
    const uint64_t *numbers = line->scene->analysis.board->piles;
    const char *now = phrase(
        ngettext("%1$s stone. Take up to %2$s.", "%1$s stones. Take up to %2$s.", numbers[0]),
        digits(numbers[0]), digits(numbers[1]));
    const uint64_t left = change_left(&line->edit.changes[0]);
    const uint64_t most = change_left(&line->edit.changes[1]);
    if (line->frame->hides_mark || left == 0) {
        return numbers[0] == 0 ? "" : now;
    }
    const char *whole = PARAGRAPH(
        now, most == left ? _("The marked move lets the rest be taken.")
                          : phrase(_("The marked move makes the next limit %s."), digits(most)));
    return paint_width(whole) <= room ? whole : now;
}

void ration_draw(Frame *frame, Rect area) {
    PileLine line = pile_line_of(frame, KIND_STONE);
    const Position *board = line.scene->analysis.board;
    frame->hides_mark = board_is_idle(line.scene) && line.scene->emphasis.unmasks;
    area.height = min_int(area.height, frame->steady_rows);
    const Rect caption = rect_cut_bottom(&area, frame_is_roomy(frame) ? CAPTION_ROWS : 1);
    paint_centred(caption.x, caption.y + caption.height - 1, caption.width, ROLE_STRONG,
                  say_limit(&line, caption.width));
    /* The limit is no heap, so no stone goes to it. */
    line.edit.count = min_size(line.edit.count, 1);
    const int grouped = lay_out(&line, area, true);
    const int across = grouped > 0 ? grouped : lay_out(&line, area, false);
    const bool is_explained = grouped > 0 && line.scene->emphasis.unmasks;
    if (across == 0) {
        pile_line_fit(&line, LARGEST_STONE, area.width - 2);
        pile_line_draw(&line, 0, rect_centred(area, line.width, 1).x, area.y + area.height / 2,
                       false);
        return;
    }
    const Groups groups = split(board, board->piles[0], is_explained);
    draw_groups(&line, &groups, across, area, is_explained);
    motion_draw_leavers(&frame->motion);
}
