// Folds the long sections away until they are asked for, by a click, a link or the printer.

const folds = [...document.querySelectorAll('details')];

/** @param {string} hash */
function reveal(hash) {
	const target = document.getElementById(hash.slice(1));
	if (!target) return false;
	if (target instanceof HTMLDetailsElement) target.open = true;
	target.scrollIntoView();
	target.querySelector('summary')?.focus({ preventScroll: true });
	return true;
}

/** @param {boolean} keepsFirst For a page that has little else to show. */
export function foldSections(keepsFirst) {
	for (const fold of folds.filter(({ className }) => className === 'fold').slice(Number(keepsFirst))) fold.open = false;
	reveal(location.hash);
	addEventListener('hashchange', () => reveal(location.hash));
	// Following a link to a section would replace the view in the address.
	addEventListener('click', (event) => {
		const link = event.target instanceof Element && event.target.closest('a');
		if (link && reveal(link.hash)) event.preventDefault();
		else if (link && link.hash === location.hash) document.getElementById('timeline')?.scrollIntoView();
	});
	/** @type {HTMLDetailsElement[]} */
	let closed = [];
	addEventListener('beforeprint', () => {
		closed = folds.filter((fold) => !fold.open);
		for (const fold of closed) fold.open = true;
	});
	addEventListener('afterprint', () => closed.forEach((fold) => (fold.open = false)));
}
