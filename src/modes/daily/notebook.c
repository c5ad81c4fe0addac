#include "modes/daily/notebook.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "app/board.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/memory.h"
#include "base/number.h"
#include "coach/critique.h"
#include "coach/hint.h"
#include "coach/sentences.h"
#include "state/notation.h"

enum { MOST_NOTED_WORTH = 9 };

const Command command_notebook = {
    {'n'}, NC_("command", "notebook"), .help = N_("work on your notes")};
const Command command_note = {{0},
                              NC_("command", "note"),
                              .help = N_("followed by a size, and won, lost, blank or a worth"),
                              .takes = TAKES_TEXT};

Notebook notebook_of(const Riddle *riddle, DayLog log) {
    Position start;
    position_init(&start, &riddle->rules, riddle->heaps, riddle->count);
    const Notebook notebook = {*riddle, log, pairing_needed(&start), pairing_sizes_in_play(&start)};
    position_finish(&start);
    return notebook;
}

Notebook notebook_load(App *app, const Riddle *riddle) {
    return notebook_of(riddle, day_log_of(app_progress(app), riddle->date));
}

char notebook_note(const Notebook *notebook, uint64_t size) {
    return (char)(size == 0 ? NOTE_LOST : notebook->log.notes[size - 1]);
}

bool notebook_is_blank(const Notebook *notebook) {
    return strspn(notebook->log.notes, (char[]){NOTE_BLANK, '\0'}) == NOTEBOOK_SIZES;
}

static uint64_t worth_of(const Notebook *notebook, uint64_t size) {
    return analysis_worth(&(Position){.rules = notebook->riddle.rules}, 0, size);
}

char notebook_right_note(const Notebook *notebook, uint64_t size) {
    const uint64_t worth = worth_of(notebook, size);
    return (char)(worth > 0 && notebook->likeness == ALIKE_BY_SIZE ? NOTE_WON : NOTE_LOST + worth);
}

bool notebook_is_wrong(const Notebook *notebook, uint64_t size) {
    const char note = notebook_note(notebook, size);
    const uint64_t worth = worth_of(notebook, size);
    return note == NOTE_WON ? worth == 0
                            : note != NOTE_BLANK && (uint64_t)(note - NOTE_LOST) != worth;
}

static bool is_settled(const Notebook *notebook, uint64_t size) {
    const char note = notebook_note(notebook, size);
    return note == notebook_right_note(notebook, size) ||
           (is_digit(note) && !notebook_is_wrong(notebook, size));
}

uint64_t notebook_first_gap(const Notebook *notebook) {
    for (uint64_t size = 1; size <= NOTEBOOK_SIZES; size++) {
        if (has_bit(notebook->needed, (int)size) && !is_settled(notebook, size)) {
            return size;
        }
    }
    return 0;
}

/* A worth that is right says no more than the riddle asks. */
static const char *say_note(const Notebook *notebook, uint64_t size, bool is_brief) {
    const char note =
        (is_settled(notebook, size) ? notebook_right_note : notebook_note)(notebook, size);
    const char *cross = notebook_is_wrong(notebook, size) ? typeset("✗") : "";
    if (note == NOTE_BLANK) {
        return "?";
    }
    if (note == NOTE_WON || (note == NOTE_LOST && notebook->likeness == ALIKE_BY_SIZE)) {
        /* TRANSLATORS: A note about a size of heap. Keep these two short. */
        return phrase("%s%s", note == NOTE_WON ? C_("note", "won") : C_("note", "lost"), cross);
    }
    /* TRANSLATORS: After a heap's size: its Grundy value. */
    return phrase("%s%s", is_brief ? phrase_of(&note, 1) : phrase(_("worth %d"), note - NOTE_LOST),
                  cross);
}

const char *notebook_say_note(const Notebook *notebook, uint64_t size) {
    return say_note(notebook, size, false);
}

const char *notebook_say_briefly(const Notebook *notebook, uint64_t size) {
    return say_note(notebook, size, true);
}

bool notebook_covers(const Notebook *notebook, const Reached *reached) {
    const uint64_t *parts = reached->change.after;
    return parts[0] == parts[1] ||
           (is_settled(notebook, parts[0]) && is_settled(notebook, parts[1]));
}

