import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { estimateWidth } from '../../../../../shared/base/text-fitting.ts';
import { sizeOfCard } from '../../../../../shared/drawing/card-layout.ts';
import { cardMaker } from '../../../../../shared/drawing/cards.ts';
import { dataFlowLayout } from '../../../../../shared/drawing/data-flow-layout.ts';
import { openingGraph, outsideDataFlow } from '../../../../../shared/drawing/data-flow-picture.ts';
import { edgeLabel } from '../../../../../shared/drawing/edge-labels.ts';
import { DEFAULT_FOLDING, foldTask } from '../../../../../shared/drawing/fold.ts';
import { boundsOf, overlap } from '../../../../../shared/drawing/layout.ts';
import { frameOf } from '../../../../../shared/drawing/palette.ts';
import { wordsFor } from '../../../../../shared/i18n/words.ts';
import { agentDepths } from '../../../../../shared/task/view/agents.ts';
import { headlineOf } from '../../../../../shared/task/view/headline.ts';
import { openingStep } from '../../../../../shared/task/view/opening.ts';
import { summariseTask } from '../../../../../shared/task/view/summarise.ts';
import { conversationLine } from '../../../../bench/generate.ts';
import { corpusPath, corpusTest } from '../../../../corpus.ts';
import { fixture } from '../../../importers/formats/check-format.ts';
import { agent, call, chat, tasksIn, user } from './chats.ts';

const words = wordsFor('en');
const sample = async (name) => (await tasksIn(readFileSync(`assets/samples/${name}.jsonl`)))[0];

function draw(view) {
  const picture = foldTask(view, outsideDataFlow(view), DEFAULT_FOLDING, 'data-flow');
  const cardAt = cardMaker(words, view);
  const cards = picture.nodes.map((node) => cardAt(node));
  const layout = dataFlowLayout(
    words,
    cards.map((card) => sizeOfCard(card, estimateWidth)),
    picture.edges,
  );
  const arrows = picture.edges.map(
    ({ from, to, values }) => `${cards[from].title} → ${cards[to].title}: ${edgeLabel(values)}`,
  );
  return { picture, cards, layout, arrows };
}

test('a conversation opens on its data flow, and a pipeline on its sequence', async () => {
  const [lamp, claim] = [await sample('wrong-lamp'), await sample('injury-claim')];
  expect([lamp.view, claim.view].map(openingGraph)).toEqual(['data-flow', 'sequence']);
  expect(lamp.view.steps[openingStep(lamp.view)].name).toBe('refund_order');

  const { arrows, cards } = draw(lamp.view);
  expect(arrows).toEqual([
    'User → find_customer: customer.412@example.com',
    'find_customer → list_orders: CUS-88104',
    'find_customer → refund_order: card_5521',
    'list_orders → refund_order: ORD-20417, 64.5',
    'refund_order → Reply: REF-70031',
  ]);
  expect(cards.slice(2, 4).map(({ wide }) => wide)).toEqual([
    { number: 6, given: 'CUS-88104', result: '3 results' },
    { number: 9, given: 'ORD-20417 · amount 64.5 · card_5521' },
  ]);
  expect(cards.map(({ remark }) => remark).filter(Boolean)).toEqual([]);
});

test('failures, actions and look-ups look different, and a finding is never left out', async () => {
  const poll = () => call('get_status', { job: 1 }, 'waiting');
  const { view } = await chat(
    user('Go.'),
    poll(),
    poll(),
    poll(),
    call('get_time', {}),
    call('pay', {}, 'Error: no funds'),
    call('pay', {}),
  );
  const { cards } = draw(view);
  expect(cards.map(({ title, sort }) => [title, sort]).slice(-2)).toEqual([
    ['pay', 'failure'],
    ['pay', 'action'],
  ]);
  expect(new Set([cards[1], ...cards.slice(-2)].map((card) => frameOf(card).border)).size).toBe(3);

  const acted = await chat(
    user('Pay INV-1001.'),
    poll(),
    poll(),
    poll(),
    call('get_time', {}),
    call('pay', { id: 'INV-1001' }),
  );
  expect([...outsideDataFlow(acted.view)]).toEqual([0, 0, 1, 0, 1, 0]);
});

test('a sub-agent has a colour of its own, and is nested', async () => {
  const [{ view }] = await tasksIn(fixture('coding-agent.jsonl'));
  const inner = view.steps.map(({ agent }) => Number(agent !== undefined));
  expect(inner).toContain(1);
  expect([...agentDepths(view)]).toEqual(inner);
  const cardAt = cardMaker(words, view);
  expect(
    view.steps.map((_, step) => Number(Boolean(cardAt({ key: '', steps: [step] }).wide.agent))),
  ).toEqual(inner);
});

test('a long conversation folds, and loses no action', async () => {
  const [{ view }] = await tasksIn(conversationLine(2000));
  const { picture } = draw(view);
  expect(picture.nodes.length).toBeLessThan(30);
  expect(view.steps.filter(({ action }, step) => action && picture.nodeOfStep[step] < 0)).toEqual(
    [],
  );
});

test.each([
  ['acted', [call('cancel', { id: 'A1' }), call('cancel', { id: 'B2' })], ['headline.acted-with']],
  [
    'acted',
    [call('pay', {}, 'Error: busy'), call('pay', {})],
    ['headline.failed-with', 'headline.acted'],
  ],
  ['failed', [call('pay', {}, 'Error: no funds')], ['headline.failed-with', 'headline.no-action']],
  ['maybe-acted', [call('Bash', { command: 'rm x' })], ['headline.maybe-acted']],
  ['handed-off', [call('escalate', {})], ['headline.no-action', 'headline.handed-off']],
  ['no-action', [agent('No.')], ['headline.no-calls']],
])(
  'with no confidence, the row and the headline tell what happened: %s',
  async (sort, turns, keys) => {
    const { task, view } = await chat(user('Hello!'), user('Cancel it.'), ...turns);
    expect(summariseTask(task)).toMatchObject({ request: 'Cancel it.', activity: { sort } });
    expect(headlineOf(view).map(({ key }) => key)).toEqual(keys);
  },
);

corpusTest(
  'every tau-bench run draws its actions, with nothing over a card',
  async () => {
    const runs = await tasksIn(readFileSync(corpusPath('tau-bench', 'gpt-4o-airline.json')));
    const { arrows } = draw(runs.find(({ id }) => id.startsWith('task-6-trial-1@')).view);
    expect(arrows).toHaveLength(6);
    expect(arrows).toContain('search_onestop_flight → update_reservation_flights: HAT110, HAT132');

    for (const { id, view } of runs) {
      const { picture, layout } = draw(view);
      const missing = view.steps.filter(
        ({ action, status }, step) => (action || status) && picture.nodeOfStep[step] < 0,
      );
      expect(missing, id).toEqual([]);
      const lines = layout.routes.flatMap((route) =>
        route
          .slice(1)
          .map((point, before) =>
            boundsOf([point, route[before]].map((end) => ({ ...end, width: 0, height: 0 }))),
          ),
      );
      const labels = layout.labels.map(({ x, y, width }) => ({ x, y: y - 5, width, height: 10 }));
      const insides = layout.boxes.map((box) => ({ ...box, y: box.y + 1, height: box.height - 2 }));
      const crossing = (boxes, others) =>
        boxes.filter((box) => others.some((other) => overlap(box, other)));
      expect(crossing([...lines, ...labels], insides), id).toEqual([]);
      expect(crossing(labels, lines), id).toEqual([]);
    }
  },
  120_000,
);
