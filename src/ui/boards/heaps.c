/* A board of heaps: a row for each heap, with the binary table at its side. */
#include <string.h>

#include "app/board.h"
#include "base/grammar.h"
#include "base/language.h"
#include "coach/sentences.h"
#include "state/notation.h"
#include "ui/boards/heaps_layout.h"
#include "ui/boards/pile_line.h"
#include "ui/boards/styles.h"
#include "ui/steering/cursor.h"
#include "ui/widgets/pixels.h"

/* The legend, which makes a picture of the stones: joins, names and a caption. */

enum { HEAVY_JOIN_ROWS = 4 };

static Rect on_screen(const HeapsLayout *heaps, size_t place, Rect area) {
    area.x += heaps->stones_x;
    area.y += heaps_row(heaps, place);
    return area;
}

static bool is_set_aside(const HeapFigure *heap) {
    return heap->twin != NO_INDEX;
}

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
        const Rect group = on_screen(heaps, place, stones_group(&heaps->stones, bit));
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
    return on_screen(heaps, place, run);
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

static Move taking(const HeapsLayout *heaps, size_t place, uint64_t stones) {
    return position_move_for(heaps->scene->analysis.board, (Cut){.place = place, .count = stones});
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
        return heaps->numbers_takes && position_allows(board, taking(heaps, place, size))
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
        Rect stone = on_screen(heaps, place, stones_place(stones, heap, (int)i).area);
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
    const size_t twin = heaps->figure.heaps[place].twin;
    const size_t last = place > twin ? place : twin;
    for (size_t other = 0; other < last; other++) {
        const size_t its_twin = heaps->figure.heaps[other].twin;
        if (other != min_size(place, twin) && its_twin != NO_INDEX && its_twin > other &&
            its_twin > min_size(place, twin)) {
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
        draw_brace(heaps, on_screen(heaps, place, stones_round(&heaps->stones, i)), ROLE_FAINT,
                   digits(heaps->figure.round));
    }
}

/* For one heap in view, and the gap below it. It goes under the stones. */
static void draw_legend(HeapsLayout *heaps, size_t place) {
    const Figure *figure = &heaps->figure;
    if (is_set_aside(&figure->heaps[place])) {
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
    const Rect group = on_screen(heaps, heaps->first, stones_group(&heaps->stones, bit));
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

static void draw_heading(const HeapsLayout *heaps) {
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

/* It stops short of column `end`. */
static void draw_caption(const HeapsLayout *heaps, int end) {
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

/* The stones, their labels and the table. */

static uint64_t pile_at(const HeapsLayout *heaps, size_t place) {
    return match_position(heaps->scene->match)->piles[place];
}

static bool is_marked(const HeapsLayout *heaps, size_t place) {
    return board_mark(heaps->scene).place == place;
}

static Rect area_of(const HeapsLayout *heaps, size_t place, const HeapFigure *heap, int index) {
    Rect area = on_screen(heaps, place, stones_place(&heaps->stones, heap, index).area);
    area.width = heaps->stones.pitch;
    return area;
}

static Role role_of(const HeapsLayout *heaps, const HeapFigure *heap, int index) {
    const Figure *figure = &heaps->figure;
    const int in_rest = index - (int)(heap->rounds * figure->round);
    const uint64_t group =
        figure->picture == PICTURE_PAIRS ? 1 : stones_place(&heaps->stones, heap, index).group;
    if (is_set_aside(heap) || (in_rest < 0 && figure->picture != PICTURE_STONES)) {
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
                        taking(heaps, place, pile - (uint64_t)i));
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
                        taking(heaps, place, i < kept ? pile - (uint64_t)i : heap->taken));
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
    draw_legend(heaps, place);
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
                       is_set_aside(&heaps->figure.heaps[place]));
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
    draw_heading(heaps);
    if (heaps->tabled) {
        draw_table(heaps);
    }
    draw_caption(heaps, draw_total(heaps) - 2);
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
