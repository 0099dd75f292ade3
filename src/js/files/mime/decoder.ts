// Injected into the mail reader, so that postal-mime decodes with this in place of the global one.

export { TextDecoder } from '../charset.js';
