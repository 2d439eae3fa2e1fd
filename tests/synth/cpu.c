#include "tests/synth/cpu.h"

#include <math.h>

enum {
	CORES = 8,
	CLUSTERS = 3,
	FRAMES_PER_DUMP = 110,
	BOOT_UNIX_S = 1773000000,
	ZYGOTE_PID = 612,
	KERNEL_NAME_BYTES = 15,
};

#define TICK_NS 1e7

enum task {
	TASK_MAIN,
	TASK_RENDER,
	TASK_WORKERS,
	TASK_COMPOSITOR,
	TASK_SYSTEM,
	TASK_HOG,
	TASK_COUNT
};

const char *const planted_cause_names[PLANT_COUNT] = { "none", "hog", "frequency", "layout", "blocked" };

static const struct {
	int first_core;
	int last_core;
	int max_khz;
} clusters[CLUSTERS] = { { 0, 3, 1800000 }, { 4, 6, 2400000 }, { 7, 7, 3000000 } };

/* By cause. CPU time grows with a frame's stages only where they are work and not waiting. */
static const struct {
	double slowdown;
	double layout_slowdown;
	bool is_waiting;
	double hog_cores;
	double frequency_share;
} effects[PLANT_COUNT] = {
	[PLANT_NOTHING] = { 1, 1, false, 0.01, 1 },
	[PLANT_HOG] = { 3, 1, true, 5.6, 1 },
	[PLANT_FREQUENCY_DROP] = { 2.8, 1, false, 0.01, 0.36 },
	[PLANT_SLOW_LAYOUT] = { 1, 16, false, 0.01, 1 },
	[PLANT_BLOCKED_LAYOUT] = { 1, 16, true, 0.01, 1 },
};

struct machine {
	const struct cpu_scene *scene;
	GRand *random;
	enum planted_cause cause; /* at this moment */
	int64_t now_ns;
	double task_ticks[TASK_COUNT];
	double busy_ticks[CORES];
	double idle_ticks[CORES];
	double unspread_ticks;
	GString *text;
};

static void work(struct machine *machine, enum task task, double duration_ns)
{
	machine->task_ticks[task] += duration_ns / TICK_NS;
	machine->unspread_ticks += duration_ns / TICK_NS;
}

static void charge_frame(struct machine *machine, const struct frame *frame)
{
	const int64_t *at = frame->cells;
	bool is_waiting = effects[machine->cause].is_waiting;
	double layout_ns = (double)(at[CELL_DRAW_START] - at[CELL_PERFORM_TRAVERSALS_START]);
	double other_ns = (double)(at[CELL_SYNC_QUEUED] - at[CELL_HANDLE_INPUT_START]) - layout_ns;
	double share = is_waiting ? 1 / effects[machine->cause].slowdown : 1;
	work(machine, TASK_MAIN,
	     share * (other_ns + layout_ns / (is_waiting ? effects[machine->cause].layout_slowdown : 1)));
	work(machine, TASK_RENDER, share * (double)(at[CELL_SWAP_BUFFERS] - at[CELL_SYNC_START]));
	work(machine, TASK_COMPOSITOR, 2.5e6);
}

/* Adds the background's work, and deals all work since the last snapshot out to the cores. */
static void advance(struct machine *machine, int64_t now_ns)
{
	static const double core_shares[CORES] = { 1.1, 1, 0.9, 0.9, 1.2, 1.1, 1, 0.8 };
	double span_ns = (double)(now_ns - machine->now_ns);
	machine->now_ns = now_ns;
	work(machine, TASK_WORKERS, span_ns * 0.08 * random_factor(machine->random, 0.4));
	work(machine, TASK_SYSTEM, span_ns * 0.12 * random_factor(machine->random, 0.5));
	work(machine, TASK_HOG, span_ns * effects[machine->cause].hog_cores * random_factor(machine->random, 0.04));
	double left = machine->unspread_ticks + span_ns / TICK_NS * 0.7 * random_factor(machine->random, 0.25);
	double shares_left = CORES;
	machine->unspread_ticks = 0;
	for (int core = 0; core < CORES; core++) {
		double noise = core + 1 < CORES ? random_factor(machine->random, 0.15) : 1;
		double busy = fmin(fmin(left * core_shares[core] / shares_left * noise, left), span_ns / TICK_NS);
		machine->busy_ticks[core] += busy;
		machine->idle_ticks[core] += span_ns / TICK_NS - busy;
		left -= busy;
		shares_left -= core_shares[core];
	}
}

