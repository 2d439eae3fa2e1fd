// usage: node picture.js PAGE.html[#VIEW] PICTURE.png [HEIGHT]
// Saves the top of a page as a picture, for the manual.
import { pathToFileURL } from 'node:url';
import { launchChromium } from './chromium.js';

const [address, path, height = '900'] = process.argv.slice(2);
const [file, view = ''] = address.split('#');
const browser = await launchChromium();
try {
	const page = await browser.newPage({ viewport: { width: 1200, height: Number(height) } });
	await page.goto(`${pathToFileURL(file)}#${view}`);
	await page.evaluate(() => {
		document.activeElement.blur();
		scrollTo(0, 0);
	});
	await page.screenshot({ path });
} finally {
	await browser.close();
}
