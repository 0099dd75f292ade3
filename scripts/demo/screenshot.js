// `node scripts/demo/screenshot.js`: remakes docs/demo.png from www/ and the built pkg/.

import { join } from 'node:path';

import { launchBrowser } from '../../tests/support/browser.js';
import { serve } from './server.js';
import { ROOT, pageFiles } from './site.js';

const files = await pageFiles();
const server = await serve((path) => files.get(path));
const browser = await launchBrowser();
try {
  const viewport = { width: 1200, height: 850 };
  const page = await browser.newPage({ viewport, reducedMotion: 'reduce', serviceWorkers: 'block' });
  await page.goto(server.url);
  await page.locator('#stepper').waitFor();
  await page.getByRole('button', { name: 'Paper' }).click();
  await page.locator('#summary[aria-busy=false] h3', { hasText: 'Street trees' }).waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(ROOT, 'docs/demo.png') });
  console.log('Wrote docs/demo.png');
} finally {
  await browser.close();
  server.close();
}
