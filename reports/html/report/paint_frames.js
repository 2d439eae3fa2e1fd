// Draws frames: one bar each where there is room, and otherwise the slowest of each narrow column.
import { JANKY, NO_DURATION } from './data.js';
import { MARKER_ROOM } from './plot.js';
import { indexAt } from './strip.js';

/** @import { Pen } from './pen.js' */
/** @import { Plot } from './plot.js' */
/** @import { Lane } from './strip.js' */
/** @import { View } from './view.js' */

export const COLUMN_WIDTH = 2;
const LEAST_BAR_WIDTH = 2;
const LEAST_WIDTH_FOR_STAGES = 4;
const FADED = 0.25;

/** @param {Plot} plot */
export const hasBars = (plot) => plot.barWidth >= LEAST_BAR_WIDTH;

/** @type {(view: View, plot: Plot) => boolean} */
export const showsStages = (view, plot) => view.timeline.stages.length > 0 && plot.barWidth >= LEAST_WIDTH_FOR_STAGES;

/** @type {(view: View, plot: Plot) => boolean} */
const isDense = ({ strip: { lane }, from, to }, plot) => indexAt(lane, to) - indexAt(lane, from) > 4 * plot.width;

/**
 * Among many frames the slowest of a column is no guide to the usual one. Thinned frames have no true mean.
 * @type {(view: View, plot: Plot) => boolean}
 */
export const showsMean = (view, plot) =>
	isDense(view, plot) && view.strip.lane.frames.total === view.strip.lane.frames.count;

/**
 * Sums up the frames under each column that has any. A duration is -1 where the column has no such frame.
 * @param {Lane} lane
 * @param {{left: number, right: number, x: (pixel: number) => number}} axis
 * @param {number} cause
 */
export function columnsOf(lane, axis, cause) {
	const { us, flags, causes } = lane.frames;
	const mask = cause < 0 ? 0 : 1 << cause;
	const columns = [];
	let i = indexAt(lane, axis.x(axis.left));
	for (let left = axis.left; left < axis.right; left += COLUMN_WIDTH) {
		const end = indexAt(lane, axis.x(left + COLUMN_WIDTH));
		if (i === end) continue;
		let [slowest, janky, marked, sum, timed] = [-1, -1, -1, 0, 0];
		for (; i < end; i++) {
			const duration = us[i];
			if (duration > slowest) slowest = duration;
			if (flags[i] & JANKY && duration > janky) janky = duration;
			if (causes[i] & mask && duration > marked) marked = duration;
			if (!(flags[i] & NO_DURATION)) timed++;
			sum += duration;
		}
		columns.push({ left, slowest, janky, marked, mean: timed ? sum / timed : 0 });
	}
	return columns;
}

/** @type {(pen: Pen, view: View, plot: Plot) => void} */
function paintColumns(pen, view, plot) {
	const columns = columnsOf(view.strip.lane, plot, view.cause);
	const opacity = view.cause < 0 ? 1 : FADED;
	/** @type {(key: 'slowest' | 'janky' | 'marked' | 'mean') => void} */
	const paint = (key) => {
		for (const column of columns)
			if (column[key] >= 0) pen.box(column.left, plot.y(column[key]), column.left + COLUMN_WIDTH, plot.frames.bottom);
	};
	pen.use('--data', opacity);
	paint('slowest');
	// Nearly every dense column holds a janky frame, and a wall of their colour would overstate them.
	pen.use('--bad', opacity);
	if (!isDense(view, plot)) paint('janky');
	pen.use('--bad');
	if (!isDense(view, plot)) paint('marked');
	pen.use('--data-strong', opacity);
	if (showsMean(view, plot)) paint('mean');
	pen.use('--bad');
	const key = view.cause < 0 ? 'janky' : 'marked';
	for (const column of columns) if (column[key] >= 0) pen.triangle(column.left + COLUMN_WIDTH / 2, plot.y(column[key]));
}

