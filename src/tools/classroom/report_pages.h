/* The parts of `nimsum report`, as items of a page. */
#pragma once

#include "app/scene.h"
#include "tools/classroom/standing.h"

/* A row for each pupil, the latest homework, and the steps that were missed most. */
void class_table_add(Scene *page, const Roster *roster, const HomeworkList *class);

/* One pupil in full. Nothing is added where there is nothing to tell. */
void pupil_page_add(Scene *page, const Progress *progress, const HomeworkList *class);

void missed_steps_add_for_class(Scene *page, const Roster *roster, const HomeworkList *class);
