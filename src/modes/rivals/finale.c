#include "modes/rivals/finale.h"

#include <stdlib.h>
#include <string.h>

#include "app/board.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/memory.h"
#include "coach/sentences.h"
#include "coach/table.h"
#include "state/notation.h"
#include "ui/line/printed.h"
#include "ui/presenter.h"
#include "ui/screens/draw.h"
#include "ui/widgets/face.h"
#include "ui/widgets/pixels.h"

enum { ARRIVAL_MS = 450, MOST_HEAPS = 5 };

const Command command_skip = {
    {'s'}, NC_("command", "skip"), .help = N_("go straight to your stars")};

/* The first two come once for each earlier rival. */
typedef enum {
    PAGE_GUESTS,
    PAGE_IDEA,
    PAGE_LAST_BOARD,
    PAGE_BINARY,
    PAGE_SUM,
    PAGE_NAME,
    PAGE_BROKEN, /* only if the master started */
    PAGE_RULE,
    PAGE_BEYOND,
    PAGE_COUNT
} Page;

/* A page as it comes in the run of them, with the rival that it is for. */
typedef struct {
    Page page;
    size_t guest;
} Leaf;

typedef struct {
    Activity activity;
    Match last;  /* the game that won the challenge */
    Match shown; /* its rival is the one who speaks */
    Leaf *leaves;
    size_t count;
    const Leaf *open;
} Finale;

/* The rival who teaches groups shows only its own page. */
static bool is_lone_page(const Finale *finale) {
    return finale->count == 1;
}

const Rival *finale_master(void) {
    size_t index = 0;
    while (index + 1 < rival_count() && !rival_at(index)->is_master) {
        index++;
    }
    return rival_at(index);
}

/* What stands in the board's place. */

extern const char asset_xor[];

enum { MOST_SCALE = 4, GUEST_GAP = 4 };
enum {
    LABEL_WIDTH = 7,
    LEAST_COLUMN = 3,
    COLUMN_GAP = 4,
    MOST_DRAWN_BITS = 4,
    ROWS_ROUND_HEAPS = 3
};

/* A run of the rivals, of whom the first few have arrived. */
typedef struct {
    size_t first;
    size_t count;
    size_t present;
} Company;

static void draw_names(Company company, Rect area) {
    Text names = {0};
    for (size_t i = 0; i < company.present; i++) {
        text_addf(&names, "%s%s  ", face_in_a_line(MOOD_PLEASED),
                  rival_name(rival_at(company.first + i)));
    }
    const char *text = phrase_take(&names);
    paint_wrapped(rect_centred(area, area.width, paint_count_lines(area.width, text)), 0,
                  ROLE_SEAT_TWO, text);
}

static void draw_guest(const Rival *rival, Rect cell, int scale) {
    const int y = cell.y + FACE_ROWS * scale;
    face_draw(rival, MOOD_PLEASED, rect_centred(cell, FACE_WIDTH * scale, 1).x, cell.y, scale);
    paint_centred(cell.x, y, cell.width, ROLE_STRONG, rival_name(rival));
    paint_centred(cell.x, y + 1, cell.width, ROLE_FAINT, rival_say(rival, RIVAL_PLAYS));
}

/* In two rows, each in the middle. */
static void draw_company(Company company, Rect area) {
    const int across = ((int)company.count + 1) / 2;
    const int scale =
        min_int(face_scale(MOST_SCALE),
                min_int((area.width / across - 1) / FACE_WIDTH, (area.height / 2 - 2) / FACE_ROWS));
    if (scale < 1) {
        draw_names(company, area);
        return;
    }
    const Rect cell = {.width = min_int(area.width / across, (FACE_WIDTH + GUEST_GAP) * scale),
                       .height = FACE_ROWS * scale + 2};
    for (int i = 0; i < (int)company.present; i++) {
        const int in_row = i < across ? across : (int)company.count - across;
        const Rect block = rect_centred(area, in_row * cell.width, 2 * cell.height);
        draw_guest(rival_at(company.first + (size_t)i),
                   (Rect){block.x + i % across * cell.width, block.y + i / across * cell.height,
                          cell.width, cell.height},
                   scale);
    }
}

