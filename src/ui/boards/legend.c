/* What makes a picture of a board of heaps: joins between its stones, names over them, a caption.
 */
#include <string.h>

#include "app/board.h"
#include "base/grammar.h"
#include "base/language.h"
#include "coach/sentences.h"
#include "ui/boards/heaps_layout.h"
#include "ui/steering/cursor.h"
#include "ui/widgets/pixels.h"

enum { HEAVY_JOIN_ROWS = 4 };

/* Centred on `over`, even where it is the wider. */
static void draw_word(Rect over, int y, Style style, const char *word) {
    paint_text(over.x + (over.width - paint_width(word)) / 2, y, style, word);
}

/* Whether each line of a heap's stones has a blank row under it, to write in. */
static bool has_room_under_lines(const StoneLayout *stones) {
    return stones->lines == 1 || stones->size > STONE_DOT;
}

static bool has_row_below(const HeapsLayout *heaps, size_t place) {
    const bool last = place + 1 == heaps->first + heaps->shown;
    return last ? heaps->footer_rows > 1 : heaps->stones.gap > 0;
}

/* A brace under some stones, with a word in it. */
static void draw_brace(const HeapsLayout *heaps, Rect over, Style style, const char *word) {
    const int y = over.y + over.height;
    if (over.width >= paint_width(word) + 4) {
        paint_fill((Rect){over.x, y, over.width, 1}, style, "─");
        paint_text(over.x, y, style, "╰");
        paint_text(over.x + over.width - 1, y, style, "╯");
        word = *word != '\0' ? phrase(" %s ", word) : word;
    }
    const bool fits = paint_width(word) < over.width + heaps->stones.group_gap;
    draw_word(over, y, style, fits ? word : "▲");
}

/* Across two cells under an even width, so that it is in the middle. */
static void draw_join(const HeapsLayout *heaps, Rect under, int from, int to, Style style) {
    const int x = under.x + (under.width - 1) / 2;
    const bool doubled = under.width % 2 == 0 && !theme_is_ascii();
    const bool heavy = heaps->stones.size >= HEAVY_JOIN_ROWS && !theme_is_ascii();
    const char *left = heavy ? "▐" : "▕";
    const char *single = heavy ? "█" : "┃";
    paint_fill((Rect){x, from, 1, to - from}, style | STYLE_SOLID, doubled ? left : single);
    paint_fill((Rect){x + 1, from, doubled ? 1 : 0, to - from}, style, heavy ? "▌" : "▏");
}

static void draw_partners(const HeapsLayout *heaps, size_t place) {
    const Figure *figure = &heaps->figure;
    const HeapFigure *heap = &figure->heaps[place];
    const int top = heaps_row(heaps, place);
    const int end = min_int(top + heaps->pitch, heaps->block.y + heaps->block.height);
    for (int bit = stones_top_bit(&heaps->stones); bit >= 0; bit--) {
        const Rect group = heaps_on_screen(heaps, place, stones_group(&heaps->stones, bit));
        if (has_bit(heap->open, bit)) {
            draw_join(heaps, group, has_bit(heap->paired, bit) ? top + group.height : top, end,
                      has_bit(figure->gained, bit) ? ROLE_GOOD : ROLE_STONE);
        }
        if (has_bit(heap->lone, bit) && has_row_below(heaps, place)) {
            draw_brace(heaps, group, has_bit(figure->lost, bit) ? ROLE_BAD : ROLE_HINT,
                       /* TRANSLATORS: Under a group with no partner. The second is for less room:
                          four columns. */
                       group.width + heaps->stones.group_gap > paint_width(C_("group", "alone"))
                           ? C_("group", "alone")
                           : C_("group", "lone"));
        }
        if (heap->covered && has_bit(figure->lone, bit)) {
            draw_word(group, top + group.height / 2, ROLE_HINT | STYLE_INVERSE | STYLE_BOLD, " ? ");
        }
    }
}

