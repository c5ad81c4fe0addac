/* A board of heaps: a row for each heap, with the binary table at its side. */
#include "app/board.h"
#include "base/language.h"
#include "state/notation.h"
#include "ui/boards/heaps_layout.h"
#include "ui/boards/pile_line.h"
#include "ui/boards/styles.h"
#include "ui/widgets/pixels.h"

static uint64_t pile_at(const HeapsLayout *heaps, size_t place) {
    return match_position(heaps->scene->match)->piles[place];
}

static bool is_marked(const HeapsLayout *heaps, size_t place) {
    return board_mark(heaps->scene).place == place;
}

static Rect area_of(const HeapsLayout *heaps, size_t place, const HeapFigure *heap, int index) {
    Rect area = heaps_on_screen(heaps, place, stones_place(&heaps->stones, heap, index).area);
    area.width = heaps->stones.pitch;
    return area;
}

static Role role_of(const HeapsLayout *heaps, const HeapFigure *heap, int index) {
    const Figure *figure = &heaps->figure;
    const int in_rest = index - (int)(heap->rounds * figure->round);
    const uint64_t group =
        figure->picture == PICTURE_PAIRS ? 1 : stones_place(&heaps->stones, heap, index).group;
    if (heap_is_set_aside(heap) || (in_rest < 0 && figure->picture != PICTURE_STONES)) {
        return ROLE_FAINT;
    }
    if (in_rest < 0) {
        return ROLE_STONE;
    }
    if (figure->picture == PICTURE_TRAPS) {
        return analysis_is_trap(&heaps->scene->analysis.board->rules, (uint64_t)index + 1)
                   ? ROLE_BAD
                   : ROLE_STONE;
    }
    if ((heap->lone & group) != 0) {
        return (figure->lost & group) != 0 ? ROLE_BAD : ROLE_HINT;
    }
    if ((figure->gained & group) != 0) {
        return ROLE_GOOD;
    }
    const bool beyond = (uint64_t)in_rest >= heap->rest - heap->excess;
    return beyond || figure->picture == PICTURE_STONES ? ROLE_HINT : ROLE_STONE;
}

/* A click takes a stone and all to its right, where the odd ones are. The places of the heap as
 * it is stay live beneath, so that a second click on the same spot plays the move. */
static void draw_arranged(const HeapsLayout *heaps, size_t place) {
    const HeapFigure *heap = &heaps->figure.heaps[place];
    const uint64_t pile = pile_at(heaps, place);
    const HeapFigure whole = figure_split(&heaps->figure, pile);
    const int kept = (int)(pile - heap->taken);
    for (int i = 0; heap->taken > 0 && i < (int)pile; i++) {
        pile_line_offer(&heaps->line, area_of(heaps, place, &whole, i),
                        heaps_taking(heaps, place, pile - (uint64_t)i));
    }
    for (int i = 0; i < (int)pile; i++) {
        const Rect area = area_of(heaps, place, heap, i);
        const Role role = role_of(heaps, heap, i);
        pile_line_put(&heaps->line,
                      (Stone){area.x, area.y, heaps->stones.size,
                              heaps->is_pretend && role == ROLE_STONE ? ROLE_PLAIN : role,
                              role == ROLE_FAINT ? STONE_DIM : STONE_SOLID,
                              .kind = heaps->line.kind},
                      place, i, (uint64_t)kept);
        pile_line_offer(&heaps->line, area,
                        heaps_taking(heaps, place, i < kept ? pile - (uint64_t)i : heap->taken));
    }
}

/* Where a picture tries the marked move out, or where that changes several heaps and there is room
 * for both sizes. */
static uint64_t size_after(const HeapsLayout *heaps, size_t place) {
    const bool shows_both = heaps->line.edit.count > 1 && !heaps->narrow;
    const Change *change = shows_both ? edit_at(&heaps->line.edit, place) : NULL;
    return change != NULL ? change_left(change)
                          : pile_at(heaps, place) - heaps->figure.heaps[place].taken;
}

