#include "store/record.h"

#include <string.h>

#include "ai/analysis.h"
#include "base/language.h"
#include "base/number.h"
#include "characters/opponents.h"
#include "games/registry.h"
#include "state/notation.h"

typedef enum {
    KEY_RULES,
    KEY_OPPONENT,
    KEY_SEAT_ONE,
    KEY_SEAT_TWO,
    KEY_FIRST,
    KEY_SEED,
    KEY_HINTS,
    KEY_UNDOS,
    KEY_START,
    KEY_CLOCK,
    KEY_TIME_USED,
    KEY_ROUNDS,
    KEY_BOARDS,
    KEY_SCORE,
    KEY_HINTS_USED,
    KEY_EARLIER_HELP,
    KEY_LAMPS,
    KEY_MOVES,
    KEY_UNDONE,
} RecordKey;

static const char *const keys[] = {"rules",        "opponent", "seat 1", "seat 2", "first",
                                   "seed",         "hints",    "undos",  "start",  "clock",
                                   "time used",    "rounds",   "boards", "score",  "hints used",
                                   "earlier help", "lamps",    "moves",  "undone"};
static const char *const boards[] = {"dealt", "own"};
static const char *const seats[] = {"seat 1", "seat 2"};
static const char *const answers[] = {"no", "yes"};

typedef struct {
    Match match; /* its history exists once `moves:` has been seen */
    Rules rules;
    NumberList start;
    unsigned seen; /* a bit for each key */
    size_t played; /* before `undone:` */
    bool only_peeks;
} RecordParser;

static bool has_seen(const RecordParser *parser, RecordKey key) {
    return has_bit(parser->seen, (int)key);
}

/* Each earlier game had a winner, so the score tells which game this is. */
static bool check_score(Match *match, Error *error) {
    const uint64_t games = 2 * match->seating.rounds;
    match->earlier_games = match->earlier_wins[SEAT_ONE] + match->earlier_wins[SEAT_TWO];
    if (match->seating.contest != NULL) {
        return max_u64(match->earlier_wins[SEAT_ONE], match->earlier_wins[SEAT_TWO]) <
                   max_u64(match->seating.contest->wins, 1) ||
               error_set(error, _("with that 'score:' the challenge would be over already"));
    }
    const bool is_level = match->earlier_wins[SEAT_ONE] == match->earlier_wins[SEAT_TWO];
    return match->earlier_games == 0 || match->earlier_games < games ||
           (match_is_decider(match) && is_level) ||
           error_set(error, _("'score:' must add up to less than the %s games of the match"),
                     digits(games));
}

static bool begin_moves(RecordParser *parser, Error *error) {
    Seating *seating = &parser->match.seating;
    if (!has_seen(parser, KEY_RULES) || !has_seen(parser, KEY_START)) {
        return error_set(error, _("'%s:' is missing; it must come before the moves"),
                         keys[has_seen(parser, KEY_RULES) ? KEY_START : KEY_RULES]);
    }
    if (!has_seen(parser, KEY_OPPONENT)) {
        seating->opponent = parser->rules.game->usual_opponent;
    }
    if (!opponents_check_rules(seating, &parser->rules, error) ||
        !check_score(&parser->match, error) || !seating_check_stored_names(seating, error) ||
        !(parser->only_peeks ? rules_settle_board(&parser->rules, &parser->start, error)
                             : analysis_check_start(&parser->start, &parser->rules, error))) {
        return false;
    }
    Position start;
    position_init(&start, &parser->rules, parser->start.values, parser->start.count);
    history_init(&parser->match.history, &start);
    match_choose_coach(&parser->match);
    position_finish(&start);
    return true;
}

static bool read_pair(const char *value, uint64_t pair[SEAT_COUNT], Error *error) {
    const size_t size = strcspn(value, " ");
    if (value[size] == '\0') {
        return error_set(error, _("%s should be two numbers, one for each seat"), quoted(value));
    }
    return number_read(phrase_of(value, size), UINT32_MAX, &pair[SEAT_ONE], error) &&
           number_read(value + size + 1, UINT32_MAX, &pair[SEAT_TWO], error);
}

/* Of two words, the first means false. */
static bool read_flag(const char *value, const char *const words[2], bool *flag, Error *error) {
    int choice = 0;
    const bool known = fields_choose(value, words, 2, &choice, error);
    *flag = choice == 1;
    return known;
}

