// A generator's development server shows drafts, and posts that only its code keeps out of the real build.

export const LOCAL_HOST = /^(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\])$/;

/** What reloads the page in Hugo and Zola, Vite (Astro, Nuxt), Eleventy and Next. */
const RELOADER =
  /<script\s(?:[^<>]*\s)?src="[^"]*(?:\/livereload\.js\?|\/@vite\/client|\/\.11ty\/reload-client|\/_next\/static\/(?:development\/|chunks\/(?:main-app\.js\?v=|[^"]*hmr-client)))/;
/** SvelteKit imports its sources in an inline script. */
const SOURCE_IMPORT = /<script>[^<]*import\("[^"]*\/\.svelte-kit\/generated\//;

export const isPreview = (html: string): boolean => RELOADER.test(html) || SOURCE_IMPORT.test(html);
