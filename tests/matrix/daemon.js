import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';

/**
 * Starts a server on the loopback interface, and waits for it to print its port.
 * @param {string} command @param {string[]} args @param {string} cwd @param {RegExp} portPattern
 */
export async function startDaemon(command, args, cwd, portPattern) {
  const child = spawn(command, args, { cwd, stdio: ['pipe', 'pipe', 'inherit'] });
  for await (const line of createInterface(child.stdout)) {
    const port = portPattern.exec(stripVTControlCharacters(line))?.[1];
    if (!port) continue;
    child.stdout.resume();
    return { url: `http://127.0.0.1:${port}/`, close: () => void child.kill() };
  }
  throw new Error(`${command} ended before it began to serve`);
}
