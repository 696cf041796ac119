import { InvalidArgumentError, Option } from 'commander';
import { DISTRIBUTION_NAMES } from '../../shared/games/crossword/rules/distribution.ts';
import { LAYOUT_NAMES } from '../../shared/games/crossword/rules/premiums.ts';
import { isEncoding } from '../../shared/read-text.ts';
import { TILE_SET_NAMES } from '../../shared/words/tiles.ts';
import { Client } from '../sdk/index.ts';

export const wholeNumber = (least: number, most: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
};

export const repeatable = (value: string, before: string[] = []): string[] => [...before, value];

export const tilesFlag = (): Option =>
  new Option('--tiles <set>', 'the tile set (default: en)').choices(TILE_SET_NAMES);

export const layoutFlag = (): Option =>
  new Option('--layout <name>', 'crossword: the board, of 15×15 or 21×21').choices(LAYOUT_NAMES);

export const distributionFlag = (): Option =>
  new Option('--distribution <name>', "crossword: the set's own tiles, or 200 English ones").choices(
    DISTRIBUTION_NAMES,
  );

export const encodingFlag = (): Option =>
  new Option(
    '--encoding <name>',
    "the file's encoding (default: UTF-8, UTF-16 or Windows-1252, as detected)",
  ).argParser((label) => {
    if (isEncoding(label)) return label;
    throw new InvalidArgumentError('Expected an encoding such as utf-8, windows-1250 or shift_jis.');
  });

export interface Remote {
  readonly url?: string;
  readonly token?: string;
}

export const urlFlag = (): Option =>
  new Option('--url <url>', 'use this deployment, instead of working on this machine').argParser((text) => {
    if (/^https?:\/\//.test(text) && URL.canParse(text)) return text;
    throw new InvalidArgumentError('Expected an address such as http://127.0.0.1:3000.');
  });

export const tokenFlag = (): Option =>
  new Option('--token <token>', 'your token on that deployment').env('YOURMOVE_TOKEN');

export const clientFor = ({ url, token }: Remote): Client | undefined => (url ? new Client({ url, token }) : undefined);
