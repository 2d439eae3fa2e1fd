/* Lines that a parser recognises and cannot use. They are counted, so that one diagnostic speaks for them all. */
#pragma once

#include <stdint.h>

struct strays {
	int64_t count;
	int64_t first_line;
};

static inline void strays_add(struct strays *strays, int64_t line)
{
	if (!strays->count++)
		strays->first_line = line;
}
