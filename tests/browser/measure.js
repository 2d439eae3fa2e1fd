// usage: node measure.js report.html
// Prints as JSON how long the page takes to open, the time of a frame while it pans, and the figures that it shows.
import { pathToFileURL } from 'node:url';
import { launchChromium, watchPage } from './chromium.js';
import { addressValue, rowsIn } from './timeline.js';

const ROUNDS = 3;
const PAN_STEPS = 60;

/** Pans by a few pixels before each frame of the browser, and returns the mean time between those. */
async function pan(canvas, steps) {
	const nextFrame = () => new Promise(requestAnimationFrame);
	const start = await nextFrame();
	for (let step = 0; step < steps; step++) {
		canvas.dispatchEvent(new WheelEvent('wheel', { deltaX: step % 2 ? 3 : -3 }));
		await nextFrame();
	}
	return ((await nextFrame()) - start) / (steps + 1);
}

/** Does the work, which returns its time on the wall, and adds the CPU time that the page's thread has used so far. */
async function timed(session, work) {
	const wall = await work();
	const { metrics } = await session.send('Performance.getMetrics');
	return { wall, cpu: 1000 * metrics.find(({ name }) => name === 'ThreadTime').value };
}

const untilPainted = () =>
	new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
const medians = (times) => ({ wall: median(times.map(({ wall }) => wall)), cpu: median(times.map(({ cpu }) => cpu)) });
const url = pathToFileURL(process.argv[2]).href;
const browser = await launchChromium();
try {
	const [openings, steps] = [[], []];
	let figures;
	for (let round = 0; round < ROUNDS; round++) {
		const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
		const faults = watchPage(page, url);
		const session = await page.context().newCDPSession(page);
		await session.send('Performance.enable');
		await page.goto(url);
		openings.push(await timed(session, () => page.evaluate(untilPainted)));
		figures = Object.fromEntries(await rowsIn(page, '#figures'));
		// Nearly all frames stay in sight, which is the most work.
		const canvas = page.locator('.lanes');
		await canvas.scrollIntoViewIfNeeded();
		await canvas.dispatchEvent('wheel', { deltaY: -10, ctrlKey: true, clientX: 640 });
		await addressValue(page, 'view');
		const before = await timed(session, () => 0);
		const after = await timed(session, () => canvas.evaluate(pan, PAN_STEPS));
		steps.push({ wall: after.wall, cpu: (after.cpu - before.cpu) / PAN_STEPS });
		if (faults.length) throw new Error(faults.join('\n'));
		await page.close();
	}
	console.log(JSON.stringify({ open_ms: medians(openings), pan_ms: medians(steps), figures }));
} finally {
	await browser.close();
}
