#include "state/notation.h"

#include <inttypes.h>

#include "base/grammar.h"

static bool unnumbers_lone;

bool notation_unnumber_lone(bool unnumbers) {
    const bool before = unnumbers_lone;
    unnumbers_lone = unnumbers;
    return before;
}

bool notation_is_lone(const Position *board) {
    return unnumbers_lone && board->count == 1 && notation_of(board)->lone != NULL;
}

const char *notation_syntax(const Position *board) {
    return notation_is_lone(board) ? notation_of(board)->lone->syntax(&board->rules)
                                   : notation_typing(&board->rules).syntax;
}

bool notation_parse_move(const Position *position, const char *string, Move *move, Error *error) {
    return notation_of(position)->parse(position, string, move, error);
}

static const char *form_of(const Rules *rules, Form kind, Move move) {
    const Notation *notation = rules->game->notation;
    const char *const *forms =
        notation->forms_for != NULL ? notation->forms_for(move) : notation->forms;
    return forms[kind] != NULL ? forms[kind] : forms[FORM_ORDER];
}

const char *notation_fixed_turn(const Rules *rules, Form kind, const Turn *turn) {
    return rules->game->notation->fill(form_of(rules, kind, turn->move), turn);
}

const char *notation_fixed_move(const Position *position, Form kind, Move move) {
    return notation_fixed_turn(&position->rules, kind,
                               &(Turn){move, position_edit(position, move)});
}

const char *notation_turn(const Position *board, Form kind, const Turn *turn) {
    const Notation *notation = notation_of(board);
    const char *lone = notation_is_lone(board) ? notation->lone->forms_for(turn->move)[kind] : NULL;
    return notation->fill(_(lone != NULL ? lone : form_of(&board->rules, kind, turn->move)), turn);
}

const char *notation_move(const Position *position, Form kind, Move move) {
    return notation_turn(position, kind, &(Turn){move, position_edit(position, move)});
}

static const char *at_place(const char *text, size_t place) {
    return with_slot(text, "{place}", digits(place + 1));
}

const char *notation_place(const Position *position, size_t place) {
    const PileNames *pile = notation_of(position)->pile;
    if (notation_is_lone(position)) {
        return _(notation_of(position)->lone->name);
    }
    return pile != NULL ? at_place(_(pile->name), place) : "";
}

const char *notation_subject(const Position *position, size_t place) {
    const PileNames *pile = notation_of(position)->pile;
    return pile == NULL || notation_is_lone(position)
               ? notation_place(position, place)
               : at_place(C_("begins a sentence", pile->subject), place);
}

const char *notation_no_such_place(const Position *position, Move move) {
    const PileNames *pile = notation_of(position)->pile;
    return with_slot(at_place(_(position->count == 1 ? pile->only_one : pile->missing), move.place),
                     "{last}", digits(position->count));
}

const char *notation_refusal(const History *history, Move move) {
    if (position_is_over(&history->now)) {
        return _("The game is over.");
    }
    return history->played == PLAY_MAX_MOVES
               ? phrase(_("The game has reached the limit of %d moves."), PLAY_MAX_MOVES)
               : notation_of(&history->now)->refusal(&history->now, move);
}

const char *notation_numbers(const Rules *rules, const char *typed) {
    const Notation *notation = rules->game->notation;
    return notation->to_numbers != NULL ? notation->to_numbers(typed) : typed;
}

bool notation_parse_board(NumberList *board, const char *string, Error *error) {
    return list_parse(board, string, PLAY_MAX_COUNT, PLAY_MAX_VALUE, error) &&
           (board->count > 0 ||
            error_set(error, _("the board is empty; give numbers such as 3 4 5")));
}

const char *notation_board(const Position *position) {
    Text text = {0};
    for (size_t i = 0; i < position->count; i++) {
        if (!position->vacant[i]) {
            text_addf(&text, "%s%" PRIu64, text.length > 0 ? " " : "", position->piles[i]);
        }
    }
    return phrase_take(&text);
}
