import type { CreateMonitor } from './types.js';

export function createMonitor(): CreateMonitor {
  const monitor = Object.assign(new EventTarget(), { ondownloadprogress: null }) as CreateMonitor;
  monitor.addEventListener('downloadprogress', (event) => monitor.ondownloadprogress?.(event));
  return monitor;
}

export function reportProgress(monitor: CreateMonitor, loaded: number): void {
  const progress = { loaded, total: 1, lengthComputable: true };
  // Node has no ProgressEvent.
  const event = globalThis.ProgressEvent
    ? new ProgressEvent('downloadprogress', progress)
    : Object.assign(new Event('downloadprogress'), progress);
  monitor.dispatchEvent(event);
}