static bool set_terms(Match *match, RecordKey key, const char *value, Error *error) {
    switch (key) {
    case KEY_CLOCK:
        return seating_set_clock(&match->seating, value, error);
    case KEY_ROUNDS:
        return seating_set_rounds(&match->seating, value, error);
    case KEY_LAMPS:
        return seating_set_lamps(&match->seating, value, error);
    case KEY_BOARDS:
        return read_flag(value, boards, &match->keeps_board, error);
    case KEY_EARLIER_HELP:
        return read_flag(value, answers, &match->earlier_help, error);
    case KEY_TIME_USED:
        return read_pair(value, match->used_ms, error);
    default:
        return read_pair(value, key == KEY_SCORE ? match->earlier_wins : match->hints_by, error);
    }
}

static bool set_heading(RecordParser *parser, RecordKey key, const char *value, Error *error) {
    Match *match = &parser->match;
    int choice = 0;
    bool known = false;
    switch (key) {
    case KEY_RULES:
        return rule_text_parse(value, &parser->rules, error);
    case KEY_OPPONENT:
        return opponents_choose(&match->seating, value, error);
    case KEY_SEAT_ONE:
    case KEY_SEAT_TWO:
        return seating_set_name(&match->seating, key == KEY_SEAT_ONE ? SEAT_ONE : SEAT_TWO, value,
                                error);
    case KEY_FIRST:
        known = fields_choose(value, seats, SEAT_COUNT, &choice, error);
        match->seating.first = (Seat)choice;
        return known;
    case KEY_START:
        return notation_parse_board(&parser->start, value, error);
    case KEY_SEED:
        return number_read(value, UINT64_MAX, &match->seating.seed, error);
    case KEY_HINTS:
    case KEY_UNDOS:
        return number_read(value, UINT64_MAX, key == KEY_HINTS ? &match->hints : &match->undos,
                           error);
    default:
        return set_terms(match, key, value, error);
    }
}

enum { MOST_CONTESTS = 8 };

/* Of those with this key: the one of that name, or the one that takes a date. */
static bool set_contest(Seating *seating, const char *key, const char *value, Error *error) {
    const Contest *contests[MOST_CONTESTS + 1] = {NULL};
    const char *names[MOST_CONTESTS + 1] = {"none"};
    size_t count = 1;
    for (size_t i = 0; i < MOST_CONTESTS && contest_at(i) != NULL; i++) {
        if (strcmp(contest_at(i)->key, key) == 0) {
            contests[count] = contest_at(i);
            names[count++] = contest_at(i)->name;
        }
    }
    int choice = 1;
    if (names[1] == NULL ? !date_parse(value, &seating->day, error)
                         : !fields_choose(value, names, count, &choice, error)) {
        return false;
    }
    const Contest *earlier = seating->contest;
    seating->contest = choice > 0 ? contests[choice] : earlier;
    return choice == 0 || earlier == NULL || error_set(error, "%s", _(earlier->refusal));
}

static bool play_move(RecordParser *parser, const char *string, Error *error) {
    History *history = &parser->match.history;
    Move move;
    if (!notation_parse_move(&history->now, string, &move, error)) {
        return false;
    }
    const bool legal = history_play(history, move);
    if (!has_seen(parser, KEY_UNDONE)) {
        parser->played = history->played;
    }
    return legal || error_set(error, _("%1$s cannot be played. %2$s"), quoted(string),
                              notation_refusal(history, move));
}

/* The format's own keys, and then each that a contest has. */
static size_t list_keys(const char **all) {
    size_t count = COUNT_OF(keys);
    memcpy((void *)all, (const void *)keys, sizeof keys);
    for (size_t i = 0; i < MOST_CONTESTS && contest_at(i) != NULL; i++) {
        all[count] = contest_at(i)->key;
        count += strcmp(all[count], all[count - 1]) != 0 ? 1 : 0;
    }
    return count;
}

static bool check_order(const RecordParser *parser, RecordKey key, const char *const *all_keys,
                        Error *error) {
    if (has_seen(parser, key)) {
        return error_set(error, _("'%s:' is given twice"), all_keys[key]);
    }
    return has_seen(parser, KEY_MOVES) == (key == KEY_UNDONE) ||
           error_set(error,
                     key == KEY_UNDONE ? _("'%s:' must come after 'moves:'")
                                       : _("'%s:' must come before 'moves:'"),
                     all_keys[key]);
}

static bool handle_field(void *context, const Field *field, Error *error) {
    RecordParser *parser = context;
    const char *value = field->value;
    if (!field->has_key && has_seen(parser, KEY_MOVES)) {
        return play_move(parser, value, error);
    }
    const char *all[COUNT_OF(keys) + MOST_CONTESTS];
    int key = 0;
    if (!fields_choose(field->key, all, list_keys(all), &key, error) ||
        !check_order(parser, (RecordKey)key, all, error)) {
        return false;
    }
    parser->seen |= 1U << key;
    if (key >= (int)COUNT_OF(keys)) {
        return set_contest(&parser->match.seating, all[key], value, error);
    }
    if (key != KEY_MOVES && key != KEY_UNDONE) {
        return set_heading(parser, (RecordKey)key, value, error);
    }
    return (key == KEY_UNDONE || begin_moves(parser, error)) &&
           (*value == '\0' || play_move(parser, value, error));
}

