/*
 *	"main" prio=5 tid=1 Blocked
 *	  | sysTid=4100 nice=-10 ...
 *	  at com.acme.shop.Cart.total(Cart.java:41)
 *	  - waiting to lock <0x0a1b2c3d> (a java.lang.Object) held by thread 17
 */
#include "importers/log/stacks.h"

#include "importers/log/phrases.h"

enum {
	MAX_THREADS = 10000,
	MAX_STACK_FRAMES = 64, /* only this many are stored, but all are searched for the app's frame */
	MAX_OWNERS = 16,
};

struct thread {
	int64_t number; /* the runtime's, which is not the kernel's tid */
	int64_t owner;  /* the number of the thread whose lock it wants */
	char *name;
	char *state;
	char *top_frame;
	char *own_frame;     /* the first of the app's package */
	char *library_frame; /* the first that is not the platform's */
};

struct stacks {
	char *package_prefix;
	GPtrArray *threads;
	struct thread *current;
	struct thread *main;
	json_t *main_frames;
};

static void thread_free(void *pointer)
{
	struct thread *thread = pointer;
	g_free(thread->name);
	g_free(thread->state);
	g_free(thread->top_frame);
	g_free(thread->own_frame);
	g_free(thread->library_frame);
	g_free(thread);
}

struct stacks *stacks_new(const char *package)
{
	struct stacks stacks = { g_strconcat(package ?: "", ".", NULL), g_ptr_array_new_with_free_func(thread_free),
				 .main_frames = json_array() };
	return g_memdup2(&stacks, sizeof stacks);
}

void stacks_free(struct stacks *stacks)
{
	g_free(stacks->package_prefix);
	g_ptr_array_unref(stacks->threads);
	json_decref(stacks->main_frames);
	g_free(stacks);
}

static void begin_thread(struct stacks *stacks, struct span text)
{
	struct span name;
	struct thread thread = { .owner = UNKNOWN };
	if (!span_split_last(text, "\" ", &name, &text) || !span_split(text, " tid=", NULL, &text) ||
	    !span_take_i64(&text, &thread.number) || stacks->threads->len == MAX_THREADS)
		return;
	thread.name = logged_name(name);
	thread.state = logged_name(span_take_word(&text));
	stacks->current = g_memdup2(&thread, sizeof thread);
	g_ptr_array_add(stacks->threads, stacks->current);
	if (!stacks->main && thread.number == 1 && span_equals(name, "main"))
		stacks->main = stacks->current;
}

static bool is_of_platform(struct span frame)
{
	static const char *const prefixes[] = { "java.",    "javax.",   "jdk.",     "sun.",
						"libcore.", "dalvik.",  "android.", "androidx.",
						"kotlin.",  "kotlinx.", "j$.",      "com.android.internal." };
	for (size_t i = 0; i < G_N_ELEMENTS(prefixes); i++)
		if (span_starts_with(frame, prefixes[i]))
			return true;
	return false;
}

static void add_frame(struct stacks *stacks, struct span frame)
{
	struct thread *thread = stacks->current;
	if (!thread->top_frame)
		thread->top_frame = logged_name(frame);
	if (!thread->own_frame && span_starts_with(frame, stacks->package_prefix))
		thread->own_frame = logged_name(frame);
	if (!thread->library_frame && !is_of_platform(frame))
		thread->library_frame = logged_name(frame);
	if (thread == stacks->main && json_array_size(stacks->main_frames) < MAX_STACK_FRAMES) {
		g_autofree char *name = logged_name(frame);
		json_array_append_new(stacks->main_frames, json_string(name));
	}
}

void stacks_take(struct stacks *stacks, struct span line)
{
	/* A pasted trace may have any indentation, so only its blank lines and headings are relied on. */
	struct span text = span_trim(line);
	if (!text.size || text.data[0] == '"')
		stacks->current = NULL;
	if (span_take_prefix(&text, "\""))
		begin_thread(stacks, text);
	else if (stacks->current && span_take_prefix(&text, "at ") && method_of(text).size)
		add_frame(stacks, method_of(text));
	else if (stacks->current && span_starts_with(text, "- waiting to lock ") && !is_known(stacks->current->owner))
		stacks->current->owner =
			known_or(integer_after(text, "held by thread "), integer_after(text, "held by threadid="));
}

bool stacks_have_main(const struct stacks *stacks)
{
	return stacks->main != NULL;
}

static const struct thread *owner_for(const struct stacks *stacks, const struct thread *waiter)
{
	for (guint i = 0; is_known(waiter->owner) && i < stacks->threads->len; i++)
		if (((const struct thread *)stacks->threads->pdata[i])->number == waiter->owner)
			return stacks->threads->pdata[i];
	return NULL;
}

static json_t *json_of_thread(const struct thread *thread)
{
	return json_pack("{ssss?ss?}", DETAIL_STATE, thread->state, DETAIL_TOP_FRAME, thread->top_frame,
			 DETAIL_APP_FRAME, thread->own_frame ?: thread->library_frame);
}

static void add_owners(const struct stacks *stacks, struct event_draft *draft)
{
	g_autoptr(GPtrArray) seen = g_ptr_array_new();
	json_auto_t *owners = json_array();
	const struct thread *owner = stacks->main;
	do {
		g_ptr_array_add(seen, (void *)owner);
		if (owner != stacks->main) {
			json_t *object = json_of_thread(owner);
			json_object_set_new(object, DETAIL_THREAD, json_string(owner->name));
			json_array_append_new(owners, object);
		}
		owner = owner_for(stacks, owner);
	} while (owner && !g_ptr_array_find(seen, owner, NULL) && seen->len <= MAX_OWNERS);
	if (!json_array_size(owners))
		return;
	event_draft_add(draft, DETAIL_LOCK_OWNERS, json_incref(owners));
	event_draft_add(draft, DETAIL_IS_DEADLOCK, json_boolean(owner && g_ptr_array_find(seen, owner, NULL)));
}

void stacks_describe(const struct stacks *stacks, struct event_draft *draft)
{
	const struct thread *main = stacks->main;
	if (!main || !main->top_frame)
		return;
	event_draft_add(draft, DETAIL_IS_IDLE,
			json_boolean(g_str_has_suffix(main->top_frame, "MessageQueue.nativePollOnce")));
	json_object_update_new(draft->details, json_of_thread(main));
	event_draft_add(draft, "stack", json_incref(stacks->main_frames));
	add_owners(stacks, draft);
}
