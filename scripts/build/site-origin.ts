import { LOCAL_ORIGIN } from '../../src/shared/origin.ts';

const { NETLIFY, CONTEXT, URL: siteUrl, DEPLOY_PRIME_URL } = process.env;

/** Where the built pages will be served. Only Netlify knows it beforehand. */
export const SITE_ORIGIN: string =
  (NETLIFY && (CONTEXT === 'production' ? siteUrl : DEPLOY_PRIME_URL)) || LOCAL_ORIGIN;
