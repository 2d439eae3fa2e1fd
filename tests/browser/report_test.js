// Each action of report.html's timeline, on synthetic captures with hostile names. The figures must be gfxreport's own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertFitsWidth, HOSTILE, PHONE, shell, withPage } from './harness.js';
import { addressValue, drag, pixelsOf, pointAt, rowsIn, viewAfter } from './timeline.js';

const FILE = `<img src=x>"&'.txt`;
shell(`synth --frames 400 --frames-per-dump 100 --spike-rate 0.05 --layout-slowdown 1.5 >'${FILE.replace("'", "'\\''")}'
	gfxreport import ./*.txt --db one.db --run "$HOSTILE" --scenario "$HOSTILE" --device "$HOSTILE"
	gfxreport render --html --db one.db -o one`);
const PAGE = 'one/report.html';
const ask = (sql) => JSON.parse(shell(`sqlite3 -json one.db "${sql}"`));
const report = (options) => JSON.parse(shell(`gfxreport report --db one.db --format json ${options}`)).apps[0];
const frames = ask('SELECT * FROM frames ORDER BY start_ns').map((frame, index) => ({ ...frame, number: index + 1 }));
const janky = frames.filter((frame) => frame.janky);
const slowest = frames.reduce((most, frame) => (frame.duration_ns > most.duration_ns ? frame : most));
const secondsOf = (frame) => (frame.start_ns - frames[0].start_ns) / 1e9;
const msOf = (ns) => (ns / 1e6).toFixed(1);
const heading = (page) => page.locator('#frame h3').textContent();
const widthOf = ([from, to]) => to - from;

function assertNear(actual, expected, tolerance) {
	assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}

async function assertFigures(page, { rows }) {
	const [count, jank, ...durations] = (await rowsIn(page, '#figures')).map((row) => row[1]);
	assert.deepEqual([Number(count), parseInt(jank)], [rows.frames, rows.janky_frames]);
	const expected = [rows.p50_ms, rows.p90_ms, rows.p95_ms, rows.p99_ms, rows.max_ms];
	assert.equal(durations.length, expected.length);
	durations.forEach((text, index) => assertNear(Number(text), expected[index], 0.051));
}

test('the first screen has the verdict and the diagnosis, and names stay text', () =>
	withPage(PAGE, {}, async (page) => {
		const card = page.locator('.card');
		assert.match(await card.textContent(), new RegExp(`janky: ${janky.length} of 400 frames[^]*lost most time`));
		assert.ok((await card.locator('h2').textContent()).includes(HOSTILE));
		const box = await card.boundingBox();
		assert.ok(box.y + box.height < 900);
		await assertFigures(page, report(''));
	}));

test('the policy stops a script that is not the page’s own', async () => {
	shell(`sed 's/<script type="module">/&document.title = "changed";/' ${PAGE} >changed.html`);
	await assert.rejects(
		withPage('changed.html', {}, async (page) => assert.notEqual(await page.title(), 'changed')),
		/Content Security Policy/,
	);
});

test('keys step from one janky frame to the next, to the last and back', () =>
	withPage(PAGE, {}, async (page) => {
		assert.ok(janky.length > 5);
		for (const frame of janky) {
			await page.keyboard.press('n');
			assert.ok((await heading(page)).startsWith(`${msOf(frame.duration_ns)} ms, janky · frame ${frame.number} `));
		}
		await page.keyboard.press('n');
		assert.match(await page.locator('.bar [role=status]').textContent(), /no such frame/);
		await page.keyboard.press('p');
		await page.locator('.lanes').press('ArrowRight');
		await addressValue(page, 'frame', (value) => value === String(janky.at(-2).number + 1));
		await page.keyboard.press('Escape');
		await addressValue(page, 'frame', (value) => value === null);
	}));

