/* The map of the rivals, and the ways to it. None is locked. */
#include "app/mode.h"
#include "base/grammar.h"
#include "base/language.h"
#include "characters/stars.h"
#include "modes/play/opening.h"
#include "modes/rivals/challenge.h"
#include "modes/rivals/finale.h"
#include "ui/presenter.h"
#include "ui/screens/draw.h"
#include "ui/terminal/paint.h"
#include "ui/widgets/face.h"

static void add_rival(Activity *map, const Rival *rival) {
    const StringSet *stars = &app_progress(map->app)->stars;
    Item *item = scene_add_item(&map->scene, ITEM_ENTRY, rival_name(rival),
                                app_either(map->app, stars_say_row(stars_held(stars, rival), false),
                                           stars_say_row(stars_held(stars, rival), true)));
    item->id = rival->index;
    text_set(&item->english, rival->character.name);
    text_set(&item->about, rival_say(rival, RIVAL_ABOUT));
}

static const char *say_standing(const App *app, const StringSet *stars, const Rival *next) {
    const char *total = stars_say_total(stars);
    if (next == NULL) {
        return app_either(app, phrase(typeset(_("★ %s · all beaten")), total),
                          phrase(_("You have %s stars, and have beaten them all"), total));
    }
    return app_either(
        app, phrase(typeset(_("★ %1$s · next: %2$s")), total, rival_within(next)),
        phrase(_("You have %1$s stars. Your next rival is %2$s"), total, rival_within(next)));
}

/* The selection follows the next rival only when there is a new one. */
static void wake(Activity *activity) {
    Scene *scene = &activity->scene;
    const StringSet *stars = &app_progress(activity->app)->stars;
    const Rival *next = stars_next_rival(stars, 0);
    if (next != NULL && (scene->list.count == 0 || scene->list.next != next->index)) {
        scene->list.selected = next->index;
    }
    scene->list.next = next != NULL ? next->index : NO_INDEX;
    scene->subject = stars;
    scene_set_title(scene, _("Rivals"));
    text_set(&scene->list.caption, say_standing(activity->app, stars, next));
    scene_clear_items(scene);
    for (size_t i = 0; i < rival_count(); i++) {
        add_rival(activity, rival_at(i));
    }
    scene_offer(scene, (Offers){&command_swindle});
}

static void challenge_selected(void *self, const Action *action) {
    Activity *map = self;
    challenge_open(map->app, rival_at(scene_selected(&map->scene)->id),
                   action->command == &command_swindle ? &swindle_contest : &challenge_contest);
}

static const Binding bindings[] = {
    {&command_pick, .run_with = challenge_selected},
    {&command_swindle, .run_with = challenge_selected},
    {0},
};

static const ActivityType map_type = {bindings, .wake = wake};

enum {
    FEWEST_COLUMNS = 5,
    MOST_COLUMNS = 6,
    FEWEST_ROWS = 3,
    MOST_SCALE = 2,
    DETAIL_ROWS = 2,
    MOST_GAP = 6
};

typedef struct {
    int scale;
    int columns;
    int rows;  /* in view */
    Rect cell; /* the size of a face with its name, and the gaps to the next */
} Grid;

/* With no columns if too few would be in view. */
static Grid choose_grid(Rect area, int count) {
    const int room = area.height - DETAIL_ROWS;
    Grid grid = {.scale = min_int(face_scale(MOST_SCALE),
                                  min_int((area.width / FEWEST_COLUMNS - 1) / FACE_WIDTH,
                                          (room / FEWEST_ROWS - 1) / FACE_ROWS))};
    if (grid.scale > 0) {
        const int width = FACE_WIDTH * grid.scale;
        const int height = FACE_ROWS * grid.scale;
        grid.columns = clamp_int(area.width / (width + 3), FEWEST_COLUMNS, MOST_COLUMNS);
        grid.rows = min_int((count - 1) / grid.columns + 1, room / (height + 1));
        grid.cell = (Rect){.width = min_int(area.width / grid.columns, width + MOST_GAP),
                           .height = min_int(room / grid.rows, height + 3)};
    }
    return grid;
}

