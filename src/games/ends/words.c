/* What is said of Ends apart from its hints: its rules, its verdicts, and why a game was lost. */
#include "coach/critique.h"
#include "coach/review.h"
#include "coach/sentences.h"
#include "games/ends/ends.h"
#include "games/lamp_rule.h"

static RuleWords say_rules(const Rules *rules) {
    (void)rules;
    return (RuleWords){
        .title = "Ends",
        .goal = lamp_rule_goal,
        .brief = "Erase one or two numbers from either end, and their lamps flip. Whoever puts the "
                 "last lamp out loses.",
        .full = PARAGRAPH("Take turns to erase one or two numbers from the left end of the row, or "
                          "one or two from the right.",
                          lamp_rule_in_full)};
}

static const char *who_starts(const Rules *rules) {
    (void)rules;
    return "With 1, 4, 7 or 10 numbers and so on, it is usually best to let the computer start. "
           "But look for walls, which can upset that count.";
}

/* Of an open board whose count has just been named. */
static const char *say_standing(const Analysis *analysis) {
    const Position *board = analysis->board;
    const bool won = analysis->verdict.won;
    if (ends_safe_moves(board).count == 0) {
        return "Every move from there is fatal.";
    }
    if (won == (count_excess(stretch_of(board)) > 0)) {
        return won ? "The losing counts are usually 1, 4, 7 and so on, and that is not one of them."
                   : "Whoever must move with 1, 4, 7 or 10 numbers, and so on, usually loses.";
    }
    const Stretch row = stretch_of(board);
    const size_t aim = count_to_leave(row);
    const Stretch wall = walls_read(board).wall;
    if (won) {
        return PARAGRAPH("Whoever must move with that many usually loses, but here they can steer "
                         "the other player into a wall.",
                         ends_say_wall(board, wall));
    }
    const Solved *solved = solved_for(board);
    if (solved_is_wall(solved, (Stretch){row.start, row.start + aim}) &&
        solved_is_wall(solved, (Stretch){row.end - aim, row.end})) {
        return phrase("Whoever must move then needs to leave %zu, but at either end that puts all "
                      "the lamps out.",
                      aim);
    }
    return PARAGRAPH(phrase("Whoever must move then needs to leave %zu, but either way they can be "
                            "steered into a wall.",
                            aim),
                     ends_say_wall(board, wall));
}

static const char *leaving(const Analysis *after, Vocabulary vocabulary) {
    (void)vocabulary;
    return after->tally.sum == 0
               ? "That puts all the lamps out."
               : PARAGRAPH(phrase("That leaves %s.", counted(after->tally.count, "number")),
                           say_standing(after));
}

/* The loser's last mistake or, if there was none, their first turn. */
static const char *say_turning_point(const Match *match) {
    const char *loser = say_last_mover_within(match);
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
    const char *count = counted(analysis.tally.count, "number");
    const char *words =
        analysis.verdict.won
            ? PARAGRAPH(phrase("The last chance for %s was move %zu, with %s left.", loser,
                               turn + 1, count),
                        critique_way_to_win(&analysis, VOCABULARY_GROUPS))
            : PARAGRAPH(phrase("Against best play, %s had already lost at move %zu, with %s left.",
                               loser, turn + 1, count),
                        say_standing(&analysis));
    match_finish(&then);
    return words;
}

static const char *say_why(const Match *match, const Analysis *before) {
    const Moves safe = ends_safe_moves(before->board);
    const Stretch left = stretch_of(match_position(match));
    if (safe.count > 0) {
        return PARAGRAPH(count_excess(left) == 0 ? phrase("Leaving %zu is usually right, but not "
                                                          "when the lamps of what is left cancel.",
                                                          stretch_count(left))
                                                 : "",
                         phrase("It was safe to %s.", ends_say_moves(before->board, safe)));
    }
    return PARAGRAPH("No move was safe.",
                     match->history.played > 1 ? say_turning_point(match) : "");
}

static const char *ending(const Match *match) {
    return lamp_rule_ending(match, say_why);
}

static const char *reason(const Analysis *analysis) {
    if (analysis->tally.sum == 0) {
        return lamp_rule_won_at_once;
    }
    const Stretch row = stretch_of(analysis->board);
    const char *count = counted(stretch_count(row), "number");
    if (stretch_count(walls_find(solved_for(analysis->board), row)) == 0) {
        return phrase(
            "No run of 1, 4, 7, ... neighbours has XOR 0, so the count decides: a row is lost "
            "just when its count is one of those. This row has %s.",
            count);
    }
    return PARAGRAPH("Some run of 1, 4, 7, ... neighbours has XOR 0, and such a wall can upset the "
                     "rule that those counts are lost.",
                     phrase(analysis->verdict.won == (count_excess(row) > 0)
                                ? "Solving every run, from the shortest up, shows that the rule "
                                  "still holds for this row of %s."
                                : "Solving every run, from the shortest up, shows that the rule "
                                  "fails for this row of %s.",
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
    .about = "the chalkboard, from either end",
    .rules = say_rules,
    .form_about = "erase from the ends; plan ahead",
    .ending = ending,
    .example = lamp_rule_example,
};

const Coach ends_coach = {
    .sum_name = "XOR",
    .task = "Find a move that wins: think of the count, and watch for walls.",
    .table = &lamp_rule_table,
    .table_about = lamp_rule_table_about,
    .teaching = teaching,
    .who_starts = who_starts,
    .reason = reason,
    .leaving = leaving,
    .lesson = lesson,
    .picture = ends_picture,
    .lead = analysis_best_move,
    .hints = {ends_hint_fatal, ends_hint_plan, ends_hint_move},
};
