import type { JSX } from 'preact';
import { Select } from '../../parts/form.tsx';
import { useSession } from '../../session.ts';
import type { GameUi } from '../game-ui.ts';
import { ShortcutBoard } from './board.tsx';

function Options(): JSX.Element {
  const words = useSession().catalog.lexicons.map((name) => [name, `A word from the list “${name}”`] as const);
  return <Select label="The strip must spell" name="lexicon" choices={[['', 'Anything'], ...words]} />;
}

export const shortcut: GameUi<'shortcut'> = {
  title: 'Shortcut',
  blurb: 'One hand, one strip, on your own.',
  hides: ['resign'],
  endings: { complete: 'There is nothing left to play', quit: 'Finished early' },
  Icon: () => <span class="multiplier">×3</span>,
  Board: ShortcutBoard,
  Options,
  optionsFrom: ({ lexicon }) => (lexicon ? { lexicon } : {}),
  termsOf: ({ options }) => (options.lexicon ? ['Must spell a word'] : []),
};
