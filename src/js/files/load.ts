/** Awaits a reader's `import()`, so that a failed download is not taken for a fault in the file. */
export function load<Reader>(kind: string, reader: Promise<Reader>): Promise<Reader> {
  return reader.catch((cause) => {
    const remedy = 'it is fetched on first use, so check the connection';
    throw new Error(`the file needs the ${kind} reader, which could not be loaded: ${remedy}`, { cause });
  });
}
