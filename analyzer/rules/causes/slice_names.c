#include "analyzer/rules/causes/slice_names.h"

#include "analyzer/base/names.h"

enum {
	MIN_HASH_DIGITS = 6,
	MAX_EXAMPLE_BYTES = 256,
	RECENT_NAMES = 509,
};

/* Names that Android, Jetpack and Skia write. Where two patterns match, the longer wins. */
static const char *const *const patterns_by_cause[TRACE_CAUSE_COUNT] = {
	[CAUSE_INFLATION] = (const char *const[]){ "inflate", "RV CreateView", "RV onCreateViewHolder*", NULL },
	[CAUSE_BINDING] =
		(const char *const[]){ "obtainView", "setupListItem", "RV OnBindView", "RV onBindViewHolder*", NULL },
	[CAUSE_LAYOUT] = (const char *const[]){ "measure", "layout", "AndroidOwner:measureAndLayout",
						"AndroidOwner:onMeasure", "RV OnLayout", "RV FullInvalidate", NULL },
	[CAUSE_COMPOSITION] = (const char *const[]){ "Compose:*", "Recomposer:*", "compose:lazy:prefetch:*", NULL },
	[CAUSE_TEXT] = (const char *const[]){ "TextLayout:*", "Constructing StaticLayout", NULL },
	[CAUSE_RECORDING] = (const char *const[]){ "Record View#draw()", "getDisplayList", NULL },
	[CAUSE_BINDER] = (const char *const[]){ "AIDL::*Client", "AIDL::*::client", "relayoutWindow*", NULL },
	[CAUSE_LOCK] = (const char *const[]){ "monitor contention with*", "Lock contention on*", NULL },
	[CAUSE_GC] = (const char *const[]){ "Lock contention on GC*", "GC: Wait For*", NULL },
	[CAUSE_COLD_CODE] =
		(const char *const[]){ "DefineClass_*", "VerifyClass*", "JIT compiling*", "dlopen*", "L*/*;", NULL },
	[CAUSE_IMAGES] = (const char *const[]){ "decodeBitmap", "ImageDecoder#decode*", NULL },
	[CAUSE_UPLOAD] = (const char *const[]){ "Texture upload*", "Upload * Texture", NULL },
	[CAUSE_SHADERS] = (const char *const[]){ "shader_compile", "Build GL Shader", "linkProgram", NULL },
	[CAUSE_LAYERS] = (const char *const[]){ "*saveLayer *", "drawLayer *", NULL },
	[CAUSE_DRAWING] = (const char *const[]){ "flush commands", "flush drawing commands", "renderFrame*",
						 "prepareTree", NULL },
	[CAUSE_BUFFER_WAIT] = (const char *const[]){ "dequeueBuffer*", "queueBuffer", "eglSwapBuffers*", NULL },
};

static const char *const render_waits[] = { "draw", "draw-*", "postAndWait", "syncAndDrawFrame", NULL };

static const char *const stages[] = {
	"Choreographer#doFrame*",
	"performTraversals",
	"input",
	"animation",
	"insets_animation",
	"traversal",
	"commit",
	"draw",
	"draw-*",
	"deliverInputEvent*",
	"DrawFrame*",
	"Drawing*",
	SLICE_NONE,
	"syncFrameState",
	NULL,
};

/* What follows these differs from call to call, or from build to build. */
static const char *const whole_prefixes[] = {
	"JIT compiling",  "DefineClass",       "VerifyClass",    "monitor contention",
	"relayoutWindow", "deliverInputEvent", "Texture upload",
};

/* The length of the longest pattern that matches; 0 if none does. */
static size_t longest_match(const char *const *patterns, const char *name)
{
	size_t longest = 0;
	for (; patterns && *patterns; patterns++)
		if ((**patterns == '*' || **patterns == *name) && g_pattern_match_simple(*patterns, name))
			longest = MAX(longest, strlen(*patterns));
	return longest;
}

bool slice_is_stage(const char *name)
{
	return longest_match(stages, name) > 0;
}

static enum trace_cause cause_of(const char *name)
{
	enum trace_cause best = CAUSE_OTHER;
	size_t longest = 0;
	for (enum trace_cause cause = 0; cause < TRACE_CAUSE_COUNT; cause++) {
		size_t length = longest_match(patterns_by_cause[cause], name);
		best = length > longest ? cause : best;
		longest = MAX(longest, length);
	}
	return best;
}

