/* All that is said of Ends. Its count, 1, 4, 7 and so on, explains a row unless a wall upsets it.
 */
#include "ai/analysis.h"
#include "base/grammar.h"
#include "base/language.h"
#include "coach/critique.h"
#include "coach/hint.h"
#include "coach/review.h"
#include "coach/sentences.h"
#include "games/ends/ends.h"
#include "games/lamp_rule.h"
#include "state/notation.h"

static size_t count_to_leave(Stretch stretch) {
    return stretch_count(stretch) - (size_t)count_excess(stretch);
}

/* How far the count can be trusted on a row. */
typedef enum {
    COUNT_DECIDES,    /* no wall could upset it */
    COUNT_HOLDS,      /* some wall could, but does not on this turn */
    COUNT_AT_ONE_END, /* it wins from one end, and meets a wall from the other */
    COUNT_UPSET,
} CountState;

typedef struct {
    CountState state;
    Stretch wall; /* that it meets, or else the longest that it could */
} Reading;

/* The longest wall of 1, 4, 7, ... numbers, since no other changes a verdict. Empty if there is
 * none. */
static Stretch find_wall(const Solved *solved, Stretch row) {
    const size_t longest = count_to_leave(row);
    for (size_t less = 0; less < longest; less += COUNT_CYCLE) {
        for (Stretch wall = {row.start, row.start + longest - less}; wall.end <= row.end;
             wall.start++, wall.end++) {
            if (solved_is_wall(solved, wall)) {
                return wall;
            }
        }
    }
    return (Stretch){0};
}

/* From a stretch where the count is wrong, the loser follows it all the same, and the winner plays
 * to win. Each move leaves another such stretch, so the line ends at a wall. */
static Stretch follow_to_wall(const Solved *solved, Stretch row) {
    while (!solved_is_wall(solved, row)) {
        const bool won = solved_wins(solved, row);
        const Moves moves = stretch_moves(row);
        Stretch soonest = row;
        size_t least = SIZE_MAX;
        for (size_t i = 0; i < moves.count; i++) {
            const Stretch next = stretch_after(row, moves.items[i]);
            const bool is_played = won ? !solved_wins(solved, next) : count_excess(next) == 0;
            if (is_played && solved_length(solved, next) < least) {
                soonest = next;
                least = solved_length(solved, next);
            }
        }
        row = soonest;
    }
    return row;
}

/* The game must be open, and the row short enough to be played. */
static Reading read_walls(const Position *board) {
    const Solved *solved = solved_for(board);
    const Stretch row = stretch_of(board);
    const Moves moves = stretch_moves(row);
    size_t failures = 0; /* of the two moves that follow the count */
    Stretch failing = row;
    for (size_t i = 0; i < moves.count; i++) {
        const Stretch next = stretch_after(row, moves.items[i]);
        if (count_excess(next) == 0 && solved_wins(solved, next)) {
            failures++;
            failing = next;
        }
    }
    if (failures == 1) {
        return (Reading){COUNT_AT_ONE_END, follow_to_wall(solved, failing)};
    }
    if (failures > 1 || (count_excess(row) == 0 && solved_wins(solved, row))) {
        return (Reading){COUNT_UPSET, follow_to_wall(solved, row)};
    }
    const Stretch wall = find_wall(solved, row);
    return (Reading){stretch_count(wall) > 0 ? COUNT_HOLDS : COUNT_DECIDES, wall};
}

enum { LISTED_NUMBERS = 7 };

