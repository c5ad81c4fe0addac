/* What is being shown and asked. Activities write a scene; the screen and line mode each present
 * it in their own way and hand back actions. Neither front end decides anything. */
#pragma once

#include "coach/hint.h"
#include "coach/review.h"
#include "course/standing.h"
#include "flow/commands.h"

typedef enum { SCENE_BOARD, SCENE_MENU, SCENE_LIST, SCENE_FORM, SCENE_PAGE } SceneKind;

typedef enum {
    ASK_NOTHING,
    ASK_MOVE,
    ASK_NUMBER,
    ASK_CHOICE,
    ASK_WAIT, /* the marked move is the computer's: show it, then send REQUEST_PROCEED */
} Ask;

typedef enum { TONE_PLAIN, TONE_HINT, TONE_GOOD, TONE_BAD } Tone;

/* The parts that have changed. Line mode prints those, and clears the flags. */
enum {
    FRESH_TITLE = 1 << 0,
    FRESH_NEWS = 1 << 1,
    FRESH_BOARD = 1 << 2,
    FRESH_TABLE = 1 << 3,
    FRESH_NOTE = 1 << 4,
    FRESH_ITEMS = 1 << 5,
};

typedef enum {
    ITEM_ENTRY, /* of a list; the button of a form */
    ITEM_CYCLE,
    ITEM_TEXT,
    ITEM_HEADING, /* from here on, parts of a page */
    ITEM_PARAGRAPH,
    ITEM_KEY,
    ITEM_ROW, /* of a table whose columns are already lined up */
    ITEM_CHART,
} ItemKind;

typedef struct {
    ItemKind kind;
    size_t id; /* for the activity's own use; on a help page, the key that the row presses */
    bool done;
    bool takes_board; /* a text field for a list of numbers */
    Text label;
    Text value;
    Text about;   /* shown while the item is selected; in an empty text field, in its place */
    Text problem; /* shown beside it */
} Item;

typedef struct {
    Request request;
    Text label;
} Choice;

typedef struct {
    Tone tone;
    Text title;
    Text body;
} Note;

/* Where the screen was, kept with the scene so that it is still there after a visit to help. */
typedef struct {
    int scroll;
    bool scrolled_away; /* by the wheel; the view no longer follows the mark */
    int note_page;
    size_t caret_from_end;
    char typed[12];
    int idle_key; /* the latest key, if it does nothing here */
} Viewport;

enum { MOST_CHOICES = 4, MOST_OFFERS = 12 };

typedef struct {
    SceneKind kind;
    unsigned fresh;
    bool working; /* wants REQUEST_WORK */
    Text title;
    Request offers[MOST_OFFERS + 1]; /* in the key bar's order, ending with REQUEST_NONE */
    Text refusal;                    /* why the last action did nothing */
    size_t selected;                 /* item or choice */
    Viewport view;

    const Match *match;
    Analysis analysis;
    bool shows_seats; /* in place of the title */
    bool shows_result;
    Ask ask;
    bool marked;
    Move mark;
    TableMode table;
    Emphasis emphasis;
    Text earlier; /* the news before the latest */
    Text news;
    Text prompt; /* while no move is asked for */
    Note note;
    Choice choices[MOST_CHOICES];
    size_t choice_count;
    const Review *review;
    uint64_t wins; /* between the exam's games, these stand in for the board */
    uint64_t wins_needed;

    Item *items;
    size_t item_count;
    size_t item_capacity;
    bool numbered;
    bool runs_commands; /* a page whose rows can be selected; none is while `selected` is 0 */
    const Standing *standing;
} Scene;

typedef struct {
    Request request;
    Move move;
    uint64_t number;
    int step;
    const char *text;
} Action;

void scene_finish(Scene *scene);
void scene_set_title(Scene *scene, const char *title);

/* Help, back and quit are always added. The list ends with REQUEST_NONE. */
void scene_offer(Scene *scene, const Request *requests);
bool scene_accepts(const Scene *scene, Request request);
Steering scene_steering(const Scene *scene);

/* Whether a seat, a person's or the computer's, is about to move. */
bool scene_is_turn(const Scene *scene);

/* Whether a text field is selected, so that letters are text and not commands. */
bool scene_is_typing(const Scene *scene);

/* The board has changed: drops the note, and all that pointed at the old board. */
void scene_new_board(Scene *scene);

/* Replaces the news, or follows it with more. */
void scene_tell(Scene *scene, const char *news);
void scene_tell_next(Scene *scene, const char *news);

/* Opens an empty note and returns its body. */
Text *scene_note(Scene *scene, Tone tone, const char *title);
void scene_close_note(Scene *scene);

void scene_point(Scene *scene, const Emphasis *emphasis, Move move);
TableMode scene_table(const Scene *scene);

void scene_ask(Scene *scene, Ask ask, const char *prompt);
void scene_ask_move(Scene *scene);
void scene_ask_wait(Scene *scene, Move move);
void scene_add_choice(Scene *scene, Request request, const char *label);

/* Plays a move of the scene's match and reports it, or says why it cannot be played. */
bool scene_play(Scene *scene, Match *match, Move move);

/* The next step of the hint. `step` is 0 on a new turn. */
void scene_hint(Scene *scene, int *step);

void scene_clear_items(Scene *scene);
Item *scene_add_item(Scene *scene, ItemKind kind, const char *label, const char *value);
