import { testDom } from './scenarios.js';

testDom('firefox');
