// How the explorer words numbers and frames.
import { JANKY, NO_DURATION, NO_VERDICT, timelines } from './data.js';
import { sessionOfFrame } from './strip.js';

/** @import { Timeline } from './data.js' */
/** @import { Lane } from './strip.js' */

/** @param {number} number */
export const count = (number) => number.toLocaleString('en');

/** @type {(number: number, noun: string) => string} */
export const plural = (number, noun) => `${count(number)} ${noun}${number === 1 ? '' : 's'}`;

/** @param {number} us */
export const ms = (us) =>
	isNaN(us) ? 'n/a' : (us / 1000).toLocaleString('en', { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** @type {(timeline: Timeline, position: number) => string} */
export const place = (timeline, position) =>
	timeline.hasTimes ? `${position.toFixed(3)} s` : `row ${Math.ceil(position)}`;

/**
 * @param {Lane} lane
 * @param {number} index
 */
export function framePlace(lane, index) {
	const at = `at ${place(lane.timeline, lane.frames.positions[index])}`;
	const { name } = sessionOfFrame(lane, index);
	return lane.timeline.sessions.length > 1 ? `${at} of ${name}` : at;
}

/**
 * @param {Lane} lane
 * @param {number} index
 */
export function frameVerdict({ frames }, index) {
	const flags = frames.flags[index];
	const duration = flags & NO_DURATION ? 'no duration' : `${ms(frames.us[index])} ms`;
	if (flags & JANKY) return { tone: 'bad', text: `${duration}, janky` };
	return flags & NO_VERDICT
		? { tone: 'unknown', text: `${duration}, not judged` }
		: { tone: 'good', text: `${duration}, not janky` };
}

/**
 * @param {Timeline} timeline
 * @param {number} cause
 */
export function causeTitle({ causes }, cause) {
	const { title, thread } = causes[cause];
	return causes.some((other, index) => index !== cause && other.title === title) ? `${title}, ${thread}` : title;
}

/**
 * @param {Lane} lane
 * @param {number} index
 */
export function frameCauses({ timeline, frames }, index) {
	return timeline.causes.flatMap((_, cause) =>
		frames.causes[index] & (1 << cause) ? [causeTitle(timeline, cause)] : [],
	);
}

/**
 * What sets a timeline apart from another.
 * @param {Timeline} timeline
 * @param {Timeline} other
 */
export function contrast(timeline, other) {
	const differing = Object.keys(timeline.switches).filter((key) => timeline.switches[key] !== other.switches[key]);
	return (
		differing.map((key) => timeline.switches[key] || `no ${key}`).join(' · ') ||
		`entry ${timelines.indexOf(timeline) + 1}`
	);
}
