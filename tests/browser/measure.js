// usage: node measure.js report.html
// Prints as JSON how long the page takes to open, the time of a frame while it pans, and the figures that it shows.
import { addressValue, rowsIn } from './timeline.js';
import { measurePage } from './timing.js';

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

await measurePage(process.argv[2], async (page, timed) => {
	const figures = Object.fromEntries(await rowsIn(page, '#figures'));
	// Nearly all frames stay in sight, which is the most work.
	const canvas = page.locator('.lanes');
	await canvas.scrollIntoViewIfNeeded();
	await canvas.dispatchEvent('wheel', { deltaY: -10, ctrlKey: true, clientX: 640 });
	await addressValue(page, 'view');
	await timed('pan_ms', () => canvas.evaluate(pan, PAN_STEPS), PAN_STEPS);
	return { figures };
});
