/* The screens, and the parts that they are made of. Each draws `frame->scene` within `area`. */
#pragma once

#include "app/app.h"
#include "coach/reach.h"
#include "ui/widgets/frame.h"

void draw_frame(Frame *frame, const App *app);

/* Takes its rows off the top of `area`. */
void header_draw(Frame *frame, Rect *area, bool unsaved);

/* Takes their row, if there are any, off the bottom of `area`, and `gap` more. */
void buttons_draw(Frame *frame, Rect *area, int gap);

/* One that presses a key, which returns the column after it; and some digits, with Backspace. */
int button_draw(Frame *frame, int x, int y, const char *label, bool selected, int key);
void buttons_draw_digits(Frame *frame, int x, int y, const char *pad);
int buttons_digits_width(const char *pad);

/* The scene's choices, each with its key. */
void buttons_draw_tools(Frame *frame, Rect row);
void key_bar_draw(Frame *frame, Rect row);

void board_draw(Frame *frame, Rect area);
void menu_draw(Frame *frame, Rect area);
void list_draw(Frame *frame, Rect area);
void form_draw(Frame *frame, Rect area);
void editor_draw(Frame *frame, Rect area);
void page_draw(Frame *frame, Rect area);

/* The parts that an editor shares with those. The box of words takes its rows, and no more than
 * `spare_rows`, off the bottom of `area`. */
void position_draw(Frame *frame, Rect area);
void speech_draw(Frame *frame, Rect *area, int spare_rows, bool is_beside_face);

/* The boards, which ui/boards/styles.c chooses between. */
void heaps_draw(Frame *frame, Rect area);
void heaps_draw_numbered(Frame *frame, Rect area);
void heaps_draw_splitting(Frame *frame, Rect area);
void heaps_draw_unmasked(Frame *frame, Rect area);
void heaps_draw_split_unmasked(Frame *frame, Rect area);
void slate_draw_grid(Frame *frame, Rect area);
void slate_draw_row(Frame *frame, Rect area);
/* The lamps going out, where there is room. It takes its rows off the top of `area`. */
void slate_draw_last_lamps(Frame *frame, Rect *area);
/* The move whose button is next to that of `from`; with no such button, the one at that end. */
Move slate_step_along_row(const Frame *frame, Move from, Steer arrow);
void alley_draw(Frame *frame, Rect area);
void alley_draw_unmasked(Frame *frame, Rect area);
void staircase_draw(Frame *frame, Rect area);
void coin_row_draw_coins(Frame *frame, Rect area);
void coin_row_draw_heads(Frame *frame, Rect area);
Move coin_row_step(const Frame *frame, Move from, Steer arrow);
Move coin_row_slide_to(const Position *board, Move mark, uint64_t square);
Move coin_row_turn_also(const Position *board, Move mark, uint64_t square);
void queen_draw(Frame *frame, Rect area);
Move queen_step(const Frame *frame, Move from, Steer arrow);
Move queen_go(const Position *board, Move mark, uint64_t squares);
void ration_draw(Frame *frame, Rect area);
/* The moves from the one pile. `say_own` stands in for their true worths, unless it is NULL, and
 * may change their style. */
typedef const char *(*SayWorth)(const Scene *scene, const Reached *reached, Style *style);
void move_list_draw(Frame *frame, Rect area, SayWorth say_own);

/* At the end of a game: the score, or the rival beside it. */
void result_draw(Frame *frame, Rect area);

void score_draw(Frame *frame, Rect area);

/* They fly out from a point, and stay where they land. */
void sparks_draw(const Frame *frame, Rect area, int x, int y);

/* The scene's speaker, in place of the board. */
void portrait_draw(Frame *frame, Rect area);

/* Its face and its words, where there is no room for that. */
const char *portrait_in_a_line(const BoardScene *board);
