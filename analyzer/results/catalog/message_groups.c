/*
 * One topic can have several causes: "cannot be used: it is a 7z archive" and "cannot be used: it is a Git LFS pointer"
 * come from one format string. So a group's messages also have the same words, numbers and names aside.
 */
#include "analyzer/results/catalog/message_groups.h"

#include "analyzer/base/array.h"

enum {
	/* Names that look like words would make a group each. Past this many, the topic's last group takes the rest. */
	MAX_GROUPS_PER_TOPIC = 12
};

/* Whether this is a word, and not a number or a name such as com.example.app, feed/3 or scroll_2. */
static bool is_plain_word(struct span word)
{
	bool has_letter = false;
	for (size_t i = 0; i < word.size; i++) {
		if (i + 1 < word.size && strchr("./_", word.data[i]))
			return false;
		has_letter |= g_ascii_isalpha(word.data[i]);
	}
	return has_letter;
}

static uint32_t wording_of(const char *message)
{
	uint32_t hash = 0;
	struct span rest = span_of(message);
	for (struct span word; (word = span_take_word(&rest)).size;) {
		if (!is_plain_word(word))
			continue;
		/* Without the letter s, "1 row" and "2 rows" are alike. */
		for (size_t i = 0; i < word.size; i++)
			if (g_ascii_isalpha(word.data[i]) && word.data[i] != 's')
				hash = hash * 33 + (uint8_t)word.data[i];
	}
	return hash;
}

static struct message_group *group_for(GArray *groups, const struct diagnostic *diagnostic)
{
	uint32_t wording = wording_of(diagnostic->message);
	int groups_of_topic = 0;
	FOR_EACH(struct message_group, group, groups)
		if (group->topic == diagnostic->topic && group->severity == diagnostic->severity &&
		    (group->wording == wording || ++groups_of_topic == MAX_GROUPS_PER_TOPIC))
			return group;
	g_array_append_vals(groups, &(struct message_group){ diagnostic->severity, diagnostic->topic, wording }, 1);
	return &g_array_index(groups, struct message_group, groups->len - 1);
}

struct message_groups message_groups_new(void)
{
	return (struct message_groups){ .groups = g_array_new(false, false, sizeof(struct message_group)),
					.strings = g_string_chunk_new(4096) };
}

void message_groups_add(struct message_groups *messages, const char *path, const struct diagnostic *diagnostic)
{
	struct message_group *group = group_for(messages->groups, diagnostic);
	if (group->count < EXAMPLES_PER_GROUP)
		group->examples[group->count] =
			(struct placed_message){ path ? g_string_chunk_insert(messages->strings, path) : NULL,
						 diagnostic->line,
						 g_string_chunk_insert(messages->strings, diagnostic->message) };
	group->count++;
	messages->warnings += diagnostic->severity == SEVERITY_WARNING;
}

void message_groups_clear(struct message_groups *messages)
{
	g_array_unref(messages->groups);
	g_string_chunk_free(messages->strings);
}
