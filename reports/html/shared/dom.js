// Builds elements. A string always becomes text, never markup, so a name from a capture stays a name.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */

/**
 * @template {Element} T
 * @param {T} node
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(node, attributes, children) {
	for (const [name, value] of Object.entries(attributes)) {
		if (typeof value === 'function') node.addEventListener(name.replace(/^on/, ''), value);
		else if (value === true) node.setAttribute(name, '');
		else if (value || value === 0 || value === '') node.setAttribute(name, String(value));
	}
	return fill(node, ...children);
}

/**
 * Replaces an element's children, leaving out those that are absent.
 * @template {Element} T
 * @param {T} node
 * @param {Child[]} children
 */
export function fill(node, ...children) {
	node.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
	return node;
}

/**
 * A function among the attributes, such as `onclick`, is a listener. The page's policy refuses a `style` attribute:
 * set `.style` on the result.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
	return build(document.createElement(tag), attributes, children);
}

/**
 * The same for a part of a drawing.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function shape(tag, attributes = {}, ...children) {
	return build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** The JSON that gfxreport wrote into the page. */
export function pageData() {
	return JSON.parse(document.getElementById('data')?.textContent ?? '{}');
}
