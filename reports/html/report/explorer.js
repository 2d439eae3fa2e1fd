// Puts the timeline, its controls and its panels together, and keeps them and the address in step with the view.
import { readAddress, writeAddress } from '../shared/address.js';
import { element, fill } from '../shared/dom.js';
import { ACTIONS, actionFor, KEY_HELP } from './actions.js';
import { figuresPanel, slowestPanel } from './figures.js';
import { framePanel } from './frame_panel.js';
import { followGestures, followOverview } from './gestures.js';
import { legendOf, notesOf } from './legend.js';
import { paintOverview, paintTimeline } from './paint.js';
import { plotOf } from './plot.js';
import { tipAt } from './pointing.js';
import { causeButtons, switchesOf } from './switches.js';
import { SWITCHES, View } from './view.js';
import { count, frameVerdict } from './words.js';

/** @import { Child } from '../shared/dom.js' */
/** @import { Action } from './actions.js' */
/** @import { Timeline } from './data.js' */

const ADDRESS_DELAY_MS = 150;
const TIP_OFFSET = 14;

/**
 * Replaces the controls in a container, and gives the focus back to the one of the same name.
 * @type {(container: HTMLElement, children: Child[]) => void}
 */
function refill(container, children) {
	const name = container.contains(document.activeElement) && document.activeElement?.getAttribute('name');
	fill(container, ...children);
	if (name) /** @type {HTMLElement | null} */ (container.querySelector(`[name="${name}"]`))?.focus();
}

export class Explorer {
	switches = element('div', { class: 'switches' });
	causes = element('div', { class: 'causes' });
	tools = element('div', { class: 'tools' });
	status = element('span', { class: 'muted', role: 'status' });
	canvas = element('canvas', {
		class: 'lanes',
		tabindex: 0,
		role: 'application',
		'aria-label': 'Timeline of frames',
		'aria-describedby': 'keys',
	});
	overview = element('canvas', { class: 'overview', 'aria-hidden': 'true' });
	tip = element('div', { class: 'tip', role: 'tooltip', hidden: true });
	legend = element('p', { class: 'legend' });
	notes = element('p', { class: 'muted note', id: 'notes' });
	chosen = element('div', { id: 'frame' });
	figures = element('div', { id: 'figures' });
	isSelecting = false;
	isPaintDue = false;
	addressTimer = 0;

	/**
	 * @param {HTMLElement} section
	 * @param {Timeline} first What it shows unless the address says otherwise.
	 */
	constructor(section, first) {
		this.section = section;
		this.view = View.fromAddress(readAddress(), first);
		const keys = KEY_HELP.map(([key, job]) => element('span', {}, element('kbd', {}, key), job));
		fill(
			section,
			element('header', {}, element('h2', {}, 'Timeline'), this.switches),
			this.causes,
			element('div', { class: 'bar' }, this.tools, this.status),
			element('div', { class: 'surface' }, this.canvas, this.overview, this.tip),
			this.legend,
			element('div', { class: 'panels' }, this.chosen, this.figures),
			this.notes,
			element('p', { class: 'legend muted', id: 'keys' }, ...keys),
		).hidden = false;
		this.arrive();
		addEventListener('hashchange', () => {
			this.view = View.fromAddress(readAddress(), first);
			this.arrive();
		});
		this.listen();
	}

	plot() {
		return plotOf(this.view, this.canvas.clientWidth);
	}

	/** Shows a view that came from the address. */
	arrive() {
		const address = readAddress();
		clearTimeout(this.addressTimer);
		fill(this.switches, ...switchesOf(this.view, (view) => this.replace(view)));
		this.update();
		const isAstray = SWITCHES.some((key) => address.has(key) && address.get(key) !== this.view.timeline.switches[key]);
		if (isAstray || (address.has('frame') && this.view.frame < 0))
			this.status.textContent = 'This page does not hold what the link names. It may be of another report.';
		if (['app', 'frame', 'cause', 'range', 'view'].some((name) => address.has(name))) {
			this.section.scrollIntoView();
			this.canvas.focus({ preventScroll: true });
		}
	}

