/* The divisors of any 64-bit number. */
#pragma once

#include "base/reading/number_list.h"

/* Replaces the list by all of them, rising. The number must not be 0. */
void factors_list_divisors(NumberList *divisors, uint64_t number);
