import type { Feature } from '../../platform/feature.ts';

const home = () => import('./home.ts');
const score = () => import('./score.ts');
const rank = () => import('./rank.ts');
const reference = () => import('./reference/routes.ts');

const shown = { method: 'GET', produces: 'text/html' } as const;
const submitted = { ...shown, method: 'POST', upload: 'form' } as const;

export const site: Feature = {
  // biome-ignore format: a table
  toolRoutes: {
    homePage: { ...shown, path: '/', handler: async () => (await home()).homePage },
    playPage: { ...shown, path: '/play', handler: async () => (await home()).playPage },
    signInPage: { ...shown, path: '/sign-in', handler: async () => (await import('./sign-in.ts')).signInPage },
    scoreForm: { ...shown, path: '/score', handler: async () => (await score()).scorePage },
    scorePage: { ...submitted, path: '/score', handler: async () => (await score()).scorePage },
    rankForm: { ...shown, path: '/score/many', handler: async () => (await rank()).rankForm },
    rankPage: { ...submitted, path: '/score/many', heavy: true, handler: async () => (await rank()).rankPage },
    finderPage: { ...shown, path: '/words', heavy: true, handler: async () => (await import('./finder.ts')).finderPage },
    referencePage: { ...shown, path: '/docs', handler: async () => (await reference()).referencePage },
    openApi: { method: 'GET', path: '/openapi.json', handler: async () => (await reference()).openApi },
    staticFile: { method: 'GET', path: '/static/{name}', handler: async () => (await import('./files.ts')).staticFile },
  },
  errorPage: async () => (await import('./error.ts')).errorPage,
};