static void draw_size(const HeapsLayout *heaps, size_t place, int y) {
    const uint64_t pile = pile_at(heaps, place);
    const uint64_t after = size_after(heaps, place);
    const bool changes = after != pile;
    const char *change = phrase("%s → %s", digits(pile), digits(after));
    const Style style = changes ? theme_mover(heaps->scene) : pile > 0 ? ROLE_STRONG : ROLE_FAINT;
    if (heaps->digit_scale > 0) {
        const char *count = digits(after);
        const Rect size = pixels_text_size((size_t)paint_width(count), heaps->digit_scale);
        paint_fill((Rect){heaps->stones_x - 4, heaps_row(heaps, place), 1,
                          stones_heap_rows(&heaps->stones)},
                   ROLE_FAINT, "│");
        pixels_text(heaps->stones_x - 7 - size.width, heaps_number_row(heaps, place),
                    heaps->digit_scale, changes || pile == 0 ? style : ROLE_PLAIN, count);
        paint_text(heaps->x + 2, y + 1, style, changes ? change : "");
    } else if (stones_heap_rows(&heaps->stones) == 1) {
        paint_right(heaps->stones_x - (heaps->narrow ? 2 : 3), y, style,
                    changes && !heaps->narrow ? phrase("%s→%s", digits(pile), digits(after))
                                              : digits(after));
    } else if (changes) {
        paint_text(heaps->x + 2, y + 1, style, change);
    } else {
        paint_text(heaps->x + 2, y + 1, heaps->terse ? style : ROLE_FAINT,
                   heaps->narrow || heaps->terse ? digits(pile) : heaps_say_count(pile));
    }
}

static void draw_label(const HeapsLayout *heaps, size_t place) {
    const uint64_t pile = pile_at(heaps, place);
    const int y = heaps_number_row(heaps, place) + heaps->digit_scale;
    paint_text(heaps->x, y, theme_mover(heaps->scene),
               is_marked(heaps, place) && !notation_is_lone(heaps->scene->analysis.board) ? "❯"
                                                                                          : "");
    paint_text(heaps->x + 2, y, pile > 0 ? ROLE_PLAIN : ROLE_FAINT,
               pile_say_name(heaps->scene->analysis.board, place, heaps->narrow));
    draw_size(heaps, place, y);
    if (pile > 0) {
        const Rect label = {heaps->x, heaps_row(heaps, place), heaps->stones_x - heaps->x,
                            stones_heap_rows(&heaps->stones)};
        pile_line_offer(&heaps->line, label,
                        is_marked(heaps, place)
                            ? board_mark(heaps->scene)
                            : position_nudge(heaps->scene->analysis.board, (Move){.place = place},
                                             NUDGE_LEAST));
    }
    const int below = y + (heaps->stones.size > STONE_DOT || heaps->stones.lines > 1 ? 2 : 1);
    const bool has_row = below < heaps_row(heaps, place) + heaps->pitch;
    pile_line_label_wins(heaps->frame, place,
                         has_row ? (Rect){heaps->x, below, heaps->stones_x - heaps->x - 1, 1}
                                 : (Rect){heaps->x + 1, y, 1, 1});
}

static void draw_cover(const HeapsLayout *heaps, size_t place) {
    const Rect cloth = {heaps->stones_x, heaps_row(heaps, place), heaps->stones.width,
                        stones_heap_rows(&heaps->stones)};
    paint_fill(cloth, ROLE_WOOD, "▒");
    paint_centred(cloth.x, cloth.y + cloth.height / 2, cloth.width, ROLE_STRONG,
                  heaps->figure.pairs_off ? "" : phrase(" %s ", C_("heap", "covered")));
}

static void draw_heap(HeapsLayout *heaps, size_t place) {
    const bool covered = heaps->figure.heaps[place].covered;
    if (covered) {
        draw_cover(heaps, place);
    }
    legend_draw(heaps, place);
    if (!heaps->is_pretend && !heaps_is_bare(heaps)) {
        draw_label(heaps, place);
    }
    if (covered) {
        return;
    }
    if (!heaps->barred && figure_is_arranged(&heaps->figure)) {
        draw_arranged(heaps, place);
    } else {
        pile_line_draw(&heaps->line, place, heaps->stones_x, heaps_row(heaps, place),
                       heap_is_set_aside(&heaps->figure.heaps[place]));
    }
}

