/* The three hints of Ends: the fatal moves, the count or the wall that upsets it, and the move. */
#include "ai/analysis.h"
#include "base/grammar.h"
#include "base/language.h"
#include "coach/hint.h"
#include "coach/sentences.h"
#include "games/ends/ends.h"
#include "state/notation.h"

enum { LISTED_NUMBERS = 7 };

const char *ends_say_wall(const Position *board, Stretch wall) {
    const size_t count = stretch_count(wall);
    if (count == 1) {
        return _("The 0 is a wall: it has no lamps, so whoever leaves just that number loses.");
    }
    const char *numbers[LISTED_NUMBERS] = {0};
    for (size_t i = 0; i < min_size(count, LISTED_NUMBERS); i++) {
        numbers[i] = digits(board->piles[wall.start + i]);
    }
    const char *run = joined(numbers, min_size(count, LISTED_NUMBERS), " ", " ");
    return count <= LISTED_NUMBERS
               ? phrase(_("The run %s is a wall: its lamps cancel, so whoever leaves just that run "
                          "loses."),
                        run)
               : phrase(_("The run of %1$zu numbers that begins %2$s is a wall: its lamps cancel, "
                          "so whoever leaves just that run loses."),
                        count, run);
}

const char *ends_say_moves(const Position *board, Moves moves) {
    const char *orders[MOST_MOVES];
    for (size_t i = 0; i < moves.count; i++) {
        orders[i] = say_order(board, moves.items[i]);
    }
    return
        /* TRANSLATORS: Between moves in a list of which any one may be chosen, and before its last.
         */
        joined(orders, moves.count, C_("moves", ", "), C_("moves", ", or "));
}

const char *ends_say_leaving(uint64_t count) {
    return phrase(ngettext("That leaves %s number.", "That leaves %s numbers.", count),
                  digits(count));
}

/* With a choice of safe moves, that is; otherwise the fatal ones are reason enough. */
static bool needs_plan(const Position *board) {
    return !position_is_over(board) && ends_safe_moves(board).count > 1;
}

static void point_out(Emphasis *emphasis, Stretch wall) {
    emphasis->wall_start = wall.start;
    emphasis->wall_count = stretch_count(wall);
}

/* A binary table would crowd the row out. Only a wall that matters on this turn is drawn. */
Emphasis ends_picture(const Analysis *analysis, Vocabulary vocabulary) {
    (void)vocabulary;
    Emphasis emphasis = {.table = TABLE_GROUPS};
    if (needs_plan(analysis->board)) {
        const Reading reading = walls_read(analysis->board);
        point_out(&emphasis, reading.state == COUNT_HOLDS ? (Stretch){0} : reading.wall);
    }
    return emphasis;
}

const char *ends_hint_fatal(Hint *hint) {
    const Position *board = hint->analysis->board;
    const Moves all = stretch_moves(stretch_of(board));
    Moves fatal = {0};
    for (size_t i = 0; i < all.count; i++) {
        if (analysis_tally_after(hint->analysis, all.items[i]).sum == 0) {
            fatal.items[fatal.count++] = all.items[i];
        }
    }
    hint->emphasis.outcomes = true;
    hint->emphasis.wall_count = 0;
    return PARAGRAPH(hint_say_verdict(hint),
                     fatal.count == 0
                         ? _("No move would put all the lamps out, so none is fatal now.")
                     : fatal.count == all.count
                         ? _("Every move would put all the lamps out, so every move is fatal.")
                         : phrase(_("It is fatal to %s, because that would put all the lamps out."),
                                  ends_say_moves(board, fatal)));
}

static const char *say_plain_count(const Hint *hint, size_t count, size_t aim) {
    return PARAGRAPH(
        _("Whoever must erase the last number loses, so the losing counts are 1, 4, 7 and so on."),
        hint->analysis->verdict.won
            ? PARAGRAPH(phrase(_("There are %1$zu numbers, so leave %2$zu."), count, aim),
                        aim > 1 ? _("After that, answer one with two, and two with one.") : "")
            : phrase(_("There are %1$zu numbers now, and %2$s can keep you on those counts, by "
                       "answering one with two, and two with one."),
                     count, hint->rival_within));
}

static const char *say_wrong_end(const Hint *hint, bool is_fatal) {
    return is_fatal ? _("So choose the end with care.")
                    : phrase(_("Choose the end with care. After the wrong one, %s can steer the "
                               "game so that counting makes you leave such a wall."),
                             hint->rival_within);
}

static const char *say_count_and_wall(const Hint *hint, Reading reading, size_t count, size_t aim) {
    const char *wall = ends_say_wall(hint->analysis->board, reading.wall);
    const bool won = hint->analysis->verdict.won;
    if (reading.state == COUNT_UPSET) {
        return PARAGRAPH(
            _("The losing counts are usually 1, 4, 7 and so on, but not here."), wall,
            phrase(
                won ? _("You can steer the game so that counting makes %s leave such a wall.")
                    : _("Here %s can steer the game so that counting makes you leave such a wall."),
                hint->rival_within));
    }
    return PARAGRAPH(_("The losing counts are usually 1, 4, 7 and so on."),
                     won ? phrase(_("There are %1$zu numbers, so leave %2$zu."), count, aim)
                         : phrase(_("There are %zu numbers now."), count),
                     wall,
                     reading.state == COUNT_AT_ONE_END
                         ? say_wrong_end(hint, stretch_count(reading.wall) == aim)
                     : won ? _("It does no harm on this turn, but watch it.")
                           : phrase(_("But %s can get round it."), hint->rival_within));
}

const char *ends_hint_plan(Hint *hint) {
    const Position *board = hint->analysis->board;
    const Stretch row = stretch_of(board);
    hint->emphasis.outcomes = true;
    if (!needs_plan(board)) {
        return ends_safe_moves(board).count == 0
                   ? _("No move is safe, so there is nothing left to plan.")
                   : _("Only one move is safe, so there is nothing to plan on this turn.");
    }
    const Reading reading = walls_read(board);
    const size_t aim = count_to_leave(row);
    point_out(&hint->emphasis, reading.wall);
    return reading.state == COUNT_DECIDES
               ? say_plain_count(hint, stretch_count(row), aim)
               : say_count_and_wall(hint, reading, stretch_count(row), aim);
}

/* With the short form too, which is its button and what line mode takes. */
const char *ends_hint_move(Hint *hint) {
    const Analysis *analysis = hint->analysis;
    const Position *board = analysis->board;
    const char *order =
        with_aside(say_order(board, hint->move), notation_move(board, FORM_BRIEF, hint->move));
    hint->emphasis.outcomes = true;
    if (analysis->verdict.won) {
        return PARAGRAPH(phrase(_("So %s."), order),
                         ends_say_leaving(analysis_tally_after(analysis, hint->move).count),
                         say_other_wins(analysis));
    }
    return phrase(ends_safe_moves(board).count == 0
                      ? _("No move wins, and every move is fatal. All you can do is %s.")
                      : _("No move wins against perfect play. Your best try is to %s."),
                  order);
}
