#include "reports/export/margins.h"

#include "reports/page/output_file.h"
#include "reports/wording/gate.h"

/* The syntax has no escape for what would end a value, a section or a line, so the glob `?` stands for it. */
static void append_pattern(GString *text, const char *pattern)
{
	g_autofree char *safe = g_strdelimit(g_strdup(pattern), "\"\r\n=#;", '?');
	bool is_plain = strspn(safe, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "._-/") == strlen(safe);
	g_string_append_printf(text, is_plain ? "%s" : "\"%s\"", safe);
}

static void append_section(GString *text, const struct selector *where)
{
	static const enum label labels[] = { LABEL_PACKAGE, LABEL_SCENARIO, LABEL_DEVICE };
	g_string_append(text, "\n[");
	size_t start = text->len;
	for (size_t i = 0; i < G_N_ELEMENTS(labels); i++) {
		if (!where->values[labels[i]])
			continue;
		g_string_append_printf(text, "%s%s=", text->len > start ? ", " : "", label_name(labels[i]));
		append_pattern(text, where->values[labels[i]]);
	}
	g_string_append(text, text->len > start ? "]\n" : "*]\n");
}

bool write_margin_file(const char *path, const struct calibration *calibration, GError **error)
{
	g_autoptr(GString) text = g_string_new(NULL);
	g_string_printf(text,
			"# Margins that absorb the drift between %zu runs of unchanged code. Use them with --margins.\n"
			"# Whatever is not listed keeps its margin.\n",
			calibration->runs);
	const struct selector *section = NULL;
	FOR_EACH(const struct margin_rule, rule, calibration->own_margins) {
		if (rule->where != section)
			append_section(text, section = rule->where);
		g_autofree char *line = margin_argument(rule);
		g_string_append_printf(text, "%s\n", line);
	}
	return write_output_file(path, span_of_string(text), error);
}
