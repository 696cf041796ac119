import type { WebBoard } from 'yourmove/client';
import type sealedBids from './sealed-bids.ts'; // Only a type, so the rules stay on the server.

const FELT = 'background: var(--felt); color: var(--on-felt); border-radius: var(--radius)';
const TABLE = `${FELT}; display: grid; gap: 1rem; padding: 1rem`;
const ROW = 'display: flex; justify-content: center; gap: 0.5rem; text-align: center';
const CARD = 'display: grid; place-items: center; width: 4rem; height: 5rem; margin: auto; font: 700 2rem serif';
const BID = `${CARD}; border: 2px dashed; border-radius: 10px`;
const HELD = `${CARD}; margin: 0; background: var(--tile); color: var(--on-tile)`;

function make(tag: string, style: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  element.style.cssText = style; // The page's policy refuses a style attribute, but allows this.
  element.append(...children); // Unlike innerHTML, this keeps a player's name as text.
  return element;
}

const draw: WebBoard<ReturnType<typeof sealedBids.view>> = (element, { state, seats, mySeats, toMove }, move) => {
  const mover = toMove.find((seat) => mySeats.includes(seat));
  const bids = state.players.map(({ bid, shown }, seat) => {
    const isSealed = toMove.length > 0 && !toMove.includes(seat) && !seats[seat]?.dropped;
    const card = make('b', BID, isSealed ? `${bid ?? '?'}` : '');
    return make('div', 'flex: 1', card, seats[seat]?.name ?? '–', make('div', '', `Last bid: ${shown || '–'}`));
  });
  const hand = state.players[mover ?? mySeats[0] ?? -1]?.hand?.map((card) => {
    const button = make('button', HELD, `${card}`);
    if (mover === undefined) button.ariaDisabled = 'true';
    return Object.assign(button, { ariaLabel: `Bid ${card}`, onclick: () => move(`${card}`) });
  });
  const title = make('h2', ROW, state.prize ? `For sale: a prize of ${state.prize}` : 'Sold out');
  element.replaceChildren(make('div', TABLE, title, make('div', ROW, ...bids), make('div', ROW, ...(hand ?? []))));
};

export default draw;
