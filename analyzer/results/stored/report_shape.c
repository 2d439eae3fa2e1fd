/*
 * Every member of these structs is named here, and tests/stored/members_test.sh fails on one that is not. Left out are
 * the members that only computing needs, those that only charts and gates read, and those that loading sets again.
 */
#include "analyzer/results/stored/report_shape.h"

#include "analyzer/results/events/device.h"
#include "analyzer/results/report/stored_entry.h"
#include "analyzer/results/series/stretch_events.h"
#include "analyzer/rules/jank/refresh.h"

static const struct shape *app_shape(void);

/* Where things came from. */
SHAPE(labels, TEXTS(values))
SHAPE(capture, NUMBER(id), NUMBER(file_id), NUMBER(run_id), STRUCT(labels, labels), TEXT(path),
      NUMBER(since_first_dump))
SHAPE(subject, TEXT(package), TEXT(process), NUMBER(pid), TEXT(window_name), TEXT(window_id))
SHAPE(replay_plan, NUMBER(model), NUMBER(interval_ns), NUMBER(forgiveness_ns), NUMBER(swap_backlog),
      NUMBER(gpu_backlog), NUMBER(filtered), NUMBER(reported_twice), NUMBER(model_from), NUMBER(interval_from),
      NUMBER(forgiveness_from))
SHAPE(track, NUMBER(id), FRAME_KIND(kind), STRUCT(subject, subject), NUMBER(is_positional), NUMBER(has_plan),
      STRUCT(plan, replay_plan), LEFT_OUT(head_end))
SHAPE(row_segment, LEFT_OUT(catalog), POINTER(track, track), LEFT_OUT(dump), POINTER(capture, capture), LEFT_OUT(keys),
      LEFT_OUT(kept_timings), NUMBER(frames), NUMBER(zero_ns))

/* Figures. */
SHAPE(histogram, NUMBER(known), NUMBERS(frames))
SHAPE(profile, NUMBERS(counters), STRUCTS(histograms, histogram), NUMBER(has_timeline), NUMBERS(timeline))
SHAPE(label_range, NUMBER(lowest_ms), NUMBER(highest_ms))
SHAPE(figures, STRUCT(profile, profile), NUMBER(histogram_frames), NUMBERS(lacking_frames), NUMBER(parts),
      NUMBER(known_figures), NUMBER(has_uneven_parts), NUMBERS(percentiles_ms), STRUCTS(printed_ranges, label_range),
      LEFT_OUT(open_period))
SHAPE(stage_times, NUMBERS(percentiles_ns), NUMBER(mean_ns), NUMBER(max_ns))
SHAPE(metrics, NUMBERS(values), NUMBERS(is_thin), STRUCTS(stages, stage_times), NUMBER(interval_clock), NUMBER(bursts))

/* CPU recordings. */
SHAPE(load_figures, NUMBER(mean), NUMBER(p95), NUMBER(max), NUMBER(intervals))
SHAPE(cpu_core, NUMBER(core), STRUCT(busy_pct, load_figures), LEFT_OUT(busy_series))
SHAPE(cpu_cluster, NUMBER(first_core), NUMBER(last_core), NUMBER(max_khz), STRUCT(khz, load_figures),
      NUMBER(lowest_khz), NUMBER(lowest_limit_khz), LEFT_OUT(khz_series))
SHAPE(task_figures, NUMBER(core_pct), NUMBER(machine_pct), NUMBER(peak_core_pct), NUMBER(peak_machine_pct),
      NUMBER(intervals))
SHAPE(cpu_process, NUMBER(pid), TEXT(name), NUMBER(is_sum_of_threads), STRUCT(load, task_figures))
SHAPE(cpu_task, NUMBER(pid), NUMBER(tid), TEXT(first_name), TEXT(name), TEXT(process), NUMBER(process_id),
      NUMBER(start_ticks), NUMBER(is_thread), NUMBER(is_main))
SHAPE(cpu_task_result, STRUCT(task, cpu_task), NUMBER(process), NUMBER(adds_to_process), STRUCT(load, task_figures))
SHAPE(thread_coverage, NUMBER(thread_weight), NUMBER(task_weight), NUMBER(is_timed))
SHAPE(cpu_recording, STRUCT(labels, labels), POINTER(capture, capture), TEXT(name), NUMBER(source), NUMBER(core_count),
      NUMBER(samples), NUMBER(repeated_samples), NUMBER(broken_samples), NUMBER(restarts), NUMBER(pauses),
      NUMBER(core_changes), NUMBER(stale_samples), NUMBER(brief_samples), NUMBER(false_totals), NUMBER(suspect_samples),
      NUMBER(unplaced_snapshots), NUMBER(duration_ns), NUMBER(period_ns), STRUCT(busy_pct, load_figures),
      STRUCT(busy_no_iowait_pct, load_figures), STRUCT(iowait_pct, load_figures), STRUCT(normalised_pct, load_figures),
      STRUCT(load_average, load_figures), LEFT_OUT(intervals), LEFT_OUT(parts), ARRAY(cores, cpu_core),
      ARRAY(clusters, cpu_cluster), ARRAY(tasks, cpu_task_result), ARRAY(processes, cpu_process),
      LIST(busiest_tasks, cpu_task_result), LIST(busiest_processes, cpu_process), NUMBER(task_weight),
      STRUCT(thread_coverage, thread_coverage), NUMBER(alignment), TEXT(alignment_reason), LEFT_OUT(blobs))