/**
 * Where a frame's stages add up to more than its duration, Android has left the wait out of it.
 * @param {View} view
 * @param {number} index
 * @returns {{color: string, us: number}[]}
 */
function stackOf({ timeline, strip }, index) {
	const stagesUs = strip.lane.frames.details.get(index)?.stagesUs.map((us) => us || 0) ?? [];
	const skipsWait = stagesUs.reduce((sum, us) => sum + us, 0) > strip.lane.frames.us[index] + stagesUs.length;
	return stagesUs.map((us, stage) => ({
		color: timeline.stages[stage].color,
		us: skipsWait && timeline.stages[stage].isWait ? 0 : us,
	}));
}

/** @type {(pen: Pen, view: View, plot: Plot) => void} */
function paintBars(pen, view, plot) {
	const { lane } = view.strip;
	const { us, flags, causes } = lane.frames;
	for (let i = indexAt(lane, plot.x(plot.left - plot.barWidth)), end = indexAt(lane, view.to); i < end; i++) {
		const left = plot.pixel(lane.xs[i]);
		const right = left + barWidthOf(lane, plot, i);
		const isMarked = view.cause >= 0 && causes[i] & (1 << view.cause);
		const opacity = view.cause < 0 || isMarked ? 1 : FADED;
		const stack = showsStages(view, plot) ? stackOf(view, i) : [];
		const color = flags[i] & JANKY || isMarked ? '--bad' : '--data';
		if (flags[i] & NO_DURATION)
			pen.use(color, opacity).text('×', (left + right) / 2, plot.frames.bottom - 2 * MARKER_ROOM, 'center');
		else if (!stack.length) pen.use(color, opacity).box(left, plot.y(us[i]), right, plot.frames.bottom);
		let sumUs = 0;
		for (const part of stack) {
			const bottom = plot.y(sumUs);
			sumUs = Math.min(sumUs + part.us, us[i]);
			pen.use(part.color, opacity).box(left, plot.y(sumUs), right, bottom);
		}
		if (stack.length && sumUs < us[i] - stack.length)
			pen.use(color, opacity).box(left, plot.y(us[i]), right, plot.y(sumUs));
		if (color === '--bad') pen.use(color, opacity).triangle((left + right) / 2, plot.y(us[i]));
	}
}

/**
 * A bar gives way to the next frame, which may come sooner than the usual rate.
 * @type {(lane: Lane, plot: Plot, index: number) => number}
 */
export function barWidthOf(lane, plot, index) {
	const room = index + 1 < lane.end ? (lane.xs[index + 1] - lane.xs[index]) * plot.pixelsPerX - 1 : Infinity;
	return Math.max(Math.min(plot.barWidth, room), COLUMN_WIDTH);
}

/** @type {(pen: Pen, view: View, plot: Plot, lane: Lane) => void} */
function paintOverlay(pen, view, plot, lane) {
	const { us, flags } = lane.frames;
	const first = indexAt(lane, plot.x(plot.left - plot.barWidth));
	const width = hasBars(plot) ? plot.barWidth : COLUMN_WIDTH;
	const marks = hasBars(plot)
		? Array.from(lane.xs.subarray(first, indexAt(lane, view.to)), (x, i) => ({
				left: plot.pixel(x),
				slowest: us[first + i],
				janky: flags[first + i] & JANKY ? us[first + i] : -1,
			}))
		: columnsOf(lane, plot, -1);
	for (const { left, slowest, janky } of marks) {
		pen.use('--ink', 0.85).box(left, plot.y(slowest) - 1, left + width, plot.y(slowest) + 1);
		if (janky >= 0) pen.triangle(left + width / 2, plot.y(janky), true);
	}
}

/** @type {(pen: Pen, view: View, plot: Plot) => void} */
export function paintFrames(pen, view, plot) {
	(hasBars(plot) ? paintBars : paintColumns)(pen, view, plot);
	if (view.strip.overlay) paintOverlay(pen, view, plot, view.strip.overlay);
}
