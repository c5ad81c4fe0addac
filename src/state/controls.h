/* How a game's board is drawn and steered. The screen has the pictures; the words are the game's.
 */
#pragma once

/* The rows of the table in ui/boards/styles.c. */
typedef enum {
    BOARD_HEAPS,  /* plain heaps, which a hint may arrange in groups */
    BOARD_STONES, /* heaps, numbered with the amounts that may be taken */
    BOARD_SPLITS, /* heaps that can be split */

    BOARD_SLATE,
    BOARD_PINS,
    BOARD_STAIRCASE,
    BOARD_SLATE_ROW,
    BOARD_STYLE_COUNT,
} BoardStyle;

/* What the keys that move about mean, on any screen. */
typedef enum {
    STEER_NONE,
    STEER_UP,
    STEER_DOWN,
    STEER_LEFT,
    STEER_RIGHT,
    STEER_MORE,
    STEER_FEWER,
    STEER_ALL,
    STEER_SPLIT,
    STEER_HOME,
    STEER_END,
    STEER_PAGE_UP,
    STEER_PAGE_DOWN,
    STEER_CONFIRM,
    STEER_DIGIT,
    STEER_RUB_OUT,
    STEER_READ_ON,
    STEER_COUNT,
} Steer;

enum { GUIDE_STEERS = 4, MOST_GUIDES = 9 };

typedef struct {
    Steer steers[GUIDE_STEERS];
    const char *label; /* in the key bar; NULL to leave it out. Both are in English. */
    const char *help;
} Guide;

/* What the steering keys do on one kind of screen. */
typedef struct {
    Guide guides[MOST_GUIDES + 1]; /* until one that has no help */
} Keymap;

typedef struct {
    BoardStyle style;
    Keymap keys;
    const char *caption; /* that explains the numbers or marks under the stones, if it has any */
} Look;
