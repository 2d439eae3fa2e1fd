// Draws one series: its runs or days, their iterations, and its levels and steps.
import { element, fill, shape } from '../shared/dom.js';
import { data, numberOf, pointOf, positionsFrom, valueText } from './data.js';
import { CHARACTER_PX, drawAxes, makeScales, shortened } from './scales.js';

/** @typedef {import('./series.js').Series} Series */
/** @typedef {import('./scales.js').Scales} Scales */

const LEAST_PX_FOR_DOTS = 7;

/**
 * A path of round dots, whose size is the stroke's width.
 * @param {string} kind
 * @param {number[][]} points
 */
function dots(kind, points) {
	return shape('path', { class: `dots ${kind}`, d: points.map(([x, y]) => `M${x} ${y}h0`).join('') });
}

/**
 * @param {Series} series
 * @param {Scales} scales
 * @param {import('./data.js').Line} line
 */
function drawLine({ subject, first, last }, { x, y, pitch }, line) {
	const points = positionsFrom(first, last)
		.map((position) => ({ position, ...pointOf(line, position) }))
		.filter(({ value }) => value !== null);
	const place = (/** @type {typeof points[0]} */ point) => [x(point.position), y(point.number)];
	const follows = (/** @type {number} */ index) => points[index]?.position - points[index - 1]?.position === 1;
	const solid = points.map((point, index) => `${follows(index) ? 'L' : 'M'}${place(point)}`);
	const gaps = points.map((point, index) =>
		index && !follows(index) ? `M${place(points[index - 1])}L${place(point)}` : '',
	);
	const iterations = points.flatMap(({ position, iterations: values }) =>
		values.filter((value) => value !== null).map((value) => [x(position), y(numberOf(value))]),
	);
	const isRoomy = pitch >= LEAST_PX_FOR_DOTS;
	const bounds = points.filter(({ value }) => typeof value === 'object');
	const thin = points.filter(({ frames }) => subject.by === 'day' && frames < data.few_frames);
	return shape(
		'g',
		{ class: `line line-${line.style}${isRoomy ? '' : ' dense'}` },
		dots('iterations', iterations),
		shape('path', { class: 'gaps', d: gaps.join('') }),
		shape('path', { class: 'values', d: solid.join('') }),
		dots('points', points.filter((_, index) => isRoomy || !(follows(index) || follows(index + 1))).map(place)),
		dots('hollow', thin.map(place)),
		shape('path', { class: 'bounds', d: bounds.map((point) => `M${place(point)}m-4 -6l4 -6l4 6`).join('') }),
	);
}

/**
 * A step that was undone has two edges: it was bad news where it came, and good news only where it went.
 * @param {import('./data.js').Step} step
 */
function edgesOf({ title, tone, change, position, undone, before, after }) {
	const levels = [before, after];
	if (undone === null) return [{ position, tone, label: `${title} ${change}`, levels }];
	return [
		{ position, tone: 'warn', label: change, levels },
		{ position: undone, tone, label: title, levels: [] },
	];
}

/**
 * A label is left out if a later step's covers its place, and its edge then stops short of that label.
 * The table of steps lists them all.
 * @param {Series} series
 * @param {Scales} scales
 */
function drawSteps({ metric, first }, { x, y, left, right, top, bottom, low, high }) {
	let free = right;
	const edges = metric.steps.flatMap(edgesOf).sort((a, b) => b.position - a.position);
	return edges.map(({ position, tone, label, levels }) => {
		const bars = levels
			.filter((level) => level.last >= first && level.value >= low && level.value <= high)
			.map((level) => `M${x(level.first - 0.5)} ${y(level.value)}H${x(level.last + 0.5)}`);
		const edge = x(position - 0.5);
		const width = (label.length + 2) * CHARACTER_PX;
		const start = Math.max(Math.min(edge - width / 2, right - width), left);
		const isLabelled = position >= first && start + width <= free;
		if (isLabelled) free = start;
		return shape(
			'g',
			{ class: `step ${tone}` },
			shape('path', { class: 'bars', d: bars.join('') }),
			position >= first && shape('path', { class: 'edge', d: `M${edge} ${isLabelled ? top - 8 : top + 24}V${bottom}` }),
			isLabelled && shape('text', { x: start + width / 2, y: 14, 'text-anchor': 'middle' }, label),
		);
	});
}

/**
 * Shades the runs after the last that measured the series, and draws its present level.
 * @param {Series} series
 * @param {Scales} scales
 */
