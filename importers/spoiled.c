#include "importers/spoiled.h"

#include "importers/input/lines.h"

#define REPLACEMENT_CHARACTER "\xef\xbf\xbd"
#define RECAPTURE "; capture it with `adb exec-out` in a shell that redirects bytes, or with `adb pull`"

static const struct {
	const char *start;
	const char *cause;
} signatures[] = {
	{ "version https://git-lfs.",
	  "it is a Git LFS pointer, not the capture itself; fetch that with `git lfs pull`" },
	{ "7z\xbc\xaf\x27\x1c", "it is a 7z archive; unpack it first" },
	{ "Rar!\x1a\x07", "it is a RAR archive; unpack it first" },
	{ "\x04\x22\x4d\x18", "it is compressed with LZ4; unpack it first" },
};

/* Both binary graphicsstats and traces start with a line feed, as a `total` file does after its header. */
static bool starts_with_line_end(struct span head)
{
	if (head.size && head.data[0] == 1)
		head = span_from(head, 4);
	return head.size && (head.data[0] == '\r' || head.data[0] == '\n');
}

static bool has_added_returns(struct span head, bool (*is_binary_capture)(struct span head))
{
	g_autoptr(GString) restored = g_string_sized_new(head.size);
	for (struct span line; span_split(head, "\r\n", &line, &head);) {
		g_string_append_len(restored, line.data, (gssize)line.size);
		g_string_append_c(restored, '\n');
	}
	bool has_returns = restored->len;
	g_string_append_len(restored, head.data, (gssize)head.size);
	struct span bytes = { restored->str, restored->len };
	/* An old adb under Windows adds the carriage return twice. */
	return has_returns && (is_binary_capture(bytes) ||
			       (span_starts_with(bytes, "\r\n") && is_binary_capture(span_from(bytes, 1))));
}

const char *spoiled_by(struct span head, struct span text, bool (*is_binary_capture)(struct span head))
{
	for (size_t i = 0; i < G_N_ELEMENTS(signatures); i++)
		if (span_starts_with(head, signatures[i].start))
			return signatures[i].cause;
	if (!starts_with_line_end(text) || !looks_binary(text))
		return NULL;
	if (span_starts_with(head, "\xff\xfe"))
		return "it is binary data that PowerShell's > turned into UTF-16 text" RECAPTURE;
	if (span_contains(text, REPLACEMENT_CHARACTER))
		return "it is binary data that was saved as UTF-8 text" RECAPTURE;
	if (has_added_returns(text, is_binary_capture))
		return "it is a binary dump whose line feeds a terminal turned into CR LF" RECAPTURE;
	return NULL;
}
