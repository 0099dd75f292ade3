/** What programs put in the title field when the author has not: a file's name, an address, "Untitled". */
const PLACEHOLDER =
  /^(untitled|document\d*$|word document$|microsoft word|powerpoint pres|about:)|\.\w{2,5}$|^\S*[_/\\]/i;

/**
 * A file's title field is often left over from a template, so the title on the page wins unless the text bears it out.
 */
export function chooseTitle(field: unknown, shown: string | undefined, text: string): { title?: string } {
  const stated = typeof field === 'string' && !PLACEHOLDER.test(field.trim()) ? field.trim() : '';
  const title = stated && text.slice(0, 2000).includes(stated) && !shown?.includes(stated) ? stated : shown || stated;
  return title ? { title } : {};
}
