#include "games/disguise.h"

#include "ai/analysis.h"
#include "ai/grundy.h"
#include "base/grammar.h"
#include "base/language.h"
#include "coach/hint.h"
#include "coach/sentences.h"
#include "games/registry.h"
#include "state/notation.h"

enum { LISTED_PILES = 5, LONGEST_TABLE = 20 };

/* NULL unless the game has one that fits. */
static const Shortcut *shortcut_for(const Analysis *analysis) {
    const Shortcut *shortcut = words_of(analysis->board)->shortcut;
    return shortcut != NULL && shortcut->fits(analysis) ? shortcut : NULL;
}

void disguise_remove(Position *nim, const Position *board) {
    position_init(nim, &(Rules){&nim_game, .misere = board->rules.misere}, board->piles,
                  board->count);
    for (size_t i = 0; i < board->count; i++) {
        nim->piles[i] = analysis_worth_at(board, i);
    }
}

/* The move in that Nim to which its own hints lead. NO_MOVE in misère, if it has no stones. */
static Move move_in_nim(const Analysis *won) {
    Position nim;
    disguise_remove(&nim, won->board);
    const Analysis plain = analyse(&nim);
    const Move move = position_is_over(&nim) ? NO_MOVE : coach_of(&nim)->lead(&plain);
    position_finish(&nim);
    return move;
}

/* Every winning move at that place brings its pile to the same worth. */
Move disguise_lead(const Analysis *won) {
    const Shortcut *shortcut = shortcut_for(won);
    if (shortcut != NULL && shortcut->lead != NULL) {
        return shortcut->lead(won);
    }
    const Move in_nim = move_in_nim(won);
    return move_exists(in_nim) ? analysis_win_at(won, in_nim.place) : won->move;
}

/* There is no explaining a disguise without groups. */
static Vocabulary vocabulary_for(const Position *board, Vocabulary known) {
    return known == VOCABULARY_PLAIN || words_of(board)->keeps_to_groups ? VOCABULARY_GROUPS
                                                                         : known;
}

static const PileWords *pile_words(const Rules *rules) {
    static const PileWords heaps = {
        .secret =
            N_("This game is Nim in disguise. Each heap has a secret number, called its worth, and "
               "acts like a pretend Nim heap of that size. The last lessons teach how to find it."),
        .reason = N_("Each heap plays as a Nim heap the size of its Grundy value: the least value "
                     "that no move from it reaches."),
        .table = N_("Heaps of size 0 to {largest} are worth {worths}."),
        .any_one = N_("A heap of {sizes} is worth {worths}."),
        .worths = {N_("The heap of {sizes} is worth {worths}."),
                   N_("The heaps of {sizes} are worth {worths}.")},
        .leaves = {N_("That leaves a heap of {sizes}, which is worth {worths}."),
                   N_("That leaves heaps of {sizes}, which are worth {worths}.")},
    };
    return rules->game->words->piles != NULL ? rules->game->words->piles : &heaps;
}

static const char *with_worths(const char *sentence, const char *sizes, const char *worths) {
    return with_slot(with_slot(_(sentence), "{sizes}", sizes), "{worths}", worths);
}

static size_t count_listed(const Position *board) {
    size_t count = 0;
    for (size_t i = 0; i < board->count; i++) {
        count += coach_speaks_of(board, i) ? 1 : 0;
    }
    return count;
}

const char *disguise_list(const Position *board, bool as_worths) {
    const char *items[LISTED_PILES] = {0};
    size_t count = 0;
    for (size_t i = 0; i < board->count; i++) {
        if (coach_speaks_of(board, i) && count++ < LISTED_PILES) {
            items[count - 1] = digits(as_worths ? analysis_worth_at(board, i) : board->piles[i]);
        }
    }
    return count <= LISTED_PILES ? list_with_and(items, count) : NULL;
}

const char *disguise_list_values(const Rules *rules, uint64_t largest) {
    const Position board = {.rules = *rules};
    if (largest > LONGEST_TABLE) {
        return "";
    }
    const char *values[LONGEST_TABLE + 1];
    for (uint64_t size = 0; size <= largest; size++) {
        values[size] = digits(analysis_worth(&board, 0, size));
    }
    return with_slot(
        with_worths(pile_words(rules)->table, "", list_with_and(values, (size_t)largest + 1)),
        "{largest}", digits(largest));
}

