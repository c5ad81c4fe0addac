/* The rows round every screen. */
#include "app/board.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/text.h"
#include "base/utf8.h"
#include "coach/sentences.h"
#include "ui/presenter.h"
#include "ui/screens/draw.h"
#include "ui/steering/steer.h"

/* The top two rows: the rules in force, and who is playing. */

enum { GAP = 3, NARROW = 60, PILL_PADDING = 2 };

typedef struct {
    const char *names[SEAT_COUNT];
    int widths[SEAT_COUNT];
    const char *times[SEAT_COUNT]; /* with a space before, or "" */
    const char *score;
    int width;
} Seats;

/* The longer name gives way first. */
static Seats measure_seats(const BoardScene *scene, int room) {
    const Match *match = scene->match;
    const bool is_only_shown = scene->stage == STAGE_PLAY && match_is_over(match);
    const uint64_t one = match_score(match, SEAT_ONE);
    const uint64_t two = match_score(match, SEAT_TWO);
    Seats seats = {
        .score = one + two > 0 && !is_only_shown ? phrase(" %s : %s ", digits(one), digits(two))
                                                 : phrase(" %s ", C_("between two names", "vs")),
    };
    int fixed = paint_width(seats.score) + SEAT_COUNT * PILL_PADDING;
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        seats.names[seat] = say_seat(&match->seating, seat);
        seats.widths[seat] = paint_width(seats.names[seat]);
        seats.times[seat] =
            match_is_timed(match, seat) ? phrase(" %s", say_time_left(match, seat)) : "";
        fixed += paint_width(seats.times[seat]);
    }
    while (fixed + seats.widths[0] + seats.widths[1] > room) {
        seats.widths[seats.widths[0] > seats.widths[1] ? 0 : 1]--;
    }
    seats.width = fixed + seats.widths[0] + seats.widths[1];
    return seats;
}

static void draw_seats(const BoardScene *scene, const Seats *seats, int x, int y) {
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        const bool to_move = board_is_turn(scene) && match_turn(scene->match) == seat;
        const Style style = theme_seat(seat) | (to_move ? STYLE_INVERSE | STYLE_BOLD : 0U);
        const int width = seats->widths[seat] + paint_width(seats->times[seat]) + PILL_PADDING;
        paint_fill((Rect){x, y, width, 1}, style, " ");
        paint_fit(x + 1, y, seats->widths[seat], style, seats->names[seat]);
        paint_right(x + width - 1, y, style, seats->times[seat]);
        x = paint_text(x + width, y, ROLE_PLAIN, seat == SEAT_ONE ? seats->score : "");
    }
}

/* Where room is short the game's name goes, never a rule. Returns the room that is left. */
static int draw_rules(Rect row, Banner banner) {
    const char *goal = banner.goal;
    int x = row.x;
    if (paint_width(banner.title) + GAP + paint_width(goal) <= row.width) {
        x = paint_text(x, row.y, ROLE_STONE | STYLE_BOLD, banner.title);
        x = paint_text(x, row.y, ROLE_FAINT, typeset(" · "));
    }
    return row.x + row.width - GAP -
           paint_fit(x, row.y, row.x + row.width + 1 - x, ROLE_PLAIN, goal);
}

/* What does not fit beside the rules sits on the line below them. */
static void draw_corner(const Scene *scene, Rect row, int room) {
    const int end = row.x + row.width;
    if (board_shows_seats(&scene->board)) {
        const Seats seats = measure_seats(&scene->board, row.width);
        draw_seats(&scene->board, &seats, end - seats.width, row.y + (seats.width > room ? 1 : 0));
    } else if (paint_width(text_str(&scene->title)) <= room) {
        paint_right(end, row.y, ROLE_STRONG, text_str(&scene->title));
    } else {
        paint_right(end, row.y + 1, ROLE_STRONG, phrase(" %s", text_str(&scene->title)));
    }
}

/* What a game is part of. The players' names have taken the title's corner. */
static const char *say_occasion(const Scene *scene) {
    if (scene->kind != SCENE_BOARD || !board_shows_seats(&scene->board)) {
        return "";
    }
    const Match *match = scene->board.match;
    return match->seating.rounds == 0 ? text_str(&scene->title) : say_game_of_match(match);
}

static bool shows_clock(const Scene *scene) {
    return board_shows_seats(&scene->board) && scene->board.match->seating.clock_seconds > 0;
}

