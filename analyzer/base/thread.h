/* Threads are POSIX ones, because ThreadSanitizer cannot see GLib's locks. */
#pragma once

#include <pthread.h>
#include <stdbool.h>

/* The new thread blocks SIGINT, SIGTERM and SIGHUP, so that they wake the main thread from a stalled pipe. */
bool thread_start(pthread_t *thread, void *(*run)(void *context), void *context);
