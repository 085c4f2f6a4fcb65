import { globSync } from 'node:fs';
import type { AstroIntegration } from 'astro';
import { parseWithout } from '../../src/app/without.ts';

/**
 * Adds the files in each `src/PRODUCT/pages` to the site, as though they were in `src/pages`.
 * A product that `WITHOUT` names is left out.
 */
export function productPages(): AstroIntegration {
  return {
    name: 'same-deal-product-pages',
    hooks: {
      'astro:config:setup': ({ injectRoute, addMiddleware }) => {
        addMiddleware({
          order: 'pre',
          entrypoint: new URL('../../src/app/middleware.ts', import.meta.url),
        });
        const without = parseWithout(process.env['WITHOUT']);
        for (const file of globSync('src/*/pages/**/*.{astro,ts}')) {
          const [, product, , ...path] = file.split(/[\\/]/);
          if (product === without) continue;
          injectRoute({
            pattern: `/${path.join('/').replace(/\.\w+$/, '')}`,
            entrypoint: `./${file}`,
          });
        }
      },
    },
  };
}
