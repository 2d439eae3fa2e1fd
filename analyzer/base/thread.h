/* Threads are POSIX ones, because ThreadSanitizer cannot see GLib's locks. */
#pragma once

#include <pthread.h>
#include <stdbool.h>

/* Starts one that leaves SIGINT, SIGTERM and SIGHUP to the main thread, which they must wake from a stalled pipe. */
bool thread_start(pthread_t *thread, void *(*run)(void *context), void *context);
