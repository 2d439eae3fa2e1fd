#include "importers/input/unpack.h"

#include "analyzer/base/error.h"
#include "analyzer/base/interrupt.h"
#include "analyzer/model/layout.h"
#include "importers/input/container.h"
#include "importers/input/member_paths.h"

enum {
	/* A checksum comes last, so a file or tar up to this size is unpacked whole before any of it is believed. */
	VERIFIED_BYTES = 32 * 1024 * 1024
};

static bool visit(const struct walk *walk, struct place place, struct input input)
{
	if (interrupt_requested())
		return gfx_fail(walk->error, GFX_ERROR_IO, "interrupted");
	/* A problem with the root itself still needs a relative path. */
	if (!*place.relative_path)
		place.relative_path = place.label_path = walk->root->file_name ?: ".";
	g_autofree char *location = g_strconcat(walk->root->prefix, place.relative_path, NULL);
	input.location = location;
	input.relative_path = place.relative_path;
	input.label_path = place.label_path;
	return walk->options->visit(&input, walk->options->context, walk->error);
}

bool walk_problem(const struct walk *walk, struct place place, const char *problem)
{
	return visit(walk, place, (struct input){ .problem = problem, .fd = -1 });
}

/* People also write a path as "./logs/" or, on Windows, as "logs\old". */
static bool is_excluded(char *const *excludes, const char *path)
{
	if (patterns_allow(excludes, path))
		return true;
	for (; *excludes; excludes++) {
		g_autofree char *pattern = g_strdelimit(g_strdup(*excludes), "\\", '/');
		if (g_str_has_suffix(pattern, "/"))
			pattern[strlen(pattern) - 1] = '\0';
		if (patterns_allow((char *[]){ pattern + (g_str_has_prefix(pattern, "./") ? 2 : 0), NULL }, path))
			return true;
	}
	return false;
}

bool walk_excludes(const struct walk *walk, const char *relative_path)
{
	char *const *excludes = walk->options->excludes;
	if (!excludes)
		return false;
	/* An archive need not list its folders, so each one above the file is tried too. */
	g_autofree char *path = g_strdup(relative_path);
	for (;;) {
		char *slash = strrchr(path, '/');
		if (is_excluded(excludes, path) || (slash && patterns_allow(excludes, slash + 1)))
			return true;
		if (!slash)
			return false;
		*slash = '\0';
	}
}

/* An archive that is being read. */
struct open_archive {
	struct place place;
	struct container *container;
	struct expansion *expansion;
	GHashTable *bugreports;
	bool is_zip; /* whose members have checksums; a tar has only that of its compression, if any */
};

static bool unpack(struct walk *walk, struct place place, struct reader *reader, int fd, struct expansion *expansion,
		   bool has_checksum);

/* Whether the data is damaged and not just cut off. A cut leaves the bytes before it sound. */
static bool is_damaged(const struct reader *reader)
{
	return g_error_matches(reader_error(reader), GFX_ERROR, GFX_ERROR_INPUT);
}

static char *label_path_within(const char *archive_path, const char *member_path)
{
	g_autofree char *folder = g_strndup(archive_path, path_stem_length(archive_path));
	g_autofree char *name = g_path_get_basename(folder);
	/* An archive such as feed.zip mostly holds one folder, feed/, whose name is not repeated. */
	bool repeats_name = g_str_has_prefix(member_path, name) && member_path[strlen(name)] == '/';
	return g_build_filename(folder, member_path + (repeats_name ? strlen(name) : 0), NULL);
}

static bool unpack_member(struct walk *walk, const struct open_archive *archive, const struct member *member)
{
	g_autofree char *path = member->is_folder ? NULL : member_path_of(member->path);
	if (!path)
		return true;
	struct span inner = span_of(path);
	bool is_root = !*archive->place.relative_path;
	if (is_root)
		span_take_prefix(&inner, walk->root->top_folder);
	g_autofree char *relative_path = g_build_filename(archive->place.relative_path, inner.data, NULL);
	g_autofree char *label_path =
		is_root ? g_strdup(inner.data) : label_path_within(archive->place.label_path, path);
	struct place place = { relative_path, label_path };
	if (walk_excludes(walk, relative_path))
		return true;
	bugreport_folders_notice(archive->bugreports, path);
	if (is_unread_bugreport_part(archive->bugreports, path)) {
		++*walk->options->unread_files;
		return true;
	}
	if (member->problem)
		return walk_problem(walk, place, member->problem);
	AUTO_FREE(reader) reader = container_open(archive->container);
	return unpack(walk, place, reader, -1, archive->expansion, archive->is_zip);
}

static bool unpack_archive(struct walk *walk, struct open_archive archive, struct reader *source)
{
	g_autoptr(GHashTable) bugreports =
		*archive.place.relative_path ? bugreport_folders_new() : g_hash_table_ref(walk->root->bugreports);
	archive.bugreports = bugreports;
	g_autoptr(GError) failure = NULL;
	struct member member;
	for (bool is_first = true; container_next(archive.container, &member, &failure); is_first = false) {
		/* In a stream, only the first member can show early enough that this is a bugreport. */
		if (is_first && archive.is_zip && strcmp(member.path, "version.txt") == 0)
			g_hash_table_add(bugreports, g_strdup(""));
		if (!unpack_member(walk, &archive, &member))
			return false;
	}
	/* A compressed tar's checksum comes after the archive's end, and outweighs whatever else went wrong. */
	if (!archive.is_zip && !reader_skip(source, UINT64_MAX) && reader_error(source)) {
		g_clear_error(&failure);
		failure = g_error_copy(reader_error(source));
	}
	/* The outer layers of an archive bomb fail with the same message, which is given only once. */
	if (!failure || (expansion_is_excessive(archive.expansion) && archive.expansion->depth > 2))
		return true;
	bool is_doubtful = !archive.is_zip && is_damaged(source);
	g_autofree char *problem = g_strconcat(failure->message, "; any later members are missing",
					       is_doubtful ? ", and earlier ones may be wrong" : "", NULL);
	return walk_problem(walk, archive.place, problem);
}

static bool unpack(struct walk *walk, struct place place, struct reader *reader, int fd, struct expansion *expansion,
		   bool has_checksum)
{
	enum packing packing = packing_of(reader);
	/* The other packings have checksums of their own. */
	if (packing == PACKING_NONE || packing == PACKING_TAR) {
		size_t size = reader_peek(reader, has_checksum ? VERIFIED_BYTES : 1).size;
		if (reader_error(reader) && (!size || is_damaged(reader)))
			return walk_problem(walk, place, reader_error(reader)->message);
	}
	if (packing == PACKING_NONE)
		return visit(walk, place, (struct input){ .reader = reader, .fd = fd });
	AUTO_FREE(container) container = container_new(packing, reader, fd, expansion);
	if (is_compression(packing)) {
		AUTO_FREE(reader) content = container_open(container);
		return unpack(walk, place, content, -1, expansion, true);
	}
	struct open_archive archive = { place, container, expansion, .is_zip = packing == PACKING_ZIP };
	return unpack_archive(walk, archive, reader);
}

bool walk_file(struct walk *walk, struct place place, struct reader *reader, int fd)
{
	return unpack(walk, place, reader, fd, &(struct expansion){ 0 }, false);
}
