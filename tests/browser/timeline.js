// Drives the timeline of report.html as a reader does.

/** The address's value for a name, once the test holds for it. The page writes its address after a short delay. */
export async function addressValue(page, name, test = (value) => value !== null) {
	const read = (url) => new URLSearchParams(url.hash.slice(1)).get(name);
	await page.waitForURL((url) => test(read(url)));
	return read(new URL(page.url()));
}

/** A slow drag writes the address on its way. Timers run in order, so this one follows the last such writing. */
const settle = (page) => page.evaluate(() => new Promise((done) => setTimeout(done, 200)));

/** Does something that moves the view, and returns the view's new ends. */
export async function viewAfter(page, action) {
	const before = await addressValue(page, 'view', () => true);
	await action();
	await addressValue(page, 'view', (value) => value !== before);
	await settle(page);
	return (await addressValue(page, 'view', () => true))?.split('_').map(Number);
}

/** The point of the page that lies a share of the way across the plot, and `y` pixels down its canvas. */
export async function pointAt(page, share, y = 200) {
	await page.locator('.lanes').scrollIntoViewIfNeeded();
	const box = await page.locator('.lanes').boundingBox();
	const left = box.width < 600 ? 42 : 52;
	return [box.x + left + share * (box.width - left - 6), box.y + y];
}

export async function drag(page, fromShare, toShare) {
	await page.mouse.move(...(await pointAt(page, fromShare)));
	await page.mouse.down();
	await page.mouse.move(...(await pointAt(page, toShare)), { steps: 3 });
	await page.mouse.up();
	await settle(page);
}

/** The rows of the tables within an element, as lists of texts. */
export function rowsIn(page, selector) {
	return page
		.locator(`${selector} tbody tr:visible`)
		.evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
}

/** How many of the timeline's pixels have exactly this colour, which may be a variable of the style sheet. */
export function pixelsOf(page, color) {
	return page.locator('.lanes').evaluate(async (canvas, wanted) => {
		await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
		const copy = new OffscreenCanvas(canvas.width, canvas.height + 1).getContext('2d');
		copy.drawImage(canvas, 0, 1);
		copy.fillStyle = getComputedStyle(canvas).getPropertyValue(wanted) || wanted;
		copy.fillRect(0, 0, 1, 1);
		const pixels = new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height + 1).data.buffer);
		return pixels.filter((pixel) => pixel === pixels[0]).length - 1;
	}, color);
}