static struct span stable_part(struct span name)
{
	for (size_t i = 0; name.size && i < G_N_ELEMENTS(whole_prefixes); i++)
		if (*name.data == *whole_prefixes[i] && span_starts_with(name, whole_prefixes[i]))
			return span_of(whole_prefixes[i]);
	/* The runtime names the loading of a class after the class, which obfuscation renames in each build. */
	if (span_starts_with(name, "L") && span_ends_with(name, ";") && memchr(name.data, '/', name.size))
		return span_of("(loading a class)");
	if (span_ends_with(name, ")"))
		span_split(name, " (owner tid: ", &name, NULL);
	struct span before_path;
	if (memchr(name.data, '/', name.size) && span_split(name, "/data/app/", &before_path, NULL))
		name.size = before_path.size + strlen("/data/app/"); /* the rest of an install path is random */
	return name;
}

/* Returns the size of the number that starts the text, or 0. It may be decimal, 0x hex or a whole word of hex. */
static size_t number_size(struct span text, bool starts_word)
{
	size_t prefix = span_starts_with(text, "0x") ? 2 : 0;
	size_t digits = 0;
	while (digits < text.size && is_digit(text.data[digits]))
		digits++;
	if (!prefix && !starts_word)
		return digits;
	size_t end = prefix;
	while (end < text.size && g_ascii_isxdigit(text.data[end]))
		end++;
	bool ends_word = end == text.size || !g_ascii_isalnum(text.data[end]);
	return prefix || (ends_word && end >= MIN_HASH_DIGITS) ? end : digits;
}

void slice_name_fold(struct span name, char folded[static MAX_FOLDED_NAME_BYTES + 1])
{
	name = stable_part(span_trim(name));
	size_t size = 0;
	bool starts_word = true;
	for (size_t at = 0; at < name.size && size < MAX_FOLDED_NAME_BYTES;) {
		char byte = name.data[at];
		size_t number = 0;
		if (is_digit(byte) || (starts_word && g_ascii_isxdigit(byte)))
			number = number_size(span_from(name, at), starts_word);
		if (number && size > 1 && folded[size - 1] == '-' && strchr(" :=(,", folded[size - 2]))
			size--; /* a minus sign */
		folded[size++] = number ? '#' : byte ?: '?';
		starts_word = !g_ascii_isalnum(byte);
		at += number ?: 1;
	}
	folded[size] = '\0';
}

int32_t slice_lock_owner(struct span name)
{
	int64_t tid = 0;
	if (span_take_prefix(&name, "monitor contention with owner ") ? span_split(name, " (", NULL, &name)
								      : span_split(name, " (owner tid: ", NULL, &name))
		span_take_i64(&name, &tid);
	return tid > 0 && tid <= INT32_MAX ? (int32_t)tid : NO_TID;
}

struct slice_names {
	GHashTable *by_folded; /* of struct slice_name */
	GStringChunk *texts;
	const struct slice_name *recent[RECENT_NAMES]; /* spares the folding of names that never vary */
	bool is_full;
};

struct slice_names *slice_names_new(void)
{
	struct slice_names *names = g_new0(struct slice_names, 1);
	names->by_folded = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
	names->texts = g_string_chunk_new(4096);
	return names;
}

void slice_names_free(struct slice_names *names)
{
	g_hash_table_unref(names->by_folded);
	g_string_chunk_free(names->texts);
	g_free(names);
}

static const struct slice_name *find_by_folding(struct slice_names *names, struct span name)
{
	static const struct slice_name overflow = { "(other names)", "(other names)", CAUSE_OTHER };
	char key[MAX_FOLDED_NAME_BYTES + 1];
	slice_name_fold(name, key);
	struct slice_name *found = g_hash_table_lookup(names->by_folded, key);
	if (found)
		return found;
	names->is_full |= g_hash_table_size(names->by_folded) == MAX_FOLDED_NAMES;
	if (names->is_full)
		return &overflow;
	g_autofree char *folded = name_from_bytes(span_of(key));
	g_autofree char *whole = name_from_bytes(span_trim(name));
	g_autofree char *example = name_from_bytes(span_first(name, MAX_EXAMPLE_BYTES));
	found = g_new(struct slice_name, 1);
	*found = (struct slice_name){ g_string_chunk_insert_const(names->texts, folded),
				      g_string_chunk_insert_const(names->texts, example), cause_of(whole),
				      longest_match(render_waits, whole) > 0 };
	g_hash_table_insert(names->by_folded, g_string_chunk_insert_const(names->texts, key), found);
	return found;
}

const struct slice_name *slice_names_find(struct slice_names *names, struct span name)
{
	const unsigned char *bytes = (const unsigned char *)name.data;
	size_t hash = name.size ? (name.size * 31 + bytes[name.size / 2]) * 31 + bytes[0] : 0;
	const struct slice_name **recent = &names->recent[hash % RECENT_NAMES];
	if (!*recent || !span_equals(name, (*recent)->example))
		*recent = find_by_folding(names, name);
	return *recent;
}

bool slice_names_are_full(const struct slice_names *names)
{
	return names->is_full;
}
