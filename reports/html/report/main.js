// The script of report.html. The page is whole without it, but for the timeline.
import { fill } from '../shared/dom.js';
import { enhanceTables } from '../shared/tables.js';
import { timelines } from './data.js';
import { Explorer } from './explorer.js';
import { foldSections } from './folds.js';
import { note } from './parts.js';
import { nearestTimeline } from './view.js';

/** The timeline of the first card that has one, or else that of its candidate. */
function firstTimeline() {
	const address = document.querySelector('.to-timeline')?.getAttribute('href')?.slice(1);
	const first = nearestTimeline(Object.fromEntries(new URLSearchParams(address)));
	return timelines.find(({ baseline }) => baseline === timelines.indexOf(first)) ?? first;
}

document.documentElement.classList.add('has-script');
enhanceTables();
const section = document.getElementById('timeline');
foldSections(!timelines.length);
if (section && timelines.length) new Explorer(section, firstTimeline());
else if (section && document.querySelector('.card'))
	fill(
		section,
		note('There is no timeline, since these captures hold no single frames. Polls of framestats and traces do.'),
	).hidden = false;
