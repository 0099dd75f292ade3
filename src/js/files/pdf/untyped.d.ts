declare module 'core-js/modules/*';

declare module 'pdfjs-dist/build/pdf.worker.mjs' {
  export const WorkerMessageHandler: { initializeFromPort(port: MessagePort): void };
  /** Added by scripts/readers.js. Each command is followed by its points, in ems. */
  export function outlineOf(font: object, glyph: object): ArrayLike<number>;
}
