#include "analyzer/base/heap.h"

#include <stdbool.h>
#include <stdlib.h>
#include <sys/resource.h>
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

int64_t heap_address_limit_bytes(void)
{
	struct rlimit limit;
	bool is_limited = getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
	return is_limited && limit.rlim_cur < INT64_MAX ? (int64_t)limit.rlim_cur : INT64_MAX;
}

void heap_share_if_limited(void)
{
#ifdef __GLIBC__
	if (heap_address_limit_bytes() < INT64_MAX)
		mallopt(M_ARENA_MAX, 1);
#endif
}
