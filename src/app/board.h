/* Writing and reading the scene of a board. */
#pragma once

#include "app/scene.h"
#include "characters/rival.h"

/* Whether a seat, a person's or the computer's, is about to move. */
bool board_is_turn(const BoardScene *board);
/* Whether a move is asked for and the cursor is still where the game put it. A hint speaks of
 * the board as it is, so such a cursor regroups nothing. */
bool board_is_idle(const BoardScene *board);
/* The same, in a game that puts it nowhere. */
bool board_is_unmarked(const BoardScene *board);

bool board_shows_seats(const BoardScene *board);

/* The rival whose face and words go with this scene, or NULL. */
const Rival *board_speaker(const BoardScene *board);

/* Whether a finished board stays on show. A loss to the computer by its lamps has to be seen; any
 * other end is for the score. */
bool board_ends_in_view(const BoardScene *board);

/* What is shown, whether the player or a hint asked for it. */
TableMode board_table(const BoardScene *board);
Lamps board_lamps(const BoardScene *board);

/* The move under the cursor, the computer's next, or the one that is talked about; or NO_MOVE. */
Move board_mark(const BoardScene *board);
/* The same for a picture to try out, which it does not do with an idle cursor. */
Move board_tried_move(const BoardScene *board);
/* The place to keep in view: the mark's, or else the latest move's. */
size_t board_focus(const BoardScene *board);

/* Sizes come from the start as well as the present, so that a picture holds still. */
uint64_t board_largest(const BoardScene *board);
/* Of a pile at the start, or at present once splits have shifted the places. */
uint64_t board_first_size(const BoardScene *board, size_t place);

/* What the marked move would change, which is nothing unless it is legal. */
Edit board_marked_edit(const BoardScene *board);

/* The command that opens the table, or NULL in a game that has none. */
const Command *board_table_command(const BoardScene *board);

/* The board has changed: drops the note, and all that pointed at the old board. */
void board_renew(Scene *scene, size_t last_place);
void board_tell(Scene *scene, const char *news);

void board_note(Scene *scene, Tone tone, const char *title, const char *body);
void board_close_note(Scene *scene);
void board_emphasise(Scene *scene, Emphasis emphasis);
void board_toggle_table(Scene *scene);

void board_ask(Scene *scene, Ask ask, const char *prompt);

void board_ask_to_watch(Scene *scene, int lasts_ms);
void board_show_move(Scene *scene, Move move); /* until the next question */
void board_add_choice(Scene *scene, const Command *command, const char *label);

/* Puts the board away, and asks for a choice. */
void board_put_away(Scene *scene, Stage stage);

/* Asks the person for a move, or shows the computer's. */
void board_ask_turn(Scene *scene);

/* Where it stands until the player moves it: near this place, or in some games nowhere. */
Move board_idle_cursor(const BoardScene *board, size_t place);

void board_put_cursor(Scene *scene, Move move);

/* Plays a move of the scene's match and reports it, or says why it cannot be played. */
bool board_play(Scene *scene, Match *match, Move move);

/* The next step of the hint. The last one ends with `last_words`. */
void board_hint(Scene *scene, Vocabulary vocabulary, const char *last_words);

/* The same for a player in seat one who is choosing which seat starts. */
void board_hint_at_start(Scene *scene, Vocabulary vocabulary);

/* The picture that the hints would draw of this board. */
Emphasis board_picture(const Scene *scene, Vocabulary vocabulary);

/* What the picture of a slate shows: which board, and how many of its lamps. It points into
 * itself, so it must not be copied. */
typedef struct {
    Position board; /* after a loss, as it stood before the fatal move */
    Analysis analysis;
    Move fatal; /* that move, or NO_MOVE */
    bool is_open;
    Move mark;
    Lamps shown;
    Lamps room;       /* enough for either seat's, so that the board holds still */
    int columns;      /* lamps in a row */
    uint64_t flipped; /* by the latest move */
    uint64_t pointed; /* that the marked move would flip, for a seat with all the lamps */
    bool tabled;      /* the binary table stands beside the slate, in place of the lamps */
    bool tells_fatal; /* of each move */
} Lighting;

void lighting_init(Lighting *lighting, const BoardScene *scene);
void lighting_finish(Lighting *lighting);

/* Whether the move erases the number at this place. One that is not legal points at its own. */
bool lighting_covers(const Position *board, Move move, size_t place);

/* The Nim that a disguised board plays as, as its picture shows it: a heap on each line. It points
 * into itself, so it must not be copied. */
typedef struct {
    size_t *places; /* of the real board, one for each line */
    bool *counts;   /* for each line: whether its pile can play as anything */
    Match match;    /* its board has a heap for each line, and it is the same seat's turn */
    Analysis analysis;
    Move cut;           /* what the tried move does there; an illegal move if it takes nothing */
    size_t changed;     /* the line whose worth that changes, or NO_INDEX */
    uint64_t worths[2]; /* from this, to this */
} Unmasked;

/* Which piles get a line. One that the cursor is on always does. */
typedef enum { LINES_FOR_ALL, LINES_UNLESS_EMPTY } Lining;

/* Where `tried` is no legal move, a hint may ask what the winning move in the Nim would change. */
void unmasked_init(Unmasked *view, const BoardScene *scene, Lining lining, Move tried);
void unmasked_finish(Unmasked *view);