void header_draw(Frame *frame, Rect *area, bool unsaved) {
    const Scene *scene = frame->scene;
    const Rect row = rect_cut_top(area, 1);
    /* On a low screen an open note needs the second row more, unless a clock is there. */
    const bool ruled = frame_is_roomy(frame) || scene->kind != SCENE_BOARD ||
                       scene->board.note.body.length == 0 || shows_clock(scene);
    const Rect rule = rect_cut_top(area, ruled ? 1 : 0);
    const Rect clip = paint_clip((Rect){.y = row.y, .height = 1 + rule.height});
    paint_fill(rule, ROLE_FAINT, "─");
    if (unsaved) {
        paint_text(rule.x + 1, rule.y, ROLE_BAD, phrase(" %s ", _("not saved")));
    } else if (*say_occasion(scene) != '\0' && rule.width > NARROW) {
        paint_text(rule.x + 1, rule.y, ROLE_PLAIN, phrase(" %s ", say_occasion(scene)));
    }
    if (scene_has_board(scene)) {
        draw_corner(scene, row, draw_rules(row, say_banner(scene->board.match)));
    } else {
        paint_text(row.x, row.y, ROLE_STONE | STYLE_BOLD, text_str(&scene->title));
        paint_right(row.x + row.width, row.y, ROLE_PLAIN,
                    scene->kind == SCENE_GALLERY ? text_str(&scene->list.caption) : "");
    }
    paint_clip(clip);
}

/* The row of things to click under a board: choices, tools or digits. */

enum { BUTTON_PADDING = 4, WIDE_ROW = 46, NARROW_BUTTONS = 4 };

/* One that presses a key. Returns the column after it. */
static int draw_button(Frame *frame, int x, int y, const char *label, bool selected, int key) {
    const Style style = selected ? ROLE_STONE | STYLE_INVERSE | STYLE_BOLD : ROLE_STONE;
    const int end = paint_text(x, y, style, label);
    frame_add_key(frame, (Rect){x, y, end - x, 1}, key);
    return end;
}

static int labels_width(const Question *question, size_t first, size_t count) {
    int width = 0;
    for (size_t i = first; i < first + count; i++) {
        width += paint_width(text_str(&question->choices[i].label));
    }
    return width;
}

static size_t first_in_view(const Question *question, size_t shown) {
    const size_t selection = question->selected != NO_INDEX ? question->selected : 0;
    return selection >= shown ? selection + 1 - shown : 0;
}

/* Two always show, even if they are long names and have to overlap. */
static size_t count_in_view(const Question *question, int room) {
    size_t shown =
        min_size(question->choice_count, room < WIDE_ROW ? NARROW_BUTTONS : MOST_CHOICES);
    while (shown > 2 &&
           labels_width(question, first_in_view(question, shown), shown) + 3 * (int)shown - 1 >
               room) {
        shown--;
    }
    return shown;
}

/* A narrow screen loses the padding, and shows only the buttons round the selected one. */
static void draw_choices(Frame *frame, Rect row) {
    const BoardScene *scene = &frame->scene->board;
    const size_t shown = count_in_view(&scene->question, row.width);
    const size_t first = first_in_view(&scene->question, shown);
    const int count = (int)shown;
    const int labels = labels_width(&scene->question, first, shown);
    const bool padded = labels + count * (BUTTON_PADDING + 2) <= row.width;
    const int width = labels + count * (padded ? BUTTON_PADDING + 2 : 3) - (padded ? 2 : 1);
    int x = rect_centred(row, width, 1).x;
    for (size_t i = first; i < first + shown; i++) {
        const Choice *choice = &scene->question.choices[i];
        const bool selected = i == scene->question.selected;
        const char *pad = padded ? " " : "";
        const char *label = phrase("%s%s%s%s%s", selected ? "[" : " ", pad,
                                   text_str(&choice->label), pad, selected ? "]" : " ");
        x = width > row.width ? row.x + (int)(i - first) * row.width / max_int(count, 1)
                              : x; /* long names overlap */
        x = draw_button(frame, x, row.y, label, selected, choice->command->keys[0]) +
            (padded ? 2 : 1);
    }
}

/* Where their words do not fit, the tools show only their keys. */
void buttons_draw_tools(Frame *frame, Rect row) {
    const Question *question = &frame->scene->board.question;
    const int width =
        labels_width(question, 0, question->choice_count) + 2 * (int)question->choice_count;
    const bool terse = width > row.width;
    int x = rect_centred(row, terse ? 4 * (int)question->choice_count : width, 1).x;
    for (size_t i = 0; i < question->choice_count; i++) {
        const int key = question->choices[i].command->keys[0];
        const char *name = command_key_name(key);
        const int end = draw_button(
            frame, x, row.y, phrase(" %s ", terse ? name : text_str(&question->choices[i].label)),
            false, key);
        paint_text(x + 1, row.y, ROLE_STONE | STYLE_BOLD | STYLE_INVERSE, name);
        x = end + (terse ? 1 : 0);
    }
}

