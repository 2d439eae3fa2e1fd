/* The C library's heap, where memory matters more than time. */
#pragma once

/* Returns what is free to the system. From now on, a large array that grows or is freed leaves no hole. */
void heap_keep_tight(void);
