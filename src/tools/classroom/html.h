/* A worksheet as one page of HTML, which has no script and fetches nothing. */
#pragma once

#include "tools/classroom/sheet.h"

void html_write_sheet(const Sheet *sheet, void (*write)(const char *text));
