/*
 * The CPU of a synthetic phone: eight cores in three clusters, an app whose threads work as long as its frames say,
 * and a few other processes. It prints what `grep . FILES` would. The same seed gives the same bytes.
 */
#pragma once

#include "tests/synth/phone.h"

/* What makes the app janky for a while. */
enum planted_cause {
	PLANT_NOTHING,
	PLANT_HOG,            /* another process fills the cores, and the app waits for them */
	PLANT_FREQUENCY_DROP, /* the fast cores are capped */
	PLANT_SLOW_LAYOUT,    /* the app has more to do, on an idle phone */
	PLANT_BLOCKED_LAYOUT, /* layout waits for something, and uses no CPU meanwhile */
	PLANT_COUNT
};

extern const char *const planted_cause_names[PLANT_COUNT];

#define SYNTHETIC_HOG "com.example.backup"

struct cpu_scene {
	struct phone_setup phone;
	enum planted_cause cause;
	int64_t length_ms;
	int64_t cause_start_ms;
	int64_t cause_length_ms;
	int64_t period_ms; /* between snapshots */
};

#define DEFAULT_CPU_SCENE ((struct cpu_scene){ DEFAULT_PHONE, PLANT_NOTHING, 6000, 3000, 1200, 200 })

/* Is handed each gfxinfo dump and each snapshot in turn. Either may be NULL. */
struct scene_output {
	void (*gfx)(const GString *text, void *context);
	void (*cpu)(const GString *text, void *context);
	void *context;
};

void play_cpu_scene(const struct cpu_scene *scene, const struct scene_output *output);

/* Appends the whole of gfx.txt and cpu.txt. */
void write_cpu_scene(const struct cpu_scene *scene, GString *gfx, GString *cpu);
