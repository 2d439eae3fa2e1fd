// The controls above a chart, which choose another series or range. Each changes the address, and the page follows it.
import { addressWith, readAddress } from '../shared/address.js';
import { element } from '../shared/dom.js';
import { data, SUBJECT_NAMES } from './data.js';

/** @typedef {import('./data.js').Subject} Subject */
/** @typedef {import('./series.js').Series} Series */

const RANGES = [30, 90];

/**
 * Offers the subjects that differ in one respect, each as like the present one in the others as there is.
 * @param {Subject} subject
 * @param {string} title
 * @param {'row' | 'device' | 'source'} respect
 * @param {Subject[]} candidates
 */
function subjectSwitch(subject, title, respect, candidates) {
	const likeness = (/** @type {Subject} */ other) =>
		2 * Number(other.device === subject.device) + Number(other.source === subject.source);
	/** @type {Map<string | null, Subject>} */
	const choices = new Map();
	for (const other of candidates) {
		const rival = choices.get(other[respect]);
		if (!rival || likeness(other) > likeness(rival)) choices.set(other[respect], other);
	}
	const options = [...choices].map(([name, other]) =>
		element('option', { value: other.address, selected: name === subject[respect] }, name ?? 'unlabelled'),
	);
	const onchange = () => {
		const names = new URLSearchParams(select.value);
		const metrics = data.subjects.find(({ address }) => address === select.value)?.metrics;
		const kept = readAddress().get('metric');
		location.hash = addressWith({
			...Object.fromEntries(SUBJECT_NAMES.map((name) => [name, names.get(name)])),
			metric: metrics?.some(({ key }) => key === kept) ? kept : '',
		});
	};
	const select = element('select', { id: `switch-${respect}`, onchange }, ...options);
	return choices.size > 1 && element('label', {}, element('span', { class: 'muted' }, title), select);
}

/**
 * @param {string} name In the address.
 * @param {string} title
 * @param {string} present
 * @param {string[][]} choices Pairs of a value and its title.
 */
function buttons(name, title, present, choices) {
	const all = choices.map(([value, text], index) => {
		const onclick = () =>
			(location.hash = addressWith({ [name]: value, ...(name === 'last' && { run: '', day: '' }) }));
		return element(
			'button',
			{ id: `switch-${name}-${index}`, type: 'button', 'aria-pressed': String(value === present), onclick },
			text,
		);
	});
	return all.length > 1 && element('div', { class: 'choices', role: 'group', 'aria-label': title }, ...all);
}

/**
 * @param {Series} series
 * @param {number} length How many runs or days it has in all.
 */
export function makeSwitches({ subject, metric, first, last }, length) {
	const peers = data.subjects.filter(({ by }) => by === subject.by);
	const inRow = peers.filter(({ row }) => row === subject.row);
	const ranges = RANGES.filter((count) => count < length).map((count) => [String(count), `Last ${count}`]);
	const shown = last - first + 1;
	return element(
		'div',
		{ class: 'switches' },
		subjectSwitch(subject, subject.by === 'day' ? 'App' : 'Scenario', 'row', peers),
		subjectSwitch(subject, 'Device', 'device', inRow),
		subjectSwitch(
			subject,
			'Source',
			'source',
			inRow.filter(({ device }) => device === subject.device),
		),
		buttons(
			'metric',
			'Metric',
			metric.key,
			subject.metrics.map(({ key, title }) => [key, title]),
		),
		buttons('last', 'Range', shown < length ? String(shown) : '', [...ranges, ['', `All ${length}`]]),
	);
}
