/* How a mode shows what only it has. Any part may be left out, and is then the usual one. */
#pragma once

#include "app/app.h"
#include "ui/widgets/frame.h"

typedef struct Presenter {
    /* On the screen: */
    void (*draw)(Frame *frame, Rect area); /* in place of the board, or of a gallery */
    int least_rows; /* that it needs beside an open note, if that is more than a board does */
    void (*draw_under)(Frame *frame, Rect area); /* two or three rows, between board and words */
    /* In line mode. The first returns false to have the scene printed as usual after all. */
    bool (*print)(Text *out, const Scene *scene);
    void (*print_aside)(Text *out, const Scene *scene); /* after the board */
    /* For a gallery, or while the scene has ASK_OWN: */
    const Keymap *keys;
    void (*steer)(App *app, const Frame *frame, Steer steer, int key);
    void (*draw_buttons)(Frame *frame, Rect row);
    const char *(*prompt)(const Scene *scene);
    bool (*read)(const Scene *scene, const char *line, Action *action, Error *error);
} Presenter;

static inline const Presenter *presenter_of(const Scene *scene) {
    static const Presenter usual;
    return scene->presenter != NULL ? scene->presenter : &usual;
}
