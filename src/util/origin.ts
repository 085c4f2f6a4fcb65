/** The origin in the docs, and in pages built away from Netlify. Whoever serves them puts in their own. */
export const LOCAL_ORIGIN = 'http://localhost:8888';
