import { globSync } from 'node:fs';
import type { AstroIntegration } from 'astro';

/** Adds the files in each `src/PRODUCT/pages` to the site, as though they were in `src/pages`. */
export function productPages(): AstroIntegration {
  return {
    name: 'same-deal-product-pages',
    hooks: {
      'astro:config:setup': ({ injectRoute }) => {
        for (const file of globSync('src/*/pages/**/*.{astro,ts}')) {
          const [, , , ...path] = file.split(/[\\/]/);
          injectRoute({
            pattern: `/${path.join('/').replace(/\.\w+$/, '')}`,
            entrypoint: `./${file}`,
          });
        }
      },
    },
  };
}
