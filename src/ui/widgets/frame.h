/* What drawing learns that steering needs: what can be clicked, and how far things scroll.
 * Drawing never changes the scene, so the picture depends on the size but not on past sizes. */
#pragma once

#include "ui/widgets/stone.h"

typedef enum {
    HIT_KEY,      /* acts as that key */
    HIT_HELP_KEY, /* leaves the help page, then acts as that key */
    HIT_MOVE,
    HIT_ITEM,
    HIT_CYCLE,
    HIT_COMMAND, /* with the index */
} HitKind;

typedef struct {
    Rect area;
    HitKind kind;
    int key;
    const Command *command;
    int step;
    size_t index;
    Move move;
} Hit;

/* A command on the help page. Index 0 is none. */
typedef struct {
    size_t index;
    int row; /* from the top of the page */
} HelpStop;

/* Starts as {0}. */
typedef struct {
    const Scene *scene;
    Rect screen;
    bool too_small;
    int scroll; /* as drawn */
    int most_scroll;
    int page;    /* rows that scroll at once */
    int columns; /* places in a row of the board */
    int note_pages;
    bool hides_mark;   /* the picture shows no move, so a first click must not play one */
    int steady_rows;   /* that the board keeps when a hint opens */
    int caption_rows;  /* at its foot, which a long hint may cover */
    HelpStop previous; /* the neighbours of the selected command */
    HelpStop next;
    int caret_x; /* negative while no text is being typed */
    int caret_y;
    Hit *hits;
    size_t hit_count;
    size_t hit_capacity;
    Motion motion;
} Frame;

void frame_begin(Frame *frame, const Scene *scene);
void frame_finish(Frame *frame);

/* Makes an area clickable, unless it is clipped. The last two are for the commonest kinds. */
void frame_add_hit(Frame *frame, Hit hit);
void frame_add_move(Frame *frame, Rect area, Move move);
void frame_add_key(Frame *frame, Rect area, int key);

/* A later hit lies on top of an earlier one. */
const Hit *frame_find(const Frame *frame, int x, int y);

/* The first of `total` rows to show in `visible`, keeping rows `first` to `last` in view. */
int frame_scroll(Frame *frame, int total, int visible, int first, int last);
void frame_draw_scrollbar(Frame *frame, Rect track);

/* Whether the screen is tall enough for borders and breathing space. */
bool frame_is_roomy(const Frame *frame);

/* The rows that the selected item covers. */
typedef struct {
    int first;
    int last;
} Span;

/* Paints from `area.y` down, however far that goes, and returns the height. */
typedef int (*Painter)(Frame *frame, Rect area, Span *selected);

/* Shows as much as fits, centred if it all does. */
void frame_draw_scrolling(Frame *frame, Rect area, Painter paint);
