// What the browser tests share: a scratch folder, the built programs, and pages that must stay silent and offline.
import assert from 'node:assert/strict';
import { after } from 'node:test';
import { launchChromium, makeWorkshop, watchPage } from './chromium.js';

/** A name that would run, load something or break the page if it were ever taken for markup, JSON or an address. */
export const HOSTILE = `</script></svg><img src=x onerror=alert(1)><!--"'&a=b#%41\\信息流${'0'.repeat(120)}`;
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

const workshop = makeWorkshop({ HOSTILE });
const browser = await launchChromium();
after(async () => {
	await browser.close();
	workshop.remove();
});

/** Runs a shell script in the scratch folder, with the built programs, $SOURCE_ROOT and $HOSTILE. Returns its output. */
export const shell = workshop.shell;

/**
 * Opens a file of the scratch folder, which may end in "#view", and gives it to `use`. It fails on any console error,
 * exception, dialog or request. The options are those of Playwright's newContext().
 */
export async function withPage(file, options, use) {
	const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
	try {
		const page = await context.newPage();
		page.setDefaultTimeout(20_000);
		const faults = watchPage(page, workshop.url(file));
		await page.goto(workshop.url(file));
		await use(page);
		assert.equal(await page.locator('img').count(), 0, 'a name became markup');
		assert.deepEqual(faults, []);
	} finally {
		await context.close();
	}
}

export async function assertFitsWidth(page) {
	const { scrollWidth, clientWidth } = await page.evaluate(() => {
		const root = document.documentElement;
		return { scrollWidth: root.scrollWidth, clientWidth: root.clientWidth };
	});
	assert.ok(scrollWidth <= clientWidth, `the page is ${scrollWidth} pixels wide in a window of ${clientWidth}`);
}
