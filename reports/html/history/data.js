// What data.c writes into the page, and how its values read. A position is an index into `runs` or into `days`.
import { pageData } from '../shared/dom.js';

/** @typedef {number | {at_least: number} | null} Value */
/** @typedef {{key: string, value: string, url?: string}} Note */
/** @typedef {{name: string, time?: string, notes?: Note[]}} Place A run or a day. */
/** @typedef {{first: number, last: number, value: number, text: string}} Level */
/**
 * @typedef {object} Step
 * @property {string} title
 * @property {string} tone
 * @property {string} change
 * @property {number} position Of the first run that is affected.
 * @property {number} previous
 * @property {number | null} undone
 * @property {boolean} is_gradual
 * @property {Level} before
 * @property {Level} after
 */
/**
 * The arrays start at the position `first`.
 * @typedef {{name?: string, style: number, first: number, values: Value[], frames: (number | null)[],
 *   iterations?: (Value[] | null)[]}} Line
 */
/**
 * @typedef {{key: string, title: string, unit: string, least_span: number, level?: {value: number, text: string},
 *   lines: Line[], steps: Step[]}} Metric
 */
/**
 * @typedef {object} Subject
 * @property {string} address The names that select it, as in a link.
 * @property {string} name
 * @property {string} row
 * @property {string | null} device
 * @property {string} source
 * @property {string} basis
 * @property {'run' | 'day'} by
 * @property {string[]} remarks
 * @property {number[]} findings
 * @property {(string[] | null)[]} [iteration_names] By position.
 * @property {Metric[]} metrics
 */

/** @type {{runs: Place[], days: Place[], subjects: Subject[], few_frames: number}} */
export const data = pageData();

for (const { metrics } of data.subjects) for (const { steps } of metrics) steps.sort((a, b) => a.position - b.position);

export const SUBJECT_NAMES = ['app', 'layer', 'scenario', 'device', 'source', 'by'];

/** @param {URLSearchParams} view */
export function findSubject(view) {
	return data.subjects.find((subject) => {
		const own = new URLSearchParams(subject.address);
		return SUBJECT_NAMES.every((name) => (own.get(name) ?? '') === (view.get(name) ?? ''));
	});
}

/** @param {Subject} subject */
export function placesOf(subject) {
	return subject.by === 'day' ? data.days : data.runs;
}

/**
 * Returns NaN where nothing was measured.
 * @param {Value | undefined} value
 */
export function numberOf(value) {
	return typeof value === 'number' ? value : (value?.at_least ?? NaN);
}

/**
 * What a line holds at a position.
 * @param {Line} line
 * @param {number} position
 */
export function pointOf(line, position) {
	const index = position - line.first;
	const value = line.values[index] ?? null;
	return {
		value,
		number: numberOf(value),
		frames: line.frames[index] ?? 0,
		iterations: line.iterations?.[index] ?? [],
	};
}

/**
 * @param {number} first
 * @param {number} last
 */
export function positionsFrom(first, last) {
	return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/**
 * The first and last position that a subject's chart can show. Runs go on to the latest, so that a lack of them shows.
 * @param {Subject} subject
 * @param {Metric} metric
 */
export function extentOf(subject, metric) {
	const lastMeasured = Math.max(...metric.lines.map((line) => line.first + line.values.length - 1));
	const first = Math.min(...metric.lines.map((line) => line.first));
	return { first, last: subject.by === 'day' ? lastMeasured : data.runs.length - 1, lastMeasured };
}

const [WHOLE, TENTHS, HUNDREDTHS] = [0, 1, 2].map(
	(digits) => new Intl.NumberFormat('en', { minimumFractionDigits: digits, maximumFractionDigits: digits }),
);

/** @param {number} count */
export function countText(count) {
	return WHOLE.format(count);
}

/**
 * Rounds as gfxreport's text does: "14.6 ms", "3.20%", or "4,950+ ms" for a lower bound.
 * @param {Value} value
 * @param {string} unit
 */
export function valueText(value, unit) {
	if (value === null) return 'n/a';
	if (typeof value === 'object') return `${countText(Math.floor(value.at_least))}+ ${unit}`;
	if (unit === '%') return `${HUNDREDTHS.format(value)}%`;
	const size = Math.abs(value);
	const format = size >= 10000 || Number.isInteger(value) ? WHOLE : TENTHS;
	return `${size > 0 && size < 1 ? Number(value.toPrecision(3)) : format.format(value)} ${unit}`.trim();
}
