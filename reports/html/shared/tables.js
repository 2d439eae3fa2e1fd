// Makes tables like those that gfxreport wrote, and lets the reader sort and filter both.
import { followAddress, writeAddress } from './address.js';
import { element } from './dom.js';

const FEWEST_ROWS_TO_SORT = 2;
const FEWEST_ROWS_TO_FILTER = 6;
/** @type {Record<string, number>} */
const UNIT_SCALES = { ns: 1e-6, µs: 1e-3, us: 1e-3, ms: 1, s: 1e3, min: 6e4, h: 3.6e6 };
const collator = new Intl.Collator('en', { numeric: true });

/**
 * @param {string[]} titles
 * @param {string[]} numeric The titles of the columns that hold numbers.
 * @param {import('./dom.js').Child[][]} rows
 */
export function tableOf(titles, numeric, rows) {
	const attributes = titles.map((title) => ({ class: numeric.includes(title) && 'number' }));
	const head = element('tr', {}, ...titles.map((title, column) => element('th', attributes[column], title)));
	const body = rows.map((cells) =>
		element('tr', {}, ...cells.map((cell, column) => element('td', attributes[column], cell))),
	);
	return element(
		'div',
		{ class: 'table' },
		element('table', {}, element('thead', {}, head), element('tbody', {}, ...body)),
	);
}

/**
 * The first number in a cell, such as "1,204", "≥ 4.9 s" or "−3.1%", or NaN. `data-value` overrides the text.
 * @param {HTMLTableCellElement} cell
 */
function numberIn(cell) {
	const text = (cell.dataset.value ?? cell.textContent ?? '').replaceAll(',', '').replace('−', '-');
	const [, digits, unit] = /([-+]?\d+(?:\.\d+)?) ?(\p{L}*)/u.exec(text) ?? [];
	return Number(digits) * (Object.hasOwn(UNIT_SCALES, unit) ? UNIT_SCALES[unit] : 1);
}

/**
 * @param {HTMLTableRowElement[]} rows
 * @param {number} column
 * @param {boolean} isNumeric
 * @param {number} direction 1 or -1. Cells without a number come last either way.
 */
function sorted(rows, column, isNumeric, direction) {
	const keyed = rows.map((row) => ({ row, number: numberIn(row.cells[column]), text: row.cells[column].textContent }));
	keyed.sort((a, b) =>
		isNumeric
			? Number(isNaN(a.number)) - Number(isNaN(b.number)) || direction * (a.number - b.number) || 0
			: direction * collator.compare(a.text ?? '', b.text ?? ''),
	);
	return keyed.map(({ row }) => row);
}

/**
 * @param {HTMLTableElement} table
 * @param {(changes: {sort?: string, filter?: string}) => void} onChange
 * @returns {(sort: string, filter: string) => void} Shows the table so. A sort is a column from 1, negative to descend.
 */
export function makeSortable(table, onChange = () => {}) {
	const rows = [...table.tBodies[0].rows];
	const titles = [...(table.tHead?.rows[0].cells ?? [])];
	if (rows.length < FEWEST_ROWS_TO_SORT || !titles.length) return () => {};
	let order = 0;
	const count = element('span', { class: 'muted', role: 'status' });
	const input = element('input', { type: 'search', placeholder: 'Filter rows', 'aria-label': 'Filter rows' });

	function show() {
		const column = Math.abs(order) - 1;
		const words = input.value.toLowerCase().split(/\s+/);
		for (const title of titles) title.removeAttribute('aria-sort');
		titles[column]?.setAttribute('aria-sort', order > 0 ? 'ascending' : 'descending');
		for (const row of rows) {
			const text = [...row.cells]
				.map((cell) => cell.textContent)
				.join(' ')
				.toLowerCase();
			row.hidden = !words.every((word) => text.includes(word));
		}
		const isNumeric = titles[column]?.classList.contains('number');
		for (const row of titles[column] ? sorted(rows, column, isNumeric, Math.sign(order)) : rows)
			table.tBodies[0].append(row);
		count.textContent = input.value && `${rows.filter((row) => !row.hidden).length} of ${rows.length} rows`;
	}

	titles.forEach((title, index) => {
		if (!title.textContent) return;
		// Numbers start with the largest. The third click restores gfxreport's own order.
		const first = title.classList.contains('number') ? -index - 1 : index + 1;
		const onclick = () => {
			order = order === first ? -first : order === -first ? 0 : first;
			show();
			onChange({ sort: order ? String(order) : '' });
		};
		title.append(element('button', { type: 'button', class: 'sort', onclick }, ...title.childNodes));
	});
	input.addEventListener('input', () => {
		show();
		onChange({ filter: input.value });
	});
	const canFilter = rows.length >= FEWEST_ROWS_TO_FILTER;
	if (canFilter) (table.closest('.table') ?? table).before(element('div', { class: 'filter' }, input, count));
	return (sort, filter) => {
		const wanted = canFilter ? filter : '';
		if ((Number(sort) || 0) === order && wanted === input.value) return;
		order = Number(sort) || 0;
		input.value = wanted;
		show();
	};
}

/** Makes every table now in the page sortable, and keeps each one's order and filter in the address. */
export function enhanceTables() {
	document.querySelectorAll('.table > table').forEach((table, index) => {
		const [sortName, filterName] = [`sort${index + 1}`, `filter${index + 1}`];
		const show = makeSortable(/** @type {HTMLTableElement} */ (table), ({ sort, filter }) =>
			writeAddress(sort === undefined ? { [filterName]: filter } : { [sortName]: sort }),
		);
		followAddress((view) => show(view.get(sortName) ?? '', view.get(filterName) ?? ''));
	});
}
