#include "analyzer/results/gate/digest.h"

struct digest_line {
	struct caution first;
	char *whose;
	guint others;
};

static void digest_line_clear(void *line)
{
	g_free(((struct digest_line *)line)->first.text);
	g_free(((struct digest_line *)line)->whose);
}

GArray *digest_new(void)
{
	GArray *digest = g_array_new(false, false, sizeof(struct digest_line));
	g_array_set_clear_func(digest, digest_line_clear);
	return digest;
}

void digest_add(GArray *digest, const GArray *cautions, const char *whose)
{
	guint earlier = digest->len;
	g_autofree bool *is_counted = g_new0(bool, earlier + 1);
	for (guint c = 0; c < cautions->len; c++) {
		const struct caution *caution = &g_array_index(cautions, struct caution, c);
		struct digest_line *lines = (void *)digest->data;
		guint i = 0;
		while (i < earlier && (is_counted[i] || strcmp(lines[i].first.key, caution->key) != 0))
			i++;
		is_counted[i] = true;
		if (i < earlier)
			lines[i].others++;
		else
			g_array_append_vals(
				digest,
				&(struct digest_line){ { caution->key, g_strdup(caution->text) }, g_strdup(whose) }, 1);
	}
}

void remark_on_digest(GArray *list, const GArray *digest)
{
	for (guint i = 0; i < digest->len; i++) {
		const struct digest_line *line = &g_array_index(digest, struct digest_line, i);
		g_autofree char *whose = line->others
						 ? g_strdup_printf("%s, and %u more like it", line->whose, line->others)
						 : g_strdup(line->whose);
		remark_on_behalf(list, &line->first, whose);
	}
}
