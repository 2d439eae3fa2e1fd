#include "analyzer/rules/reconcile/attribution.h"

bool process_name_is_placeholder(const char *process)
{
	static const char *const names[] = {
		"zygote",        "zygote32",      "zygote64", "webview_zygote",    "usap32", "usap64", "app_process",
		"app_process32", "app_process64", "main",     "<pre-initialized>", NULL,
	};
	const char *slash = process ? strrchr(process, '/') : NULL;
	return process && g_strv_contains(names, slash ? slash + 1 : process);
}

bool layer_is_of_system(const char *layer_name)
{
	static const char *const wrappers[] = { "TX - ", "VRI-" };
	static const char *const starts[] = {
		"StatusBar",
		"NavigationBar",
		"Taskbar",
		"NotificationShade",
		"ScreenDecor",
		"VolumeDialog",
		"InputMethod",
		"Wallpaper",
		"Sprite",
		"Splash Screen",
		"Snapshot",
		"Surface(name=",
		"Task=",
		"Transition",
		"WindowToken",
		"ActivityRecord",
		"Dim Layer",
		"Letterbox",
		"RoundedCorner",
		"ColorFade",
		"com.android.systemui.",
	};
	struct span name = span_of(layer_name ?: "");
	for (size_t i = 0; i < G_N_ELEMENTS(wrappers); i++)
		span_take_prefix(&name, wrappers[i]);
	for (size_t i = 0; i < G_N_ELEMENTS(starts); i++)
		if (span_starts_with(name, starts[i]))
			return true;
	return false;
}

/* An app's layers bear its name in timestats, so a list of the system's, which vendors add to, is not needed there. */
static bool may_be_layer_of(const char *layer_name, const char *package)
{
	struct span rest = span_of(layer_name);
	span_take_prefix(&rest, "VRI-");
	if (span_take_prefix(&rest, package))
		return !rest.size || !(g_ascii_isalnum(*rest.data) || *rest.data == '_');
	return strstr(layer_name, "SurfaceView") != NULL;
}

const char *package_given_to(enum source source, const char *window_name, const char *given)
{
	if (given && window_name && source == SOURCE_SF_TIMESTATS)
		return may_be_layer_of(window_name, given) ? given : NULL;
	return source == SOURCE_PERFETTO && layer_is_of_system(window_name) ? NULL : given;
}

bool thread_name_is_end_of(const char *name, const char *package)
{
	return package && strlen(name) == THREAD_NAME_BYTES && g_str_has_suffix(package, name);
}
