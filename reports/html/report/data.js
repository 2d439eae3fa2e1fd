// The timelines that timelines.c wrote into the page, and their frames unpacked.
import { pageData } from '../shared/dom.js';

/**
 * Positions are seconds from a session's first frame or, where frames have no times, their numbers.
 * @typedef {[from: number, to: number, lostFrames: number]} Gap
 * @typedef {[from: number, to: number, us: number, title: number, name: number, isAnr: boolean]} LoggedEvent
 * @typedef {{name: string, pct: (number | null)[]}} LoadLine
 * @typedef {{spans: [number, number][], lines: LoadLine[], isMerged: boolean, doubt: string | null}} Loads
 * @typedef {{name: string, count: number, end: number, gaps?: Gap[], events?: LoggedEvent[], cpu?: Loads}} Session
 *
 * @typedef {[thread: number, state: number, slice: number, peer: number, isDelay: number, us: number]} Activity
 * @typedef {[thread: number, startUs: number, us: number, depth: number, name: number]} Slice
 * @typedef {[thread: number, startUs: number, us: number, state: number, core: number]} Spell
 * @typedef {{deadlineUs: number, slices: Slice[], spells: Spell[]}} Anatomy
 * @typedef {object} TracedFrame
 * @property {number} index
 * @property {string} moment
 * @property {[cause: number, excessUs: number][]} shares
 * @property {number[][]} statesUs By thread and state.
 * @property {Activity[]} activities
 * @property {Anatomy} [anatomy]
 *
 * @typedef {object} Timeline
 * @property {Record<string, string>} switches
 * @property {number | null} baseline An index of the timelines.
 * @property {string} basis
 * @property {string} quantity
 * @property {boolean} hasTimes
 * @property {number} start The first position of every session.
 * @property {number} intervalMs
 * @property {string} intervalLabel
 * @property {{name: string, color: string, isWait: boolean}[]} stages
 * @property {{title: string, thread?: string, description?: string, remedy?: string}[]} causes
 * @property {Session[]} sessions
 * @property {TracedFrame[]} [traced]
 * @property {number} [tracedLeftOut]
 * @property {number} [anatomiesLeftOut]
 * @property {number} [eventLimit] Set if the entry has reached it.
 * @property {string} frames
 * @property {string} details
 *
 * @typedef {{file: string, window: string, line: number, overrunUs: number, stagesUs: number[]}} Detail NaN is unknown.
 * @typedef {ReturnType<typeof unpack>} Frames
 */

/** @type {{timelines: Timeline[], names: string[]}} */
const data = pageData();
export const timelines = data.timelines;
export const names = data.names;

export const JANKY = 1;
export const NO_VERDICT = 2;
export const NO_DURATION = 4;
export const THREADS = ['Main thread', 'RenderThread'];
export const STATES = ['state unknown', 'running', 'waiting for a CPU', 'asleep', 'blocked'];

/** Reads what packed_frames.c packed. It multiplies, since JavaScript's shifts stop at 32 bits. */
class Numbers {
	/** @param {string} base64 */
	constructor(base64) {
		this.bytes = atob(base64);
		this.at = 0;
	}

	unsigned() {
		let value = 0;
		for (let scale = 1; ; scale *= 128) {
			const byte = this.bytes.charCodeAt(this.at++);
			value += (byte & 127) * scale;
			if (!(byte & 128)) return value;
		}
	}

	optional() {
		const value = this.unsigned();
		return value ? unzigzag(value - 1) : NaN;
	}
}

/** @param {number} value */
function unzigzag(value) {
	const half = Math.floor(value / 2);
	return value === 2 * half ? half : -half - 1;
}

/** @param {Timeline} timeline */
function unpackDetails(timeline) {
	/** @type {Map<number, Detail>} */
	const details = new Map();
	const numbers = new Numbers(timeline.details);
	for (let index = 0; numbers.at < numbers.bytes.length;) {
		index += numbers.unsigned();
		details.set(index, {
			file: names[numbers.unsigned()],
			window: names[numbers.unsigned()],
			line: numbers.optional(),
			overrunUs: numbers.optional(),
			stagesUs: timeline.stages.map(() => numbers.optional()),
		});
	}
	return details;
}

/** @param {Timeline} timeline */
function unpack(timeline) {
	const firsts = [0];
	for (const session of timeline.sessions) firsts.push(firsts[firsts.length - 1] + session.count);
	const count = firsts[firsts.length - 1];
	const positions = new Float64Array(count);
	const us = new Uint32Array(count);
	const flags = new Uint8Array(count);
	const standsFor = new Uint32Array(count);
	const causes = new Uint32Array(count);
	const numbers = new Numbers(timeline.frames);
	let slowestUs = 0;
	let total = 0;
	for (let session = 0; session < timeline.sessions.length; session++) {
		let [positionUs, stepUs, flag, weight, cause] = [0, 0, 0, 1, 0];
		for (let i = firsts[session]; i < firsts[session + 1]; i++) {
			const head = numbers.unsigned();
			const change = Math.floor(head / 2);
			stepUs += unzigzag(change);
			positionUs += stepUs;
			positions[i] = positionUs / 1e6;
			us[i] = numbers.unsigned();
			if (head !== 2 * change) {
				flag = numbers.unsigned();
				weight = numbers.unsigned();
				cause = numbers.unsigned();
			}
			flags[i] = flag;
			standsFor[i] = weight;
			causes[i] = cause;
			total += weight;
			if (us[i] > slowestUs) slowestUs = us[i];
		}
	}
	const details = unpackDetails(timeline);
	return { count, total, firsts, positions, us, flags, standsFor, causes, slowestUs, details };
}

/** @type {Map<Timeline, Frames>} */
const unpacked = new Map();

/** @param {Timeline} timeline */
export function framesOf(timeline) {
	const frames = unpacked.get(timeline) ?? unpack(timeline);
	unpacked.set(timeline, frames);
	return frames;
}

// A switch and an address need each session's name to be its own.
for (const { sessions } of timelines) {
	const seen = new Map();
	for (const session of sessions) {
		const name = session.name || 'capture';
		seen.set(name, (seen.get(name) ?? 0) + 1);
		if (seen.get(name) > 1) session.name = `${name} (${seen.get(name)})`;
		else if (sessions.length > 1) session.name = name;
	}
}
