// What the timeline's marks mean, and what it leaves out.
import { element } from '../shared/dom.js';
import { NO_DURATION } from './data.js';
import { namedProcesses } from './paint.js';
import { hasBars, showsMean, showsStages } from './paint_frames.js';
import { swatch } from './parts.js';
import { contrast, count, ms, plural } from './words.js';

/** @import { Child } from '../shared/dom.js' */
/** @import { Plot } from './plot.js' */
/** @import { Lane } from './strip.js' */
/** @import { View } from './view.js' */

/** @type {(color: string, shape: string, text: string) => HTMLElement} */
const key = (color, shape, text) => element('span', {}, swatch(color, shape), text);

/** @type {(view: View, plot: Plot) => Child[]} */
export function legendOf(view, plot) {
	const { timeline, overlay, strip } = view;
	const { quantity } = timeline;
	return [
		...(showsStages(view, plot)
			? timeline.stages.map(({ name, color }) => key(color, '', name))
			: [key('--data', '', hasBars(plot) ? quantity : `${quantity}, the slowest in each column`)]),
		showsMean(view, plot) && key('--data-strong', '', 'mean'),
		(view.cause >= 0 || view.isJudged) && key('--bad', 'triangle', view.cause < 0 ? 'janky' : 'marked'),
		key('--good', 'dashes', timeline.intervalLabel),
		overlay && key('--ink', 'stroke', `${contrast(overlay, timeline)} (△ janky)`),
		strip.hasGaps && key('--warn-band', '', 'not captured'),
		plot.cpu && key('--data', 'pale', 'CPU: whole machine'),
		...namedProcesses(strip).map((name, index) => key(`--series-${index + 1}`, 'stroke', name)),
	];
}

/** @param {Lane} lane */
function thinningOf({ timeline, frames }) {
	const { count: kept, total, details } = frames;
	return [
		kept < total
			? `Thinned: ${count(kept)} of ${count(total)} frames are drawn. Every janky frame and every frame above p99 is kept; each of the others is the slowest of a few neighbours.`
			: details.size < total && `All ${count(total)} frames are drawn.`,
		details.size < total &&
			`Thinned: stages, file and line are kept for ${count(details.size)}, janky frames first and then the slowest.`,
		timeline.tracedLeftOut &&
			`Thinned: the slices of the ${plural(timeline.tracedLeftOut, 'shortest slow frame')} are left out.`,
		timeline.anatomiesLeftOut &&
			`Thinned: the nested slices of ${plural(timeline.anatomiesLeftOut, 'frame')} are left out.`,
		timeline.eventLimit &&
			`Thinned: only ${count(timeline.eventLimit)} events are kept, ANRs first and then the longest.`,
	];
}

/** @type {(view: View, plot: Plot) => string} */
export function notesOf({ timeline, strip }, { scale }) {
	const doubt = strip.loads.find((loads) => loads.doubt)?.doubt;
	const { overlay } = strip;
	return [
		!timeline.hasTimes && 'These rows have no times, so the axis counts them.',
		scale.kneeUs && `The scale is logarithmic above ${ms(scale.kneeUs)} ms.`,
		strip.lane.frames.flags.some((flags) => flags & NO_DURATION) &&
			'A frame without a duration, such as a dropped one, has no bar.',
		...thinningOf(strip.lane),
		overlay && overlay.frames.count < overlay.frames.total && 'The overlay is thinned in the same way.',
		strip.loads.some(({ isMerged }) => isMerged) &&
			'Thinned: CPU samples are merged, and the highest of each few is kept.',
		doubt && `The CPU's alignment is approximate: ${doubt}.`,
	]
		.filter(Boolean)
		.join(' ');
}
