/* The parts of a teacher's report, as items of a page. The screen and `nimsum report` share them.
 */
#pragma once

#include "flow/report/standing.h"
#include "flow/scene.h"

/* A row for each pupil, the latest homework, and the steps that were missed most. */
void class_table_add(Scene *page, const Roster *roster);

/* One pupil in full, or only the homework. Nothing is added where there is nothing to tell. */
void pupil_page_add(Scene *page, const Progress *progress, const HomeworkList *class);
void pupil_page_add_homework(Scene *page, const Progress *progress, const HomeworkList *class);

void missed_steps_add_for_class(Scene *page, const Roster *roster);
void missed_steps_add_for_pupil(Scene *page, const Progress *progress);
