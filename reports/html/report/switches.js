// The switches that choose the timeline, its overlay and its session, and the buttons that mark a cause.
import { element } from '../shared/dom.js';
import { timelines } from './data.js';
import { note } from './parts.js';
import { baselineOf, comparableWith, nearestTimeline, SWITCHES, View } from './view.js';
import { causeTitle, contrast, count } from './words.js';

/** @import { Child } from '../shared/dom.js' */

/** @type {(name: string, title: string, options: string[], chosen: number, choose: (index: number) => void) => Child} */
function menu(name, title, options, chosen, choose) {
	const select = element('select', {
		name,
		disabled: options.length < 2,
		onchange: () => choose(select.selectedIndex),
	});
	for (const option of options) select.append(element('option', {}, option));
	select.selectedIndex = chosen;
	return element('label', {}, element('span', { class: 'muted' }, title), select);
}

/** @type {(view: View, show: (view: View) => void) => Child[]} */
export function switchesOf({ timeline, overlay, session }, show) {
	const menus = SWITCHES.map((key) => {
		const among = timelines.filter(({ switches }) => key === 'app' || switches.app === timeline.switches.app);
		const values = [...new Set(among.map(({ switches }) => switches[key]))];
		const choose = (/** @type {number} */ index) => {
			const next = nearestTimeline(
				timeline.switches,
				among.filter(({ switches }) => switches[key] === values[index]),
			);
			const { name } = timeline.sessions[session] ?? {};
			show(
				new View(
					next,
					baselineOf(next),
					next.sessions.findIndex((other) => other.name === name),
				),
			);
		};
		const title = key[0].toUpperCase() + key.slice(1);
		const options = values.map((value) => value || '(none)');
		return (
			(key === 'app' || values.length > 1) && menu(key, title, options, values.indexOf(timeline.switches[key]), choose)
		);
	});
	const sessions = timeline.sessions.map(({ name }) => name);
	const others = comparableWith(timeline);
	return [
		...menus,
		sessions.length > 1 &&
			menu(
				'session',
				sessions[0].startsWith('iteration') ? 'Iteration' : 'Part',
				[`all ${count(sessions.length)}, end to end`, ...sessions],
				session + 1,
				(index) => show(new View(timeline, overlay, index - 1)),
			),
		others.length > 0 &&
			menu(
				'with',
				'Overlay',
				['none', ...others.map((other) => contrast(other, timeline))],
				overlay ? others.indexOf(overlay) + 1 : 0,
				(index) => show(new View(timeline, others[index - 1], session)),
			),
	];
}

/** @type {(view: View, mark: (cause: number) => void) => Child[]} */
export function causeButtons({ timeline, strip, cause: marked }, mark) {
	const { frames, first, end } = strip.lane;
	const counts = timeline.causes.map(() => 0);
	for (let i = first; i < end; i++)
		for (let bits = frames.causes[i], cause = 0; bits; bits >>>= 1, cause++) counts[cause] += bits & 1;
	const causes = [...counts.keys()].filter((cause) => counts[cause] || cause === marked);
	// A trace's causes come ranked by the time that they cost.
	if (!timeline.traced) causes.sort((a, b) => counts[b] - counts[a]);
	const { description, remedy } = timeline.causes[marked] ?? {};
	return [
		causes.length > 0 && element('span', { class: 'muted' }, 'Mark frames slowed by'),
		...causes.map((cause) =>
			element(
				'button',
				{
					type: 'button',
					name: `cause-${cause + 1}`,
					'aria-pressed': String(cause === marked),
					onclick: () => mark(cause === marked ? -1 : cause),
				},
				`${causeTitle(timeline, cause)} `,
				element('b', {}, count(counts[cause])),
			),
		),
		description && note(`In these frames: ${description}. ${remedy}.`),
	];
}