static void draw_guests(Frame *frame, Rect area) {
    const Finale *finale = frame->scene->subject;
    const size_t master = finale_master()->index;
    const size_t later = rival_count() - master - 1;
    draw_company(finale->open->page == PAGE_GUESTS ? (Company){0, master, finale->open->guest + 1}
                                                   : (Company){master + 1, later, later},
                 area);
}

/* "2 XOR 5 XOR 6 = 1". */
static const char *say_xor_sum(const Analysis *analysis) {
    return phrase("%s = %s", with_slot(notation_board(analysis->board), " ", " XOR "),
                  digits(analysis->tally.sum));
}

static void draw_xor(Frame *frame, Rect area) {
    const char *sum = say_xor_sum(&frame->scene->board.analysis);
    const Rect one = pixels_picture_size(asset_xor, 1);
    const int gap = frame_is_roomy(frame) ? 1 : 0;
    const int scale = clamp_int(
        min_int(area.width / one.width, (area.height - 1 - 3 * gap) / one.height), 1, MOST_SCALE);
    const Rect size = pixels_picture_size(asset_xor, scale);
    const Rect block =
        rect_centred(area, max_int(size.width, paint_width(sum)) + 2, size.height + gap + 1);
    sparks_draw(frame, area, block.x + block.width / 2, block.y + size.height / 2);
    paint_fill(block, ROLE_PLAIN, " ");
    pixels_picture(asset_xor, rect_centred(block, size.width, 1).x, block.y, scale, ROLE_STONE,
                   ROLE_SEAT_ONE);
    paint_centred(block.x, block.y + size.height + gap, block.width, ROLE_STRONG, sum);
}

typedef struct {
    int bits;
    int stone; /* the size of those under each 1, or 0 where there is no room for them */
    int pitch; /* from one heap to the next */
    int x;
} Columns;

static int column_width(const Columns *columns, int bit) {
    return columns->stone == 0
               ? LEAST_COLUMN
               : (int)bit_value(bit) * (stone_width(columns->stone) + 1) - 1 + COLUMN_GAP;
}

/* With a bit of -1, where the last one ends. */
static Rect column_at(const Columns *columns, int bit) {
    int x = columns->x + LABEL_WIDTH;
    for (int higher = columns->bits - 1; higher > bit; higher--) {
        x += column_width(columns, higher);
    }
    return (Rect){.x = x, .width = bit < 0 ? 0 : column_width(columns, bit)};
}

static Columns lay_out_columns(const BoardScene *board, Rect area) {
    const int heaps = (int)board->analysis.board->count;
    Columns columns = {.bits = table_columns(&board->match->history.start)};
    for (columns.stone = columns.bits <= MOST_DRAWN_BITS ? STONE_BALL : 0; columns.stone > 0;
         columns.stone--) {
        const bool is_drawable = columns.stone <= STONE_PEBBLE || !theme_is_ascii();
        if (is_drawable && column_at(&columns, -1).x + LABEL_WIDTH <= area.width &&
            heaps * (columns.stone + 1) + ROWS_ROUND_HEAPS <= area.height) {
            break;
        }
    }
    columns.pitch = columns.stone + 1;
    columns.pitch += heaps * (columns.pitch + 1) + ROWS_ROUND_HEAPS <= area.height ? 1 : 0;
    return columns;
}