static const char *say_worths(const Position *board) {
    const char *sizes = disguise_list(board, false);
    if (sizes == NULL) {
        return "";
    }
    return with_worths(pile_words(&board->rules)->worths[count_listed(board) != 1], sizes,
                       disguise_list(board, true));
}

/* What a sentence cannot list, line mode shows as a table. */
const char *disguise_look(Hint *hint, const char *text) {
    const bool lists = count_listed(hint->analysis->board) <= LISTED_PILES;
    hint->emphasis = (Emphasis){.unmasks = true, .table = lists ? TABLE_CLOSED : TABLE_GROUPS};
    return PARAGRAPH(hint_say_verdict(hint), text);
}

static const char *hint_look(Hint *hint) {
    const Shortcut *shortcut = shortcut_for(hint->analysis);
    if (shortcut != NULL) {
        return PARAGRAPH(hint_say_verdict(hint), shortcut->look(hint));
    }
    const Position *board = hint->analysis->board;
    const char *worths = say_worths(board);
    const char *disguise = _(pile_words(&board->rules)->secret);
    return disguise_look(hint,
                         PARAGRAPH(hint->keeps_verdict && *worths != '\0' ? "" : disguise, worths));
}

/* What it leaves is in Nim's own words, which give the simplest reason that fits. */
static const char *say_cut(const Hint *hint) {
    Position nim;
    disguise_remove(&nim, hint->analysis->board);
    const Change change = position_play(&nim, move_in_nim(hint->analysis)).changes[0];
    const Analysis after = analyse(&nim);
    const char *cut =
        PARAGRAPH(phrase(_("You would win that game by cutting the %1$s down to %2$s."),
                         digits(change.before), digits(change.after[0])),
                  position_is_over(&nim)
                      ? _("Then everything is worth 0, which is a trap.")
                      : coach_of(&nim)->leaving(
                            &after, vocabulary_for(hint->analysis->board, hint->vocabulary)));
    position_finish(&nim);
    return cut;
}

static const char *say_nim_game(const Hint *hint) {
    const Position *board = hint->analysis->board;
    const char *worths = disguise_list(board, true);
    return PARAGRAPH(
        worths == NULL
            ? _("Think of a game of Nim with a heap for each of those numbers.")
            : phrase(count_listed(board) == 1 ? _("Think of a game of Nim with one heap of %s.")
                                              : _("Think of a game of Nim with heaps of %s."),
                     worths),
        board->rules.misere ? _("In that game too, whoever makes the last move loses.") : "",
        hint->emphasis.table == TABLE_GROUPS
            ? _("Split them into groups of 1, 2, 4 and so on, and pair up groups of the same size.")
            : "");
}

static bool has_no_stones(const Analysis *analysis) {
    return analysis_count_won_piles(analysis->board) == 0;
}

/* Of a board that has moves, though nothing on it is worth anything. */
static const char *say_no_stones(const Hint *hint) {
    return phrase(
        hint->analysis->board->rules.misere
            ? _("There are moves left, but everything is worth 0. Make one heap worth 1, which is "
                "like leaving %s the last stone.")
            : _("There are moves left, but everything is worth 0, and that is a trap. Any move of "
                "yours makes something worth more, and then %s can bring it back to 0."),
        hint->rival_within);
}

static const char *say_misere_balance(const Analysis *analysis) {
    return analysis->won
               ? _("Nothing is worth more than 1, and the number of 1s is even. When the last move "
                   "loses, that is not a trap.")
               : _("Nothing is worth more than 1, and the number of 1s is odd. When the last move "
                   "loses, that is a trap.");
}

static bool is_turned(const Analysis *analysis) {
    return xor_is_turned(&analysis->tally, analysis->board->rules.misere);
}

