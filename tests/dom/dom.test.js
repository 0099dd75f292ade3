import { testDom } from './scenarios.js';

testDom('chromium');
