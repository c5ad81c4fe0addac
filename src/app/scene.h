/* What is being shown and asked. Activities write a scene; the screen and line mode each present
 * it in their own way and hand back actions. Neither front end decides anything. */
#pragma once

#include "app/commands.h"
#include "characters/stars.h"
#include "characters/voice.h"
#include "coach/coach.h"

typedef enum {
    SCENE_BOARD, /* has `board`; every other kind has `list` */
    SCENE_MENU,
    SCENE_LIST,
    SCENE_GALLERY, /* a list that its presenter lays out in rows */
    SCENE_FORM,
    SCENE_EDITOR, /* a form that has `board` too */
    SCENE_PAGE,   /* to print */
    SCENE_HELP,   /* a page whose commands can be selected; none is while `selected` is 0 */
} SceneKind;

/* The parts that have changed. Line mode prints those, and clears the flags. */
enum {
    FRESH_TITLE = 1 << 0,
    FRESH_NEWS = 1 << 1,
    FRESH_BOARD = 1 << 2,
    FRESH_TABLE = 1 << 3,
    FRESH_NOTE = 1 << 4,
    FRESH_ITEMS = 1 << 5,
    FRESH_OWN = 1 << 6, /* what only its presenter prints */
};

typedef enum {
    ITEM_ENTRY, /* of a list; the button of a form */
    ITEM_CYCLE,
    ITEM_TEXT,
    ITEM_HEADING,
    ITEM_PARAGRAPH,
    ITEM_KEY,
    ITEM_ROW, /* of a table whose columns are already lined up */
} ItemKind;

typedef struct {
    ItemKind kind;
    size_t id;        /* for the activity's own use */
    const char *word; /* a constant that line mode takes besides the label, or NULL */
    Text label;
    Text english; /* the label, if that may be translated; line mode takes this too */
    Text value;
    Text about;        /* shown while the item is selected; in an empty text field, in its place */
    Text problem;      /* shown beside it */
    const char *aside; /* a constant about a text field, shown under the form, or NULL */
    int label_width;   /* of a row: the columns that the widest label in its table takes */
    bool done;
    bool takes_board;   /* a text field for a list of numbers */
    bool takes_figures; /* so a letter that is a command stays one */
    bool has_examples;  /* which left and right go through */
    bool is_told;       /* line mode has printed it as it is */
    int key;            /* that a row of help presses, or 0 */
} Item;

typedef struct {
    Item *items;
    size_t count;
    size_t capacity;
    size_t selected;
    size_t next;         /* in a gallery: the one to suggest, or NO_INDEX */
    bool has_ticks;      /* for the entries that are done */
    const char *submits; /* a form's word for being done with it, as it is shown; or NULL */
    Text caption;        /* under the title; may be empty */
} ListScene;

typedef enum { TONE_PLAIN, TONE_HINT, TONE_GOOD, TONE_BAD } Tone;

typedef struct {
    Tone tone;
    Text title;
    Text body;
    bool closes; /* line mode ends with the title, as a line of its own */
} Note;

typedef struct {
    const Command *command;
    Text label;
} Choice;

enum { MOST_CHOICES = 6, MOST_OFFERS = 15 };

typedef enum {
    ASK_NOTHING,
    ASK_MOVE,
    ASK_WAIT,
    ASK_WATCH, /* it goes on by itself, and any key skips it */
    ASK_NUMBER,
    ASK_CHOICE,
    ASK_OWN, /* the presenter takes the keys, or the typed line */
} Ask;

typedef struct {
    Ask ask;
    Text prompt; /* unless it is someone's turn */
    union {
        Move cursor; /* ASK_MOVE: what Enter would play */
        Move coming; /* ASK_WAIT: the computer's; show it, then call dispatch_proceed */
        Move shown;  /* if `shows_move`: the one that is being talked about */
    };
    int lasts_ms; /* ASK_WATCH: after that, call dispatch_proceed */
    bool shows_move;
    bool only_paces; /* line mode takes the first choice without asking */
    bool is_unseen;  /* the screen takes it, without showing the question */
    bool may_end;    /* line mode ends here, if this was the whole command */
    bool aimed;      /* the cursor is where the player or a hint put it, and not where it began */
    Choice choices[MOST_CHOICES];
    size_t choice_count;
    size_t selected;   /* NO_INDEX until the player chooses, where Enter must not answer */
    bool wants_groups; /* ASK_NUMBER: several sizes, typed one after another */
} Question;