static void print_stat(const struct machine *machine)
{
	int64_t ticks[CORES + 1][3] = { 0 };
	for (int core = 0; core < CORES; core++) {
		int64_t busy = (int64_t)machine->busy_ticks[core];
		const int64_t columns[3] = { busy - busy / 3, busy / 3, (int64_t)machine->idle_ticks[core] };
		for (int i = 0; i < 3; i++) {
			ticks[core + 1][i] = columns[i];
			ticks[0][i] += columns[i];
		}
	}
	for (int line = 0; line <= CORES; line++)
		g_string_append_printf(machine->text,
				       "/proc/stat:cpu%c %" PRId64 " 0 %" PRId64 " %" PRId64 " 0 0 0 0 0 0\n",
				       line ? '0' + line - 1 : ' ', ticks[line][0], ticks[line][1], ticks[line][2]);
	g_string_append_printf(machine->text, "/proc/stat:btime %d\n", BOOT_UNIX_S);
}

/* `tid` is 0 for a process. */
static void print_task(const struct machine *machine, int64_t pid, int64_t tid, const char *name, double ticks)
{
	GString *text = machine->text;
	g_string_append_printf(text, "/proc/%" PRId64, pid);
	if (tid)
		g_string_append_printf(text, "/task/%" PRId64, tid);
	size_t cut_bytes = MAX(strlen(name), KERNEL_NAME_BYTES) - KERNEL_NAME_BYTES;
	int64_t system_ticks = (int64_t)ticks / 4;
	g_string_append_printf(text,
			       "/stat:%" PRId64 " (%s) S %d %d 0 0 -1 0 0 0 0 0 %" PRId64 " %" PRId64
			       " 0 0 20 0 9 0 %" PRId64 " 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 %d 4 0 0 0 0 0\n",
			       tid ?: pid, name + cut_bytes, ZYGOTE_PID, ZYGOTE_PID, (int64_t)ticks - system_ticks,
			       system_ticks, 1000 + (tid ?: pid), tid && tid != pid ? -1 : 17);
}

static void print_tasks(const struct machine *machine)
{
	const struct phone_setup *app = &machine->scene->phone;
	const double *ticks = machine->task_ticks;
	print_task(machine, 540, 0, "surfaceflinger", ticks[TASK_COMPOSITOR]);
	print_task(machine, 1210, 0, "system_server", ticks[TASK_SYSTEM]);
	print_task(machine, 3377, 0, SYNTHETIC_HOG, ticks[TASK_HOG]);
	print_task(machine, app->pid, 0, app->package, ticks[TASK_MAIN] + ticks[TASK_RENDER] + ticks[TASK_WORKERS]);
	print_task(machine, app->pid, app->pid, app->package, ticks[TASK_MAIN]);
	print_task(machine, app->pid, app->pid + 19, "RenderThread", ticks[TASK_RENDER]);
	print_task(machine, app->pid, app->pid + 20, "DefaultDispatch", ticks[TASK_WORKERS]);
}