static void draw_label(const ListScene *list, size_t index, Rect row) {
    const Item *item = &list->items[index];
    const bool selected = index == list->selected;
    const char *name = phrase(selected ? "❯%s " : " %s ", text_str(&item->label));
    const int width = paint_width(name) + 1 + paint_width(item->value.data);
    const Style unselected = index == list->next ? ROLE_STONE | STYLE_BOLD : ROLE_PLAIN;
    const Style style = selected ? ROLE_SEAT_ONE | STYLE_BOLD | STYLE_INVERSE : unselected;
    const int end = paint_text(rect_centred(row, width, 1).x, row.y, style, name);
    paint_text(end + 1, row.y, ROLE_HINT, item->value.data);
}

static void draw_rival(Frame *frame, size_t index, Rect cell, int scale) {
    const ListScene *list = &frame->scene->list;
    const int rows = FACE_ROWS * scale;
    face_draw(rival_at(list->items[index].id), index == list->selected ? MOOD_PLEASED : MOOD_CALM,
              rect_centred(cell, FACE_WIDTH * scale, 1).x, cell.y, scale);
    draw_label(list, index, (Rect){cell.x, cell.y + rows, cell.width, 1});
    cell.height = rows + 1;
    frame_add_hit(frame, (Hit){.area = cell, .kind = HIT_ITEM, .index = index});
}

/* The selected rival's, and what each is for. */
static void draw_stars(const Scene *scene, Rect row) {
    const Rival *rival = rival_at(scene_selected(scene)->id);
    const char *aims[STAR_COUNT];
    for (Star star = 0; star < STAR_COUNT; star++) {
        aims[star] = PARAGRAPH(stars_has(scene->subject, rival, star) ? "★" : "☆",
                               stars_say_aim(rival, star));
    }
    paint_centred(row.x, row.y, row.width, ROLE_FAINT, joined(aims, STAR_COUNT, "  ", "  "));
}

static void draw(Frame *frame, Rect area) {
    const Scene *scene = frame->scene;
    const int count = (int)scene->list.count;
    const Grid grid = choose_grid(area, count);
    if (grid.columns == 0) {
        list_draw(frame, area);
        return;
    }
    Rect block = rect_centred(area, grid.columns * grid.cell.width,
                              grid.rows * grid.cell.height + DETAIL_ROWS);
    const Rect detail = rect_cut_bottom(&block, DETAIL_ROWS);
    const int row = (int)scene->list.selected / grid.columns;
    const int first =
        grid.columns * frame_scroll(frame, (count - 1) / grid.columns + 1, grid.rows, row, row);
    frame->columns = grid.columns;
    for (int i = 0; i < min_int(count - first, grid.rows * grid.columns); i++) {
        const Rect cell = {block.x + i % grid.columns * grid.cell.width,
                           block.y + i / grid.columns * grid.cell.height, grid.cell.width, 1};
        draw_rival(frame, (size_t)first + (size_t)i, cell, grid.scale);
    }
    frame_draw_scrollbar(frame, (Rect){area.x + area.width - 1, block.y, 1, block.height});
    paint_centred(area.x, detail.y, area.width, ROLE_PLAIN, scene_selected(scene)->about.data);
    draw_stars(scene, (Rect){area.x, detail.y + 1, area.width, 1});
}

static const Keymap gallery_keys = {
    .guides = {
        {{STEER_LEFT, STEER_UP, STEER_DOWN, STEER_RIGHT},
         NC_("key bar", "choose"),
         N_("choose a rival")},
        {{STEER_CONFIRM}, NC_("key bar", "challenge"), N_("play the best of three")},
    }};