/* Stones `from` to `to` of the rest, or those of them that are on the last one's line. */
static Rect run_of(const HeapsLayout *heaps, size_t place, uint64_t from, uint64_t to) {
    const HeapFigure *heap = &heaps->figure.heaps[place];
    const int skipped = (int)(heap->rounds * heaps->stones.round);
    Rect run = stones_place(&heaps->stones, heap, skipped + (int)to - 1).area;
    const Rect first = stones_place(&heaps->stones, heap, skipped + (int)from).area;
    const int left = first.y == run.y ? first.x : stones_rest_x(&heaps->stones);
    run.width += run.x - left;
    run.x = left;
    return heaps_on_screen(heaps, place, run);
}

static void draw_difference(const HeapsLayout *heaps, size_t place) {
    const Figure *figure = &heaps->figure;
    const HeapFigure *heap = &figure->heaps[place];
    if (heap->excess > 0 && has_row_below(heaps, place)) {
        draw_brace(heaps, run_of(heaps, place, heap->rest - heap->excess, heap->rest), ROLE_HINT,
                   phrase(C_("stones", "%s more"), digits(heap->excess)));
    }
    if (place != figure->compared[0] || heaps->stones.lines > 1) {
        return;
    }
    size_t next = place + 1;
    while (next < figure->compared[1] && figure->heaps[next].rest == 0) {
        next++;
    }
    for (uint64_t i = 0; next == figure->compared[1] && i < heap->rest - heap->excess; i++) {
        const Rect stone = run_of(heaps, place, i, i + 1);
        draw_join(heaps, stone, stone.y + stone.height,
                  min_int(heaps_row(heaps, next), heaps->block.y + heaps->block.height),
                  ROLE_STONE);
    }
}

/* What stands under the stone that makes a heap this size, or "". */
static const char *stone_word(const HeapsLayout *heaps, size_t place, uint64_t size) {
    const Position *board = heaps->scene->analysis.board;
    switch (heaps->figure.picture) {
    case PICTURE_COUNT:
        return digits(heaps->figure.heaps[place].counted + size);
    case PICTURE_TRAPS:
        return analysis_is_trap(&board->rules, size) ? digits(size) : "";
    default:
        return heaps->numbers_takes && position_allows(board, heaps_taking(heaps, place, size))
                   ? digits(size)
                   : "";
    }
}

/* Returns whether there were any. */
static bool draw_stone_words(const HeapsLayout *heaps, size_t place, Style style) {
    const HeapFigure *heap = &heaps->figure.heaps[place];
    const StoneLayout *stones = &heaps->stones;
    const bool fits = heaps->figure.picture != PICTURE_COUNT ||
                      paint_width(digits(heaps->figure.stones)) < stones->pitch;
    const bool roomy = fits && has_room_under_lines(stones);
    const int cut = pile_line_cut(&heaps->line, place);
    bool drawn = false;
    for (uint64_t i = 0; roomy && i < heap->rounds * stones->round + heap->rest; i++) {
        Rect stone = heaps_on_screen(heaps, place, stones_place(stones, heap, (int)i).area);
        stone.x += cut > 0 && (int)i >= cut ? SPLIT_GAP : 0;
        if (heaps->marks_splits &&
            move_exists(cursor_split_after(heaps->scene->analysis.board, place, i + 1))) {
            paint_text(stone.x + stone.width, stone.y + stone.height, style, "^");
            drawn = true;
        }
        const char *word = stone_word(heaps, place, i + 1);
        draw_word(stone, stone.y + stone.height, style,
                  paint_width(word) <= stones->pitch ? word : "▲");
        drawn = drawn || *word != '\0';
    }
    return drawn;
}

/* The margin has room for one bracket, so two that overlap would read as other pairs. */
static bool has_margin_to_itself(const HeapsLayout *heaps, size_t place) {
    const HeapFigure *all = heaps->figure.heaps;
    const size_t top = min_size(place, all[place].twin);
    const size_t bottom = all[top].twin;
    for (size_t other = 0; other < bottom; other++) {
        const bool begins_pair = heap_is_set_aside(&all[other]) && all[other].twin > other;
        if (begins_pair && other != top && all[other].twin > top) {
            return false;
        }
    }
    return true;
}

