#include "analyzer/store/caches.h"

#include "analyzer/store/sql.h"

const struct cache_tables summary_cache_tables = { "summaries", { "summary_records", "table_records" } };

const struct cache_tables cpu_cache_tables = {
	"cpu",
	{ "cpu_recording_records", "cpu_topology_records", "cpu_sample_records", "cpu_core_records", "cpu_task_records",
	  "cpu_task_row_records" },
};

const struct cache_tables event_cache_tables = { "events", { "counted_event_records" } };

struct cache_tables frame_cache_tables(const struct frame_kind *kind)
{
	return (struct cache_tables){ kind->name, { kind->table, "track_records", "table_records", "chunk_records" } };
}

int64_t store_cache_version(struct store *store, const struct cache_tables *cache)
{
	return sql_scalar(store, "SELECT value FROM meta WHERE key = 'version of ' || ?",
			  SQL_ARGS(sql_text(cache->name)));
}

void store_set_cache_version(struct store *store, const struct cache_tables *cache, int64_t version)
{
	sql_run(store, "REPLACE INTO meta VALUES ('version of ' || ?, ?)",
		SQL_ARGS(sql_text(cache->name), sql_int(version)));
}

bool store_cache_is_empty(struct store *store, const struct cache_tables *cache)
{
	g_autofree char *sql = g_strdup_printf("SELECT 1 FROM %s LIMIT 1", cache->tables[0]);
	return !is_known(sql_scalar(store, g_intern_string(sql), SQL_NO_ARGS));
}

/* Runs the statements that a query gives, one in each row. */
static void run_generated(struct store *store, const char *query, struct sql_arguments arguments)
{
	g_autoptr(GString) script = g_string_new(NULL);
	AUTO_CLEAR(sql_rows) rows = sql_query(store, query, arguments);
	while (sql_next(&rows))
		g_string_append_printf(script, "%s\n;", sql_take_text(&rows));
	sql_script(store, script->str);
}

#define NOT_YET_SHADOWED " AND name NOT IN (SELECT name FROM sqlite_temp_master)"

/* SQLite looks for a name among the temporary tables first. Chunks find their frames by rowid, so that is copied. */
static void shadow_table(struct store *store, const char *table)
{
	run_generated(
		store,
		"SELECT 'CREATE TEMP' || substr(sql, length('CREATE ')) || printf("
		"'; INSERT INTO temp.%s (%s) SELECT %s FROM main.%s', name, columns, columns, name)"
		" FROM (SELECT name, sql, (SELECT group_concat(printf('\"%w\"', name)) FROM pragma_table_info(?1))"
		" || CASE WHEN sql LIKE '%WITHOUT ROWID' THEN '' ELSE ', rowid' END AS columns"
		" FROM sqlite_master WHERE name = ?1" NOT_YET_SHADOWED ")",
		SQL_ARGS(sql_text(table)));
	run_generated(
		store,
		"SELECT sql FROM sqlite_master WHERE type = 'index' AND sql NOTNULL AND tbl_name = ?" NOT_YET_SHADOWED,
		SQL_ARGS(sql_text(table)));
}

void store_shadow_cache(struct store *store, const struct cache_tables *cache)
{
	if (!store->path)
		return; /* the whole store is already a temporary copy */
	for (size_t i = 0; i < G_N_ELEMENTS(cache->tables) && cache->tables[i]; i++)
		shadow_table(store, cache->tables[i]);
	/* A stored view sees only the stored tables, so each view gets a temporary copy too. */
	run_generated(store,
		      "SELECT 'CREATE TEMP' || substr(sql, length('CREATE ')) FROM sqlite_master"
		      " WHERE type = 'view'" NOT_YET_SHADOWED,
		      SQL_NO_ARGS);
}
