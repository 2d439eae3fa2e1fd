// Each action of history.html, on a synthetic lab and on graphicsstats, with hostile names.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertFitsWidth, HOSTILE, PHONE, shell, withPage } from './harness.js';

const COMMITS = 'https://git.example.com/app/commit/';

shell(`python3 -B "$SOURCE_ROOT/tests/synth/lab.py" lab --nights 40 --iterations 3
	gfxreport import lab/* --db lab.db
	gfxreport trend --db lab.db --html -o lab-page --commit-url '${COMMITS}{commit}'
	for night in 1 2 3 4 5 6; do
		for iteration in 1 2; do
			synth --summary-only --frames 3000 --seed "$night$iteration" --pid "$night$iteration" \\
				--slowdown "1.$((night < 6 ? 0 : 5))" >"$night$iteration.txt"
			gfxreport import "$night$iteration.txt" --db hostile.db --run "$night$HOSTILE" --scenario "s$HOSTILE" \\
				--device "d$HOSTILE" --iteration "$iteration$HOSTILE" --time "2026-03-0$night" \\
				--note "commit=$HOSTILE" --note '<img src=x>=javascript:alert(1)'
		done
	done
	gfxreport trend --db hostile.db --html -o hostile --commit-url '${COMMITS}{commit}?a="&b=<'
	gfxreport trend "$SOURCE_ROOT/samples/field" --html -o field`);

const LAB = 'lab-page/history.html';
const trend = JSON.parse(shell('gfxreport trend --db lab.db --format json'));
const FEED = '#app=com.example.tide&scenario=feed&device=mid-range&source=gfxinfo';

// page.url() can lag behind the page, so the page itself is asked.
const addressOf = (page) => page.evaluate(() => Object.fromEntries(new URLSearchParams(location.hash.slice(1))));
const texts = (page, selector) => page.locator(selector).allTextContents();
const heading = (page, text) => page.locator('#series h2', { hasText: text }).waitFor();
const selected = (page) => page.locator('#place h3').evaluate((node) => node.firstChild.textContent);
const cellOf = (page, scenario, column) =>
	page.locator('.lab tbody tr', { hasText: scenario }).locator('td').nth(column);

for (const javaScriptEnabled of [true, false])
	test(`the findings lead, then the grid with its sparklines, script ${javaScriptEnabled ? 'on' : 'off'}`, () =>
		withPage(LAB, { javaScriptEnabled }, async (page) => {
			const kinds = await texts(page, '.finding > .status');
			assert.deepEqual(
				kinds,
				trend.findings.map(({ kind }) => kind.toUpperCase()),
			);
			assert.deepEqual([...new Set(kinds)], ['NEW', 'OPEN', 'CREEP', 'MISSING', 'FIXED']);
			const [finding, grid] = [
				await page.locator('.finding').first().boundingBox(),
				await page.locator('.lab').boundingBox(),
			];
			assert.ok(finding.y < 200 && finding.y < grid.y);
			assert.equal(await page.locator('.lab td').count(), 24);
			assert.equal(await page.locator('.lab .spark:visible').count(), 48);
			assert.match(await cellOf(page, 'feed', 2).textContent(), /NEW.*p90[\d.]+ ms/);
			assert.match(await cellOf(page, 'video', 1).textContent(), /MISSING.*night-37/);
			assert.equal(await page.locator('.lab .absent').count(), 2);
			assert.equal(await cellOf(page, 'chat', 0).locator('.status').count(), 0);
		}));

test('a cell opens its series, with the values that JSON gives, and Back returns', () =>
	withPage(LAB, {}, async (page) => {
		await cellOf(page, 'map', 0).locator('a').first().click();
		await heading(page, 'map, entry-phone: p90');
		const { runs } = trend.trends.find(
			(it) => it.scenario === 'map' && it.device === 'entry-phone' && it.metric === 'p90_ms',
		);
		const shown = (await texts(page, '#values td:nth-child(3)')).map(parseFloat).reverse();
		assert.deepEqual(
			shown,
			runs.map(({ value }) => Number(value.toFixed(1))),
		);
		assert.match(await page.locator('#steps tbody').textContent(), /^OPEN\+1\d\.\d%.*night-30.*night-31/);
		assert.match(await page.locator('#chart .step text').textContent(), /^OPEN/);
		assert.equal((await page.locator('#chart .iterations').getAttribute('d')).match(/M/g).length, 120);
		await page.goBack();
		await page.locator('.lab').waitFor();
		assert.ok(await page.locator('#series').isHidden());
	}));