static const char *say_why_lost(const Hint *hint) {
    if (is_turned(hint->analysis)) {
        return say_misere_balance(hint->analysis);
    }
    return PARAGRAPH(
        hint->emphasis.picture == PICTURE_GROUPS ? _("Every group has a partner.")
                                                 : _("Every heap has a twin."),
        phrase(hint->analysis->board->rules.misere
                   ? _("Any move of yours spoils that, and %s can then leave you another trap.")
                   : _("Any move of yours spoils that, and %s can always mend it."),
               hint->rival_within));
}

const char *disguise_hint_idea(Hint *hint) {
    const Analysis *analysis = hint->analysis;
    const Shortcut *shortcut = shortcut_for(analysis);
    if (shortcut != NULL) {
        return shortcut->idea(hint);
    }
    if (has_no_stones(analysis)) {
        return say_no_stones(hint);
    }
    hint->emphasis.cuts = analysis->won;
    hint->emphasis.column = bit_value(highest_bit(analysis->tally.sum));
    return PARAGRAPH(say_nim_game(hint), analysis->won ? say_cut(hint) : say_why_lost(hint));
}

static const char *say_best_try(const Hint *hint) {
    const char *order = say_order(hint->analysis->board, hint->move);
    const Replies replies = grundy_replies(hint->analysis->board, hint->move);
    if (!replies.can_err || replies.right >= WINS_COUNTED) {
        return phrase(_("No move wins. To play on, %s."), order);
    }
    return say_hope(hint, replies.right);
}

static const char *say_parts(uint64_t left, uint64_t right, Vocabulary vocabulary) {
    if (left == right) {
        return phrase(_("Those two parts are both worth %s, so they cancel out."), digits(left));
    }
    if (vocabulary != VOCABULARY_BINARY && (left & right) != 0) {
        return phrase(_("Those two parts are worth %1$s and %2$s. Both contain %3$s, and those "
                        "cancel out, which leaves %4$s."),
                      digits(left), digits(right), say_groups(left & right), digits(left ^ right));
    }
    return phrase(vocabulary == VOCABULARY_BINARY
                      ? _("Those two parts are worth %1$s and %2$s, and the XOR of those is %3$s.")
                      : _("Those two parts are worth %1$s and %2$s, which makes %3$s together."),
                  digits(left), digits(right), digits(left ^ right));
}

/* Why the move leaves its pile worth what it must. */
static const char *say_working(const Hint *hint, const Edit *edit) {
    const Position *board = hint->analysis->board;
    const Change *change = edit->changes;
    const uint64_t left = analysis_worth(board, change->place, change->after[0]);
    if (edit->count > 1 || change->after[0] == 0) {
        return "";
    }
    return change->parts == 1
               ? with_worths(pile_words(&board->rules)->any_one, digits(change->after[0]),
                             digits(left))
               : say_parts(left, analysis_worth(board, change->place, change->after[1]),
                           hint->vocabulary);
}

const char *disguise_hint_move(Hint *hint) {
    const Analysis *analysis = hint->analysis;
    const Position *board = analysis->board;
    if (!analysis->won) {
        return say_best_try(hint);
    }
    if (!hint->emphasis.unmasks) {
        return hint_say_last_step(hint);
    }
    const Edit edit = position_edit(board, hint->move);
    const Change *change = analysis_change_of_worth(board, &edit);
    return PARAGRAPH(phrase(_("%1$s must end up worth %2$s."),
                            notation_subject(board, change->place),
                            digits(analysis_worth_after(board, change))),
                     phrase(_("So %s."), say_marked(board, hint->move)), say_working(hint, &edit),
                     say_other_wins(analysis));
}

Emphasis disguise_picture(const Analysis *analysis, Vocabulary vocabulary) {
    const Shortcut *shortcut = shortcut_for(analysis);
    if (shortcut != NULL) {
        return (Emphasis){.picture = shortcut->picture};
    }
    Position nim;
    disguise_remove(&nim, analysis->board);
    const Analysis plain = analyse(&nim);
    Emphasis emphasis =
        coach_of(&nim)->picture(&plain, vocabulary_for(analysis->board, vocabulary));
    emphasis.unmasks = true;
    position_finish(&nim);
    return emphasis;
}

