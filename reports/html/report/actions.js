// What the buttons and the keys do.

/** @import { View } from './view.js' */
/**
 * @typedef {object} Action
 * @property {string[]} keys
 * @property {(view: View) => boolean | void} run Returns false if there was no frame to go to.
 * @property {boolean} [onlyMoves] It changes nothing but the visible part.
 * @property {boolean} [needsFocus] Its keys have another job elsewhere in the page.
 */

/**
 * Moves one end of the range to the chosen frame, which the range then includes.
 * @type {(view: View, isEnd: boolean) => void}
 */
function cutAtFrame(view, isEnd) {
	const x = view.strip.lane.xs[view.frame];
	const [from, to] = view.range ?? [view.strip.from, view.strip.to];
	if (view.frame < 0) view.select(view.from, view.to);
	else if (isEnd) view.select(from <= x ? from : view.strip.from, x + 1e-6);
	else view.select(x - 1e-6, to > x ? to : view.strip.to);
}

/** @satisfies {Record<string, Action>} */
export const ACTIONS = {
	nextStop: { keys: ['n'], run: (view) => view.step(1) },
	previousStop: { keys: ['p'], run: (view) => view.step(-1) },
	nextFrame: { keys: ['arrowright'], needsFocus: true, run: (view) => view.step(1, () => true) },
	previousFrame: { keys: ['arrowleft'], needsFocus: true, run: (view) => view.step(-1, () => true) },
	zoomIn: { keys: ['w', '+', '='], onlyMoves: true, run: (view) => view.zoom(2) },
	zoomOut: { keys: ['s', '-'], onlyMoves: true, run: (view) => view.zoom(1 / 2) },
	panLeft: { keys: ['a'], onlyMoves: true, run: (view) => view.pan(-1 / 4) },
	panRight: { keys: ['d'], onlyMoves: true, run: (view) => view.pan(1 / 4) },
	showAll: { keys: ['0'], onlyMoves: true, run: (view) => view.showAll() },
	showRange: { keys: ['f'], onlyMoves: true, run: (view) => view.range && view.show(...view.range) },
	startRange: { keys: ['['], run: (view) => cutAtFrame(view, false) },
	endRange: { keys: [']'], run: (view) => cutAtFrame(view, true) },
	clear: { keys: ['escape'], run: (view) => void Object.assign(view, { frame: -1, cause: -1, range: undefined }) },
};

export const KEY_HELP = [
	['N P', 'next and previous janky frame'],
	['← →', 'any frame'],
	['W S', 'zoom, or Ctrl and the wheel'],
	['A D', 'pan, or drag'],
	['[ ]', 'range from and to the frame, or Shift and drag'],
	['F', 'zoom to the range'],
	['0', 'show all'],
	['Esc', 'clear'],
];

/**
 * @param {KeyboardEvent} event
 * @param {boolean} hasFocus Whether the timeline has.
 * @returns {Action | undefined}
 */
export function actionFor(event, hasFocus) {
	// Many keyboards need AltGr for brackets, which Windows reports as Ctrl and Alt.
	const hasModifier = event.metaKey || ((event.ctrlKey || event.altKey) && !/^[[\]]$/.test(event.key));
	if (hasModifier || (event.target instanceof Element && event.target.matches('input, select'))) return undefined;
	/** @type {Action[]} */
	const all = Object.values(ACTIONS);
	return all.find(({ keys, needsFocus }) => keys.includes(event.key.toLowerCase()) && (hasFocus || !needsFocus));
}