/* From the upper twin down to the lower. */
static void draw_twins_bracket(const HeapsLayout *heaps, size_t place) {
    const size_t twin = heaps->figure.heaps[place].twin;
    const int middle = heaps->stones.size / 2;
    const int y = heaps_row(heaps, place) + middle;
    const int x = heaps->stones_x - 1 - min_int(stone_least_gap(heaps->stones.size), 1);
    if (twin > place) {
        const int end =
            min_int(heaps_row(heaps, twin) + middle, heaps->block.y + heaps->block.height);
        paint_fill((Rect){x, y + 1, 1, end - y - 1}, ROLE_FAINT, "│");
    }
    paint_text(x, y, ROLE_FAINT, twin > place ? "╭" : "╰");
}

static void draw_twins(const HeapsLayout *heaps, size_t place) {
    const size_t twin = heaps->figure.heaps[place].twin;
    if (has_margin_to_itself(heaps, place)) {
        draw_twins_bracket(heaps, place);
    }
    if (twin > place && has_row_below(heaps, place) && heaps->figure.picture != PICTURE_GROUPS) {
        paint_text(heaps->stones_x + stones_rest_x(&heaps->stones),
                   heaps_row(heaps, place) + stones_heap_rows(&heaps->stones), ROLE_FAINT,
                   heaps->is_pretend ? _("has a twin") : phrase(_("twin of heap %zu"), twin + 1));
    }
}

static void draw_rounds(const HeapsLayout *heaps, size_t place) {
    const bool roomy = has_room_under_lines(&heaps->stones);
    for (int i = 0; roomy && i < (int)heaps->figure.heaps[place].rounds; i++) {
        draw_brace(heaps, heaps_on_screen(heaps, place, stones_round(&heaps->stones, i)),
                   ROLE_FAINT, digits(heaps->figure.round));
    }
}

void legend_draw(HeapsLayout *heaps, size_t place) {
    const Figure *figure = &heaps->figure;
    if (heap_is_set_aside(&figure->heaps[place])) {
        draw_twins(heaps, place);
    }
    if (heaps->barred) {
        return;
    }
    if (has_row_below(heaps, place)) {
        draw_rounds(heaps, place);
    }
    if (figure->pairs_off) {
        draw_partners(heaps, place);
    } else if (figure->picture == PICTURE_DIFFERENCE) {
        draw_difference(heaps, place);
    } else if (has_row_below(heaps, place) &&
               (figure->picture == PICTURE_COUNT || heaps->numbers_takes || heaps->marks_splits)) {
        heaps->has_stone_words |= draw_stone_words(
            heaps, place, figure->picture == PICTURE_STONES ? ROLE_FAINT : ROLE_HINT | STYLE_BOLD);
    }
}

/* The number alone, since a large "8s" reads as 85. */
static void draw_large_name(const Figure *figure, int bit, Rect over) {
    const bool gained = has_bit(figure->gained, bit);
    const bool lost = has_bit(figure->lost, bit);
    const Role role = gained                         ? ROLE_GOOD
                      : lost                         ? ROLE_BAD
                      : has_bit(figure->column, bit) ? ROLE_HINT
                                                     : ROLE_FAINT;
    const char *name = digits(bit_value(bit));
    const int width = pixels_text_size(strlen(name), 1).width;
    const int x = over.x + (over.width - width) / 2;
    pixels_text(x, over.y, 1, role, name);
    paint_text(x + width + 1, over.y + 1, role | STYLE_BOLD, gained ? "✓" : lost ? "✗" : "");
}