static const char *say_wall(const Position *board, Stretch wall) {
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

/* "erase one from the left, or erase two from the right". */
static const char *ends_say_moves(const Position *board, Moves moves) {
    const char *orders[MOST_MOVES];
    for (size_t i = 0; i < moves.count; i++) {
        orders[i] = say_order(board, moves.items[i]);
    }
    return
        /* TRANSLATORS: Between moves in a list of which any one may be chosen, and before its last.
         */
        joined(orders, moves.count, C_("moves", ", "), C_("moves", ", or "));
}

static const char *say_count_left(uint64_t count) {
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
static Emphasis picture(const Analysis *analysis, Vocabulary vocabulary) {
    (void)vocabulary;
    Emphasis emphasis = {.table = TABLE_GROUPS};
    if (needs_plan(analysis->board)) {
        const Reading reading = read_walls(analysis->board);
        point_out(&emphasis, reading.state == COUNT_HOLDS ? (Stretch){0} : reading.wall);
    }
    return emphasis;
}

/* The three hints: the fatal moves, the count or the wall that upsets it, and the move. */

static const char *hint_fatal(Hint *hint) {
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
        hint->analysis->won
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
    const char *wall = say_wall(hint->analysis->board, reading.wall);
    const bool won = hint->analysis->won;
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

static const char *hint_plan(Hint *hint) {
    const Position *board = hint->analysis->board;
    const Stretch row = stretch_of(board);
    hint->emphasis.outcomes = true;
    if (!needs_plan(board)) {
        return ends_safe_moves(board).count == 0
                   ? _("No move is safe, so there is nothing left to plan.")
                   : _("Only one move is safe, so there is nothing to plan on this turn.");
    }
    const Reading reading = read_walls(board);
    const size_t aim = count_to_leave(row);
    point_out(&hint->emphasis, reading.wall);
    return reading.state == COUNT_DECIDES
               ? say_plain_count(hint, stretch_count(row), aim)
               : say_count_and_wall(hint, reading, stretch_count(row), aim);
}

/* With the short form too, which is its button and what line mode takes. */
static const char *hint_erasure(Hint *hint) {
    const Analysis *analysis = hint->analysis;
    const Position *board = analysis->board;
    const char *order =
        with_aside(say_order(board, hint->move), notation_move(board, FORM_BRIEF, hint->move));
    hint->emphasis.outcomes = true;
    if (analysis->won) {
        return PARAGRAPH(phrase(_("So %s."), order),
                         say_count_left(analysis_tally_after(analysis, hint->move).count),
                         say_other_wins(analysis));
    }
    return phrase(ends_safe_moves(board).count == 0
                      ? _("No move wins, and every move is fatal. All you can do is %s.")
                      : _("No move wins against perfect play. Your best try is to %s."),
                  order);
}

/* The rules, the verdicts, and why a game was lost. */

static RuleWords say_rules(const Rules *rules) {
    (void)rules;
    return (RuleWords){
        .title = N_("Ends"),
        .goal = _(lamp_rule_goal),
        .brief = _(
            "Erase one or two numbers from either end, and whoever puts the last lamp out loses."),
        .full = PARAGRAPH(_("Take turns to erase one or two numbers from the left "
                            "end of the row, or one or two from the right."),
                          _(lamp_rule_in_full))};
}

/* Of an open board whose count has just been named. */
static const char *say_standing(const Analysis *analysis) {
    const Position *board = analysis->board;
    const bool won = analysis->won;
    if (ends_safe_moves(board).count == 0) {
        return _("Every move from there is fatal.");
    }
    if (won == (count_excess(stretch_of(board)) > 0)) {
        return won ? _("The losing counts are usually 1, 4, 7 and so on, and that is not one of "
                       "them.")
                   : _("Whoever must move with 1, 4, 7 or 10 numbers, and so on, usually loses.");
    }
    const Stretch row = stretch_of(board);
    const size_t aim = count_to_leave(row);
    const Stretch wall = read_walls(board).wall;
    if (won) {
        return PARAGRAPH(_("Whoever must move with that many usually loses, but here they can "
                           "steer the other player into a wall."),
                         say_wall(board, wall));
    }
    const Solved *solved = solved_for(board);
    if (solved_is_wall(solved, (Stretch){row.start, row.start + aim}) &&
        solved_is_wall(solved, (Stretch){row.end - aim, row.end})) {
        return phrase(_("Whoever must move then needs to leave %zu, but at either end that puts "
                        "all the lamps out."),
                      aim);
    }
    return PARAGRAPH(phrase(_("Whoever must move then needs to leave %zu, but either way they can "
                              "be steered into a wall."),
                            aim),
                     say_wall(board, wall));
}

static const char *leaving(const Analysis *after, Vocabulary vocabulary) {
    (void)vocabulary;
    return after->tally.sum == 0
               ? _("That puts all the lamps out.")
               : PARAGRAPH(say_count_left(after->tally.count), say_standing(after));
}

static const char *say_last_chance(const Match *match, size_t move, uint64_t count) {
    return say_about_within(
        match, seat_other(match_turn(match)),
        phrase(ngettext("The last chance for {name} was move %1$zu, with %2$s number left.",
                        "The last chance for {name} was move %1$zu, with %2$s numbers left.",
                        count),
               move, digits(count)),
        phrase(ngettext("The last chance for you was move %1$zu, with %2$s number left.",
                        "The last chance for you was move %1$zu, with %2$s numbers left.", count),
               move, digits(count)));
}

static const char *say_no_chance(const Match *match, size_t move, uint64_t count) {
    return say_about_within(
        match, seat_other(match_turn(match)),
        phrase(
            ngettext(
                "Against best play, {name} had already lost at move %1$zu, with %2$s number left.",
                "Against best play, {name} had already lost at move %1$zu, with %2$s numbers left.",
                count),
            move, digits(count)),
        phrase(ngettext(
                   "Against best play, you had already lost at move %1$zu, with %2$s number left.",
                   "Against best play, you had already lost at move %1$zu, with %2$s numbers left.",
                   count),
               move, digits(count)));
}

/* The loser's last mistake or, if there was none, their first turn. */
static const char *say_turning_point(const Match *match) {
    Review review;
    review_init(&review, match);
    size_t turn = review.moves - 1;
    while (turn >= SEAT_COUNT && !review_is_mistake(&review, turn)) {
        turn -= SEAT_COUNT;
    }
    review_finish(&review);

    Match then;
    match_copy(&then, match, turn);
    const Analysis analysis = analyse(match_position(&then));
    const uint64_t count = analysis.tally.count;
    const char *words =
        analysis.won ? PARAGRAPH(say_last_chance(match, turn + 1, count),
                                 critique_way_to_win(&analysis, VOCABULARY_GROUPS))
                     : PARAGRAPH(say_no_chance(match, turn + 1, count), say_standing(&analysis));
    match_finish(&then);
    return words;
}

static const char *say_why(const Match *match, const Analysis *before) {
    const Moves safe = ends_safe_moves(before->board);
    const Stretch left = stretch_of(match_position(match));
    if (safe.count > 0) {
        return PARAGRAPH(count_excess(left) == 0
                             ? phrase(_("Leaving %zu is usually right, but not when the lamps of "
                                        "what is left cancel."),
                                      stretch_count(left))
                             : "",
                         phrase(_("It was safe to %s."), ends_say_moves(before->board, safe)));
    }
    return PARAGRAPH(_("No move was safe."),
                     match->history.played > 1 ? say_turning_point(match) : "");
}

static const char *reason(const Analysis *analysis) {
    if (analysis->tally.sum == 0) {
        return _(lamp_rule_won_at_once);
    }
    const Stretch row = stretch_of(analysis->board);
    const size_t count = stretch_count(row);
    if (stretch_count(find_wall(solved_for(analysis->board), row)) == 0) {
        return phrase(
            ngettext("No run of 1, 4, 7, ... neighbours has XOR 0, so the count decides: a row is "
                     "lost just when its count is one of those. This row has %zu number.",
                     "No run of 1, 4, 7, ... neighbours has XOR 0, so the count decides: a row is "
                     "lost just when its count is one of those. This row has %zu numbers.",
                     count),
            count);
    }
    return PARAGRAPH(_("Some run of 1, 4, 7, ... neighbours has XOR 0, and such a wall can upset "
                       "the rule that those counts are lost."),
                     phrase(analysis->won == (count_excess(row) > 0)
                                ? _("Solving every run, from the shortest up, shows that the rule "
                                    "still holds for this row of %zu numbers.")
                                : _("Solving every run, from the shortest up, shows that the rule "
                                    "fails for this row of %zu numbers."),
                            count));
}

static const char *lesson(const Analysis *analysis) {
    (void)analysis;
    return "ends";
}

const Words ends_words = {
    .help = "",
    .about = N_("erase from the ends; plan ahead"),
    .rules = say_rules,
    .ending = lamp_rule_ending,
    .why_ended = say_why,
};

const Coach ends_coach = {
    .sum_name = N_("XOR"),
    .task = N_("Find a move that wins: think of the count, and watch for walls."),
    .table = &lamp_rule_table,
    .table_about = lamp_rule_table_about,
    .teaching = {.skill = "chalkboard", .most_moves_win = true, .tip_table = TABLE_GROUPS},
    .reason = reason,
    .leaving = leaving,
    .lesson = lesson,
    .picture = picture,
    .lead = analysis_best_move,
    .hints = {hint_fatal, hint_plan, hint_erasure},
};
