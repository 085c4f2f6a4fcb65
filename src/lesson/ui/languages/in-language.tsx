import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Language, Words, WordsContext } from './words.ts';

export interface HasLanguage {
  readonly language: Language;
}

export function InLanguage({
  language,
  children,
}: HasLanguage & { readonly children: ComponentChildren }): VNode {
  const words = useMemo(() => new Words(language), [language]);
  return <WordsContext.Provider value={words}>{children}</WordsContext.Provider>;
}
