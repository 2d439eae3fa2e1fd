// What a trace says of one slow frame: its causes, its threads' states, and their slices.
import { element } from '../shared/dom.js';
import { tableOf } from '../shared/tables.js';
import { names, STATES, THREADS } from './data.js';
import { meter, note, swatch } from './parts.js';
import { ticks } from './plot.js';
import { causeTitle, ms } from './words.js';

/** @import { Anatomy, Timeline, TracedFrame } from './data.js' */

const ROW_HEIGHT = 19;
const LEAST_BAR_SHARE = 0.0005;

/** @param {number} state */
const stateColor = (state) => `--state-${state}`;

/** @param {Anatomy} anatomy */
function flameChart({ slices, spells, deadlineUs }) {
	const bars = [...slices, ...spells];
	const fromUs = bars.reduce((least, [, startUs]) => Math.min(least, startUs), 0);
	const toUs = bars.reduce((most, [, startUs, us]) => Math.max(most, startUs + us), deadlineUs);
	/** @param {number} us */
	const percent = (us) => `${(100 * us) / (toUs - fromUs)}%`;
	const reading = element('p', { class: 'muted note reading' }, 'Point at a slice or a state, or tap it.');

	/** @type {(startUs: number, us: number, row: number, text: string, className: string) => HTMLElement[]} */
	function bar(startUs, us, row, text, className) {
		if (us < LEAST_BAR_SHARE * (toUs - fromUs)) return [];
		const title = `${text}: ${ms(us)} ms, from ${ms(startUs)} ms`;
		const node = element('div', { class: className, title, onpointerenter: () => (reading.textContent = title) }, text);
		Object.assign(node.style, { left: percent(startUs - fromUs), width: percent(us), top: `${row * ROW_HEIGHT}px` });
		return [node];
	}

	const lanes = THREADS.flatMap((title, thread) => {
		const own = slices.filter((slice) => slice[0] === thread);
		const states = spells.filter((spell) => spell[0] === thread && spell[3]);
		if (!own.length && !states.length) return [];
		const firstRow = Number(states.length > 0);
		const lane = element('div', { class: 'lane' });
		for (const [, startUs, us, state, core] of states)
			lane.append(...bar(startUs, us, 0, STATES[state] + (core < 0 ? '' : ` on core ${core}`), `spell state-${state}`));
		for (const [, startUs, us, depth, name] of own)
			lane.append(...bar(startUs, us, firstRow + depth, names[name], 'slice'));
		lane.style.height = `${(own.reduce((most, slice) => Math.max(most, slice[3] + 1), 0) + firstRow) * ROW_HEIGHT}px`;
		return [element('div', { class: 'muted' }, title), lane];
	});
	/** @type {(us: number, className: string, text: string) => HTMLElement} */
	const mark = (us, className, text) => {
		const node = element('div', { class: className }, text);
		node.style.left = percent(us - fromUs);
		return node;
	};
	const { values, decimals } = ticks(fromUs / 1000, (toUs - (toUs - fromUs) / 10) / 1000, 5);
	const axis = element(
		'div',
		{ class: 'ruler' },
		...values.map((at) => mark(1000 * at, 'tick', `${at.toFixed(decimals)} ms`)),
	);
	const legend = element(
		'p',
		{ class: 'legend' },
		element('span', {}, swatch('--bad', 'dashes'), `deadline, at ${ms(deadlineUs)} ms`),
	);
	return [element('div', { class: 'flame' }, ...lanes, axis, mark(deadlineUs, 'deadline', '')), legend, reading];
}

/** @param {number[][]} statesUs */
function stateLines(statesUs) {
	return statesUs.flatMap((times, thread) => {
		const parts = times.flatMap((us, state) =>
			us >= 50 ? [element('span', {}, swatch(stateColor(state)), `${STATES[state]} ${ms(us)} ms`)] : [],
		);
		return parts.length ? [element('p', { class: 'legend states' }, element('b', {}, THREADS[thread]), ...parts)] : [];
	});
}

/** @type {(timeline: Timeline, frame: TracedFrame) => HTMLElement[]} */
export function tracePanel(timeline, { moment, shares, statesUs, activities, anatomy }) {
	const causes = shares
		.toSorted((a, b) => b[1] - a[1])
		.map(([cause, us]) => `${causeTitle(timeline, cause)} (${ms(us)} ms)`);
	const rows = activities
		.filter((activity) => activity[5] >= 50)
		.map(([thread, state, slice, peer, isDelay, us]) => [
			ms(us),
			element('span', {}, names[slice], isDelay > 0 && element('span', { class: 'muted' }, ', outside the frame')),
			`${THREADS[thread]}, ${STATES[state]}${names[peer] && ` (${names[peer]})`}`,
			meter(us / activities[0][5], stateColor(state)),
		]);
	return [
		element('p', {}, causes.length > 0 && `Beyond a smooth frame's time: ${causes.join(', ')}.`),
		note(moment),
		...(anatomy ? flameChart(anatomy) : []),
		element('h4', {}, 'What the frame waited for'),
		...stateLines(statesUs),
		tableOf(['ms', 'Innermost slice', 'Thread and state', ''], ['ms'], rows),
	];
}
