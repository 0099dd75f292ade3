// The site has the built package here. This gives the page its types.
export * from '../../src/js/worker.js';
