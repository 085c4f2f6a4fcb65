import type { VNode } from 'preact';
import { Island } from '../../shared/ui/island.tsx';
import { Layout } from '../../shared/ui/layout.tsx';
import { Board } from './class-board.client.tsx';
import { PupilPage } from './class-pupil.client.tsx';
import { type LanguageProps, LanguageProvider } from './languages/provider.tsx';
import { LessonWords } from './languages/words.ts';
import { Worksheet } from './worksheet.tsx';

// These pages are translated. They leave out the site's navigation, which is in English and would
// give the lesson away.

export interface LessonPageProps extends LanguageProps {
  readonly url: string;
}

const SHARED = { picture: '/preview-class.png', isBare: true };

export function JoinPage({ language, url }: LessonPageProps): VNode {
  const words = new LessonWords(language);
  return (
    <Layout
      {...{ ...SHARED, language, url }}
      title={words.say('pupil.title')}
      description={words.say('pupil.description')}
      sheets={['form', 'game', 'class']}
      script="class-pupil"
    >
      <Island name="class-pupil" of={PupilPage} props={{ language }} />
    </Layout>
  );
}

export function BoardPage({ language, url }: LessonPageProps): VNode {
  const words = new LessonWords(language);
  return (
    <Layout
      {...{ ...SHARED, language, url }}
      title={words.say('board.title')}
      description={words.say('board.description')}
      sheets={['class']}
      script="class-board"
      bodyClass="at-board"
    >
      <Island name="class-board" of={Board} props={{ language }} />
    </Layout>
  );
}

export function WorksheetPage({ language, url }: LessonPageProps): VNode {
  const words = new LessonWords(language);
  return (
    <Layout
      {...{ ...SHARED, language, url }}
      title={words.say('sheet.title')}
      description={words.say('sheet.print')}
      sheets={['paper']}
    >
      <LanguageProvider language={language}>
        <Worksheet />
      </LanguageProvider>
    </Layout>
  );
}
