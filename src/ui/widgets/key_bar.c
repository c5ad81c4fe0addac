/* The bottom row: as many of the keys as fit, the most needed first, and each one clickable. */
#include "base/language.h"
#include "base/utf8.h"
#include "ui/screens/draw.h"
#include "ui/steering/keymaps.h"
#include "ui/steering/steer.h"
#include "ui/terminal/paint.h"

enum { MOST_ENTRIES = 24, NARROW = 50, WIDE = 100 };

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
        if (guide->label == NULL || still || nothing_to_run ||
            (sideways && (has_one_button || (scene_is_form(scene) && !scene_can_step(scene))))) {
            continue;
        }
        BarEntry *entry = &bar->entries[bar->count++];
        entry->rank = guide->steers[0] == STEER_CONFIRM ? RANK_CONFIRM : RANK_ARROWS;
        const bool terse = entry->rank == RANK_ARROWS && frame->screen.width < NARROW &&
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
        if (key != 0) {
            bar->entries[bar->count++] = (BarEntry){.keys = {key},
                                                    .label = command_label(scene->offers[i]),
                                                    .rank = rank_offer(scene, i)};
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
    const int gap = room < NARROW ? 1 : 2;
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
    Hit hit = {.kind = HIT_KEY};
    for (size_t i = 0; i < GUIDE_STEERS && entry->keys[i] != 0; i++) {
        const int end = paint_text(x, y, ROLE_STONE | STYLE_BOLD, command_key_name(entry->keys[i]));
        hit.key = entry->keys[i];
        hit.area = (Rect){x, y, end - x + label_width(entry), 1};
        frame_add_hit(frame, hit);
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
                  row.width < NARROW ? _("F1 or ?: help") : _("Press F1 or ? for help."));
    const int x = row.width > WIDE ? rect_centred(row, paint_width(text), 1).x : row.x;
    paint_text(x, row.y, ROLE_HINT | STYLE_BOLD, text);
    frame_add_hit(frame, (Hit){.area = row, .kind = HIT_KEY, .key = PRESS_F1});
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
    int x = row.width > WIDE ? rect_centred(row, width, 1).x : row.x;
    for (size_t i = 0; i < bar.count; i++) {
        if (bar.entries[i].shown) {
            x = draw_entry(frame, &bar.entries[i], x, row.y) + gap;
        }
    }
}
