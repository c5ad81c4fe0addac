/* The screens, and the parts that they are made of. Each draws `frame->scene` within `area`. */
#pragma once

#include "app/app.h"
#include "coach/reach.h"
#include "ui/widgets/frame.h"

/* Takes its rows off the top of `area`. */
void header_draw(Frame *frame, Rect *area, bool unsaved);

/* Takes their row, if there are any, off the bottom of `area`. */
void buttons_draw(Frame *frame, Rect *area);

/* A button for each digit of `pad`, and one for Backspace. */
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

/* The parts that an editor shares with those. The box of words takes its rows, and no more than
 * `spare_rows`, off the bottom of `area`. */
void position_draw(Frame *frame, Rect area);
void speech_draw(Frame *frame, Rect *area, int spare_rows, bool is_beside_face);

/* The moves from the one pile. `say_own` stands in for their true worths, unless it is NULL, and
 * may change their style. */
typedef const char *(*SayWorth)(const Scene *scene, const Reached *reached, Style *style);
void move_list_draw(Frame *frame, Rect area, SayWorth say_own);

/* In the board's place at the end of a game: the rival beside the score, or the score alone. */
void result_draw(Frame *frame, Rect area);
void score_draw(Frame *frame, Rect area);

/* They celebrate a win: they fly out from a point, and stay where they land. */
void sparks_draw(const Frame *frame, Rect area, int x, int y);

/* The rival's face and words, where there is no room to draw them. */
const char *portrait_in_a_line(const BoardScene *board);
