import { testFilesIn } from './files-in-browser.js';

await testFilesIn('chromium');
