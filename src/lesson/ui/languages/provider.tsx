import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type LessonLanguage, LessonWords, WordsContext } from './words.ts';

export interface LanguageProps {
  readonly language: LessonLanguage;
}

export function LanguageProvider({
  language,
  children,
}: LanguageProps & { readonly children: ComponentChildren }): VNode {
  const words = useMemo(() => new LessonWords(language), [language]);
  return <WordsContext.Provider value={words}>{children}</WordsContext.Provider>;
}
