import { readFileSync } from 'node:fs';

/** The text of each fenced block of one language in a Markdown file. */
export const blocksOf = (file, language) =>
  Array.from(
    readFileSync(file, 'utf8').matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs')),
    ([, text]) => text,
  );
