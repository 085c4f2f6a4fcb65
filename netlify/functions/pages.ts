import type { Config } from '@netlify/functions';
import { createApp } from '../../src/app/create-app.ts';
import { colourPages } from '../../src/colours/api/pages/routes.ts';
import { lessonPages } from '../../src/lesson/api/pages.tsx';

export default createApp(colourPages, lessonPages);

export const config: Config = {
  path: [
    '/g',
    '/g/*',
    '/deal',
    '/deal/*',
    '/ten',
    '/ten/*',
    '/try/*',
    '/why',
    '/embed/*',
    '/api/oembed',
    '/join*',
    '/Join*',
    '/JOIN*',
    '/class/board',
    '/class/worksheet',
  ],
  excludedPath: '/g/*.png',
};
