import { useLayoutEffect } from 'preact/hooks';
import { newKey } from '../../sdk/transport.ts';
import { ADDRESSES, goTo } from '../address.ts';
import { type Attempts, useAttempts } from '../network/requests.ts';
import { recall, remember } from '../store.ts';

interface Order<Wanted> {
  readonly form: string;
  readonly game: Wanted;
  readonly idempotencyKey: string;
}

interface Creating<Wanted> extends Omit<Attempts, 'attempt'> {
  /** `form` is whatever the player chose. The game may also hold what was drawn by lot. */
  create(form: unknown, game: Wanted): void;
}

/** Until the form is left, even across a reload, the same choices send the same request, and so make one game or tournament. */
export function useCreating<Wanted>(
  send: (game: Wanted, options: { idempotencyKey: string }) => Promise<{ id: string }>,
  addressOf: (id: string) => string = ADDRESSES.game,
): Creating<Wanted> {
  const { attempt, ...state } = useAttempts();
  useLayoutEffect(() => () => remember('sessionStorage', 'order', undefined), []);

  function create(choices: unknown, game: Wanted): void {
    if (state.isBusy) return;
    const form = JSON.stringify(choices);
    const earlier = recall<Order<Wanted>>('sessionStorage', 'order');
    const order = earlier?.form === form ? earlier : { form, game, idempotencyKey: newKey() };
    remember('sessionStorage', 'order', order);
    attempt(
      () => send(order.game, { idempotencyKey: order.idempotencyKey }),
      ({ id }) => goTo(addressOf(id)),
    );
  }
  return { ...state, create };
}
