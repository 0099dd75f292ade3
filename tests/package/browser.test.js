import { testEntriesIn } from './in-browser.js';

await testEntriesIn('chromium');
