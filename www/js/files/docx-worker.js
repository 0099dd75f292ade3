// Reads one Word document with mammoth, and answers with its text, or with null if it is damaged.

importScripts('../../vendor/mammoth/mammoth.js');

/** @typedef {{ type: string, value?: string, numbering?: unknown, children?: WordNode[] }} WordNode */

/**
 * mammoth's own raw text drops line breaks, which glues words together, and loses what is a list or a table.
 * @param {WordNode} node
 * @returns {string}
 */
function textOf(node) {
  const parts = (node.children ?? []).map(textOf);
  switch (node.type) {
    case 'text':
      return node.value ?? '';
    case 'tab':
      return '\t';
    case 'break':
      return '\n';
    case 'paragraph':
      return parts.join('').trim() === '' ? '' : `${node.numbering ? '• ' : ''}${parts.join('')}\n\n`;
    case 'tableRow':
      return `${parts.map((cell) => cell.trim()).join('\t')}\n`;
    case 'table':
      return `${parts.join('')}\n`;
    default:
      return parts.join('');
  }
}

addEventListener('message', async ({ data: arrayBuffer }) => {
  /** @type {typeof import('mammoth')} */
  const mammoth = Reflect.get(self, 'mammoth');
  let text = '';
  /** @param {WordNode} root */
  const transformDocument = (root) => {
    text = textOf(root);
    return { ...root, children: [] };
  };
  try {
    await mammoth.convertToHtml({ arrayBuffer }, { transformDocument });
    postMessage(text);
  } catch {
    postMessage(null);
  }
});
