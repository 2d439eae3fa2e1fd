// What the reader has chosen to look at, and its form in the address.
import { JANKY, NO_VERDICT, timelines } from './data.js';
import { indexAt, stripOf } from './strip.js';

/** @import { Timeline } from './data.js' */
/** @typedef {[from: number, to: number]} Span */

export const SWITCHES = ['app', 'window', 'source', 'run', 'device', 'scenario', 'iteration'];
const NARROWEST_STEPS = 4;
const PIXELS_PER_STEP = 10;
const MOST_STEPS_AROUND_FRAME = 80;
const LONG_INTERVALS = 1.5;

/**
 * The timeline that agrees best with the wanted switches. An earlier switch outweighs all later ones.
 * @param {Record<string, string | null | undefined>} wanted
 * @param {Timeline[]} among
 */
export function nearestTimeline(wanted, among = timelines) {
	/** @param {Timeline} timeline */
	const score = ({ switches }) =>
		SWITCHES.reduce((sum, key) => 2 * sum + Number(switches[key] === (wanted[key] ?? '')), 0);
	return among.reduce((best, timeline) => (score(timeline) > score(best) ? timeline : best));
}

/** @param {Timeline} timeline */
export function comparableWith(timeline) {
	return timelines.filter(
		(other) => other !== timeline && other.quantity === timeline.quantity && other.hasTimes === timeline.hasTimes,
	);
}

/** @param {Timeline} timeline */
export const baselineOf = (timeline) =>
	comparableWith(timeline).find((other) => other === timelines[timeline.baseline ?? -1]);

/**
 * @param {string | null} text
 * @returns {Span | undefined}
 */
function parseSpan(text) {
	const [from, to] = (text ?? '').split('_').map(parseFloat);
	return isFinite(from) && isFinite(to) && from < to ? [from, to] : undefined;
}

/** @param {number} x */
const toMicroseconds = (x) => Math.round(x * 1e6) / 1e6;

export class View {
	/**
	 * @param {Timeline} timeline
	 * @param {Timeline | undefined} overlay
	 * @param {number} session An index, or -1 for all.
	 */
	constructor(timeline, overlay, session) {
		this.timeline = timeline;
		this.overlay = overlay;
		this.session = session;
		this.strip = stripOf(timeline, overlay, session);
		this.isJudged = this.strip.lane.frames.flags.some((flags) => !(flags & NO_VERDICT));
		this.from = this.strip.from;
		this.to = this.strip.to;
		/** @type {Span | undefined} */
		this.range = undefined;
		this.frame = -1;
		this.cause = -1;
	}

	/**
	 * Whatever makes no sense in the address is left at its default.
	 * @param {URLSearchParams} address
	 * @param {Timeline} fallback
	 */
	static fromAddress(address, fallback) {
		const timeline = address.has('app') ? nearestTimeline(Object.fromEntries(address)) : fallback;
		const wanted = timelines[Number(address.get('with')) - 1];
		const overlay = address.has('with')
			? comparableWith(timeline).find((other) => other === wanted)
			: baselineOf(timeline);
		const view = new View(
			timeline,
			overlay,
			timeline.sessions.findIndex(({ name }) => name === address.get('session')),
		);
		const [frame, cause] = ['frame', 'cause'].map((name) => parseInt(address.get(name) ?? '') - 1);
		const span = parseSpan(address.get('view'));
		view.cause = timeline.causes[cause] ? cause : -1;
		view.range = parseSpan(address.get('range'));
		if (frame >= view.strip.lane.first && frame < view.strip.lane.end) view.goTo(frame);
		if (span) view.show(...span);
		return view;
	}

	toAddress() {
		const isWhole = this.from === this.strip.from && this.to === this.strip.to;
		const overlay = this.overlay ? timelines.indexOf(this.overlay) + 1 : 'none';
		return {
			...this.timeline.switches,
			session: this.timeline.sessions[this.session]?.name,
			with: this.overlay === baselineOf(this.timeline) ? null : overlay,
			view: isWhole && this.frame < 0 ? null : [this.from, this.to].map(toMicroseconds).join('_'),
			range: this.range?.join('_'),
			frame: this.frame + 1 || null,
			cause: this.cause + 1 || null,
		};
	}

	/**
	 * Keeps as much of the width as the strip allows.
	 * @param {number} from
	 * @param {number} to
	 */
	show(from, to) {
		const { strip } = this;
		const width = Math.max(to - from, NARROWEST_STEPS * strip.step);
		const isWhole = width >= strip.to - strip.from - 2e-6;
		this.from = isWhole ? strip.from : Math.min(Math.max((from + to - width) / 2, strip.from), strip.to - width);
		this.to = isWhole ? strip.to : this.from + width;
	}

	showAll() {
		this.show(this.strip.from, this.strip.to);
	}

	/**
	 * @param {number} factor Above 1 zooms in.
	 * @param {number} [pivot] The x that stays in place: by default the chosen frame if it shows, or else the middle.
	 */
	zoom(factor, pivot) {
		const x = this.strip.lane.xs[this.frame];
		pivot ??= x >= this.from && x <= this.to ? x : (this.from + this.to) / 2;
		factor = Math.min(factor, (this.to - this.from) / (NARROWEST_STEPS * this.strip.step));
		this.show(pivot - (pivot - this.from) / factor, pivot + (this.to - pivot) / factor);
	}

	/** @param {number} widths How far to move, in widths of the view. */
	pan(widths) {
		const distance = widths * (this.to - this.from);
		this.show(this.from + distance, this.to + distance);
	}

	/**
	 * Rounds as the address does, so that a link gives the same figures.
	 * @param {number} a
	 * @param {number} b
	 */
	select(a, b) {
		const [from, to] = [Math.max(Math.min(a, b), this.strip.from), Math.min(Math.max(a, b), this.strip.to)].map(
			toMicroseconds,
		);
		this.range = from < to ? [from, to] : undefined;
	}

	/**
	 * Chooses a frame, and brings it near enough to be seen by itself.
	 * @param {number} index
	 */
	goTo(index) {
		const x = this.strip.lane.xs[index];
		const steps = Math.min(innerWidth / PIXELS_PER_STEP, MOST_STEPS_AROUND_FRAME);
		const width = Math.min(this.to - this.from, steps * this.strip.step);
		const isInSight = width >= this.to - this.from - 2e-6 && x >= this.from + width / 10 && x <= this.to - width / 10;
		this.frame = index;
		if (!isInSight) this.show(x - width / 2, x + width / 2);
	}

	/**
	 * Whether the keys stop at this frame: one of the chosen cause, a janky one, or a long one that nothing judges.
	 * @param {number} index
	 */
	isStop(index) {
		const { causes, flags, us } = this.strip.lane.frames;
		if (this.cause >= 0) return Boolean(causes[index] & (1 << this.cause));
		const isLong = us[index] > LONG_INTERVALS * 1000 * this.timeline.intervalMs;
		return Boolean(flags[index] & JANKY || (flags[index] & NO_VERDICT && isLong));
	}

	/**
	 * Goes from the chosen frame, or else from the edge of the view. Returns false if there is no such frame.
	 * @param {1 | -1} direction
	 * @param {(index: number) => boolean} test
	 */
	step(direction, test = (index) => this.isStop(index)) {
		const { lane } = this.strip;
		const edge = direction > 0 ? indexAt(lane, this.from) : indexAt(lane, this.to) - 1;
		let index = this.frame < 0 ? edge : this.frame + direction;
		while (index >= lane.first && index < lane.end && !test(index)) index += direction;
		if (index < lane.first || index >= lane.end) return false;
		this.goTo(index);
		return true;
	}
}
