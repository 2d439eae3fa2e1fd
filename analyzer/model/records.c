#include "analyzer/model/records.h"

#include "analyzer/base/names.h"

void summary_init(struct summary *summary, enum source source)
{
	*summary = (struct summary){
		.source = source,
		.subject.pid = UNKNOWN,
		.line = UNKNOWN,
		.uptime_ms = UNKNOWN,
		.stats_since_ns = UNKNOWN,
		.version_code = UNKNOWN,
		.start_unix_ms = UNKNOWN,
		.end_unix_ms = UNKNOWN,
		.pipeline = UNKNOWN,
	};
	printed_profile_init(&summary->printed);
}

G_GNUC_PRINTF(3, 0)
static void say(struct sink *sink, struct diagnostic diagnostic, const char *format, va_list arguments)
{
	g_autofree char *bytes = g_strdup_vprintf(format, arguments);
	g_autofree char *message = name_from_bytes(span_of(bytes));
	diagnostic.topic = g_str_hash(format);
	diagnostic.message = message;
	sink_put(sink, &diagnostic);
}

void sink_warn(struct sink *sink, int64_t line, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	say(sink, (struct diagnostic){ SEVERITY_WARNING, line }, format, arguments);
	va_end(arguments);
}

void sink_note(struct sink *sink, int64_t line, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	say(sink, (struct diagnostic){ SEVERITY_NOTE, line }, format, arguments);
	va_end(arguments);
}

void sink_warn_of_host(struct sink *sink, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	say(sink, (struct diagnostic){ SEVERITY_WARNING, UNKNOWN, .asks_for_rereading = true }, format, arguments);
	va_end(arguments);
}
