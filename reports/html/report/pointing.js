// Finds what is under the pointer, and words its tooltip.
import { element } from '../shared/dom.js';
import { JANKY, names } from './data.js';
import { barWidthOf, hasBars } from './paint_frames.js';
import { indexAt, slotsWithin } from './strip.js';
import { contrast, count, frameCauses, framePlace, frameVerdict, ms, place, plural } from './words.js';

/** @import { LoggedEvent } from './data.js' */
/** @import { Plot } from './plot.js' */
/** @import { Lane, Slot } from './strip.js' */
/** @import { View } from './view.js' */

const REACH = 5;
const MOST_EVENTS = 4;

/**
 * The bar under the pointer or the nearest within reach; among columns, the worst frame within reach. -1 if none.
 * @param {Lane} lane
 * @param {Plot} plot
 * @param {number} pixel
 * @param {number} cause Its frames are preferred.
 */
export function frameAt(lane, plot, pixel, cause = -1) {
	const { us, flags, causes } = lane.frames;
	let [best, bestScore] = [-1, -Infinity];
	const end = indexAt(lane, plot.x(pixel + REACH));
	for (let i = indexAt(lane, plot.x(pixel - REACH - plot.barWidth)); i < end; i++) {
		const left = plot.pixel(lane.xs[i]);
		const distance = hasBars(plot) ? Math.max(left - pixel, pixel - left - barWidthOf(lane, plot, i), 0) : 0;
		const rank = (cause >= 0 && causes[i] & (1 << cause) ? 2 : 0) + (flags[i] & JANKY) + us[i] / 2 ** 32;
		const score = rank - 100 * distance;
		if (score > bestScore) [best, bestScore] = [i, score];
	}
	return best;
}

/** @type {(lane: Lane, index: number, prefix?: string) => HTMLElement[]} */
function frameLines(lane, index, prefix = '') {
	if (index < 0) return [];
	const { tone, text } = frameVerdict(lane, index);
	const causes = frameCauses(lane, index).join(', ');
	return [
		element('div', {}, prefix, element('span', { class: `status ${tone}` }, text)),
		element('div', { class: 'muted' }, `Frame ${count(index + 1)} ${framePlace(lane, index)}`),
		element('div', {}, causes && `Lost time to ${causes}`),
	];
}

/** @type {(view: View, plot: Plot, pixel: number, slot: Slot) => HTMLElement[]} */
function framesTip({ strip, cause, timeline }, plot, pixel, { session, shift }) {
	const { lane, overlay } = strip;
	const position = plot.x(pixel) - shift;
	const gap = session?.gaps?.find(([from, to]) => position > from && position < to);
	const lines = frameLines(lane, frameAt(lane, plot, pixel, cause));
	if (gap && !lines.length)
		lines.push(element('div', {}, `${gap[2] ? plural(gap[2], 'frame') : 'Frames'} overwritten between two polls`));
	return overlay
		? [...lines, ...frameLines(overlay, frameAt(overlay, plot, pixel), `${contrast(overlay.timeline, timeline)}: `)]
		: lines;
}

/** @type {(view: View, plot: Plot, pixel: number, slot: Slot) => HTMLElement[]} */
function loadTip({ timeline }, plot, pixel, { session, shift }) {
	const position = plot.x(pixel) - shift;
	const span = session?.cpu?.spans.findIndex(([from, to]) => position >= from && position <= to) ?? -1;
	if (!session?.cpu || span < 0) return [];
	const [from, to] = session.cpu.spans[span].map((end) => place(timeline, end));
	return [
		element('div', { class: 'muted' }, `${session.cpu.isMerged ? 'Highest CPU load' : 'CPU'} from ${from} to ${to}`),
		...session.cpu.lines.map(({ name, pct }) =>
			element('div', {}, element('b', {}, pct[span] === null ? 'n/a' : `${pct[span].toFixed(1)}%`), ` ${name}`),
		),
	];
}

/** @type {(view: View, events: LoggedEvent[]) => HTMLElement[]} */
function eventLines({ timeline }, events) {
	const lines = events
		.slice(0, MOST_EVENTS)
		.flatMap(([from, , us, title, name]) => [
			element('div', {}, element('b', {}, names[title]), us > 0 && `, ${ms(us)} ms`, ` at ${place(timeline, from)}`),
			element('div', { class: 'muted' }, names[name]),
		]);
	return events.length > MOST_EVENTS
		? [...lines, element('div', {}, `and ${count(events.length - MOST_EVENTS)} more`)]
		: lines;
}

/** @type {(view: View, plot: Plot, pixel: number, slot: Slot) => HTMLElement[]} */
function eventTip(view, plot, pixel, { session, shift }) {
	const [left, right] = [plot.x(pixel - REACH) - shift, plot.x(pixel + REACH) - shift];
	return eventLines(view, session?.events?.filter(([from, to]) => from <= right && to >= left) ?? []);
}

/**
 * The lines of the tooltip at a point of the canvas; none if nothing is there.
 * @type {(view: View, plot: Plot, pixel: number, y: number) => HTMLElement[]}
 */
export function tipAt(view, plot, pixel, y) {
	const [slot] = slotsWithin(view.strip, plot.x(pixel), plot.x(pixel));
	if (!slot || pixel < plot.left || y > plot.axis.top) return [];
	const tip = y <= plot.frames.bottom ? framesTip : plot.events && y >= plot.events.top ? eventTip : loadTip;
	return tip(view, plot, pixel, slot);
}

/**
 * What the other lanes show at a frame's start, for a reader without a pointer.
 * @type {(view: View, plot: Plot, index: number) => HTMLElement[]}
 */
export function contextOf(view, plot, index) {
	const { xs, frames } = view.strip.lane;
	const slot = slotsWithin(view.strip, xs[index], xs[index]).at(-1);
	if (!slot?.session) return [];
	const [start, end] = [frames.positions[index], frames.positions[index] + frames.us[index] / 1e6];
	const events = (slot.session.events ?? []).filter(([from, to]) => from <= end && to >= start);
	return [...eventLines(view, events), ...loadTip(view, plot, plot.pixel(xs[index]), slot)];
}
