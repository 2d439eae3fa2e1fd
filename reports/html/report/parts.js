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

/** @param {Child[]} children */
export const note = (...children) => element('p', { class: 'muted note' }, ...children);
