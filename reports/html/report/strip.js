// Lays a timeline's sessions end to end on one axis, each in a slot that it shares with the overlay's.
import { framesOf } from './data.js';

/** @import { Session, Timeline } from './data.js' */
/**
 * An x is a place on the axis. A session's position plus its slot's shift is an x.
 * @typedef {{from: number, to: number, shift: number, session?: Session}} Slot
 * @typedef {ReturnType<typeof layOut>} Lane One timeline's frames on the axis: those from `first` to before `end`.
 * @typedef {ReturnType<typeof stripOf>} Strip
 */

/**
 * The first index from `low` to `high` for which the test holds, given that it holds for all after it.
 * @param {number} low
 * @param {number} high
 * @param {(index: number) => boolean} test
 */
function firstWhere(low, high, test) {
	while (low < high) {
		const middle = (low + high) >>> 1;
		if (test(middle)) high = middle;
		else low = middle + 1;
	}
	return low;
}

/**
 * The index of the first frame at or after x.
 * @param {Lane} lane
 * @param {number} x
 */
export function indexAt(lane, x) {
	return firstWhere(lane.first, lane.end, (index) => lane.xs[index] >= x);
}

/**
 * @param {Lane} lane
 * @param {number} index
 */
export function sessionOfFrame({ timeline, frames }, index) {
	return timeline.sessions[firstWhere(0, timeline.sessions.length, (session) => frames.firsts[session + 1] > index)];
}

/**
 * @param {Strip} strip
 * @param {number} from
 * @param {number} to
 */
export function slotsWithin({ slots }, from, to) {
	const first = firstWhere(0, slots.length, (slot) => slots[slot].to >= from);
	return slots.slice(
		first,
		firstWhere(first, slots.length, (slot) => slots[slot].from > to),
	);
}

/**
 * @param {Timeline} timeline
 * @param {number[]} sessions Consecutive indexes, one for each of the first slots.
 * @param {Slot[]} slots
 */
function layOut(timeline, sessions, slots) {
	const frames = framesOf(timeline);
	const xs = new Float64Array(frames.count);
	sessions.forEach((session, place) => {
		const { from, to, shift } = slots[place];
		// A frame whose start is made up can lie outside its session.
		for (let i = frames.firsts[session]; i < frames.firsts[session + 1]; i++)
			xs[i] = Math.min(Math.max(frames.positions[i] + shift, from), to);
	});
	return { timeline, frames, xs, first: frames.firsts[sessions[0]], end: frames.firsts[sessions[0] + sessions.length] };
}

/**
 * @param {Timeline} timeline
 * @param {Timeline | undefined} overlay
 * @param {number} only The index of the one session to show, or -1 for all.
 */
export function stripOf(timeline, overlay, only) {
	const others = overlay?.sessions ?? [];
	const namesake = others.findIndex(({ name }) => name === timeline.sessions[only]?.name);
	const own = only < 0 ? [...timeline.sessions.keys()] : [only];
	const overlaid = only < 0 ? [...others.keys()] : [namesake < 0 ? Math.min(only, others.length - 1) : namesake];
	const step = timeline.hasTimes ? timeline.intervalMs / 1000 : 1;
	/** @type {Slot[]} */
	const slots = [];
	let end = timeline.start;
	for (let place = 0; place < Math.max(own.length, overlaid.length); place++) {
		const session = timeline.sessions[own[place]];
		const length = Math.max(session?.end ?? 0, others[overlaid[place]]?.end ?? 0) - timeline.start + step;
		slots.push({ from: end, to: end + length, shift: end - timeline.start, session });
		end += length;
	}
	const shown = own.map((session) => timeline.sessions[session]);
	return {
		slots,
		from: timeline.start,
		to: end,
		step, // from one frame to the next, at the display's rate
		lane: layOut(timeline, own, slots),
		overlay: overlay && layOut(overlay, overlaid, slots),
		loads: shown.flatMap(({ cpu }) => cpu ?? []),
		hasEvents: shown.some(({ events }) => events),
		hasGaps: shown.some(({ gaps }) => gaps),
	};
}