/* The `lone` 1s, which do not cancel, stand out. */
static void draw_digits(const Columns *columns, int y, uint64_t number, uint64_t lone, int stone) {
    for (int bit = 0; bit < columns->bits; bit++) {
        const Rect cell = column_at(columns, bit);
        const Role role = has_bit(lone, bit) ? ROLE_HINT : ROLE_STONE;
        const bool is_one = has_bit(number, bit);
        paint_centred(cell.x, y, cell.width,
                      is_one ? role | STYLE_BOLD | STYLE_INVERSE : ROLE_FAINT,
                      is_one ? " 1 " : " 0 ");
        for (int i = 0; is_one && stone > 0 && i < (int)bit_value(bit); i++) {
            stone_draw((Stone){cell.x + COLUMN_GAP / 2 + i * (stone_width(stone) + 1), y + 1, stone,
                               role, .kind = KIND_STONE});
        }
    }
}

/* On a low screen the XOR stands beside the last heap, and not under it. */
static void draw_total(Columns columns, Rect area, int y, uint64_t sum) {
    const int end = column_at(&columns, -1).x;
    if (y + 1 >= area.y + area.height) {
        paint_text(end + 2, y - 1, ROLE_STRONG, phrase("→ %s", digits(sum)));
        return;
    }
    paint_fill((Rect){columns.x, y, end - columns.x, 1}, ROLE_FAINT, "─");
    paint_right(columns.x + LABEL_WIDTH - 2, y + 1, ROLE_STRONG, phrase("→ %s", digits(sum)));
    draw_digits(&columns, y + 1, sum, sum, 0);
}

/* Each heap's groups as binary digits, and under them, if the scene's table is full, their XOR. */
static void draw_columns(Frame *frame, Rect area) {
    const BoardScene *board = &frame->scene->board;
    const Position *position = board->analysis.board;
    const int heaps = (int)position->count;
    Columns columns = lay_out_columns(board, area);
    const Rect block = rect_centred(area, column_at(&columns, -1).x + LABEL_WIDTH / 2,
                                    heaps * columns.pitch + ROWS_ROUND_HEAPS);
    const int top = block.y + (heaps < area.height ? 1 : 0);
    columns.x = block.x;
    for (int bit = 0; bit < columns.bits; bit++) {
        const Rect cell = column_at(&columns, bit);
        paint_centred(cell.x, top - 1, cell.width, ROLE_FAINT, say_column(bit));
    }
    uint64_t lone = board->analysis.tally.sum;
    for (int i = heaps; i-- > 0;) {
        const int y = top + i * columns.pitch;
        paint_right(block.x + LABEL_WIDTH - 2, y, ROLE_STRONG, digits(position->piles[i]));
        draw_digits(&columns, y, position->piles[i], lone, columns.stone);
        lone &= ~position->piles[i];
    }
    if (board_table(board) == TABLE_FULL) {
        draw_total(columns, area, top + heaps * columns.pitch, board->analysis.tally.sum);
    }
}

/* None of its lines may be taken for those of a game. */
static bool print_page(Text *out, const Scene *scene) {
    const BoardScene *board = &scene->board;
    const Finale *finale = scene->subject;
    if (board->question.ask == ASK_WATCH) {
        return true;
    }
    line_add_speech(out, board);
    if (finale->open->page == PAGE_NAME) {
        text_add_line(out, say_xor_sum(&board->analysis));
    } else if (finale->open->page == PAGE_BEYOND) {
        for (size_t i = finale_master()->index + 1; i < rival_count(); i++) {
            text_add_line(out, rival_say(rival_at(i), RIVAL_ABOUT));
        }
    } else if (is_lone_page(finale) || finale->open->page == PAGE_LAST_BOARD ||
               finale->open->page == PAGE_BINARY || finale->open->page == PAGE_BROKEN ||
               finale->open->page == PAGE_RULE) {
        table_add_text(out, &board->analysis, board_table(board), &board->emphasis);
    }
    return true;
}

/* What each page shows and says. */

static bool has_started(const Finale *finale) {
    return finale->last.seating.first == SEAT_ONE;
}

static const char *tell_last_board(const Finale *finale) {
    return has_started(finale)
               ? _("And here is our own last board. You saw a group with no partner, so you chose "
                   "to start.")
               : _("And here is our own last board. You saw that every group had a partner, so you "
                   "made me start.");
}

