#include "analyzer/rules/diagnosis/rules.h"

bool finding_say(struct frame_finding *finding, const char *next_step, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	finding->claim = g_strdup_vprintf(format, arguments);
	va_end(arguments);
	finding->next_step = next_step;
	return true;
}

static void add_figure(struct frame_finding *finding, struct finding_figure figure)
{
	g_assert(finding->figure_count < MAX_FINDING_FIGURES);
	finding->figures[finding->figure_count++] = figure;
}

void finding_add_count(struct frame_finding *finding, const char *key, int64_t count)
{
	add_figure(finding, (struct finding_figure){ key, .value = count });
}

void finding_add_duration(struct frame_finding *finding, const char *key, int64_t duration_ns)
{
	add_figure(finding, (struct finding_figure){ key, .value = duration_ns, .is_duration = true });
}

void finding_add_name(struct frame_finding *finding, const char *key, const char *name)
{
	add_figure(finding, (struct finding_figure){ key, .text = name });
}

char *finding_sentence(const struct frame_finding *finding)
{
	return g_strdup_printf("%s; %s.", finding->claim, finding->next_step);
}

struct phrase part_phrase(int64_t part, int64_t whole, const char *noun)
{
	if (whole == 1)
		return phrase_printf(part ? "the one %s" : "no %s", noun);
	if (part >= whole)
		return whole == 2 ? phrase_printf("both %ss", noun)
				  : phrase_printf("all %s", phrase_plural(whole, noun).text);
	return phrase_printf("%s of the %s", part ? phrase_count(part).text : "none", phrase_plural(whole, noun).text);
}
