// Mail (.eml) and pages saved as a single file (MHTML), which are both MIME messages.

import PostalMime, { type Address, type Email } from 'postal-mime';
import { decodeHtml } from './charset.js';
import { htmlDocument } from './html.js';
import type { DocumentText } from './types.js';

/** A node of postal-mime's tree of parts, which its types leave out. */
interface Part {
  contentType: { parsed: { value: string; params: { charset?: string } } };
  content: ArrayBuffer | null;
  childNodes: Part[];
}

export async function readMime(bytes: Uint8Array): Promise<DocumentText> {
  const parser = new PostalMime();
  const hasByteOrderMark = bytes[0] === 0xef;
  const mail = await parser.parse(bytes.subarray(hasByteOrderMark ? 3 : 0)).catch((cause) => {
    throw new Error('the message is damaged: save it again', { cause });
  });
  // A saved page has no sender. The parsed message's `html` has the page's frames joined to it,
  // and ignores a charset declared in the page.
  const page = mail.from?.address?.includes('@') ? undefined : savedPage(Reflect.get(parser, 'root'));
  if (!page?.content) return mailDocument(mail);
  return htmlDocument(decodeHtml(new Uint8Array(page.content), page.contentType.parsed.params.charset));
}

function savedPage(root: Part): Part | undefined {
  const first = root.contentType.parsed.value === 'multipart/related' ? root.childNodes[0] : root;
  return first?.contentType.parsed.value === 'text/html' ? first : undefined;
}

function mailDocument({ from, headers, subject, text, html, attachments }: Email): DocumentText {
  const title = subject ? { title: subject } : {};
  if (!text?.trim() || (html && isStandIn(text, html))) {
    if (html) return { text: html, format: 'html', ...title };
    const remedy = attachments.length ? 'save its attachment, and open that' : 'open another';
    throw new Error(`the message has no text, or is encrypted: ${remedy}`);
  }
  const fields = {
    From: from && nameOf(from),
    Date: headers.find(({ key }) => key === 'date')?.value,
    Subject: subject,
  };
  const lines = Object.entries(fields).map(([name, value]) =>
    value ? `${name}: ${value.replace(/\s+/g, ' ')}\n` : '',
  );
  return { text: `${lines.join('')}\n${text}`, format: 'text', ...title };
}

/** Newsletters often have a plain part that only points to the HTML one. */
function isStandIn(text: string, html: string): boolean {
  return text.length < 300 && html.length > 3 * text.length && /\b(HTML|browser)\b/i.test(text);
}

function nameOf({ name, address }: Address): string {
  return name && address ? `${name} <${address}>` : (address ?? name);
}
