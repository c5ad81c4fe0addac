/* A stack of activities. The top one owns the scene and receives the actions. */
#pragma once

#include "app/scene.h"
#include "store/library.h"
#include "store/saver.h"

typedef struct App App;
typedef struct Activity Activity;

/* What an activity does about a command. Each function is given the activity's own struct. */
typedef struct {
    const Command *command;
    void (*run)(void *self);
    /* In its place, where the action carries more. */
    void (*run_with)(void *self, const Action *action);
} Binding;

/* Any of these may be left out. */
typedef struct {
    const Binding *bindings; /* until one with no command */
    /* In their place. Returns false to leave the command to the usual handling. */
    bool (*act)(Activity *activity, const Action *action);
    void (*wake)(Activity *activity); /* it is on top again */
    bool (*tick)(Activity *activity); /* see app_tick; it need not be on top */
    void (*finish)(Activity *activity);
    bool is_dated; /* it speaks of today, so a new day wakes it too */
} ActivityType;

/* Returns false if there is none for that command, as when `bindings` is NULL. */
bool bindings_run(const Binding *bindings, void *self, const Action *action);

/* The first member of each activity's own struct. */
struct Activity {
    const ActivityType *type;
    App *app;
    Activity *below;
    bool closed; /* it is freed once the present action is over */
    Scene scene;
};

struct App {
    Activity *top;
    void (*open_help)(App *app, const Scene *about); /* the front end's */
    int64_t (*clock)(void);                          /* in milliseconds */
    Random seeds;
    Date today;               /* as app_follow_date last saw it */
    const Game *demonstrated; /* the latest whose rule has been shown */
    Text farewell;            /* whole lines, to print once the screen has closed */
    Text notice;              /* for the front end to show once */
    Saver saver;
    Progress progress;
    bool plain; /* line mode, where a player types words and presses no keys */
    bool tables_as_sentences;
    bool has_menu; /* when the stack runs out, the menu opens; otherwise the program ends */
    bool notice_is_trouble;
    bool translates_notices; /* which line mode sends to standard error */
    bool unsaved;            /* the latest save failed */
    bool opened_table;       /* by hand, and has not closed it, and so wants to hear of columns */
    bool has_seen_groups;    /* explained, by a hint or a review */
    bool lays_out_groups;    /* the player wants the heaps in groups */
    bool has_progress;       /* it has been loaded */
};

void app_init(App *app, uint64_t seed);

static inline const Player *app_player(const App *app) {
    return &app->saver.player;
}

/* Closes every activity and tries once more to save. If that fails, `loss` says so. */
bool app_finish(App *app, Error *loss);

/* NULL when the program should end. */
Scene *app_scene(const App *app);

/* Allocates an activity of `size` bytes and puts it on top. */
void *app_push(App *app, const ActivityType *type, size_t size, SceneKind kind);

/* Lets each running clock store the time that it has used. Returns whether there is one, and so
 * whether to call again within a second. */
bool app_tick(App *app);

/* Wakes a dated activity on top if the day has changed. Returns the milliseconds after which to
 * call again, or -1 for no need. */
int app_follow_date(App *app);

/* The first is the seed that the program was given. */
uint64_t app_next_seed(App *app);

/* Adds to the notice: the first tells of something that went wrong, the second of anything else. */
void app_notify(App *app, const char *notice);
void app_mention(App *app, const char *notice);

/* A notice may go to standard error, whose language can differ, so it is worded between these two.
 * The first returns what to give to the second. */
bool app_begin_notice(const App *app);
void app_end_notice(bool before);

/* Writes what the saver keeps, and tells of each outage once. */
void app_save(App *app);

/* Tells the player if the games cannot be listed. */
bool app_open_library(App *app, Library *library);

/* Of two wordings of one thing, the one that this front end wants. */
const char *app_either(const App *app, const char *on_screen, const char *in_lines);

/* Whether the program ends with it, so that it cannot offer anything further. */
bool app_ends_with(const Activity *activity);

/* How this player asks for it, in mid-sentence: "press v", or in line mode "type review". */
const char *app_say_how(const App *app, const Command *command);

/* How a hint should speak to this player. */
Vocabulary app_vocabulary(App *app);

/* The same in a game. In a challenge, the rival's stage decides. */
Vocabulary app_vocabulary_in(App *app, const Match *match);

const Progress *app_progress(App *app);

/* Gives a hot-seat game with no names those that were last given in one. */
void app_recall_names(App *app, Seating *seating);
void app_keep_names(App *app, const Seating *seating);

/* Says if the player is new, and keeps how their name is spelled. */
void app_greet_player(App *app);

/* Refuses while something of the present player's is unsaved. */
bool app_switch_player(App *app, const char *name, Error *error);

bool app_has_done(App *app, const char *lesson);

/* By taking the lesson, or by using its idea to beat a rival. */
bool app_knows(App *app, const char *lesson);

/* From a lesson, a rival, a hint or a review. */
bool app_has_met_groups(App *app);

/* Changes the progress, and saves it. */
void app_record(App *app, ProgressChange change);

/* The same without the save, for changes that are to reach the disk in one step. */
void app_keep(App *app, ProgressChange change);

/* For a skill or a rival, dated today. It waits for the next save. */
void app_keep_marks(App *app, WorkKind kind, const char *item, Marks marks);

/* Hands an action to the top activity, and does what any activity may leave undone. */
void dispatch(App *app, const Action *action);

/* For a command that carries nothing. */
void dispatch_command(App *app, const Command *command);

/* The pause is over: plays the computer's move. */
void dispatch_proceed(App *app);

/* Opens the menu. */
void dispatch_home(App *app);
