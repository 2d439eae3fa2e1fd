#include "analyzer/rules/stats/device_shifts.h"

#include "analyzer/base/array.h"

#define LEAST_PART_OF_MEAN 0.6

/* The mean of some devices, over the runs that all of them have. */
struct mean_series {
	GPtrArray *members;  /* of struct device_series */
	GArray *run_numbers; /* of size_t */
};

static size_t last_run_of(const struct device_series *device)
{
	return device->run_numbers[device->series.count - 1];
}

/* Returns the index of the device's first datum in or after that run. */
static size_t index_from(const struct device_series *device, size_t run_number)
{
	size_t low = 0;
	for (size_t high = device->series.count; low < high;) {
		size_t middle = (low + high) / 2;
		if (device->run_numbers[middle] < run_number)
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}

/* A device that has left the lab, or has only just joined it, would cut the mean short. */
static GPtrArray *members_of(const struct device_series *devices, size_t count)
{
	const struct device_series *lead = devices;
	for (const struct device_series *device = devices; device < devices + count; device++)
		if (last_run_of(device) > last_run_of(lead) ||
		    (last_run_of(device) == last_run_of(lead) && device->series.count > lead->series.count))
			lead = device;
	GPtrArray *members = g_ptr_array_new();
	for (const struct device_series *device = devices; device < devices + count; device++)
		if (device->series.nature == SERIES_MEASURED && last_run_of(device) == last_run_of(lead) &&
		    2 * device->series.count >= lead->series.count &&
		    device->series.test_scale->transform == lead->series.test_scale->transform)
			g_ptr_array_add(members, (void *)device);
	return members;
}

static bool mean_at(const GPtrArray *members, size_t run_number, struct datum *mean)
{
	g_autofree struct datum *data = g_new(struct datum, members->len);
	enum transform transform = TRANSFORM_LINEAR;
	FOR_EACH_POINTER(const struct device_series, device, members) {
		size_t index = index_from(device, run_number);
		if (device->run_numbers[index] != run_number)
			return false;
		data[device_index] = device->series.data[index];
		transform = device->series.test_scale->transform;
	}
	struct moments moments = moments_of(transform, data, members->len);
	*mean = (struct datum){ moments.typical, moments.frames * members->len, .blur = moments.blur };
	return true;
}

static struct run_range range_on(const struct device_series *device, const size_t *run_numbers, struct run_range range)
{
	return (struct run_range){ index_from(device, run_numbers[range.first]),
				   index_from(device, run_numbers[range.end - 1] + 1) };
}

/* The mean's shift, measured on one of its devices. */
static struct shift shift_on(const struct device_series *device, const struct mean_series *mean, struct shift shift)
{
	const size_t *run_numbers = (void *)mean->run_numbers->data;
	shift.index = index_from(device, run_numbers[shift.index]);
	shift.undone_index = shift.undone_index ? index_from(device, run_numbers[shift.undone_index]) : 0;
	shift.before_runs = range_on(device, run_numbers, shift.before_runs);
	shift.after_runs = range_on(device, run_numbers, shift.after_runs);
	shift_measure(&shift, device->series.test_scale, device->series.data);
	return shift;
}

/* Returns the device's own account of the same change, or NULL. A weak step can pass for a creep, and the reverse. */
static struct shift *own_account(const struct device_series *device, const struct shift *shift)
{
	struct shift *found = NULL;
	FOR_EACH(struct shift, own, device->shifts) {
		bool is_near = runs_are_nearby(own->index, shift->index);
		if (own->kind == shift->kind && (is_near || own->kind == SHIFT_CREEP))
			return own;
		bool is_within_creep = (own->kind == SHIFT_CREEP && shift->kind == SHIFT_OPEN &&
					shift->index >= own->index && shift->index < own->after_runs.end) ||
				       (own->kind == SHIFT_OPEN && shift->kind == SHIFT_CREEP &&
					own->index >= shift->index && own->index < shift->after_runs.end);
		if (is_within_creep || (is_near && own->kind != SHIFT_CREEP && shift->kind != SHIFT_CREEP))
			found = own;
	}
	return found;
}

/* A device that changed a lot moves the mean by itself, so the others must show the change without it. */
static void share_shift(const struct mean_series *mean, const struct shift *shift)
{
	double spare_margins = 0;
	FOR_EACH_POINTER(const struct device_series, device, mean->members) {
		struct shift on_device = shift_on(device, mean, *shift);
		if (!own_account(device, &on_device))
			spare_margins += on_device.margins - MAX(1, LEAST_PART_OF_MEAN * shift->margins);
	}
	FOR_EACH_POINTER(struct device_series, device, mean->members) {
		struct shift on_device = shift_on(device, mean, *shift);
		struct shift *own = own_account(device, &on_device);
		bool is_like_mean = on_device.margins < 2 * shift->margins;
		if (spare_margins < 0 || on_device.margins < 0.5)
			continue;
		if (!own)
			g_array_append_val(device->shifts, on_device);
		else if (is_like_mean && own->kind != SHIFT_FIXED && shift->kind != SHIFT_NEW && own->p > shift->p)
			*own = on_device; /* the mean places the change more surely */
		else
			continue;
		if (on_device.after_runs.end == device->series.count)
			device->level = on_device.after_runs;
	}
}

size_t count_device_tests(const struct device_series *devices, size_t count)
{
	g_autoptr(GPtrArray) members = members_of(devices, count);
	return count + (members->len > 1 ? members->len : 0);
}

void find_device_shifts(struct device_series *devices, size_t count, size_t tests)
{
	for (size_t i = 0; i < count; i++)
		devices[i].shifts = find_shifts(&devices[i].series, (double)tests, &devices[i].level);
	g_autoptr(GPtrArray) members = members_of(devices, count);
	if (members->len < 2)
		return;
	g_autoptr(GArray) data = g_array_new(false, false, sizeof(struct datum));
	g_autoptr(GArray) run_numbers = g_array_new(false, false, sizeof(size_t));
	const struct device_series *first = members->pdata[0];
	for (size_t i = 0; i < first->series.count; i++) {
		struct datum datum;
		if (mean_at(members, first->run_numbers[i], &datum)) {
			g_array_append_val(data, datum);
			g_array_append_val(run_numbers, first->run_numbers[i]);
		}
	}
	struct run_range level;
	g_autoptr(GArray) shifts = find_shifts(
		&(struct run_series){ first->series.test_scale, SERIES_MEASURED, (void *)data->data, data->len },
		(double)tests / members->len, &level);
	FOR_EACH(const struct shift, shift, shifts)
		share_shift(&(struct mean_series){ members, run_numbers }, shift);
}
