// Draws the timeline: frames, CPU and events over one axis, and the overview of the whole strip.
import { names } from './data.js';
import { COLUMN_WIDTH, barWidthOf, columnsOf, paintFrames } from './paint_frames.js';
import { Pen } from './pen.js';
import { ticks } from './plot.js';
import { slotsWithin } from './strip.js';
import { count, plural } from './words.js';

/** @import { Band, Plot } from './plot.js' */
/** @import { Slot, Strip } from './strip.js' */
/** @import { View } from './view.js' */

const OVERVIEW_HEIGHT = 34;
const LEAST_SLOT_WIDTH = 6;
const MOST_NAMED_PROCESSES = 5;

/** @type {WeakMap<Strip, string[]>} */
const processesByStrip = new WeakMap();

/**
 * The processes that get a colour, which is theirs in every session.
 * @param {Strip} strip
 */
export function namedProcesses(strip) {
	const processes =
		processesByStrip.get(strip) ??
		[...new Set(strip.loads.flatMap(({ lines }) => lines.slice(1).map(({ name }) => name)))].slice(
			0,
			MOST_NAMED_PROCESSES,
		);
	processesByStrip.set(strip, processes);
	return processes;
}

/** @type {(pen: Pen, view: View, plot: Plot) => void} */
function paintAxes(pen, view, plot) {
	/** @type {(y: number, label: string) => void} */
	const level = (y, label) => {
		pen.use('--grid').box(plot.left, Math.round(y), plot.right, Math.round(y) + 1);
		pen.use('--muted').text(label, plot.left - 6, y, 'right');
	};
	let below = Infinity;
	for (const ms of plot.scale.ticksMs) {
		if (below - plot.y(ms * 1000) < 16) continue;
		below = plot.y(ms * 1000);
		level(below, ms < 1000 ? count(ms) : `${ms / 1000} s`);
	}
	pen.use('--muted').text('ms', plot.left - 6, plot.frames.top - 9, 'right');
	if (plot.cpu) {
		for (const share of [0, 0.5, 1])
			level(plot.cpu.bottom - share * (plot.cpu.bottom - plot.cpu.top), `${100 * share}%`);
		pen.use('--muted').text('CPU, share of the whole machine', plot.left + 4, plot.cpu.top - 9);
	}
	if (plot.events) pen.use('--muted').text('Events', plot.left - 4, plot.events.top + 10, 'right');
	const { values, decimals } = ticks(view.from, view.to, (plot.right - plot.left) / 80, view.timeline.hasTimes ? 0 : 1);
	for (const x of values) {
		const pixel = Math.round(plot.pixel(x));
		const label = x.toLocaleString('en', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
		pen.use('--axis').box(pixel, plot.axis.top, pixel + 1, plot.axis.top + 5);
		pen
			.use('--muted')
			.text(
				view.timeline.hasTimes ? `${label} s` : label,
				pixel,
				plot.axis.top + 15,
				'center',
				2 * (plot.width - pixel),
			);
	}
	pen.use('--axis').box(plot.left, plot.axis.top, plot.right, plot.axis.top + 1);
}

/** @type {(pen: Pen, view: View, plot: Plot, slot: Slot) => void} */
function paintSlot(pen, view, plot, { from, to, shift, session }) {
	const [left, right] = [Math.max(plot.pixel(from), plot.left), Math.min(plot.pixel(to), plot.right)];
	if (view.strip.slots.length > 1 && (to - from) * plot.pixelsPerX >= LEAST_SLOT_WIDTH) {
		pen.use('--axis').box(plot.pixel(from), 2, plot.pixel(from) + 1, plot.axis.top);
		pen.use('--muted').text(session?.name ?? 'overlay only', left + 5, plot.frames.top - 9, 'left', right - left - 8);
	}
	for (const [start, end, lost] of session?.gaps ?? []) {
		if (end + shift < view.from || start + shift > view.to) continue;
		const [gapLeft, gapRight] = [Math.max(plot.pixel(start + shift), left), Math.min(plot.pixel(end + shift), right)];
		pen.use('--warn', 0.16).box(gapLeft, plot.frames.top, gapRight, plot.frames.bottom);
		const label = lost ? `${plural(lost, 'frame')} not captured` : 'not captured';
		if (gapRight - gapLeft > 60)
			pen.use('--warn').text(label, (gapLeft + gapRight) / 2, plot.frames.top + 12, 'center', gapRight - gapLeft);
	}
}

/** @type {(pen: Pen, view: View, plot: Plot, band: Band, slot: Slot) => void} */
function paintLoads(pen, view, plot, band, { shift, session }) {
	if (!session?.cpu) return;
	const { spans, lines } = session.cpu;
	/** @param {number} pct */
	const y = (pct) => band.bottom - (Math.min(pct, 100) / 100) * (band.bottom - band.top);
	/** @param {number} position */
	const pixel = (position) => Math.min(Math.max(plot.pixel(position + shift), 0), plot.width);
	lines.forEach(({ name, pct }, line) => {
		/** @type {{left: number, right: number, value: number}[]} */
		const steps = [];
		spans.forEach(([from, to], span) => {
			const [value, last] = [pct[span], steps.at(-1)];
			if (value === null || to + shift < view.from || from + shift > view.to) return;
			// Spans that share a pixel are drawn as their highest.
			if (last && pixel(to) - last.left < 1)
				Object.assign(last, { right: pixel(to), value: Math.max(last.value, value) });
			else steps.push({ left: pixel(from), right: pixel(to), value });
		});
		if (!line) {
			pen.use('--data', 0.55);
			for (const { left, right, value } of steps) pen.box(Math.round(left), y(value), Math.round(right), band.bottom);
			return;
		}
		const color = namedProcesses(view.strip).indexOf(name);
		const points = steps.flatMap(({ left, right, value }, index) => [
			...(left - steps[index - 1]?.right > 1 ? [NaN, NaN] : []),
			...[left, y(value), right, y(value)],
		]);
		pen.use(color < 0 ? '--axis' : `--series-${color + 1}`).line(points, 1.5);
	});
}

/** @type {(pen: Pen, plot: Plot, band: Band, slot: Slot) => void} */
function paintEvents(pen, plot, band, { shift, session }) {
	// The longest come first, so the shorter are drawn over them.
	for (const [from, to, , title, , isAnr] of session?.events ?? []) {
		const left = plot.pixel(from + shift);
		const right = Math.max(plot.pixel(to + shift), left + 3);
		if (right < plot.left || left > plot.right) continue;
		const start = Math.max(left, plot.left);
		pen.use(isAnr ? '--bad' : '--warn').box(left, band.top, right, band.bottom - 3);
		pen.use('--paper').text(names[title], start + 4, band.top + 9, 'left', right - start - 6);
	}
}

/** @type {(pen: Pen, view: View, plot: Plot) => void} */
function paintChoices(pen, { range, frame, strip }, plot) {
	if (range) {
		const [left, right] = range.map(plot.pixel);
		pen.use('--link', 0.13).box(left, plot.frames.top, right, plot.axis.bottom);
		for (const edge of [left, right]) pen.use('--link').box(edge - 0.5, plot.frames.top, edge + 0.5, plot.axis.bottom);
	}
	if (frame < 0) return;
	const left = plot.pixel(strip.lane.xs[frame]);
	const right = left + barWidthOf(strip.lane, plot, frame);
	for (const edge of [left - 3, right]) pen.use('--ink', 0.25).box(edge, plot.frames.top, edge + 3, plot.axis.top);
	pen.use('--ink').box(left - 3, plot.frames.top - 3, right + 3, plot.frames.top);
}

/** @type {(canvas: HTMLCanvasElement, view: View, plot: Plot) => void} */
export function paintTimeline(canvas, view, plot) {
	const pen = new Pen(canvas, plot.width, plot.axis.bottom);
	paintAxes(pen, view, plot);
	pen.within(plot.left - 3, plot.right + 3, () => {
		for (const slot of slotsWithin(view.strip, view.from, view.to)) {
			paintSlot(pen, view, plot, slot);
			if (plot.cpu) paintLoads(pen, view, plot, plot.cpu, slot);
			if (plot.events) paintEvents(pen, plot, plot.events, slot);
		}
		paintFrames(pen, view, plot);
		paintChoices(pen, view, plot);
		const interval = plot.y(1000 * view.timeline.intervalMs);
		pen.use('--good').line([plot.left, interval, plot.right, interval], 1.5, [6, 3]);
	});
}

/**
 * The overview's own axis, which always spans the whole strip.
 * @param {Strip} strip
 * @param {Plot} plot
 */
export function overviewAxis({ from, to }, { left, right }) {
	return {
		left,
		right,
		x: (/** @type {number} */ pixel) => from + ((pixel - left) / (right - left)) * (to - from),
		pixel: (/** @type {number} */ x) => left + ((x - from) / (to - from)) * (right - left),
	};
}

/** @type {{strip?: Strip, width?: number, cause?: number, columns: ReturnType<typeof columnsOf>}} */
let overview = { columns: [] };

/** @type {(canvas: HTMLCanvasElement, view: View, plot: Plot) => void} */
export function paintOverview(canvas, { strip, cause, from, to }, plot) {
	const pen = new Pen(canvas, plot.width, OVERVIEW_HEIGHT);
	const axis = overviewAxis(strip, plot);
	if (overview.strip !== strip || overview.width !== plot.width || overview.cause !== cause)
		overview = { strip, width: plot.width, cause, columns: columnsOf(strip.lane, axis, cause) };
	pen.use('--shade').box(axis.left, 0, axis.right, OVERVIEW_HEIGHT);
	for (const { left, slowest, janky, marked } of overview.columns) {
		const isBad = (cause < 0 ? janky : marked) >= 0;
		const top = OVERVIEW_HEIGHT - 2 - plot.scale.share(slowest) * (OVERVIEW_HEIGHT - 4);
		pen.use('--data').box(left, top, left + COLUMN_WIDTH, OVERVIEW_HEIGHT);
		if (isBad) pen.use('--bad').box(left, top, left + COLUMN_WIDTH, top + 5);
	}
	const [left, right] = [axis.pixel(from), Math.max(axis.pixel(to), axis.pixel(from) + 2)];
	pen.use('--paper', 0.55).box(axis.left, 0, left, OVERVIEW_HEIGHT);
	pen.box(right, 0, axis.right + COLUMN_WIDTH, OVERVIEW_HEIGHT);
	pen.use('--link').line([left, 1, right, 1, right, OVERVIEW_HEIGHT - 1, left, OVERVIEW_HEIGHT - 1, left, 1], 1.5);
	pen.use('--muted').text('All', axis.left - 6, OVERVIEW_HEIGHT / 2, 'right');
}
