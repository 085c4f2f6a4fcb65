import preact from '@astrojs/preact';
import { defineConfig } from 'astro/config';
import { productPages } from './scripts/build/product-pages.ts';
import { SITE_ORIGIN } from './scripts/build/site-origin.ts';
import { devFunctions } from './scripts/dev-functions.ts';

const { HOST, PORT } = process.env;

export default defineConfig({
  site: SITE_ORIGIN,
  // Netlify serves odds.html at /odds, where odds/index.html would be redirected to /odds/.
  build: { format: 'file' },
  // Astro's default drops the space between a line of text and an element on the next.
  compressHTML: true,
  // Highlighting needs inline styles, which the security policy forbids.
  markdown: { syntaxHighlight: false },
  devToolbar: { enabled: false },
  server: { host: HOST || '127.0.0.1', port: Number(PORT || 8888) },
  integrations: [preact(), productPages()],
  vite: {
    plugins: [devFunctions()],
    // Left to itself, Vite would prepare the pages' server-only packages for the browser.
    optimizeDeps: { entries: ['src/**/*.client.{ts,tsx}'], exclude: ['@resvg/resvg-js'] },
  },
});
