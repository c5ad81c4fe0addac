/* The box under the board, which has one voice at a time: a refusal, a note, or else the game and
 * its rival. */
#include <string.h>

#include "app/board.h"
#include "state/notation.h"
#include "ui/screens/draw.h"
#include "ui/widgets/face.h"

enum { BORDER = 2, MOST_PARTS = 3, STEADY_LINES = 2 };

typedef struct {
    Role role;
    const char *text;
} Part;

typedef struct {
    Role role;
    const char *title;
    Part parts[MOST_PARTS]; /* each begins a line; any may be empty, or left out */
} Speech;

static int count_lines(const Speech *speech, int width) {
    int lines = 0;
    for (size_t i = 0; i < MOST_PARTS && speech->parts[i].text != NULL; i++) {
        lines += paint_count_lines(width, speech->parts[i].text);
    }
    return lines;
}

/* "" if the status line gives the same reason. */
static const char *say_refusal(const Scene *scene, int width) {
    const BoardScene *board = &scene->board;
    const char *refusal = text_str(&scene->refusal);
    const bool is_said =
        *refusal != '\0' && paint_width(refusal) <= width && board_is_turn(board) &&
        !position_allows(board->analysis.board, board_mark(board)) &&
        strcmp(refusal, notation_refusal(&board->match->history, board_mark(board))) == 0;
    return is_said ? "" : refusal;
}

static const char *say_news(const BoardScene *board) {
    return PARAGRAPH(text_str(&board->earlier), text_str(&board->news), text_str(&board->effect));
}

/* In play, the status line has no room for one beside its buttons. */
static const char *say_question(const BoardScene *board) {
    const bool asks = board->question.ask == ASK_CHOICE || board->question.ask == ASK_NOTHING;
    return board->stage == STAGE_PLAY && asks ? text_str(&board->question.prompt) : "";
}

/* What led to a note goes before it, where there is room. A hint needs no such thing. */
static Part lead_of_note(const Frame *frame) {
    const BoardScene *board = &frame->scene->board;
    if ((board->stage == STAGE_TASK || board->stage == STAGE_AWAY) &&
        board->note.tone != TONE_HINT && frame_is_roomy(frame)) {
        return (Part){ROLE_FAINT, say_news(board)};
    }
    const bool speaks = board->stage == STAGE_RESULT && board_speaker(board) != NULL &&
                        board_ends_in_view(board) && frame_is_roomy(frame);
    return (Part){ROLE_SEAT_TWO, speaks ? portrait_in_a_line(board) : ""};
}

/* A rival's words stand under the news, and give way to a rule or a question. */
static Speech tell_of_game(const Frame *frame, int width, int title_room, int lines) {
    const BoardScene *board = &frame->scene->board;
    const bool has_rival = board_speaker(board) != NULL;
    const char *news = text_str(&board->news);
    const char *words = !has_rival                     ? ""
                        : board->mood == MOOD_THINKING ? "..."
                                                       : text_str(&board->speech);
    const char *question = say_question(board);
    const char *last = *question != '\0' ? question : text_str(&board->rule);
    const bool heads = paint_width(news) <= title_room &&
                       (*words != '\0' || (!frame_is_roomy(frame) && *last != '\0'));
    const char *lead = heads ? text_str(&board->effect) : has_rival ? news : say_news(board);
    Speech speech = {has_rival ? ROLE_SEAT_TWO : ROLE_FAINT,
                     heads ? news : "",
                     {{*words != '\0' ? ROLE_FAINT : ROLE_PLAIN, lead},
                      {ROLE_PLAIN, words},
                      {*question != '\0' ? ROLE_STRONG : ROLE_PLAIN, last}}};
    if (count_lines(&speech, width) > lines) {
        speech.parts[0].text = heads ? "" : news;
    }
    if (count_lines(&speech, width) > lines && (*last != '\0' || !heads)) {
        speech.parts[1].text = "";
    }
    return speech;
}

