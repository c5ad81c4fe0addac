#include "ui/widgets/frame.h"

#include <stdlib.h>

#include "base/memory.h"

enum { ROOMY_HEIGHT = 20 };

void frame_begin(Frame *frame, const Scene *scene) {
    *frame = (Frame){
        .scene = scene,
        .screen = paint_begin(),
        .page = 1,
        .columns = 1,
        .caret_x = -1,
        .hits = frame->hits,
        .hit_capacity = frame->hit_capacity,
        .motion = frame->motion,
    };
    motion_follow(&frame->motion, scene);
}

void frame_finish(Frame *frame) {
    free(frame->hits);
    motion_finish(&frame->motion);
    *frame = (Frame){0};
}

void frame_add_hit(Frame *frame, Hit hit) {
    if (paint_is_visible(hit.area.y)) {
        frame->hits =
            memory_reserve(frame->hits, &frame->hit_capacity, frame->hit_count + 1, sizeof hit);
        frame->hits[frame->hit_count++] = hit;
    }
}

void frame_add_move(Frame *frame, Rect area, Move move) {
    frame_add_hit(frame, (Hit){area, HIT_MOVE, .move = move});
}

void frame_add_key(Frame *frame, Rect area, int key) {
    frame_add_hit(frame, (Hit){area, HIT_KEY, .key = key});
}

const Hit *frame_find(const Frame *frame, int x, int y) {
    for (size_t i = frame->hit_count; i-- > 0;) {
        if (rect_contains(frame->hits[i].area, x, y)) {
            return &frame->hits[i];
        }
    }
    return NULL;
}

int frame_scroll(Frame *frame, int total, int visible, int first, int last) {
    const Viewport *view = &frame->scene->view;
    int scroll = view->scroll;
    if (!view->scrolled_away && first >= 0) {
        scroll = min_int(max_int(scroll, last + 1 - visible), first);
    }
    frame->page = max_int(visible, 1);
    frame->most_scroll = max_int(total - frame->page, 0);
    frame->scroll = clamp_int(scroll, 0, frame->most_scroll);
    return frame->scroll;
}

void frame_draw_scrollbar(Frame *frame, Rect track) {
    if (frame->most_scroll == 0 || track.height < 1) {
        return;
    }
    const int total = frame->most_scroll + frame->page;
    const int length = clamp_int(track.height * frame->page / total, 1, track.height - 1);
    const int above = (track.height - length) * frame->scroll / frame->most_scroll;
    paint_fill(track, ROLE_FAINT, "│");
    const Rect before = rect_cut_top(&track, above);
    paint_fill(rect_cut_top(&track, length), ROLE_FAINT | STYLE_SOLID, "█");
    frame_add_key(frame, before, PRESS_PAGE_UP);
    frame_add_key(frame, track, PRESS_PAGE_DOWN);
}

bool frame_is_roomy(const Frame *frame) {
    return frame->screen.height >= ROOMY_HEIGHT;
}

void frame_draw_scrolling(Frame *frame, Rect area, Painter paint) {
    Span selected = {-1, -1};
    Rect content = {area.x, 0, area.width - 1, 0};
    const Rect clip = paint_clip((Rect){0});
    const int height = paint(frame, content, &selected);
    const int scroll = frame_scroll(frame, height, area.height, selected.first, selected.last);
    content.y = area.y + max_int(area.height - height, 0) / 3 - scroll;
    paint_clip(area);
    paint(frame, content, &selected);
    paint_clip(clip);
    frame_draw_scrollbar(frame, (Rect){area.x + area.width, area.y, 1, area.height});
}
