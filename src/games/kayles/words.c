/* The names and rules of Kayles. */
#include "coach/sentences.h"
#include "games/kayles/kayles.h"

static RuleWords say_rules(const Rules *rules) {
    (void)rules;
    return (RuleWords){
        "Kayles", "last pin wins", "Knock down one pin, or two neighbours. The last pin wins.",
        "Take turns. On yours, knock down one pin, or two that stand side by side. A gap splits a "
        "row into two. Whoever knocks down the last pin wins."};
}

static const char *marked(const Position *board, Move move) {
    const Edit edit = position_edit(board, move);
    const char *parts[] = {digits(edit.after[0]), digits(edit.after[1])};
    return phrase("%s, leaving %s", say_order(board, move),
                  joined(parts, edit.after_count, "", " and "));
}

static const char *ending(const Match *match, Emphasis *emphasis) {
    (void)emphasis;
    return phrase("%s knocked down the last pin.",
                  say_name(&match->seating, seat_other(match_turn(match))));
}

static Emphasis picture(const Analysis *analysis, Vocabulary vocabulary) {
    Move move;
    return kayles_is_mirrored(analysis, &move) ? (Emphasis){.picture = PICTURE_MIRROR}
                                               : disguise_picture(analysis, vocabulary);
}

static Move lead(const Analysis *won) {
    Move move;
    return kayles_is_mirrored(won, &move) ? move : disguise_lead(won);
}

static const char *lesson(const Analysis *analysis) {
    (void)analysis;
    return "kayles";
}

const Words kayles_words = {
    DISGUISE_WORDS,
    .command = "[ROW...]",
    .help = "play Kayles: knock down pins",
    .as_object = "Kayles",
    .menu_about = "knock down one pin, or two",
    .form_about = "knock down one pin, or two",
    .pile = "Row",
    .order = KAYLES_FORM("knock"),
    .past = KAYLES_FORM("knocked"),
    .gerund = KAYLES_FORM("knocking"),
    .rules = say_rules,
    .marked = marked,
    .ending = ending,
    .reason = disguise_reason,
    .leaving = kayles_leaving,
    .lesson = lesson,
    .picture = picture,
    .lead = lead,
    .hints = {kayles_hint_look, kayles_hint_idea, disguise_hint_move},
};
