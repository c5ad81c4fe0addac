#include "flow/size_grid.h"

#include "base/language.h"
#include "course/size_list.h"
#include "flow/board.h"

static void select_size(Scene *scene, uint64_t size) {
    scene->board.sizes.selected = size;
    board_tell(scene, size_list_say_moves(scene->board.analysis.board, size));
}

void size_grid_ask(Activity *owner) {
    Scene *scene = &owner->scene;
    board_ask(scene, ASK_SIZES, _("Mark each lost size, and then press c to check."));
    if (!owner->app->plain) {
        board_add_choice(scene, REQUEST_CHECK,
                         command_with_key(REQUEST_CHECK, _("check my answer")));
        select_size(scene, scene->board.sizes.selected);
    }
    board_add_choice(scene, REQUEST_NONE_FITS,
                     command_with_key(REQUEST_NONE_FITS, _("none is lost")));
}

bool size_grid_act(Scene *scene, const Action *action) {
    /* The same key led here from the step before, and one press too many must not cost the first
     * try. */
    if (action->request == REQUEST_CHECK && scene->board.sizes.marked == 0) {
        text_set(&scene->refusal, _("Mark a size first, with the arrow keys and Enter."));
        return true;
    }
    if (action->request != REQUEST_GO_TO && action->request != REQUEST_CELL) {
        return false;
    }
    if (action->request == REQUEST_CELL) {
        scene->board.sizes.marked ^= bit_value((int)action->index);
    }
    select_size(scene, action->index);
    return true;
}
