/* Packing structs by the description of their members. */
#include "analyzer/base/pack.h"
#include "analyzer/model/kinds/framestats.h"
#include "analyzer/results/stored/shape.h"
#include "tests/support/harness.h"

#include <math.h>

struct leaf {
	const char *name;
	int64_t counts[5];
	double share;
	int sign;
	bool flags[3];
};

struct tree {
	const struct frame_kind *kind;
	struct leaf pair[2];
	GArray *leaves;
	GArray *absent;
	GPtrArray *chosen;
	void *scratch;
};

SHAPE(leaf, TEXT(name), NUMBERS(counts), NUMBER(share), NUMBER(sign), NUMBERS(flags))
SHAPE(tree, FRAME_KIND(kind), STRUCTS(pair, leaf), ARRAY(leaves, leaf), ARRAY(absent, leaf), LIST(chosen, leaf),
      LEFT_OUT(scratch))

static struct leaf examples[] = {
	{ "", { 0, 0, UNKNOWN, 0, 0 }, NAN, -1, { false, false, true } },
	{ NULL, { INT64_MAX, -1, 0, 0, 7 }, 0.1, 0, { true } },
	{ "feed" },
};

static GString *packed_tree(void)
{
	g_autoptr(GArray) leaves = g_array_append_vals(g_array_new(false, false, sizeof *examples), examples, 2);
	g_autoptr(GPtrArray) chosen = g_ptr_array_new();
	void *pointers[] = { &g_array_index(leaves, struct leaf, 1), &examples[2], NULL, &examples[2] };
	for (size_t i = 0; i < G_N_ELEMENTS(pointers); i++)
		g_ptr_array_add(chosen, pointers[i]);
	GString *packed = g_string_new(NULL);
	shape_pack(tree_shape(),
		   &(struct tree){ &framestats_kind, { examples[0], examples[1] }, leaves, NULL, chosen, packed },
		   packed);
	return packed;
}

static void assert_same_leaf(const struct leaf *a, const struct leaf *b)
{
	assert_int_equal(g_strcmp0(a->name, b->name), 0);
	assert_memory_equal(a->counts, b->counts, sizeof a->counts);
	assert_memory_equal(&a->share, &b->share, sizeof a->share);
	assert_int_equal(a->sign, b->sign);
	assert_memory_equal(a->flags, b->flags, sizeof a->flags);
}

TEST(values_and_sharing_come_back)
{
	g_autoptr(GString) packed = packed_tree();
	g_autoptr(GStringChunk) strings = g_string_chunk_new(64);
	struct tree tree = { 0 };
	g_autoptr(GArray) allocations = shape_unpack(tree_shape(), &tree, span_of_string(packed), strings);
	assert_non_null(allocations);
	assert_ptr_equal(tree.kind, &framestats_kind);
	assert_int_equal(tree.leaves->len, 2);
	for (guint i = 0; i < 2; i++) {
		assert_same_leaf(&tree.pair[i], &examples[i]);
		assert_same_leaf(&g_array_index(tree.leaves, struct leaf, i), &examples[i]);
	}
	assert_null(tree.absent);
	assert_null(tree.scratch);
	assert_ptr_equal(tree.chosen->pdata[0], &g_array_index(tree.leaves, struct leaf, 1));
	assert_same_leaf(tree.chosen->pdata[1], &examples[2]);
	assert_null(tree.chosen->pdata[2]);
	assert_ptr_equal(tree.chosen->pdata[3], tree.chosen->pdata[1]);
}

TEST(only_the_whole_bytes_are_taken)
{
	g_autoptr(GString) packed = g_string_append_c(packed_tree(), 0);
	g_autoptr(GStringChunk) strings = g_string_chunk_new(64);
	for (size_t size = 0; size <= packed->len; size++) {
		g_autofree char *bytes = g_memdup2(packed->str, size);
		g_autoptr(GArray) allocations =
			shape_unpack(tree_shape(), &(struct tree){ 0 }, (struct span){ bytes, size }, strings);
		assert_int_equal(allocations != NULL, size == packed->len - 1);
	}
}

RUN_TESTS(cmocka_unit_test(values_and_sharing_come_back), cmocka_unit_test(only_the_whole_bytes_are_taken))
