#include "modes/free_play/number_edits.h"

#include <string.h>

#include "base/language.h"
#include "base/number.h"
#include "base/reading/number_list.h"
#include "state/notation.h"

const Command command_grow = {
    {'+', '='}, NC_("command", "grow"), .help = N_("make a number larger"), .takes = TAKES_PLACE};
const Command command_shrink = {
    {'-'}, NC_("command", "shrink"), .help = N_("make a number smaller"), .takes = TAKES_PLACE};
const Command command_add = {
    {0}, NC_("command", "add"), .help = N_("add a number at the end"), .takes = TAKES_TEXT};
const Command command_remove = {
    {0}, NC_("command", "remove"), .help = N_("remove a number"), .takes = TAKES_TEXT};

typedef struct {
    NumberList piles;
    size_t place;
} Draft;

/* Leaves out a last number that the game would fill in, so that it goes on following the rest. */
static void drop_what_goes_unsaid(NumberList *piles, const Rules *rules) {
    const size_t usual = rules->game->usual_piles;
    if (usual > 0 && piles->count == usual + 1) {
        const uint64_t last = piles->values[--piles->count];
        const bool is_filled_in =
            rules_settle_board(rules, piles, NULL) && piles->values[usual] == last;
        piles->values[usual] = last;
        piles->count = is_filled_in ? usual : usual + 1;
    }
}

/* A board with no numbers left has no way to be written, and 0 has the same winner. */
static Draft draft_of(const Position *board, size_t place) {
    Draft draft = {0};
    for (size_t i = 0; i < board->count; i++) {
        if (!board->vacant[i]) {
            list_push(&draft.piles, board->piles[i]);
        }
    }
    if (draft.piles.count == 0) {
        list_push(&draft.piles, 0);
    }
    drop_what_goes_unsaid(&draft.piles, &board->rules);
    draft.place = min_size(place, draft.piles.count - 1);
    return draft;
}

/* Finishes the draft. */
static const char *write_out(Draft *draft, const Rules *rules) {
    Position board;
    position_init(&board, rules, draft->piles.values, draft->piles.count);
    const char *numbers = notation_board(&board);
    position_finish(&board);
    list_finish(&draft->piles);
    return numbers;
}

const char *editor_numbers(const Position *board) {
    Draft draft = draft_of(board, 0);
    return write_out(&draft, &board->rules);
}

static bool aim(Draft *draft, const char *text, Error *error) {
    uint64_t number = 0;
    if (*text != '\0' && (!number_read(text, draft->piles.count, &number, NULL) || number == 0)) {
        return error_set(error, _("%1$s is not a place from 1 to %2$zu"), quoted(text),
                         draft->piles.count);
    }
    draft->place = *text != '\0' ? (size_t)number - 1 : draft->place;
    return true;
}

static bool resize(Draft *draft, bool grows, Error *error) {
    uint64_t *pile = &draft->piles.values[draft->place];
    if (grows ? *pile >= PLAY_MAX_VALUE : *pile == 0) {
        return error_set(error, _("Sizes go from 0 to %d"), PLAY_MAX_VALUE);
    }
    *pile = grows ? *pile + 1 : *pile - 1;
    return true;
}

static bool add(Draft *draft, const char *text, Error *error) {
    uint64_t size = 1;
    if (draft->piles.count >= PLAY_MAX_COUNT) {
        return error_set(error, _("A board holds %d numbers at most"), PLAY_MAX_COUNT);
    }
    if (*text != '\0' && !number_read(text, PLAY_MAX_VALUE, &size, error)) {
        return false;
    }
    draft->place = draft->piles.count;
    list_push(&draft->piles, size);
    return true;
}

static bool drop(Draft *draft, Error *error) {
    NumberList *piles = &draft->piles;
    if (piles->count == 1) {
        return error_set(error, _("The last one has to stay"));
    }
    memmove(piles->values + draft->place, piles->values + draft->place + 1,
            (--piles->count - draft->place) * sizeof(uint64_t));
    draft->place = min_size(draft->place, piles->count - 1);
    return true;
}

static bool change(Draft *draft, const Command *command, const char *text, Error *error) {
    if (command == &command_add) {
        return add(draft, text, error);
    }
    return aim(draft, text, error) &&
           (command == &command_remove ? drop(draft, error)
                                       : resize(draft, command == &command_grow, error));
}

const char *editor_change(const Position *board, const Command *command, const char *text,
                          size_t *place, Error *error) {
    Draft draft = draft_of(board, *place);
    const bool changed = change(&draft, command, text, error);
    const char *numbers = write_out(&draft, &board->rules);
    *place = draft.place;
    return changed ? numbers : NULL;
}
