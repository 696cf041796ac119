import { useLayoutEffect } from 'preact/hooks';
import { newKey } from '../../sdk/transport.ts';
import type { NewGame } from '../../sdk/types.ts';
import { ADDRESSES, goTo } from '../address.ts';
import { type Attempts, useAttempts } from '../network/requests.ts';
import { useSession } from '../session.ts';
import { recall, remember } from '../store.ts';

interface Order {
  readonly form: string;
  readonly game: NewGame;
  readonly idempotencyKey: string;
}

interface Creating extends Omit<Attempts, 'attempt'> {
  /** `form` is whatever the player chose. The game may also hold what was drawn by lot. */
  create(form: unknown, game: NewGame): void;
}

/** Until the form is left, even across a reload, the same choices send the same request, and so make one game. */
export function useCreating(): Creating {
  const { client } = useSession();
  const { attempt, ...state } = useAttempts();
  useLayoutEffect(() => () => remember('sessionStorage', 'order', undefined), []);

  function create(choices: unknown, game: NewGame): void {
    const form = JSON.stringify(choices);
    const earlier = recall<Order>('sessionStorage', 'order');
    const order = earlier?.form === form ? earlier : { form, game, idempotencyKey: newKey() };
    remember('sessionStorage', 'order', order);
    attempt(
      () => client.createGame(order.game, { idempotencyKey: order.idempotencyKey }),
      ({ id }) => goTo(ADDRESSES.game(id)),
    );
  }
  return { ...state, create };
}
