#include "ui/help.h"

#include "base/grammar.h"
#include "base/language.h"
#include "coach/sentences.h"
#include "state/notation.h"
#include "ui/steering/steer.h"

static void add_rules(Scene *page, const Rules *rules) {
    scene_add_item(page, ITEM_HEADING, say_game(rules), "");
    scene_add_item(page, ITEM_PARAGRAPH, words_of_rules(rules).full, "");
}

static void add_key_name(Text *out, int key) {
    if (key != 0) {
        text_addf(out, "%s%s", out->length > 0 ? " " : "", command_key_name(key));
    }
}

static void add_guides(Scene *page, const Scene *about) {
    for (const Guide *guide = keymap_of(about)->guides; guide->help != NULL; guide++) {
        if (!keymap_applies(about, guide)) {
            continue;
        }
        Item *item = scene_add_item(page, ITEM_KEY, "", _(guide->help));
        /* A row of several keys has no one thing to run. */
        if (guide->steers[1] == STEER_NONE) {
            item->key = steer_key_of(guide->steers[0], 0);
        }
        for (size_t rank = 0; rank < COMMAND_KEYS; rank++) {
            for (size_t i = 0; i < GUIDE_STEERS; i++) {
                add_key_name(&item->label, steer_key_of(guide->steers[i], rank));
            }
        }
    }
}

static void add_command(Scene *page, const Command *command, bool plain) {
    if (plain ? command->needs_screen : command->keys[0] == 0) {
        return;
    }
    Item *item =
        scene_add_item(page, ITEM_KEY, plain ? command_word(command) : "", _(command->help));
    item->key = command == &command_help ? 0 : command->keys[0];
    for (size_t rank = 0; !plain && rank < COMMAND_KEYS; rank++) {
        add_key_name(&item->label, command->keys[rank]);
    }
}

/* Line mode's short names for fields. */
static void add_field_words(Scene *page, const ListScene *fields) {
    for (const Item *item = fields->items; item < fields->items + fields->count; item++) {
        if (item->word != NULL) {
            scene_add_item(page, ITEM_KEY, typeset_plainly(C_("command", item->word)),
                           /* TRANSLATORS: The slot is the name of a field. */
                           phrase(_("the same as \"%s\""), text_str(&item->label)));
        }
    }
}

static void add_commands(Scene *page, const Scene *about, bool plain) {
    scene_add_item(page, ITEM_HEADING, plain ? _("Commands") : _("Keys"), "");
    if (!plain) {
        add_guides(page, about);
    } else if (scene_question(about)->ask == ASK_MOVE) {
        scene_add_item(page, ITEM_KEY, notation_syntax(match_position(about->board.match)),
                       _("play a move"));
    } else if (about->kind == SCENE_EDITOR) {
        scene_add_item(page, ITEM_KEY, notation_syntax(match_position(about->board.match)),
                       _("try a move on the board"));
        add_field_words(page, &about->list);
    }
    for (size_t i = 0; i < scene_question(about)->choice_count; i++) {
        add_command(page, scene_question(about)->choices[i].command, plain);
    }
    if (plain && scene_accepts(about, &command_board)) {
        add_command(page, &command_board, plain);
        add_command(page, &command_sentences, plain);
    }
    for (const Command *const *offer = about->offers; *offer != NULL; offer++) {
        if (!scene_has_choice(about, *offer)) {
            add_command(page, *offer, plain);
        }
    }
    if (!plain) {
        scene_add_item(page, ITEM_KEY, _("mouse"),
                       scene_question(about)->ask == ASK_MOVE ? _("click twice to play")
                                                              : _("click or scroll"));
        scene_add_item(page, ITEM_KEY, _("Shift+drag"), _("select text"));
    }
    if (!plain && scene_is_at(about, STAGE_EXPLORE) && !match_has_lamps(about->board.match)) {
        scene_add_item(page, ITEM_KEY, "✓", _("a move there wins"));
    }
}

/* The key that opened the page closes it too. */
static bool act(Activity *activity, const Action *action) {
    activity->closed = action->command == &command_help;
    return activity->closed;
}

void help_open(App *app, const Scene *about) {
    static const ActivityType type = {.act = act};
    Scene *page = &((Activity *)app_push(app, &type, sizeof(Activity), SCENE_HELP))->scene;
    scene_set_title(page,
                    about->wakes_at != 0 ? _("Help (the clock is still running)") : _("Help"));
    add_rules(page, scene_has_board(about) ? match_rules(about->board.match)
                                           : &(Rules){.game = &nim_game});
    if (!scene_has_board(about) || has_table(match_position(about->board.match))) {
        scene_add_item(
            page, ITEM_PARAGRAPH,
            _("New to binary, XOR or the nim-sum? Learn, on the menu, teaches them by play."), "");
    }
    if (about->kind == SCENE_EDITOR && app->plain) {
        scene_add_item(
            page, ITEM_PARAGRAPH,
            _("To change a field, type its name and a value, as in board large. Its name "
              "alone takes the next choice, or empties a field that you type in."),
            "");
    }
    add_commands(page, about, app->plain);
    if (scene_shows_position(about) && history_can_start(about->board.analysis.board)) {
        const bool explores = about->kind == SCENE_EDITOR;
        scene_add_item(page, ITEM_HEADING, _("To open this position again, or share it"), "");
        scene_add_item(page, ITEM_PARAGRAPH,
                       explores
                           ? phrase("nimsum explore %s", say_arguments(about->board.analysis.board))
                           : say_command_line(about->board.match),
                       "");
    }
}

