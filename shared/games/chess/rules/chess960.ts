export const CHESS960_POSITIONS = 960;

/** The ten ways to fill the five squares that bishops and queen leave: the king always stands between the rooks. */
const KNIGHTS_AND_ROOKS = 'nnrkr nrnkr nrknr nrkrn rnnkr rnknr rnkrn rknnr rknrn rkrnn'.replaceAll(' ', '');

/** The FEN of a starting position in Scharnagl's numbering, where 518 is the ordinary one. */
export function chess960Fen(number: number): string {
  const arrangement = 5 * Math.floor(number / 96);
  const rank = [...KNIGHTS_AND_ROOKS.slice(arrangement, arrangement + 5)];
  rank.splice((number >> 4) % 6, 0, 'q');
  const bishopFiles = [(number % 4) * 2 + 1, ((number >> 2) % 4) * 2];
  for (const file of bishopFiles.sort()) rank.splice(file, 0, 'b');
  const pieces = rank.join('');
  return `${pieces}/pppppppp/8/8/8/8/PPPPPPPP/${pieces.toUpperCase()} w KQkq - 0 1`;
}
