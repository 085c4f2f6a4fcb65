import { decodeFile } from '../colours/reading/decode.ts';
import { BadInput } from '../shared/bad-input.ts';
import { entriesIn, unpack } from './archive.ts';
import { TRANSCRIPT_LIMIT } from './limits.ts';
import { EMPTY_FOLDER, type FileText, TOO_LARGE, withoutAssets } from './markings.ts';

function refusedFile(name: string, error: unknown): FileText {
  if (!(error instanceof BadInput)) throw error;
  return { name, detail: error.message };
}

/** Decodes a file. The caller need read only one byte past the limit. */
export function fileText(name: string, bytes: Uint8Array): FileText {
  try {
    const text = decodeFile(bytes.subarray(0, TRANSCRIPT_LIMIT + 1));
    return bytes.length > TRANSCRIPT_LIMIT ? { name, detail: TOO_LARGE } : { name, text };
  } catch (error) {
    return refusedFile(name, error);
  }
}

/**
 * Decodes each file of a zip. A refused inner zip gets its own row, and the rest are still read.
 */
export async function textsInZip(name: string, zip: Blob): Promise<FileText[]> {
  const refusals: FileText[] = [];
  try {
    const entries = await entriesIn({ name, size: zip.size, read: async () => zip });
    const files = await unpack(entries, (path, error) =>
      refusals.push(refusedFile(`${name}/${path}`, error)),
    );
    const texts = [
      ...withoutAssets(files).map((file) => fileText(`${name}/${file.name}`, file.bytes)),
      ...refusals,
    ];
    return texts.length > 0 ? texts : [{ name, detail: EMPTY_FOLDER }];
  } catch (error) {
    return [refusedFile(name, error)];
  }
}
