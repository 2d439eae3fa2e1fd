/* The C library's heap, where memory matters more than time. */
#pragma once

#include <stdint.h>

/* Returns what is free to the system. From now on, a large array that grows or is freed leaves no hole. */
void heap_keep_tight(void);

/* What `ulimit -v` allows, or INT64_MAX. */
int64_t heap_address_limit_bytes(void);

/* glibc reserves 64 MiB of addresses for each thread's own heap, so under that limit all threads share one. */
void heap_share_if_limited(void);
