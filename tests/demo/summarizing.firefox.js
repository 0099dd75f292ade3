import { testMainScenario } from './main-scenario.js';
import { visitor } from './visit.js';

testMainScenario(visitor('firefox'));
