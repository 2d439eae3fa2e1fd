#include "analyzer/results/stored/shape.h"

#include "analyzer/base/array.h"
#include "analyzer/base/pack.h"
#include "analyzer/model/frame.h"

/* A pointer is packed as one of these. Structs are numbered in the order in which they are first met. */
enum {
	POINTER_NULL,
	POINTER_NEW,       /* the struct follows */
	POINTER_TO_NUMBER, /* plus the number of the struct */
};

struct known_struct {
	const struct shape *shape;
	void *address;
};

/* Numbers of any type go as the widest words that fill the member. */
static size_t word_size_of(size_t size)
{
	return size % sizeof(uint64_t) == 0 ? sizeof(uint64_t) : size % sizeof(uint32_t) == 0 ? sizeof(uint32_t) : 1;
}

static void *pointer_at(const char *at)
{
	void *pointer;
	memcpy(&pointer, at, sizeof pointer);
	return pointer;
}

static void set_pointer_at(char *at, const void *pointer)
{
	memcpy(at, &pointer, sizeof pointer);
}

struct packer {
	GString *packed;
	GArray *known;       /* of struct known_struct, by number */
	GHashTable *numbers; /* from an address to its number, plus 1 */
};

static void pack_struct(struct packer *packer, const struct shape *shape, const char *object);

static void pack_shared_struct(struct packer *packer, const struct shape *shape, void *object)
{
	g_array_append_vals(packer->known, &(struct known_struct){ shape, object }, 1);
	g_hash_table_insert(packer->numbers, object, GUINT_TO_POINTER(packer->known->len));
	pack_struct(packer, shape, object);
}

/* Histograms are mostly empty, so each word is preceded by the number of zeros before it. */
static void pack_numbers(GString *packed, const char *at, size_t size)
{
	size_t word_size = word_size_of(size);
	uint64_t zeros = 0;
	for (const char *end = at + size; at < end; at += word_size) {
		int64_t word = 0;
		memcpy(&word, at, word_size);
		if (!word) {
			zeros++;
			continue;
		}
		pack_unsigned(packed, zeros);
		pack_optional(packed, word);
		zeros = 0;
	}
	if (zeros)
		pack_unsigned(packed, zeros);
}

static void pack_text(GString *packed, const char *text)
{
	size_t size = text ? strlen(text) + 1 : 0;
	pack_unsigned(packed, size);
	if (text)
		g_string_append_len(packed, text, (gssize)size);
}

static void pack_bytes(GString *packed, const struct span *bytes)
{
	pack_unsigned(packed, bytes->size);
	g_string_append_len(packed, bytes->data, (gssize)bytes->size);
}

static void pack_pointer(struct packer *packer, const struct shape *shape, void *object)
{
	guint after = GPOINTER_TO_UINT(g_hash_table_lookup(packer->numbers, object));
	if (after && g_array_index(packer->known, struct known_struct, after - 1).shape == shape) {
		pack_unsigned(packer->packed, POINTER_TO_NUMBER + after - 1);
		return;
	}
	pack_unsigned(packer->packed, object ? POINTER_NEW : POINTER_NULL);
	if (object)
		pack_shared_struct(packer, shape, object);
}

static void pack_array(struct packer *packer, const struct shape *shape, GArray *array)
{
	g_assert(!array || g_array_get_element_size(array) == shape->size);
	pack_optional(packer->packed, array ? array->len : UNKNOWN);
	for (guint i = 0; array && i < array->len; i++)
		pack_shared_struct(packer, shape, array->data + i * shape->size);
}

static void pack_list(struct packer *packer, const struct shape *shape, const GPtrArray *list)
{
	pack_optional(packer->packed, list ? list->len : UNKNOWN);
	for (guint i = 0; list && i < list->len; i++)
		pack_pointer(packer, shape, list->pdata[i]);
}

