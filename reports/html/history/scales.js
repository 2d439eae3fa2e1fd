// Where a chart puts positions and values, and its two axes.
import { shape } from '../shared/dom.js';
import { numberOf, pointOf, positionsFrom } from './data.js';

/** @typedef {import('./series.js').Series} Series */
/** @typedef {ReturnType<typeof makeScales>} Scales */

const MARGIN = { left: 58, right: 12, top: 28, bottom: 26 };
const VALUE_TICKS = 6;
const LONGEST_TICK_NAME = 16;
export const CHARACTER_PX = 7;

/** @param {string} name */
export function shortened(name) {
	const letters = [...name];
	return letters.length > LONGEST_TICK_NAME ? `${letters.slice(0, 5).join('')}…${letters.slice(-10).join('')}` : name;
}

/**
 * The range holds every iteration, and is never so narrow that noise looks like a change. Days are far
 * noisier than a lab's runs, so theirs starts at zero.
 * @param {Series} series
 */
function valueRange({ subject, metric, first, last }) {
	let [low, high] = [Infinity, -Infinity];
	for (const line of metric.lines) {
		for (const position of positionsFrom(first, last)) {
			const { value, iterations } = pointOf(line, position);
			for (const number of [value, ...iterations].map(numberOf).filter(Number.isFinite))
				[low, high] = [Math.min(low, number), Math.max(high, number)];
		}
	}
	if (low > high) low = high = metric.level?.value ?? 0;
	if (subject.by === 'day') return { low: 0, high: Math.max(high * 1.1, metric.least_span) || 1 };
	const span = Math.max((high - low) * 1.1, metric.least_span) || 1;
	const start = Math.max((low + high - span) / 2, low < 0 ? -Infinity : 0);
	return { low: start, high: start + span };
}

/**
 * @param {Series} series
 * @param {number} width
 * @param {number} height
 */
export function makeScales(series, width, height) {
	const { first, last } = series;
	const { low, high } = valueRange(series);
	const [left, right, top, bottom] = [MARGIN.left, width - MARGIN.right, MARGIN.top, height - MARGIN.bottom];
	const pitch = (right - left) / (last - first + 1);
	return {
		...{ left, right, top, bottom, pitch, low, high },
		/** @param {number} position */
		x: (position) => Math.min(Math.max(left + (position - first + 0.5) * pitch, left), right),
		/** @param {number} value */
		y: (value) => bottom - ((value - low) / (high - low)) * (bottom - top),
		/** @param {number} x */
		positionAt: (x) => Math.min(Math.max(first + Math.floor((x - left) / pitch), first), last),
	};
}

/**
 * @param {Series} series
 * @param {Scales} scales
 */
export function drawAxes({ metric, places, first, last }, { left, right, bottom, pitch, low, high, x, y }) {
	const axes = shape('g', { class: 'axes' });
	const rough = (high - low) / VALUE_TICKS;
	const power = 10 ** Math.floor(Math.log10(rough));
	const round = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
	const interval = metric.unit || high < 1.1 ? round : Math.max(round, 1);
	const format = new Intl.NumberFormat('en', {
		maximumSignificantDigits: 6,
		notation: high >= 1e5 ? 'compact' : 'standard',
	});
	for (const count of positionsFrom(Math.ceil(low / interval), Math.floor(high / interval))) {
		const at = y(count * interval);
		const label = format.format(count * interval || 0) + (metric.unit === '%' ? '%' : '');
		axes.append(
			shape('path', { d: `M${left} ${at}H${right}` }),
			shape('text', { x: left - 8, y: at + 4, 'text-anchor': 'end' }, label),
		);
	}
	if (metric.unit !== '%') axes.append(shape('text', { x: left - 8, y: 14, 'text-anchor': 'end' }, metric.unit));
	axes.append(shape('path', { class: 'base', d: `M${left} ${bottom}H${right}` }));

	// The latest run always has its name, so the names are placed from the right.
	let free = right + MARGIN.right;
	for (let position = last; position >= first; position--) {
		const name = shortened(places[position].name);
		const half = (name.length * CHARACTER_PX) / 2;
		const middle = position === last ? Math.min(x(position), free - half) : x(position);
		if (middle + half > free || middle - half < 0) continue;
		free = middle - half - Math.min(40, 16 + pitch * 4);
		axes.append(
			shape('path', { class: 'base', d: `M${x(position)} ${bottom}v4` }),
			shape('text', { x: middle, y: bottom + 18, 'text-anchor': 'middle' }, name),
		);
	}
	return axes;
}