/* Whether the piles' worths, as Nim heaps, are a trap. */
static const char *say_balance(const Analysis *analysis) {
    if (is_turned(analysis)) {
        return say_misere_balance(analysis);
    }
    if (analysis->won) {
        return _("In Nim, that is not a trap, because some group has no partner.");
    }
    return has_no_stones(analysis)
               ? _("That is like an empty board in Nim, so it is a trap.")
               : _("In Nim, that is a trap, because every group has a partner.");
}

const char *disguise_leaving(const Analysis *after, const char *text) {
    return position_is_over(after->board) ? _("That leaves no move to make.")
                                          : PARAGRAPH(text, say_balance(after));
}

static const char *leaving(const Analysis *after, Vocabulary vocabulary) {
    (void)vocabulary;
    const Position *board = after->board;
    const Shortcut *shortcut = shortcut_for(after);
    if (shortcut != NULL && !position_is_over(board)) {
        return shortcut->leaving(after);
    }
    const char *sizes = disguise_list(board, false);
    return disguise_leaving(
        after, sizes == NULL
                   ? _("That changes the pretend heaps.")
                   : with_worths(pile_words(&board->rules)->leaves[count_listed(board) != 1], sizes,
                                 disguise_list(board, true)));
}

static const char *easy_finish(const Analysis *lost) {
    const Shortcut *shortcut = shortcut_for(lost);
    return shortcut != NULL && shortcut->easy_finish != NULL ? _(shortcut->easy_finish) : "";
}

const char *disguise_lesson(const Analysis *analysis) {
    const Shortcut *shortcut = shortcut_for(analysis);
    if (shortcut != NULL && shortcut->lesson != NULL) {
        return shortcut->lesson;
    }
    const char *own = words_of(analysis->board)->lesson;
    return own != NULL ? own : "values";
}

const char *disguise_say_sum(const Analysis *analysis) {
    if (position_is_over(analysis->board)) {
        return analysis->board->rules.misere
                   ? _("No move is possible, and whoever cannot move wins.")
                   : _("No move is possible, and whoever cannot move loses.");
    }
    if (is_turned(analysis)) {
        return phrase(typeset(_("No value is above 1, so in misère the position is lost just when "
                                "their XOR is 1. Here it is %s.")),
                      digits(analysis->tally.sum));
    }
    if (analysis->board->rules.misere && analysis->tally.big == 1) {
        return typeset(_("Only one value is above 1. In misère, a move wins if it leaves none "
                         "above 1, and an odd number of 1s."));
    }
    return analysis->won
               ? phrase(_("The XOR of the values is %s, not 0."), digits(analysis->tally.sum))
               : _("The XOR of the values is 0.");
}

static const char *reason(const Analysis *analysis) {
    return PARAGRAPH(
        position_is_over(analysis->board) ? "" : _(pile_words(&analysis->board->rules)->reason),
        disguise_say_sum(analysis));
}

static const char *worth_name(const Position *board) {
    (void)board;
    return C_("heading", "plays as");
}

static const char *say_table_row(const Position *board, size_t place) {
    return phrase(_("%1$s: %2$s is worth %3$s"), notation_place(board, place),
                  digits(board->piles[place]), digits(analysis_worth_at(board, place)));
}

static const char *say_table_sentence(const Position *board, size_t place) {
    return phrase(_("%1$s has %2$s, and is worth %3$s."), notation_subject(board, place),
                  digits(board->piles[place]), digits(analysis_worth_at(board, place)));
}

const char disguise_table_about[] =
    N_("Each 1 in the table stands for a group in a pretend Nim heap. A column with an odd number "
       "of 1s has a group with no partner. Add up those groups, and you get the nim-sum. You win "
       "by leaving a nim-sum of 0. This way of adding is called XOR.");

const TableWords table_of_values = {worth_name, say_table_row, say_table_sentence};

const Coach disguise_coach = {
    DISGUISE_COACH(hint_look),
    .teaching = {.skill = "value", .asks_values = true, .gives_values = true, .fewest_dealt = 1},
    .reason = reason,
    .leaving = leaving,
    .values = disguise_list_values,
    .easy_finish = easy_finish,
};
