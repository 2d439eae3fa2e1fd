// Keeps the view in the address after "#", as NAME=VALUE pairs, so that a link opens on what its sender saw.

/** @typedef {Record<string, string | number | null | undefined>} Changes */

export function readAddress() {
	return new URLSearchParams(location.hash.slice(1));
}

/**
 * Returns the present address with these changes. An empty or absent value removes its name.
 * @param {Changes} changes
 */
export function addressWith(changes) {
	// A plain anchor, such as "#warnings", reads as a name without a value.
	const view = new URLSearchParams([...readAddress()].filter(([, value]) => value));
	for (const [name, value] of Object.entries(changes)) {
		if (value || value === 0) view.set(name, String(value));
		else view.delete(name);
	}
	return `#${view}`;
}

/**
 * Listeners are not called. Browsers limit how often the address may change, so a drag should write it at its end.
 * @param {Changes} changes
 * @param {{isStep?: boolean}} options A step is one that the Back button undoes.
 */
export function writeAddress(changes, { isStep = false } = {}) {
	const address = addressWith(changes);
	if (address === (location.hash || '#')) return;
	if (isStep) history.pushState(null, '', address);
	else history.replaceState(null, '', address);
}

/**
 * Calls the listener at once, and whenever the reader follows a link, edits the address, or goes back or forward.
 * @param {(view: URLSearchParams) => void} listener
 */
export function followAddress(listener) {
	addEventListener('hashchange', () => listener(readAddress()));
	listener(readAddress());
}
