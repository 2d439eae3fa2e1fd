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
	return array_new_with_clear(sizeof(struct digest_line), digest_line_clear);
}

void digest_add(GArray *digest, const GArray *cautions, const char *whose)
{
	guint earlier = digest->len;
	g_autofree bool *is_counted = g_new0(bool, earlier + 1);
	FOR_EACH(const struct caution, caution, cautions) {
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
	FOR_EACH(const struct digest_line, line, digest) {
		g_autofree char *whose = line->others
						 ? g_strdup_printf("%s, and %u more like it", line->whose, line->others)
						 : g_strdup(line->whose);
		remark_on_behalf(list, &line->first, whose);
	}
}
