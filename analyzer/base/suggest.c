#include "analyzer/base/suggest.h"

#include <string.h>

enum {
	LONGEST_COMPARED = 200,
	SHORTEST_PART = 3,
	PART_DISTANCE = 3,
};

/* Counts the insertions, deletions, changes and swaps of neighbours that turn `a` into `b`, ignoring case. */
static size_t edit_distance(const char *a, size_t a_size, const char *b, size_t b_size)
{
	size_t rows[3][LONGEST_COMPARED + 1];
	for (size_t i = 0; i <= a_size; i++) {
		size_t *row = rows[i % 3];
		const size_t *above = rows[(i + 2) % 3];
		for (size_t j = 0; j <= b_size; j++) {
			if (!i || !j) {
				row[j] = i + j;
				continue;
			}
			size_t by_change = above[j - 1] + (g_ascii_tolower(a[i - 1]) != g_ascii_tolower(b[j - 1]));
			row[j] = MIN(by_change, MIN(above[j], row[j - 1]) + 1);
			if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
				row[j] = MIN(row[j], rows[(i + 1) % 3][j - 2] + 1);
		}
	}
	return rows[a_size % 3][b_size];
}

void suggestion_offer(struct suggestion *suggestion, const char *name)
{
	size_t typed_size = strlen(suggestion->typed);
	if (!name || MAX(typed_size, strlen(name)) > LONGEST_COMPARED)
		return;
	size_t distance = edit_distance(suggestion->typed, typed_size, name, strlen(name));
	/* People also type only the part that they remember, as "tide" for com.example.tide. */
	bool is_part = typed_size >= SHORTEST_PART && strstr(name, suggestion->typed);
	if (is_part)
		distance = MIN(distance, PART_DISTANCE);
	if ((is_part || distance <= MIN((typed_size + 1) / 3, 3)) &&
	    (!suggestion->nearest || distance < suggestion->distance)) {
		suggestion->nearest = name;
		suggestion->distance = distance;
	}
}

char *suggestion_text(const struct suggestion *suggestion, const char *prefix)
{
	return suggestion->nearest ? g_strdup_printf(" Did you mean %s%s?", prefix, suggestion->nearest) : g_strdup("");
}
