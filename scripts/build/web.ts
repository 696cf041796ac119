import { build } from 'esbuild';

export async function buildWeb(assets: string): Promise<void> {
  await build({
    entryPoints: [
      { in: 'client/web/icon.svg', out: 'icon' },
      { in: 'client/web/styles/site.css', out: 'site' },
      { in: 'client/web/styles/play.css', out: 'play' },
      { in: 'client/web/main.tsx', out: 'play' },
      { in: 'client/web/profile/sign-in.tsx', out: 'sign-in' },
    ],
    outdir: `${assets}/web`,
    loader: { '.svg': 'copy' },
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2023',
    logLevel: 'warning',
  });
}
