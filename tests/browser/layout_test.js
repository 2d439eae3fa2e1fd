// report.html fits a phone, a desktop and paper, with hostile names, and with or without its script.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertFitsWidth, PHONE, shell, withPage } from './harness.js';

shell(`synth --frames 400 --frames-per-dump 200 >gfx.txt
	gfxreport import gfx.txt --run "$HOSTILE" --scenario "$HOSTILE" --iteration "$HOSTILE"
	gfxreport render --html -o .`);

function measureCharts() {
	const all = [...document.querySelectorAll('figure > svg')];
	const shown = all.filter((svg) => svg.getBoundingClientRect().width);
	const boxes = shown.flatMap((svg) =>
		[...svg.querySelectorAll('text')].map((text) => [text.getBoundingClientRect(), svg.getBoundingClientRect()]),
	);
	return {
		showsOneOfEachPair: shown.length * 2 === all.length && shown.length >= 5,
		isClipped: boxes.some(([text, svg]) => text.left < svg.left || text.right > svg.right),
		isTiny: boxes.some(([text]) => Math.max(text.width, text.height) && text.height < 10),
	};
}

for (const [screen, options] of Object.entries({ phone: PHONE, desktop: {} }))
	for (const javaScriptEnabled of [true, false])
		test(`the charts and warnings fit a ${screen}, script ${javaScriptEnabled ? 'on' : 'off'}`, () =>
			withPage('report.html', { ...options, javaScriptEnabled }, async (page) => {
				for (const summary of await page.locator('details:not([open]) > summary').elementHandles())
					await summary.click();
				await assertFitsWidth(page);
				assert.deepEqual(await page.evaluate(measureCharts), {
					showsOneOfEachPair: true,
					isClipped: false,
					isTiny: false,
				});
				assert.ok(await page.locator('#warnings li').count());
				assert.equal((await page.locator('button.sort').count()) > 0, javaScriptEnabled);
			}));

test('it prints', () =>
	withPage('report.html', {}, async (page) => assert.equal((await page.pdf()).toString('latin1', 0, 4), '%PDF')));