test('a finding opens on its run, with its iterations and its commit', () =>
	withPage(LAB, {}, async (page) => {
		const commit = shell('sed -n "s/^note = commit=//p" lab/night-40/gfxreport.ini').trim();
		assert.equal(await page.locator('.finding .runs a').nth(1).getAttribute('href'), COMMITS + commit);
		await page.locator('.finding .what').first().click();
		await heading(page, 'feed');
		assert.equal(await selected(page), 'night-40');
		assert.equal(await page.locator('#place code a').first().getAttribute('href'), COMMITS + commit);
		const { device, metric } = await addressOf(page);
		const expected = [1, 2, 3].map((iteration) => {
			const json = shell(`gfxreport trend --db lab.db --run night-40 --scenario feed --device ${device} \\
				--iteration ${iteration} --metric ${metric} --format json`);
			return JSON.parse(json).trends[0].runs[0].value;
		});
		const shown = (await texts(page, '#iterations td:nth-child(2)')).map(parseFloat);
		assert.equal(shown.length, 3);
		shown.forEach((value, index) =>
			assert.ok(Math.abs(value - expected[index]) <= 0.05, `${value}, not ${expected[index]}`),
		);
	}));

test('the pointer shows and selects a run, and the address reopens it', () =>
	withPage(LAB + FEED, {}, async (page) => {
		await page.locator('#chart').click({ position: { x: 65, y: 100 } });
		assert.match(await page.locator('.tip').textContent(), /^night-1[\d.]+ ms$/);
		assert.equal(await selected(page), 'night-1');
		await page.getByRole('button', { name: 'Later' }).click();
		await page.reload();
		assert.equal(await selected(page), 'night-2');
		await page.locator('#values a', { hasText: 'night-17' }).click();
		assert.equal((await addressOf(page)).run, 'night-17');
		assert.equal(await selected(page), 'night-17');
	}));

test('the switches, the order and the filter are in the address', () =>
	withPage(LAB + FEED, {}, async (page) => {
		await page.getByRole('button', { name: 'janky' }).click();
		await heading(page, 'janky');
		await page.locator('#switch-device').selectOption({ label: 'flagship' });
		await heading(page, 'flagship');
		await page.locator('#switch-row').selectOption({ label: 'video' });
		await heading(page, 'video, flagship: janky');
		await page.getByRole('button', { name: 'Last 30' }).click();
		await page.locator('#values .number', { hasText: 'janky' }).waitFor();
		await page.locator('[aria-pressed=true]', { hasText: 'Last 30' }).waitFor();
		await page.locator('#values button.sort', { hasText: /^Run$/ }).click();
		await page.locator('#values input').fill('night-1');
		await page.reload();
		await heading(page, 'video, flagship: janky');
		assert.deepEqual(
			await texts(page, '#values tr:visible td:first-child'),
			[...'123456789'].map((digit) => `night-1${digit}`),
		);
		assert.equal(await page.locator('#chart .absent').count(), 1);
		assert.deepEqual(await texts(page, '#series .finding > .status'), ['MISSING']);
	}));

test('the keyboard opens a series, walks its runs and steps, and returns to its cell', () =>
	withPage(LAB, {}, async (page) => {
		const link = cellOf(page, 'map', 0).locator('a').first();
		await link.focus();
		await page.keyboard.press('Enter');
		await heading(page, 'map');
		for (const [key, run] of [
			['ArrowLeft', 39],
			['p', 31],
			['ArrowLeft', 30],
			['n', 31],
			['ArrowRight', 32],
		]) {
			await page.keyboard.press(key);
			assert.equal(await selected(page), `night-${run}`, key);
		}
		await page.locator('#chart').press('Home');
		assert.match(await page.locator('#chart').getAttribute('aria-valuetext'), /^night-1, [\d.]+ ms$/);
		await page.getByRole('button', { name: 'janky' }).first().press('Enter');
		await heading(page, 'janky');
		assert.equal(await page.evaluate(() => document.activeElement.getAttribute('aria-pressed')), 'true');
		await page.keyboard.press('Escape');
		await page.locator('.lab').waitFor();
		assert.ok(await link.evaluate((node) => node === document.activeElement));
	}));

test('a step that was undone shows where it came and went, and an improvement shows too', async () => {
	await withPage(LAB + FEED.replace('feed', 'checkout'), {}, async (page) => {
		assert.match((await texts(page, '#chart .step text')).join(), /^FIXED,\+2\d\.\d%$/);
		assert.deepEqual(await texts(page, '#steps a[data-position]'), ['night-18', 'night-19', 'night-24']);
	});
	await withPage(LAB + FEED.replace('feed', 'profile'), {}, async (page) =>
		assert.match(await page.locator('#steps tbody').textContent(), /^BETTER-1\d\.\d%.*night-11.*night-12/),
	);
});