test('keys, the wheel, a drag and the overview zoom and pan', () =>
	withPage(PAGE, {}, async (page) => {
		const half = await viewAfter(page, () => page.keyboard.press('w'));
		assertNear(widthOf(half), secondsOf(frames.at(-1)) / 2, 0.1);
		const right = await viewAfter(page, () => page.keyboard.press('d'));
		assertNear(right[0] - half[0], widthOf(half) / 4, 1e-4);
		const dragged = await viewAfter(page, () => drag(page, 0.25, 0.5));
		assertNear(dragged[0], half[0], 0.02);
		await page.keyboard.down('Control');
		const closer = await viewAfter(page, () => page.mouse.wheel(0, -200));
		await page.keyboard.up('Control');
		assertNear(widthOf(closer), widthOf(half) / 2, 1e-4);
		const moved = await viewAfter(page, () => page.locator('.overview').click({ position: { x: 55, y: 10 } }));
		assert.equal(moved[0], 0);
		assert.equal(
			await viewAfter(page, () => page.getByRole('button', { name: 'All', exact: true }).click()),
			undefined,
		);
	}));

test('a frame has a tooltip, and a click shows its stages, file and line; its link opens on it', async () => {
	const start = secondsOf(slowest);
	let link;
	async function assertShown(page) {
		assert.equal(await page.locator('#frame code').textContent(), `${FILE}:${slowest.line}`);
		const stages = Object.fromEntries(await rowsIn(page, '#frame'));
		assertNear(Number(stages.layout), (slowest.draw_start - slowest.perform_traversals_start) / 1e6, 0.051);
		assertNear(
			Object.values(stages).reduce((sum, ms) => sum + Number(ms), 0),
			slowest.duration_ns / 1e6,
			0.5,
		);
	}
	await withPage(`${PAGE}#view=${start - 0.1}_${start + 0.1}`, {}, async (page) => {
		await page.mouse.move(...(await pointAt(page, 0.51)));
		assert.ok((await page.getByRole('tooltip').textContent()).startsWith(`${msOf(slowest.duration_ns)} ms, janky`));
		await page.mouse.click(...(await pointAt(page, 0.51)));
		await assertShown(page);
		assert.equal(await addressValue(page, 'frame'), String(slowest.number));
		assert.equal(await addressValue(page, 'scenario'), HOSTILE);
		link = new URL(page.url()).hash;
	});
	await withPage(PAGE + link, {}, async (page) => {
		await assertShown(page);
		const box = await page.locator('.lanes').boundingBox();
		assert.ok(box.y >= 0 && box.y + box.height <= 900);
	});
});

test('the stages are drawn, in colours that are far apart', () =>
	withPage(`${PAGE}#frame=${slowest.number}`, {}, async (page) => {
		const colors = await page
			.locator('#frame td:first-child .swatch')
			.evaluateAll((all) => all.map(({ style }) => style.color));
		const channels = colors.map((color) => color.match(/\d+/g).map(Number));
		assert.equal(colors.length, 9);
		for (const [index, a] of channels.entries())
			for (const b of channels.slice(index + 1))
				assert.ok(Math.hypot(...a.map((value, channel) => value - b[channel])) > 60, `${a} is like ${b}`);
		assert.ok((await pixelsOf(page, colors[3])) > 100);
	}));

test('a cause marks its frames, as many as the diagnosis counts, and the keys keep to them', () =>
	withPage(PAGE, {}, async (page) => {
		const count = Number(
			/(\d+) (?:of the \d+ )?janky frames lost most time/.exec(await page.locator('.card').textContent())[1],
		);
		const before = await pixelsOf(page, '--bad');
		const button = page.locator('.causes button').first();
		await button.click();
		assert.equal(await button.locator('b').textContent(), String(count));
		const marked = await pixelsOf(page, '--bad');
		assert.ok(marked > 0 && marked < before);
		const seen = new Set();
		for (let step = 0; step <= count; step++) {
			await page.keyboard.press('n');
			seen.add(await heading(page));
		}
		assert.equal(seen.size, count);
		await addressValue(page, 'cause');
	}));

