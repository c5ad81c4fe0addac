/* The task of listing the lost sizes of one heap, as a grid of cells that the pupil marks. */
#pragma once

#include "app/app.h"
#include "ui/presenter.h"

typedef struct {
    uint64_t marked; /* a bit for each size */
    uint64_t selected;
} SizeGrid;

extern const Command command_check;
extern const Command command_none_fits;
extern const Command command_cell; /* with a size to mark, as its index */

/* Its subject is a SizeGrid. */
extern const Presenter size_grid_presenter;

/* The marks and the selected size stay as they are, so that a second try need only mend them. */
void size_grid_ask(Activity *owner, SizeGrid *grid);
void size_grid_select(Activity *owner, SizeGrid *grid, uint64_t size);
