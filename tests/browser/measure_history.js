// usage: node measure_history.js history.html
// Prints as JSON how long the page and then its first series take to open, and how many cells and runs they show.
import { measurePage } from './timing.js';

async function follow(link) {
	const start = performance.now();
	await new Promise((done) => {
		addEventListener('hashchange', () => requestAnimationFrame(() => setTimeout(done)));
		link.click();
	});
	return performance.now() - start;
}

await measurePage(process.argv[2], async (page, timed) => {
	await timed('series_ms', () => page.locator('.lab a').first().evaluate(follow));
	return { cells: await page.locator('.lab td').count(), runs: await page.locator('#values tbody tr').count() };
});