static const char *say_rub_out(void) {
    return phrase(" %s", command_key_name(PRESS_BACKSPACE));
}

int buttons_digits_width(const char *pad) {
    return 3 * paint_width(pad) + paint_width(say_rub_out());
}

void buttons_draw_digits(Frame *frame, int x, int y, const char *pad) {
    for (const char *digit = pad; *digit != '\0'; digit++) {
        x = draw_button(frame, x, y, phrase(" %c ", *digit), false, *digit);
    }
    draw_button(frame, x, y, say_rub_out(), false, PRESS_BACKSPACE);
}

/* So that a number can be given with the mouse alone. */
static void draw_digit_pad(Frame *frame, Rect row) {
    static const char pad[] = "1234567890";
    buttons_draw_digits(frame, rect_centred(row, buttons_digits_width(pad), 1).x, row.y, pad);
}

void buttons_draw(Frame *frame, Rect *area) {
    const Question *question = &frame->scene->board.question;
    if (question->ask == ASK_OWN && frame->scene->presenter->draw_buttons != NULL) {
        frame->scene->presenter->draw_buttons(frame, rect_cut_bottom(area, 1));
    } else if (question->ask == ASK_NUMBER) {
        draw_digit_pad(frame, rect_cut_bottom(area, 1));
    } else if (question->ask == ASK_CHOICE) {
        draw_choices(frame, rect_cut_bottom(area, 1));
    } else if (question->choice_count > 0) {
        buttons_draw_tools(frame, rect_cut_bottom(area, 1));
    }
}

/* The bottom row: as many of the keys as fit, the most needed first, and each one clickable. */

enum { MOST_ENTRIES = 24, NARROW_BAR = 50, WIDE_BAR = 100 };

/* Lower goes in first. Each further offer ranks one lower than the one before. */
enum { RANK_HELP, RANK_FIRST_OFFER, RANK_QUIT, RANK_BACK, RANK_CONFIRM, RANK_ARROWS, RANK_OFFERS };
enum { RANK_LAST = RANK_OFFERS + MOST_OFFERS };

typedef struct {
    int keys[GUIDE_STEERS];
    const char *label;
    int rank;
    int width;
    bool shown;
} BarEntry;

typedef struct {
    BarEntry entries[MOST_ENTRIES];
    size_t count;
} Bar;

static void add_guides(Bar *bar, const Frame *frame) {
    const Scene *scene = frame->scene;
    const bool still = scene->kind == SCENE_LIST && scene->list.count == 0;
    for (const Guide *guide = keymap_of(scene)->guides; guide->help != NULL; guide++) {
        const bool sideways = guide->steers[0] == STEER_LEFT;
        const bool nothing_to_run = guide->steers[0] == STEER_CONFIRM &&
                                    scene->kind == SCENE_HELP && scene->list.selected == 0;
        const bool has_one_button =
            scene_question(scene)->ask == ASK_CHOICE && scene_question(scene)->choice_count == 1;
        if (guide->label == NULL || !keymap_applies(scene, guide) || still || nothing_to_run ||
            (sideways && (has_one_button || (scene_is_form(scene) && !scene_can_step(scene))))) {
            continue;
        }
        BarEntry *entry = &bar->entries[bar->count++];
        entry->rank = guide->steers[0] == STEER_CONFIRM ? RANK_CONFIRM : RANK_ARROWS;
        const bool terse = entry->rank == RANK_ARROWS && frame->screen.width < NARROW_BAR &&
                           scene->kind == SCENE_BOARD;
        const bool submits = entry->rank == RANK_CONFIRM && scene->list.submits != NULL;
        entry->rank = submits ? RANK_FIRST_OFFER : entry->rank;
        entry->label = terse ? "" : submits ? scene->list.submits : C_("key bar", guide->label);
        for (size_t i = 0; i < GUIDE_STEERS; i++) {
            entry->keys[i] = steer_key_of(guide->steers[i], 0);
        }
    }
}