/* The page on the screen. */

enum { PAGE_WIDTH = 96, KEY_COLUMN = 38, KEY_WIDTH = 13, SPACED = 44 };

static int row_pitch(const Frame *frame) {
    return frame->screen.height >= SPACED ? 2 : 1;
}

static size_t count_run(const Scene *scene, size_t from, ItemKind kind) {
    size_t end = from;
    while (end < scene->list.count && scene->list.items[end].kind == kind) {
        end++;
    }
    return end - from;
}

/* Of the keys' names, or of what they do. */
static int widest(const ListScene *list, bool values) {
    int width = 0;
    for (const Item *item = list->items; item < list->items + list->count; item++) {
        const char *text = text_str(values ? &item->value : &item->label);
        width = max_int(width, item->kind == ITEM_KEY ? paint_width(text) : 0);
    }
    return width;
}

static int key_width(const ListScene *list) {
    return max_int(widest(list, false) + 1, KEY_WIDTH);
}

static int key_column(const ListScene *list) {
    return max_int(key_width(list) + widest(list, true) + 1, KEY_COLUMN);
}

static void paint_key(Frame *frame, Rect cell, size_t index) {
    const int keys = key_width(&frame->scene->list);
    const Item *item = &frame->scene->list.items[index];
    const Style inverse = index == frame->scene->list.selected ? STYLE_INVERSE : 0U;
    if (inverse != 0) {
        paint_text(cell.x - 1, cell.y, ROLE_STONE | STYLE_BOLD, "❯");
        paint_fill((Rect){cell.x, cell.y, cell.width - 1, 1}, ROLE_STONE | inverse, " ");
    }
    paint_text(cell.x, cell.y, ROLE_STONE | STYLE_BOLD | inverse, item->label.data);
    paint_fit(cell.x + keys, cell.y, cell.width - keys,
              inverse != 0 ? ROLE_STONE | inverse : ROLE_PLAIN, item->value.data);
    if (item->key != 0) {
        frame_add_hit(frame,
                      (Hit){.area = cell, .kind = HIT_HELP_KEY, .key = item->key, .index = index});
    }
}

static void note_stop(Frame *frame, HelpStop stop, Span *selected) {
    if (stop.index < frame->scene->list.selected) {
        frame->previous = stop;
    } else if (stop.index == frame->scene->list.selected) {
        *selected = (Span){stop.row, stop.row};
    } else if (frame->next.index == 0) {
        frame->next = stop;
    }
}

/* The run of keys from `first` on, in two columns where they fit. */
static int paint_keys(Frame *frame, Rect area, HelpStop first, Span *selected) {
    const int count = (int)count_run(frame->scene, first.index, ITEM_KEY);
    const int columns = area.width >= 2 * key_column(&frame->scene->list) ? 2 : 1;
    const int rows = (count + columns - 1) / columns;
    const int width = area.width / columns;
    const int pitch = row_pitch(frame);
    for (int i = 0; i < count; i++) {
        const size_t index = first.index + (size_t)i;
        const int row = i % rows * pitch;
        paint_key(frame, (Rect){area.x + i / rows * width, area.y + row, width, pitch}, index);
        if (frame->scene->list.items[index].key != 0) {
            note_stop(frame, (HelpStop){index, first.row + row}, selected);
        }
    }
    return rows * pitch;
}

static int paint_item(Frame *frame, Rect area, const Item *item) {
    area.height = INT16_MAX;
    return item->kind == ITEM_HEADING
               ? paint_wrapped(area, 0, ROLE_STRONG, item->label.data)
               : paint_wrapped(area, 0, ROLE_PLAIN, item->label.data) + row_pitch(frame) - 1;
}

static int paint_page(Frame *frame, Rect area, Span *selected) {
    const Scene *scene = frame->scene;
    const int top = area.y;
    for (size_t i = 0; i < scene->list.count;) {
        const Item *item = &scene->list.items[i];
        const size_t keys = count_run(scene, i, ITEM_KEY);
        area.y += item->kind == ITEM_HEADING && i > 0 ? 1 : 0;
        area.y += keys > 0 ? paint_keys(frame, area, (HelpStop){i, area.y - top}, selected)
                           : paint_item(frame, area, item);
        i += keys > 0 ? keys : 1;
    }
    return area.y - top;
}

void help_draw(Frame *frame, Rect area) {
    frame_draw_scrolling(frame, rect_centred(area, PAGE_WIDTH, area.height), paint_page);
}
