// What report.html shows of traces, CPU recordings, logs, gates, and a lab of several apps, runs and devices.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertFitsWidth, HOSTILE, PHONE, shell, withPage } from './harness.js';
import { addressValue, pixelsOf, pointAt, rowsIn } from './timeline.js';

const MARKUP = '<img/src=x>';

async function tipAt(page, share, y) {
	await page.mouse.move(...(await pointAt(page, share, y)));
	return page.getByRole('tooltip').textContent();
}

for (const form of ['perfetto-plain', 'atrace'])
	test(`from ${form}, a cause marks its frames, and a frame shows its slices and states`, async () => {
		// The two names have one length, so that the trace stays valid.
		const { why } = JSON.parse(
			shell(`trace-synth --form ${form} --plant binding | LC_ALL=C sed 's|Record View|${MARKUP}|' >${form}.trace
				gfxreport render ${form}.trace --html -o ${form} >/dev/null
				gfxreport report ${form}.trace --format json`),
		).apps[0];
		await withPage(`${form}/report.html`, {}, async (page) => {
			await page.locator('.card li a').first().click();
			assert.equal(await page.locator('.causes [aria-pressed=true] b').textContent(), String(why[0].frames));
			await page.locator('#frame td button').first().click();
			const slices = await page.locator('.flame .slice').allTextContents();
			assert.ok(slices.some((name) => name.startsWith('Choreographer#doFrame')));
			assert.ok(slices.some((name) => name.startsWith(MARKUP)));
			assert.ok(await page.locator('.flame .spell', { hasText: 'running on core' }).count());
			await page.locator('.slice', { hasText: 'OnBindView' }).first().hover();
			assert.match(await page.locator('.reading').textContent(), /OnBindView.*: [\d.]+ ms/);
			await page.keyboard.press('Escape');
			await page.keyboard.press('0');
			await page.locator('.causes button', { hasText: 'list binding' }).click();
			for (let step = 0; step < why[0].frames; step++) {
				await page.keyboard.press('n');
				assert.ok(
					(await rowsIn(page, '#frame')).some(
						([, slice, state]) => /OnBindView/.test(slice) && state === 'Main thread, running',
					),
				);
			}
		});
	});

test('the CPU is on the frames’ axis, with a tooltip', async () => {
	shell(`cpu-synth --cause hog --length-ms 6000 --cause-start-ms 3000 --cause-length-ms 1200 -o busy
		sed -i 's|.example.backup|<img src=x>|' busy/cpu.txt
		gfxreport render busy --html -o busy-page`);
	await withPage('busy-page/report.html', {}, async (page) => {
		const load = async (share) => Number(/([\d.]+)% <img src=x>/.exec(await tipAt(page, share, 310))[1]);
		assert.equal(await load(0.2), 0);
		assert.ok((await load(0.6)) > 50);
		assert.match(await tipAt(page, 0.6, 310), /CPU from 3\.\d+ s to 3\.\d+ s/);
		assert.match(await tipAt(page, 0.6, 200), /Frame \d+ at 3\.[56]\d+ s/);
	});
});

test('a logged wait is under the frame that it held up, and stalls come before the timeline', async () => {
	shell(`mkdir logged
		synth --pid 4100 --frames 110 --spike-rate 0.05 >logged/gfx.txt
		gfxreport import logged --db logged.db
		end_ms=$(sqlite3 logged.db 'SELECT (start_ns + duration_ns) / 1000000 FROM frames ORDER BY duration_ns DESC LIMIT 1')
		printf '%s\\n' "Uptime: $end_ms Realtime: $end_ms" "nowRTC=1773151200000=2026-03-10 14:00:00.000 nowELAPSED=$end_ms" \\
			'03-10 14:00:00.000  4100  4100 I art: Long monitor contention with owner Sync (9) at void a.B.c()(B.java:9) waiters=0 in int a.${MARKUP}.count() for 15ms' \\
			'03-10 14:30:00.000  1000  1050 I am_anr  : [0,4100,com.example.tide,952680005,Input dispatching timed out]' >logged/log.txt
		gfxreport render logged --html -o logged-page`);
	await withPage('logged-page/report.html', {}, async (page) => {
		const stalls = await page.locator('#stalls.bad').boundingBox();
		assert.ok(stalls.y < 450 && stalls.y < (await page.locator('#timeline').boundingBox()).y);
		await page.locator('#frame td button').first().click();
		assert.match(await page.locator('.context').textContent(), /lock wait, 15.0 ms.*<img\/src=x>.count/);
		const start = Number(/lock wait.* at ([\d.]+) s/.exec(await page.locator('.context').textContent())[1]);
		const [from, to] = (await addressValue(page, 'view')).split('_').map(Number);
		assert.match(await tipAt(page, (start + 0.005 - from) / (to - from), 266), /lock wait, 15.0 ms/);
	});
});

