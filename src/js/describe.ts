/** The name of a value's built-in class. Unlike `instanceof`, it holds across realms, such as frames and Jest's. */
export function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}

/** Names a wrong value in a message, without quoting a whole document. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return value.length <= 40 ? JSON.stringify(value) : 'a long string';
  if (value == null || typeof value === 'number' || typeof value === 'boolean') return String(value);
  const kind = kindOf(value);
  return `${/^[AEIO]/.test(kind) ? 'an' : 'a'} ${kind}`;
}