static void pack_member(struct packer *packer, const struct member *member, const char *at)
{
	const char *end = at + member->size;
	switch (member->form) {
	case FORM_NUMBERS:
		pack_numbers(packer->packed, at, member->size);
		break;
	case FORM_TEXTS:
		for (; at < end; at += sizeof(char *))
			pack_text(packer->packed, pointer_at(at));
		break;
	case FORM_BYTES:
		pack_bytes(packer->packed, (const void *)at);
		break;
	case FORM_FRAME_KIND:
		pack_text(packer->packed, pointer_at(at) ? ((const struct frame_kind *)pointer_at(at))->name : NULL);
		break;
	case FORM_STRUCTS:
		for (; at < end; at += member->shape()->size)
			pack_struct(packer, member->shape(), at);
		break;
	case FORM_POINTER:
		pack_pointer(packer, member->shape(), pointer_at(at));
		break;
	case FORM_ARRAY:
		pack_array(packer, member->shape(), pointer_at(at));
		break;
	case FORM_LIST:
		pack_list(packer, member->shape(), pointer_at(at));
		break;
	case FORM_LEFT_OUT:
		break;
	}
}

static void pack_struct(struct packer *packer, const struct shape *shape, const char *object)
{
	for (const struct member *member = shape->members; member < shape->members + shape->member_count; member++)
		pack_member(packer, member, object + member->offset);
}

void shape_pack(const struct shape *shape, const void *object, GString *packed)
{
	g_autoptr(GArray) known = g_array_new(false, false, sizeof(struct known_struct));
	g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
	pack_struct(&(struct packer){ packed, known, numbers }, shape, object);
}

struct allocation {
	void *address;
	GDestroyNotify release;
};

struct unpacker {
	struct span rest;
	GStringChunk *strings;
	GArray *known;       /* of struct known_struct, by number */
	GArray *allocations; /* of struct allocation */
	bool has_failed;
};

static void unpack_struct(struct unpacker *unpacker, const struct shape *shape, char *object);

static void *fail(struct unpacker *unpacker)
{
	unpacker->has_failed = true;
	return NULL;
}

static uint64_t take_unsigned(struct unpacker *unpacker)
{
	unpacker->has_failed |= !unpacker->rest.size;
	return unpack_unsigned(&unpacker->rest);
}

static int64_t take_optional(struct unpacker *unpacker)
{
	unpacker->has_failed |= !unpacker->rest.size;
	return unpack_optional(&unpacker->rest);
}

/* Returns false for a NULL array. Each element takes a byte at least, which bounds what damage can allocate. */
static bool take_length(struct unpacker *unpacker, guint *length)
{
	int64_t taken = take_optional(unpacker);
	*length = (guint)taken;
	unpacker->has_failed |= is_known(taken) && (uint64_t)taken > unpacker->rest.size;
	return is_known(taken) && !unpacker->has_failed;
}

static void allocation_clear(void *pointer)
{
	const struct allocation *allocation = pointer;
	allocation->release(allocation->address);
}

static void list_release(void *list)
{
	g_ptr_array_unref(list);
}

static void *owned(struct unpacker *unpacker, void *address, GDestroyNotify release)
{
	g_array_append_vals(unpacker->allocations, &(struct allocation){ address, release }, 1);
	return address;
}

static void *unpack_shared_struct(struct unpacker *unpacker, const struct shape *shape, void *object)
{
	g_array_append_vals(unpacker->known, &(struct known_struct){ shape, object }, 1);
	unpack_struct(unpacker, shape, object);
	return object;
}

static void unpack_numbers(struct unpacker *unpacker, char *at, size_t size)
{
	size_t word_size = word_size_of(size);
	size_t words = size / word_size;
	memset(at, 0, size);
	for (size_t i = 0; i < words; i++) {
		uint64_t zeros = take_unsigned(unpacker);
		unpacker->has_failed |= zeros > words - i;
		if (zeros >= words - i)
			return;
		i += zeros;
		int64_t word = take_optional(unpacker);
		memcpy(at + i * word_size, &word, word_size);
	}
}

