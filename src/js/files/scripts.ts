// Superscripts and subscripts as plain text, so that ten to the sixth does not become 106.

const PLAIN = '0123456789+-−–=()n';
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿ';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₙ';

/** The endings of ordinals and titles in English, French, Spanish, Portuguese and Italian: 1st, 2e, 3º, Mme. */
const ORDINAL_ENDING = /^(st|nd|rd|th|e|è|ème|er|re|ère|o|a|os|as|me|lle)$/i;

/** A mark that points to a note or a source is left out. */
export function superscript(text: string, before = ''): string {
  return keepingSpaces(text, (raised) => {
    if (isReferenceMark(raised, before)) return '';
    if (ORDINAL_ENDING.test(raised) || !/[\p{L}\d+−-]/u.test(raised)) return raised;
    if (raised === 'TM') return '™';
    return translate(raised, RAISED) ?? (/^[\p{L}\d]+$/u.test(raised) ? `^${raised}` : `^(${raised})`);
  });
}

/** After a letter a subscript is typed on the line, as in CO2. After a digit that would make another number. */
export function subscript(text: string, before: string): string {
  if (!/\d/.test(before.slice(-1))) return text;
  return keepingSpaces(text, (lowered) => translate(lowered, LOWERED) ?? `_${lowered}`);
}

/** No exponent follows punctuation, stands in square brackets, or is a list of numbers after a word. */
function isReferenceMark(text: string, before: string): boolean {
  const last = before.slice(-1);
  if (/^\[[\w,–\s[\]-]+\]$/.test(text) || (/\p{L}/u.test(last) && /^\d+([,–] ?\d+)+$/.test(text))) return true;
  return /[.,;:!?”"’。、]/.test(last) && /^([\d*†‡§,–\s()-]+|[a-z]|[ivx]+)$/.test(text);
}

function translate(text: string, alphabet: string): string | undefined {
  const characters = Array.from(text, (character) => alphabet[PLAIN.indexOf(character)]);
  return characters.every(Boolean) ? characters.join('') : undefined;
}

function keepingSpaces(text: string, change: (trimmed: string) => string): string {
  const trimmed = text.trim();
  return trimmed ? text.replace(trimmed, () => change(trimmed)) : text;
}