const char *notebook_say_reached(const Notebook *notebook, const Reached *reached) {
    const uint64_t *parts = reached->change.after;
    const bool by_worth = notebook->likeness == ALIKE_BY_WORTH;
    if (reached->change.parts > 1 && parts[0] == parts[1]) {
        return by_worth ? _("twins, worth 0") : _("twins, so lost");
    }
    if (!notebook_covers(notebook, reached)) {
        return _("no note yet");
    }
    if (reached->change.parts == 1) {
        return notebook_say_note(notebook, parts[0]);
    }
    if (by_worth) {
        return phrase(_("worths %1$s, so %2$s"),
                      both_numbers(reached->worths[0], reached->worths[1]), digits(reached->worth));
    }
    return reached->worths[0] > 0 && reached->worths[1] > 0 ? C_("two heaps", "both won")
           : reached->worth > 0                             ? C_("two heaps", "one is won")
                                                            : C_("two heaps", "both lost");
}

const char *notebook_say_moves(const Notebook *notebook, uint64_t size) {
    Reach reach;
    reach_init_at(&reach, &notebook->riddle.rules, size);
    const char **moves = (const char **)memory_new(reach.count, sizeof(const char *));
    for (size_t i = 0; i < reach.count; i++) {
        const Reached *reached = &reach.items[i];
        moves[i] = with_aside(reach_say_sizes(reached->change.after, reached->change.parts),
                              notebook_say_reached(notebook, reached));
    }
    const char *sizes = list_with_or(moves, reach.count);
    free((void *)moves);
    reach_finish(&reach);
    return *sizes == '\0' ? phrase(_("A heap of %s has no move."), digits(size))
                          : phrase(_("A move from %1$s leaves %2$s."), digits(size), sizes);
}

void notebook_add_text(Text *out, const Notebook *notebook) {
    const char *notes[NOTEBOOK_SIZES + 1];
    for (uint64_t size = 0; size <= NOTEBOOK_SIZES; size++) {
        const bool is_shown =
            has_bit(notebook->needed, (int)size) || notebook_note(notebook, size) != NOTE_BLANK;
        notes[size] = is_shown ? with_aside(digits(size), notebook_say_note(notebook, size)) : "";
    }
    text_add_line(out, with_label(_("Your notes"), list_with_commas(notes, COUNT_OF(notes))));
}

/* Hints and reviews in the notebook's words: won, lost, twins and worths. */

enum { MOST_LISTED = NOTEBOOK_SIZES + 1 };

static const char *say_use(const Position *board, Likeness likeness) {
    if (likeness == ALIKE_BY_WORTH && board->count > 2) {
        return _("Leave heaps whose worths cancel out. Two of the same worth cancel, as twins do. "
                 "So do 1, 2 and 3, because 3 counts as a 2 and a 1. In the same way, 5 counts as "
                 "a 4 and a 1.");
    }
    if (likeness == ALIKE_BY_WORTH) {
        return _("Leave two heaps of the same worth, every time. They are as good as twins, and a "
                 "heap that is worth 0 does not count.");
    }
    if (pairing_can_split(board)) {
        return _("Leave only lost sizes or twins, every time. A size is lost if whoever moves "
                 "there loses.");
    }
    return board->count > 1
               ? _("Leave only lost sizes, every time. A size is lost if whoever moves there "
                   "loses.")
               : _("Leave a lost size, every time. A size is lost if whoever moves there loses.");
}

const char *notebook_say_use(const Riddle *riddle) {
    Position start;
    position_init(&start, &riddle->rules, riddle->heaps, riddle->count);
    const char *use = say_use(&start, pairing_needed(&start));
    position_finish(&start);
    return use;
}

/* Of the heaps that are not empty: their sizes or their worths. */
typedef struct {
    const char *list;
    size_t count;
} Heaps;