static const char *tell(const Finale *finale) {
    switch (finale->open->page) {
    case PAGE_GUESTS:
        return _("You have beaten me, and very few do. Look who has come to see it! Each of them "
                 "holds a piece of the secret.");
    case PAGE_IDEA:
        return is_lone_page(finale) ? _("Now I see it! Cut each heap into groups of 4, 2 and 1, "
                                        "biggest first. Two groups of one size are partners. Leave "
                                        "every group with a partner, and you win.")
                                    : rival_say(rival_at(finale->open->guest), RIVAL_RECALLS);
    case PAGE_LAST_BOARD:
        return tell_last_board(finale);
    case PAGE_BINARY:
        return _("Now write a 1 for each group that a heap has, and a 0 for each that it lacks. "
                 "That is binary, the way that computers write numbers.");
    case PAGE_SUM:
        return PARAGRAPH(_("Add up each column, but let two 1s cancel, as partners do."),
                         has_started(finale) ? _("Only a group with no partner gets through.")
                                             : _("Here they all cancel, and nothing is left."));
    case PAGE_NAME:
        return _("That way of adding is the whole secret of Nim, and its name is XOR. You have "
                 "been doing it all along!");
    case PAGE_BROKEN:
        return _("I had to move from zero, and any move spoils that. See what mine left with no "
                 "partner.");
    case PAGE_RULE:
        return _("After your first move the XOR was zero, and you made it zero again every time. "
                 "Players call it the nim-sum. Leave it at zero, and nobody can beat you.");
    default:
        return _("But my friends here have changed the rules. Can you find the secret in their "
                 "games too? They are waiting on your map.");
    }
}

/* A keepsake has the picture that a hint would give it. */
static void set_board(Finale *finale) {
    const Rival *rival =
        finale->open->page == PAGE_IDEA ? rival_at(finale->open->guest) : finale_master();
    match_finish(&finale->shown);
    if (finale->open->page == PAGE_IDEA) {
        Seating seating = {0};
        rival_seat(&seating, rival);
        seating_set_name(&seating, SEAT_ONE, finale->last.seating.names[SEAT_ONE], NULL);
        rival_deal(&finale->shown, &seating, RIVAL_KEEPSAKE);
        return;
    }
    const size_t moves[PAGE_COUNT] = {[PAGE_BROKEN] = 1, [PAGE_RULE] = has_started(finale) ? 1 : 2};
    match_copy(&finale->shown, &finale->last,
               min_size(moves[finale->open->page], finale->last.history.played));
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        finale->shown.earlier_wins[seat] = match_score(&finale->last, seat);
    }
}

static Emphasis emphasis_of(const Finale *finale) {
    const Analysis *analysis = &finale->activity.scene.board.analysis;
    if (finale->open->page == PAGE_IDEA) {
        const Vocabulary vocabulary = rival_at(finale->open->guest)->vocabulary;
        const bool is_plain = vocabulary == VOCABULARY_PLAIN && analysis->board->count == 1;
        return is_plain ? (Emphasis){0} : coach_of(analysis->board)->picture(analysis, vocabulary);
    }
    static const TableMode tables[PAGE_COUNT] = {[PAGE_LAST_BOARD] = TABLE_GROUPS,
                                                 [PAGE_BINARY] = TABLE_BITS,
                                                 [PAGE_SUM] = TABLE_FULL,
                                                 [PAGE_BROKEN] = TABLE_FULL,
                                                 [PAGE_RULE] = TABLE_FULL};
    return (Emphasis){.picture = PICTURE_GROUPS, .table = tables[finale->open->page]};
}