/* What the tried move does to a size is said over its column, where there is room. */
static void draw_group_name(const HeapsLayout *heaps, int bit, int y) {
    const Figure *figure = &heaps->figure;
    const Rect group = heaps_on_screen(heaps, heaps->first, stones_group(&heaps->stones, bit));
    const int room = group.width + heaps->stones.group_gap;
    const char *name = say_column(bit);
    const bool gained = has_bit(figure->gained, bit);
    if (heaps->enlarged && heaps->stones.size >= STONE_BALL) {
        draw_large_name(figure, bit,
                        (Rect){group.x, heaps->block.y - heaps->heading_rows, group.width, 1});
    } else if (gained || has_bit(figure->lost, bit)) {
        const char *marked = phrase("%s %s", name, gained ? "✓" : "✗");
        draw_word(group, y, (gained ? ROLE_GOOD : ROLE_BAD) | STYLE_BOLD,
                  paint_width(marked) < room ? marked : name);
    } else {
        const bool pointed = has_bit(figure->column, bit);
        draw_word(group, y, pointed ? ROLE_HINT | STYLE_BOLD | STYLE_INVERSE : ROLE_FAINT,
                  pointed && room > 4 ? phrase(" %s ", name) : name);
    }
}

/* Over columns that have names of their own, "left over" comes before them. */
static void draw_round_names(const HeapsLayout *heaps, int y) {
    const StoneLayout *stones = &heaps->stones;
    const int rest_x = heaps->stones_x + stones_rest_x(stones);
    const char *name = phrase(_("bundles of %s"), digits(stones->round));
    const char *rest =
        stones->grouped ? _("left over:") :
                        /* TRANSLATORS: Over the stones that are in no full bundle. */
            _("left over");
    const int rest_start = stones->grouped
                               ? rest_x - paint_width(rest) - 1
                               : min_int(rest_x, paint_screen().width - paint_width(rest) - 1);
    int end = heaps->stones_x - 1;
    if (rest_x > heaps->stones_x) {
        const bool fits = heaps->stones_x + paint_width(name) < rest_start;
        end = paint_text(heaps->stones_x, y, ROLE_FAINT,
                         fits ? name : phrase("%ss", digits(stones->round)));
    }
    if (end < rest_start) {
        paint_text(rest_start, y, ROLE_HINT, rest);
    }
}

void legend_draw_heading(const HeapsLayout *heaps) {
    const StoneLayout *stones = &heaps->stones;
    const int y = heaps->block.y - 1;
    if (heaps->heading_rows == 0 || heaps->barred || heaps->scene->analysis.tally.filled == 0) {
        return;
    }
    for (int bit = stones_top_bit(stones); stones->grouped && bit >= 0; bit--) {
        draw_group_name(heaps, bit, y);
    }
    if (stones->round > 0) {
        draw_round_names(heaps, y);
    }
}

static const char *say_caption(const HeapsLayout *heaps) {
    const BoardScene *scene = heaps->scene;
    const char *caption = figure_caption(&heaps->figure, &scene->analysis);
    if (*caption != '\0') {
        return caption;
    }
    if (heaps->is_pretend) {
        return _("the ◆ are pretend heaps");
    }
    const char *own = rules_look(&scene->analysis.board->rules)->caption;
    return heaps->has_stone_words && own != NULL ? _(own) : "";
}

void legend_draw_caption(const HeapsLayout *heaps, int end) {
    const Figure *figure = &heaps->figure;
    const char *count =
        heaps_is_bare(heaps) ? heaps_say_count(heaps->scene->analysis.board->piles[0]) : "";
    const char *caption =
        joined((const char *[]){count, say_caption(heaps)}, 2, typeset(" · "), typeset(" · "));
    const int width = paint_width(caption);
    /* The last of the real piles beside pretend heaps may reach lower than they do. */
    const int overhang = (heaps->least_pitch - heaps->stones.size) / 2;
    const int y = heaps->block.y + heaps->block.height + max_int(overhang, 1);
    const int x =
        clamp_int(heaps->stones_x + (heaps->stones.width - width) / 2, heaps->block.x, end - width);
    const Role role = figure->pairs_off && figure->lone == 0 ? ROLE_GOOD
                      : *count != '\0'                       ? ROLE_PLAIN
                      : figure->picture == PICTURE_STONES    ? ROLE_FAINT
                                                             : ROLE_HINT;
    if (heaps->footer_rows > 1 && width <= end - heaps->block.x) {
        paint_text(x, y, role, caption);
    }
}