static Heaps list_heaps(const Position *board, Likeness likeness) {
    const char **items = (const char **)memory_new(board->count, sizeof(const char *));
    size_t count = 0;
    for (size_t i = 0; i < board->count; i++) {
        if (board->piles[i] > 0) {
            items[count++] =
                digits(likeness == ALIKE_BY_WORTH ? analysis_worth_at(board, i) : board->piles[i]);
        }
    }
    const Heaps heaps = {list_with_and(items, count), count};
    free((void *)items);
    return heaps;
}

static const char *leaving_worths(const Analysis *after, Vocabulary vocabulary) {
    (void)vocabulary;
    const Heaps worths = list_heaps(after->board, ALIKE_BY_WORTH);
    if (position_is_over(after->board)) {
        return _("That leaves the other player no move.");
    }
    if (worths.count == 1) {
        return phrase(after->won ? _("That leaves one heap, which is worth %s, and so is won.")
                                 : _("That leaves one heap, which is worth %s, and so is lost."),
                      worths.list);
    }
    return phrase(after->won ? _("That leaves heaps worth %s, which do not cancel out.")
                             : _("That leaves heaps worth %s, which cancel out."),
                  worths.list);
}

static const char *leaving_sizes(const Analysis *after, Vocabulary vocabulary) {
    const Heaps sizes = list_heaps(after->board, ALIKE_BY_SIZE);
    const bool won = after->won;
    if (position_is_over(after->board)) {
        return leaving_worths(after, vocabulary);
    }
    if (sizes.count == 1) {
        return phrase(won ? _("That leaves %s, which is a won size.")
                          : _("That leaves %s, which is a lost size."),
                      sizes.list);
    }
    if (won || !pairing_is_whole(after->board, ALIKE_BY_SIZE)) {
        return phrase(won ? _("That leaves %s, where a won size has no twin.")
                          : _("That leaves %s, which are as good as twins."),
                      sizes.list);
    }
    return phrase(analysis_count_won_piles(after->board) == 0
                      ? _("That leaves %s, which are lost sizes.")
                      : _("That leaves %s, where each won size has a twin."),
                  sizes.list);
}

/* The plainest win that there is. */
static Move lead(const Analysis *won) {
    Move move = pairing_move(won->board, ALIKE_BY_SIZE);
    move = move_exists(move) ? move : pairing_move(won->board, ALIKE_BY_WORTH);
    return move_exists(move) ? move : won->move;
}

static const char *aim_at_sizes(Hint *hint) {
    return PARAGRAPH(hint_say_verdict(hint), say_use(hint->analysis->board, ALIKE_BY_SIZE));
}

static const char *aim_at_worths(Hint *hint) {
    return PARAGRAPH(hint_say_verdict(hint), say_use(hint->analysis->board, ALIKE_BY_WORTH));
}

static const char *tell_lost_sizes(Hint *hint) {
    const Position *board = hint->analysis->board;
    const uint64_t sizes = pairing_sizes_in_play(board);
    const char *lost[MOST_LISTED];
    for (uint64_t size = 0; size < MOST_LISTED; size++) {
        const bool matters = size == 0 || has_bit(sizes, (int)size);
        lost[size] = matters && analysis_worth(board, 0, size) == 0 ? digits(size) : "";
    }
    return PARAGRAPH(
        phrase(_("These sizes are lost: %s."), list_with_and(lost, MOST_LISTED)),
        pairing_can_split(board) ? _("Twins are lost too, since you can copy every move.") : "");
}

static const char *tell_worths(Hint *hint) {
    const Position *board = hint->analysis->board;
    const char *worths =
        phrase(_("In order, the worths are: %s."), list_heaps(board, ALIKE_BY_WORTH).list);
    if (!hint->analysis->won) {
        return PARAGRAPH(worths, _("They cancel out already, and any move spoils that."));
    }
    const Change change = position_edit(board, lead(hint->analysis)).changes[0];
    return PARAGRAPH(worths,
                     phrase(_("Find a move in heap %1$zu that leaves it worth %2$s."),
                            change.place + 1, digits(analysis_worth_after(board, &change))));
}

static const char *tell_move(Hint *hint) {
    return hint->analysis->won
               ? hint_say_plain_move(hint)
               : phrase(_("This try is lost, but the next is free. To play it out, %s."),
                        say_order(hint->analysis->board, hint->move));
}

