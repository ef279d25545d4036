import { expect, test } from 'vitest';
import { readHumanAction } from '../../../../shared/model/events/values.ts';

test.each([
  ['reject', ['deny', 'Denied', 'DECLINED.', 'not approved', 'veto', '拒绝', '不同意', '未通过。']],
  ['approve', ['accepted', 'Sign-off', 'LGTM', '已批准', '通过']],
  ['change_decision', ['changeDecision', 'overridden', 'Edited', '改判']],
  [undefined, ['escalate', 'not denied', '待定']],
])('a review’s action is %s for %j', (meaning, forms) => {
  expect(forms.map((form) => readHumanAction(form))).toEqual(forms.map(() => meaning));
});
