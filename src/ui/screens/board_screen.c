/* The board screen: the board, then one box of words, a line of status, and any buttons. */
#include "app/board.h"
#include "base/grammar.h"
#include "base/language.h"
#include "coach/sentences.h"
#include "course/quiz.h"
#include "state/notation.h"
#include "ui/boards/styles.h"
#include "ui/presenter.h"
#include "ui/screens/draw.h"
#include "ui/widgets/face.h"

enum { TEXT_WIDTH = 100, BOARD_LEAST_ROWS = 4, TALL = 26, INDENT = 2 };
enum { PORTRAIT_WIDTH = 76, LARGE_FACE_FROM = 44 };
enum { STRIP_FROM = 14 }; /* on a lower screen, a review's strip would leave its note one line */
enum { READING_WIDTH = 72, ROWS_ROUND_TEXT = 6 };
/* A box of four lines, and the status. Where lines are short, it needs more of them. */
enum { PANEL_ROWS = 7, NARROW_PANEL_ROWS = 9 };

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
    const Style style = theme_mover(scene) | STYLE_BOLD | (hot_seat ? STYLE_INVERSE : 0U);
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
    } else if (scene->stage != STAGE_PLAY || scene->question.ask == ASK_WATCH) {
        paint_wrapped(row, 0, scene->question.ask == ASK_WATCH ? ROLE_FAINT : ROLE_STRONG,
                      text_str(&scene->question.prompt));
    }
}

/* In play, a question is asked in the box. */
static int prompt_rows(const BoardScene *scene, int width) {
    if (scene->stage == STAGE_PLAY) {
        return scene->question.ask == ASK_CHOICE ? 0 : 1;
    }
    return board_is_turn(scene) ? 1 : paint_count_lines(width, text_str(&scene->question.prompt));
}

static int strip_rows(const Frame *frame) {
    if (presenter_of(frame->scene)->draw_under == NULL || frame->screen.height < STRIP_FROM) {
        return 0;
    }
    return frame_is_roomy(frame) ? 3 : 2;
}

/* That the board keeps. A player who cannot see the fifth heap cannot choose a move. */
static int rows_beside_note(const Frame *frame) {
    const BoardScene *scene = &frame->scene->board;
    const Presenter *presenter = presenter_of(frame->scene);
    if (scene->stage == STAGE_TEXT) {
        return 0;
    }
    const bool footed = board_table(scene) == TABLE_FULL && scene->stage != STAGE_REVIEW;
    const bool is_crowded = scene->stage == STAGE_PLAY && !match_has_lamps(scene->match) &&
                            scene->analysis.board->count > BOARD_LEAST_ROWS;
    return max_int(BOARD_LEAST_ROWS + (footed || is_crowded ? 1 : 0), presenter->least_rows);
}

/* These two take their rows off the bottom of `area`. */
static void draw_status(Frame *frame, Rect *area) {
    const int indent = frame_is_roomy(frame) ? INDENT : 0;
    buttons_draw(frame, area);
    const Rect row = rect_cut_bottom(area, prompt_rows(&frame->scene->board, area->width - indent));
    draw_prompt(frame, (Rect){row.x + indent, row.y, row.width - indent, row.height});
}

static void draw_panel(Frame *frame, Rect *area) {
    const Stage stage = frame->scene->board.stage;
    rect_cut_bottom(
        area, frame_is_roomy(frame) && (stage == STAGE_RESULT || area->height > TALL) ? 1 : 0);
    draw_status(frame, area);
    speech_draw(frame, area, area->height - strip_rows(frame) - rows_beside_note(frame), false);
    if (strip_rows(frame) > 0) {
        frame->scene->presenter->draw_under(frame, rect_cut_bottom(area, strip_rows(frame)));
    }
}

void position_draw(Frame *frame, Rect area) {
    const BoardScene *scene = &frame->scene->board;
    const StyleRow *style = style_of(scene);
    if (scene->stage == STAGE_RESULT && !board_ends_in_view(scene)) {
        result_draw(frame, area);
    } else if (scene->emphasis.picture == PICTURE_VALUES) {
        move_list_draw(frame, area, NULL);
    } else if (style->draw_explained != NULL &&
               (scene->emphasis.unmasks || board_table(scene) != TABLE_CLOSED)) {
        style->draw_explained(frame, area);
    } else {
        style->draw(frame, area);
    }
}

/* With no board above it, the panel stands in the middle, in lines that are easy to read. */
static Rect place_text(const Frame *frame, Rect area) {
    const int width = min_int(area.width, READING_WIDTH);
    const int lines = paint_count_lines(width - 4, frame->scene->board.note.body.data);
    return rect_centred(area, width, min_int(lines + ROWS_ROUND_TEXT, area.height));
}

static void draw_picture(Frame *frame, Rect area) {
    const Stage stage = frame->scene->board.stage;
    const Rect clip = paint_clip(area);
    if (presenter_of(frame->scene)->draw != NULL) {
        frame->scene->presenter->draw(frame, area);
    } else if (stage == STAGE_OUTCOME || stage == STAGE_SCORE) {
        (stage == STAGE_OUTCOME ? result_draw : score_draw)(frame, area);
    } else if (stage != STAGE_TEXT) {
        position_draw(frame, area);
    }
    paint_clip(clip);
}

/* 0 where there is no rival, or no room for its face. */
static int scale_of_face(const Frame *frame, Rect area) {
    if (board_speaker(&frame->scene->board) == NULL || area.width < PORTRAIT_WIDTH) {
        return 0;
    }
    return face_scale(frame->screen.height >= LARGE_FACE_FROM ? 2 : 1);
}

/* In a game each part has its own place, so that nothing moves when other words come. */
static void draw_stage(Frame *frame, Rect area) {
    const BoardScene *scene = &frame->scene->board;
    const int scale = scale_of_face(frame, area);
    const int least = area.width < PORTRAIT_WIDTH ? NARROW_PANEL_ROWS : PANEL_ROWS;
    const int air = area.height > TALL ? 1 : 0;
    rect_cut_bottom(&area, air);
    Rect panel = rect_cut_bottom(&area, max_int(least, FACE_ROWS * scale) + air);
    panel = rect_centred(panel, TEXT_WIDTH, panel.height);
    frame->steady_rows = area.height;
    draw_picture(frame, area);
    if (scale > 0) {
        face_draw(board_speaker(scene), scene->mood, panel.x,
                  panel.y + panel.height - FACE_ROWS * scale, scale);
        panel.x += FACE_WIDTH * scale + 1;
        panel.width -= FACE_WIDTH * scale + 1;
    }
    draw_status(frame, &panel);
    panel.y -= frame->caption_rows;
    panel.height += frame->caption_rows;
    speech_draw(frame, &panel, panel.height, scale > 0);
}

void board_draw(Frame *frame, Rect area) {
    const BoardScene *scene = &frame->scene->board;
    if (scene->stage == STAGE_PLAY && frame_is_roomy(frame)) {
        draw_stage(frame, area);
        return;
    }
    Rect panel = scene->stage == STAGE_TEXT ? place_text(frame, area)
                                            : rect_centred(area, TEXT_WIDTH, area.height);
    const int usual_panel = PANEL_ROWS + strip_rows(frame) + (area.height > TALL ? 2 : 0);
    frame->steady_rows = area.height - (frame_is_roomy(frame) ? usual_panel : 0);
    draw_panel(frame, &panel);
    area.height = panel.height;
    draw_picture(frame, area);
}
