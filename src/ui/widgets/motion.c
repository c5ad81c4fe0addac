#include "ui/widgets/motion.h"

#include <stdlib.h>

#include "app/board.h"
#include "base/memory.h"

void motion_finish(Motion *motion) {
    free(motion->from.items);
    free(motion->to.items);
    *motion = (Motion){0};
}

void motion_tick(Motion *motion, int64_t now_ms) {
    motion->now_ms = now_ms;
    motion->running = motion->running && now_ms - motion->began_ms < MOTION_MS;
}

void motion_stop(Motion *motion) {
    motion->running = false;
}

int motion_wait_ms(const Motion *motion) {
    return min_int(MOTION_STEP_MS, MOTION_MS - (int)(motion->now_ms - motion->began_ms));
}

void motion_follow(Motion *motion, const Scene *scene) {
    const BoardScene *board = &scene->board;
    const Pose was = motion->pose;
    Pose pose = {0};
    if (scene_shows_position(scene) || scene_is_at(scene, STAGE_OUTCOME)) {
        pose = (Pose){board->match, board->match->history.played, board_table(board),
                      board->hint_step};
    }
    const bool moved = pose.played == was.played + 1;
    const bool rearranged =
        pose.played == was.played && (pose.table != was.table || pose.hint_step != was.hint_step);
    if (motion->enabled && pose.match != NULL && pose.match == was.match && (moved || rearranged) &&
        (motion->to.count > 0 || (moved && board_lamps(board) != LAMPS_NONE) ||
         board->stage == STAGE_RESULT || board->stage == STAGE_OUTCOME)) {
        const PlacedStones spare = motion->from;
        motion->from = motion->to;
        motion->to = spare;
        motion->running = true;
        motion->after_move = moved;
        motion->began_ms = motion->now_ms - MOTION_STEP_MS; /* the first frame shows a change */
    }
    motion->pose = pose;
    motion->to.count = 0;
}

int motion_progress(const Motion *motion) {
    return motion->running ? (int)(motion->now_ms - motion->began_ms) * MOTION_WHOLE / MOTION_MS
                           : MOTION_WHOLE;
}

/* Fast at first, then settling. */
static int eased(const Motion *motion, int from, int to) {
    const int left = MOTION_WHOLE - motion_progress(motion);
    return to + (from - to) * (left * left / MOTION_WHOLE) / MOTION_WHOLE;
}

PlacedStone motion_place(Motion *motion, PlacedStone placed) {
    PlacedStones *to = &motion->to;
    to->items = memory_reserve(to->items, &to->capacity, to->count + 1, sizeof placed);
    to->items[to->count++] = placed;
    for (size_t i = 0; motion->running && i < motion->from.count; i++) {
        const PlacedStone *was = &motion->from.items[i];
        if (was->place + (motion->after_move ? (size_t)was->shift : 0) == placed.place &&
            (motion->after_move ? was->rank : was->index) == placed.index) {
            placed.stone.x = eased(motion, was->stone.x, placed.stone.x);
            placed.stone.y = eased(motion, was->stone.y, placed.stone.y);
            break;
        }
    }
    return placed;
}

void motion_draw_stone(Motion *motion, PlacedStone placed) {
    stone_draw(motion_place(motion, placed).stone);
}

static void draw_leaver(Stone stone, int progress) {
    const int width = stone_width(stone.size);
    stone.look = STONE_SOLID;
    if (stone.kind == KIND_PIN) {
        pin_draw(stone, progress * PIN_FALLEN / MOTION_WHOLE);
        return;
    }
    stone.size -= stone.size * progress / MOTION_WHOLE;
    stone.x += (width - stone_width(stone.size)) / 2;
    stone.y -= 2 * progress / MOTION_WHOLE;
    stone_draw(stone);
}

void motion_draw_leavers(const Motion *motion) {
    for (size_t i = 0; motion->running && motion->after_move && i < motion->from.count; i++) {
        if (motion->from.items[i].rank < 0) {
            draw_leaver(motion->from.items[i].stone, motion_progress(motion));
        }
    }
}
