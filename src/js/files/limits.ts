const MAX_FILE_BYTES = 250_000_000;

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new RangeError('the file is larger than 250 MB: split it into parts');
}
