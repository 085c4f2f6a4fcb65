const ENDINGS = ['json', 'txt', 'png'] as const;
export type Ending = (typeof ENDINGS)[number];

/**
 * Splits the path of a shared link from an ending such as `.json`. Our links end in a letter or
 * digit, so any other marks after that came from the sentence round them, and are dropped.
 */
export function splitLink(pathname: string): { path: string; ending: Ending | undefined } {
  const whole = trimMarks(unescaped(pathname));
  const ending = ENDINGS.find((each) => whole.endsWith(`.${each}`));
  return { path: ending ? trimMarks(whole.slice(0, -ending.length)) : whole, ending };
}

function trimMarks(text: string): string {
  const characters = [...text];
  const last = characters.findLastIndex((character) => /[A-Za-z\p{Nd}]/u.test(character));
  return characters.slice(0, last + 1).join('');
}

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