static const char *say_prompt(const Scene *scene) {
    (void)scene;
    return _("Type a rival's name or number. Put swindle before it to play for the third star.");
}

static void open_map(App *app) {
    static const Presenter presenter = {draw, .keys = &gallery_keys, .prompt = say_prompt};
    Activity *map = app_push(app, &map_type, sizeof(Activity), SCENE_GALLERY);
    map->scene.presenter = &presenter;
    wake(map);
}

static void leave_for_map(void *self) {
    Activity *activity = self;
    activity->closed = true;
    if (activity->below == NULL || activity->below->type != &map_type) {
        open_map(activity->app);
    }
}

static const char *say_entry(App *app) {
    const StringSet *stars = &app_progress(app)->stars;
    const Rival *next = stars_next_rival(stars, 0);
    const char *rival = next != NULL ? rival_within(next) : _("the rivals");
    return app_either(
        app, phrase(_("you against %1$s   ★ %2$s"), rival, stars_say_total(stars)),
        phrase(_("you against %1$s, with %2$s stars"), rival, stars_say_total(stars)));
}

/* A newcomer's first key starts a game. The map lies under it. */
static void open_entry(App *app) {
    open_map(app);
    if (app_progress(app)->stars.count == 0 && app_progress(app)->losses.names.count == 0) {
        challenge_open(app, rival_at(0), &challenge_contest);
    }
}

static const Option option_swindle = {"--swindle", NULL,
                                      .help = N_("rivals: play for the third star")};

/* A seed or a name asks for a new challenge, where otherwise an unfinished one goes on. */
static Status open_rivals(App *app, const Options *options, Error *error) {
    const Seating *seating = &options->settings.seating;
    const bool named = options_has(options, &option_names);
    const Contest *contest =
        options_has(options, &option_swindle) ? &swindle_contest : &challenge_contest;
    if (options->operand_count == 0 && !named && contest == &challenge_contest) {
        open_map(verb_begin(app));
        return STATUS_DONE;
    }
    if (options->operand_count == 0) {
        error_set(error, _("%s needs a rival, as in 'nimsum rivals hare'"),
                  (named ? &option_names : &option_swindle)->name);
        return STATUS_USAGE;
    }
    if (*seating->names[SEAT_TWO] != '\0') {
        error_set(error, _("--names: a rival keeps its name, so give only your own"));
        return STATUS_USAGE;
    }
    const Rival *rival = rival_find(rival_id_for(options->operands[0]), error);
    if (rival != NULL && (named || options_has(options, &option_seed))) {
        challenge_open_new(verb_begin(app), rival, contest,
                           named ? seating->names[SEAT_ONE] : options->player.name);
    } else if (rival != NULL) {
        challenge_open(verb_begin(app), rival, contest);
    }
    return rival != NULL ? STATUS_DONE : STATUS_USAGE;
}

static const char *suggest_rival(size_t index) {
    return index < asset_rival_count ? asset_id(&asset_rivals[index]) : NULL;
}

static const Verb rivals_verb = {"rivals",
                                 NC_("argument", "[N|NAME]"),
                                 1,
                                 N_("list the rivals, or challenge one"),
                                 .open = open_rivals,
                                 .options = {&option_names, &option_swindle},
                                 .suggest = suggest_rival};

const Mode rivals_mode = {
    .verbs = (const Verb *const[]){&rivals_verb, NULL},
    /* A newcomer has come for Nim, and has never heard of the rivals. */
    .entry = &(const MenuEntry){N_("Nim"), "rivals", .say_about = say_entry, .open = open_entry},
    .commands = (const Command *const[]){&command_rivals, &command_next_rival, &command_swindle,
                                         &command_skip, NULL},
    .answers = (const Binding[]){{&command_rivals, .run = leave_for_map}, {0}},
    .contests = (const Contest *const[]){&challenge_contest, &swindle_contest, NULL},
};
