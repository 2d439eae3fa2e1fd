// Turns the mouse and fingers into changes of the view.
import { overviewAxis } from './paint.js';
import { frameAt } from './pointing.js';

/** @import { Plot } from './plot.js' */
/** @import { View } from './view.js' */
/**
 * @typedef {object} Surface What gestures act on.
 * @property {() => View} view
 * @property {() => Plot} plot
 * @property {() => boolean} isSelecting Whether a plain drag selects a range.
 * @property {() => void} moved Only the visible part changed, or a drag is not over.
 * @property {() => void} changed
 * @property {(point?: {x: number, y: number}) => void} pointAt
 */

const LEAST_DRAG = 4;
const WHEEL_PIXELS_TO_DOUBLE = 200;
const PIXELS_PER_WHEEL_LINE = 30;

/** @type {(canvas: HTMLCanvasElement, event: MouseEvent) => {x: number, y: number}} */
function pointOf(canvas, { clientX, clientY }) {
	const box = canvas.getBoundingClientRect();
	return { x: clientX - box.left, y: clientY - box.top };
}

/** @type {(canvas: HTMLCanvasElement, surface: Surface) => void} */
function followWheel(canvas, surface) {
	const onWheel = (/** @type {WheelEvent} */ event) => {
		const [view, plot] = [surface.view(), surface.plot()];
		const unit = event.deltaMode ? PIXELS_PER_WHEEL_LINE : 1;
		const across = event.shiftKey
			? event.deltaX || event.deltaY
			: Math.abs(event.deltaX) > Math.abs(event.deltaY) && event.deltaX;
		// A plain wheel must still scroll the page past the timeline. A pinch on a touchpad comes with Ctrl.
		if (across) view.pan((across * unit) / (plot.right - plot.left));
		else if (event.ctrlKey || event.metaKey)
			view.zoom(2 ** ((-event.deltaY * unit) / WHEEL_PIXELS_TO_DOUBLE), plot.x(pointOf(canvas, event).x));
		else return;
		event.preventDefault();
		surface.moved();
	};
	canvas.addEventListener('wheel', onWheel, { passive: false });
}

/** @type {(canvas: HTMLCanvasElement, surface: Surface) => void} */
export function followGestures(canvas, surface) {
	/** @type {Map<number, number>} The pixel of each pointer that is down. */
	const pointers = new Map();
	let press = { x: 0, selects: false, hasMoved: false };

	canvas.addEventListener('pointerdown', (event) => {
		if (event.button) return;
		const { x, y } = pointOf(canvas, event);
		pointers.set(event.pointerId, x);
		canvas.setPointerCapture(event.pointerId);
		const selects = event.shiftKey || surface.isSelecting() || y > surface.plot().axis.top;
		press = { x, selects, hasMoved: pointers.size > 1 };
	});
	canvas.addEventListener('pointermove', (event) => {
		const [view, plot, point, last] = [
			surface.view(),
			surface.plot(),
			pointOf(canvas, event),
			pointers.get(event.pointerId),
		];
		if (last === undefined) return surface.pointAt(point);
		if (!press.hasMoved && Math.abs(point.x - press.x) < LEAST_DRAG) return;
		press.hasMoved = true;
		const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
		if (other !== undefined)
			view.zoom(Math.max(Math.abs(point.x - other), 20) / Math.max(Math.abs(last - other), 20), plot.x(other));
		else if (press.selects) view.select(plot.x(press.x), plot.x(point.x));
		else view.pan((last - point.x) / (plot.right - plot.left));
		pointers.set(event.pointerId, point.x);
		surface.moved();
	});
	canvas.addEventListener('pointerup', (event) => {
		if (!pointers.delete(event.pointerId)) return;
		const [view, plot, point] = [surface.view(), surface.plot(), pointOf(canvas, event)];
		if (!press.hasMoved && point.y <= plot.frames.bottom)
			view.frame = frameAt(view.strip.lane, plot, point.x, view.cause);
		if (!press.hasMoved || press.selects) surface.changed();
		if (!press.hasMoved) surface.pointAt(point);
	});
	canvas.addEventListener('pointercancel', (event) => pointers.delete(event.pointerId));
	canvas.addEventListener('pointerleave', (event) => event.pointerType === 'touch' || surface.pointAt());
	canvas.addEventListener('blur', () => surface.pointAt());
	canvas.addEventListener('dblclick', (event) => {
		surface.view().zoom(4, surface.plot().x(pointOf(canvas, event).x));
		surface.moved();
	});
	followWheel(canvas, surface);
}

/**
 * A press or a drag on the overview moves the view's middle there.
 * @type {(canvas: HTMLCanvasElement, surface: Surface) => void}
 */
export function followOverview(canvas, surface) {
	const center = (/** @type {PointerEvent} */ event) => {
		const view = surface.view();
		const [x, half] = [overviewAxis(view.strip, surface.plot()).x(pointOf(canvas, event).x), (view.to - view.from) / 2];
		view.show(x - half, x + half);
		surface.moved();
	};
	canvas.addEventListener('pointerdown', (event) => {
		canvas.setPointerCapture(event.pointerId);
		center(event);
	});
	canvas.addEventListener('pointermove', (event) => canvas.hasPointerCapture(event.pointerId) && center(event));
}
