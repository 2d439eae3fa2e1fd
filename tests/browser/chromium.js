// Starts Chromium and the built programs, for the browser tests, the benchmark and the gallery.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Starts $CHROMIUM, or the chromium on the PATH. */
export function launchChromium() {
	const executablePath = process.env.CHROMIUM || execFileSync('sh', ['-c', 'command -v chromium']).toString().trim();
	return chromium.launch({ executablePath, args: ['--disable-gpu', '--host-resolver-rules=MAP * ~NOTFOUND'] });
}

/** A scratch folder, and a shell in it that finds the built programs and has these variables. */
export function makeWorkshop(variables) {
	const folder = mkdtempSync(join(tmpdir(), 'gfxreport-pages-'));
	const PATH = `${ROOT}build:${ROOT}build/tests:${process.env.PATH}`;
	const env = { ...process.env, PATH, SOURCE_ROOT: ROOT, GFXREPORT_DB: '', LC_ALL: 'C.UTF-8', TZ: 'UTC', ...variables };
	return {
		shell: (script) =>
			execFileSync('bash', ['-euc', script], { cwd: folder, env, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1e9 }),
		url: (file) => `${pathToFileURL(folder)}/${file}`,
		remove: () => rmSync(folder, { recursive: true }),
	};
}

/** Returns a list that gains each console error, exception, dialog, and request for anything but the page itself. */
export function watchPage(page, url) {
	const faults = [];
	const file = (address) => address.split('#')[0];
	page.on('console', (message) => ['error', 'warning'].includes(message.type()) && faults.push(message.text()));
	page.on('pageerror', (error) => faults.push(error.stack));
	page.on('request', (request) => file(request.url()) !== file(url) && faults.push(`request: ${request.url()}`));
	page.on('dialog', (dialog) => {
		faults.push(`dialog: ${dialog.message()}`);
		dialog.dismiss();
	});
	return faults;
}