test('a link to what the page lacks says so', async () => {
	await withPage(`${LAB}#scenario=${encodeURIComponent(HOSTILE)}`, {}, async (page) => {
		assert.match(await page.getByRole('alert').textContent(), /lacks/);
		assert.ok(await page.locator('.lab').isVisible());
	});
	await withPage(
		`${LAB}${FEED}&run=${encodeURIComponent(HOSTILE)}&metric=__proto__&last=-1e99&sort=x`,
		{},
		async (page) => {
			assert.ok(
				(await page.locator('#series .caution').first().textContent()).includes(`metric __proto__ and run ${HOSTILE}`),
			);
			assert.equal(await selected(page), 'night-40');
		},
	);
});

for (const [screen, options] of Object.entries({ phone: PHONE, desktop: {} }))
	test(`hostile names stay text, and fit a ${screen}`, () =>
		withPage('hostile/history.html', options, async (page) => {
			await assertFitsWidth(page);
			assert.equal(await page.locator('.lab tbody th').textContent(), `s${HOSTILE}`);
			await page.locator('.finding .what').click();
			await heading(page, 'com.example.tide');
			await page.getByRole('button', { name: 'Earlier' }).click();
			await page.reload();
			assert.equal((await addressOf(page)).device, `d${HOSTILE}`);
			assert.equal(await selected(page), `5${HOSTILE}`);
			assert.deepEqual(await texts(page, '#iterations td:first-child'), [`1${HOSTILE}`, `2${HOSTILE}`]);
			await assertFitsWidth(page);
			const links = await page.locator('a:not([href^="#"])').evaluateAll((all) => all.map((link) => link.href));
			assert.ok(links.length > 5);
			for (const { origin, pathname, search } of links.map((link) => new URL(link))) {
				assert.equal(origin + pathname.slice(0, pathname.lastIndexOf('/') + 1), COMMITS);
				assert.equal(decodeURIComponent(pathname.split('/').at(-1)), HOSTILE);
				assert.equal(search, '?a=%22&b=%3C');
			}
		}));

test('graphicsstats gives apps by day and version', () =>
	withPage('field/history.html', {}, async (page) => {
		const report = (by) =>
			JSON.parse(
				shell(`gfxreport report "$SOURCE_ROOT/samples/field" --package com.example.courier ${by} --format json`),
			).apps;
		assert.equal(await page.locator('.lab').count(), 0);
		const row = page.locator('#apps tr', { hasText: 'com.example.courier' });
		for (const app of report(''))
			assert.ok((await row.textContent()).includes(`version ${app.version_code}: ${app.janky_pct.toFixed(2)}%`));
		await row.locator('a').click();
		await heading(page, 'com.example.courier: janky');
		assert.equal(await page.locator('#chart .line').count(), report('').length);
		const days = report('--by version,day').map((app) => `${app.janky_pct.toFixed(2)}%`);
		assert.deepEqual((await texts(page, '#values td:nth-child(3)')).sort(), days.sort());
		await page.keyboard.press('ArrowLeft');
		assert.equal((await addressOf(page)).day, await selected(page));
	}));

test('a phone shows every cell with its device, and a tap opens it', async () => {
	await withPage(LAB, PHONE, async (page) => {
		await assertFitsWidth(page);
		assert.equal(await page.locator('.lab .device:visible').count(), 24);
		await cellOf(page, 'feed', 1).locator('a').first().tap();
		await page.locator('#chart').tap({ position: { x: 60, y: 100 } });
		assert.equal(await selected(page), 'night-1');
		await assertFitsWidth(page);
	});
	await withPage('field/history.html', PHONE, assertFitsWidth);
});

test('both views follow the dark theme, and print light and within the paper', () =>
	withPage(LAB, { colorScheme: 'dark', viewport: { width: 700, height: 900 } }, async (page) => {
		const lightness = (selector, property) =>
			page
				.locator(selector)
				.first()
				.evaluate((node, name) => Number(/\d+/.exec(getComputedStyle(node)[name])), property);
		for (const [address, line] of [
			['#', '.spark .line-0'],
			[FEED, '#chart .values'],
		]) {
			await page.evaluate((hash) => (location.hash = hash), address);
			await page.emulateMedia({ media: 'screen' });
			assert.ok((await lightness('body', 'backgroundColor')) < 50 && (await lightness(line, 'stroke')) > 100);
			await page.emulateMedia({ media: 'print' });
			assert.ok((await lightness('body', 'backgroundColor')) > 250 && (await lightness(line, 'stroke')) < 100);
			await assertFitsWidth(page);
			assert.equal((await page.pdf()).toString('latin1', 0, 4), '%PDF');
		}
	}));