static void show_page(Finale *finale) {
    static const Presenter board = {.print = print_page};
    static const Presenter guests = {draw_guests, .print = print_page};
    static const Presenter columns = {draw_columns, .least_rows = MOST_HEAPS, .print = print_page};
    static const Presenter name = {draw_xor, .print = print_page};
    static const Presenter *const presenters[PAGE_COUNT] = {
        &guests, &board, &board, &columns, &columns, &name, &columns, &columns, &guests};
    Scene *scene = &finale->activity.scene;
    set_board(finale);
    scene->presenter = presenters[finale->open->page];
    board_renew(scene, 0);
    scene->board.emphasis = emphasis_of(finale);
    scene->board.hints_are_plain = !scene->board.emphasis.rounds;
    scene->board.hint_step = (int)finale->open->page; /* so that the stones slide to their places */
    text_set(&scene->board.speech, tell(finale));
    board_tell(scene,
               (finale->open->page == PAGE_IDEA && !is_lone_page(finale)) ||
                       finale->open->page == PAGE_LAST_BOARD
                   ? phrase(_("Rival %1$zu of %2$zu"), board_speaker(&scene->board)->index + 1,
                            finale_master()->index + 1)
                   : "");
    if (finale->open->page == PAGE_GUESTS && finale->open->guest + 1 < finale_master()->index) {
        board_ask_to_watch(scene, ARRIVAL_MS);
        text_clear(&scene->board.question.prompt);
        return;
    }
    board_ask(scene, ASK_CHOICE, "");
    board_add_choice(scene, &command_continue, _("Continue"));
    scene->board.question.only_paces = true;
}

static void turn_page(void *self) {
    Finale *finale = self;
    finale->activity.closed = finale->open + 1 == finale->leaves + finale->count;
    if (!finale->activity.closed) {
        finale->open++;
        show_page(finale);
    }
}

static void turn_back(void *self) {
    Finale *finale = self;
    finale->activity.closed = finale->open == finale->leaves || finale->open->page == PAGE_GUESTS;
    if (!finale->activity.closed) {
        finale->open--;
        show_page(finale);
    }
}

static void list_leaves(Finale *finale) {
    const size_t guests = finale_master()->index;
    for (Page page = PAGE_GUESTS; page != PAGE_COUNT; page++) {
        const size_t times = page == PAGE_GUESTS || page == PAGE_IDEA     ? guests
                             : page == PAGE_BROKEN && has_started(finale) ? 0
                                                                          : 1;
        for (size_t guest = 0; guest < times; guest++) {
            finale->leaves[finale->count++] = (Leaf){page, guest};
        }
    }
}

static void skip(void *self) {
    ((Activity *)self)->closed = true;
}

static void finish(Activity *activity) {
    match_finish(&((Finale *)activity)->last);
    match_finish(&((Finale *)activity)->shown);
    free(((Finale *)activity)->leaves);
}

void finale_follow_win(App *app, const Match *last) {
    static const Binding bindings[] = {{&command_continue, .run = turn_page},
                                       {&command_move, .run = turn_page},
                                       {&command_back, .run = turn_back},
                                       {&command_skip, .run = skip},
                                       {0}};
    static const ActivityType type = {bindings, .finish = finish};
    const Rival *rival = rival_of(&last->seating);
    const bool teaches = rival == rival_who_teaches(groups_lesson) && !app->has_seen_groups &&
                         !app_has_done(app, groups_lesson);
    if (!rival->is_master && !teaches) {
        return;
    }
    Finale *finale = app_push(app, &type, sizeof(Finale), SCENE_BOARD);
    Scene *scene = &finale->activity.scene;
    match_copy(&finale->last, last, last->history.played);
    memcpy(finale->last.earlier_wins, last->earlier_wins, sizeof last->earlier_wins);
    scene->board.match = &finale->shown;
    scene->board.stage = STAGE_PLAY;
    scene->board.mood = MOOD_PLEASED;
    scene->subject = finale;
    scene_offer(scene, (Offers){offer_if(!teaches, &command_skip)});
    finale->open = finale->leaves = memory_new(2 * rival->index + PAGE_COUNT, sizeof(Leaf));
    if (teaches) {
        finale->leaves[finale->count++] = (Leaf){PAGE_IDEA, rival->index};
    } else {
        list_leaves(finale);
    }
    show_page(finale);
}
