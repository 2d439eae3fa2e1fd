#include "analyzer/base/heap.h"

#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

void heap_keep_tight(void)
{
#ifdef __GLIBC__
	/* Left alone, glibc raises this to the largest block that was ever freed. */
	mallopt(M_MMAP_THRESHOLD, 256 << 10);
	malloc_trim(0);
#endif
}