static Emphasis no_picture(const Analysis *analysis, Vocabulary vocabulary) {
    (void)analysis, (void)vocabulary;
    return (Emphasis){0};
}

static const Coach *coach_by(Likeness likeness) {
    static const char task[] = N_("Find a winning move.");
    static const Coach coaches[] = {
        [ALIKE_BY_SIZE] = {task, .leaving = leaving_sizes, .picture = no_picture, .lead = lead,
                           .hints = {aim_at_sizes, tell_lost_sizes, tell_move}},
        [ALIKE_BY_WORTH] = {task, .leaving = leaving_worths, .picture = no_picture, .lead = lead,
                            .hints = {aim_at_worths, tell_worths, tell_move}},
    };
    return &coaches[likeness];
}

const Coach *notebook_coach_for(const Position *start, Date day) {
    const Rules rules = riddle_rules(day);
    const bool is_covered = rules_equal(&start->rules, &rules) &&
                            start->count <= DAILY_MOST_HEAPS &&
                            position_largest(start) <= NOTEBOOK_SIZES;
    return is_covered ? coach_by(pairing_needed(start)) : NULL;
}

/* Proving a note, and writing one. */

/* One that leaves something of this worth, and if possible for a reason that can be seen. */
static Move find_move_to(const Position *heap, uint64_t worth) {
    Move move = worth == 0 ? pairing_move(heap, ALIKE_BY_SIZE) : NO_MOVE;
    for (bool found = move_exists(move);
         !found && move_exists(move = position_next_move(heap, move));) {
        const Change change = position_edit(heap, move).changes[0];
        found = analysis_worth_after(heap, &change) == worth;
    }
    return move;
}

static Proof prove_won(const Position *heap) {
    const Move move = find_move_to(heap, 0);
    return (Proof){PARAGRAPH(phrase(_("A heap of %1$s is won, because you can %2$s."),
                                    digits(heap->piles[0]), say_order(heap, move)),
                             critique_effect(heap, move, VOCABULARY_PLAIN)),
                   move};
}

static Proof prove_lost(const Position *heap) {
    const Move move = position_next_move(heap, NO_MOVE);
    if (!move_exists(move)) {
        return (Proof){
            phrase(_("A heap of %s has no move, so it is lost."), digits(heap->piles[0])), move};
    }
    Position next;
    position_copy_after(&next, heap, move);
    const Analysis analysis = analyse(&next);
    const Move reply = hint_move(&analysis);
    const char *words =
        PARAGRAPH(phrase(_("A heap of %1$s is lost, because the Sphinx has an answer to every "
                           "move. If you %2$s, it will %3$s."),
                         digits(heap->piles[0]), say_order(heap, move), say_order(&next, reply)),
                  critique_effect(&next, reply, VOCABULARY_PLAIN));
    position_finish(&next);
    return (Proof){words, move};
}

static Proof refute_worth(const Position *heap, uint64_t noted) {
    const char *size = digits(heap->piles[0]);
    const Move move = find_move_to(heap, noted);
    if (move_exists(move)) {
        return (Proof){phrase(_("You can %1$s, and so reach worth %2$s. A heap's own worth is one "
                                "that it cannot reach, so a heap of %3$s is not worth %2$s."),
                              say_order(heap, move), digits(noted), size),
                       move};
    }
    return (Proof){
        phrase(_("Put a heap of %3$s beside one that really is worth %1$s. That one can reach "
                 "worth %2$s, and yours cannot copy the move. So they are not as good as twins."),
               digits(noted), digits(analysis_worth_at(heap, 0)), size),
        move};
}

static Proof prove_worth(const Position *heap) {
    Reach reach;
    reach_init_at(&reach, &heap->rules, heap->piles[0]);
    const char *words = phrase(_("A heap of %1$s is worth %2$s. It can reach worth %3$s, and %2$s "
                                 "is the first number that it cannot reach."),
                               digits(heap->piles[0]), digits(analysis_worth_at(heap, 0)),
                               reach_say_worths(&reach, list_with_or));
    reach_finish(&reach);
    return (Proof){words, NO_MOVE};
}

