/* The screens, and the parts that they are made of. Each draws `frame->scene` within `area`. */
#pragma once

#include "flow/app.h"
#include "ui/widgets/frame.h"

void draw_frame(Frame *frame, const App *app);

/* Takes its rows off the top of `area`. */
void header_draw(Frame *frame, Rect *area, bool unsaved);
void key_bar_draw(Frame *frame, Rect row);

void board_draw(Frame *frame, Rect area);
void menu_draw(Frame *frame, Rect area);
void list_draw(Frame *frame, Rect area);
void form_draw(Frame *frame, Rect area);
void page_draw(Frame *frame, Rect area);

/* The boards, which ui/boards/styles.c chooses between. */
void heaps_draw(Frame *frame, Rect area);
void heaps_draw_numbered(Frame *frame, Rect area);
void heaps_draw_splitting(Frame *frame, Rect area);
void heaps_draw_unmasked(Frame *frame, Rect area);
void slate_draw(Frame *frame, Rect area);
void alley_draw(Frame *frame, Rect area);
void alley_draw_unmasked(Frame *frame, Rect area);
void staircase_draw(Frame *frame, Rect area);
void move_list_draw(Frame *frame, Rect area, StoneKind kind);
void result_draw(Frame *frame, Rect area);

void map_draw(Frame *frame, Rect area);
void score_draw(Frame *frame, Rect area);
void run_draw(Frame *frame, Rect area);
void strip_draw(Frame *frame, Rect area);

/* A list's entries, which the menu has too. */
int list_width(const Scene *scene);
int list_label_width(const Scene *scene);
int list_height(const Frame *frame);
int list_paint(Frame *frame, Rect area, Span *selected);
