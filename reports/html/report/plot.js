// Where things go on the timeline's canvas: its lanes, and the scales of time and duration.

/** @import { View } from './view.js' */
/**
 * @typedef {{top: number, bottom: number}} Band
 * @typedef {ReturnType<typeof plotOf>} Plot
 */

const KNEE_INTERVALS = 3;
const LINEAR_SHARE = 0.62;
export const MARKER_ROOM = 12;

/**
 * Round numbers from `from` to `to`, about `wanted` of them.
 * @param {number} from
 * @param {number} to
 * @param {number} wanted
 * @param {number} leastStep
 */
export function ticks(from, to, wanted, leastStep = 0) {
	const rough = Math.max((to - from) / wanted, leastStep);
	const power = 10 ** Math.floor(Math.log10(rough));
	const step = power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
	const first = Math.ceil(from / step);
	const values = Array.from({ length: Math.floor(to / step) - first + 1 }, (_, index) => (first + index) * step + 0);
	return { values, decimals: Math.max(-Math.floor(Math.log10(step)), 0) };
}

/**
 * The scale is linear up to three refresh intervals, where most frames are, and logarithmic above, so that a frozen
 * frame fits without flattening the rest. It is the same at every zoom.
 * @param {View} view
 */
function durationScale({ strip, timeline }) {
	const slowestUs = Math.max(strip.lane.frames.slowestUs, strip.overlay?.frames.slowestUs ?? 0);
	const topUs = Math.max(slowestUs, 1250 * timeline.intervalMs);
	const kneeUs = KNEE_INTERVALS * 1000 * timeline.intervalMs;
	if (topUs <= 2 * kneeUs)
		return { kneeUs: NaN, share: (/** @type {number} */ us) => us / topUs, ticksMs: ticks(0, topUs / 1000, 6).values };
	const above = [10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((power) => [power, 2 * power, 5 * power]);
	return {
		kneeUs,
		share: (/** @type {number} */ us) =>
			us <= kneeUs
				? (LINEAR_SHARE * us) / kneeUs
				: LINEAR_SHARE + ((1 - LINEAR_SHARE) * Math.log(us / kneeUs)) / Math.log(topUs / kneeUs),
		ticksMs: [...ticks(0, kneeUs / 999, 5.1).values, ...above.filter((ms) => ms * 1000 > kneeUs && ms * 1000 <= topUs)],
	};
}

/**
 * @param {View} view
 * @param {number} width
 */
export function plotOf(view, width) {
	const isNarrow = width < 600;
	let bottom = 0;
	/** @type {(gap: number, height: number) => Band} */
	const band = (gap, height) => ({ top: bottom + gap, bottom: (bottom += gap + height) });
	const frames = band(20, isNarrow ? 190 : 230);
	const cpu = view.strip.loads.length ? band(24, 76) : undefined;
	const events = view.strip.hasEvents ? band(8, 20) : undefined;
	const axis = band(0, 24);
	const [left, right] = [isNarrow ? 42 : 52, width - 6];
	const { from, to } = view;
	const pixelsPerX = (right - left) / (to - from);
	const scale = durationScale(view);
	return {
		width,
		left,
		right,
		frames,
		cpu,
		events,
		axis,
		scale,
		pixelsPerX,
		barWidth: Math.min(view.strip.step * pixelsPerX * 0.8, 48),
		pixel: (/** @type {number} */ x) => left + (x - from) * pixelsPerX,
		x: (/** @type {number} */ pixel) => from + (pixel - left) / pixelsPerX,
		y: (/** @type {number} */ us) => frames.bottom - scale.share(us) * (frames.bottom - frames.top - MARKER_ROOM),
	};
}