typedef enum {
    STAGE_TASK,   /* under the scene's title */
    STAGE_PLAY,   /* under the seats' names */
    STAGE_RESULT, /* the same, once the game is over */
    STAGE_REVIEW,
    STAGE_SET_UP,  /* beside the editor's fields */
    STAGE_EXPLORE, /* the same, with the winning moves labelled */
    STAGE_SCORE,   /* the board is put away, for a scoreboard or a pause */
    STAGE_OUTCOME, /* the rival stands in for it, at the end of a contest */
    STAGE_AWAY,    /* the presenter's picture does */
    STAGE_TEXT,    /* nothing does, and the note has all the room */
} Stage;

/* Beside a rival at the end of a contest, in place of the score. */
typedef struct {
    const char *aims[STAR_COUNT]; /* constants; NULL where there are no stars */
    unsigned held;                /* a bit for each */
    unsigned gained;              /* by the game that has just ended */
} StarRows;

typedef struct {
    Stage stage;
    const Match *match;
    Analysis analysis;
    size_t last_place; /* of the latest move, which a long board keeps in view */
    TableMode table;
    bool expects_table;   /* a hint would open it, so the picture keeps room for it */
    bool hints_are_plain; /* no hint would regroup the stones, so it keeps none for that */
    bool in_groups;       /* the player has laid the heaps out so */
    Emphasis emphasis;
    Text rule;    /* how to move, in one line, until a person has moved; may be empty */
    Text earlier; /* the news before the latest */
    Text news;
    Text effect; /* of the move in the news; may be empty */
    Mood mood;   /* of a rival in seat two */
    Text speech;
    StarRows stars;
    Note note;
    int hint_step; /* 0 while no hint is open */
    Question question;
} BoardScene;

/* Where the screen was, kept with the scene so that it is still there after a visit to help. */
typedef struct {
    int scroll;
    bool scrolled_away; /* by the wheel; the view no longer follows the mark */
    int note_page;
    size_t caret_from_end;
    bool has_caret; /* until it has, typing replaces the whole field */
    char typed[12];
    int idle_key; /* the latest key, if it does nothing here */
} Viewport;

typedef struct {
    SceneKind kind;
    unsigned fresh;
    bool working;     /* wants command_work */
    int64_t wakes_at; /* or wants it then, by the app's clock; 0 for never */
    Text title;
    const Command *offers[MOST_OFFERS + 1]; /* in the key bar's order, and then NULL */
    unsigned unlisted; /* a bit for each of those that only the help page tells of */
    Text refusal;      /* why the last action did nothing */
    Viewport view;
    BoardScene board;
    ListScene list;
    const struct Presenter *presenter; /* of what only its mode shows (ui/presenter.h), or NULL */
    const void *subject;               /* which only that reads */
} Scene;

typedef struct {
    const Command *command;
    Move move;
    uint64_t number;
    size_t index;
    int step;
    const char *text;
    bool is_finished; /* the text of an edit, which otherwise is still being typed */
} Action;

void scene_finish(Scene *scene);
void scene_set_title(Scene *scene, const char *title);

/* Says why an action did nothing, with the error made into a sentence. */
void scene_refuse(Scene *scene, Error cause);

/* Help, back and quit are always added. Repeats and NULLs are left out. */
enum { OFFERS_GIVEN = MOST_OFFERS - 3 };
typedef const Command *Offers[OFFERS_GIVEN];
void scene_offer(Scene *scene, const Offers commands);
static inline const Command *offer_if(bool applies, const Command *command) {
    return applies ? command : NULL;
}
/* For a command whose word the player has not met yet. */
void scene_unlist(Scene *scene, const Command *command);
bool scene_accepts(const Scene *scene, const Command *command);

/* The one that it accepts by this key, or NULL. */
const Command *scene_find_command(const Scene *scene, int key);

/* For any kind of scene: one with no board asks nothing, and is at no stage. */
const Question *scene_question(const Scene *scene);
bool scene_goes_on_by_itself(const Scene *scene);
bool scene_is_at(const Scene *scene, Stage stage);
bool scene_shows_position(const Scene *scene);
bool scene_has_board(const Scene *scene);
bool scene_is_form(const Scene *scene);

/* Whether its presenter takes the keys, or the typed line. */
bool scene_asks_own(const Scene *scene);
bool scene_has_choice(const Scene *scene, const Command *command);

/* Whether a text field is selected, so that letters are text and not commands. */
bool scene_is_typing(const Scene *scene);

/* Whether left and right change the selected item. */
bool scene_can_step(const Scene *scene);

Item *scene_selected(const Scene *scene);
void scene_clear_items(Scene *scene);
Item *scene_add_item(Scene *scene, ItemKind kind, const char *label, const char *value);
/* One that can be chosen by its label, which is given in English. */
Item *scene_add_named(Scene *scene, ItemKind kind, const char *english, const char *value);