function drawBackground({ metric, last, lastMeasured }, { x, y, left, right, top, bottom, low, high }) {
	const start = x(lastMeasured + 0.5);
	const level = metric.level?.value ?? NaN;
	return [
		lastMeasured < last &&
			shape('rect', { class: 'absent', x: start, y: top, width: right - start, height: bottom - top }),
		level >= low && level <= high && shape('path', { class: 'level', d: `M${left} ${y(level)}H${right}` }),
	];
}

/**
 * @param {Series} series
 * @param {number} position
 */
function describe({ metric, places }, position) {
	const values = metric.lines.flatMap((line) => {
		const { value } = pointOf(line, position);
		return value === null ? [] : [`${line.name ? `${line.name}: ` : ''}${valueText(value, metric.unit)}`];
	});
	return [shortened(places[position].name), ...(values.length ? values : ['not measured'])];
}

/**
 * @param {Series} series
 * @param {(position: number) => void} onPick
 */
export function makeChart(series, onPick) {
	const tip = element('div', { class: 'tip', hidden: true });
	const cursor = shape('g', { class: 'cursor' });
	const svg = shape('svg', { 'aria-hidden': 'true' });
	const node = element('div', { id: 'chart', role: 'slider', tabindex: 0 }, svg, tip);
	node.ariaLabel = `${series.metric.title} by ${series.subject.by}`;
	node.ariaValueMin = String(series.first);
	node.ariaValueMax = String(series.last);
	let scales = makeScales(series, 1000, 300);
	let selected = series.lastMeasured;

	/** @param {number} position */
	function select(position) {
		const { x, y, top, bottom } = scales;
		selected = position;
		const numbers = series.metric.lines.map((line) => pointOf(line, position).number).filter(Number.isFinite);
		const rings = numbers.map((number) => shape('circle', { cx: x(position), cy: y(number), r: 6 }));
		fill(cursor, shape('path', { d: `M${x(position)} ${top}V${bottom}` }), ...rings);
		node.ariaValueNow = String(position);
		node.ariaValueText = describe(series, position).join(', ');
	}

	function draw() {
		const width = node.clientWidth;
		const height = Math.round(Math.min(Math.max(width * 0.3, 230), 340));
		scales = makeScales(series, width, height);
		svg.setAttribute('viewBox', `0 0 ${width} ${height}`);
		const lines = series.metric.lines.map((line) => drawLine(series, scales, line));
		fill(
			svg,
			...drawBackground(series, scales),
			drawAxes(series, scales),
			...lines,
			...drawSteps(series, scales),
			cursor,
		);
		select(selected);
	}

	const positionOf = (/** @type {MouseEvent} */ event) =>
		scales.positionAt(event.clientX - node.getBoundingClientRect().left);
	node.addEventListener('click', (event) => onPick(positionOf(event)));
	node.addEventListener('pointerleave', () => (tip.hidden = true));
	node.addEventListener('pointermove', (event) => {
		const position = positionOf(event);
		const [name, ...values] = describe(series, position);
		fill(tip, element('b', {}, name), ...values.map((text) => element('div', {}, text)));
		tip.hidden = false;
		const x = scales.x(position);
		tip.style.left = `${Math.max(x > node.clientWidth / 2 ? x - tip.offsetWidth - 12 : x + 12, 0)}px`;
	});
	return { node, draw, select };
}

/** @param {Series} series */
export function makeLegend({ subject, metric, last, lastMeasured }) {
	const key = (/** @type {string} */ kind, /** @type {string} */ text) => element('li', { class: kind }, text);
	const hasBound = metric.lines.some((line) => line.values.some((value) => value?.constructor === Object));
	const hasThin = metric.lines.some((line) =>
		line.frames.some((frames) => frames !== null && frames < data.few_frames),
	);
	return element(
		'ul',
		{ class: 'legend' },
		...metric.lines.map((line) => key(`key-line line-${line.style}`, line.name ?? 'a run')),
		metric.lines[0].iterations?.some(Boolean) && key('key-iteration', 'an iteration'),
		metric.level && key('key-level', `present level, ${metric.level.text}`),
		metric.steps.length > 0 &&
			key(`key-bar ${edgesOf(metric.steps[metric.steps.length - 1])[0].tone}`, 'levels before and after a change'),
		lastMeasured < last && key('key-absent', 'not measured'),
		subject.by === 'day' && hasThin && key('key-hollow', `under ${data.few_frames} frames`),
		hasBound && key('key-bound', 'at least this much'),
	);
}