/* A task's question stays under a refusal, since it has still to be answered. */
static Speech choose_speech(const Frame *frame, int width, int title_room, int lines) {
    const BoardScene *board = &frame->scene->board;
    const Note *note = &board->note;
    const Part refusal = {ROLE_BAD, say_refusal(frame->scene, width)};
    const bool refuses = *refusal.text != '\0' && frame->scene->kind == SCENE_BOARD;
    if (refuses && (board->stage == STAGE_PLAY || note->body.length == 0)) {
        return (Speech){ROLE_BAD, "", {refusal, {ROLE_STRONG, say_question(board)}}};
    }
    if (note->body.length == 0) {
        return tell_of_game(frame, width, title_room, lines);
    }
    return (Speech){theme_tone(note->tone),
                    text_str(&note->title),
                    {refuses ? refusal : lead_of_note(frame), {ROLE_PLAIN, note->body.data}}};
}

static const char *say_page_turner(bool has_more) {
    /* TRANSLATORS: The Tab key turns to the next page of a note, or back to its top. */
    return phrase(" %s ", has_more ? _("Tab: more") : _("Tab: top"));
}

/* Returns the columns that it needs, on any page. */
static int draw_page_turner(Frame *frame, int end, int y, Role role) {
    const int page = frame->scene->view.note_page % frame->note_pages;
    const char *label = say_page_turner(page + 1 < frame->note_pages);
    const int width = paint_width(label);
    paint_right(end, y, role | STYLE_INVERSE, label);
    frame_add_key(frame, (Rect){end - width, y, width, 1}, PRESS_TAB);
    return max_int(paint_width(say_page_turner(true)), paint_width(say_page_turner(false)));
}

static void draw_border(Frame *frame, Rect box, Role role, const char *title) {
    paint_fill(box, ROLE_PLAIN, " ");
    if (frame_is_roomy(frame)) {
        paint_box(box, role, false);
    } else {
        paint_fill((Rect){box.x, box.y, box.width, 1}, role, "─");
    }
    const int turner =
        frame->note_pages > 1 ? draw_page_turner(frame, box.x + box.width - 1, box.y, role) : 0;
    paint_fit(box.x + 1, box.y, box.width - 2 - turner, role | STYLE_BOLD,
              *title != '\0' ? phrase(" %s ", title) : "");
}

static void draw_parts(const Speech *speech, Rect text, int skip) {
    for (size_t i = 0; i < MOST_PARTS && speech->parts[i].text != NULL; i++) {
        const int lines = paint_wrapped(text, skip, speech->parts[i].role, speech->parts[i].text);
        rect_cut_top(&text, max_int(lines - skip, 0));
        skip = max_int(skip - lines, 0);
    }
}

/* What does not fit is shown a page at a time; none of it is ever cut off. */
void speech_draw(Frame *frame, Rect *area, int spare_rows, bool is_beside_face) {
    const BoardScene *board = &frame->scene->board;
    const int border = frame_is_roomy(frame) ? BORDER : 0;
    const int chrome = max_int(border, 1);
    const int width = area->width - 2 * border;
    const bool wears_face =
        board->stage == STAGE_PLAY && board_speaker(board) != NULL && !is_beside_face;
    const char *face = wears_face ? face_in_a_line(board->mood) : "";
    const int most = max_int(spare_rows - chrome, 1);
    const Speech speech =
        choose_speech(frame, width, area->width - 2 * BORDER - 1 - paint_width(face), most);
    const int lines = count_lines(&speech, width);
    /* On a low screen the board has the rest, and should hold still as the words change. */
    const int least = board->stage == STAGE_PLAY && border == 0 ? STEADY_LINES : 0;
    if (lines == 0 && least == 0) {
        return;
    }
    if (least > 0 && lines == least + 1 && lines <= spare_rows && *face == '\0' &&
        *speech.title == '\0') {
        draw_parts(&speech, rect_cut_bottom(area, lines), 0); /* the empty title's row will do */
        return;
    }
    const int rows = clamp_int(max_int(lines, least), 1, most);
    const Rect box = rect_cut_bottom(area, rows + chrome);
    frame->note_pages = max_int((lines + rows - 1) / rows, 1);
    draw_border(frame, box, speech.role, PARAGRAPH(face, speech.title));
    if (is_beside_face && speech.role == ROLE_SEAT_TWO) {
        paint_text(box.x - 1, box.y + rows, speech.role, "─┤");
    }

    draw_parts(&speech, (Rect){box.x + border, box.y + 1, width, rows},
               frame->scene->view.note_page % frame->note_pages * rows);
}