static int rank_offer(const Scene *scene, int place) {
    const Command *command = scene->offers[place];
    if (command == &command_help || command == &command_quit) {
        return command == &command_help ? RANK_HELP : RANK_QUIT;
    }
    if (command == &command_back) { /* before the first move, the way out matters more than undo */
        return scene->kind != SCENE_BOARD
                   ? RANK_BACK
                   : RANK_OFFERS + (scene->board.match->history.length == 0 ? 1 : 2);
    }
    return place == 0 && scene_has_board(scene) ? RANK_FIRST_OFFER : RANK_OFFERS + place;
}

static bool is_text(const Scene *scene, int key) {
    return key < PRESS_UP && steer_is_text(scene, key);
}

static void add_offers(Bar *bar, const Scene *scene) {
    for (int i = 0; scene->offers[i] != NULL; i++) {
        const Command *command = scene->offers[i];
        const int key = !is_text(scene, command->keys[0])   ? command->keys[0]
                        : !is_text(scene, command->keys[1]) ? command->keys[1]
                                                            : 0;
        if (key != 0 && !has_bit(scene->unlisted, i)) {
            bar->entries[bar->count++] = (BarEntry){
                .keys = {key}, .label = command_label(command), .rank = rank_offer(scene, i)};
        }
    }
}

static int label_width(const BarEntry *entry) {
    return *entry->label != '\0' ? 1 + paint_width(entry->label) : 0;
}

static int entry_width(const BarEntry *entry) {
    int width = label_width(entry);
    for (size_t i = 0; i < GUIDE_STEERS && entry->keys[i] != 0; i++) {
        width += paint_width(command_key_name(entry->keys[i]));
    }
    return width;
}

/* Returns the gap that the chosen entries leave room for. */
static int choose_entries(Bar *bar, int room) {
    const int gap = room < NARROW_BAR ? 1 : 2;
    int gaps = -1;
    room += gap;
    for (size_t i = 0; i < bar->count; i++) {
        bar->entries[i].width = entry_width(&bar->entries[i]);
    }
    for (int rank = 0; rank <= RANK_LAST; rank++) {
        for (size_t i = 0; i < bar->count; i++) {
            BarEntry *entry = &bar->entries[i];
            if (entry->rank == rank && entry->width + gap <= room) {
                entry->shown = true;
                room -= entry->width + gap;
                gaps++;
            }
        }
    }
    return room >= gaps ? gap + 1 : gap;
}

static int draw_entry(Frame *frame, const BarEntry *entry, int x, int y) {
    for (size_t i = 0; i < GUIDE_STEERS && entry->keys[i] != 0; i++) {
        const int end = paint_text(x, y, ROLE_STONE | STYLE_BOLD, command_key_name(entry->keys[i]));
        frame_add_key(frame, (Rect){x, y, end - x + label_width(entry), 1}, entry->keys[i]);
        x = end;
    }
    paint_text(x + 1, y, ROLE_PLAIN, entry->label);
    return x + label_width(entry);
}

/* In place of the keys, so that nothing else on the screen has to move. */
static void draw_idle_key(Frame *frame, Rect row, uint32_t key) {
    char bytes[UTF8_MAX_BYTES + 1] = {0};
    utf8_encode(key, bytes);
    const char *text =
        /* TRANSLATORS: The slot is a key. */
        PARAGRAPH(theme_glyph(key) == key ? phrase(_("'%s' does nothing here."), bytes)
                                          : _("That does nothing here."),
                  row.width < NARROW_BAR ? _("F1 or ?: help") : _("Press F1 or ? for help."));
    const int x = row.width > WIDE_BAR ? rect_centred(row, paint_width(text), 1).x : row.x;
    paint_text(x, row.y, ROLE_HINT | STYLE_BOLD, text);
    frame_add_key(frame, row, PRESS_F1);
}

void key_bar_draw(Frame *frame, Rect row) {
    if (frame->scene->view.idle_key != 0) {
        draw_idle_key(frame, row, (uint32_t)frame->scene->view.idle_key);
        return;
    }
    Bar bar = {0};
    add_guides(&bar, frame);
    add_offers(&bar, frame->scene);
    const int gap = choose_entries(&bar, row.width);
    int width = -gap;
    for (size_t i = 0; i < bar.count; i++) {
        width += bar.entries[i].shown ? bar.entries[i].width + gap : 0;
    }
    int x = row.width > WIDE_BAR ? rect_centred(row, width, 1).x : row.x;
    for (size_t i = 0; i < bar.count; i++) {
        if (bar.entries[i].shown) {
            x = draw_entry(frame, &bar.entries[i], x, row.y) + gap;
        }
    }
}
