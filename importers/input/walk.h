/* Finds the files below a root. Those of a folder come in an order that depends only on their names. */
#pragma once

#include "importers/input/input.h"
#include "importers/input/root.h"

bool walk_inputs(const struct input_root *root, const struct walk_options *options, GError **error);

/* Call this before reading. Returns UNKNOWN for a pipe, and for a packed file that is not in memory as a whole. */
int64_t input_size_bytes(const struct input *input);

/* Hashes an input without moving its reader. Returns false if its size differs, or it is packed and too large. */
bool input_digest(const struct input *input, int64_t size_bytes, uint64_t *digest);
