/* The board screen, laid out from the bottom up: buttons, note, status, and the board in the rest.
 */
#include <string.h>

#include "app/board.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/utf8.h"
#include "coach/sentences.h"
#include "course/quiz.h"
#include "state/notation.h"
#include "ui/boards/styles.h"
#include "ui/presenter.h"
#include "ui/screens/draw.h"
#include "ui/terminal/paint.h"

enum { TEXT_WIDTH = 100, NOTE_LEAST_LINES = 3, BOARD_LEAST_ROWS = 4 };
enum { TALL = 26 };
enum { PORTRAIT_WIDTH = 76, STATUS_ROWS = 2, NEWS_LINES = 2 };
enum { STRIP_FROM = 14 }; /* on a lower screen, a review's strip would leave its note one line */
enum { READING_WIDTH = 72, ROWS_ROUND_TEXT = 6 };
enum { HINT_ROWS = 7 }; /* the prompt, and a boxed hint of four lines, or of three and the news */

static const char *say_page_turner(bool has_more) {
    /* TRANSLATORS: The Tab key turns to the next page of a note, or back to its top. */
    return phrase(" %s ", has_more ? _("Tab: more") : _("Tab: top"));
}

static void draw_page_turner(Frame *frame, int end, int y, Role role) {
    const int page = frame->scene->view.note_page % frame->note_pages;
    const char *label = say_page_turner(page + 1 < frame->note_pages);
    const int width = paint_width(label);
    paint_right(end, y, role | STYLE_INVERSE, label);
    frame_add_hit(frame,
                  (Hit){.area = {end - width, y, width, 1}, .kind = HIT_KEY, .key = PRESS_TAB});
}

/* A note that does not fit is shown a page at a time; none of it is ever cut off. */
void note_draw(Frame *frame, Rect *area, int spare_rows) {
    const Note *note = &frame->scene->board.note;
    const Role role = theme_tone(note->tone);
    const int border = frame_is_roomy(frame) ? 2 : 0;
    const int chrome = max_int(border, 1);
    const int lines = paint_count_lines(area->width - 2 * border, note->body.data);
    /* The three steps of a hint share one height, so that the board holds still. */
    const int wanted = max_int(lines, border > 0 && note->tone == TONE_HINT ? NOTE_LEAST_LINES : 1);
    const int rows = clamp_int(spare_rows - chrome, 1, wanted);
    const Rect box = rect_cut_bottom(area, rows + chrome);
    frame->note_pages = (lines + rows - 1) / rows;
    if (border > 0) {
        paint_box(box, role, false);
    } else {
        paint_fill((Rect){box.x, box.y, box.width, 1}, role, "─");
    }
    const int turner = frame->note_pages > 1 ? max_int(paint_width(say_page_turner(true)),
                                                       paint_width(say_page_turner(false)))
                                             : 0;
    paint_fit(box.x + 1, box.y, box.width - 2 - turner, role | STYLE_BOLD,
              phrase(" %s ", text_str(&note->title)));
    if (turner > 0) {
        draw_page_turner(frame, box.x + box.width - 1, box.y, role);
    }
    paint_wrapped((Rect){box.x + border, box.y + 1, box.width - 2 * border, rows},
                  frame->scene->view.note_page % frame->note_pages * rows, ROLE_PLAIN,
                  note->body.data);
}

/* The computer announces its move. A person's is only where the cursor is, and must not read as
 * advice. As room runs out, what is left over goes first. */
static const char *describe_mark(const BoardScene *scene, int room, int width) {
    const Position *position = match_position(scene->match);
    const bool asks = scene->question.ask == ASK_MOVE;
    const char *marked = say_marked(position, board_mark(scene));
    const char *order = say_order(position, board_mark(scene));
    const char *const texts[] = {
        /* TRANSLATORS: What the Enter key would play. It must not read as advice. */
        asks ? phrase(_("Enter would %s."), marked) : with_stop(marked),
        asks ? phrase(_("Enter would %s."), order) : with_stop(order),
        with_stop(asks ? with_label(command_key_name(PRESS_ENTER), order) : order),
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        if (paint_width(texts[i]) <= (i + 1 < COUNT_OF(texts) ? room : width)) {
            return texts[i];
        }
    }
    const size_t place = board_mark(scene).place;
    return paint_width(order) <= width
               ? order
               : squeezed(phrase("%s → %s", notation_place(position, place),
                                 notation_move(position, FORM_BRIEF, board_mark(scene))));
}

