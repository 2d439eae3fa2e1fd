#include "reports/html/document.h"

#include "reports/page/escape.h"
#include "reports/page/output_file.h"

enum {
	SHA256_BYTES = 32,
	SIGNIFICANT_DIGITS = 12, /* enough for a day in microseconds, and too few to print 0.1 as 0.10000000000000001 */
};

/* How a policy names the one script or style sheet that it allows. */
static char *policy_hash(const char *text)
{
	g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
	g_checksum_update(checksum, (const guchar *)text, -1);
	guint8 digest[SHA256_BYTES];
	gsize size = sizeof digest;
	g_checksum_get_digest(checksum, digest, &size);
	return g_base64_encode(digest, size);
}

static void write_head(FILE *out, const char *const *assets, const char *title)
{
	g_autofree char *styles = g_strjoinv("", (char **)assets + 1);
	g_autofree char *script_hash = policy_hash(assets[0]);
	g_autofree char *styles_hash = policy_hash(styles);
	g_autofree char *escaped = markup_escape(title);
	fprintf(out,
		"<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
		"<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
		"<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; script-src 'sha256-%s'; "
		"style-src 'sha256-%s'; base-uri 'none'; form-action 'none'\">\n"
		"<title>%s</title>\n<style>%s</style>\n</head>\n<body>\n<h1>%s</h1>\n",
		script_hash, styles_hash, escaped, styles, escaped);
}

/* In JSON a "<" can only be within a string, where its escape means the same and cannot end the element. */
static int write_without_tags(const char *json, size_t size, void *out)
{
	for (const char *tag; (tag = memchr(json, '<', size)); json = tag + 1) {
		fwrite(json, 1, (size_t)(tag - json), out);
		fputs("\\u003c", out);
		size -= (size_t)(tag + 1 - json);
	}
	fwrite(json, 1, size, out);
	return 0;
}

static void write_scripts(FILE *out, const char *const *assets, json_t *data)
{
	fputs("<script type=\"application/json\" id=\"data\">", out);
	json_dump_callback(data, write_without_tags, out, JSON_COMPACT | JSON_REAL_PRECISION(SIGNIFICANT_DIGITS));
	json_decref(data);
	fprintf(out, "</script>\n<script type=\"module\">%s</script>\n</body>\n</html>\n", assets[0]);
}

bool write_document(const struct document *document, const char *folder, GPtrArray *paths, GError **error)
{
	g_autofree char *path = g_build_filename(folder, document->file_name, NULL);
	AUTO_CLEAR(output_stream) stream = { 0 };
	if (!output_stream_open(&stream, path, error))
		return false;
	write_head(stream.file, document->assets, document->title);
	write_scripts(stream.file, document->assets, document->write_body(stream.file, document->context));
	if (!catalog_check(document->catalog, error) || !output_stream_finish(&stream, error))
		return false;
	g_ptr_array_add(paths, g_steal_pointer(&path));
	return true;
}
