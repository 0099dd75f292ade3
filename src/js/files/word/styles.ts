// A property may be set on the text itself, on its style, or on any style that this one is based on.

import { attribute, child, children, type Element } from './xml.js';

export class Styles {
  readonly #byId = new Map<string | undefined, Element>();

  constructor(styles: Element | undefined) {
    for (const style of children(styles)) this.#byId.set(attribute(style, 'styleId'), style);
    this.#byId.delete(undefined);
  }

  /** Built-in styles have English names in the file, whatever their ids and the language of the program. */
  nameOf(id: string | undefined): string {
    return (attribute(child(this.#byId.get(id), 'name')) ?? id ?? '').toLowerCase();
  }

  /** The `pPr` or `rPr` of a style and of its bases, nearest first. */
  properties(id: string | undefined, kind: 'pPr' | 'rPr'): (Element | undefined)[] {
    const chain = new Set<Element>();
    for (let style = this.#byId.get(id); style && !chain.has(style);) {
      chain.add(style);
      style = this.#byId.get(attribute(child(style, 'basedOn')));
    }
    return Array.from(chain, (style) => child(style, kind));
  }
}

/** The first setting of a property among layers of them. */
export function lookUp(layers: (Element | undefined)[], ...path: string[]): Element | undefined {
  for (const layer of layers) {
    const found = child(layer, ...path);
    if (found) return found;
  }
  return undefined;
}