test('a failed gate comes first, and its baseline is overlaid', async () => {
	shell(
		'gfxreport batch "$SOURCE_ROOT/samples/build-412" --baseline "$SOURCE_ROOT/samples/build-411" -o gate || [ $? = 1 ]',
	);
	await withPage('gate/report.html', {}, async (page) => {
		assert.match(await page.locator('.banner').first().textContent(), /FAILED/);
		assert.match(await page.locator('select[name=with] option:checked').textContent(), /build-411 \(baseline\)/);
		assert.deepEqual((await rowsIn(page, '#figures'))[1], ['Janky', '84 (5.09%)', '34 (2.06%)']);
		assert.match(await tipAt(page, 0.1, 200), /\(baseline\): [\d.]+ ms/);
		const covered = await pixelsOf(page, '--data');
		await page.getByLabel('Overlay').selectOption('none');
		assert.ok((await pixelsOf(page, '--data')) > covered);
		await page.reload();
		assert.equal((await rowsIn(page, '#figures'))[1].length, 2);
	});
});

// Each capture has a number of frames of its own, by which the page can be seen to show the right one.
shell(`frames=100
	for app in a b; do for run in 1 2; do for device in x y; do for scenario in feed "$HOSTILE"; do for iteration in 1 2; do
		frames=$((frames + 1))
		synth --package com.example.$app --frames $frames --frames-per-dump 100 --seed $frames --pid $frames >$frames.txt
		gfxreport import $frames.txt --db lab.db --run $run --device $device --scenario "$scenario" --iteration $iteration
	done; done; done; done; done
	gfxreport render --html --db lab.db --run '*' -o lab`);

test('the switches choose the app, run, device, scenario and iteration, and Back undoes one', () =>
	withPage('lab/report.html#app=com.example.a&run=1&device=x&scenario=feed&session=iteration+1', {}, async (page) => {
		const counts = async () => (await rowsIn(page, '#figures'))[0].slice(1).map(Number);
		assert.deepEqual(await counts(), [101]);
		for (const [name, label, expected] of [
			['session', 'iteration 2', [102]],
			['scenario', HOSTILE, [104]],
			['device', 'y', [108]],
			['run', '2', [116, 108]],
			['app', 'com.example.b', [132, 124]],
		]) {
			const select = page.locator(`select[name=${name}]`);
			await select.focus();
			await select.selectOption({ label });
			assert.deepEqual(await counts(), expected);
			assert.equal(await page.evaluate(() => document.activeElement.name), name);
		}
		await page.reload();
		assert.deepEqual(await counts(), [132, 124]);
		await page.goBack();
		await page.locator('#figures td', { hasText: /^116$/ }).waitFor();
	}));

test('a table sorts and filters, and the address keeps both', () =>
	withPage('lab/report.html', PHONE, async (page) => {
		const TABLE = '#summary ~ .table';
		const frames = async () => (await rowsIn(page, TABLE)).map((row) => Number(row[1]));
		const all = await frames();
		assert.equal(all.length, 16);
		await page.locator(TABLE).getByRole('button', { name: 'Frames' }).press('Enter');
		assert.deepEqual(
			await frames(),
			all.toSorted((a, b) => b - a),
		);
		await page.locator('#summary ~ .filter input').pressSequentially('example.a onerror');
		assert.deepEqual(await frames(), [231, 223, 215, 207]);
		await page.getByRole('link', { name: 'Figures and charts' }).first().click();
		assert.ok(await page.locator('#entry-1 figure.narrow').first().isVisible());
		await page.reload();
		assert.deepEqual(await frames(), [231, 223, 215, 207]);
		await assertFitsWidth(page);
	}));

test('a page that leaves out details says so, and keeps those of every janky frame', async () => {
	shell('synth --frames 31000 >many.txt && gfxreport render many.txt --html --chart histogram -o many');
	await withPage('many/report.html', {}, async (page) => {
		assert.match(
			await page.locator('#notes').textContent(),
			/All 31,000 frames are drawn\. Thinned: .* kept for (30,000|29,999)/,
		);
		await page.keyboard.press('n');
		assert.match(await page.locator('#frame code').textContent(), /^many\.txt:\d+$/);
	});
});

test('rows without times or verdicts have a timeline too', async () => {
	for (const seed of ['gfxinfo/stages', 'sf-latency/polls']) {
		shell(`gfxreport render "$SOURCE_ROOT/tests/fuzz/seeds/${seed}" --html -o plain`);
		await withPage('plain/report.html', {}, async (page) => {
			await page.locator('.lanes').press('ArrowRight');
			assert.match(await page.locator('#frame h3').textContent(), /^[\d.]+ ms, .* frame 1 at (row 1|0\.000 s)/);
			assert.doesNotMatch(await page.locator('#timeline').textContent(), /NaN|undefined/);
		});
	}
});
