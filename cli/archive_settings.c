#include "cli/archive_settings.h"

#include <unistd.h>

bool root_settings_load(struct import_settings *settings, const struct import_request *request,
			const struct input_root *root, GError **error)
{
	if (!root->settings)
		return import_settings_load(settings, request->invocation, request->takes_labels, root->path, error);
	/* Settings are loaded from a folder, so an archive's get a private one for a moment. */
	g_autofree char *folder = g_dir_make_tmp("gfxreport-XXXXXX", error);
	if (!folder)
		return false;
	g_autofree char *file = g_build_filename(folder, SETTINGS_FILE, NULL);
	g_autoptr(GError) failure = NULL;
	if (g_file_set_contents_full(file, root->settings->str, (gssize)root->settings->len, G_FILE_SET_CONTENTS_NONE,
				     0600, &failure))
		import_settings_load(settings, request->invocation, request->takes_labels, folder, &failure);
	unlink(file);
	rmdir(folder);
	if (!failure)
		return true;
	g_autoptr(GString) message = g_string_new(failure->message);
	g_string_replace(message, folder, root->path, 1);
	g_set_error_literal(error, failure->domain, failure->code, message->str);
	return false;
}