static const char *say_how_to_mark(int room) {
    const char *whole = _("Mark a move with the arrow keys, or click on one.");
    return paint_width(whole) <= room ? whole : _("Use the arrow keys.");
}

static void draw_turn(const BoardScene *scene, Rect row) {
    const Match *match = scene->match;
    const bool legal = position_allows(match_position(match), board_mark(scene));
    const char *mover = say_turn(&match->seating, match_turn(match));
    const char *turn =
        scene->question.ask == ASK_MOVE ? with_stop(mover) : squeezed(with_label(mover, ""));
    const bool waits = board_is_unmarked(scene);
    const int beside = row.width - paint_width(turn) - 1;
    const char *text = waits   ? say_how_to_mark(beside)
                       : legal ? describe_mark(scene, beside, row.width)
                               : notation_refusal(&match->history, board_mark(scene));
    const bool hot_seat = match->seating.opponent == LEVEL_HUMAN;
    const Style style =
        theme_seat(match_turn(match)) | STYLE_BOLD | (hot_seat ? STYLE_INVERSE : 0U);
    const int room = row.width - paint_width(text) - 1;
    /* Where the whole does not fit, only two people at one keyboard still need a name. */
    const bool whole = paint_width(turn) <= room;
    const char *lead = whole ? turn : say_name(&match->seating, match_turn(match));
    const int x =
        whole || (hot_seat && room > 3) ? paint_fit(row.x, row.y, room, style, lead) + 1 : row.x;
    paint_fit(x, row.y, row.x + row.width - x, legal || waits ? ROLE_PLAIN : ROLE_BAD, text);
}

static void draw_prompt(Frame *frame, Rect row) {
    const BoardScene *scene = &frame->scene->board;
    if (board_is_turn(scene)) {
        draw_turn(scene, row);
    } else if (scene->question.ask == ASK_NUMBER) {
        const int x = paint_text(row.x, row.y, ROLE_SEAT_ONE | STYLE_BOLD,
                                 squeezed(with_label(text_str(&scene->question.prompt), "")));
        const char *typed = frame->scene->view.typed;
        frame->caret_x =
            paint_text(x + 1, row.y, ROLE_STRONG,
                       scene->question.wants_groups ? quiz_spell_groups(typed) : typed);
        frame->caret_y = row.y;
    } else {
        paint_wrapped(row, 0, ROLE_STRONG, text_str(&scene->question.prompt));
    }
}

static void draw_news(const BoardScene *scene, const Text *refusal, Rect *area, int indent,
                      bool has_row) {
    const int width = area->width - indent;
    const bool said_below =
        refusal->length > 0 && paint_width(refusal->data) <= width && board_is_turn(scene) &&
        !position_allows(scene->analysis.board, board_mark(scene)) &&
        strcmp(text_str(refusal), notation_refusal(&scene->match->history, board_mark(scene))) == 0;
    const bool refuses = refusal->length > 0 && !said_below;
    const char *whole = PARAGRAPH(text_str(&scene->news), text_str(&scene->effect));
    const char *news =
        paint_count_lines(width, whole) <= NEWS_LINES ? whole : text_str(&scene->news);
    const char *text = refuses ? refusal->data : news;
    if (!refuses && !has_row) {
        return;
    }
    const int lines = clamp_int(paint_count_lines(width, text), 1, NEWS_LINES);
    const char *earlier = refuses ? "" : text_str(&scene->earlier);
    Rect rows = rect_cut_bottom(area, lines);
    rows = (Rect){rows.x + indent, rows.y, width, rows.height};
    if (*earlier != '\0' && paint_width(earlier) + paint_width(text) < width) {
        rows.x = paint_text(rows.x, rows.y, ROLE_FAINT, earlier) + 1;
    } else if (*earlier != '\0' && indent > 0 && lines < NEWS_LINES && scene->rule.length > 0) {
        /* A split renumbers the heaps, so the reply makes no sense without it. */
        paint_fit(rows.x, rect_cut_bottom(area, 1).y, width, ROLE_FAINT, earlier);
    }
    paint_wrapped(rows, 0, refuses ? ROLE_BAD : ROLE_PLAIN, text);
}

