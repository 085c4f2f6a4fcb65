/** In bytes of the file, or of the text as UTF-8. */
export const TRANSCRIPT_LIMIT = 256 * 1024;

/** For one submission, or one zip of outputs, once it is unpacked. */
export const UNPACKED_LIMITS = {
  bytes: 64 * 1024 * 1024,
  files: 5000,
  zips: 3,
  depth: 32,
} as const;
