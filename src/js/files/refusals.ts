// Why a file is not read, and what to do about it.

export const USE_OCR = 'run it through text recognition (OCR) first';
export const SAVE_AS = 'save it as .docx, PDF or plain text';

export const SPREADSHEET = 'the file is a spreadsheet, and a summary needs sentences: save its prose as plain text';
export const SLIDES = 'the file is a slide deck, which is not read: save it as PDF';
export const ARCHIVE = 'the file is an archive: unpack it, and open the document inside';
