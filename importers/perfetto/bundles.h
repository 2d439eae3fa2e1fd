/*
 * Brings a trace's ftrace events into order of time. The cores' bundles arrive seconds apart, and a thread moves
 * between cores in the middle of a slice. So only the bundles' places are noted until the trace ends. They are then
 * read again and merged, with only those in memory whose times overlap: as a rule one for each core. Bundles that
 * cannot be read again, because they were packed or came through a pipe, wait in the store.
 */
#pragma once

#include "analyzer/rules/threads/thread_model.h"
#include "importers/perfetto/packet.h"

struct bundles;

struct bundles *bundles_new(struct byte_store *store);
void bundles_free(struct bundles *bundles);
DEFINE_AUTO_FREE(bundles, bundles_free)

/* `follows_loss` says that packets are missing before it. Returns false if the packet's bundle is damaged. */
bool bundles_add(struct bundles *bundles, const struct packet *packet, bool follows_loss);

bool bundles_are_empty(const struct bundles *bundles);

/* Feeds all events to the model, while the packets' file is still open, and warns of those that it could not. */
void bundles_merge(struct bundles *bundles, struct thread_model *model, struct sink *sink);
