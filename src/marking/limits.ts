/** The most bytes in a transcript, as a file or as UTF-8 text. */
export const TRANSCRIPT_LIMIT = 256 * 1024;

/** The limits on one submission, or one zip of outputs, once it is unpacked. */
export const UNPACKED_LIMITS = {
  bytes: 64 * 1024 * 1024,
  files: 5000,
  zips: 3,
  depth: 32,
} as const;
