/* Everything a player can ask for, with its keys, its word in line mode and its help. The key
 * bar and the help page are built from these tables, so they cannot drift from what keys do. */
#pragma once

#include "base/phrase.h"

/* A key is a character, or one of these, which lie beyond Unicode. */
enum {
    PRESS_UP = 0x110000,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_ENTER,
    PRESS_BACKSPACE,
    PRESS_DELETE,
    PRESS_TAB,
    PRESS_ESCAPE,
    PRESS_F1,
};

typedef enum {
    REQUEST_NONE,
    /* Steering: the screen handles these itself. */
    REQUEST_UP,
    REQUEST_DOWN,
    REQUEST_LEFT,
    REQUEST_RIGHT,
    REQUEST_MORE,
    REQUEST_FEWER,
    REQUEST_ALL,
    REQUEST_SPLIT,
    REQUEST_HOME,
    REQUEST_END,
    REQUEST_PAGE_UP,
    REQUEST_PAGE_DOWN,
    REQUEST_CONFIRM,
    REQUEST_DIGIT,
    REQUEST_RUB_OUT,
    REQUEST_READ_ON,
    /* Commands, which a scene offers. */
    REQUEST_HINT,
    REQUEST_TABLE,
    REQUEST_UNDO,
    REQUEST_REDO,
    REQUEST_NEW,
    REQUEST_REMATCH,
    REQUEST_REVIEW,
    REQUEST_LESSON,
    REQUEST_SIMILAR,
    REQUEST_LEVEL,
    REQUEST_EASIER,
    REQUEST_EXPLORE,
    REQUEST_PLAYER,
    REQUEST_GROW,
    REQUEST_SHRINK,
    REQUEST_ADD,
    REQUEST_REMOVE,
    REQUEST_MARK,
    REQUEST_MATCH,
    REQUEST_HARDER,
    REQUEST_PAUSE,
    REQUEST_NAMES,
    REQUEST_LAMPS,
    REQUEST_RESTART,
    REQUEST_SKILLS,
    REQUEST_RIVALS,
    REQUEST_NEXT_RIVAL,
    REQUEST_AGAIN,
    REQUEST_SWINDLE,
    REQUEST_NOTEBOOK,
    REQUEST_NOTE,
    REQUEST_TRY_SIZE,
    REQUEST_FACE,
    REQUEST_DAYS,
    REQUEST_MENU,
    REQUEST_YES,
    REQUEST_NO,
    REQUEST_WON,
    REQUEST_LOST,
    REQUEST_NONE_FITS,
    REQUEST_CHECK,
    REQUEST_FIRST,
    REQUEST_SECOND,
    REQUEST_CONTINUE,
    REQUEST_CLAIM,
    REQUEST_REVEAL,
    REQUEST_RETRY,
    REQUEST_PLAY_ON,
    REQUEST_PREVIOUS,
    REQUEST_NEXT,
    REQUEST_TO_START,
    REQUEST_TO_END,
    REQUEST_MISTAKE,
    REQUEST_BOARD, /* this and the next are for line mode, beside any board */
    REQUEST_SENTENCES,
    REQUEST_HELP,
    REQUEST_BACK,
    REQUEST_QUIT,
    /* These have no key of their own. */
    REQUEST_MOVE,     /* with a move */
    REQUEST_ANSWER,   /* with a number */
    REQUEST_PICK,     /* the selected item */
    REQUEST_CYCLE,    /* with a step */
    REQUEST_EDIT,     /* with the field's new text, or the start of an option */
    REQUEST_TRY_MOVE, /* with the index of a move */
    REQUEST_GO_TO,    /* with the index of a move, or a size in the notebook or a grid */
    REQUEST_CELL,     /* with a size to mark in a grid, as its index */
    REQUEST_WORK,     /* nothing is waiting: time for a slice of deferred work */
    REQUEST_COUNT,
} Request;

enum { COMMAND_KEYS = 2, GUIDE_REQUESTS = 4, MOST_GUIDES = 9 };

typedef enum {
    NO_COMMAND,
    STEERING,
    EVERYDAY, /* of ordinary play */
    OCCASIONAL,
    TOOL, /* of Free play or the notebook; line mode passes on any text that follows its word */
} CommandKind;

typedef struct {
    CommandKind kind;
    int keys[COMMAND_KEYS];
    const char *word; /* typed in line mode; this and the next are in English */
    const char *help;
} Command;

Command command_of(Request request);

/* Its word in the player's language, which line mode takes too. */
const char *command_word(Request request);
/* What stands beside its key on the screen: its word, unless that was cut short for typing. */
const char *command_label(Request request);

/* For a button that shows its key: "c check my answer". */
const char *command_with_key(Request request, const char *label);
bool command_has_key(Request request, int key);

/* The steering request of a key, or REQUEST_NONE. */
Request command_steering(int key);

/* By the commands of ordinary play. With the rest, too few letters would be left to tell pasted
 * words by. */
bool command_key_is_bound(int key);

const char *command_key_name(int key);

typedef struct {
    Request requests[GUIDE_REQUESTS];
    const char *label; /* in the key bar; NULL to leave it out. Both are in English. */
    const char *help;
} Guide;

/* What the steering keys do on one kind of screen. */
typedef struct {
    Guide guides[MOST_GUIDES + 1]; /* until one that has no help */
} Keymap;
