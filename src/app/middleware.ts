import type { MiddlewareHandler } from 'astro';
import { assembleSite } from './site.ts';
import { parseWithout } from './without.ts';

/** Tells each static page which site it is being built for. */
export const onRequest: MiddlewareHandler = ({ locals }, next) => {
  locals.site = assembleSite(parseWithout(process.env['WITHOUT']));
  return next();
};
