import { expect, test, vi } from 'vitest';
import { turnKindOf } from '../../../../shared/analysis/steps/speakers.ts';
import { isBuiltInName, STEP_NAMES } from '../../../../shared/base/step-names.ts';
import { NO_ERROR_TEXT } from '../../../../shared/fleet/facts/error-pattern.ts';
import { shownName } from '../../../../shared/i18n/step-names.ts';
import { callContent } from '../../../../importers/common/messages/step-content.ts';

vi.mock('../../../../shared/i18n/en/chats.ts', async (original) => {
  const { chats } = await original();
  return { chats: { ...chats, 'chats.step.reply': 'Answer', 'chats.step.tool': 'Some tool' } };
});

test('the names that workspaces, settings and exports contain never change', () => {
  expect(STEP_NAMES).toEqual({
    request: 'Request',
    user: 'User message',
    userCall: 'User’s own tool call',
    system: 'System prompt',
    thinking: 'Assistant thinking',
    note: 'Assistant note',
    reply: 'Assistant reply',
    calls: 'Tool calls',
    approved: 'Call approved',
    refused: 'Call refused',
    tool: 'Unnamed tool',
    failure: 'Failed request',
    outcome: 'Outcome',
    context: 'Added context',
    summary: 'Summary of earlier turns',
    brief: 'Sub-agent’s instructions',
    report: 'Sub-agent’s report',
    subAgent: 'Sub-agent',
    submission: 'Submission',
    interruption: 'Turn interrupted',
    agentMessage: 'Message between agents',
  });
  expect(NO_ERROR_TEXT).toEqual({
    error: '(no error text)',
    timeout: '(timed out, no error text)',
  });
});

test('rewording the English catalogue changes only what is shown', () => {
  expect(shownName({ language: 'en' }, 'Assistant reply')).toBe('Answer');
  expect(callContent({}).name).toBe('Unnamed tool');
  expect(turnKindOf({ name: 'Assistant reply', kind: 'reasoning' })).toBe('reply');
  expect(isBuiltInName('Answer')).toBe(false);
});