/* "" if there is only one. */
static const char *without_last_sentence(const char *text) {
    const char *stop = with_stop("");
    const char *end = text;
    for (const char *at = text; (at = strstr(at, stop)) != NULL;) {
        at += strlen(stop);
        end = *at == ' ' || (*at != '\0' && utf8_is_wide_mark(utf8_decode(stop).code)) ? at : end;
    }
    return phrase_of(text, (size_t)(end - text));
}

/* It gives way to the board, a whole sentence at a time. But part of a new rule would mislead. */
static void draw_rule(const BoardScene *scene, Rect *area, int indent) {
    const int width = area->width - indent;
    const char *rule = text_str(&scene->rule);
    while (*rule != '\0' && area->height - paint_count_lines(width, rule) < BOARD_LEAST_ROWS) {
        rule = without_last_sentence(rule);
    }
    if (scene->rule.length > 0 && strlen(rule) < strlen(say_rule_in(scene->match))) {
        rule = _("Press ? to read the rule.");
    }
    const Rect rows = rect_cut_bottom(area, paint_count_lines(width, rule));
    paint_wrapped((Rect){rows.x + indent, rows.y, width, rows.height}, 0, ROLE_HINT, rule);
}

static int prompt_rows(const BoardScene *scene, int width) {
    return board_is_turn(scene) ? 1 : paint_count_lines(width, text_str(&scene->question.prompt));
}

static int strip_rows(const Frame *frame) {
    if (presenter_of(frame->scene)->draw_under == NULL || frame->screen.height < STRIP_FROM) {
        return 0;
    }
    return frame_is_roomy(frame) ? 3 : 2;
}

/* Whether there is room for a note and a portrait at once. */
static bool keeps_portrait(const Frame *frame) {
    return frame->screen.height > TALL + HINT_ROWS;
}

/* A rival stands beside the news and the prompt, unless a note or a strip above the board needs the
 * room more.
 */
static bool has_portrait(const Frame *frame, Rect area) {
    const BoardScene *scene = &frame->scene->board;
    return board_speaker(scene) != NULL && scene->stage == STAGE_PLAY && frame_is_roomy(frame) &&
           area.width >= PORTRAIT_WIDTH &&
           ((scene->note.body.length == 0 && presenter_of(frame->scene)->draw_above == NULL) ||
            keeps_portrait(frame));
}

/* Otherwise its words get a line or two, unless its portrait is about to take the board's place. */
static bool has_speech_lines(const BoardScene *scene) {
    return board_speaker(scene) != NULL &&
           (scene->stage == STAGE_PLAY
                ? scene->note.body.length == 0
                : scene->stage == STAGE_RESULT && style_of(scene)->draw_ended != result_draw);
}

static void draw_status(Frame *frame, Rect *area, int indent, bool news) {
    const BoardScene *scene = &frame->scene->board;
    const Rect row = rect_cut_bottom(area, prompt_rows(scene, area->width - indent));
    draw_prompt(frame, (Rect){row.x + indent, row.y, row.width - indent, row.height});
    draw_news(scene, &frame->scene->refusal, area, indent, news);
}

/* That the board keeps. */
static int rows_beside_note(const Frame *frame) {
    const BoardScene *scene = &frame->scene->board;
    const bool footed = board_table(scene) == TABLE_FULL && scene->stage != STAGE_REVIEW;
    return presenter_of(frame->scene)->gives_way || scene->stage == STAGE_TEXT
               ? 0
               : BOARD_LEAST_ROWS + (footed ? 1 : 0);
}