static const char *unpack_text(struct unpacker *unpacker)
{
	uint64_t size = take_unsigned(unpacker);
	const char *text = unpacker->rest.data;
	if (!size)
		return NULL;
	if (size > unpacker->rest.size || text[size - 1])
		return fail(unpacker);
	unpacker->rest = span_from(unpacker->rest, size);
	return g_string_chunk_insert_const(unpacker->strings, text);
}

static void unpack_bytes(struct unpacker *unpacker, struct span *bytes)
{
	uint64_t size = take_unsigned(unpacker);
	unpacker->has_failed |= size > unpacker->rest.size;
	if (unpacker->has_failed)
		return;
	*bytes = (struct span){ g_string_chunk_insert_len(unpacker->strings, unpacker->rest.data, (gssize)size), size };
	unpacker->rest = span_from(unpacker->rest, size);
}

static void *unpack_pointer(struct unpacker *unpacker, const struct shape *shape)
{
	uint64_t code = take_unsigned(unpacker);
	if (code == POINTER_NULL)
		return NULL;
	if (code == POINTER_NEW)
		return unpack_shared_struct(unpacker, shape, owned(unpacker, g_malloc0(shape->size), g_free));
	const struct known_struct *known = (void *)unpacker->known->data;
	uint64_t number = code - POINTER_TO_NUMBER;
	return number < unpacker->known->len && known[number].shape == shape ? known[number].address : fail(unpacker);
}

static GArray *unpack_array(struct unpacker *unpacker, const struct shape *shape)
{
	guint length;
	if (!take_length(unpacker, &length))
		return NULL;
	GArray *array = owned(unpacker, g_array_new(false, true, (guint)shape->size), array_release);
	g_array_set_size(array, length);
	for (guint i = 0; i < length; i++)
		unpack_shared_struct(unpacker, shape, array->data + i * shape->size);
	return array;
}

static GPtrArray *unpack_list(struct unpacker *unpacker, const struct shape *shape)
{
	guint length;
	if (!take_length(unpacker, &length))
		return NULL;
	GPtrArray *list = owned(unpacker, g_ptr_array_sized_new(length), list_release);
	for (guint i = 0; i < length; i++)
		g_ptr_array_add(list, unpack_pointer(unpacker, shape));
	return list;
}

static void unpack_member(struct unpacker *unpacker, const struct member *member, char *at)
{
	const char *end = at + member->size;
	switch (member->form) {
	case FORM_NUMBERS:
		unpack_numbers(unpacker, at, member->size);
		break;
	case FORM_TEXTS:
		for (; at < end; at += sizeof(char *))
			set_pointer_at(at, unpack_text(unpacker));
		break;
	case FORM_BYTES:
		unpack_bytes(unpacker, (void *)at);
		break;
	case FORM_FRAME_KIND:
		set_pointer_at(at, frame_kind_named(unpack_text(unpacker)));
		break;
	case FORM_STRUCTS:
		for (; at < end; at += member->shape()->size)
			unpack_struct(unpacker, member->shape(), at);
		break;
	case FORM_POINTER:
		set_pointer_at(at, unpack_pointer(unpacker, member->shape()));
		break;
	case FORM_ARRAY:
		set_pointer_at(at, unpack_array(unpacker, member->shape()));
		break;
	case FORM_LIST:
		set_pointer_at(at, unpack_list(unpacker, member->shape()));
		break;
	case FORM_LEFT_OUT:
		break;
	}
}

static void unpack_struct(struct unpacker *unpacker, const struct shape *shape, char *object)
{
	for (size_t i = 0; i < shape->member_count && !unpacker->has_failed; i++)
		unpack_member(unpacker, &shape->members[i], object + shape->members[i].offset);
}

GArray *shape_unpack(const struct shape *shape, void *object, struct span packed, GStringChunk *strings)
{
	g_autoptr(GArray) known = g_array_new(false, false, sizeof(struct known_struct));
	g_autoptr(GArray) allocations = array_new_with_clear(sizeof(struct allocation), allocation_clear);
	struct unpacker unpacker = { packed, strings, known, allocations };
	unpack_struct(&unpacker, shape, object);
	return unpacker.has_failed || unpacker.rest.size ? NULL : g_steal_pointer(&allocations);
}
