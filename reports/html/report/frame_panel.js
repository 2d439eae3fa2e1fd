// Everything that is known of the chosen frame.
import { element } from '../shared/dom.js';
import { tableOf } from '../shared/tables.js';
import { meter, note, swatch } from './parts.js';
import { contextOf } from './pointing.js';
import { tracePanel } from './trace_panel.js';
import { count, frameCauses, framePlace, frameVerdict, ms } from './words.js';

/** @import { Child } from '../shared/dom.js' */
/** @import { Detail, Timeline } from './data.js' */
/** @import { Plot } from './plot.js' */
/** @import { View } from './view.js' */

/** @type {(timeline: Timeline, detail: Detail) => Child} */
function stageTable({ stages }, { stagesUs }) {
	const longestUs = Math.max(...stagesUs.map((us) => us || 0));
	const rows = stages.map(({ name, color }, stage) => [
		element('span', {}, swatch(color), name),
		ms(stagesUs[stage]),
		meter(stagesUs[stage] / longestUs, color),
	]);
	return rows.length > 0 && tableOf(['Stage', 'ms', ''], ['ms'], rows);
}

/** @param {Detail} detail */
function origin({ file, line, window, overrunUs }) {
	const deadline = overrunUs > 0 ? `${ms(overrunUs)} ms after` : `${ms(-overrunUs || 0)} ms before`;
	return [
		!isNaN(overrunUs) && element('p', {}, `It ended ${deadline} its deadline.`),
		element(
			'p',
			{ class: 'origin' },
			element('code', {}, isNaN(line) ? file : `${file}:${line}`),
			window && element('span', { class: 'muted' }, ` · ${window}`),
		),
	];
}

/** @type {(view: View, plot: Plot) => Child[]} */
export function framePanel(view, plot) {
	const { timeline, frame } = view;
	const { lane } = view.strip;
	const { tone, text } = frameVerdict(lane, frame);
	const detail = lane.frames.details.get(frame);
	const traced = timeline.traced?.find(({ index }) => index === frame);
	const causes = frameCauses(lane, frame).join(', ');
	const standsFor = lane.frames.standsFor[frame];
	const context = contextOf(view, plot, frame);
	return [
		element(
			'h3',
			{},
			element('span', { class: `status ${tone}` }, text),
			` · frame ${count(frame + 1)} ${framePlace(lane, frame)}`,
		),
		!traced && causes && element('p', {}, `It lost most time to ${causes}.`),
		...(detail
			? origin(detail)
			: [
					note(
						'This page has too many frames to hold the stages and the line of each. `gfxreport export` has them all.',
					),
				]),
		standsFor > 1 && note(`It is the slowest of ${count(standsFor)} neighbouring frames, and stands for them.`),
		detail && stageTable(timeline, detail),
		...(traced ? tracePanel(timeline, traced) : []),
		timeline.traced &&
			!traced &&
			note(
				causes
					? 'Only the longest slow frames have their slices in this page.'
					: 'Slices and states are kept only for the frames that the app made slow.',
			),
		context.length > 0 && element('div', { class: 'context' }, element('h4', {}, 'At that time'), ...context),
	];
}
