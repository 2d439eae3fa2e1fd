#include "analyzer/store/cpu_writer.h"

#include "analyzer/base/pack.h"
#include "analyzer/store/sql.h"

enum {
	BATCH_ROWS = 50,
	CORE_COLUMNS = 7,
	TASK_COLUMNS = 10,
};

/* Rows that wait to be inserted by one statement, which takes half the time of one statement each. */
struct batch {
	const char *one_row_sql;
	const char *full_sql;
	size_t columns;
	size_t rows;
	struct sql_value values[BATCH_ROWS * MAX(CORE_COLUMNS, TASK_COLUMNS)];
};

struct cpu_writer {
	struct store *store;
	int64_t recording_id;
	GString *packed;
	struct batch cores;
	struct batch tasks;
};

static const char *insert_sql(const char *table, size_t columns, size_t rows)
{
	g_autoptr(GString) sql = g_string_new(NULL);
	g_string_printf(sql, "INSERT OR FAIL INTO %s VALUES ", table);
	for (size_t i = 0; i < rows; i++) {
		g_string_append(sql, i ? ",(" : "(");
		sql_append_placeholders(sql, columns);
		g_string_append_c(sql, ')');
	}
	return g_intern_string(sql->str);
}

static void batch_begin(struct batch *batch, const char *table, size_t columns)
{
	batch->one_row_sql = insert_sql(table, columns, 1);
	batch->full_sql = insert_sql(table, columns, BATCH_ROWS);
	batch->columns = columns;
	batch->rows = 0;
}

static void batch_add(struct store *store, struct batch *batch, const struct sql_value *row)
{
	memcpy(batch->values + batch->rows * batch->columns, row, batch->columns * sizeof *row);
	if (++batch->rows < BATCH_ROWS)
		return;
	sql_run(store, batch->full_sql, (struct sql_arguments){ batch->values, BATCH_ROWS * batch->columns });
	batch->rows = 0;
}

static void batch_end(struct store *store, const struct batch *batch)
{
	for (size_t i = 0; i < batch->rows; i++)
		sql_run(store, batch->one_row_sql,
			(struct sql_arguments){ batch->values + i * batch->columns, batch->columns });
}

static void delete_derived(struct store *store, int64_t recording_id)
{
	static const char *const statements[] = {
		"DELETE FROM cpu_task_row_records WHERE recording_id = ?",
		"DELETE FROM cpu_task_records WHERE recording_id = ?",
		"DELETE FROM cpu_core_records WHERE recording_id = ?",
		"DELETE FROM cpu_sample_records WHERE recording_id = ?",
		"DELETE FROM cpu_topology_records WHERE recording_id = ?",
	};
	for (size_t i = 0; i < G_N_ELEMENTS(statements); i++)
		sql_run(store, statements[i], SQL_ARGS(sql_int(recording_id)));
}

void store_delete_recording(struct store *store, int64_t recording_id)
{
	delete_derived(store, recording_id);
	sql_run(store, "DELETE FROM cpu_recording_records WHERE id = ?", SQL_ARGS(sql_int(recording_id)));
}

struct cpu_writer *cpu_writer_open(struct store *store, int64_t recording_id)
{
	delete_derived(store, recording_id);
	struct cpu_writer *writer = g_new(struct cpu_writer, 1);
	writer->store = store;
	writer->recording_id = recording_id;
	writer->packed = g_string_new(NULL);
	batch_begin(&writer->cores, "cpu_core_records", CORE_COLUMNS);
	batch_begin(&writer->tasks, "cpu_task_row_records", TASK_COLUMNS);
	return writer;
}

static void add_core(struct cpu_writer *writer, int64_t sample, const struct core_load *load)
{
	const struct sql_value row[CORE_COLUMNS] = {
		sql_int(writer->recording_id), sql_int(sample),
		sql_int(load->core),           sql_real(load->busy_pct),
		sql_real(load->iowait_pct),    sql_int(load->freq_khz),
		sql_int(load->limit_khz),
	};
	batch_add(writer->store, &writer->cores, row);
}

static void add_task(struct cpu_writer *writer, int64_t sample, guint position, const struct task_load *load,
		     const struct cpu_task *task)
{
	const struct sql_value row[TASK_COLUMNS] = {
		sql_int(writer->recording_id),
		sql_int(sample),
		sql_int(position),
		sql_int(load->task),
		sql_text(load->name == task->first_name ? NULL : load->name),
		sql_int(load->ticks),
		sql_real(printed_as_real(load->printed)),
		sql_real(load->core_pct),
		sql_real(load->machine_pct),
		sql_int(load->is_suspect),
	};
	batch_add(writer->store, &writer->tasks, row);
}

void cpu_writer_add(struct cpu_writer *writer, const struct cpu_sample *sample, const GArray *tasks)
{
	cpu_sample_pack_loads(sample, g_string_truncate(writer->packed, 0));
	sql_run(writer->store, "INSERT INTO cpu_sample_records VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
		SQL_ARGS(sql_int(writer->recording_id), sql_int(sample->number), sql_int(sample->snapshot_id),
			 sql_int(sample->capture_id), sql_int(sample->line), sql_int(sample->flags),
			 sql_int(sample->time_ns), sql_text(sample->clock), sql_int(sample->boot_ns),
			 sql_int(sample->span_ns), sql_int(sample->task_span_ns), sql_int(sample->total_ticks),
			 sql_real(sample->speed_pct), sql_real(sample->load_average),
			 sql_blob(span_of_string(writer->packed))));
	for (guint i = 0; i < sample->cores->len; i++)
		add_core(writer, sample->number, &g_array_index(sample->cores, struct core_load, i));
	for (guint i = 0; i < sample->tasks->len; i++) {
		const struct task_load *load = &g_array_index(sample->tasks, struct task_load, i);
		add_task(writer, sample->number, i, load, &g_array_index(tasks, struct cpu_task, load->task));
	}
}

void cpu_writer_close(struct cpu_writer *writer, const struct recording_facts *facts)
{
	struct store *store = writer->store;
	struct sql_value id = sql_int(writer->recording_id);
	batch_end(store, &writer->cores);
	batch_end(store, &writer->tasks);
	for (guint i = 0; i < facts->tasks->len; i++) {
		const struct cpu_task *task = &g_array_index(facts->tasks, struct cpu_task, i);
		sql_run(store, "INSERT INTO cpu_task_records VALUES (?,?,?,?,?,?,?,?,?,?,?)",
			SQL_ARGS(id, sql_int(i), sql_int(task->pid), sql_int(task->tid), sql_text(task->first_name),
				 sql_text(task->name), sql_text(task->process), sql_int(task->process_id),
				 sql_int(task->is_thread), sql_int(task->is_main), sql_int(task->start_ticks)));
	}
	FOR_EACH(const struct core_topology, core, facts->shape.topology)
		sql_run(store, "INSERT INTO cpu_topology_records VALUES (?,?,?,?)",
			SQL_ARGS(id, sql_int(core->core),
				 sql_int(core->cluster == NO_CLUSTER ? UNKNOWN : core->cluster),
				 sql_int(core->max_khz)));
	sql_run(store,
		"UPDATE cpu_recording_records SET is_stale = 0, origin_id = ?, location = ?, cores = ?,"
		" unplaced_snapshots = ? WHERE id = ?",
		SQL_ARGS(sql_int(facts->capture_id), sql_text(facts->location), sql_int(facts->shape.cores),
			 sql_int(facts->unplaced_snapshots), id));
	g_string_free(writer->packed, true);
	g_free(writer);
}
