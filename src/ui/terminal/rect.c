#include "ui/terminal/rect.h"

#include "base/util.h"

Rect rect_cut_top(Rect *area, int height) {
    const Rect strip = {area->x, area->y, area->width, clamp_int(height, 0, area->height)};
    area->y += strip.height;
    area->height -= strip.height;
    return strip;
}

Rect rect_cut_bottom(Rect *area, int height) {
    height = clamp_int(height, 0, area->height);
    area->height -= height;
    return (Rect){area->x, area->y + area->height, area->width, height};
}

Rect rect_centred(Rect area, int width, int height) {
    width = min_int(width, area.width);
    height = min_int(height, area.height);
    return (Rect){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width,
                  height};
}

bool rect_contains(Rect area, int x, int y) {
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}
