/* What a player can ask for, with its keys, its word in line mode and its help. The key bar and the
 * help page are built from these, so they cannot drift from what keys do. Modes add their own. */
#pragma once

#include <stdbool.h>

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

enum { COMMAND_KEYS = 2 };

/* What may follow its word in line mode. */
typedef enum {
    TAKES_NOTHING,
    TAKES_TEXT,
    TAKES_PLACE, /* of a number on the board, which on the screen is the one at the caret */
    TAKES_ENTRY, /* of the list */
} Takes;

/* One is told from another by its address. Its texts are in English. */
typedef struct {
    int keys[COMMAND_KEYS];
    const char *word; /* typed in line mode */
    const char *help;
    const char *label; /* beside its key, if not its word */
    Takes takes;
    bool begins_anew; /* so a key that is held down stops at it */
    bool needs_screen;
} Command;

/* Those that several modes offer. */
extern const Command command_hint;
extern const Command command_table;
extern const Command command_undo;
extern const Command command_new;
extern const Command command_review;
extern const Command command_lesson;
extern const Command command_explore;
extern const Command command_menu;
extern const Command command_continue;
extern const Command command_again;
extern const Command command_play_on;
extern const Command command_retry;
extern const Command command_won;
extern const Command command_lost;
extern const Command command_board;
extern const Command command_sentences;
extern const Command command_help;
extern const Command command_back;
extern const Command command_quit;

/* These have no key or word. A front end gives them, with what an Action carries. */
extern const Command command_move;   /* with a move */
extern const Command command_answer; /* with a number */
extern const Command command_pick;   /* the selected item */
extern const Command command_cycle;  /* with a step */
extern const Command command_edit;   /* with the field's new text, or the start of an option */
extern const Command command_go_to;  /* with an index */
extern const Command command_work;   /* nothing is waiting: time for a slice of deferred work */

/* Those above that have a word, and then NULL. */
extern const Command *const shared_commands[];

/* Its word in the player's language, which line mode takes too. */
const char *command_word(const Command *command);

/* What stands beside its key on the screen. */
const char *command_label(const Command *command);

/* For a button that shows its key: "c check my answer". */
const char *command_with_key(const Command *command, const char *label);

bool command_has_key(const Command *command, int key);
const char *command_key_name(int key);
