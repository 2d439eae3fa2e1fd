// Times a page in Chromium for the benchmark, on the wall and as the CPU time of the page's thread.
import { pathToFileURL } from 'node:url';
import { launchChromium, watchPage } from './chromium.js';

const ROUNDS = 3;

const untilPainted = () =>
	new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/**
 * Opens the file several times, and prints the median times as JSON. Each time it calls `use(page, timed)`, which returns
 * what it saw. `timed(name, work, steps)` does some work that returns the time of one step on the wall, in ms.
 */
export async function measurePage(file, use) {
	const url = pathToFileURL(file).href;
	const browser = await launchChromium();
	try {
		const times = {};
		let result;
		for (let round = 0; round < ROUNDS; round++) {
			const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
			const faults = watchPage(page, url);
			const session = await page.context().newCDPSession(page);
			await session.send('Performance.enable');
			const cpuMs = async () =>
				1000 * (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value;
			await page.goto(url);
			(times.open_ms ??= []).push({ wall: await page.evaluate(untilPainted), cpu: await cpuMs() });
			result = await use(page, async (name, work, steps = 1) => {
				const before = await cpuMs();
				(times[name] ??= []).push({ wall: await work(), cpu: ((await cpuMs()) - before) / steps });
			});
			if (faults.length) throw new Error(faults.join('\n'));
			await page.close();
		}
		for (const [name, all] of Object.entries(times))
			result[name] = { wall: median(all.map(({ wall }) => wall)), cpu: median(all.map(({ cpu }) => cpu)) };
		console.log(JSON.stringify(result));
	} finally {
		await browser.close();
	}
}