test('a range has the figures that `report --from --to` gives', () =>
	withPage(PAGE, {}, async (page) => {
		await page.keyboard.down('Shift');
		await drag(page, 0.7, 0.2);
		await page.keyboard.up('Shift');
		const [from, to] = (await addressValue(page, 'range')).split('_');
		const expected = report(`--from ${from} --to ${to}`);
		assertNear(expected.rows.frames, 200, 30);
		await assertFigures(page, expected);
		await page.reload();
		await assertFigures(page, expected);
		assert.deepEqual(await viewAfter(page, () => page.keyboard.press('f')), [Number(from), Number(to)]);
	}));

test('brackets select from one frame to another', () =>
	withPage(PAGE, {}, async (page) => {
		for (const key of ['n', '[', 'n', 'n', ']']) await page.keyboard.press(key);
		const [count, jank] = (await rowsIn(page, '#figures')).map((row) => parseInt(row[1]));
		assert.deepEqual([count, jank], [janky[2].number - janky[0].number + 1, 3]);
	}));

test('a page of part of the rows keeps their times', async () => {
	shell('gfxreport render --html --db one.db --from 2 --to 5 -o part');
	await withPage('part/report.html#range=3_4', {}, (page) => assertFigures(page, report('--from 3 --to 4')));
});

test('an address that makes no sense opens the page, and says so', async () => {
	const nonsense = `app=${encodeURIComponent(HOSTILE)}&frame=1e9&view=5_x&range=9_1&cause=length&with=0&sort1=99&session=%`;
	await withPage(`${PAGE}#${nonsense}`, {}, async (page) => {
		assert.match(await page.locator('.bar [role=status]').textContent(), /does not hold/);
		await assertFigures(page, report(''));
	});
});

test('the timeline follows the theme, and is light on paper with every section open', () =>
	withPage(PAGE, { colorScheme: 'dark' }, async (page) => {
		const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
		const dark = await paper();
		assert.ok(await pixelsOf(page, '--data'));
		await page.emulateMedia({ colorScheme: 'light' });
		assert.equal(await paper(), 'rgb(255, 255, 255)');
		assert.notEqual(dark, await paper());
		assert.ok(await pixelsOf(page, '--data'));
		await page.emulateMedia({ colorScheme: 'dark', media: 'print' });
		assert.equal(await paper(), 'rgb(255, 255, 255)');
		assert.ok(await pixelsOf(page, '--data'));
		await page.evaluate(() =>
			addEventListener('beforeprint', () => (document.title = document.querySelectorAll('details:not([open])').length)),
		);
		await page.pdf();
		assert.equal(await page.title(), '0');
		assert.ok(await page.locator('details:not([open])').count());
	}));

test('on a phone, fingers choose a frame, pinch and select', () =>
	withPage(PAGE, PHONE, async (page) => {
		const touch = await page.context().newCDPSession(page);
		async function swipe(...fingers) {
			for (const [type, end] of [
				['touchStart', 0],
				['touchMove', 1],
			]) {
				const points = await Promise.all(fingers.map((finger) => pointAt(page, finger[end], 100)));
				await touch.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
			}
			await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
		}
		const pinched = await viewAfter(page, () => swipe([0.4, 0.3], [0.6, 0.7]));
		assertNear(widthOf(pinched), secondsOf(frames.at(-1)) / 2, 0.2);
		await page.touchscreen.tap(...(await pointAt(page, 0.5, 100)));
		await addressValue(page, 'frame');
		await page.getByRole('button', { name: 'Select range' }).tap();
		await swipe([0.25, 0.75]);
		assertNear(widthOf((await addressValue(page, 'range')).split('_')), widthOf(pinched) / 2, 0.05);
		await assertFitsWidth(page);
	}));

test('without its script the page shows the verdict, the summary and the charts, and no dead control', () =>
	withPage(PAGE, { javaScriptEnabled: false }, async (page) => {
		for (const selector of ['.card', '#summary ~ .table', '#entry-1 figure.wide'])
			assert.ok(await page.locator(selector).first().isVisible(), selector);
		assert.equal(await page.locator('#timeline:visible, .to-timeline:visible, button').count(), 0);
	}));
