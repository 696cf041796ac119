import { readFile } from 'node:fs/promises';
import { initWasm, Resvg } from '@resvg/resvg-wasm';

const WIDTH = 720;

let font: Promise<Uint8Array> | undefined;

async function load(assets: string): Promise<Uint8Array> {
  await initWasm(readFile(`${assets}/png/resvg.wasm`));
  return readFile(`${assets}/png/font.ttf`);
}

export async function toPng(svg: string, assets: string): Promise<Uint8Array> {
  font ??= load(assets);
  const renderer = new Resvg(svg, { fitTo: { mode: 'width', value: WIDTH }, font: { fontBuffers: [await font] } });
  const image = renderer.render();
  try {
    return image.asPng();
  } finally {
    image.free();
    renderer.free();
  }
}