	listen() {
		const surface = {
			view: () => this.view,
			plot: () => this.plot(),
			isSelecting: () => this.isSelecting,
			moved: () => this.moved(),
			changed: () => {
				this.isSelecting = false;
				this.changed();
			},
			pointAt: this.pointAt.bind(this),
		};
		followGestures(this.canvas, surface);
		followOverview(this.overview, surface);
		addEventListener('keydown', (event) => {
			const action = actionFor(event, event.target === this.canvas);
			if (!action) return;
			event.preventDefault();
			this.run(action);
			if (action !== ACTIONS.clear) this.canvas.scrollIntoView({ block: 'nearest' });
		});
		addEventListener('resize', () => this.paint());
		// A canvas keeps its pixels, so it must be told of another theme and of paper.
		for (const query of ['(prefers-color-scheme: dark)', 'print'])
			matchMedia(query).addEventListener('change', () => this.paint());
	}

	/** @param {Action} action */
	run(action) {
		const hasFailed = action.run(this.view) === false;
		if (action.onlyMoves) this.moved();
		else this.changed();
		if (hasFailed) this.status.textContent = 'There is no such frame in that direction.';
	}

	/** @param {View} view */
	replace(view) {
		clearTimeout(this.addressTimer);
		this.view = view;
		refill(
			this.switches,
			switchesOf(view, (next) => this.replace(next)),
		);
		this.update();
		writeAddress(view.toAddress(), { isStep: true });
	}

	moved() {
		this.pointAt();
		clearTimeout(this.addressTimer);
		this.addressTimer = setTimeout(() => writeAddress(this.view.toAddress()), ADDRESS_DELAY_MS);
		if (this.isPaintDue) return;
		this.isPaintDue = true;
		requestAnimationFrame(() => {
			this.isPaintDue = false;
			this.paint();
		});
	}

	changed() {
		this.update();
		this.moved();
	}

	paint() {
		const plot = this.plot();
		paintTimeline(this.canvas, this.view, plot);
		paintOverview(this.overview, this.view, plot);
		fill(this.legend, ...legendOf(this.view, plot));
	}

	buttons() {
		const { view } = this;
		const stop = view.cause >= 0 ? 'marked' : view.isJudged ? 'janky' : 'long';
		/** @type {(name: keyof typeof ACTIONS, text: string, label?: string) => HTMLElement} */
		const button = (name, text, label) =>
			element('button', { type: 'button', name, 'aria-label': label, onclick: () => this.run(ACTIONS[name]) }, text);
		const toggle = () => {
			this.isSelecting = !this.isSelecting;
			this.update();
		};
		return [
			button('previousStop', '‹ Previous', `Previous ${stop} frame`),
			button('nextStop', `Next ${stop} ›`),
			button('zoomIn', '+', 'Zoom in'),
			button('zoomOut', '−', 'Zoom out'),
			button('showAll', 'All'),
			element(
				'button',
				{ type: 'button', name: 'select', 'aria-pressed': String(this.isSelecting), onclick: toggle },
				'Select range',
			),
			view.range && button('showRange', 'Zoom to range'),
			(view.range || view.frame >= 0 || view.cause >= 0) && button('clear', 'Clear'),
		];
	}

	update() {
		const { view } = this;
		const mark = (/** @type {number} */ cause) => {
			Object.assign(view, { cause, frame: -1 });
			view.showAll();
			this.changed();
		};
		const goTo = (/** @type {number} */ index) => {
			view.goTo(index);
			this.changed();
			this.canvas.focus();
		};
		refill(this.causes, causeButtons(view, mark));
		refill(this.tools, this.buttons());
		fill(this.chosen, ...(view.frame < 0 ? slowestPanel(view, goTo) : framePanel(view, this.plot())));
		fill(this.figures, ...figuresPanel(view));
		this.notes.textContent = notesOf(view, this.plot());
		const chosen =
			view.frame < 0 ? '' : `Frame ${count(view.frame + 1)}: ${frameVerdict(view.strip.lane, view.frame).text}`;
		this.status.textContent = this.isSelecting ? 'Drag across the timeline.' : chosen;
		this.paint();
	}

	/** @param {{x: number, y: number}} [point] */
	pointAt(point) {
		const lines = point ? tipAt(this.view, this.plot(), point.x, point.y) : [];
		fill(this.tip, ...lines).hidden = !lines.length;
		if (!point || !lines.length) return;
		const [width, room] = [this.tip.offsetWidth, this.canvas.clientWidth];
		const left =
			point.x + TIP_OFFSET + width <= room ? point.x + TIP_OFFSET : Math.max(point.x - TIP_OFFSET - width, 0);
		Object.assign(this.tip.style, { left: `${left}px`, top: `${point.y + TIP_OFFSET}px` });
	}
}
