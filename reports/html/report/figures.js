// The figures of all the frames on the axis and of a selected range, and the slowest frames among them.
import { element } from '../shared/dom.js';
import { makeSortable, tableOf } from '../shared/tables.js';
import { JANKY, NO_DURATION, NO_VERDICT } from './data.js';
import { note } from './parts.js';
import { indexAt } from './strip.js';
import { contrast, count, frameCauses, framePlace, frameVerdict, ms, place } from './words.js';

/** @import { Child } from '../shared/dom.js' */
/** @import { Lane } from './strip.js' */
/** @import { Span, View } from './view.js' */

const PERCENTS = [50, 90, 95, 99];
const LISTED_FRAMES = 8;

/** @type {(lane: Lane, range?: Span) => Span} */
const indexesOf = (lane, range) =>
	range ? [indexAt(lane, range[0]), indexAt(lane, range[1])] : [lane.first, lane.end];

/**
 * Interpolates between ranks, as gfxreport's exact percentiles do.
 * @type {(sorted: Uint32Array, percent: number) => number}
 */
function percentile(sorted, percent) {
	const rank = ((sorted.length - 1) * percent) / 100;
	const below = sorted[Math.floor(rank)];
	return below + (rank % 1) * (sorted[Math.ceil(rank)] - below);
}

/** @type {(lane: Lane, range?: Span) => string[]} */
function measure(lane, range) {
	const { us, flags, standsFor } = lane.frames;
	const [first, end] = indexesOf(lane, range);
	const durations = new Uint32Array(end - first);
	let [frames, judged, janky, timed] = [0, 0, 0, 0];
	for (let i = first; i < end; i++) {
		frames += standsFor[i];
		if (!(flags[i] & NO_VERDICT)) judged += standsFor[i];
		if (flags[i] & JANKY) janky++;
		if (!(flags[i] & NO_DURATION)) durations[timed++] = us[i];
	}
	const sorted = durations.subarray(0, timed).sort();
	// Thinning keeps the slow frames, so the percentiles of what is left would be too high.
	const isThinned = frames > end - first;
	return [
		`${isThinned && range ? 'about ' : ''}${count(frames)}`,
		judged ? `${count(janky)} (${((100 * janky) / judged).toFixed(2)}%)` : 'n/a',
		...PERCENTS.map((percent) => (isThinned ? 'n/a' : ms(percentile(sorted, percent)))),
		ms(sorted[timed - 1]),
	];
}

/** @type {WeakMap<Lane, string[]>} */
const wholeFigures = new WeakMap();

/** @type {(lane: Lane, range?: Span) => string[]} */
function figuresOf(lane, range) {
	if (range) return measure(lane, range);
	const figures = wholeFigures.get(lane) ?? measure(lane);
	wholeFigures.set(lane, figures);
	return figures;
}

/** @type {(view: View) => Child[]} */
export function figuresPanel({ strip, range, timeline, overlay }) {
	const lanes = strip.overlay ? [strip.lane, strip.overlay] : [strip.lane];
	const figures = lanes.map((lane) => figuresOf(lane, range));
	const titles = overlay ? [contrast(timeline, overlay), contrast(overlay, timeline)] : [range ? 'Range' : 'All'];
	if (range && !overlay) {
		titles.push('All');
		figures.push(figuresOf(strip.lane));
	}
	const labels = ['Frames', 'Janky', ...PERCENTS.map((percent) => `p${percent}, ms`), 'Slowest, ms'];
	return [
		element(
			'h3',
			{},
			range ? `From ${place(timeline, range[0])} to ${place(timeline, range[1])}` : 'All frames on the timeline',
		),
		tableOf(
			['', ...titles],
			titles,
			labels.map((label, row) => [label, ...figures.map((column) => column[row])]),
		),
		note(`${timeline.basis}.`, !range && ' Select a range for its own figures.'),
	];
}

/**
 * The slowest frames of the range and the cause, each a button that goes to it.
 * @type {(view: View, goTo: (index: number) => void) => Child[]}
 */
export function slowestPanel(view, goTo) {
	const { lane } = view.strip;
	const { us } = lane.frames;
	/** @type {number[]} */
	const slowest = [];
	for (let [i, end] = indexesOf(lane, view.range); i < end; i++) {
		if (
			(slowest.length === LISTED_FRAMES && us[i] <= us[slowest[LISTED_FRAMES - 1]]) ||
			(view.cause >= 0 && !view.isStop(i))
		)
			continue;
		slowest.push(i);
		slowest.sort((a, b) => us[b] - us[a]).splice(LISTED_FRAMES);
	}
	const rows = slowest.map((index) => {
		const { tone, text } = frameVerdict(lane, index);
		return [
			element('button', { type: 'button', class: 'link', onclick: () => goTo(index) }, count(index + 1)),
			element('span', { class: `status ${tone}` }, text),
			framePlace(lane, index),
			frameCauses(lane, index).join(', '),
		];
	});
	const numeric = ['Frame', view.timeline.quantity];
	const list = tableOf([...numeric, 'When', view.timeline.causes.length ? 'Lost time to' : ''], numeric, rows);
	makeSortable(/** @type {HTMLTableElement} */ (list.firstChild));
	return [
		element(
			'h3',
			{},
			`The slowest frames${view.cause < 0 ? '' : ' of this cause'}${view.range ? ' in the range' : ''}`,
		),
		rows.length ? list : note('There are none.'),
	];
}
