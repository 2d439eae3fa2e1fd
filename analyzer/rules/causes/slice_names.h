/* What the name of a slice says: the cause that it belongs to, and the name without its ids, for adding up. */
#pragma once

#include "analyzer/base/cleanup.h"
#include "analyzer/model/trace_frame.h"

enum {
	MAX_FOLDED_NAME_BYTES = 160, /* a longer one is cut */
	MAX_FOLDED_NAMES = 50000,
};

/* "Texture upload(12) 64x64" gives "Texture upload", and "bind item 17" gives "bind item #". */
void slice_name_fold(struct span name, char folded[static MAX_FOLDED_NAME_BYTES + 1]);

/* Whether it is one of Android's stages of a frame, such as `animation`, which says nothing of the work in it. */
bool slice_is_stage(const char *name);

struct slice_name {
	const char *folded;     /* this and the next are valid UTF-8 */
	const char *example;    /* the first name that folded to it */
	enum trace_cause cause; /* CAUSE_OTHER if the name implies none */
	bool awaits_render;     /* a main thread that sleeps in it waits for RenderThread */
};

struct slice_names;

struct slice_names *slice_names_new(void);
void slice_names_free(struct slice_names *names);
DEFINE_AUTO_FREE(slice_names, slice_names_free)

/* Names that fold alike give one address, which lasts as long as `names`. Past the limit, all new names share one. */
const struct slice_name *slice_names_find(struct slice_names *names, struct span name);
bool slice_names_are_full(const struct slice_names *names);

/* The owner in "monitor contention with owner Worker (123) at ...", or NO_TID. */
int32_t slice_lock_owner(struct span name);
