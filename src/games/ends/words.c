/* What is said of Ends apart from its hints: its rules, its verdicts, and why a game was lost. */
#include "ai/analysis.h"
#include "base/language.h"
#include "coach/critique.h"
#include "coach/review.h"
#include "coach/sentences.h"
#include "games/ends/ends.h"
#include "games/lamp_rule.h"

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
    const bool won = analysis->verdict.won;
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
    const Stretch wall = walls_read(board).wall;
    if (won) {
        return PARAGRAPH(_("Whoever must move with that many usually loses, but here they can "
                           "steer the other player into a wall."),
                         ends_say_wall(board, wall));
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
                     ends_say_wall(board, wall));
}

static const char *leaving(const Analysis *after, Vocabulary vocabulary) {
    (void)vocabulary;
    return after->tally.sum == 0
               ? _("That puts all the lamps out.")
               : PARAGRAPH(ends_say_leaving(after->tally.count), say_standing(after));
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
        analysis.verdict.won
            ? PARAGRAPH(say_last_chance(match, turn + 1, count),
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
    if (stretch_count(walls_find(solved_for(analysis->board), row)) == 0) {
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
                     phrase(analysis->verdict.won == (count_excess(row) > 0)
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

static Teaching teaching(const Rules *rules) {
    (void)rules;
    return (Teaching){.skill = "chalkboard", .most_moves_win = true, .tip_table = TABLE_GROUPS};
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
    .teaching = teaching,
    .reason = reason,
    .leaving = leaving,
    .lesson = lesson,
    .picture = ends_picture,
    .lead = analysis_best_move,
    .hints = {ends_hint_fatal, ends_hint_plan, ends_hint_move},
};
