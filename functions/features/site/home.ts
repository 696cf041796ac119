import { html } from 'hono/html';
import { scoreWord } from '../../../shared/words/score.ts';
import { orProblem } from '../../platform/http/problem.ts';
import { webBoardAddresses } from './files.ts';
import { type Html, onOffer, pageHandler } from './layout.ts';
import { tiles } from './word.ts';

const TOOLS = [
  { path: '/score', sign: 'score', title: 'Score a word', blurb: 'Letter by letter, in any of nine tile sets.' },
  { path: '/score/many', sign: 'rank', title: 'Rank words', blurb: 'Paste a list and see which wins.', heavy: true },
  { path: '/words', sign: 'find', title: 'Find words', blurb: 'All that a rack can make, best first.', heavy: true },
  {
    path: '/play#/review',
    sign: 'why',
    title: 'Review a game',
    blurb: 'Where a PGN or GCG was won and lost.',
    heavy: true,
  },
  { path: '/docs', sign: 'api', title: 'Build on it', blurb: 'Every route, with an example to run.' },
];

const spelled = (word: string): Html => tiles(orProblem(scoreWord(word)));

const tool = ({ path, sign, title, blurb }: (typeof TOOLS)[number]): Html => html`
  <li><a class="card" href="${path}">
    <span aria-hidden="true">${spelled(sign)}</span>
    <h2>${title}</h2>
    <p>${blurb}</p>
  </a></li>`;

export const homePage = pageHandler((_, { settings }) => ({
  path: '/',
  title: 'Word games and chess',
  body: html`
    <section class="hero">
      <div class="stack">
        <h1>Word games and chess, <em>one turn at a time.</em></h1>
        <p class="lead">Play a bot now, or send a friend a link and take all week. Every move is kept, and every
          refusal has a reason.</p>
        <p class="row"><a class="button primary" href="/play">Play a game</a>
          <a class="button" href="/docs">Read the API</a></p>
      </div>
      <div class="crossing" aria-hidden="true">${spelled('move')}${spelled('your')}</div>
    </section>
    <ul class="tools">${onOffer(TOOLS, settings).map(tool)}</ul>`,
}));

export const playPage = pageHandler((_, context) => ({
  path: '/play',
  title: 'Play',
  styles: 'play.css',
  script: 'play.js',
  body: html`
    <div id="client" data-web-boards="${JSON.stringify(webBoardAddresses(context))}"></div>
    <noscript><p class="fault">Playing needs JavaScript. The other pages work without it.</p></noscript>`,
}));
