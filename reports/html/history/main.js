// history.html shows its overview without this script, which adds the view of one series.
import { followAddress } from '../shared/address.js';
import { element } from '../shared/dom.js';
import { enhanceTables } from '../shared/tables.js';
import { findSubject, SUBJECT_NAMES } from './data.js';
import { showSeries } from './series.js';

const overview = /** @type {HTMLElement} */ (document.getElementById('overview'));
const section = element('main', { id: 'series', hidden: true });
const unknown = element('p', { class: 'caution', role: 'alert' }, 'The link names a series that this page lacks.');
overview.before(unknown);
overview.after(section);

/** @type {ReturnType<typeof showSeries> | undefined} */
let shown;
/** Where the reader left the overview. */
let left = { scroll: 0, focus: /** @type {Element | null} */ (null), address: '#' };

overview.addEventListener('click', () => {
	left = { scroll: scrollY, focus: document.activeElement, address: location.hash || '#' };
});

function showOverview() {
	if (!shown) return;
	shown = undefined;
	section.replaceChildren();
	if (left.focus instanceof HTMLElement) left.focus.focus({ preventScroll: true });
	scrollTo(0, left.scroll);
}

enhanceTables();
followAddress((view) => {
	const subject = findSubject(view);
	const focusedId = section.contains(document.activeElement) && document.activeElement?.id;
	unknown.hidden = Boolean(subject) || !SUBJECT_NAMES.some((name) => view.get(name));
	overview.hidden = Boolean(subject);
	section.hidden = !subject;
	if (!subject) return showOverview();
	shown = showSeries(section, subject, view);
	document.getElementById('back')?.setAttribute('href', left.address);
	const control = focusedId && document.getElementById(focusedId);
	(control || section.querySelector('h2'))?.focus({ preventScroll: true });
	if (!control) scrollTo(0, 0);
});

addEventListener('beforeprint', () => document.querySelectorAll('details').forEach((fold) => (fold.open = true)));
addEventListener('resize', () => shown?.redraw());
addEventListener('keydown', (event) => {
	const isTyping = event.target instanceof Element && event.target.matches('input, select');
	if (!shown || isTyping || event.altKey || event.ctrlKey || event.metaKey) return;
	const action = event.key === 'Escape' ? () => (location.hash = left.address) : shown.keys.get(event.key);
	if (!action) return;
	event.preventDefault();
	action();
});