/* Insisting on `moves:` tells a record that was cut short from one with a smaller board. */
static bool check_complete(void *context, Error *error) {
    return has_seen(context, KEY_MOVES) ||
           error_set(error, _("the record ends before its 'moves:' line"));
}

static const FieldFormat format = {
    .kind = "record", .version = 3, .handle = handle_field, .complete = check_complete};

static bool end_parse(RecordParser *parser, bool parsed, Match *match) {
    list_finish(&parser->start);
    if (parsed) {
        history_seek(&parser->match.history, parser->played);
        *match = parser->match;
    } else {
        match_finish(&parser->match);
    }
    return parsed;
}

bool record_parse(Match *match, Bytes text, Error *error) {
    RecordParser parser = {0};
    return end_parse(&parser, fields_parse(text, &format, &parser, error), match);
}

FileStatus record_load(Match *match, const char *path, FileKind kind, Text *content, Error *error) {
    RecordParser parser = {0};
    const FileStatus status = files_parse(path, kind, content, &format, &parser, error);
    end_parse(&parser, status == FILE_OK, match);
    return status;
}

bool record_peek(Match *match, const char *path, Error *error) {
    RecordParser parser = {.only_peeks = true};
    const FileStatus status = files_parse(path, REGULAR_FILE, NULL, &format, &parser, error);
    return end_parse(&parser, status == FILE_OK, match);
}

/* No larger than read_pair takes. */
static void add_pair(Text *out, RecordKey key, const uint64_t pair[SEAT_COUNT]) {
    fields_add(out, keys[key],
               phrase("%s %s", digits(min_u64(pair[SEAT_ONE], UINT32_MAX)),
                      digits(min_u64(pair[SEAT_TWO], UINT32_MAX))));
}

static void add_terms(Text *out, const Match *match) {
    const Lamps *lamps = match->seating.lamps;
    if (match_has_own_lamps(match)) {
        fields_add(out, keys[KEY_LAMPS],
                   PARAGRAPH(lamp_names[lamps[SEAT_ONE]], lamp_names[lamps[SEAT_TWO]]));
    }
    if (match->seating.clock_seconds > 0) {
        fields_add(out, keys[KEY_CLOCK], digits(match->seating.clock_seconds));
        add_pair(out, KEY_TIME_USED, match->used_ms);
    }
    if (match->seating.rounds > 0) {
        fields_add(out, keys[KEY_ROUNDS], digits(match->seating.rounds));
        fields_add(out, keys[KEY_BOARDS], boards[match->keeps_board]);
        add_pair(out, KEY_SCORE, match->earlier_wins);
        add_pair(out, KEY_HINTS_USED, match->hints_by);
    }
    const Contest *contest = match->seating.contest;
    if (contest != NULL) {
        fields_add(out, contest->key,
                   contest->name != NULL ? contest->name : date_text(match->seating.day));
    }
    if (seating_wins_needed(&match->seating) > 0) {
        add_pair(out, KEY_SCORE, match->earlier_wins);
        fields_add(out, keys[KEY_EARLIER_HELP], answers[match->earlier_help]);
    }
}

void record_add(Text *out, const Match *match) {
    const Seating *seating = &match->seating;
    const History *history = &match->history;
    fields_add_header(out, &format);
    fields_add(out, keys[KEY_RULES], rule_text_of(match_rules(match)));
    fields_add(out, keys[KEY_OPPONENT], seating_opponent(seating));
    fields_add(out, keys[KEY_SEAT_ONE], seating_name(seating, SEAT_ONE));
    fields_add(out, keys[KEY_SEAT_TWO], seating_name(seating, SEAT_TWO));
    fields_add(out, keys[KEY_FIRST], seats[seating->first]);
    fields_add(out, keys[KEY_SEED], digits(seating->seed));
    fields_add(out, keys[KEY_HINTS], digits(match->hints));
    fields_add(out, keys[KEY_UNDOS], digits(match->undos));
    add_terms(out, match);
    fields_add(out, keys[KEY_START], notation_board(&history->start));
    fields_add(out, keys[KEY_MOVES], "");
    for (size_t i = 0; i < history->length; i++) {
        if (i == history->played) {
            fields_add(out, keys[KEY_UNDONE], "");
        }
        const size_t mark = phrase_mark();
        text_add_line(out, notation_fixed_turn(match_rules(match), FORM_EXACT, &history->turns[i]));
        phrase_release(mark);
    }
}
