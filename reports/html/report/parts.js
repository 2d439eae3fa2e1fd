// Small pieces that the explorer's panels share.
import { element } from '../shared/dom.js';

/** @import { Child } from '../shared/dom.js' */

/**
 * @param {string} color A colour, or a variable of the style sheet.
 * @param {string} shape A class of `.swatch`.
 */
export function swatch(color, shape = '') {
	const node = element('span', { class: `swatch ${shape}` });
	node.style.color = color.startsWith('--') ? `var(${color})` : color;
	return node;
}

/**
 * A bar as long as its share of a cell.
 * @param {number} share
 * @param {string} color
 */
export function meter(share, color) {
	const bar = swatch(color);
	bar.style.width = `${100 * Math.min(share || 0, 1)}%`;
	return element('span', { class: 'meter' }, bar);
}

/**
 * @param {string[]} titles One that starts with ">" is of a column of numbers.
 * @param {Child[][]} rows
 */
export function table(titles, rows) {
	/** @param {number} column */
	const attributes = (column) => ({ class: titles[column].startsWith('>') ? 'number' : null });
	const head = element(
		'tr',
		{},
		...titles.map((title, column) => element('th', attributes(column), title.replace(/^>/, ''))),
	);
	const body = rows.map((cells) =>
		element('tr', {}, ...cells.map((cell, column) => element('td', attributes(column), cell))),
	);
	return element(
		'div',
		{ class: 'table' },
		element('table', {}, element('thead', {}, head), element('tbody', {}, ...body)),
	);
}

/** @param {Child[]} children */
export const note = (...children) => element('p', { class: 'muted note' }, ...children);