SHAPE(cpu_disagreement, POINTER(first, cpu_recording), POINTER(second, cpu_recording), TEXT(reason))
SHAPE(cpu_report, LIST(recordings, cpu_recording), LEFT_OUT(apps), ARRAY(disagreements, cpu_disagreement))

/* The CPU beside an entry's frames. */
SHAPE(cpu_share, NUMBER(core_pct), NUMBER(machine_pct))
SHAPE(cpu_conditions, NUMBER(intervals), NUMBER(busy_pct), NUMBER(iowait_pct), NUMBER(khz), STRUCT(app, cpu_share),
      STRUCT(main_thread, cpu_share), STRUCT(render_thread, cpu_share))
SHAPE(rival, NUMBER(process), STRUCT(during, cpu_share), STRUCT(smooth, cpu_share), NUMBER(rise_pct))
SHAPE(stretch_cpu, STRUCT(during, cpu_conditions), STRUCT(smooth, cpu_conditions), POINTER(cluster, cpu_cluster),
      STRUCTS(rivals, rival), NUMBER(rival_count), NUMBER(causes))
SHAPE(stage_blame, NUMBER(stage), TEXT(name), NUMBER(time_ns), NUMBER(usual_ns), NUMBER(waited_for))
SHAPE(jank_stretch, POINTER(recording, cpu_recording), POINTER(segment, row_segment), NUMBER(start_ns), NUMBER(end_ns),
      NUMBER(offset_ns), NUMBER(janky_frames), NUMBER(janky_ns), NUMBER(is_approximate), STRUCT(stage, stage_blame),
      STRUCT(cpu, stretch_cpu))
SHAPE(jank_stretches, STRUCTS(worst, jank_stretch), NUMBER(count), TEXT(no_stretch_reason))
SHAPE(app_thread, TEXT(name), STRUCT(load, cpu_share))
SHAPE(app_cpu, POINTER(app, app), NUMBER(source), LIST(recordings, cpu_recording), STRUCT(busy_pct, load_figures),
      NUMBER(is_listed), STRUCT(load, cpu_share), STRUCT(main_thread, cpu_share), STRUCT(render_thread, cpu_share),
      STRUCT(other_threads, cpu_share), STRUCT(thread_coverage, thread_coverage), ARRAY(threads, app_thread),
      STRUCT(stretches, jank_stretches))

/* Events and the state of devices. */
SHAPE(frame_event, NUMBER(kind), TEXT(name), NUMBER(pid), NUMBER(start_ns), NUMBER(duration_ns))
SHAPE(stretch_event, STRUCT(event, frame_event), TEXT(iteration), NUMBER(start_ns), NUMBER(end_ns), NUMBER(offset_ns),
      NUMBER(janky_frames))
SHAPE(stall, NUMBER(capture_id), NUMBER(line), TEXT(package), TEXT(process), NUMBER(pid), NUMBER(axis), NUMBER(moment),
      NUMBER(has_year), NUMBER(unix_ms), NUMBER(start_ns), NUMBER(duration_ns), NUMBER(is_at_least),
      NUMBER(is_interval_assumed), NUMBER(is_off_main_thread), NUMBERS(counts), NUMBER(skipped_frames),
      TEXT(anr_details), NUMBER(has_stack), TEXT(component), TEXT(stage), TEXT(method), NUMBER(method_from))
SHAPE(stall_group, POINTER(longest, stall), NUMBER(count), NUMBER(earliest_ms), STRUCT(latest, stall))
SHAPE(stall_list, NUMBER(recent_from_ms), NUMBER(count), NUMBER(recent_count), NUMBER(anr_count), LIST(worst, stall),
      LIST(groups, stall_group), LEFT_OUT(groups_by_key))
SHAPE(log_time, NUMBER(local_ms), NUMBER(has_year))
SHAPE(log_coverage, TEXT(name), STRUCT(first, log_time), STRUCT(last, log_time), NUMBER(is_of_earlier_boot),
      NUMBER(capture_id))