/* Where a heap has two rows of text, the table shows it both before and after the move. */
static void draw_table(const HeapsLayout *heaps) {
    const bool tall = stones_heap_rows(&heaps->stones) > 1 && heaps->digit_scale == 0;
    if (heaps->heading_rows > 0) {
        bits_draw_heading(&heaps->bits, heaps->block.y - 1);
    }
    for (size_t place = heaps->first; place < heaps->first + heaps->shown; place++) {
        const int y = heaps_number_row(heaps, place);
        const bool tried =
            heaps->figure.heaps[place].taken > 0 && board_table(heaps->scene) == TABLE_FULL;
        if (!tried || tall) {
            bits_draw_row(&heaps->bits, y, place, is_marked(heaps, place));
        }
        if (tried) {
            bits_draw_preview(&heaps->bits, y + (tall ? 1 : 0));
        }
    }
}

/* Returns the column where the table's last line begins. */
static int draw_total(const HeapsLayout *heaps) {
    const Rect footer = {heaps->block.x, heaps->block.y + heaps->block.height, heaps->block.width,
                         heaps->footer_rows};
    return board_table(heaps->scene) == TABLE_FULL
               ? bits_draw_total(&heaps->bits, footer, heaps->figure.tries_move)
               : footer.x + footer.width;
}

static void make_figure(Figure *figure, const BoardScene *scene) {
    const bool plain = board_table(scene) == TABLE_CLOSED && !scene->emphasis.rounds &&
                       scene->emphasis.picture == PICTURE_STONES;
    figure_init(figure, &scene->analysis, scene->emphasis, board_table(scene),
                plain ? NO_MOVE : board_tried_move(scene));
}

static PileLine line_of(const HeapsLayout *heaps) {
    const StoneLayout *stones = &heaps->stones;
    return (PileLine){heaps->frame,
                      heaps->scene,
                      heaps->is_pretend ? KIND_PRETEND : KIND_STONE,
                      stones->largest,
                      stones->size,
                      heaps->barred ? 0 : stones->pitch,
                      stones->width,
                      .stones = stones,
                      .has_split_marks = heaps->marks_splits && stones->gap > 0,
                      .edit = board_marked_edit(heaps->scene)};
}

void heaps_paint(HeapsLayout *heaps, Rect area) {
    Frame *frame = heaps->frame;
    area.height = min_int(area.height, frame->steady_rows);
    make_figure(&heaps->figure, heaps->scene);
    heaps_lay_out(heaps, area);
    heaps->line = line_of(heaps);
    if (frame->most_scroll > 0) { /* rows come and go, so stones have nowhere to slide from */
        motion_stop(&frame->motion);
    }
    frame->hides_mark = board_is_idle(heaps->scene) && !heaps->barred &&
                        (figure_is_arranged(&heaps->figure) || heaps->scene->emphasis.twins);
    for (size_t place = heaps->first; place < heaps->first + heaps->shown; place++) {
        if (heaps_has_line(heaps, place)) {
            draw_heap(heaps, place);
        }
    }
    frame->caption_rows = heaps->footer_rows > 1 && !heaps->tabled ? 1 : 0;
    legend_draw_heading(heaps);
    if (heaps->tabled) {
        draw_table(heaps);
    }
    legend_draw_caption(heaps, draw_total(heaps) - 2);
    frame_draw_scrollbar(frame, (Rect){heaps->end, heaps->block.y, 1, heaps->block.height});
}

static void draw_alone(HeapsLayout heaps, Rect area) {
    heaps_paint(&heaps, area);
    motion_draw_leavers(&heaps.frame->motion);
    heaps_finish(&heaps);
}

void heaps_draw(Frame *frame, Rect area) {
    draw_alone((HeapsLayout){.frame = frame, .scene = &frame->scene->board}, area);
}

/* The stones are of the size that they will have beside their pretend heaps, if those may come. */
static void draw_disguised(Frame *frame, Rect area, bool marks_splits) {
    const PileLine line = pile_line_for_hints(frame, KIND_STONE, area);
    draw_alone((HeapsLayout){.frame = frame,
                             .scene = line.scene,
                             .most_size = has_table(line.scene->analysis.board) ? line.size : 0,
                             .numbers_takes = !marks_splits,
                             .marks_splits = marks_splits},
               area);
}

void heaps_draw_numbered(Frame *frame, Rect area) {
    draw_disguised(frame, area, false);
}

void heaps_draw_splitting(Frame *frame, Rect area) {
    draw_disguised(frame, area, true);
}
