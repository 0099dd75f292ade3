// Finding things in Office XML by local name, since prefixes and namespaces vary between the programs that write it.

import { parseXml, XmlElement } from '@rgrove/parse-xml';

export type Element = XmlElement;

export const parse = (xml: string): Element => parseXml(xml).root!;

const local = (name: string) => name.slice(name.indexOf(':') + 1);

export const nameOf = (element: Element): string => local(element.name);

export function children(element: Element | undefined): Element[] {
  return element?.children.filter((node) => node instanceof XmlElement) ?? [];
}

/** The element at the end of a path of names. */
export function child(element: Element | undefined, ...path: string[]): Element | undefined {
  for (const name of path) element = children(element).find((candidate) => nameOf(candidate) === name);
  return element;
}

export function attribute(element: Element | undefined, name = 'val'): string | undefined {
  for (const key in element?.attributes) if (local(key) === name) return element.attributes[key];
  return undefined;
}

/** A switch such as `<w:strike/>` is on unless its value says otherwise. */
export function isOn(element: Element | undefined): boolean {
  return element !== undefined && !['0', 'false', 'off'].includes(attribute(element) ?? '');
}
