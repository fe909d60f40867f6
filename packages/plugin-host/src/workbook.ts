/** Recognises the workbooks of spreadsheets, which no plugin of ours reads, so that the error can say what they are. */

const EXTENSION = /\.(?:xls[xmb]?|ods)$/i;
/** The compound file of Excel before 2007, or a ZIP whose first entry only an Office or OpenDocument file has. */
const START = /^(?:\xD0\xCF.\xE0\xA1\xB1|PK..[^]{26}(?:\[Content_Types]\.xml|_rels\/|docProps\/|xl\/|mimetype))/s;

/** Whether a file is a workbook by its name or, if it goes by that of a table, by its first bytes. */
export function isWorkbook(name: string, firstBytes: Uint8Array = new Uint8Array()): boolean {
  return (
    EXTENSION.test(name) || (/^[^.]*$|\.(?:csv|tsv|txt)$/i.test(name) && START.test(String.fromCharCode(...firstBytes)))
  );
}
