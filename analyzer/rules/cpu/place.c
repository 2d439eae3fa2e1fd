#include "analyzer/rules/cpu/place.h"

/* Takes the last component off a path, and leaves its folder with the slash. */
static struct span take_last(struct span *path)
{
	span_take_suffix(path, "/");
	size_t start = path->size;
	while (start && path->data[start - 1] != '/')
		start--;
	struct span last = span_from(*path, start);
	path->size = start;
	return last;
}

static bool take_id(struct span *path, int64_t *id)
{
	return span_to_i64(take_last(path), id) && *id >= 0;
}

bool task_path_of(struct span path, struct task_path *task)
{
	int64_t id;
	if (!span_equals(take_last(&path), "stat") || !take_id(&path, &id))
		return false;
	*task = (struct task_path){ id, UNKNOWN, path };
	int64_t pid;
	if (span_equals(take_last(&path), "task") && take_id(&path, &pid))
		*task = (struct task_path){ pid, id, path };
	return true;
}

/* Copied /proc trees in one folder are the samples of one recording. */
static struct cpu_place tree_among_siblings(struct span tree)
{
	struct span above = tree;
	take_last(&above);
	return (struct cpu_place){ g_strdup_printf("%.*s*/", (int)above.size, above.data), tree.size };
}

struct cpu_place cpu_place_of(const char *location, unsigned parts)
{
	struct span folder = span_of(location);
	struct span holder;
	if (span_split_last(folder, "/sys/devices/system/cpu/", &holder, NULL))
		return tree_among_siblings(span_first(folder, holder.size + 1));

	struct task_path task;
	bool is_in_tree = !(parts & PART_STAT) && task_path_of(folder, &task);
	if (is_in_tree) {
		folder = task.above;
	} else {
		struct span name = take_last(&folder);
		is_in_tree = span_equals(name, "stat") || span_equals(name, "uptime") || span_equals(name, "loadavg");
	}
	holder = folder;
	struct span folder_name = take_last(&holder);
	if (is_in_tree && span_starts_with(folder_name, "proc"))
		return tree_among_siblings(span_equals(folder_name, "proc") ? holder : folder);
	return (struct cpu_place){ g_strndup(folder.data, folder.size), is_in_tree ? folder.size : 0 };
}

void cpu_place_clear(struct cpu_place *place)
{
	g_free(place->folder);
}
