/*
 * Private to the store: syncs a file now and then while it is being written, on a thread that only waits for the disk.
 * The last sync then has little left to do, which saves a tenth of a large import.
 */
#pragma once

struct flusher;

/* Borrows the descriptor. NULL if there can be no thread, which is only slower. */
struct flusher *flusher_start(int fd);

/* Frees it. Returns the errno of a sync that failed, which the system reports only once; else 0, also for NULL. */
int flusher_stop(struct flusher *flusher);