SHAPE(kind_summary, NUMBER(count), NUMBER(highest), TEXT(process), NUMBER(pid), TEXT(name))
SHAPE(vr_summary, TEXT(package), NUMBER(pid), NUMBER(seconds), NUMBER(loading_seconds), NUMBER(fps_sum),
      NUMBER(lowest_fps), NUMBER(refresh_hz), NUMBER(stale_frames))
SHAPE(device_events, LEFT_OUT(run), TEXT(device), POINTER(bugreport, capture), NUMBER(bugreport_count),
      STRUCT(report_time, log_time), TEXT(model), TEXT(android_release), NUMBERS(state), NUMBER(has_state),
      NUMBER(event_count), ARRAY(logs, log_coverage), STRUCT(stalls, stall_list), STRUCTS(kinds, kind_summary),
      NUMBER(visible_kills), ARRAY(vr, vr_summary))

/* Entries. */
SHAPE(finding_figure, TEXT(key), TEXT(text), NUMBER(value), NUMBER(is_duration))
SHAPE(frame_finding, TEXT(key), TEXT(claim), TEXT(next_step), STRUCTS(figures, finding_figure), NUMBER(figure_count))
SHAPE(diagnosis, STRUCTS(findings, frame_finding), NUMBER(count))
SHAPE(stored_entry, STRUCT(diagnosis, diagnosis), STRUCT(metrics, metrics), ARRAY(stretch_events, stretch_event),
      POINTER(cpu, app_cpu))
SHAPE(app_key, STRUCT(labels, labels), TEXT(window_name), NUMBER(source), NUMBER(version_code), NUMBER(day_unix_ms))
SHAPE(subtotal, TEXT(name), NUMBER(day_unix_ms), NUMBER(frames), NUMBER(janky_pct), BYTES(packed_figures),
      NUMBER(has_stored_percentiles), NUMBERS(stored_percentiles_ns))
SHAPE(timing, NUMBER(start_ns), NUMBER(duration_ns), NUMBER(is_janky))
SHAPE(worst_frame, POINTER(segment, row_segment), STRUCT(timing, timing), NUMBER(offset_ns), NUMBER(has_verdict),
      NUMBER(line), TEXT(stage), NUMBER(stage_ns), NUMBER(waited_for), NUMBER(usual_stage_ns))
SHAPE(row_figures, FRAME_KIND(kind), LEFT_OUT(segments), STRUCT(replay, figures), NUMBER(frames), NUMBER(coverage),
      NUMBER(unfinished_rows), NUMBER(lost_frames), NUMBERS(percentiles_ns), STRUCTS(worst, worst_frame),
      NUMBER(worst_count), STRUCT(plan, replay_plan), NUMBERS(verdicts))
SHAPE(rate_frames, NUMBER(rate_hz), NUMBER(frames))
SHAPE(refresh, ARRAY(rates, rate_frames), NUMBER(commonest_hz), NUMBER(has_rare_rates), NUMBER(is_inferred),
      NUMBER(is_rounded))
SHAPE(caution, TEXT(key), TEXT(text))
SHAPE(counter_basis, NUMBER(dumps), NUMBER(periods), LEFT_OUT(ranges), LEFT_OUT(spans), NUMBER(span_ns),
      NUMBER(longest_span_ns), NUMBER(start_unix_ms), NUMBER(end_unix_ms), NUMBER(includes_startup),
      NUMBER(looks_doubled), NUMBER(shows_jank_rule), NUMBER(doubts))
SHAPE(measured_value, POINTER(capture, capture), NUMBER(value))
SHAPE(measurement_series, TEXT(name), TEXT(unit), ARRAY(values, measured_value), NUMBER(minimum), NUMBER(median),
      NUMBER(maximum))
SHAPE(app, STRUCT(key, app_key), POINTER(capture, capture), LEFT_OUT(files), NUMBER(basis), STRUCT(headline, figures),
      STRUCT(counters, counter_basis), STRUCT(rows, row_figures), STRUCT(refresh, refresh), NUMBER(jank_rules),
      NUMBER(has_layer_entry), NUMBER(subtotal_kind), LIST(subtotals, subtotal), NUMBER(has_too_many_subtotals),
      ARRAY(measurements, measurement_series), LIST(layers, subtotal), TEXT(fingerprint), TEXT(device_model),
      ARRAY(cautions, caution), LEFT_OUT(why), POINTER(stored, stored_entry))

SHAPE(report, LEFT_OUT(request), LEFT_OUT(catalog), LEFT_OUT(own_catalog), LIST(apps, app), LEFT_OUT(apps_by_key),
      POINTER(cpu, cpu_report), LIST(devices, device_events), LEFT_OUT(recent), LEFT_OUT(event_figures),
      LEFT_OUT(allocations))

const struct shape *stored_report_shape(void)
{
	return report_shape();
}
