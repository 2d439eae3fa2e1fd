// The view of one series, which takes the overview's place.
import { writeAddress } from '../shared/address.js';
import { element, fill } from '../shared/dom.js';
import { makeSortable } from '../shared/tables.js';
import { makeChart, makeLegend } from './chart.js';
import { extentOf, placesOf } from './data.js';
import { describePlace, remarksList, stepsTable, valuesTable } from './details.js';
import { makeSwitches } from './switches.js';

/**
 * One metric of one subject, from the position `first` to `last`.
 * @typedef {{subject: import('./data.js').Subject, metric: import('./data.js').Metric,
 *   places: import('./data.js').Place[], first: number, last: number, lastMeasured: number}} Series
 */

/**
 * Reads the address. A link may be older than the page, so what it names in vain is told in `lacks`.
 * @param {import('./data.js').Subject} subject
 * @param {URLSearchParams} view
 */
function readView(subject, view) {
	const places = placesOf(subject);
	const named = subject.metrics.find(({ key }) => key === view.get('metric'));
	const metric = named ?? subject.metrics[0];
	const extent = extentOf(subject, metric);
	const found = places.findIndex(({ name }) => name === view.get(subject.by));
	const isFound = found >= extent.first && found <= extent.last;
	const position = isFound ? found : extent.lastMeasured;
	const count = Math.floor(Number(view.get('last')));
	const first = Math.max(extent.first, count > 0 ? Math.min(extent.last - count + 1, position) : 0);
	const lacks = [!named && 'metric', !isFound && subject.by].flatMap((name) =>
		name && view.get(name) ? [`${name} ${view.get(name)}`] : [],
	);
	return {
		series: { subject, metric, places, ...extent, first },
		position,
		length: extent.last - extent.first + 1,
		lacks,
	};
}

/** @param {import('./data.js').Subject} subject */
function findingsOf(subject) {
	const items = document.querySelectorAll('#overview .finding');
	return (
		items.length > 0 &&
		subject.findings.length > 0 &&
		element('ul', { class: 'findings' }, ...subject.findings.map((index) => items[index].cloneNode(true)))
	);
}

/**
 * Fills `section`, and returns what the keys and the window's size act on.
 * @param {HTMLElement} section
 * @param {import('./data.js').Subject} subject
 * @param {URLSearchParams} view
 */
export function showSeries(section, subject, view) {
	const { series, position, length, lacks } = readView(subject, view);
	const { metric, places, first, last } = series;
	let selected = position;
	const panel = element('div', { id: 'place' });
	const chart = makeChart(series, pick);

	/** @param {number} wanted */
	function pick(wanted) {
		selected = Math.min(Math.max(wanted, first), last);
		writeAddress({ [subject.by]: places[selected].name });
		showSelected();
	}

	function showSelected() {
		chart.select(selected);
		fill(panel, ...describePlace(series, selected));
	}

	const stepPositions = metric.steps.map((step) => step.position).filter((at) => at >= first);
	/** @type {Map<string, () => void>} */
	const keys = new Map([
		['ArrowLeft', () => pick(selected - 1)],
		['ArrowRight', () => pick(selected + 1)],
		['p', () => pick(stepPositions.filter((at) => at < selected).at(-1) ?? selected)],
		['n', () => pick(stepPositions.find((at) => at > selected) ?? selected)],
	]);
	chart.node.addEventListener('keydown', (event) => {
		if (event.key !== 'Home' && event.key !== 'End') return;
		event.preventDefault();
		pick(event.key === 'Home' ? first : last);
	});
	const values = valuesTable(series);
	const hasSteps = metric.steps.length > 0;
	fill(
		section,
		element('nav', {}, element('a', { href: '#', id: 'back' }, '← Overview')),
		element('h2', { tabindex: -1 }, `${subject.name}: ${metric.title}`),
		lacks.length > 0 &&
			element('p', { class: 'caution' }, `The link names ${lacks.join(' and ')}, which this series lacks.`),
		makeSwitches(series, length),
		chart.node,
		makeLegend(series),
		element(
			'div',
			{ class: 'stepper' },
			element('button', { type: 'button', onclick: keys.get('ArrowLeft') }, '← Earlier'),
			element('button', { type: 'button', onclick: keys.get('ArrowRight') }, 'Later →'),
			element(
				'span',
				{ class: 'muted wide' },
				`Keys: ← and → for a ${subject.by}, ${hasSteps ? 'p and n for a change, ' : ''}Esc for the overview`,
			),
		),
		panel,
		remarksList(subject.remarks),
		subject.findings.length > 0 && element('h3', {}, 'Findings'),
		findingsOf(subject),
		hasSteps && element('h3', {}, `Changes of ${metric.title}`),
		hasSteps && element('div', { id: 'steps' }, stepsTable(series)),
		element('h3', {}, subject.by === 'day' ? 'Days' : 'Runs'),
		element('p', { class: 'muted' }, subject.basis),
		element('div', { id: 'values' }, values),
	);
	const valuesNode = values.querySelector('table');
	if (valuesNode) makeSortable(valuesNode, writeAddress)(view.get('sort') ?? '', view.get('filter') ?? '');
	section.onclick = (event) => {
		const link = event.target instanceof HTMLElement ? event.target.dataset.position : undefined;
		// A run within the range is selected in place. For any other the link is followed, which widens the range.
		if (!link || Number(link) < first || event.ctrlKey || event.metaKey) return;
		event.preventDefault();
		pick(Number(link));
		chart.node.focus();
	};
	chart.draw();
	showSelected();
	return { keys, redraw: chart.draw };
}
