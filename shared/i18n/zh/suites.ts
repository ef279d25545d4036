import type { suites as english } from '../en/suites.ts';

export const suites: Record<keyof typeof english, string> = {
  'suites.suite': '测试集',
  'suites.by-suite': '按测试集',
  'suites.unnamed': '未命名的测试集',
  'suites.headline': '这些运行分属 {count, number} 个测试集，各自单独统计。',
  'suites.sentence': '{suite}：{sentence}',
  'suites.item': '{suite} 中的 {id}',
  'suites.each-run': '打开一次运行',
  'suites.open-run':
    '打开 {id}（{outcome, select, true {结果正确} false {结果有误} other {结果未知}}）',
  'suites.more-runs': '+{count, number}',

  'scores.outcome': '结果',
  'scores.outcome-help':
    '可以用一项评分判定任务的结果。没有该评分的任务沿用日志中的结果（如有）。你自己对任务的判定优先。',
  'scores.as-logged': '按日志',
  'scores.condition': '结果正确的条件',
  'scores.yes': 'true、yes 或 1',
  'scores.no': 'false、no 或 0',
  'scores.at_least': '不低于',
  'scores.at_most': '不高于',
  'scores.between': '介于',
  'scores.equals': '等于',
  'scores.values': '{tasks, number} 个任务有该评分：{values}。',
  'scores.range': '{tasks, number} 个任务有该评分，从 {least, number} 到 {most, number}。',
  'scores.absent': '此工作区中没有任务带有该评分。',
  'scores.effect':
    '{passed, number} 个将通过，{failed, number} 个将不通过{unread, plural, =0 {} other {，# 个无法据此判定}}。',
  'scores.needed':
    '{condition, select, equals {请填写表示通过的值。} between {请填写两个数字，较小的在前。} other {请填写数字，例如 0.5。}}',
};