/* Takes its rows off the bottom of `area`. */
static void draw_panel(Frame *frame, Rect *area) {
    const BoardScene *scene = &frame->scene->board;
    const Presenter *presenter = presenter_of(frame->scene);
    const bool roomy = frame_is_roomy(frame);
    const bool noted = scene->note.body.length > 0;
    const bool portrait = has_portrait(frame, *area);
    const int indent = roomy ? 2 : 0;
    const int prompt = prompt_rows(scene, area->width - indent);
    const bool long_hint =
        scene->note.tone == TONE_HINT && area->height <= TALL &&
        paint_count_lines(area->width - 2 * indent, scene->note.body.data) > NOTE_LEAST_LINES;
    const bool news =
        scene->stage != STAGE_REVIEW &&
        (roomy || (!noted && !presenter->gives_way) || scene->stage == STAGE_OUTCOME) &&
        !long_hint && (board_shows_seats(scene) || scene->news.length > 0);
    const bool spaced =
        (!noted && !portrait) || scene->stage == STAGE_RESULT || area->height > TALL;
    rect_cut_bottom(area, roomy && spaced ? 1 : 0);
    buttons_draw(frame, area, roomy && !noted ? 1 : 0);
    if (noted) {
        const int status = prompt + (news || frame->scene->refusal.length > 0 ? 1 : 0);
        note_draw(frame, area, area->height - status - strip_rows(frame) - rows_beside_note(frame));
    }
    if (portrait) {
        Rect beside = portrait_beside(frame, *area);
        draw_status(frame, &beside, indent, true);
        portrait_draw_speaking(frame, area, beside);
    } else {
        draw_status(frame, area, indent, news);
    }
    if (!noted) {
        draw_rule(scene, area, indent);
    }
    if (!portrait && has_speech_lines(scene)) {
        const int heaps = presenter->draw_above != NULL ? (int)scene->analysis.tally.filled : 0;
        portrait_draw_in_lines(scene, area, area->height - max_int(BOARD_LEAST_ROWS, heaps));
    }
    if (strip_rows(frame) > 0) {
        presenter->draw_under(frame, rect_cut_bottom(area, strip_rows(frame)));
    }
}

void position_draw(Frame *frame, Rect area) {
    const BoardScene *scene = &frame->scene->board;
    const StyleRow *style = style_of(scene);
    if (scene->stage == STAGE_RESULT) {
        style->draw_ended(frame, area);
    } else if (scene->emphasis.picture == PICTURE_VALUES) {
        move_list_draw(frame, area, NULL);
    } else if (scene->emphasis.unmasks || board_table(scene) != TABLE_CLOSED) {
        style->draw_explained(frame, area);
    } else {
        style->draw(frame, area);
    }
}

/* The most that the panel usually takes. */
static int reserved_rows(const Frame *frame, Rect area) {
    const BoardScene *scene = &frame->scene->board;
    const bool portrait = board_speaker(scene) != NULL && keeps_portrait(frame);
    return HINT_ROWS + strip_rows(frame) + (area.height > TALL ? 2 : 0) +
           (portrait ? portrait_rows(frame) - STATUS_ROWS : 0);
}

/* With no board above it, the panel stands in the middle, in lines that are easy to read. */
static Rect place_text(const Frame *frame, Rect area) {
    const int width = min_int(area.width, READING_WIDTH);
    const int lines = paint_count_lines(width - 4, frame->scene->board.note.body.data);
    return rect_centred(area, width, min_int(lines + ROWS_ROUND_TEXT, area.height));
}

static void draw_above_panel(Frame *frame, Rect area) {
    const Stage stage = frame->scene->board.stage;
    if (presenter_of(frame->scene)->draw != NULL) {
        frame->scene->presenter->draw(frame, area);
    } else if (stage == STAGE_OUTCOME || stage == STAGE_SCORE) {
        (stage == STAGE_OUTCOME ? result_draw : score_draw)(frame, area);
    } else if (stage != STAGE_TEXT) {
        position_draw(frame, area);
    }
}

void board_draw(Frame *frame, Rect area) {
    const BoardScene *scene = &frame->scene->board;
    if (presenter_of(frame->scene)->draw_above != NULL) {
        frame->scene->presenter->draw_above(frame, &area);
    }
    Rect panel = scene->stage == STAGE_TEXT ? place_text(frame, area)
                                            : rect_centred(area, TEXT_WIDTH, area.height);
    frame->steady_rows = area.height - (frame_is_roomy(frame) ? reserved_rows(frame, area) : 0);
    draw_panel(frame, &panel);
    area.height = panel.height;
    const Rect clip = paint_clip(area);
    draw_above_panel(frame, area);
    paint_clip(clip);
}
