/* libFuzzer's way in. $FUZZ_TARGET names the target. */
#include "tests/fuzz/targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	const struct fuzz_target *target = fuzz_target_named(g_getenv("FUZZ_TARGET"));
	if (!target)
		g_error("FUZZ_TARGET must name a target of tests/fuzz/targets.c");
	fuzz_target_run(target, (struct span){ (const char *)data, size });
	return 0;
}
