// The words and tables under a chart: the selected run or day, the steps, and every value.
import { addressWith } from '../shared/address.js';
import { element } from '../shared/dom.js';
import { tableOf } from '../shared/tables.js';
import { countText, numberOf, pointOf, positionsFrom, valueText } from './data.js';

/** @typedef {import('./series.js').Series} Series */
/** @typedef {import('../shared/dom.js').Child} Child */

const MOST_UNFOLDED_REMARKS = 3;

/**
 * As tableOf(), but a column without any text is left out.
 * @param {string[]} titles
 * @param {string[]} numeric
 * @param {Child[][]} rows
 */
function table(titles, numeric, rows) {
	const isKept = titles.map((_, column) => rows.some((row) => row[column]));
	return tableOf(
		titles.filter((_, column) => isKept[column]),
		numeric,
		rows.map((row) => row.filter((_, column) => isKept[column])),
	);
}

/** @param {import('./data.js').Place} place */
function notesOf({ notes = [] }) {
	const parts = notes.map(({ key, value, url }) =>
		element(
			'span',
			{ class: 'note' },
			`${key} `,
			element('code', {}, url ? element('a', { href: url, rel: 'noreferrer' }, value) : value),
			' ',
		),
	);
	return parts.length > 0 && element('span', {}, ...parts);
}

/**
 * @param {Series} series
 * @param {number} position
 */
function linkTo({ subject, places }, position) {
	const { name } = places[position];
	return element('a', { href: addressWith({ [subject.by]: name }), 'data-position': position }, name);
}

/**
 * @param {Series} series
 * @param {number} position
 */
function iterationsAt({ subject, metric }, position) {
	const cell = (/** @type {import('./data.js').Metric} */ each, /** @type {number} */ index) =>
		valueText(pointOf(each.lines[0], position).iterations[index] ?? null, each.unit);
	const metrics = [metric, ...subject.metrics.filter((other) => other !== metric)];
	const titles = metrics.map(({ title }) => title);
	const rows = (subject.iteration_names?.[position] ?? []).map((name, index) => [
		name,
		...metrics.map((each) => cell(each, index)),
	]);
	return rows.length > 0 && element('div', { id: 'iterations' }, table(['Iteration', ...titles], titles, rows));
}

/**
 * @param {Series} series
 * @param {number} position
 */
export function describePlace(series, position) {
	const { subject, metric, places } = series;
	const figures = metric.lines.flatMap((line) => {
		const { value, frames } = pointOf(line, position);
		const basis = frames ? ` of ${countText(frames)} frames` : '';
		const figure = element('b', { class: 'figure' }, valueText(value, metric.unit));
		return value === null
			? []
			: [element('p', {}, figure, ` ${metric.title}${basis}${line.name ? `, ${line.name}` : ''}`)];
	});
	const previous = positionsFrom(0, position - 1)
		.reverse()
		.find((at) => pointOf(metric.lines[0], at).value !== null);
	const before =
		subject.by === 'run' &&
		previous !== undefined &&
		element(
			'p',
			{ class: 'muted' },
			`Before it: ${valueText(pointOf(metric.lines[0], previous).value, metric.unit)} in `,
			linkTo(series, previous),
			' ',
			notesOf(places[previous]),
		);
	const { name, time } = places[position];
	const about = element(
		'div',
		{},
		element('h3', {}, name, time && element('span', { class: 'muted' }, ` ${time} UTC`)),
		...(figures.length ? figures : [element('p', { class: 'status unknown' }, 'Not measured')]),
		element('p', {}, notesOf(places[position])),
		before,
	);
	return [about, iterationsAt(series, position)];
}

/** @param {string[]} remarks */
export function remarksList(remarks) {
	const all = remarks.map((text) => element('p', { class: 'caution' }, text));
	const folded = all.splice(MOST_UNFOLDED_REMARKS);
	const summary = element('summary', {}, `${countText(folded.length)} more`);
	return element('div', {}, ...all, folded.length > 0 && element('details', {}, summary, ...folded));
}

/** @param {Series} series */
export function stepsTable(series) {
	const { metric, places } = series;
	const run = (/** @type {number} */ position) =>
		element('span', {}, linkTo(series, position), ' ', notesOf(places[position]));
	const rows = [...metric.steps]
		.reverse()
		.map((step) => [
			element('span', { class: `status ${step.tone}` }, step.title),
			step.change,
			step.before.text,
			step.after.text,
			run(step.previous),
			element('span', {}, step.is_gradual && 'about ', run(step.position)),
			step.undone !== null && run(step.undone),
		]);
	return table(['Kind', 'Change', 'From', 'To', 'Run before', 'First run', 'Gone in'], ['Change', 'From', 'To'], rows);
}

/**
 * A row for each value in the chart, the latest first.
 * @param {Series} series
 */
export function valuesTable(series) {
	const { subject, metric, places, first, last } = series;
	const rows = positionsFrom(first, last)
		.reverse()
		.flatMap((position) =>
			metric.lines.flatMap((line) => {
				const { value, frames, iterations } = pointOf(line, position);
				if (value === null) return [];
				const sorted = iterations.filter((each) => each !== null).sort((a, b) => numberOf(a) - numberOf(b));
				const ends = [sorted[0], sorted[sorted.length - 1]].map(
					(end) => sorted.length > 1 && valueText(end, metric.unit),
				);
				const place = places[position];
				const count = frames > 0 && metric.key !== 'frames' && countText(frames);
				return [
					[
						linkTo(series, position),
						place.time,
						line.name,
						valueText(value, metric.unit),
						...ends,
						count,
						notesOf(place),
					],
				];
			}),
		);
	const numeric = [metric.title, 'Lowest iteration', 'Highest iteration', 'Frames'];
	return table(
		[subject.by === 'day' ? 'Day (UTC)' : 'Run', 'Time (UTC)', 'Version', ...numeric, 'Notes'],
		numeric,
		rows,
	);
}