Proof notebook_prove(const Notebook *notebook, uint64_t size) {
    Position heap = POSITION_OF_ONE(notebook->riddle.rules, &size);
    const char note = notebook_note(notebook, size);
    const bool is_wrong = notebook_is_wrong(notebook, size);
    heap.rules.coach = coach_by(notebook->likeness);
    if (worth_of(notebook, size) == 0) {
        Proof proof = prove_lost(&heap);
        proof.words = PARAGRAPH(
            proof.words, notebook->likeness == ALIKE_BY_WORTH ? _("A lost size is worth 0.") : "");
        return proof;
    }
    if (is_wrong ? note == NOTE_LOST : notebook->likeness == ALIKE_BY_SIZE) {
        return prove_won(&heap);
    }
    return is_wrong ? refute_worth(&heap, (uint64_t)(note - NOTE_LOST)) : prove_worth(&heap);
}

Move notebook_refute(const Notebook *notebook, Scene *scene, uint64_t size) {
    const Proof proof = notebook_prove(notebook, size);
    board_note(scene, TONE_BAD, phrase(_("Your note for %s is wrong"), digits(size)), proof.words);
    return proof.move;
}

static bool read_note(const char *word, char *note) {
    static const struct {
        const char *word;
        char note;
    } words[] = {{"won", NOTE_WON},
                 {"w", NOTE_WON},
                 {"lost", NOTE_LOST},
                 {"l", NOTE_LOST},
                 {NC_("command", "blank"), NOTE_BLANK}};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (strcasecmp(word, words[i].word) == 0 ||
            letters_spell(word, C_("command", words[i].word))) {
            *note = words[i].note;
            return true;
        }
    }
    uint64_t worth = 0;
    const bool read = number_read(word, MOST_NOTED_WORTH, &worth, NULL);
    *note = (char)(NOTE_LOST + worth);
    return read;
}

/* The save also brings in what another copy has done. */
static void save(Notebook *notebook, App *app, DayChange change) {
    change.date = notebook->riddle.date;
    change.riddle = notebook->riddle.kind;
    app_record(app,
               (ProgressChange){.kind = PROGRESS_PART, .part = &day_logs_part, .payload = &change});
    notebook->log = day_log_of(app_progress(app), change.date);
}

static void write_note(Notebook *notebook, Activity *activity, uint64_t size, char note) {
    save(notebook, activity->app, (DayChange){DAY_NOTE, .size = size, .note = note});
    board_close_note(&activity->scene);
    activity->scene.fresh |= FRESH_OWN;
}

uint64_t notebook_take_note(Notebook *notebook, Activity *activity, const char *text) {
    uint64_t size = 0;
    char note = NOTE_BLANK;
    if (!number_read(next_item(&text, " ,"), NOTEBOOK_SIZES, &size, NULL) || size == 0 ||
        !read_note(text, &note)) {
        scene_refuse(&activity->scene, phrase(_("A note is a size from 1 to %1$d, and then won, "
                                                "lost, blank or a worth up to %2$d"),
                                              NOTEBOOK_SIZES, MOST_NOTED_WORTH));
        return 0;
    }
    write_note(notebook, activity, size, note);
    return size;
}

void notebook_count_hint(Notebook *notebook, App *app) {
    save(notebook, app, (DayChange){.kind = DAY_HINT});
}

void notebook_count_try(Notebook *notebook, App *app, size_t right_moves, bool won) {
    save(notebook, app, (DayChange){DAY_TRY, .right_moves = right_moves, .won = won});
}

void notebook_fill_in(Notebook *notebook, Activity *activity, uint64_t size) {
    write_note(notebook, activity, size, notebook_right_note(notebook, size));
}

void notebook_give_hint(Notebook *notebook, Activity *activity, uint64_t size) {
    if (!is_settled(notebook, size)) {
        notebook_count_hint(notebook, activity->app);
        notebook_fill_in(notebook, activity, size);
    }
    const bool before = notation_unnumber_lone(true); /* no script plays the move in this hint */
    board_note(&activity->scene, TONE_HINT, phrase(_("Hint for size %s"), digits(size)),
               notebook_prove(notebook, size).words);
    notation_unnumber_lone(before);
}