static void print_frequencies(const struct machine *machine, bool is_first)
{
	for (int i = 0; i < CLUSTERS; i++) {
		g_autofree char *folder =
			g_strdup_printf("/sys/devices/system/cpu/cpufreq/policy%d", clusters[i].first_core);
		if (is_first) {
			g_string_append_printf(machine->text, "%s/cpuinfo_max_freq:%d\n%s/related_cpus:", folder,
					       clusters[i].max_khz, folder);
			for (int core = clusters[i].first_core; core <= clusters[i].last_core; core++)
				g_string_append_printf(machine->text, "%d%c", core,
						       core < clusters[i].last_core ? ' ' : '\n');
		}
		double share = machine->cause == PLANT_HOG ? 1 : fmin(0.78 * random_factor(machine->random, 0.12), 1);
		share *= i ? effects[machine->cause].frequency_share : 1;
		g_string_append_printf(machine->text, "%s/scaling_cur_freq:%ld\n", folder,
				       lround(clusters[i].max_khz * share / 1e5) * 100000);
	}
}

static void emit(void (*take)(const GString *text, void *context), GString *text, void *context)
{
	if (take)
		take(text, context);
	g_string_truncate(text, 0);
}

static void take_snapshot(struct machine *machine, const struct phone *phone, const struct scene_output *output,
			  bool is_first)
{
	advance(machine, phone->now_ns);
	int64_t boot_cs = (phone->now_ns / NS_PER_MS + phone->setup.slept_ms) / 10;
	g_string_append_printf(machine->text, "/proc/uptime:%" PRId64 ".%02d %.2f\n", boot_cs / 100,
			       (int)(boot_cs % 100), machine->idle_ticks[0] * CORES / 100);
	print_stat(machine);
	print_tasks(machine);
	print_frequencies(machine, is_first);
	emit(output->cpu, machine->text, output->context);
}

static void set_cause(struct machine *machine, struct phone *phone, int64_t at_ms)
{
	const struct cpu_scene *scene = machine->scene;
	bool is_planted = at_ms >= scene->cause_start_ms && at_ms < scene->cause_start_ms + scene->cause_length_ms;
	machine->cause = is_planted ? scene->cause : PLANT_NOTHING;
	phone->setup.slowdown = scene->phone.slowdown * effects[machine->cause].slowdown;
	phone->setup.layout_slowdown = scene->phone.layout_slowdown * effects[machine->cause].layout_slowdown;
}

void play_cpu_scene(const struct cpu_scene *scene, const struct scene_output *output)
{
	AUTO_FREE(phone) phone = phone_new(&scene->phone);
	g_autoptr(GRand) random = g_rand_new_with_seed(scene->phone.seed ^ 0xc0de);
	g_autoptr(GString) text = g_string_new(NULL);
	struct machine machine = { scene, random, .now_ns = phone->now_ns, .text = text };
	for (int core = 0; core < CORES; core++) {
		machine.busy_ticks[core] = (double)phone->now_ns / TICK_NS * g_rand_double_range(random, 0.1, 0.2);
		machine.idle_ticks[core] = (double)phone->now_ns / TICK_NS - machine.busy_ticks[core];
	}
	int64_t start_ns = phone->now_ns;
	take_snapshot(&machine, phone, output, true);
	for (int64_t at_ms = 0; at_ms < scene->length_ms; at_ms += scene->period_ms) {
		set_cause(&machine, phone, at_ms);
		while (phone->now_ns < start_ns + (at_ms + scene->period_ms) * NS_PER_MS) {
			charge_frame(&machine, phone_draw(phone, 1));
			if (output->gfx && phone->frames_drawn % FRAMES_PER_DUMP == 0) {
				phone_dump(phone, DUMP_FRAMESTATS, text);
				emit(output->gfx, text, output->context);
			}
		}
		take_snapshot(&machine, phone, output, false);
	}
	phone_dump(phone, DUMP_FRAMESTATS, text);
	emit(output->gfx, text, output->context);
}

static void append_gfx(const GString *text, void *context)
{
	g_string_append(((GString **)context)[0], text->str);
}

static void append_cpu(const GString *text, void *context)
{
	g_string_append(((GString **)context)[1], text->str);
}

void write_cpu_scene(const struct cpu_scene *scene, GString *gfx, GString *cpu)
{
	play_cpu_scene(scene, &(struct scene_output){ append_gfx, append_cpu, (GString *[]){ gfx, cpu } });
}
